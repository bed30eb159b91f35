#pragma once

#include <optional>
#include <string>

#include "core/edit/clip.h"
#include "core/io/course_file.h"
#include "editor/document/host.h"

namespace chicane {

/// The system's clipboard holds only text. Rows go there as cells for a spreadsheet, and all that stands on them
/// waits in the state folder, where another window finds it for as long as the text stays the same.
class Clipboard {
 public:
  explicit Clipboard(const Host& host) : host_(host) {}

  /// It says so if only this window can paste the whole clip.
  Notes put(const std::string& text, Clip clip);
  /// For a clip that is its own text.
  void put(const Clip& clip) { host_.setClipboard(courseText(clip, file())); }

  /// Nothing if the text came from elsewhere.
  std::optional<Clip> clip() const;

 private:
  Path file() const { return host_.stateFolder / "clipboard.course.json"; }

  const Host& host_;
  Clip last_;
};

}  // namespace chicane
