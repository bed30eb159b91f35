#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include "core/base/system.h"
#include "core/course/records/field_text.h"
#include "core/course/records/records.h"
#include "core/io/export/export.h"
#include "core/io/export/script/sandbox.h"
#include "editor/cli/commands.h"
#include "editor/cli/console.h"

namespace chicane::cli {
namespace {

/// One flag for each field, so that the command and the editor's dialogs have the same options.
void addFlags(CLI::App& command, const Record& record) {
  for (const Field& field : record.fields) {
    std::string name(field.key);
    std::ranges::replace(name, '_', '-');
    const std::string help(field.help.pattern);
    if (bool* const* const flag = std::get_if<bool*>(&field.value)) {
      command.add_flag(fmt::format("--{0},!--no-{0}", name), **flag, help);
      continue;
    }
    const auto set = [field, name](const std::string& text) {
      if (const Result<> done = setFromText(field, text); !done) refuse(located("--" + name, done.error()));
    };
    const auto* const choice = std::get_if<Choice>(&field.value);
    command.add_option_function<std::string>("--" + name, set, help)
        ->type_name(choice != nullptr                               ? "{" + optionKeys(choice->options) + "}"
                    : field.max > 0                                 ? "NUMBER"
                    : std::holds_alternative<FileRef*>(field.value) ? "FILE"
                                                                    : "TEXT");
  }
}

class Program {
 public:
  Program() {
    app_.set_version_flag("--version", "Chicane " CHICANE_VERSION);
    // A path may begin with a slash on Windows too.
    app_.allow_windows_style_options(false);
    app_.require_subcommand(1);
    app_.footer(
        "Examples:\n"
        "  chicane import circuit.gpx -o circuit.course.json\n"
        "  chicane check circuit.course.json\n"
        "  chicane export circuit.course.json --format lua -o circuit.lua\n\n"
        "Exit status: 0 done; 1 check found an error or drive did not finish; 2 bad input or usage.");
    addReports();
    addEdits();
    addRender();
    addExport();
    add("schema", "Print the JSON Schema of a course file, a game file or the json export",
        "course > course.schema.json", runSchema)
        .add_option("of", arguments_.format, "course, game or export")
        ->required()
        ->check(CLI::IsMember({"course", "game", "export"}));
  }

  int run(const std::vector<std::string>& words) {
    try {
      app_.parse(std::vector(words.rbegin(), words.rend()));
      const int status = chosen_(arguments_);
      flushOutput();
      return status;
    } catch (const CLI::ParseError& error) {
      return app_.exit(error) == 0 ? 0 : 2;
    } catch (const Refusal& refusal) {
      printNote(refusal.why);
      return 2;
    }
  }

 private:
  CLI::App& add(const std::string& name, const std::string& help, const std::string& example,
                int (*action)(const Arguments&)) {
    return *app_.add_subcommand(name, help)
                ->footer(fmt::format("Example:\n  chicane {} {}", name, example))
                ->callback([this, action] { chosen_ = action; });
  }
  void takeCourse(CLI::App& command, const std::string& help = "A .course.json file") {
    command.add_option("course", arguments_.input, help)->required();
  }
  void takeCourses(CLI::App& command) {
    command.add_option("courses", arguments_.inputs, "One or more .course.json or .game.json files")->required();
  }
  CLI::Option* takeOutput(CLI::App& command) {
    return command.add_option("-o,--output", arguments_.output, "Where to write; - is standard output");
  }

  void addReports() {
    CLI::App& info = add("info", "Show a course's length, layout and terrain size", "lap.course.json --json", runInfo);
    CLI::App& check = add("check", "List the problems of courses", "stages/*.course.json", runCheck);
    CLI::App& drive = add("drive", "Let the autopilot drive", "lap.course.json --laps 3", runDrive);
    takeCourse(info, "A .course.json or .game.json file");
    takeCourses(check);
    takeCourse(drive, "A .course.json or .game.json file");
    drive.add_option("--laps", arguments_.laps, "An open course is driven once")->check(CLI::Range(1, 1000));
    drive.add_option("--via", arguments_.via, "Take the branch of this name; may be repeated")->allow_extra_args(false);
    drive.add_option("--stage", arguments_.stages, "In a game, take this stage at its fork; may be repeated")
        ->allow_extra_args(false);
    for (CLI::App* const command : {&info, &check, &drive}) command->add_flag("--json", arguments_.json, "Print JSON");
  }

