#pragma once

#include "editor/document/commands/actions/actions.h"
#include "tests/support/courses.h"
#include "tests/support/files.h"

namespace chicane::test {

/// A base of Desk, so that the folder outlives the application.
struct Home {
  std::shared_ptr<const TempFolder> home;
  bool jobsHeld = false;
};

/// An application whose settings, state and HOME lie in a temporary folder, with a clock and a user that tests work.
/// Destroying it is as a crash: unsaved work stays behind.
class Desk : public Home, public Application {
 public:
  /// With no `patience`, opening and saving are done before their commands return.
  explicit Desk(Course course = {}, std::optional<double> patience = {})
      : Desk(std::make_shared<TempFolder>(), patience) {
    open.startOn(std::move(course));
  }
  /// Another editor of the same user.
  explicit Desk(const std::shared_ptr<const TempFolder>& folder, std::optional<double> patience = {});

  const Course& course() const { return open.course(); }
  Path file(const Path& name = "lap.course.json") const { return *home / name; }
  /// The course's bytes, as if it lay at `file()`.
  std::string text() const { return courseText(course(), file()); }
  std::size_t steps() const { return document.history().undoSteps(); }
  /// Those on screen, a line each.
  std::string noticesOf(NoticeKind kind) const;
  std::string errors() const { return noticesOf(NoticeKind::error); }
  std::string warnings() const { return noticesOf(NoticeKind::warning); }

  void run(std::string_view id) { perform(actionNamed(id), *this); }
  void rename(const std::string& name);
  /// Gives this answer to the question on screen.
  void answer(std::string_view label);
  /// Gives this file to the file browser.
  void choose(const Path& path);
  void saveTo(const Path& path);
  /// Updates as seldom as the frame loop may.
  void wait(double seconds);
  /// Returns when the exports that were started have been written and their outcomes shown.
  void finishExports();
  /// From now on a job runs only when it is waited for.
  void holdJobs() { jobsHeld = true; }

  OpenCourse& open = current();
  Document& document = open.document;
  std::string clipboardText;
};

}  // namespace chicane::test
