#include "core/course/kinds.h"
#include "core/course/limits.h"
#include "core/course/records/records.h"
#include "core/course/sharing.h"
#include "editor/ui/game/sharing_marks.h"
#include "editor/ui/panels/inspector/inspector_tabs.h"
#include "editor/ui/widgets/choice_lists.h"
#include "editor/ui/widgets/record_editor.h"
#include "editor/ui/widgets/widgets.h"

namespace chicane::ui {
namespace {

void kindForm(Session& session, std::size_t index) {
  const OwnKind& kind = session.current().course().kinds[index];
  Subject subject = subjectOf(kind, [index](Course& course, const RecordVisitor& visit) {
    if (index < course.kinds.size()) visit(recordOf(course.kinds[index]));
  });
  subject.namesKinds = true;
  subject.unset = {{"size", objectKindNamed(kind.name).size}};
  editRecord(session, subject);
  sharingRow(session, keyOf(kind));
  if (button("Remove this kind"_tr, "Its objects stay, with Chicane's own role for them."_tr, {.icon = icon::close}))
    session.apply("Remove this kind"_tr,
                  [index](Course& course) { course.kinds.erase(course.kinds.begin() + static_cast<int>(index)); });
  ImGui::Separator();
}

void addKindItems(Session& session) {
  const Course& course = session.current().course();
  const auto isDescribed = [&](const std::string& name) {
    return std::ranges::count(course.kinds, name, &OwnKind::name) > 0;
  };
  const auto add = [&](const OwnKind& kind) {
    session.apply("Describe a kind"_tr, [kind](Course& edited) { edited.kinds.push_back(kind); });
  };
  if (listItem("A new marker"_tr, false)) {
    std::string name = "marker";
    for (int number = 2; isDescribed(name); ++number) name = "marker-" + std::to_string(number);
    add({name, Role::marker});
  }
  ImGui::Separator();
  const std::optional<std::string> name = kindItems(course, {});
  if (name && !isDescribed(*name)) add({*name, behaviourOf(course, *name).role});
}

}  // namespace

void kindForms(Session& session) {
  const std::size_t count = session.current().course().kinds.size();
  heading("Kinds of object"_tr);
  ImGui::PushID("kinds");
  for (std::size_t i = 0; i < count; ++i) {
    ImGui::PushID(static_cast<int>(i));
    kindForm(session, i);
    ImGui::PopID();
  }
  menuButton("Describe a kind"_tr,
             "Makes trees solid, or your own sprite a pickup, and gives each such object properties."_tr,
             {.icon = icon::add, .enabled = count < limits::kinds}, [&] { addKindItems(session); });
  ImGui::PopID();
}

}  // namespace chicane::ui
