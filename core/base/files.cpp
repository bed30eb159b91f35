#include "core/base/files.h"

namespace chicane {

std::vector<Path> filesBelow(const Path& folder) {
  std::vector<Path> files;
  for (const Path& entry : listFolder(folder).value_or(std::vector<Path>())) {
    if (isFile(entry)) files.push_back(entry);
    if (!isFolder(entry) || isLink(entry)) continue;
    const std::vector<Path> inner = filesBelow(entry);
    files.insert(files.end(), inner.begin(), inner.end());
  }
  return files;
}

Result<> copyMissingFiles(const Path& from, const Path& to) {
  return attempt([&] {
    if (const auto listed = listFolder(from); !listed) refuse("Cannot read {}: {}"_tr(from.string(), listed.error()));
    for (const Path& file : filesBelow(from)) {
      const Path copy = to / file.relativeTo(from);
      if (exists(copy)) continue;
      orRefuse(makeFolders(copy.parent()));
      orRefuse(writeFile(copy, orRefuse(readFile(file))));
    }
  });
}

void removeFolder(const Path& folder) {
  if (!isLink(folder)) {
    for (const Path& entry : listFolder(folder).value_or(std::vector<Path>())) removeFolder(entry);
  }
  removeFile(folder);
}

}  // namespace chicane
