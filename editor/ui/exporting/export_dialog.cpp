#include "core/base/strings.h"
#include "core/course/records/records.h"
#include "core/io/course_file.h"
#include "core/io/export/targets.h"
#include "core/io/pico8_header.h"
#include "editor/document/commands/export_commands.h"
#include "editor/document/commands/export_scripts.h"
#include "editor/document/commands/file_commands.h"
#include "editor/ui/dialogs/dialog.h"
#include "editor/ui/dialogs/modal.h"
#include "editor/ui/exporting/export_preview.h"
#include "editor/ui/exporting/export_rows.h"
#include "editor/ui/widgets/fields.h"
#include "editor/ui/widgets/path_text.h"

namespace chicane::ui {
namespace {

struct MadeExport {
  Result<std::shared_ptr<const Export>> made = failure({});
  std::optional<ExportPreview> preview{};
};

/// What the user has chosen. A file dialog shares it, and may answer after the export dialog has closed.
struct ExportChoices {
  ExportOptions options;
  std::string path;
};

class ExportDialog : public OpenDialog {
 public:
  explicit ExportDialog(Application& app) : maker_(app.jobs), sizer_(app.jobs) {
    const std::vector<ExportTarget>& targets = app.current().course().exports;
    const ExportFormat* const last = targets.empty() ? nullptr : findExportFormat(targets.back().format);
    const bool isScene = app.current().course().route.layout() == Layout::none;
    choose(app, last != nullptr ? *last : isScene ? *findExportFormat("wolf-csv") : exportFormats().front());
  }

  void draw(Session& session) override {
    OpenCourse& open = session.current();
    if (std::optional<MadeExport> done = maker_.take()) made_ = std::move(done);
    if (std::optional<PartSizes> sizes = sizer_.take()) partSizes_ = std::move(*sizes);

    const Modal modal("export", "Export"_tr, {1060, 600});
    region(
        "formats", {px(200), -footerHeight()},
        [&] {
          for (const ExportFormat& format : exportFormats()) {
            if (listItem(format.label, &format == format_)) choose(session.app, format);
            mark("format:" + std::string(format.name), lastItemBox());
            if (&format != format_) tooltip({}, format.help);
          }
        },
        true);
    ImGui::SameLine(0, px(12));
    region("options", {std::floor(room() * 0.46), -footerHeight()}, [&] { drawOptions(session); });
    ImGui::SameLine(0, px(12));
    region(
        "preview", {0, -footerHeight()}, [&] { drawPreview(session); }, true);

    modal.keepEnterFromFooter();
    bool exportPressed = false;
    footer({{"Export"_tr, [&] { exportPressed = true; }, !made_ || made_->made.has_value()},
            closeButton(session, "Close"_tr)});
    const Request request{format_,
                          options_,
                          destination(session.app),
                          open.document.revision(),
                          session.app.imagesRevision(),
                          session.app.watchedTimeOf(options_.script.source)};
    measureParts(session.app, request);
    if (request != request_) make(session.app, request);
    wanted_ |= exportPressed;
    exportWhenMade(session);
  }

 private:
  struct Request {
    const ExportFormat* format = nullptr;
    ExportOptions options;
    Path path;
    int revision = 0;
    int imagesRevision = 0;
    FileTime scriptTime{};
    bool operator==(const Request&) const = default;
  };

  /// Takes up the course's own target of that format, if it has one.
  void choose(const Application& app, const ExportFormat& format) {
    format_ = &format;
    options_ = {};
    if (format.propose != nullptr) format.propose(app.current().course(), options_);
    forGame_ = true;
    path_ = usualExportPath(app, format).relativeTo(usualFolder(app)).string();
    for (const ExportTarget& target : app.current().course().exports) {
      const Path& file = app.current().storage.path();
      const Path base = target.gameFolder.empty() ? file : Path(app.current().course().game.path);
      if (target.format != format.name || file.empty() || liesOutside(targetPath(target, file), base)) continue;
      forGame_ = !target.gameFolder.empty();
      options_ = target.options;
      path_ = targetPath(target, file).relativeTo(usualFolder(app)).string();
    }
  }

