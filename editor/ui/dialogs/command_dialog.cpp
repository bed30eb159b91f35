#include <fmt/format.h>

#include "core/base/strings.h"
#include "editor/document/commands/run_commands.h"
#include "editor/ui/dialogs/dialog.h"
#include "editor/ui/dialogs/modal.h"
#include "editor/ui/widgets/canvas.h"
#include "editor/ui/widgets/icons.h"
#include "editor/ui/widgets/widgets.h"

namespace chicane::ui {
namespace {

class CommandDialog : public OpenDialog {
 public:
  explicit CommandDialog(std::string command) : command_(std::move(command)), given_(command_) {}

  void draw(Session& session) override {
    const Modal modal("command", "My game's command"_tr, {560, 0});
    paragraph("F9 saves, repeats the exports and runs this in the folder of the course, or of its game."_tr, ink::dim);
    if (modal.appearing()) focusNextField();
    textField("command", command_, room(), plain("make run"));
    mark("game-command", lastItemBox());
    // Running it approves it, so none of it may be out of sight.
    if (sizeOf(command_).x > room() - px(20)) paragraph(plain(command_));
    drawVariables();
    ImGui::Separator();
    if (button("Try it with the example game"_tr,
               "Copies a small racer beside the course, exports into it and runs it. It needs LÖVE."_tr,
               {.icon = icon::car})) {
      session.app.prompts.dialog = Dialog::none;
      session.later([&app = session.app] { runExampleGame(app); });
    }

    const std::string command(trimmed(command_));
    const auto run = [&] {
      session.app.prompts.dialog = Dialog::none;
      // One that came with the file is still asked about.
      session.later([&app = session.app, command, isTyped = command_ != given_] {
        isTyped ? setCommandAndRun(app, command) : runMyGame(app);
      });
    };
    const bool removes = command.empty() && !given_.empty();
    footer({{removes ? "Remove"_tr : "Run"_tr, run, removes || !command.empty()}, closeButton(session, "Cancel"_tr)});
  }

 private:
  static void drawVariables() {
    heading("It can read these variables"_tr);
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, px(1)});
    for (const auto& [name, help] : commandVariables()) {
      ImGui::TextUnformatted(fmt::format("${}", name).c_str());
      ImGui::SameLine(px(220));
      paragraph(help, ink::dim);
    }
    ImGui::PopStyleVar();
    ImGui::Spacing();
  }

  std::string command_;
  std::string given_;
};

}  // namespace

std::unique_ptr<OpenDialog> commandDialog(Session& session) {
  return std::make_unique<CommandDialog>(session.current().course().run.command);
}

}  // namespace chicane::ui
