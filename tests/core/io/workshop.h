#pragma once

#include "core/io/course_file.h"
#include "core/io/export/targets.h"
#include "tests/support/courses.h"
#include "tests/support/files.h"

namespace chicane::test {

/// A course in a folder of its own, and a user who has approved nothing yet.
struct Workshop {
  TempFolder root;
  Path file = root / "game" / "stage1.course.json";
  Approvals approvals{root / "state"};
  Course course = straight(40);

  Workshop() {
    makeFolders(file.parent());
    must(saveCourse(course, file));
  }
  void addApproved(const ExportTarget& target) {
    rememberTarget(course, target);
    must(approvals.add(target, file));
  }
  std::vector<TargetOutcome> run(Progress* progress = nullptr) const {
    Assets assets;
    return runTargets(Track(course), assets, file, approvals, progress);
  }
};

}  // namespace chicane::test
