#include "editor/document/storage/moved_images.h"

#include <map>
#include <set>

#include "core/base/overloaded.h"
#include "core/base/strings.h"
#include "core/course/records.h"

namespace chicane {
namespace {

using NewSources = std::map<std::string, std::string>;

void replaceSources(const Record& record, const NewSources& sources) {
  const auto replace = Overloaded{[&](ImageRef* image) {
                                    if (const auto found = sources.find(image->source); found != sources.end())
                                      image->source = found->second;
                                  },
                                  [&](const std::shared_ptr<Record>& inner) { replaceSources(*inner, sources); },
                                  [&](const std::shared_ptr<RecordList>& list) {
                                    for (std::size_t i = 0; i < list->size(); ++i) replaceSources(list->at(i), sources);
                                  },
                                  [](const auto&) {}};
  for (const Field& field : record.fields) std::visit(replace, field.value);
}

/// With links followed, as far as the path still exists.
Path withoutLinks(const Path& path) {
  std::error_code error;
  const Path real = weakly_canonical(path, error);
  return error ? path : real;
}

}  // namespace

int followMovedImages(Course& course, const std::vector<Path>& formerFiles, const Path& newFile) {
  std::set<std::string> files;
  forEachImage(course, [&](const ImageRef& image) {
    if (image.isFile()) files.insert(image.source);
  });
  NewSources sources;
  std::error_code missing;
  for (const std::string& file : files) {
    if (std::filesystem::exists(file, missing)) continue;
    for (const Path& former : formerFiles) {
      const Path relative = withoutLinks(file).lexically_relative(withoutLinks(former).parent_path());
      const Path moved = (withoutLinks(newFile).parent_path() / relative).lexically_normal();
      if (is_regular_file(moved, missing) && isUtf8(moved.string())) sources[file] = moved.string();
    }
  }
  if (!sources.empty()) replaceSources(recordOf(course), sources);
  return static_cast<int>(sources.size());
}

}  // namespace chicane
