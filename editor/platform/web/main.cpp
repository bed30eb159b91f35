// What the page calls.
#include "core/base/web/page.h"
#include "core/io/export/script/sandbox.h"
#include "editor/platform/web/page_host.h"

namespace {

chicane::platform::PageHost& pageHost() {
  // It lives as long as the page.
  static auto* const host = new chicane::platform::PageHost(chicane::Json::parse(chicane::web::askPage("browser")));
  return *host;
}

}  // namespace

extern "C" void editor_turn() {
  using chicane::Json;
  const Json output = pageHost().turn(Json::parse(chicane::web::askPage("input")));
  chicane::web::askPage("output", output.dump(-1, ' ', false, Json::error_handler_t::replace));
}

extern "C" void editor_run_task() { pageHost().runNextTask(); }

/// In a Web Worker.
extern "C" void editor_run_script() { chicane::serveIsolated(chicane::interpretScript); }
