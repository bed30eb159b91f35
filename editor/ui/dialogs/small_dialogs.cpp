#include <fmt/chrono.h>

#include "core/base/strings.h"
#include "core/course/limits.h"
#include "core/course/records/records.h"
#include "core/edit/items.h"
#include "core/edit/whole/whole_course.h"
#include "editor/document/commands/file_commands.h"
#include "editor/document/commands/game_commands.h"
#include "editor/document/commands/reload_commands.h"
#include "editor/document/commands/save_commands.h"
#include "editor/document/commands/scene_commands.h"
#include "editor/ui/dialogs/dialog.h"
#include "editor/ui/dialogs/modal.h"
#include "editor/ui/widgets/fields.h"

namespace chicane::ui {
namespace {

class VersionsDialog : public OpenDialog {
 public:
  explicit VersionsDialog(const OpenCourse& open) : versions_(open.storage.versions()) {}

  void draw(Session& session) override {
    const Modal modal("versions", "Earlier versions"_tr, {440, 0});
    paragraph(versions_.empty() ? "None yet. Each save keeps the version that it replaces."_tr
                                : "What the last saves replaced, newest first. Restoring one can be undone."_tr,
              ink::dim);
    for (std::size_t i = 0; i < versions_.size(); ++i) {
      const std::time_t time =
          std::chrono::system_clock::to_time_t(std::chrono::floor<std::chrono::seconds>(versions_[i].saved));
      ImGui::PushID(static_cast<int>(i));
      if (listItem(plain(fmt::format("{:%Y-%m-%d  %H:%M:%S}", fmt::localtime(time))), i == chosen_)) chosen_ = i;
      ImGui::PopID();
    }
    const auto restore = [&] {
      session.later([&session, version = versions_[chosen_]] { restoreVersion(session.current(), version); });
      session.app.prompts.dialog = Dialog::none;
    };
    footer({{"Restore"_tr, restore, !versions_.empty()}, closeButton(session, "Cancel"_tr)});
  }

 private:
  std::vector<EarlierVersion> versions_;
  std::size_t chosen_ = 0;
};

class ScaleDialog : public OpenDialog {
 public:
  explicit ScaleDialog(const OpenCourse& open) : length_(std::round(open.line().length())) {}

  void draw(Session& session) override {
    const Modal modal("scale", "Scale to a length"_tr, {380, 0});
    frameContext().tabbed |= modal.appearing();
    fieldRow(Field{"length", &length_, "Length"_tr, "The road keeps its shape and its width."_tr}.within(
        10, limits::lapLength, "m", 5));
    const auto scale = [&] {
      const Edit edit = [length = length_](Course& course) { return scaleToLength(course, length); };
      session.later([&open = session.current(), edit] {
        open.applyInBackground("Scale"_tr, edit, [&open] { open.view.refitMap = true; });
      });
      session.app.prompts.dialog = Dialog::none;
    };
    footer({{"Scale"_tr, scale}, closeButton(session, "Cancel"_tr)});
  }

 private:
  double length_;
};

class RepeatDialog : public OpenDialog {
 public:
  explicit RepeatDialog(OpenCourse& open) {
    constexpr double gap = 1;
    const Vec2 size = boundsOfItems(open.course(), open.selection()).size();
    open.view.repetition.spacing = std::ceil(std::max({size.x, size.y, 0.0}) + gap);
    if (!open.hasRoad() && open.view.repetition.way == RepeatWay::alongRoad) open.view.repetition.way = RepeatWay::east;
  }

  void draw(Session& session) override {
    static constexpr Option ways[] = {{"east", "To the east"_tr},          {"west", "To the west"_tr},
                                      {"north", "To the north"_tr},        {"south", "To the south"_tr},
                                      {"sideways", "To its own right"_tr}, {"road", "Along the road"_tr}};
    OpenCourse& open = session.current();
    Repetition& repetition = open.view.repetition;
    const Modal modal("repeat", "Repeat"_tr, {400, 0});
    paragraph("The copies are linked to one prefab, so a change to one changes all."_tr, ink::dim);
    frameContext().tabbed |= modal.appearing();
    fieldRow(Field{"copies", &repetition.copies, "Copies"_tr, "How many to add."_tr}.within(1, 200, "", 0.05));
    fieldRow({"way", choice(repetition.way, std::span(ways).first(std::size(ways) - (open.hasRoad() ? 0 : 1))),
              "Direction"_tr, "Where the copies go."_tr});
    fieldRow(Field{"spacing", &repetition.spacing, "Spacing"_tr, "From the middle of one to the middle of the next."_tr}
                 .measuring(Measure::sceneSize)
                 .within(0.1, 1000, "m", 0.05));
    const auto repeat = [&] {
      session.later([&open] { repeatSelection(open, tr(usualNameFor(open))); });
      session.app.prompts.dialog = Dialog::none;
    };
    footer({{"Repeat"_tr, repeat}, closeButton(session, "Cancel"_tr)});
  }
};

class NameDialog : public OpenDialog {
 public:
  explicit NameDialog(NameRequest request) : request_(std::move(request)), name_(tr(request_.name)) {}

