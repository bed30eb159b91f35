#include "editor/document/storage/recovery.h"

#include <charconv>
#include <random>

#include <fmt/format.h>

#include "core/io/game_file.h"
#include "editor/document/storage/document_text.h"

namespace chicane {
namespace {

constexpr std::string_view copyEnding = ".unsaved";

Path folderOfCopies(const Path& stateFolder) { return stateFolder / "recovery"; }

Path lockPathOf(const Path& copy) { return copy.withExtension(".lock"); }

/// The file's path, its fingerprint and the course, with a 0 byte between them: one file, so one atomic write.
std::string bytesOfCopy(const Path& copy, const Course& course, const FileOnDisk& file) {
  const std::string text =
      course.game.isGameItself ? gameText(*course.game.value, file.path) : courseText(course, copy);
  return fmt::format("{1}{0}{2}{0}{3}", '\0', file.path.string(), file.fingerprint, text);
}

LostWork readCopy(const Path& copy) {
  const Result<std::string> read = readFile(copy);
  if (!read) return {.course = failure(read.error()), .copy = copy};
  const std::string& bytes = *read;
  const std::size_t pathEnd = bytes.find('\0');
  const std::size_t headEnd = bytes.rfind('\0');
  if (pathEnd == headEnd) return {.course = failure(located(copy.string(), "the file is incomplete"_tr)), .copy = copy};
  const Path file = bytes.substr(0, pathEnd);
  const std::string text = bytes.substr(headEnd + 1);
  // A game's paths start from its own file, and a course's from the copy.
  const Result<LoadedCourse> loaded = parseDocument(text, parseGame(text, file) ? file : copy);
  LostWork work{loaded.map([](const LoadedCourse& each) { return each.course; }), {file}, copy};
  std::from_chars(&bytes[pathEnd + 1], &bytes[headEnd], work.file.fingerprint);
  return work;
}

}  // namespace

void LostWork::discard() const {
  removeFile(copy);
  removeFile(lockPathOf(copy));
}

Result<Path> LostWork::setAside() const {
  Path kept = copy.withExtension(".damaged");
  if (const Result<> renamed = renameFile(copy, kept); !renamed) return failure(renamed.error());
  removeFile(lockPathOf(copy));
  return kept;
}

Recovery::Recovery(const Path& stateFolder, JobRunner& jobs) : writer_(jobs) {
  std::random_device random;
  copy_ = folderOfCopies(stateFolder) / fmt::format("{:08x}{:08x}{}", random(), random(), copyEnding);
}

void Recovery::takeLock() {
  makeFolders(copy_.parent());
  if (!lock_) lock_ = FileLock::take(lockPathOf(copy_));
}

Result<> Recovery::update(const Document& document, const FileOnDisk& file, double now) {
  const std::optional<Result<>> last = writer_.take();
  if (last && !*last) copiedRevision_ = 0;
  const bool beganToFail = last && !std::exchange(failing_, !*last) && failing_;
  if (std::exchange(seenRevision_, document.revision()) != document.revision()) changedAt_ = now;
  // A field that holds the caret is a gesture too, and may rest for hours.
  if (document.inHeavyGesture() && now - changedAt_ < secondsBetweenCopies) return beganToFail ? *last : Result<>();
  if (!document.modified()) {
    failing_ = false;
    clear();
  } else if (copiedRevision_ != document.revision() && now - copiedAt_ >= secondsBetweenCopies && !writer_.busy()) {
    copiedRevision_ = document.revision();
    copiedAt_ = now;
    takeLock();
    writer_.start([this, course = document.sharedCourse(), file](Progress& progress) {
      const std::string bytes = bytesOfCopy(copy_, *course, file);
      const std::scoped_lock lock(writing_);
      return progress.cancelled ? Result<>() : writeFile(copy_, bytes);
    });
  }
  return beganToFail ? *last : Result<>();
}

Result<> Recovery::writeNow(const Document& document, const FileOnDisk& file) {
  if (document.modified()) return prepareCopy(document, file)();
  clear();
  return {};
}

std::function<Result<>()> Recovery::prepareCopy(const Document& document, const FileOnDisk& file) {
  finishWriting();
  takeLock();
  return [copy = copy_, course = document.sharedCourse(), file] {
    return writeFile(copy, bytesOfCopy(copy, *course, file));
  };
}

void Recovery::clear() {
  if (!lock_) return;
  writer_.cancel();
  const std::scoped_lock lock(writing_);
  LostWork{.copy = copy_}.discard();
  lock_.reset();
  copiedRevision_ = 0;
}

std::vector<LostWork> findLostWork(const Path& stateFolder) {
  std::vector<std::pair<FileTime, Path>> copies;
  for (const Path& entry : listFolder(folderOfCopies(stateFolder)).value_or(std::vector<Path>())) {
    if (entry.extension() == copyEnding) copies.emplace_back(modifiedTime(entry), entry);
  }
  std::ranges::sort(copies, std::greater<>());
  std::vector<LostWork> found;
  for (const auto& [time, copy] : copies) {
    std::shared_ptr<FileLock> lock = FileLock::take(lockPathOf(copy));
    // Its editor may have saved and ended since the folder was read.
    if (!lock || !exists(copy)) continue;
    found.push_back(readCopy(copy));
    found.back().lock = std::move(lock);
  }
  return found;
}

}  // namespace chicane
