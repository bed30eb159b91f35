#include "tests/support/roads.h"

namespace chicane::test {

Course oval() {
  const Row side{.count = 50};
  const Row end{.count = 50, .curve = 2 * pi};
  Course course = tableCourse({side, end, side, end});
  course.route.editRows()[2].tag = Tag::checkpoint;
  return course;
}

double segmentsApart(const Course& a, const Course& b) {
  const std::vector<Segment> first = expandTable(a);
  const std::vector<Segment> second = expandTable(b);
  if (first.size() != second.size()) return infinity;
  double most = 0;
  for (std::size_t i = 0; i < first.size(); ++i) {
    most = std::max({most, std::abs(first[i].curve - second[i].curve), std::abs(first[i].pitch - second[i].pitch),
                     std::abs(first[i].width - second[i].width)});
  }
  return most;
}

double roadsApart(const Course& a, const Course& b) {
  const CentreLine first(a);
  const CentreLine second(b);
  const RoadIndex index(second);
  double most = 0;
  for (const Station& station : first.samples()) most = std::max(most, index.nearest(station.position).distance);
  return most;
}

}  // namespace chicane::test
