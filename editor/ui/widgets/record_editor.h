#pragma once

#include <set>

#include "core/course/records/records.h"
#include "editor/ui/session.h"
#include "editor/ui/widgets/choice_lists.h"

namespace chicane::ui {

using RecordVisitor = std::function<void(const Record&)>;

/// What a form edits: it shows a copy of one record, and copies each changed field to every target.
struct Subject {
  Record shown;
  /// Keeps the copy alive until the change is made.
  std::shared_ptr<void> copy;
  std::function<void(Course&, const RecordVisitor&)> targets;
  /// Keys to leave out.
  std::vector<std::string_view> hidden{};
  /// What empty optional numbers stand for.
  std::map<std::string_view, double> unset{};
  /// Its `kind` may name a new kind of object.
  bool namesKinds = false;
  /// Keys whose values differ among the targets.
  std::set<std::string_view> mixed{};
  /// For a record that a game shares key by key, its name in the file.
  std::string sharedGroup{};
};

template <class T>
Subject subjectOf(const T& value, std::function<void(Course&, const RecordVisitor&)> targets) {
  const auto copy = std::make_shared<T>(value);
  return {recordOf(*copy), copy, std::move(targets)};
}

template <class T>
Subject subjectOf(const Course& course, T Course::*member) {
  return subjectOf(course.*member,
                   [member](Course& edited, const RecordVisitor& visit) { visit(recordOf(edited.*member)); });
}

/// A row for each field that has a label.
void editRecord(Session& session, const Subject& subject);
void editField(Session& session, const Subject& subject, const Field& field);

Message labelOfImage(const ImageRef& image);

}  // namespace chicane::ui
