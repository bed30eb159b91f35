#include "core/io/import/outlines/outline.h"

#include "core/course/item_kinds.h"
#include "core/course/limits.h"
#include "core/edit/road/gates.h"
#include "core/edit/validate.h"
#include "core/geometry/fitting/fit.h"
#include "core/geometry/fitting/smoothing.h"
#include "core/geometry/fitting/transitions.h"
#include "core/geometry/gates.h"
#include "core/io/import/outlines/laps.h"
#include "core/io/import/outlines/outline_branches.h"

namespace chicane {
namespace {

/// Metres. Satellites tell heights much less surely than places.
constexpr double planNoiseReach = 8;
constexpr double heightNoiseReach = 40;

double medianOf(std::vector<double> values) {
  if (values.empty()) return 0;
  const auto middle = values.begin() + std::ssize(values) / 2;
  std::nth_element(values.begin(), middle, values.end());
  return *middle;
}

/// A coarse lap need not repeat its first point.
double widestLapGap(const Trace& open) {
  constexpr int fewestPoints = 12;
  return std::max(lapGapShare * open.length, open.size() >= fewestPoints ? 1.3 * open.length / open.steps() : 0);
}

/// A map's coordinates, or a scale, may put the road past the limit. It then begins at the origin.
Vec2 originFor(const Outline& outline, const ImportOptions& options) {
  if (outline.positions.empty()) return Vec2(0);
  double length = 0;
  for (std::size_t i = 1; i < outline.positions.size(); ++i)
    length += glm::distance(outline.positions[i - 1], outline.positions[i]);
  const double scale = std::max(1.0, options.length.value_or(length) / std::max(length, samePlace));
  const Vec2 first = outline.positions.front();
  return (std::max(std::abs(first.x), std::abs(first.y)) + length) * scale > limits::coordinate ? first : Vec2(0);
}

Trace traceOf(const Outline& outline, Vec2 origin, const ImportOptions& options, Notes& notes) {
  std::vector<TracePoint> points;
  for (std::size_t i = 0; i < outline.positions.size(); ++i) {
    const TracePoint point{outline.positions[i] - origin, outline.heights.empty() ? 0 : outline.heights[i],
                           options.width.value_or(outline.widths.empty() ? Road{}.width : outline.widths[i])};
    for (const double value : {point.position.x, point.position.y, point.z}) {
      if (!(std::abs(value) <= limits::coordinate))
        refuse("point {} lies more than {:.0f} km from the origin"_tr(i + 1, limits::coordinate / 1000));
    }
    if (!(point.width >= limits::minWidth && point.width <= limits::maxWidth)) {
      refuse("the road is {:g} m wide at point {}, and must be {:g} to {:g} m wide"_tr(
          point.width, i + 1, limits::minWidth, limits::maxWidth));
    }
    points.push_back(point);
  }
  Trace open = Trace::through(points, false);
  if (open.size() < 2) refuse("a road needs a line through at least two different points"_tr);
  if (std::optional<Trace> lap =
          options.ends == Ends::open || outline.closed ? std::nullopt : lapWithin(open, outline.recorded)) {
    notes.push_back(
        "The line goes round more than once, so one lap was used: {:.0f} % of it. The option \"ends\" can keep it open."_tr(
            100 * lap->length / open.length));
    return std::move(*lap);
  }
  const double gap = glm::distance(open.points.front().position, open.points.back().position);
  if (options.ends == Ends::open && outline.closed) {
    points.push_back(points.front());
    return Trace::through(points, false);
  }
  if (options.ends == Ends::open || (options.ends == Ends::automatic && !outline.closed && gap > widestLapGap(open)))
    return open;
  return outline.closed ? Trace::through(points, true) : closedUp(open);
}

Trace scaledBy(Trace trace, double factor) {
  for (TracePoint& point : trace.points)
    point = {point.position * factor, point.z * factor, point.width, point.along * factor};
  trace.length *= factor;
  return trace;
}

Trace partOf(const Trace& trace, double from, double to) {
  std::vector<TracePoint> points{trace.at(from)};
  std::ranges::copy_if(trace.points, std::back_inserter(points),
                       [&](const TracePoint& point) { return point.along > from && point.along < to; });
  points.push_back(trace.at(to));
  return Trace::through(points, false);
}

/// Whether close points mostly zigzag, which no road does.
bool looksNoisy(const Trace& trace) {
  constexpr int fewestPoints = 30;
  constexpr double widestStep = 15;
  constexpr double leastZigzag = 0.1;
  if (trace.size() < fewestPoints || trace.length / trace.steps() > widestStep) return false;
  const auto bulgeAt = [&](int i) {
    const Vec2 chord = trace[i + 1].position - trace[i - 1].position;
    return cross(chord, trace[i].position - trace[i - 1].position) / std::max(glm::length(chord), samePlace);
  };
  int zigzags = 0;
  for (int i = 1; i + 2 < trace.size(); ++i) {
    const auto [least, most] = std::minmax({bulgeAt(i), bulgeAt(i + 1)});
    zigzags += least < -leastZigzag && most > leastZigzag ? 1 : 0;
  }
  return zigzags > trace.size() / 4;
}

/// Whether the points lie so far apart that the angles at them are the file's, and not the road's.
bool looksCoarse(const Trace& trace) {
  constexpr double widestFineStep = 8;
  std::vector<double> steps;
  steps.reserve(trace.steps());
  for (int i = 0; i < trace.steps(); ++i) steps.push_back(glm::distance(trace[i].position, trace[i + 1].position));
  return medianOf(steps) > widestFineStep;
}

/// A course fitted to a trace, before it has gates.
class FittedRoad {
 public:
  FittedRoad(const Trace& trace, bool noisy, const Course& blank, double tolerance, Progress* progress)
      : course(blank) {
    if (!(trace.length <= limits::lapLength)) refuse(lineTooLong(trace.length));
    const FitOptions options{.tolerance = tolerance,
                             .heightTolerance = tolerance,
                             .widthTolerance = 2 * tolerance,
                             .widthShare = std::min(0.5, tolerance / 4),
                             .roundest = looksCoarse(trace),
                             .roadWidth = blank.road.width};
    const double reach = std::min(planNoiseReach, trace.length / 30);
    const Trace guide = noisy ? smoothed(thinned(trace, reach / 2), reach, heightNoiseReach) : trace;
    fit = orRefuse(fitPoints(guide, options, progress));
    course.route = Route::ofPoints(fit.points, trace.closed);
    if (trace.closed) course.route.setTag(0, Tag::start);
    assignIds(course);
    addTransitions(course, guide, fit, tolerance);
    orRefuse(validate(course));
  }

