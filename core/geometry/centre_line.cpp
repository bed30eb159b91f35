#include "core/geometry/centre_line.h"

#include "core/course/limits.h"

namespace chicane {
namespace {

/// A little over 2 m, so that a lap cut into segments of about 2 m gets one sample for each.
constexpr double widestSampleSpacing = 2.2;

/// A corner's entry clothoid, the two halves of its arc, and its exit clothoid.
std::array<Piece, 4> piecesOf(const Corner& corner, Vec2 point, double headingIn) {
  const double curvature = corner.radius > 0 ? std::copysign(1 / corner.radius, corner.turn) : 0;
  const double sharpness = corner.transition > 0 ? curvature / corner.transition : 0;
  const double halfArc = std::max(0.0, corner.length() / 2 - corner.transition);
  const auto after = [](const Piece& piece, double length, double startCurvature, double change) {
    return Piece{piece.positionAt(piece.length), piece.headingAt(piece.length), length, startCurvature, change};
  };
  const Piece entry{point - directionOf(headingIn) * corner.tangent, headingIn, corner.transition, 0, sharpness};
  const Piece firstHalf = after(entry, halfArc, curvature, 0);
  const Piece secondHalf = after(firstHalf, halfArc, curvature, 0);
  return {entry, firstHalf, secondHalf, after(secondHalf, corner.transition, curvature, -sharpness)};
}

double lengthOfPoints(const Course& course) {
  const auto count = static_cast<int>(course.points.size());
  double length = 0;
  for (int i = 0; i < (course.closed ? count : count - 1); ++i) {
    length += glm::distance(course.points[i].position(), course.points[(i + 1) % count].position());
  }
  for (const Corner& corner : fitCorners(course.points, course.closed)) length += corner.length() - 2 * corner.tangent;
  return length;
}

}  // namespace

CentreLine::CentreLine(const Course& course, Heights heights) : closed_(course.closed) {
  const bool isTable = course.layout == Layout::table;
  if (isTable) layTable(course);
  if (course.layout == Layout::points) layPoints(course);
  for (int i = 0; i < std::ssize(anchors_); ++i) anchorsById_.emplace_back(anchors_[i].id, i);
  std::sort(anchorsById_.begin(), anchorsById_.end());
  if (length_ < samePlace) {
    length_ = 0;
    return;
  }

  if (heights == Heights::asInGame && course.profile.flat) {
    height_ = {};
    for (Segment& segment : segments_) segment.pitch = 0;
  }
  const int total =
      isTable ? static_cast<int>(segments_.size()) : std::max(1, roundToInt(length_ / course.profile.segmentMetres));
  sample(total);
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

void CentreLine::append(const Piece& piece) {
  if (piece.length < 1e-9) return;
  pieces_.push_back(piece);
  pieceStarts_.push_back(length_);
  length_ += piece.length;
}

void CentreLine::layTable(const Course& course) {
  segments_ = expandTable(course);
  const auto total = static_cast<int>(segments_.size());
  if (total == 0) return;
  const double step = course.profile.segmentMetres;
  const double bend = course.profile.bendPerUnit();

  Piece arc{{course.start.x, course.start.y}, radians(course.start.heading), step};
  std::vector<Spline::Knot> heights{{0, course.start.z, course.start.grade}};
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
  for (int i = 0; i <= total; ++i)
    widths.push_back({i * step, segments_[i < total ? i : closed_ ? 0 : total - 1].width});
  width_ = Spline::monotone(std::move(widths), closed_);

  int first = 0;
  for (int r = 0; r < std::ssize(course.rows); ++r) {
    anchors_.push_back({course.rows[r].id, r, first * step, (first + course.rows[r].count) * step});
    first += course.rows[r].count;
  }
}

void CentreLine::layPoints(const Course& course) {
  const std::vector<Point>& points = course.points;
  const auto count = static_cast<int>(points.size());
  if (count == 0) return;
  corners_ = fitCorners(points, closed_);
  const int first = startIndex(points, closed_);

  std::vector<Spline::Knot> heights;
  std::vector<Spline::Knot> widths;
  int previous = first;
  double heading = corners_[first].headingIn;
  // A closed lap comes back to its first point, for the first half of that corner.
  for (int step = 0; step < count + (closed_ ? 1 : 0); ++step) {
    const int index = (first + step) % count;
    const Point& point = points[index];
    const Corner& corner = corners_[index];
    if (corner.duplicate) {
      anchors_.push_back({point.id, index, anchors_.back().begin});
      continue;
    }
    const std::array<Piece, 4> rounding = piecesOf(corner, point.position(), heading);
    if (step > 0) {
      const Vec2 from = points[previous].position();
      const double leaving = corners_[previous].tangent;
      append({from + directionOf(heading) * leaving, heading,
              glm::distance(from, point.position()) - leaving - corner.tangent});
      append(rounding[0]);
      append(rounding[1]);
    }
    heights.push_back({length_, point.z});
    widths.push_back({length_, point.width.value_or(course.road.width)});
    if (step == count) break;
    anchors_.push_back({point.id, index, length_});
    append(rounding[2]);
    append(rounding[3]);
    heading += corner.turn;
    previous = index;
  }
  for (std::size_t i = 0; i < anchors_.size(); ++i)
    anchors_[i].end = i + 1 < anchors_.size() ? anchors_[i + 1].begin : length_;
  height_ = Spline::monotone(std::move(heights), closed_);
  width_ = Spline::monotone(std::move(widths), closed_);
}

void CentreLine::sample(int segmentTotal) {
  const int steps = segmentTotal * ceilToInt(length_ / segmentTotal / widestSampleSpacing);
  samples_.reserve(steps + 1);
  int piece = 0;
  for (int i = 0; i <= steps; ++i) {
    const double s = i == steps ? length_ : length_ * i / steps;
    while (piece + 1 < std::ssize(pieces_) && pieceStarts_[piece + 1] <= s + 1e-9) ++piece;
    samples_.push_back(stationOn(piece, s));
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

Station CentreLine::stationOn(int piece, double s) const {
  const Piece& shape = pieces_[piece];
  const double along = s - pieceStarts_[piece];
  const double heading = shape.headingAt(along);
  const Spline::Knot height = height_.at(s);
  return {s,
          shape.positionAt(along),
          directionOf(heading),
          heading,
          shape.curvatureAt(along),
          height.value,
          height.slope,
          width_.at(s).value};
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
  const auto next = std::upper_bound(pieceStarts_.begin() + 1, pieceStarts_.end(), s);
  return stationOn(static_cast<int>(next - pieceStarts_.begin()) - 1, s);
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

const Anchor* CentreLine::anchorOf(Id id) const {
  const auto found = std::lower_bound(anchorsById_.begin(), anchorsById_.end(), std::pair(id, 0));
  return found != anchorsById_.end() && found->first == id ? &anchors_[found->second] : nullptr;
}

const Anchor& CentreLine::anchorAt(double s) const {
  return *(std::upper_bound(anchors_.begin() + 1, anchors_.end(), s,
                            [](double at, const Anchor& anchor) { return at < anchor.begin; }) -
           1);
}

std::optional<double> CentreLine::distanceOf(const Place& place) const {
  const Anchor* const anchor = place.id != 0 ? anchorOf(place.id) : nullptr;
  if (anchor == nullptr) return std::nullopt;
  return mix(anchor->begin, anchor->end, place.fraction);
}

Place CentreLine::placeAt(double s) const {
  if (anchors_.empty()) return {};
  const Anchor& anchor = anchorAt(s);
  return {anchor.id,
          anchor.end > anchor.begin ? rounded(clamp01((s - anchor.begin) / (anchor.end - anchor.begin)), 6) : 0};
}

Result<> checkLimits(const Course& course) {
  const std::tuple<std::string_view, std::size_t, std::size_t> lists[] = {
      {"segments", course.rows.size(), limits::rows},
      {"points", course.points.size(), limits::points},
      {"quads", course.quads.size(), limits::quads},
      {"structures", course.structures.size(), limits::structures},
      {"scenery", course.scenery.size(), limits::sceneryRules},
      {"objects", course.objects.size(), limits::objects}};
  for (const auto& [key, size, limit] : lists) {
    if (size > limit) return failure(located(key, "there are {} items, and the limit is {}"_tr(size, limit)));
  }
  const bool isTable = course.layout == Layout::table;
  const double step = course.profile.segmentMetres;
  const double length = isTable ? segmentCount(course.rows) * step : lengthOfPoints(course);
  if (!(length <= limits::lapLength)) {
    return failure(
        "the lap would be {:.0f} km long, and the limit is {:.0f} km"_tr(length / 1000, limits::lapLength / 1000));
  }
  if (length / step > limits::segments + 0.5) {
    return failure("the lap would have {:.0f} segments, and the limit is {}"_tr(length / step, limits::segments));
  }
  const auto tagged = [&](Tag tag) {
    const auto has = [tag](const auto& item) { return item.tag == tag; };
    return std::count_if(course.rows.begin(), course.rows.end(), has) +
           std::count_if(course.points.begin(), course.points.end(), has);
  };
  if (tagged(Tag::checkpoint) > limits::checkpoints) {
    return failure("there are {} checkpoints, and the limit is {}"_tr(tagged(Tag::checkpoint), limits::checkpoints));
  }
  if (tagged(Tag::start) > 1)
    return failure("{} points are tagged as the start, and only one can be"_tr(tagged(Tag::start)));
  double placed = 0;
  for (const SceneryRule& rule : course.scenery) {
    if (rule.from.id == 0 && rule.to.id == 0) placed += length / rule.spacing;
  }
  if (placed > limits::objects) {
    return failure("the scenery rules would place more than {} objects on each side"_tr(limits::objects));
  }
  return {};
}

}  // namespace chicane
