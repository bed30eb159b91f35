#include <set>

#include <fmt/format.h>

#include "core/base/strings.h"
#include "core/io/export/data/game_rows.h"
#include "core/io/export/job.h"
#include "core/io/export/look.h"
#include "core/io/export/quoting.h"
#include "core/io/import/tables/road_calls.h"

namespace chicane {
namespace {

/// Segments that become one call.
struct CallSpan {
  int count = 0;
  /// As the row has them. Nothing for control points.
  std::optional<RoadCall> own{};
};

std::vector<CallSpan> spansOfRows(const Course& course) {
  std::vector<CallSpan> spans;
  for (int index = 0; index < std::ssize(course.route.rows()); ++index) {
    const Row& row = course.route.rows()[index];
    const double before = valuesBefore(course, index).curve;
    const bool eases = row.easing != Easing::none && before != row.curve;
    const int enter = eases || (row.curve == 0 && row.leave && row.blend) ? row.blendCount() : 0;
    if (eases && before != 0 && enter > 0 && enter < row.count) {
      // A call eases only from straight road.
      spans.push_back({enter});
      spans.push_back({row.count - enter});
    } else {
      spans.push_back({row.count, RoadCall{.enter = enter, .leave = row.leaveCount(), .curve = row.curve}});
    }
  }
  return spans;
}

/// Each corner and each straight.
std::vector<CallSpan> spansOfBends(std::span<const Segment> segments) {
  const auto wayOf = [](const Segment& segment) {
    return std::abs(segment.curve) < 1e-5 ? 0 : segment.curve < 0 ? -1 : 1;
  };
  std::vector<CallSpan> spans;
  for (std::size_t i = 0; i < segments.size(); ++i) {
    if (i == 0 || wayOf(segments[i]) != wayOf(segments[i - 1])) spans.emplace_back();
    ++spans.back().count;
  }
  return spans;
}

struct FittedCall {
  RoadCall call;
  double error = infinity;
};

/// Its curve turns the road as far as the segments do.
FittedCall fitCall(std::span<const Segment> segments, int enter, int leave) {
  const auto count = static_cast<int>(segments.size());
  if (enter + leave > count) return {};
  RoadCall call{.enter = enter, .hold = count - enter - leave, .leave = leave, .curve = 1};
  const Row shape = rowOfCall(call, 0);
  const auto weightAt = [&](int i) { return blendWeight(shape, i, 0) * leaveWeight(shape, i, 0); };
  double turn = 0;
  double weights = 0;
  for (int i = 0; i < count; ++i) {
    turn += segments[i].curve;
    weights += weightAt(i);
  }
  if (weights == 0 && turn != 0) return {};
  call.curve = weights == 0 ? 0 : rounded(turn / weights, 6);
  double error = 0;
  for (int i = 0; i < count; ++i) error += square(call.curve * weightAt(i) - segments[i].curve);
  return {call, error};
}

RoadCall bestCall(std::span<const Segment> segments, const std::optional<RoadCall>& own) {
  const auto count = static_cast<int>(segments.size());
  FittedCall best = own ? fitCall(segments, own->enter, own->leave) : FittedCall();
  if (best.error < 1e-9 * count) {
    if (std::abs(best.call.curve - own->curve) < 1e-5) best.call.curve = own->curve;
    return best.call;
  }
  constexpr int steps = 12;
  for (int enter = 0; enter <= steps; ++enter) {
    for (int leave = 0; enter + leave <= steps; ++leave) {
      const FittedCall tried = fitCall(segments, count * enter / steps, count * leave / steps);
      if (tried.error < best.error) best = tried;
    }
  }
  return best.call;
}

std::vector<RoadCall> roadCallsOf(const ExportJob& job) {
  const CentreLine& line = job.track.line();
  const std::vector<Station> boundaries = segmentBoundaries(line);
  const double metresPerY = metresPerRoadCallY(job.course().profile);
  std::vector<RoadCall> calls;
  int first = 0;
  double height = 0;
  for (const CallSpan& span :
       job.course().route.isTable() ? spansOfRows(job.course()) : spansOfBends(line.segments())) {
    job.stopIfCancelled();
    RoadCall& call = calls.emplace_back(bestCall(line.segments().subspan(first, span.count), span.own));
    first += span.count;
    // The game drops the fraction of y. Counting from the start keeps those errors from adding up.
    if (span.count >= 2) call.y = std::round((boundaries[first].z - boundaries[0].z) / metresPerY) - height;
    height += call.y;
  }
  return calls;
}

void noteShiftOfCalls(ExportJob& job, std::span<const RoadCall> calls) {
  const std::vector<Station> exact = segmentBoundaries(job.track.line());
  std::vector<Row> rows;
  for (const RoadCall& call : calls) rows.push_back(rowOfCall(call, metresPerRoadCallY(job.course().profile)));
  Course game{.route = Route::ofRows(std::move(rows), false), .profile = job.course().profile};
  game.profile.easeAt = 0;
  game.route.start = {exact[0].position.x, exact[0].position.y, exact[0].z, degrees(exact[0].heading)};
  const std::vector<Station> built = segmentBoundaries(CentreLine(game));
  double inPlan = 0;
  double inHeight = 0;
  for (std::size_t i = 0; i < std::min(exact.size(), built.size()); ++i) {
    inPlan = std::max(inPlan, glm::distance(exact[i].position, built[i].position));
    inHeight = std::max(inHeight, std::abs(exact[i].z - built[i].z));
  }
  job.note("As {} calls, the road moves by up to {:.2f} m in plan and {:.2f} m in height."_tr(calls.size(), inPlan,
                                                                                              inHeight));
}

std::string spriteCalls(ExportJob& job) {
  const std::map<std::string_view, std::string> gamesOwn{{"tree", "TREE1"},   {"tall-tree", "TREE2"},
                                                         {"bush", "BUSH1"},   {"rock", "BOULDER1"},
                                                         {"tower", "COLUMN"}, {"billboard", "BILLBOARD01"}};
  const CentreLine& line = job.track.line();
  NamesInCode names;
  std::set<std::string> added;
  int far = 0;
  std::string text;
  for (const ExportedObject& exported : exportedScenery(job.track)) {
    const Placement& object = exported.placement;
    // The game paints its own start line, and has no gantries.
    if (object.source == 0) continue;
    if (!object.byRoad) {
      ++far;
      continue;
    }
    const auto own = gamesOwn.find(object.kind);
    std::string name = own != gamesOwn.end() ? own->second : upperCase(names.of(object.kind));
    if (!isIdentifier(name)) name.insert(0, "_");
    if (own == gamesOwn.end()) added.insert(name);
    text += fmt::format("addSprite({}, SPRITES.{}, {});\n", segmentAt(line, object.s), name,
                        decimal(2 * object.offset / line.at(object.s).width, 3));
  }
  if (!added.empty())
    job.warn("Add these to the game's SPRITES, which lacks them: {}."_tr(fmt::to_string(fmt::join(added, ", "))));
  if (far > 0) job.note("Objects that stand far from the road are left out: {} in all."_tr(far));
  return text;
}

}  // namespace

void exportRoadCalls(ExportJob& job) {
  const std::vector<RoadCall> calls = roadCallsOf(job);
  std::string text = fmt::format("// {}\n", cString(job.course().name));
  for (const RoadCall& call : calls) {
    text += fmt::format("addRoad({}, {}, {}, {}, {});\n", call.enter, call.hold, call.leave, decimal(call.curve),
                        decimal(call.y));
  }
  noteShiftOfCalls(job, calls);
  if (!job.course().profile.hasUnitsOf(profilePreset("javascript-racer").value_or(Profile())))
    job.note(
        "The numbers are in the course's units. For the game as it comes, choose the profile javascript-racer."_tr);
  const std::string sprites = spriteCalls(job);
  job.add(sprites.empty() ? text : text + "\n" + sprites);
}

}  // namespace chicane
