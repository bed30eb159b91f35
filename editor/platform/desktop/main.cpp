#include <algorithm>

#include <CLI/CLI.hpp>

#include "core/base/system.h"
#include "editor/platform/desktop/main_loop.h"
#include "editor/platform/desktop/native.h"

int main(int argc, char** argv) {
  using chicane::platform::showFatalError;
  try {
    const std::vector<std::string> words = chicane::startProgram(argc, argv);
    // Only an option prints anything, and closing a console ends all that have joined it.
    const auto isOption = [](const std::string& word) { return word.starts_with('-'); };
    if (std::ranges::any_of(words, isOption)) chicane::platform::joinConsole();
    std::string file;
    std::string screenshot;
    std::string report;
    CLI::App app{"Chicane: a course editor for retro racing games.", "chicane-editor"};
    app.allow_windows_style_options(false);
    app.set_version_flag("--version", "Chicane " CHICANE_VERSION);
    app.add_option("file", file, "A course or a game to open, or a file to import");
    app.add_option("--screenshot", screenshot, "Draw the window, save it as this PNG and exit");
    app.add_option("--test-report", report)->group("");
    app.footer("Examples:\n  chicane-editor lap.course.json\n  chicane-editor circuit.gpx");
    try {
      app.parse(std::vector(words.rbegin(), words.rend()));
    } catch (const CLI::ParseError& error) {
      return app.exit(error) == 0 ? 0 : 2;
    }
    const chicane::Result<> ended = chicane::platform::runEditor({file, screenshot, report});
    if (ended) return 0;
    showFatalError(ended.error().english());
  } catch (const std::exception& error) {
    showFatalError(std::string("chicane-editor: ") + error.what());
  }
  return 2;
}
