#include "core/course/route.h"

namespace chicane {

Route Route::ofRows(std::vector<Row> rows, bool isClosed) {
  Route route = Route().withRows(std::move(rows));
  route.closed = isClosed;
  return route;
}

Route Route::ofPoints(std::vector<Point> points, bool isClosed) {
  Route route = Route().withPoints(std::move(points));
  route.closed = isClosed;
  return route;
}

Route Route::withRows(std::vector<Row> rows) const {
  Route route = *this;
  route.layout_ = Layout::table;
  route.rows_ = std::move(rows);
  route.points_ = {};
  return route;
}

Route Route::withPoints(std::vector<Point> points) const {
  Route route = *this;
  route.layout_ = Layout::points;
  route.rows_ = {};
  route.points_ = std::move(points);
  return route;
}

const Properties& Route::propertiesAt(int index) const {
  return isTable() ? rows_[index].properties : points_[index].properties;
}

void Route::setProperties(int index, Properties properties) {
  if (properties == propertiesAt(index)) return;
  (isTable() ? editRows()[index].properties : editPoints()[index].properties) = std::move(properties);
}

}  // namespace chicane