  /// The first place along the trace, from one end or the other, where a gate has road to itself.
  std::optional<double> clearPlace(bool fromEnd) const {
    constexpr double margin = 6;
    const CentreLine line(course);
    const RoadIndex index(line);
    const auto isClear = [&](double s) { return !touchesOtherRoad(gateAt(course, line, s), line, index); };
    for (std::size_t i = 0; i < fit.landmarks.size(); ++i) {
      const Vec2 mark = fit.landmarks[fromEnd ? fit.landmarks.size() - 1 - i : i];
      if (isClear(mark.y) && isClear(mark.y - margin) && isClear(mark.y + margin)) return mark.x;
    }
    return std::nullopt;
  }

  bool gateIsBlocked(bool atEnd) const {
    const CentreLine line(course);
    return touchesOtherRoad(gateAt(course, line, atEnd ? line.length() : 0), line, RoadIndex(line));
  }

  Course course;
  Fit fit;
};

class OutlineImporter {
 public:
  OutlineImporter(const Outline& outline, const ImportOptions& options, Progress* progress)
      : options_(options), progress_(progress), origin_(originFor(outline, options)), branches_(outline.branches) {
    trace_ = traceOf(outline, origin_, options, imported_.notes);
    if (origin_ != Vec2(0))
      imported_.notes.push_back(
          "The line lies far from the origin, so its first point, {:.0f}, {:.0f}, was moved there."_tr(origin_.x,
                                                                                                       origin_.y));
    if (!(options.tolerance > 0) || !(options.length.value_or(1) > 0))
      refuse("the tolerance and the length must be above 0"_tr);

    if (!options.profile.empty()) {
      const std::optional<Profile> profile = profilePreset(options.profile);
      if (!profile) refuse("there is no profile \"{}\"; use classic, pico8 or javascript-racer"_tr(options.profile));
      blank_.profile = *profile;
    }
    if (!outline.widths.empty()) blank_.road.width = rounded(medianOf(outline.widths), 1);
    blank_.road.width = options.width.value_or(blank_.road.width);
    if (options.length) scaleBy(*options.length / trace_.length);
    noisy_ = outline.recorded || looksNoisy(trace_);
    if (noisy_) imported_.notes.emplace_back("The line is a recording or is noisy, so it was smoothed."_tr);
  }

  Imported run() {
    FittedRoad road = fitted();
    makeRoomForGates(road);
    // Rounded corners are shorter than the outline's.
    for (int round = 0; options_.length && round < 3; ++round) {
      const double factor = *options_.length / CentreLine(road.course).length();
      if (std::abs(factor - 1) < 0.002) break;
      scaleBy(factor);
      road = fitted();
      makeRoomForGates(road);
    }
    imported_.deviation = planDeviation(trace_, CentreLine(road.course), road.fit);
    for (const TracePoint& point : trace_.points) imported_.outline.push_back(point.position);
    if (trace_.closed) imported_.outline.push_back(trace_[0].position);
    imported_.optionKeys = {"tolerance", "length", "width", "profile", "ends"};
    noteShape();
    noteTurnBack(CentreLine(road.course));
    imported_.course = road.course;
    placeGates(road);
    return std::move(imported_);
  }

