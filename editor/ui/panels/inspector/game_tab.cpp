#include "core/course/records/records.h"
#include "editor/document/commands/game_commands.h"
#include "editor/document/game/whole_game.h"
#include "editor/ui/game/sharing_marks.h"
#include "editor/ui/panels/inspector/inspector_tabs.h"
#include "editor/ui/widgets/fields.h"
#include "editor/ui/widgets/icons.h"
#include "editor/ui/widgets/record_editor.h"
#include "editor/ui/widgets/widgets.h"

namespace chicane::ui {
namespace {

template <class Settings>
Subject sharedSubject(const Course& course, const char* group, Settings Course::*member) {
  Subject subject = subjectOf(course, member);
  subject.sharedGroup = group;
  return subject;
}

/// A course that has `pin` as its own takes all of the preset for itself.
template <class Settings>
void takePreset(Course& course, Settings Course::*member, Settings preset, const SharedKey& pin) {
  const Course before = course;
  preset.unknown = (course.*member).unknown;
  course.*member = std::move(preset);
  if (course.game.ownKeys.contains(pin)) course.game.ownKeys.merge(differingKeys(before, course));
}

void gameHeader(Session& session) {
  const OpenCourse& open = session.current();
  if (!open.gameTrouble.empty()) return paragraph(open.gameTrouble, ink::error);
  if (open.game() == nullptr) return;
  if (!open.isGame())
    return paragraph("A change reaches every stage, unless the value is pinned to this course."_tr, ink::dim);
  std::string name = open.game()->name;
  if (fieldRow({"name", &name, "Name"_tr, "What the game is called."_tr}))
    session.change("Name"_tr, gameEdit([name](Game& game) { game.name = name; }));
}

void profileChoice(Session& session) {
  constexpr Text help =
      "The screen, camera and units of a kind of pseudo-3D game. Every number can be changed below."_tr;
  const Profile& profile = session.current().course().profile;
  sharingMark(session, {"profile", "name"});
  dropDown("profile", plain(profile.name), rowLabel("Profile"_tr, help), [&] {
    for (const Profile& preset : profilePresets()) {
      if (!listItem(plain(preset.name), preset == profile)) continue;
      session.later([&app = session.app, preset] {
        changeProfile(app, "Change the profile"_tr, [preset](Course& course) {
          takePreset(course, &Course::profile, preset, {"profile", "name"});
        });
      });
    }
  });
  endRow("Profile"_tr, help);
}

void carChoice(Session& session) {
  constexpr Text help = "How the test car drives. Every number can be changed below."_tr;
  const Handling& handling = session.current().course().handling;
  const std::vector<HandlingPreset> presets = handlingPresets();
  const auto current = std::ranges::find(presets, handling, &HandlingPreset::handling);
  ImGui::PushID("car");
  sharingMark(session, {"handling", "model"});
  ImGui::PopID();
  dropDown("car", current == presets.end() ? "Your own"_tr : current->label, rowLabel("Car"_tr, help), [&] {
    for (const HandlingPreset& preset : presets) {
      if (!listItem(preset.label, preset.handling == handling)) continue;
      session.apply("Car"_tr, [chosen = preset.handling](Course& course) {
        takePreset(course, &Course::handling, chosen, {"handling", "model"});
      });
    }
  });
  endRow("Car"_tr, help);
}

/// Both of these change the screen distance.
void pictureRows(Session& session, const Subject& subject) {
  const Profile& profile = session.current().course().profile;
  editField(session, subject, subject.shown.field("screen_width"));
  Profile shown = profile;
  sharingMark(session, {"profile", "screen_height"});
  if (fieldRow(recordOf(shown).field("screen_height"))) {
    session.change("Screen height"_tr, [rows = shown.screenHeight](Course& course) {
      if (course.game.ownKeys.contains({"profile", "screen_height"}))
        keepInCourse(course, {"profile", "screen_distance"});
      course.profile.setScreenHeight(rows);
    });
  }
  double angle = rounded(profile.fieldOfView(), 1);
  ImGui::PushID("field of view");
  sharingMark(session, {"profile", "screen_distance"});
  if (fieldRow(Field{"field_of_view", &angle, "Field of view"_tr,
                     "The angle across the screen. It sets the screen distance."_tr}
                   .within(10, 170, "°", 0.2)))
    session.change("Field of view"_tr, [angle](Course& course) { course.profile.setFieldOfView(angle); });
  ImGui::PopID();
}

/// Typing over one would reshape every table at each key, so it opens a dialog.
void unitRow(Session& session, const Field& field) {
  const std::string key(field.key);
  ImGui::PushID(key.c_str());
  sharingMark(session, {"profile", key});
  const double width = rowLabel(field.label, field.help);
  if (button(plain(textOf(field) + " m…"), {}, {.leastWidth = width})) session.app.prompts.dialog = Dialog::units;
  endRow(field.label, field.help);
  ImGui::PopID();
}

void cameraSection(Session& session) {
  const Subject subject = sharedSubject(session.current().course(), "profile", &Course::profile);
  const auto rows = [&](std::initializer_list<std::string_view> keys) {
    for (const std::string_view key : keys) editField(session, subject, subject.shown.field(key));
  };
  heading("Camera and screen"_tr);
  rows({"camera_height"});
  pictureRows(session, subject);
  rows({"screen_distance", "vertical_scale", "draw_segments", "stripe_segments", "flat"});
  heading("Units"_tr);
  unitRow(session, subject.shown.field("segment_m"));
  unitRow(session, subject.shown.field("unit_m"));
  rows({"segment_depth", "ease_at"});
  const Action& units = actionNamed("game-units");
  bool shown = units.isChecked(session.app);
  if (fieldRow({"game_units", &shown, "Work in these units"_tr, units.help})) session.perform(units);
}

void handlingSection(Session& session) {
  const Course& course = session.current().course();
  Subject subject = sharedSubject(course, "handling", &Course::handling);
  subject.hidden = course.handling.model == HandlingModel::free
                       ? std::vector<std::string_view>{"side_speed", "push"}
                       : std::vector<std::string_view>{"reverse_speed", "grip", "turning_radius"};
  heading("Handling"_tr);
  editRecord(session, subject);
}

}  // namespace

void kindsOfGameSection(Session& session) {
  heading("Made for"_tr);
  editRecord(session, sharedSubject(session.current().course(), "games", &Course::games));
}

void gameTab(Session& session) {
  gameHeader(session);
  profileChoice(session);
  carChoice(session);
  // What matters most to this kind of game comes first.
  const bool isPseudo3d = session.current().course().games.pseudo3d;
  isPseudo3d ? cameraSection(session) : handlingSection(session);
  isPseudo3d ? handlingSection(session) : cameraSection(session);
  kindForms(session);
  session.current().isGame() ? kindsOfGameSection(session) : actionButton(session, "copy-game");
}

}  // namespace chicane::ui