  Path destination(const Application& app) const {
    return typedPath(replaced(path_, "{name}", usualStem(app.current())), usualFolder(app));
  }

  /// Also of those that are not chosen.
  void measureParts(const Application& app, Request request) {
    request.options.parts.clear();
    request.path = {};
    if (std::exchange(measured_, request) == request) return;
    partSizes_.clear();
    sizer_.cancel();
    if (format_->name == "script" || std::ranges::count(format_->optionKeys, "parts") == 0) return;
    sizer_.start([request, course = app.current().document.sharedCourse(),
                  file = app.current().storage.path()](Progress& progress) {
      Assets assets;
      const Result<Export> whole =
          makeExport(Track(course), assets, request.format->name, request.options, {}, &progress, file);
      return whole ? whole->partSizes : PartSizes();
    });
  }

  void make(const Application& app, const Request& request) {
    request_ = request;
    made_.reset();
    wanted_ = false;
    maker_.start([this, request, course = app.current().document.sharedCourse(),
                  courseFile = app.current().storage.path(),
                  openStages = openStagesOf(app.tabs, app.current())](Progress& progress) {
      assets_.forgetChangedFiles();
      Result<Export> made = makeExport(Track(course), assets_, request.format->name, request.options, request.path,
                                       &progress, courseFile, openStages);
      if (!made) return MadeExport{failure(made.error())};
      ExportPreview preview(*made, request.options.conventions.encoding);
      return MadeExport{std::make_shared<const Export>(std::move(*made)), std::move(preview)};
    });
  }

  /// What is written is what the preview shows, so a press waits for it.
  void exportWhenMade(Session& session) {
    if (!made_ || !std::exchange(wanted_, false) || !made_->made) return;
    session.later(
        [&app = session.app, chosen = ChosenExport{request_.format->name, request_.options, request_.path, *made_->made,
                                                   remember_, forGame_ && remember_}] { offerExport(app, chosen); });
  }

  void drawDestination(Application& app) {
    constexpr Text help = "A name in the course's folder, or a whole path."_tr;
    heading("Write to"_tr);
    textField("path", path_, room() - rowHeight() - px(5), {}, ImGuiInputTextFlags_AutoSelectAll);
    endRow("Write to"_tr, help);
    ImGui::SameLine(0, px(2));
    if (iconButton(icon::folder, "Browse…"_tr)) {
      const bool folder = format_->ending.empty();
      app.chooseFile({"Export to"_tr,
                      folder ? FileUse::saveFolder : FileUse::save,
                      {format_->ending},
                      destination(app),
                      [choices = choices_](const Path& path) { choices->path = path.string(); }});
    }
    paragraph("In {}"_tr(shortPath(destination(app).parent()).string()), ink::dim);
    if (app.current().storage.path().empty())
      return paragraph("Save the course, and it can remember its exports."_tr, ink::dim);
    fieldRow({"remember", &remember_, "Remember"_tr, "The course keeps this export, and Ctrl+E writes it again."_tr});
    if (holdsWholeGame(format_->name, options_)) return;
    if (remember_ && app.current().game() != nullptr)
      fieldRow({"for_game", &forGame_, "For every stage"_tr,
                "The game keeps this export, and each of its stages is written now, under its own name."_tr});
    if (remember_ && forGame_ && app.current().game() != nullptr)
      paragraph("Each other stage is written beside it, under its own name."_tr, ink::dim);
  }

