#pragma once

#include <memory>

#include "core/track/track.h"
#include "tests/support/courses.h"

namespace chicane::test {

inline std::shared_ptr<const Track> trackOf(Course course) { return std::make_shared<const Track>(std::move(course)); }

inline Course handled(Course course, HandlingModel model) {
  course.handling.model = model;
  return course;
}

/// A table that meets itself: clockwise, with 100 m straights and half circles of 100 m length.
Course oval();

/// The largest difference in any segment's curve, pitch or width; infinite if there are not as many.
double segmentsApart(const Course& a, const Course& b);

/// How far the farthest sample of one road lies from the other road, in plan.
double roadsApart(const Course& a, const Course& b);

}  // namespace chicane::test
