#include "core/io/import/tables/road_calls.h"

#include <set>

#include <fmt/format.h>

#include "core/base/strings.h"
#include "core/course/limits.h"
#include "core/io/import/tables/csv.h"
#include "core/io/import/tables/javascript.h"
#include "core/io/import/tables/table_course.h"

namespace chicane {
namespace {

constexpr std::string_view roadFunctions[] = {"addRoad", "addStraight", "addCurve", "addHill"};
/// The game's other functions that build road.
constexpr std::string_view compoundFunctions[] = {"addLowRollingHills", "addSCurves", "addBumps", "addDownhillToEnd"};

bool isRoadFunction(std::string_view name) { return std::ranges::count(roadFunctions, name) > 0; }

JavaScriptConstants usualRoadConstants() {
  return {{"ROAD.LENGTH.NONE", 0}, {"ROAD.LENGTH.SHORT", 25}, {"ROAD.LENGTH.MEDIUM", 50}, {"ROAD.LENGTH.LONG", 100},
          {"ROAD.HILL.NONE", 0},   {"ROAD.HILL.LOW", 20},     {"ROAD.HILL.MEDIUM", 40},   {"ROAD.HILL.HIGH", 60},
          {"ROAD.CURVE.NONE", 0},  {"ROAD.CURVE.EASY", 2},    {"ROAD.CURVE.MEDIUM", 4},   {"ROAD.CURVE.HARD", 6}};
}

[[noreturn]] void refuseWithAdvice(int line, const Message& cause) {
  constexpr std::string_view logging = "console.log(`addRoad(${enter}, ${hold}, ${leave}, ${curve}, ${y || 0});`);";
  refuseAt(line,
           "{}. Let the game log its calls: put {} at the top of addRoad, run it, and import what the console shows"_tr(
               cause, logging));
}

class RoadCallReader {
 public:
  explicit RoadCallReader(JavaScriptConstants own) : constants_(std::move(own)), hasOwnConstants_(!constants_.empty()) {
    if (!hasOwnConstants_) constants_ = usualRoadConstants();
  }

  RoadCall read(const JavaScriptCall& call) {
    if (call.name == "addRoad") {
      if (call.arguments.size() < 3 || call.arguments.size() > 5)
        refuseAt(call.line, "expected {}, found \"{}\""_tr("enter, hold, leave, curve, y",
                                                           excerpt(fmt::to_string(fmt::join(call.arguments, ", ")))));
      return {call.line,
              count(call, 0, "enter"),
              count(call, 1, "hold"),
              count(call, 2, "leave"),
              bend(call, 3, "curve"),
              bend(call, 4, "y")};
    }
    const int given = count(call, 0, "num");
    const int length =
        given > 0 ? given : ceilToInt(std::clamp<double>(constant("ROAD.LENGTH.MEDIUM"), 0, limits::segments));
    RoadCall made{call.line, length, length, length};
    if (call.name == "addHill") made.y = orUsual(bend(call, 1, "height"), "ROAD.HILL.MEDIUM");
    if (call.name == "addCurve") {
      made.curve = orUsual(bend(call, 1, "curve"), "ROAD.CURVE.MEDIUM");
      made.y = bend(call, 2, "height");
    }
    return made;
  }

  bool hasGuessed() const { return usedConstants_ && !hasOwnConstants_; }

 private:
  double constant(std::string_view name) {
    usedConstants_ = true;
    return evaluate(name, constants_).value_or(evaluate(name, usualRoadConstants()).value_or(0));
  }

  /// The game's helpers take 0 to mean their default.
  double orUsual(double value, std::string_view usual) { return value != 0 ? value : constant(usual); }

  double number(const JavaScriptCall& call, std::size_t index, std::string_view role, double min, double max) {
    if (index >= call.arguments.size()) return 0;
    const std::string_view text = call.arguments[index];
    usedConstants_ |= text.find("ROAD") != std::string_view::npos;
    const std::optional<double> value = evaluate(text, constants_);
    if (!value)
      refuseWithAdvice(call.line, located(role, "expected {}, found \"{}\""_tr("a number"_tr, excerpt(text))));
    if (*value >= min && *value <= max) return *value + 0.0;
    refuseAt(call.line, located(role, "expected {}, found \"{}\""_tr(
                                          "a number from {} to {}"_tr(decimal(min), decimal(max)), excerpt(text))));
  }

  /// The game's loops run up to the next whole number.
  int count(const JavaScriptCall& call, std::size_t index, std::string_view role) {
    return ceilToInt(number(call, index, role, 0, limits::segments));
  }

  double bend(const JavaScriptCall& call, std::size_t index, std::string_view role) {
    return number(call, index, role, -limits::bend, limits::bend);
  }

