#include "tests/support/marks.h"

#include <map>

#include "core/geometry/centre_line.h"
#include "tests/support/catch.h"

namespace chicane::test {
namespace {

constexpr std::string_view markKind = "mark";

/// A mark's place, or the two ends of its stretch, by its id.
std::map<Id, std::vector<Place>> marksOf(const Course& course) {
  std::map<Id, std::vector<Place>> marks;
  for (const SceneryObject& object : course.objects) {
    if (object.kind == markKind) marks[object.id] = {object.at};
  }
  for (const SceneryRule& rule : course.scenery) {
    if (rule.kind == markKind) marks[rule.id] = {rule.stretch.from, rule.stretch.to};
  }
  return marks;
}

/// A stretch that is cut at the start line has one end that is the road's own.
double distanceOrEnd(const CentreLine& line, const std::vector<Place>& places, std::size_t index) {
  return line.distanceOf(places[index]).value_or(index == 0 ? 0 : line.length());
}

}  // namespace

void addMarks(Course& course, Dice& dice) {
  std::erase_if(course.objects.edit(), [](const SceneryObject& object) { return object.kind == markKind; });
  std::erase_if(course.scenery.edit(), [](const SceneryRule& rule) { return rule.kind == markKind; });
  const Ruler ruler(course);
  for (int count = 0; count < 5; ++count) {
    const Id id = ruler.anchorAt(dice.between(0, ruler.length())).id;
    const double fraction = dice.whole(1, 5) / 8.0;
    course.objects.edit().push_back({.kind = std::string(markKind), .at = {id, fraction}, .offset = 20});
    course.scenery.edit().push_back(
        {.kind = std::string(markKind), .stretch = {{id, fraction}, {id, fraction + 0.25}}, .seed = count});
  }
  assignIds(course);
}

void checkMarks(const Course& before, const Course& after, Keeps keeps, const IdSet& touched) {
  if (keeps == Keeps::nothing) return;
  const CentreLine oldLine(before);
  const CentreLine newLine(after);
  const std::map<Id, std::vector<Place>> marks = marksOf(after);
  for (const auto& mark : marksOf(before)) {
    const std::vector<Place>& was = mark.second;
    if (touched.contains(was[0].id)) continue;
    CAPTURE(mark.first, was[0].id, was[0].fraction);
    REQUIRE(marks.contains(mark.first));
    const std::vector<Place>& is = marks.at(mark.first);
    if (keeps == Keeps::rowOrPoint) CHECK(is == was);
    for (std::size_t end = 0; end < was.size(); ++end) {
      const double oldS = distanceOrEnd(oldLine, was, end);
      const auto metresFrom = [&](std::size_t newEnd) {
        return glm::distance(oldLine.at(oldS).position, newLine.at(distanceOrEnd(newLine, is, newEnd)).position);
      };
      // Reversing swaps a stretch's ends. Converting may move the road by a metre or two.
      if (keeps == Keeps::ground) CHECK(std::min(metresFrom(0), metresFrom(is.size() - 1)) < 3);
      if (keeps == Keeps::share)
        CHECK(std::abs(oldS / oldLine.length() - distanceOrEnd(newLine, is, end) / newLine.length()) < 0.02);
    }
  }
}

}  // namespace chicane::test
