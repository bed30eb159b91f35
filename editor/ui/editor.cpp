#include "editor/ui/editor.h"

#include <chrono>

#include "core/base/system.h"
#include "core/course/records/records.h"
#include "editor/ui/game/tab_bar.h"
#include "editor/ui/library/library_drag.h"
#include "editor/ui/panels/notices.h"
#include "editor/ui/panels/panel.h"
#include "editor/ui/panels/panel_layout.h"
#include "editor/ui/toolkit/imgui_state.h"

namespace chicane::ui {
namespace {

std::unique_ptr<OpenDialog> openDialog(Dialog kind, Session& session) {
  switch (kind) {
    case Dialog::welcome: return welcomeDialog();
    case Dialog::importing: return importDialog(session);
    case Dialog::exporting: return exportDialog(session);
    case Dialog::palette: return paletteDialog();
    case Dialog::shortcuts: return shortcutsDialog();
    case Dialog::versions: return versionsDialog(session);
    case Dialog::scaleToLength: return scaleDialog(session);
    case Dialog::repeat: return repeatDialog(session);
    case Dialog::about: return aboutDialog();
    case Dialog::naming: return nameDialog(session);
    case Dialog::manual: return manualDialog(session);
    case Dialog::gatherCourses: return gatherDialog(session);
    case Dialog::cutAtlas: return atlasDialog(session);
    case Dialog::units: return unitsDialog(session);
    case Dialog::gameCommand: return commandDialog(session);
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
  frame_.thumbnails = &session_.thumbnails;
  frame_.clipboard = app.host.clipboard;
  frame_.setClipboard = app.host.setClipboard;
  setClipboardHandlers(
      [] { return (frameContext().pasted = frameContext().wideLetters.narrowed(frameContext().clipboard())).c_str(); },
      [](const char* text) { frameContext().setClipboard(frameContext().wideLetters.restored(text)); });
}

std::string Editor::title() const {
  const Path& path = app_.current().storage.path();
  const std::string& name = app_.current().course().name;
  const std::string shown = !path.empty()   ? path.name()
                            : !name.empty() ? name
                                            : frame_.language.translate("Untitled"_tr);
  const OpenCourse* const game = app_.tabs.gameOf(app_.current());
  const bool isUnsaved = app_.current().document.modified() || (game != nullptr && game->document.modified());
  return (isUnsaved ? "*" : "") + shown + " – Chicane";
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
  if (!play.racing() || play.lastRace() == nullptr) return;
  const Findings* const findings = app_.current().currentFindings();
  if (findings != nullptr && findings->plan && play.journey() == nullptr) play.lastRace()->setPlan(findings->plan);
  app_.current().setCursor(play.figures(app_.current().track()).front().place());
}

void Editor::drawPanel(Panel panel, const Box& box) {
  switch (panel) {
    case Panel::tables: return tables_.draw(session_, box);
    case Panel::map: return map_.draw(session_, box);
    case Panel::inspector: return drawInspector(session_, box);
    case Panel::problems: return problems_.draw(session_, box);
    case Panel::timeline: return timeline_.draw(session_, box);
    case Panel::stages: return stages_.draw(session_, box);
    case Panel::road:
    case Panel::topDown:
    case Panel::scene: break;
  }
  previews_[static_cast<int>(panel)].draw(session_, box);
}

void Editor::shareWithWidgets() {
  frame_.units = app_.units();
  frame_.palette.clear();
  std::ranges::transform(app_.settings.palette, std::back_inserter(frame_.palette), &PaletteColour::colour);

  const OpenCourse& open = app_.current();
  const std::optional<LibraryItem>& item = open.view.libraryItem;
  const bool showsTheme = item && item->shelf == Shelf::themes && open.view.inspectorTab == InspectorTab::selection;
  Theme theme = showsTheme ? themeNamed(open.course(), item->name) : open.track().themeAt(open.cursor());
  frame_.themeColours.clear();
  for (const Field& field : recordOf(theme).fields) {
    const Colour* const* const colour = std::get_if<Colour*>(&field.value);
    if (colour != nullptr && std::ranges::count(frame_.themeColours, **colour) == 0)
      frame_.themeColours.push_back(**colour);
  }
}

void Editor::drawPanels(const Box& box) {
  const OpenCourse* const shown = &app_.current();
  const bool clicked =
      (ImGui::IsMouseClicked(0) || ImGui::IsMouseClicked(1)) && !ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup);
  const double foot = frame_.noticesHeight + gameOutputHeight(app_);
  drawGameOutput(session_, {{box.low.x, box.high.y - foot}, {box.high.x, box.high.y - frame_.noticesHeight}});
  for (const auto& [panel, place] : layOutPanels(app_, box, foot, timeline_.heightOfLanes(session_))) {
    // A panel has brought up another tab, which has other panels.
    if (&app_.current() != shown) return invalidate();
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
  if (showsWait()) {
    if (!std::exchange(waitIsShown_, true)) queue_.setKeysAside();
    drawWait(app_.prompts.waiting, [this] {
      queue_.dropKeysAside();
      app_.prompts.waiting.cancel();
    });
  } else if (!app_.prompts.questions.empty()) {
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
  if (!ImGui::IsMouseDown(0)) session_.carried.reset();
  if (std::exchange(frame_.paletteWanted, false)) chooseAndLoadPalette(app_);
  if (session_.thumbnails.update(app_.imagesRevision())) invalidate();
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
  followWait(input.seconds);
  takeInput(input.seconds);
  ImGui::NewFrame();

  handleEscape();
  continueDrag();
  advancePlay(input, elapsed);
  session_.hint = {};
  session_.animating = false;
  double top = drawMenuBar(session_);
  session_.runDeferred();
  top += drawTabBar(session_, top);
  session_.runDeferred();
  shareWithWidgets();
  frame_.noticesHeight = notices_.arrange(app_.prompts, input.size);
  drawPanels({{0, top}, input.size - Vec2(0, statusBarHeight())});
  handleShortcut();
  drawPrompt();
  session_.runPainters();
  drawCarried(session_);
  drawStatusBar(session_, notices_.draw(app_.prompts, input.size, input.size.y - statusBarHeight()));
  finishFrame();
  ImGui::Render();
  session_.frameMilliseconds =
      std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - began).count();
}

}  // namespace chicane::ui
