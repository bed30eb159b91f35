#include <CLI/CLI.hpp>

#include "editor/platform/main_loop.h"

int main(int argc, char** argv) {
  try {
    std::string file;
    std::string screenshot;
    std::string report;
    CLI::App app{"Chicane: a course editor for retro racing games.", "chicane-editor"};
    app.set_version_flag("--version", "Chicane " CHICANE_VERSION);
    app.add_option("file", file, "A course or a game to open, or a file to import");
    app.add_option("--screenshot", screenshot, "Draw the window, save it as this PNG and exit");
    app.add_option("--test-report", report)->group("");
    app.footer("Examples:\n  chicane-editor lap.course.json\n  chicane-editor circuit.gpx");
    try {
      app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
      return app.exit(error) == 0 ? 0 : 2;
    }
    const chicane::Result<> ended = chicane::platform::runEditor({file, screenshot, report});
    if (ended) return 0;
    std::fprintf(stderr, "%s\n", ended.error().english().c_str());
  } catch (const std::exception& error) {
    std::fprintf(stderr, "chicane-editor: %s\n", error.what());
  }
  return 2;
}
