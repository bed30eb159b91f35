#include "editor/ui/panels/inspector/branch_forms.h"

#include "core/course/records/records.h"
#include "core/course/route_items.h"
#include "editor/ui/widgets/choice_lists.h"
#include "editor/ui/widgets/record_editor.h"
#include "editor/ui/widgets/widgets.h"

namespace chicane::ui {

void branchSummary(const Session& session, Id branch) {
  const OpenCourse& open = session.current();
  const LaidBranch* const laid = open.track().findBranch(branch);
  const BranchEstimate* const estimate = open.analysis.findings().estimateOf(branch);
  if (laid == nullptr) return;
  paragraph("{:.0f} m long · {}"_tr(laid->track->line().length(),
                                    estimate != nullptr ? savingText(estimate->saves) : plain("…")),
            open.currentFindings() != nullptr ? ink::text : ink::faint);
}

void branchPointsForm(Session& session) {
  const OpenCourse& open = session.current();
  const IdSet ids = selectedBranchPoints(open.course(), open.selection());
  if (ids.empty()) return;
  const BranchPoint& first = *findBranchPoint(open.course(), *ids.begin());
  const Branch& branch = *findById(open.course().branches, routeOfItem(open.course(), first.id));
  Subject subject = subjectOf(first, [ids](Course& course, const RecordVisitor& visit) {
    editBranchPoints(course, ids, [&](BranchPoint& point) { visit(recordOf(point)); });
  });
  for (const Id id : ids) {
    BranchPoint other = *findBranchPoint(open.course(), id);
    for (const Field& field : recordOf(other).fields) {
      if (!sameValue(field.value, subject.shown.field(field.key).value)) subject.mixed.insert(field.key);
    }
  }
  const CentreLine& line = open.track().route(branch.id).line();
  subject.unset = {{"width", branch.width.value_or(open.course().road.width)},
                   {"z", rounded(line.at(line.distanceOf({first.id}).value_or(0)).z, 1)}};
  subject.hidden =
      first.at.isTied() ? std::vector<std::string_view>{"x", "y"} : std::vector<std::string_view>{"offset"};
  if (ids.size() > 1) subject.hidden = {"x", "y", "offset"};

  ImGui::PushID(first.id);
  heading(ids.size() > 1
              ? ItemTraits<Point>::many(ids.size())
              : "Point {} of {}"_tr(indexOfId(branch.points, first.id) + 1, labelOfBranch(open.course(), branch)));
  branchSummary(session, branch.id);
  editRecord(session, subject);
  ImGui::PopID();
}

}  // namespace chicane::ui
