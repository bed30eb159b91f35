#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include <imgui.h>

#include "core/base/result.h"

namespace chicane::ui {

/// The interface's typefaces at one scale. Letters beyond Latin are added as they turn up.
class Fonts {
 public:
  /// Fails if a font file is missing.
  static Result<> checkInstalled();

  void require(std::string_view text);
  /// Between frames. True if the atlas is new, and must be sent to the renderer.
  bool rebuildIfNeeded(double scale);
  /// A font file has arrived late, as the Japanese one does in a browser.
  void noteNewFile() { stale_ = filesAreStale_ = true; }
  bool stale() const { return stale_; }

  ImFont* body = nullptr;
  ImFont* strong = nullptr;
  ImFont* large = nullptr;

 private:
  /// Null if the file is not there.
  ImFont* addFile(const char* name, float pixels, ImFontConfig config, const ImWchar* letters);

  /// The atlas points into these.
  std::map<std::string, std::string> files_;
  std::set<ImWchar> letters_;
  std::vector<ImWchar> ranges_;
  double scale_ = 0;
  bool stale_ = true;
  bool filesAreStale_ = false;
};

}  // namespace chicane::ui