  static void drawTargets(Session& session) {
    const std::vector<ExportTarget>& targets = session.current().course().exports;
    if (!targets.empty()) heading("Remembered exports"_tr);
    for (int i = 0; i < std::ssize(targets); ++i) {
      ImGui::PushID(i);
      if (iconButton(icon::close, "Forget this export"_tr)) {
        session.apply("Forget this export"_tr,
                      [i](Course& course) { course.exports.erase(course.exports.begin() + i); });
      }
      ImGui::SameLine();
      ImGui::AlignTextToFramePadding();
      const ExportFormat* const format = findExportFormat(targets[i].format);
      const Message target =
          "{}: {}"_tr(format != nullptr ? Message(format->label) : plain(targets[i].format), targets[i].path);
      paragraph(targets[i].gameFolder.empty() || holdsWholeGame(targets[i].format, targets[i].options)
                    ? target
                    : "{} (for each stage)"_tr(target),
                ink::dim);
      ImGui::PopID();
    }
  }

  void drawOption(Application& app, const Field& field) {
    const Course& course = app.current().course();
    if (field.key == "whole_game") {
      if (course.game.value) fieldRow(field);
    } else if (field.key == "parts") {
      partsRow(options_.parts, course.games, partSizes_, format_->name == "c");
    } else if (field.key == "script") {
      scriptRow(app, options_.script, [&app, choices = choices_](const Path& script) {
        choices->options.script = {script.string()};
        choices->path = usualPathForScript(app, script).name();
      });
    } else if (field.key == "tileset") {
      tileSetRow(app, field, options_.tileset,
                 [choices = choices_](const Path& file) { choices->options.tileset = {file.string()}; });
    } else {
      fieldRow(field, {field.key == "cell" ? std::optional(course.frame.cell) : std::nullopt});
    }
  }

  /// The terrain's options do nothing without the terrain.
  bool isOffered(std::string_view key) const {
    const bool isOfTerrain = key == "cell" || key == "cell_values" || key == "bounds";
    return !isOfTerrain || parseParts(options_.parts).value_or(PartNames()).contains("terrain");
  }

  void drawOptions(Session& session) {
    paragraph(format_->help);
    const Record record = recordOf(options_);
    for (const std::string_view key : format_->optionKeys) {
      if (isOffered(key)) drawOption(session.app, record.field(key));
    }
    drawDestination(session.app);
    heading("What it holds"_tr);
    if (!made_) paragraph("Working it out…"_tr, ink::dim);
    if (made_ && !made_->made) paragraph("Nothing can be written yet."_tr, ink::dim);
    if (made_ && made_->made) {
      const Export& made = **made_->made;
      std::size_t bytes = 0;
      for (const ExportFile& file : made.files) bytes += file.bytes.size();
      paragraph(made.files.size() == 1 ? "One file, {}."_tr(sizeText(bytes))
                                       : "{} files, {}."_tr(made.files.size(), sizeText(bytes)));
      for (const Message& note : made.notes)
        paragraph(note,
                  std::ranges::count(made.warnings, note.english(), &Message::english) > 0 ? ink::warning : ink::text);
    }
    drawTargets(session);
  }

  void drawPreview(Session& session) const {
    if (!made_) return;
    if (made_->preview) return made_->preview->draw(session);
    if (format_->name == "script" && options_.script.empty())
      return paragraph("Choose a script, or copy an example."_tr, ink::dim);
    paragraph(made_->made.error(), ink::error);
    mark("export-error", lastItemBox());
  }

  const ExportFormat* format_ = nullptr;
  std::shared_ptr<ExportChoices> choices_ = std::make_shared<ExportChoices>();
  ExportOptions& options_ = choices_->options;
  std::string& path_ = choices_->path;
  bool remember_ = true;
  bool forGame_ = true;
  bool wanted_ = false;
  Request request_;
  std::optional<MadeExport> made_;
  Request measured_;
  PartSizes partSizes_;
  /// Only the maker's jobs touch it.
  Assets assets_;
  JobSlot<MadeExport> maker_;
  JobSlot<PartSizes> sizer_;
};

}  // namespace

std::unique_ptr<OpenDialog> exportDialog(Session& session) { return std::make_unique<ExportDialog>(session.app); }

}  // namespace chicane::ui
