#include "editor/ui/game/sharing_marks.h"

#include "core/course/sharing.h"
#include "editor/document/commands/game_commands.h"
#include "editor/ui/widgets/canvas.h"
#include "editor/ui/widgets/icons.h"
#include "editor/ui/widgets/widgets.h"

namespace chicane::ui {
namespace {

bool followsGame(const OpenCourse& open) { return open.game() != nullptr && !open.isGame(); }

bool isOwn(const OpenCourse& open, const SharedKey& key) { return open.course().game.ownKeys.contains(key); }

/// The game has a value for every key, but not every item.
bool gameHas(const Game& game, const SharedKey& key) {
  bool has = true;
  forEachSharedList([&](const char* group, auto member) {
    if (key.group == group) has = findByKey(game.shared.*member, key) != nullptr;
  });
  return has;
}

void sharingItems(Session& session, const SharedKey& key) {
  const auto offer = [&](Text label, void (*change)(Course&, const SharedKey&)) {
    if (!listItem(label, false)) return;
    // Either may change the units.
    session.later([&app = session.app, label, change, key] {
      changeProfile(app, label, [=](Course& course) { change(course, key); });
    });
  };
  if (!isOwn(session.current(), key)) return offer("Change only in this course"_tr, keepInCourse);
  if (gameHas(*session.current().game(), key)) offer("Revert to the game's"_tr, revertToGame);
  offer("Share with the game"_tr, shareWithGame);
}

Text stateOf(bool own) { return own ? "This course's own"_tr : "Shared by the game"_tr; }

Text helpFor(bool own) {
  return own ? "Only this course has this value. Click to revert it or to share it."_tr
             : "A change reaches every stage. Click to give this course a value of its own."_tr;
}

}  // namespace

void sharingMark(Session& session, const SharedKey& key) {
  if (!followsGame(session.current())) return;
  const bool own = isOwn(session.current(), key);
  ImGui::PushID(key.name.c_str());
  if (area("sharing", {px(14), rowHeight()})) ImGui::OpenPopup("sharing");
  Canvas().text(lastItemBox().centre(), own ? icon::own : icon::link,
                own                      ? ink::warning
                : ImGui::IsItemHovered() ? ink::text
                                         : ink::faint,
                Vec2(0.5));
  mark((own ? "own:" : "shared:") + key.name, lastItemBox());
  tooltip(stateOf(own), helpFor(own));
  if (ImGui::BeginPopup("sharing")) {
    sharingItems(session, key);
    ImGui::EndPopup();
  }
  ImGui::PopID();
  ImGui::SameLine(0, px(4));
}

void sharingRow(Session& session, const SharedKey& key) {
  if (!followsGame(session.current())) return;
  const bool own = isOwn(session.current(), key);
  menuButton(stateOf(own), helpFor(own), {.icon = own ? icon::own : icon::link, .lit = own},
             [&] { sharingItems(session, key); });
}

}  // namespace chicane::ui