 private:
  void scaleBy(double factor) {
    trace_ = scaledBy(trace_, factor);
    scale_ *= factor;
  }

  FittedRoad fitted() const { return {trace_, noisy_, blank_, options_.tolerance, progress_}; }

  /// An open road's start and finish cannot move, so it is cut back to where they have road to themselves.
  void makeRoomForGates(FittedRoad& road) {
    if (!road.gateIsBlocked(false) && !road.gateIsBlocked(true)) return;
    constexpr int mostCuts = 6;
    constexpr double shortestRoad = 30;
    for (int cut = 0; !trace_.closed && cut < mostCuts; ++cut) {
      const bool atEnd = road.gateIsBlocked(true);
      if (!atEnd && !road.gateIsBlocked(false)) return;
      // With no clear place at all, the road lies on itself throughout, and half of it may not.
      const double place = road.clearPlace(atEnd).value_or(trace_.length / 2);
      const double kept = atEnd ? place : trace_.length - place;
      if (kept < shortestRoad) return;
      (atEnd ? cutFromEnd_ : cutFromStart_) += trace_.length - kept;
      trace_ = atEnd ? partOf(trace_, 0, place) : partOf(trace_, place, trace_.length);
      road = fitted();
    }
  }

  void noteShape() {
    Notes& notes = imported_.notes;
    if (!trace_.closed && options_.ends == Ends::automatic)
      notes.emplace_back(
          "The line's ends are more than 2 % of its length apart, so the road is open. The option \"ends\" can close it."_tr);
    if (!options_.length && trace_.closed && trace_.length < 10 * blank_.road.width)
      notes.push_back(
          "The lap is only {:.0f} m long. If the file is not in metres, the option \"length\" scales it."_tr(
              trace_.length));
    if (cutFromStart_ > 0)
      notes.push_back("The first {:.0f} m were left out, so that the start lies on untouched road."_tr(cutFromStart_));
    if (cutFromEnd_ > 0)
      notes.push_back("The last {:.0f} m were left out, so that the finish lies on untouched road."_tr(cutFromEnd_));
    if (const double excess = imported_.deviation - options_.tolerance; excess > 0.005) {
      notes.push_back((
          noisy_
              ? "Smoothing and room for the road's width put it up to {:.2f} m from the line, {:.2f} m over the tolerance."_tr
              : "Room for the road's width in corners puts it up to {:.2f} m from the line, {:.2f} m over the tolerance."_tr)(
          imported_.deviation, excess));
    }
  }

  /// The commonest cause of a large deviation, as where a walker turned round.
  void noteTurnBack(const CentreLine& line) {
    if (imported_.deviation < std::max(2 * options_.tolerance, blank_.road.width / 3)) return;
    const RoadIndex index(line);
    const TracePoint worst = std::ranges::max(
        trace_.points, {}, [&](const TracePoint& point) { return index.nearest(point.position).distance; });
    imported_.notes.push_back(
        "It strays most at {:.0f} m, where the line turns more tightly than a road {:g} m wide can. The option \"width\" makes the road narrower."_tr(
            line.onRoad(index.nearest(worst.position).s), blank_.road.width));
  }

  void placeGates(const FittedRoad& road) {
    Course& course = imported_.course;
    if (road.gateIsBlocked(false) || road.gateIsBlocked(true)) {
      imported_.notes.emplace_back(course.route.closed && moveGateToClearRoad(course, course.route.points().front().id)
                                       ? "The line begins where other road touches it, so the start was moved."_tr
                                       : "There is no untouched road for the start or the finish."_tr);
    }
    for (OutlineBranch& way : branches_) {
      for (Vec2& place : way.positions) place = (place - origin_) * scale_;
      if (!isCancelled(progress_)) imported_.notes.push_back(addOutlineBranch(course, way, options_.tolerance));
    }
    if (!course.branches.empty()) append(imported_.notes, moveStartOutOfJunction(course));
    placeCheckpoints(course);
  }

  const ImportOptions& options_;
  Progress* progress_;
  Vec2 origin_;
  double scale_ = 1;
  std::vector<OutlineBranch> branches_;
  Trace trace_;
  Course blank_;
  bool noisy_ = false;
  double cutFromStart_ = 0;
  double cutFromEnd_ = 0;
  Imported imported_;
};

}  // namespace

Imported importOutline(const Outline& outline, const ImportOptions& options, Progress* progress) {
  return OutlineImporter(outline, options, progress).run();
}

}  // namespace chicane
