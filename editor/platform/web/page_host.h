#pragma once

#include <deque>

#include <nlohmann/json.hpp>

#include "core/io/json.h"
#include "editor/document/application.h"
#include "editor/platform/renderer.h"
#include "editor/ui/editor.h"

namespace chicane::platform {

/// The editor in a page. The page calls it, and it never waits for the page.
class PageHost {
 public:
  /// `browser` tells what kind of browser this is.
  explicit PageHost(const Json& browser);

  /// Takes the events, draws if there is anything new, and returns what the page is to do. See web/editor/main.js.
  Json turn(const Json& input);
  /// The page calls it once for each task that a turn has announced.
  void runNextTask();

 private:
  Host makeHost();
  void giveWay();
  void askForFile(FileRequest request);
  void takeEvent(const Json& event);
  void takeArrival(const Json& event);

  std::deque<std::function<void()>> tasks_;
  int newTasks_ = 0;
  bool woken_ = false;
  std::chrono::steady_clock::time_point sliceBegan_;
  Json requests_ = Json::array();
  std::string clipboard_;
  std::optional<FileRequest> picking_;
  /// Files that have come wait while a question shows.
  std::deque<Json> arrivals_;
  bool canSaveInPlace_ = false;
  long eventsTaken_ = 0;
  Vec2 size_{0};

  ui::Context context_;
  Renderer renderer_;
  Application app_;
  ui::Editor editor_;
};

}  // namespace chicane::platform
