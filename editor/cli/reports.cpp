#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "core/check/problems.h"
#include "core/drive/autopilot/estimates.h"
#include "core/drive/clock.h"
#include "core/drive/drive_laps.h"
#include "core/io/game_file.h"
#include "core/io/json.h"
#include "core/track/ground/terrain.h"
#include "core/track/ways.h"
#include "editor/cli/commands.h"
#include "editor/cli/console.h"

namespace chicane::cli {
namespace {

Json branchInfoOf(const Track& track) {
  Json branches = Json::array();
  if (track.branches().empty()) return branches;
  for (const BranchEstimate& estimate : estimateBranches(track, planRacingLine(track))) {
    const LaidBranch& branch = *track.findBranch(estimate.id);
    branches.push_back({{"name", branch.stored->name},
                        {"length_m", rounded(branch.track->line().length(), 6)},
                        {"saves_s", estimate.saves ? Json(rounded(*estimate.saves, 3)) : Json()}});
  }
  return branches;
}

std::string savingInWords(const Json& saves) {
  if (saves.is_null()) return "no way through";
  const double seconds = saves.get<double>();
  return fmt::format("{} {:.1f} s", seconds < 0 ? "costs" : "saves", std::abs(seconds));
}

void checkOneWayTakesAll(const Track& track, const IdSet& via) {
  for (const Id id : via) {
    const LaidBranch* const branch = track.findBranch(id);
    const std::string& name = findById(track.course().branches, id)->name;
    if (branch == nullptr || !branch->bypassed)
      refuse("--via {}: no car can take this branch. The check command says why."_tr(name));
    for (const LaidBranch& other : track.branches()) {
      if (other.id() != id && via.contains(other.id()) && bypassSameRoad(*branch, other))
        refuse("--via: {} and {} bypass the same road, so no lap takes both."_tr(name, other.stored->name));
    }
  }
}

Json infoOf(const Track& track) {
  const Course& course = track.course();
  const CentreLine& line = track.line();
  Json info{{"name", course.name}, {"length_m", rounded(line.length(), 6)}, {"closed", course.route.closed}};
  info["layout"] = course.route.isPoints() ? "points" : course.route.isTable() ? "segments" : "none";
  if (course.route.isPoints()) info["points"] = course.route.points().size();
  if (course.route.isTable()) info["rows"] = course.route.rows().size();
  info["segments"] = line.segments().size();
  info["checkpoints"] = std::ranges::count_if(track.gates(), [](const Gate& gate) { return gate.number > 0; });
  info["gap_m"] = rounded(line.gap().plan, 6);
  info["profile"] = course.profile.name;
  info["quads"] = track.sceneQuads().size();
  const MapFrame& fixed = course.frame;
  const TerrainFrame frame = fixed.isSet()
                                 ? TerrainFrame{fixed.west, fixed.north, fixed.width, fixed.height, fixed.cell}
                                 : terrainFrame(track, fixed.cell);
  info["terrain"] = {{"west", frame.west},
                     {"north", frame.north},
                     {"width", frame.width},
                     {"height", frame.height},
                     {"cell", frame.cell}};
  info["branches"] = branchInfoOf(track);
  return info;
}

void printInfo(const Json& info) {
  for (const auto& [key, value] : info.items()) {
    if (!value.is_structured())
      fmt::print("{:<12} {}\n", key, value.is_string() ? value.get<std::string>() : value.dump());
  }
  const Json& terrain = info["terrain"];
  fmt::print("{:<12} {} x {} cells of {} m\n", "terrain", terrain["width"].dump(), terrain["height"].dump(),
             terrain["cell"].dump());
  for (const Json& branch : info["branches"]) {
    fmt::print("{:<12} {}: {:.0f} m, {}\n", "branch", branch["name"].get<std::string>(),
               branch["length_m"].get<double>(), savingInWords(branch["saves_s"]));
  }
}

int runGameInfo(const Arguments& arguments) {
  Json courses = Json::array();
  std::string name;
  for (const CourseFile& file : coursesIn(arguments.input)) {
    name = file.game->name;
    Json info{{"stage", stageName(file.path)}, {"file", file.path}, {"next", Json::array()}};
    for (const std::string& next : file.game->findStage(placeOfFile(file.path))->next)
      info["next"].push_back(stageName(next));
    info.update(infoOf(Track(file.open())));
    courses.push_back(std::move(info));
  }
  if (arguments.json) {
    printJson({{"name", name}, {"courses", courses}});
    return 0;
  }
  for (const Json& info : courses) {
    printInfo(info);
    fmt::print("{:<12} {}\n\n", "next", fmt::join(info["next"].get<std::vector<std::string>>(), ", "));
  }
  return 0;
}

}  // namespace

int runInfo(const Arguments& arguments) {
  if (isGameFile(arguments.input)) return runGameInfo(arguments);
  const Json info = infoOf(Track(openCourse(arguments.input)));
  arguments.json ? printJson(info) : printInfo(info);
  return 0;
}

int runCheck(const Arguments& arguments) {
  Json found = Json::array();
  int status = 0;
  Assets assets;
  // One bad file does not keep the others from being checked.
  std::vector<CourseFile> files;
  for (const std::string& input : arguments.inputs) {
    const Result<std::vector<CourseFile>> listed = attempt([&] { return coursesIn(input); });
    if (listed) {
      files.insert(files.end(), listed->begin(), listed->end());
    } else {
      printNote(listed.error());
      status = 2;
    }
  }
  for (const CourseFile& each : files) {
    const std::string& file = each.path;
    Result<Course> course = attempt([&] { return each.open(); });
    if (!course) {
      printNote(course.error());
      status = 2;
      continue;
    }
    std::vector<Problem> problems = findProblems(Track(std::move(*course)), assets);
    std::erase_if(problems, [](const Problem& problem) { return problem.dismissed; });
    if (problems.empty() && !arguments.json) fmt::print("{}: no problems\n", file);
    for (const Problem& problem : problems) {
      if (problem.severity == Severity::error) status = std::max(status, 1);
      found.push_back({{"code", problem.code},
                       {"severity", nameOf(problem.severity)},
                       {"at_m", rounded(problem.s, 3)},
                       {"message", problem.message.english()},
                       {"file", file}});
      if (arguments.json) continue;
      fmt::print("{}: {} at {:.0f} m: {} [{}]\n", file, nameOf(problem.severity), problem.s, problem.message.english(),
                 problem.code);
    }
  }
  if (arguments.json && (status < 2 || arguments.inputs.size() > 1 || files.size() > 1))
    printJson({{"problems", found}});
  return status;
}

int runDrive(const Arguments& arguments) {
  if (isGameFile(arguments.input)) return runGameDrive(arguments);
  if (!arguments.stages.empty()) refuse("--stage is for a game, and this is one course."_tr);
  const auto track = std::make_shared<const Track>(openCourse(arguments.input));
  if (track->line().empty()) refuse(located(arguments.input, "The course has no road to drive."_tr));
  const IdSet via = branchesNamed(track->course(), arguments.via);
  checkOneWayTakesAll(*track, via);
  RacingLine plan = planRacingLine(track->way(via));
  const double estimate = plan.seconds;
  const DriveReport report = driveLaps(track, std::move(plan), arguments.laps, via);
  const bool hasClock = track->course().timeLimit.has_value();
  const Json timeLeft = roundedTimes(timesLeft(*track, report.arrivals));
  if (arguments.json) {
    Json result{{"finished", report.finished},
                {"lap_times_s", roundedTimes(report.lapSeconds)},
                {"off_road_steps", report.offRoadSteps},
                {"estimate_s", rounded(estimate, 3)}};
    if (hasClock) result["time_left_s"] = timeLeft;
    printJson(result);
  } else {
    for (std::size_t lap = 0; lap < report.lapSeconds.size(); ++lap) {
      fmt::print("Lap {}: {:.2f} s\n", lap + 1, report.lapSeconds[lap]);
    }
    fmt::print("Estimate: {:.2f} s. Steps off the road: {}.\n", estimate, report.offRoadSteps);
    if (hasClock)
      fmt::print("Seconds left at each checkpoint and finish: {:.1f}\n",
                 fmt::join(timeLeft.get<std::vector<double>>(), ", "));
    const double stuckAt = track->route(report.end.route).mainDistance(report.end.s);
    if (!report.finished) fmt::print("The autopilot did not finish: it got stuck at {:.0f} m.\n", stuckAt);
  }
  return report.finished ? 0 : 1;
}

}  // namespace chicane::cli
