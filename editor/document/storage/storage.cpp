#include "editor/document/storage/storage.h"

#include <utility>

#include <fmt/format.h>

#include "core/base/strings.h"
#include "editor/document/storage/document_text.h"

namespace chicane {
namespace {

Path wholePath(const Path& path) { return folderOf(path) / path.name(); }

}  // namespace

void Storage::attach(FileOnDisk file) {
  if (file.path != file_.path) pathsSoFar_.assign(file.path.empty() ? 0 : 1, file.path);
  file_ = std::move(file);
  place_ = placeOfFile(file_.path);
  stamp_.reset();
}

Result<CourseOnDisk> readCourseFile(const Path& path, Progress* progress) {
  const Result<std::string> text = readFile(path);
  if (!text) return failure(text.error());
  Result<LoadedCourse> loaded = parseDocument(*text, path, {progress});
  if (!loaded) return failure(loaded.error());
  return CourseOnDisk{std::move(*loaded), {wholePath(path), fingerprintOf(*text)}};
}

Result<> Storage::save(const Course& course, const Path& path, const WriteFault& fault, Progress* progress) {
  const Path target = wholePath(path);
  const Result<std::string> checked = checkedDocumentText(course, target, {progress});
  if (isCancelled(progress)) return failure("It was cancelled."_tr);
  if (!checked) return failure(checked.error());
  const std::string& text = *checked;
  if (isFile(target)) {
    if (const Result<std::string> old = readFile(target); old && *old != text) keepVersion(target, *old);
  }
  Result<> written = writeFile(target, text, fault);
  // A failure after the rename leaves these bytes in the file, and they are no one else's change.
  if (written || (target == file_.path && readFile(target).value_or("") == text)) {
    if (target != file_.path) pathsSoFar_.push_back(target);
    file_ = {target, fingerprintOf(text)};
    place_ = placeOfFile(target);
    stamp_.reset();
  }
  return written;
}

bool Storage::changedOutside() const {
  if (file_.path.empty()) return false;
  const Result<std::string> text = readFile(file_.path);
  return text ? fingerprintOf(*text) != file_.fingerprint : exists(file_.path);
}

bool Storage::noticeChange() {
  if (file_.path.empty()) return false;
  const FileStatus stamp = statusOf(file_.path);
  return std::exchange(stamp_, stamp) != stamp;
}

void Storage::moveVersions(const Path& from, const Path& to) const {
  renameFile(folderFor(wholePath(from)), folderFor(wholePath(to)));
}

Path Storage::folderFor(const Path& path) const {
  return versionsFolder_ / fmt::format("{:016x}", fingerprintOf(path.string()));
}

std::vector<EarlierVersion> Storage::versionsOf(const Path& path) const {
  std::vector<EarlierVersion> found;
  for (const Path& entry : listFolder(folderFor(path)).value_or(std::vector<Path>())) {
    if (entry.extension() == ".json") found.push_back({entry, modifiedTime(entry)});
  }
  std::ranges::sort(found, std::greater<>(), &EarlierVersion::copy);
  return found;
}

// A save goes ahead even if its backup cannot be made: the work in hand matters more.
void Storage::keepVersion(const Path& path, std::string_view bytes) const {
  const std::vector<EarlierVersion> kept = versionsOf(path);
  if (!kept.empty() && readFile(kept.front().copy).value_or("") == bytes) return;
  const double number = kept.empty() ? 1 : parseNumber(courseStem(kept.front().copy)).value_or(0) + 1;
  const Path copy = folderFor(path) / fmt::format("{:09.0f}{}", number, courseEnding);
  makeFolders(copy.parent());
  if (!writeFile(copy, bytes)) return;
  setModifiedTime(copy, modifiedTime(path));
  for (std::size_t i = keptVersions - 1; i < kept.size(); ++i) removeFile(kept[i].copy);
}

Result<LoadedCourse> Storage::read(const EarlierVersion& version) const {
  return readFile(version.copy).and_then([&](const std::string& text) { return parseDocument(text, file_.path); });
}

}  // namespace chicane
