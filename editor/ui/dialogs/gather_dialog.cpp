#include <algorithm>

#include "core/base/strings.h"
#include "editor/document/commands/file_commands.h"
#include "editor/document/commands/game_commands.h"
#include "editor/ui/dialogs/dialog.h"
#include "editor/ui/dialogs/modal.h"
#include "editor/ui/widgets/fields.h"
#include "editor/ui/widgets/icons.h"
#include "editor/ui/widgets/path_text.h"
#include "editor/ui/widgets/widgets.h"

namespace chicane::ui {
namespace {

class GatherDialog : public OpenDialog {
 public:
  explicit GatherDialog(const Application& app) : wantedFolder_(std::make_shared<Path>(usualFolder(app))) {}

  void draw(Session& session) override {
    if (*wantedFolder_ != folder_) listCourses();
    const Modal modal("gather", "Make a game from these courses"_tr, {560, 480});
    paragraph(
        "What they share goes into a game file beside them. Each keeps whatever it has otherwise, so none of them changes."_tr,
        ink::dim);
    if (button(plain(shortPath(folder_).string()), "Choose another folder."_tr, {.icon = icon::folder})) {
      session.app.chooseFile({"Choose the folder of your courses"_tr,
                              FileUse::openFolder,
                              {courseEnding},
                              folder_,
                              [wanted = wantedFolder_](const Path& path) { *wanted = path; }});
    }
    region(
        "courses", {0, -footerHeight() - 3 * (rowHeight() + px(5))}, [&] { drawCourses(); }, true);
    fieldRow({"name", &name_, "Name"_tr, "What the game is called."_tr});
    fieldRow(
        {"linked", &linked_, "Link them in order"_tr, "Each stage leads to the next. You can change that later."_tr});

    const Path file = folder_ / stemFor(name_).append(gameEnding);
    const bool isTaken = exists(file);
    paragraph(isTaken ? "{} is there already."_tr(file.name()) : plain(file.name()), isTaken ? ink::error : ink::dim);
    std::vector<Path> chosen;
    for (const Candidate& each : courses_) {
      if (each.isChosen) chosen.push_back(each.path);
    }
    const auto make = [&] {
      session.later([&app = session.app, chosen, file, name = name_, linked = linked_] {
        makeGameFrom(app, chosen, file, name, linked);
      });
    };
    footer({{"Make the game"_tr, make, !chosen.empty() && !isTaken}, closeButton(session, "Cancel"_tr)});
  }

 private:
  struct Candidate {
    Path path;
    bool isChosen = true;
  };

  void listCourses() {
    folder_ = *wantedFolder_;
    name_ = folder_.name();
    courses_.clear();
    for (const Path& entry : listFolder(folder_).value_or(std::vector<Path>())) {
      if (lowerCase(entry.name()).ends_with(courseEnding)) courses_.push_back({entry});
    }
    // So that stage-2 comes before stage-10.
    std::ranges::sort(courses_, {}, [](const Candidate& each) {
      const std::string stem = lowerCase(courseStem(each.path));
      return std::tuple(stem.substr(0, stem.find_last_not_of("0123456789") + 1), stem.size(), stem);
    });
  }

  void drawCourses() {
    if (courses_.empty())
      emptyNote("There are no courses in this folder. Save yours first, or choose their folder."_tr);
    for (Candidate& each : courses_) {
      ImGui::PushID(&each);
      checkBox("chosen", each.isChosen);
      ImGui::SameLine();
      if (listItem(plain(courseStem(each.path)), false)) each.isChosen = !each.isChosen;
      ImGui::PopID();
    }
  }

  /// Shared with a file dialog, which may answer after this one has closed.
  std::shared_ptr<Path> wantedFolder_;
  Path folder_;
  std::vector<Candidate> courses_;
  std::string name_;
  bool linked_ = true;
};

}  // namespace

std::unique_ptr<OpenDialog> gatherDialog(Session& session) { return std::make_unique<GatherDialog>(session.app); }

}  // namespace chicane::ui
