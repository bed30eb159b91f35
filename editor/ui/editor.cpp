#include "editor/ui/editor.h"

#include <chrono>

#include "editor/ui/panels/notices.h"
#include "editor/ui/panels/panel.h"
#include "editor/ui/panels/panel_layout.h"
#include "editor/ui/toolkit/imgui_state.h"

namespace chicane::ui {
namespace {

std::unique_ptr<OpenDialog> openDialog(Dialog kind, Session& session) {
  switch (kind) {
    case Dialog::welcome: return welcomeDialog(session);
    case Dialog::importing: return importDialog(session);
    case Dialog::exporting: return exportDialog(session);
    case Dialog::palette: return paletteDialog();
    case Dialog::shortcuts: return shortcutsDialog();
    case Dialog::versions: return versionsDialog(session);
    case Dialog::scaleToLength: return scaleDialog(session);
    case Dialog::namePiece: return pieceDialog();
    case Dialog::about: return aboutDialog();
    case Dialog::none: break;
  }
  return nullptr;
}

}  // namespace

Editor::Editor(Application& app, Textures& textures) : app_(app), session_(app, textures) {
  ImGuiIO& io = ImGui::GetIO();

  io.IniFilename = nullptr;
  io.ConfigInputTextCursorBlink = false;
  configureInput();
  frame_.clipboard = app.host.clipboard;
  frame_.setClipboard = app.host.setClipboard;
  setClipboardHandlers(
      [] { return (frameContext().pasted = frameContext().wideLetters.narrowed(frameContext().clipboard())).c_str(); },
      [](const char* text) { frameContext().setClipboard(frameContext().wideLetters.restored(text)); });
}

std::string Editor::title() const {
  const Path& path = app_.current().storage.path();
  const std::string& name = app_.current().course().name;
  const std::string shown = !path.empty()   ? path.filename().string()
                            : !name.empty() ? name
                                            : frame_.language.translate("Untitled"_tr);
  return (app_.current().document.modified() ? "*" : "") + shown + " – Chicane";
}

void Editor::prepare(const FrameInput& input) {
  const Settings& settings = app_.settings;
  if (const std::string code = settings.language.empty() ? userLanguage() : settings.language;
      code != frame_.language.code()) {
    frame_.language.load(app_.host.dataFolder, code);
    frame_.fonts.require(frame_.language.allText());
  }
  // A window that is too small for the chosen size gets the largest that its panels fit at.
  const Vec2 fitting = glm::floor(input.size / smallestWindow * 4.0) / 4.0;
  const double scale = std::clamp(settings.scale > 0 ? settings.scale : input.scale, 0.75,
                                  std::clamp(std::min(fitting.x, fitting.y), 1.0, 4.0));
  if (std::exchange(chosenScale_, settings.scale) != settings.scale && settings.scale > scale)
    app_.prompts.showNotice(
        "This window has room for {:.0f} %. Make it larger for {:.0f} %."_tr(scale * 100, settings.scale * 100));
  if (!std::exchange(styled_, true) || scale != frame_.scale) applyStyle(frame_.scale = scale);
  if (frame_.fonts.rebuildIfNeeded(scale)) session_.textures.reloadFonts();
}

void Editor::advancePlay(const FrameInput& input, double elapsed) {
  Play& play = app_.current().play;
  const Controls keys = driveKeys_.controls();
  const Controls controls{std::clamp(keys.steer + input.gamepad.steer, -1.0, 1.0),
                          std::max(keys.throttle, input.gamepad.throttle), std::max(keys.brake, input.gamepad.brake)};
  if (play.advance(app_.prompts.active() ? 0 : elapsed, controls, app_.current().document.sharedTrack()) > 0 ||
      !play.running())
    driveKeys_.stepTaken();
  if (play.running() || session_.animating) app_.current().view.animationSeconds += elapsed;
  if (!play.racing()) return;
  const Findings* const findings = app_.current().currentFindings();
  if (findings != nullptr && findings->plan) play.lastRace()->setPlan(findings->plan);
  app_.current().setCursor(play.figures(app_.current().track()).front().place());
}

void Editor::drawPanel(Panel panel, const Box& box) {
  switch (panel) {
    case Panel::tables: return tables_.draw(session_, box);
    case Panel::map: return map_.draw(session_, box);
    case Panel::inspector: return drawInspector(session_, box);
    case Panel::problems: return problems_.draw(session_, box);
    case Panel::strips: return strips_.draw(session_, box);
    case Panel::road:
    case Panel::topDown:
    case Panel::scene: break;
  }
  previews_[static_cast<int>(panel)].draw(session_, box);
}

void Editor::drawPanels(const Box& box) {
  const bool clicked =
      (ImGui::IsMouseClicked(0) || ImGui::IsMouseClicked(1)) && !ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup);
  for (const auto& [panel, place] : layOutPanels(app_, box, strips_.heightOfLanes(session_))) {
    if (clicked && place.contains(mouse())) session_.focus = panel;
    drawPanel(panel, place);
    session_.runDeferred();
  }
}

