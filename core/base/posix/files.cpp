#include "core/base/files.h"

#include <algorithm>
#include <filesystem>

namespace chicane {
namespace {

namespace fs = std::filesystem;

Path followLinks(const Path& path, int& linksLeft) {
  std::error_code error;
  Path place = "/";
  for (const std::string& part : absolutePath(path).parts()) {
    if (part == ".") continue;
    place = part == ".." ? place.parent() : place / part;
    if (isLink(place) && linksLeft-- > 0)
      place = followLinks(place.parent() / fs::read_symlink(place.string(), error).string(), linksLeft);
  }
  return place;
}

}  // namespace

FileStatus statusOf(const Path& path) {
  std::error_code error;
  const fs::directory_entry entry(path.string(), error);
  const fs::file_status status = entry.status(error);
  if (!fs::exists(status)) return {};
  const FileTime modified =
      std::chrono::time_point_cast<FileTime::duration>(std::chrono::file_clock::to_sys(entry.last_write_time(error)));
  if (is_regular_file(status)) return {FileKind::file, entry.file_size(error), modified};
  return {is_directory(status) ? FileKind::folder : FileKind::other, 0, modified};
}

bool isLink(const Path& path) {
  std::error_code missing;
  return fs::is_symlink(path.string(), missing);
}

bool isSameFile(const Path& first, const Path& second) {
  std::error_code missing;
  return fs::equivalent(first.string(), second.string(), missing);
}

Path absolutePath(const Path& path) {
  std::error_code error;
  return fs::absolute(path.empty() ? "." : path.string(), error).string();
}

Path realPath(const Path& path) {
  int linksLeft = 40;
  return followLinks(path, linksLeft);
}

Result<std::vector<Path>> listFolder(const Path& folder) {
  std::vector<Path> entries;
  std::error_code error;
  for (fs::directory_iterator entry(folder.string(), error), end; entry != end; entry.increment(error))
    entries.emplace_back(entry->path().string());
  if (error) return failure(Message::verbatim(error.message()));
  std::ranges::sort(entries);
  return entries;
}

Result<> makeFolders(const Path& folder) {
  std::error_code error;
  fs::create_directories(folder.string(), error);
  if (error) return failure("Cannot make the folder {}: {}"_tr(folder.string(), error.message()));
  return {};
}

Result<> renameFile(const Path& from, const Path& to) {
  std::error_code error;
  fs::rename(from.string(), to.string(), error);
  if (error) return failure("Cannot write {}: {}"_tr(to.string(), error.message()));
  return {};
}

bool removeFile(const Path& path) {
  std::error_code error;
  return fs::remove(path.string(), error);
}

void setModifiedTime(const Path& path, FileTime time) {
  std::error_code ignored;
  fs::last_write_time(path.string(), std::chrono::file_clock::from_sys(time), ignored);
}

}  // namespace chicane
