#include "editor/platform/web/page_host.h"

#include "core/base/system.h"
#include "core/base/web/page.h"
#include "core/io/course_file.h"
#include "editor/document/commands/browser_commands.h"
#include "editor/document/commands/file_commands.h"
#include "editor/document/commands/recovery_commands.h"
#include "editor/platform/test_report.h"
#include "editor/platform/web/page_events.h"
#include "editor/ui/toolkit/imgui_state.h"

namespace chicane::platform {
namespace {

const char* cursorName(ImGuiMouseCursor cursor) {
  switch (cursor) {
    case ImGuiMouseCursor_TextInput: return "text";
    case ImGuiMouseCursor_ResizeEW: return "ew-resize";
    case ImGuiMouseCursor_ResizeNS: return "ns-resize";
    case ImGuiMouseCursor_Hand: return "pointer";
    default: return "default";
  }
}

bool needsOtherFiles(const Course& course) {
  bool hasPictures = false;
  forEachImage(course, [&](const ImageRef& image) { hasPictures |= image.isFile(); });
  return hasPictures || course.game.isSet();
}

}  // namespace

PageHost::PageHost(const Json& browser)
    : canSaveInPlace_(browser.at("canSaveInPlace")), app_(makeHost()), editor_(app_, renderer_) {
  if (browser.at("isMac")) ui::frameContext().language.useCommandKey();
  ui::frameContext().language.hideFolder(homeFolder());
  makeFolders(homeFolder());
  newCourse(app_, Layout::points);
  app_.prompts.dialog = Dialog::welcome;
  app_.prompts.showWarnings(app_.settings.skipped);
  offerLostWork(app_);
}

Host PageHost::makeHost() {
  const auto handOver = [this](const std::vector<Path>& files) {
    Json paths = Json::array();
    for (const Path& file : files) paths.push_back(file.string());
    requests_.push_back({{"type", "hand-over"}, {"paths", paths}});
  };
  return {.settingsFolder = settingsFolder(),
          .stateFolder = stateFolder(),
          .dataFolder = dataFolder(),
          .executor =
              [this](std::function<void()> task) {
                tasks_.push_back(std::move(task));
                ++newTasks_;
              },
          .wake = [this] { woken_ = true; },
          .clipboard = [this] { return clipboard_; },
          .setClipboard =
              [this](const std::string& text) {
                clipboard_ = text;
                requests_.push_back({{"type", "copy"}, {"text", text}});
              },
          .showFileDialog = [this](FileRequest request) { askForFile(std::move(request)); },
          .giveWay = [this] { giveWay(); },
          .handOver = handOver};
}

void PageHost::giveWay() {
  constexpr std::chrono::milliseconds slice(10);
  if (std::chrono::steady_clock::now() - sliceBegan_ < slice) return;
  web::pauseForPage();
  sliceBegan_ = std::chrono::steady_clock::now();
}

void PageHost::runNextTask() {
  const std::function<void()> task = std::move(tasks_.front());
  tasks_.pop_front();
  sliceBegan_ = std::chrono::steady_clock::now();
  task();
}

void PageHost::askForFile(FileRequest request) {
  // A picker gives leave to write one file. All else is named here, and then downloaded.
  const bool savesCourse = request.use == FileUse::save && request.endings == std::vector{courseEnding};
  if (!request.opens() && !(savesCourse && canSaveInPlace_ && !needsOtherFiles(app_.current().course()))) {
    app_.prompts.fileRequest = std::move(request);
    return;
  }
  const char* const type = !request.opens() ? "pick-to-save" : request.use == FileUse::open ? "pick" : "pick-folder";
  requests_.push_back({{"type", type}, {"endings", request.endings}, {"name", request.start.name()}});
  picking_ = std::move(request);
}

void PageHost::takeEvent(const Json& event) {
  if (const std::optional<ui::InputEvent> input = inputEventOf(event)) {
    ++eventsTaken_;
    return editor_.push(*input);
  }
  editor_.invalidate();
  const std::string type = event.at("type");
  if (type == "paste") clipboard_ = event.at("text");
  if (type == "fetched") ui::frameContext().fonts.noteNewFile();
  if (type == "trouble") app_.prompts.showError(troubleOf(event));
  if (type == "picked" || type == "dropped" || type == "repainted") arrivals_.push_back(event);
  if (type == "leaving") {
    for (OpenCourse* const tab : app_.tabs.all()) tab->recovery.writeNow(tab->document, tab->storage.file());
    saveSettings(app_.settings, settingsFolder());
  }
}

void PageHost::takeArrival(const Json& event) {
  const std::string type = event.at("type");
  const OpenCourse* const before = &app_.current();
  const int revision = before->firstRevision();
  editor_.finishEditing();
  if (type == "picked" && picking_) std::exchange(picking_, std::nullopt)->chosen(event.at("path").get<std::string>());
  if (type == "dropped") {
    const auto names = event.at("paths").get<std::vector<std::string>>();
    openDropped(app_, {names.begin(), names.end()});
  }
  if (type == "repainted") {
    std::vector<RepaintedPicture> pictures;
    for (const Json& file : event.at("files"))
      pictures.push_back({file.at("from").get<std::string>(), file.at("to").get<std::string>()});
    askToReplacePictures(app_, pictures);
  }
  // A picture that was missing may have come.
  app_.noteChangedImages();
  if (&app_.current() != before || app_.current().firstRevision() != revision) warnOfAbsentFiles(app_);
  editor_.invalidate();
}

Json PageHost::turn(const Json& input) {
  const Json& pad = input.at("gamepad");
  const ui::FrameInput frame{{input.at("width"), input.at("height")},
                             input.at("scale"),
                             input.at("seconds"),
                             {pad.at("steer"), pad.at("throttle"), pad.at("brake")}};
  for (const Json& event : input.at("events")) takeEvent(event);
  for (; !arrivals_.empty() && app_.prompts.questions.empty(); arrivals_.pop_front()) takeArrival(arrivals_.front());
  const bool wasResized = std::exchange(size_, frame.size) != frame.size;
  const bool wasWoken = std::exchange(woken_, false);
  if (app_.update(frame.seconds) || wasWoken || wasResized) editor_.invalidate();
  if (input.at("visible") && editor_.secondsUntilFrame(frame.seconds) <= 0) {
    editor_.prepare(frame);
    Renderer::beginFrame();
    editor_.drawFrame(frame);
    Renderer::draw(frame.size);
  }

  const auto isUnsaved = [](const OpenCourse* tab) { return tab->document.modified(); };
  Json output{{"title", editor_.title()},
              {"cursor", cursorName(ImGui::GetMouseCursor())},
              {"unsaved", std::ranges::any_of(app_.tabs.all(), isUnsaved)},
              {"folder", usualFolder(app_).string()},
              {"due", editor_.secondsUntilFrame(frame.seconds) <= 0},
              {"tasks", std::exchange(newTasks_, 0)},
              {"requests", std::exchange(requests_, Json::array())}};
  if (const std::optional<Vec2> caret = ui::caretPlace()) output["caret"] = {caret->x, caret->y};
  if (input.at("reports")) output["report"] = testReport(editor_, eventsTaken_);
  return output;
}

}  // namespace chicane::platform