/// Only the topmost shows. Those beneath keep what was typed into them.
void Editor::drawPrompt() {
  if (dialogKind_ != app_.prompts.dialog) {
    // A file request may call back into its dialog.
    if (dialogKind_ == Dialog::exporting) app_.prompts.fileRequest.reset();
    dialog_ = openDialog(dialogKind_ = app_.prompts.dialog, session_);
  }
  if (!app_.prompts.questions.empty()) {
    drawQuestion(session_);
  } else if (app_.prompts.fileRequest) {
    browser_.draw(session_);
  } else if (dialog_) {
    dialog_->draw(session_);
  } else if (dialogIsOpen()) {
    closeAllPopups();
  }
  session_.runDeferred();
}

void Editor::finishFrame() {
  if (!std::exchange(frame_.inlineEdit.seen, false)) frame_.inlineEdit = {};
  if (Message remark = std::exchange(frame_.typingRemark, {}); !remark.empty())
    app_.prompts.showNotice(std::move(remark));
  if (std::exchange(frame_.takingBack, false)) app_.current().preview([](Course&) {});
  session_.settleGesture();
  if (!session_.drag && !ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup) && app_.current().view.pointedRoad) {
    app_.current().view.pointedRoad.reset();
    invalidate();
  }
  if (app_.update(lastFrame_) || frame_.fonts.stale() || frame_.holdFrames > 0) invalidate();
}

void Editor::drawFrame(const FrameInput& input) {
  const auto began = std::chrono::steady_clock::now();
  // After an idle spell, nothing has been moving.
  const double elapsed = app_.current().play.running() || session_.animating ? input.seconds - lastFrame_ : 0;
  ImGuiIO& io = ImGui::GetIO();
  io.DisplaySize = im(input.size);
  io.DeltaTime = static_cast<float>(std::clamp(input.seconds - lastFrame_, 1e-4, 1.0));
  lastFrame_ = input.seconds;
  framesDue_ = std::max(0, framesDue_ - 1);
  frame_.report = {};
  app_.update(input.seconds);
  takeInput(input.seconds);
  ImGui::NewFrame();

  handleEscape();
  continueDrag();
  advancePlay(input, elapsed);
  session_.hint = {};
  session_.animating = false;
  const double top = drawMenuBar(session_);
  session_.runDeferred();
  drawPanels({{0, top}, input.size - Vec2(0, statusBarHeight())});
  handleShortcut();
  drawPrompt();
  session_.runPainters();
  drawStatusBar(session_);
  noticeBoxes_ = drawNotices(app_.prompts, {input.size.x / 2, input.size.y - statusBarHeight() - px(8)});
  finishFrame();
  ImGui::Render();
  session_.frameMilliseconds =
      std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - began).count();
}

}  // namespace chicane::ui