  JavaScriptConstants constants_;
  bool hasOwnConstants_;
  bool usedConstants_ = false;
};

/// The calls that build the road, if the order in which they are written is the order in which they run.
std::vector<JavaScriptCall> callsThatBuildRoad(const std::vector<JavaScriptCall>& all) {
  std::set<std::string_view> called;
  std::set<std::string_view> builders(std::begin(compoundFunctions), std::end(compoundFunctions));
  for (const JavaScriptCall& call : all) {
    called.insert(call.name);
    if (isRoadFunction(call.name) && !isRoadFunction(call.within) && !call.within.empty()) builders.insert(call.within);
  }
  const auto isUnused = [&](std::string_view function) {
    return function.starts_with("add") && !called.contains(function);
  };
  const auto isLeftAside = [&](const JavaScriptCall& call) {
    return !call.beginsStatement || isRoadFunction(call.within) || isUnused(call.within);
  };

  std::vector<JavaScriptCall> calls;
  std::ranges::copy_if(all, std::back_inserter(calls),
                       [&](const JavaScriptCall& call) { return isRoadFunction(call.name) && !isLeftAside(call); });
  for (const JavaScriptCall& call : all) {
    if (!builders.contains(call.name) || isLeftAside(call)) continue;
    // One function that holds all the calls, such as resetRoad, may be called from anywhere.
    const bool buildsAll = !call.name.starts_with("add") && !calls.empty() && calls.front().within == call.name &&
                           calls.back().within == call.name;
    if (!buildsAll) refuseWithAdvice(call.line, "Chicane does not run the function {}"_tr(excerpt(call.name)));
  }
  for (const JavaScriptCall& call : calls) {
    if (call.isConditional) refuseWithAdvice(call.line, "this call stands in a loop or under a condition"_tr);
    if (call.within != calls.front().within)
      refuseWithAdvice(call.line, "several functions build road, and their order is not known"_tr);
  }
  return calls;
}

}  // namespace

double metresPerRoadCallY(const Profile& profile) { return profile.segmentDepth * profile.unitMetres; }

Row rowOfCall(const RoadCall& call, double metresPerY) {
  Row row{.count = call.enter + call.hold + call.leave, .curve = call.curve, .blend = call.enter, .leave = call.leave};
  if (row.count >= 2) row.rise = rounded(std::trunc(call.y) * metresPerY, 6) + 0.0;
  if (call.curve != 0) row.easing = Easing::easeIn;
  return row;
}

std::vector<RoadCall> readRoadCalls(std::string_view text, Notes& notes) {
  const auto isMentioned = [&](std::string_view name) { return text.find(name) != std::string_view::npos; };
  if (std::ranges::none_of(roadFunctions, isMentioned) && std::ranges::none_of(compoundFunctions, isMentioned))
    return {};
  const std::string code = javaScriptCode(text);
  const std::vector<JavaScriptCall> all = callsIn(code);
  RoadCallReader reader(constantsIn(code, "ROAD"));
  std::vector<RoadCall> calls;
  for (const JavaScriptCall& call : callsThatBuildRoad(all)) {
    if (calls.size() == limits::rows) refuseAt(call.line, tooManyRows());
    calls.push_back(reader.read(call));
  }
  if (reader.hasGuessed())
    notes.emplace_back("The text does not define ROAD, so its constants are those of the game as it comes."_tr);
  if (!calls.empty() && std::ranges::count(all, "addSprite", &JavaScriptCall::name) > 0)
    notes.emplace_back("The calls of addSprite are left out."_tr);
  return calls;
}

Imported importRoadCalls(std::span<const RoadCall> calls, const ImportOptions& options) {
  Course course = blankTable(options, "javascript-racer");
  course.profile.easeAt = 0;
  const double metresPerY = metresPerRoadCallY(course.profile) * (options.conventions.pitchDown ? -1 : 1);
  std::vector<Row> rows;
  int segments = 0;
  int tooShort = 0;
  for (const RoadCall& call : calls) {
    const Row row = rowOfCall(call, metresPerY);
    segments += row.count;
    if (segments > limits::segments) refuseAt(call.line, tooManySegments());
    if (row.count < 2 && call.y != 0) ++tooShort;
    if (row.count > 0) rows.push_back(row);
  }
  if (rows.empty()) refuse("the sections have no segments"_tr);

  Imported imported = importRows(std::move(course), std::move(rows), {}, nullptr);
  std::erase(imported.optionKeys, "pitch_means");
  if (tooShort > 0)
    imported.notes.emplace_back("Calls of fewer than two segments stay level, as they do in the game."_tr);
  if (std::ranges::any_of(calls, [](const RoadCall& call) { return call.y != std::trunc(call.y); }))
    imported.notes.emplace_back("Fractions of y are dropped, as they are in the game."_tr);
  return imported;
}

}  // namespace chicane
