#include "editor/document/commands/tester_commands.h"

#include "core/base/strings.h"
#include "core/io/run_file.h"
#include "editor/document/commands/file_commands.h"

namespace chicane {
namespace {

constexpr std::size_t mostRunsShown = 30;

void addRunTo(OpenCourse& open, const RunLeg& leg) {
  std::vector<RunLeg>& runs = open.view.runs;
  if (runs.size() == mostRunsShown) {
    runs.erase(runs.begin());
    open.prompts.showNotice("A course shows {} runs, so the oldest has gone."_tr(mostRunsShown));
  }
  runs.push_back(leg);
  if (std::abs(leg.length - open.line().length()) > 0.1) {
    open.prompts.showWarnings(
        {"The run on {} was driven on a road of {:.0f} m, and this one has {:.0f} m. It is shown where it was."_tr(
            leg.stage, leg.length, open.line().length())});
  }
}

/// Null if this is no stage of the game that shows.
OpenCourse* openStageNamed(Application& app, const std::string& name) {
  const std::shared_ptr<const Game> game = app.current().course().game.value;
  if (!game) return nullptr;
  const auto stage = std::ranges::find(game->stages, name, [](const StageEntry& each) { return stageName(each.path); });
  if (stage == game->stages.end()) return nullptr;
  return openAtOnce(app, stage->path);
}

}  // namespace

bool isRunFile(const Path& path) {
  if (!isFile(path) || lowerCase(path.extension()) != ".json") return false;
  return lowerCase(path.name()).ends_with(runEnding) ||
         readFile(path).value_or("").starts_with("{\"format\":\"chicane-run\"");
}

void showRun(Application& app, const Path& file) {
  Result<Run> run = readFile(file).and_then(parseRun);
  if (!run) return app.prompts.showError(located(file.name(), run.error()));
  std::erase_if(run->legs, [](const RunLeg& leg) { return leg.stage.empty(); });
  OpenCourse& asked = app.current();
  std::vector<OpenCourse*> shown;
  std::size_t crashes = 0;
  for (const RunLeg& leg : run->legs) {
    OpenCourse* tab = openStageNamed(app, leg.stage);
    const bool isThisCourse = run->legs.size() == 1 || leg.stage == usualStem(asked);
    if (tab == nullptr && isThisCourse && asked.hasRoad()) tab = &asked;
    if (tab == nullptr) {
      app.prompts.showWarnings({"The run on {} is not shown. Open that course or its game first."_tr(leg.stage)});
      continue;
    }
    addRunTo(*tab, leg);
    shown.push_back(tab);
    crashes += leg.crashes.size();
  }
  if (shown.empty()) return;
  app.tabs.show(std::ranges::count(shown, &asked) > 0 ? asked : *shown.front());
  app.prompts.showNotice(
      run->finished
          ? "The tester finished in {}. Crashes, marked on the map: {}."_tr(lapTime(run->seconds), crashes)
          : "The tester stopped after {}. Crashes, marked on the map: {}."_tr(lapTime(run->seconds), crashes));
}

void chooseAndShowRun(Application& app) {
  app.chooseFile({"Show a tester's run"_tr, FileUse::open, {".json"}, usualFolder(app), [&app](const Path& path) {
                    showRun(app, path);
                  }});
}

}  // namespace chicane
