#include "core/edit/edit.h"

#include "core/course/item_kinds.h"
#include "core/course/linked_copies.h"
#include "core/course/records/file_version.h"
#include "core/course/sharing.h"
#include "core/edit/look/skipped_objects.h"
#include "core/edit/table/rises.h"
#include "core/edit/validate.h"

namespace chicane {

Result<EditOutcome> Edit::applyTo(Course& course) const {
  Course edited = course;
  pinSkippedObjects(edited);
  Result<EditOutcome> outcome = change_(edited);
  if (!outcome) return outcome;
  assignIds(edited);
  settleGroups(edited, course);
  passChangesToGame(edited);
  for (const Message& note : noteRisesTurnedToPitch(course.route, edited.route)) {
    // An edit within this one may have said it.
    if (std::ranges::count(outcome->notes, note.english(), &Message::english) == 0) outcome->notes.push_back(note);
  }
  append(outcome->notes, renameClashingKeys(edited));
  if (Result<> valid = validate(edited, course); !valid) return failure(std::move(valid.error()));
  renumberSkippedObjects(edited);
  course = std::move(edited);
  return outcome;
}

Edit Edit::then(const Edit& next) const {
  return [first = *this, next](Course& course) -> Result<EditOutcome> {
    Result<EditOutcome> outcome = first.applyTo(course);
    if (!outcome) return outcome;
    Result<EditOutcome> later = next.applyTo(course);
    if (!later) return later;
    append(outcome->notes, later->notes);
    if (later->selection) outcome->selection = std::move(later->selection);
    return outcome;
  };
}

}  // namespace chicane
