#include <algorithm>
#include <map>
#include <set>

#include "core/base/files.h"
#include "core/base/strings.h"
#include "core/check/checks.h"
#include "core/course/records/records.h"

namespace chicane::checks {
namespace {

/// Finds how paths are spelled on disk, and reads each folder once.
class Spellings {
 public:
  /// The path itself, unless a part of it is there only in another letter case.
  Path onDisk(const Path& path) {
    Path found = path.root();
    for (const std::string& part : path.parts()) {
      const std::vector<Path>& entries = entriesOf(found);
      found = found / part;
      if (std::ranges::binary_search(entries, found)) continue;
      const auto other =
          std::ranges::find(entries, lowerCase(part), [](const Path& entry) { return lowerCase(entry.name()); });
      if (other != entries.end()) found = *other;
    }
    return found;
  }

 private:
  const std::vector<Path>& entriesOf(const Path& folder) {
    if (!folders_.contains(folder)) folders_[folder] = listFolder(folder).value_or(std::vector<Path>());
    return folders_[folder];
  }

  std::map<Path, std::vector<Path>> folders_;
};

}  // namespace

void pictureNames(const Track& track, Problems& problems) {
  std::set<std::string> files;
  forEachImage(track.wholeCourse(), [&](const ImageRef& image) {
    if (image.isFile()) files.insert(image.source);
  });
  int reported = 0;
  const auto report = [&](const Path& file, const Message& message) {
    if (++reported > mostOfAKind) return;
    problems.push_back({.code = "picture-name",
                        .severity = Severity::warning,
                        .message = message,
                        .everywhere = true,
                        .subject = file.name()});
  };
  Spellings spellings;
  std::map<std::string, Path> byLowerCase;
  for (const Path file : files) {
    const Path real = !isWindows && exists(file) ? file : spellings.onDisk(file);
    if (real != file) {
      report(file, "The picture {} is spelled {} on disk. Only Windows takes them for one file."_tr(file.string(),
                                                                                                    real.string()));
      continue;
    }
    if (const auto [other, isNew] = byLowerCase.try_emplace(lowerCase(file.string()), file); !isNew)
      report(file, "The pictures {} and {} differ only in letter case. Windows can hold only one of them."_tr(
                       other->second.string(), file.string()));
    for (const std::string& name : {file.name(), file.parent().name()}) {
      if (windowsForbids(name))
        report(file, "Windows forbids the name {}. Rename it, or the game will not work there."_tr(name));
    }
  }
}

}  // namespace chicane::checks
