#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/base/shared_list.h"
#include "core/course/layout.h"

namespace chicane {

struct Course;
struct Record;

/// The form in which a road is stored. The other form is derived from it.
enum class Layout : std::uint8_t { none, table, points };

/// The main road where a branch leaves or joins it.
struct Junction {
  Vec2 position{0};
  double heading = 0;
  double width = 0;
  double grade = 0;
  bool operator==(const Junction&) const = default;
};

/// What makes a route of points a branch. Its first point lies on the fork, and has the branch's id.
struct BranchEnds {
  Junction fork;
  Junction join;
  /// Pairs of a distance along the branch and the height there, with both ends.
  std::vector<Vec2> heights{};
  bool operator==(const BranchEnds&) const = default;
};

/// One road: a table or points, never both.
///
/// The values of its rows and points can be changed in place. Adding, removing or reordering them makes another
/// route, and core/edit/road/road_edit.h puts that into a course, so that all that stands by the road goes along.
class Route {
 public:
  /// No road, as in a scene.
  Route() = default;
  static Route ofRows(std::vector<Row> rows, bool isClosed = true);
  static Route ofPoints(std::vector<Point> points, bool isClosed = true);
  /// Each keeps `closed` and `start`.
  Route withRows(std::vector<Row> rows) const;
  Route withPoints(std::vector<Point> points) const;

  Layout layout() const { return layout_; }
  bool isTable() const { return layout_ == Layout::table; }
  bool isPoints() const { return layout_ == Layout::points; }

  /// Empty in any other layout.
  const SharedList<Row>& rows() const { return rows_; }
  const SharedList<Point>& points() const { return points_; }
  std::span<Row> editRows() { return rows_.edit(); }
  std::span<Point> editPoints() { return points_.edit(); }

  // What rows and points have in common, by their index.
  int size() const { return static_cast<int>(rows_.size() + points_.size()); }
  Tag tagAt(int index) const { return isTable() ? rows_[index].tag : points_[index].tag; }
  void setTag(int index, Tag tag) { (isTable() ? editRows()[index].tag : editPoints()[index].tag) = tag; }
  const Properties& propertiesAt(int index) const;
  void setProperties(int index, Properties properties);
  /// -1 when no row or point has the id.
  int indexOf(Id id) const { return isTable() ? indexOfId(rows_, id) : indexOfId(points_, id); }

  bool operator==(const Route&) const = default;

  bool closed = true;
  /// Where a table begins.
  StartPose start;
  /// Only in a route from `courseOfBranch`, which is never saved.
  std::optional<BranchEnds> ends;

 private:
  /// The file's reader fills the lists.
  friend Record recordOf(Course& course);

  Layout layout_ = Layout::none;
  SharedList<Row> rows_;
  SharedList<Point> points_;
};

}  // namespace chicane
