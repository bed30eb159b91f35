#include "editor/document/clipboard.h"

#include "core/base/strings.h"

namespace chicane {
namespace {

/// A clip's properties name the text that it belongs to. Clipboards change line endings.
Properties labelFor(std::string text) {
  std::erase(text, '\r');
  return {{"clipboard", std::to_string(std::hash<std::string_view>()(trimmed(text)))}};
}

}  // namespace

Notes Clipboard::put(const std::string& text, Clip clip) {
  host_.setClipboard(text);
  last_ = std::move(clip);
  last_.properties = labelFor(text);
  makeFolders(host_.stateFolder);
  const Result<> saved = saveCourse(last_, file());
  if (saved) return {};
  return {"In another window, these rows will be pasted without what stands on them. {}"_tr(saved.error())};
}

std::optional<Clip> Clipboard::clip() const {
  const std::string text = host_.clipboard();
  if (Result<LoadedCourse> own = parseCourse(text, file())) return std::move(own->course);
  const Properties label = labelFor(text);
  // The file comes first: another window may have copied the same numbers since.
  Result<LoadedCourse> kept = loadCourse(file());
  if (kept && kept->course.properties == label) return std::move(kept->course);
  if (last_.properties == label) return last_;
  return std::nullopt;
}

}  // namespace chicane
