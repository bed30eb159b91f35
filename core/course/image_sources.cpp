#include "core/course/image_sources.h"

#include "core/base/overloaded.h"
#include "core/course/records/records.h"

namespace chicane {
namespace {

void replaceSourcesIn(const Record& record, const NewSources& sources) {
  const auto replace = Overloaded{[&](ImageRef* image) {
                                    if (const auto found = sources.find(image->source); found != sources.end())
                                      image->source = found->second;
                                  },
                                  [&](const std::shared_ptr<Record>& inner) { replaceSourcesIn(*inner, sources); },
                                  [&](const std::shared_ptr<RecordList>& list) {
                                    for (std::size_t i = 0; i < list->size(); ++i)
                                      replaceSourcesIn(list->at(i), sources);
                                  },
                                  [](const auto&) {}};
  for (const Field& field : record.fields) std::visit(replace, field.value);
}

}  // namespace

void replaceSources(Course& course, const NewSources& sources) { replaceSourcesIn(recordOf(course), sources); }

}  // namespace chicane