  void addEdits() {
    CLI::App& import = add("import", "Make a course from an outline, a table or quads",
                           "outline.svg --length 3000 -o lap.course.json", runImport);
    import.add_option("file", arguments_.input, "CSV, GeoJSON, GPX, KML, SVG, or HSP, Lua or JavaScript source")
        ->required();
    takeOutput(import)->required();
    ImportOptions& options = arguments_.importOptions;
    addFlags(import, recordOf(options));
    import.get_option("--pitch-means")->each([&options](const std::string&) { options.pitchMeansIsChosen = true; });
    import.get_option("--pitch-down")->each([&options](const std::string&) { options.pitchDownIsChosen = true; });

    CLI::App& convert = add("convert", "Change between a segment table and control points",
                            "lap.course.json --to segments -o table.course.json", runConvert);
    convert.add_option("--to", arguments_.layout, "The new layout")
        ->required()
        ->check(CLI::IsMember({"segments", "points"}));
    CLI::App& close = add("close", "Make a table meet itself", "table.course.json -o closed.course.json", runClose);
    for (CLI::App* const command : {&convert, &close}) {
      takeCourse(*command);
      takeOutput(*command)->required();
    }
  }

  void addRender() {
    CLI::App& render =
        add("render", "Draw a view as a PNG", "lap.course.json --view road --at 250 -o road.png", runRender);
    takeCourse(render);
    takeOutput(render)->required();
    render.add_option("--view", arguments_.view, "all, the default, has the other four in one picture")
        ->check(CLI::IsMember({"road", "top", "scene", "map", "all"}));
    render.add_option("--at", arguments_.at, "Metres from the start line");
    render.add_option("--via", arguments_.via, "Stand on the branch of this name; --at then counts along it")
        ->expected(1);
    render.add_option("--size", arguments_.size, "The picture's size, such as 640x360");
    render.add_flag("--bare", arguments_.bare, "Road and ground only, in the classic colours");
    render.add_flag("--tilt", arguments_.tilt, "The top-down view as in Mode 7");
    render.add_flag("--as-wolf", arguments_.asWolf, "The scene as a game in WOLF RPG Editor draws it");
  }

  void addExport() {
    CLI::App& command = add("export", "Write courses for a game; with no --format, repeat their remembered exports",
                            "stages/*.course.json --format c -o 'src/{name}.h'", runExport);
    std::vector<std::string> names;
    for (const ExportFormat& format : exportFormats()) names.emplace_back(format.name);
    takeCourses(command);
    CLI::Option* const output = takeOutput(command);
    CLI::Option* const format = command.add_option("--format", arguments_.format, "What to write");
    format->check(CLI::IsMember(names))->needs(output);
    output->needs(format);
    command.add_flag("--remember", arguments_.remember, "Keep this export in the course or game file")->needs(format);
    command.add_flag("--approve", arguments_.approve, "Allow the remembered exports, wherever they lie")
        ->excludes(format);
    const std::size_t ownFlags = command.get_options().size();
    addFlags(command, recordOf(arguments_.exportOptions));
    const std::vector<CLI::Option*> flags = command.get_options();
    for (CLI::Option* const flag : std::span(flags).subspan(ownFlags)) flag->needs(format);
    command.get_option("--whole-game")->each([this](const std::string&) { arguments_.saysWholeGame = true; });
  }

  CLI::App app_{"Chicane's command line: check, convert, render and export racing courses.", "chicane"};
  Arguments arguments_;
  int (*chosen_)(const Arguments&) = nullptr;
};

}  // namespace
}  // namespace chicane::cli

int main(int argc, char** argv) {
  try {
    const std::vector<std::string> words = chicane::startProgram(argc, argv);
#ifdef _WIN32
    if (words.size() == 1 && words[0] == chicane::isolatedFlag) chicane::serveIsolated(chicane::interpretScript);
#endif
    return chicane::cli::Program().run(words);
  } catch (const std::exception& error) {
    std::fprintf(stderr, "chicane: %s\n", error.what());
    return 2;
  }
}
