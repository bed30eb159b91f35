#include "core/geometry/centre_line.h"

#include "core/geometry/points_plan.h"

namespace chicane {
namespace {

/// A little over 2 m, so that a lap cut into segments of about 2 m gets one sample for each.
constexpr double widestSampleSpacing = 2.2;

}  // namespace

CentreLine::CentreLine(const Course& course, RoadValues values) : closed_(course.route.closed) {
  const bool isTable = course.route.isTable();
  if (isTable) layTable(course);
  if (course.route.isPoints()) layPoints(course);
  zones_ = ZoneMap(course, ruler_);
  widestShoulder_ = zones_.widestShoulder();
  showsZoneWidths_ = values == RoadValues::asInGame && zones_.changesWidth();
  if (length_ < samePlace) {
    length_ = 0;
    return;
  }

  if (values == RoadValues::asInGame && course.profile.flat) {
    height_ = {};
    for (Segment& segment : segments_) segment.pitch = 0;
  }
  const int total =
      isTable ? static_cast<int>(segments_.size()) : std::max(1, roundToInt(length_ / course.profile.segmentMetres));
  sample(total);
  for (int i = 0; isTable && showsZoneWidths_ && i < total; ++i)
    segments_[i].width = samples_[static_cast<std::size_t>(i) * samplesPerSegment()].width;
  if (!isTable) {
    if (closed_) {
      // A corner of no radius at the start line turns after the last piece has ended.
      samples_.back().heading += wrapAngle(samples_.front().heading - samples_.back().heading);
      samples_.back().forward = samples_.front().forward;
    }
    measureSegments(course.profile, total);
  } else if (closed_) {
    const Station& start = samples_.front();
    const Station& end = samples_.back();
    gap_ = {glm::distance(end.position, start.position), wrapAngle(start.heading - end.heading), start.z - end.z,
            start.grade - end.grade};
  }
}

void CentreLine::layTable(const Course& course) {
  segments_ = expandTable(course);
  const auto total = static_cast<int>(segments_.size());
  if (total == 0) return;
  const double step = course.profile.segmentMetres;
  const double bend = course.profile.bendPerUnit();

  Piece arc{{course.route.start.x, course.route.start.y}, radians(course.route.start.heading), step};
  std::vector<Spline::Knot> heights{{0, course.route.start.z, course.route.start.grade}};
  pieces_.reserve(total);
  pieceStarts_.reserve(total);
  heights.reserve(total + 1);
  for (int i = 0; i < total; ++i) {
    arc.curvature = segments_[i].curve * bend / step;
    pieces_.push_back(arc);
    pieceStarts_.push_back(i * step);
    arc = {arc.positionAt(step), arc.headingAt(step), step};
    const Spline::Knot last = heights.back();
    const double grade = last.slope + segments_[i].pitch * bend;
    heights.push_back({(i + 1) * step, last.value + step * (last.slope + grade) / 2, grade});
  }
  length_ = total * step;
  height_ = Spline(std::move(heights));

  // A boundary has the width of the segment that begins there.
  std::vector<Spline::Knot> widths;
  widths.reserve(total + 1);
  for (int i = 0; i <= total; ++i)
    widths.push_back({i * step, segments_[i < total ? i : closed_ ? 0 : total - 1].width});
  width_ = Spline::monotone(std::move(widths), closed_);

  ruler_ = Ruler(course);
}

void CentreLine::layPoints(const Course& course) {
  PointsPlan plan = planOfPoints(course.route);
  if (plan.anchors.empty()) return;
  std::vector<Spline::Knot> heights;
  std::vector<Spline::Knot> widths;
  const auto addKnots = [&](const Anchor& anchor, double s) {
    const Point& point = course.route.points()[anchor.index];
    heights.push_back({s, point.z});
    widths.push_back({s, point.width.value_or(course.road.width)});
  };
  for (const Anchor& anchor : plan.anchors) {
    if (!plan.corners[anchor.index].duplicate) addKnots(anchor, anchor.begin);
  }
  if (closed_) addKnots(plan.anchors.front(), plan.length);
  length_ = plan.length;
  if (course.route.ends) {
    layBranchProfile(course, std::move(widths));
  } else {
    height_ = Spline::monotone(std::move(heights), closed_);
    width_ = Spline::monotone(std::move(widths), closed_);
  }
  pieces_ = std::move(plan.pieces);
  pieceStarts_ = std::move(plan.pieceStarts);
  corners_ = std::move(plan.corners);
  ruler_ = Ruler(course.route, std::move(plan.anchors));
}

/// A branch has the main road's width at its ends, and tapers to its own.
void CentreLine::layBranchProfile(const Course& course, std::vector<Spline::Knot> widths) {
  constexpr double longestTaper = 40;
  const BranchEnds& ends = *course.route.ends;
  const double firstPoint = widths.size() > 1 ? widths[1].s : length_ / 2;
  const double lastPoint = widths.size() > 1 ? widths.back().s : length_ / 2;
  widths.front() = {std::min(longestTaper, 0.8 * firstPoint), course.road.width};
  widths.insert(widths.begin(), {0, ends.fork.width});
  widths.push_back({length_ - std::min(longestTaper, 0.8 * (length_ - lastPoint)), course.road.width});
  widths.push_back({length_, ends.join.width});
  width_ = Spline::monotone(std::move(widths), false);
  width_.setEndSlopes(0, 0);

  std::vector<Spline::Knot> heights;
  heights.reserve(ends.heights.size());
  for (const Vec2 height : ends.heights) heights.push_back({height.x, height.y});
  height_ = Spline::monotone(std::move(heights), false);
  height_.setEndSlopes(ends.fork.grade, ends.join.grade);
}

void CentreLine::sample(int segmentTotal) {
  const int steps = segmentTotal * ceilToInt(length_ / segmentTotal / widestSampleSpacing);
  samples_.reserve(steps + 1);
  int piece = 0;
  Spline::Reader heights(height_);
  Spline::Reader widths(width_);
  for (int i = 0; i <= steps; ++i) {
    const double s = i == steps ? length_ : length_ * i / steps;
    while (piece + 1 < std::ssize(pieces_) && pieceStarts_[piece + 1] <= s + 1e-9) ++piece;
    samples_.push_back(stationOn(piece, s, heights.at(s), widths.at(s).value));
  }
}

void CentreLine::measureSegments(const Profile& profile, int segmentTotal) {
  const std::size_t stride = (samples_.size() - 1) / segmentTotal;
  segments_.reserve(segmentTotal);
  for (std::size_t i = 0; i + stride < samples_.size(); i += stride) {
    const Station& from = samples_[i];
    const Station& to = samples_[i + stride];
    segments_.push_back({(to.heading - from.heading) / profile.bendPerUnit(),
                         (to.grade - from.grade) / profile.bendPerUnit(), from.width});
  }
}

Station CentreLine::stationOn(int piece, double s, const Spline::Knot& height, double storedWidth) const {
  if (!legs_.empty()) return stationOnLeg(s);
  const Piece& shape = pieces_[piece];
  const double along = s - pieceStarts_[piece];
  const double heading = shape.headingAt(along);
  return {s,
          shape.positionAt(along),
          directionOf(heading),
          heading,
          shape.curvatureAt(along),
          height.value,
          height.slope,
          showsZoneWidths_ ? zones_.at(s, storedWidth, s).width : storedWidth,
          storedWidth};
}

Station CentreLine::at(double s) const {
  if (empty()) return {};
  if (s < 0 || s > length_) {
    Station end = s < 0 ? samples_.front() : samples_.back();
    end.position += end.forward * (s - end.s);
    end.curvature = 0;
    end.s = s;
    return end;
  }
  if (!legs_.empty()) return stationOnLeg(s);
  const auto next = std::upper_bound(pieceStarts_.begin() + 1, pieceStarts_.end(), s);
  return stationOn(static_cast<int>(next - pieceStarts_.begin()) - 1, s, height_.at(s), width_.at(s).value);
}

double CentreLine::onRoad(double s) const {
  if (empty()) return 0;
  return closed_ ? wrapped(s, length_) : std::clamp(s, 0.0, length_);
}

double CentreLine::distanceAlong(double from, double to) const {
  return closed_ && !empty() ? std::remainder(to - from, length_) : to - from;
}

double CentreLine::separation(double a, double b) const {
  const double direct = std::abs(a - b);
  return closed_ ? std::min(direct, length_ - direct + gap_.plan) : direct;
}

}  // namespace chicane