  void draw(Session& session) override {
    const Modal modal("name", request_.title, {400, 0});
    paragraph(request_.help, ink::dim);
    if (modal.appearing()) focusNextField();
    textField("name", name_, room(), {}, ImGuiInputTextFlags_AutoSelectAll);
    const std::string name(trimmed(name_));
    const auto choose = [&] {
      session.app.prompts.dialog = Dialog::none;
      session.later([chosen = request_.chosen, name] { chosen(name); });
    };
    footer({{"OK"_tr, choose, !name.empty()}, closeButton(session, "Cancel"_tr)});
  }

 private:
  NameRequest request_;
  std::string name_;
};

/// Both at once, so that the question about the tables is asked once.
class UnitsDialog : public OpenDialog {
 public:
  explicit UnitsDialog(Profile profile) : profile_(std::move(profile)) {}

  void draw(Session& session) override {
    const Modal modal("units", "Change the units"_tr, {400, 0});
    frameContext().tabbed |= modal.appearing();
    fieldRows(recordOf(profile_), std::array<std::string_view, 2>{"segment_m", "unit_m"});
    const auto change = [&] {
      session.app.prompts.dialog = Dialog::none;
      session.later([&app = session.app, units = profile_] {
        changeProfile(app, "Change the units"_tr, [units](Course& course) {
          course.profile.segmentMetres = units.segmentMetres;
          course.profile.unitMetres = units.unitMetres;
        });
      });
    };
    footer({{"Change"_tr, change}, closeButton(session, "Cancel"_tr)});
  }

 private:
  Profile profile_;
};

class AboutDialog : public OpenDialog {
 public:
  void draw(Session& session) override {
    const Modal modal("about", plain("Chicane " CHICANE_VERSION), {460, 0});
    paragraph("A course editor for retro racing games. Free software under the MIT licence."_tr);
    paragraph(plain("Dear ImGui " IMGUI_VERSION), ink::dim);
    footer({closeButton(session, "Close"_tr)});
  }
};

}  // namespace

std::unique_ptr<OpenDialog> versionsDialog(Session& session) {
  return std::make_unique<VersionsDialog>(session.current());
}
std::unique_ptr<OpenDialog> scaleDialog(Session& session) { return std::make_unique<ScaleDialog>(session.current()); }
std::unique_ptr<OpenDialog> repeatDialog(Session& session) { return std::make_unique<RepeatDialog>(session.current()); }
std::unique_ptr<OpenDialog> nameDialog(Session& session) {
  return std::make_unique<NameDialog>(session.app.prompts.nameRequest);
}
std::unique_ptr<OpenDialog> unitsDialog(Session& session) {
  return std::make_unique<UnitsDialog>(session.current().course().profile);
}
std::unique_ptr<OpenDialog> aboutDialog() { return std::make_unique<AboutDialog>(); }

void drawWait(const Waiting& waiting, const std::function<void()>& cancel) {
  const Modal modal("wait", waiting.label(), {420, 0});
  ImGui::Dummy({static_cast<float>(room()), px(8)});
  drawProgress(lastItemBox(), waiting.progress());
  // Enter was meant for whatever came before.
  takeKey("Enter");
  footer({{"Cancel"_tr, cancel, waiting.canCancel()}});
}

void drawQuestion(Session& session) {
  const Question& question = session.app.prompts.questions.front();
  const Modal modal("question", question.title, {question.answers.size() > 3 ? 560 : 500, 0});
  for (const Message& line : question.lines) paragraph(line);
  std::vector<FooterButton> buttons;
  buttons.reserve(question.answers.size());
  for (const Answer& answer : question.answers) {
    const auto give = [&prompts = session.app.prompts, run = answer.run] {
      prompts.questions.pop_front();
      if (run) run();
    };
    buttons.push_back({answer.label, [&session, give] { session.later(give); }});
  }
  footer(buttons);
}

}  // namespace chicane::ui
