#include "core/base/strings.h"
#include "core/course/records.h"
#include "core/io/export/targets.h"
#include "editor/document/commands/export_commands.h"
#include "editor/document/commands/file_commands.h"
#include "editor/ui/dialogs/dialog.h"
#include "editor/ui/dialogs/modal.h"
#include "editor/ui/widgets/fields.h"
#include "editor/ui/widgets/path_text.h"

namespace chicane::ui {
namespace {

struct ExportPreview {
  Result<std::shared_ptr<const Export>> made = failure({});
  std::vector<std::string> lines;
  std::size_t bytes = 0;
};

/// The start of a text, or else the files' names.
std::vector<std::string> previewLines(const Export& made, const std::string& encoding) {
  constexpr std::size_t mostBytes = 60'000;
  constexpr std::size_t mostLines = 300;
  constexpr std::size_t longestLine = 200;
  std::vector<std::string> lines;
  std::string_view start = std::string_view(made.files[0].bytes).substr(0, mostBytes);
  if (start.size() == mostBytes) start = start.substr(0, start.rfind('\n'));
  const Result<std::string> text =
      start.find('\0') == std::string_view::npos ? recode(start, encoding, "UTF-8") : failure({});
  if (!text) {
    for (const ExportFile& file : made.files) lines.push_back(file.path.filename().string());
    return lines;
  }
  for (const std::string_view line : split(*text, '\n')) {
    if (lines.size() < mostLines)
      lines.push_back(std::string(line.substr(0, longestLine)) + (line.size() > longestLine ? "…" : ""));
  }
  return lines;
}

class ExportDialog : public OpenDialog {
 public:
  explicit ExportDialog(Application& app) : maker_(app.jobs) {
    const std::vector<ExportTarget>& targets = app.current().course().exports;
    const ExportFormat* const last = targets.empty() ? nullptr : findExportFormat(targets.back().format);
    choose(app, last != nullptr ? *last : exportFormats().front());
  }

  void draw(Session& session) override {
    OpenCourse& open = session.current();
    if (std::optional<ExportPreview> done = maker_.take()) preview_ = std::move(done);

    const Modal modal("export", "Export"_tr, {1060, 600});
    region(
        "formats", {px(200), -footerHeight()},
        [&] {
          for (const ExportFormat& format : exportFormats()) {
            if (listItem(format.label, &format == format_)) choose(session.app, format);
            mark("format:" + std::string(format.name), lastItemBox());
            tooltip({}, format.help);
          }
        },
        true);
    ImGui::SameLine(0, px(12));
    region("options", {std::floor(room() * 0.46), -footerHeight()}, [&] { drawOptions(session); });
    ImGui::SameLine(0, px(12));
    region(
        "preview", {0, -footerHeight()}, [&] { drawPreview(); }, true);

    modal.keepEnterFromFooter();
    bool exportPressed = false;
    footer({{"Export"_tr, [&] { exportPressed = true; }, !preview_ || preview_->made.has_value()},
            closeButton(session, "Close"_tr)});
    const Request request{format_, options_, destination(session.app), open.document.revision(),
                          session.app.imagesRevision()};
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
    bool operator==(const Request&) const = default;
  };

  /// Takes up the course's own target of that format, if it has one.
  void choose(const Application& app, const ExportFormat& format) {
    format_ = &format;
    options_ = {};
    forGame_ = true;
    *path_ = usualExportPath(app, format).filename().string();
    for (const ExportTarget& target : app.current().course().exports) {
      const Path& file = app.current().storage.path();
      const Path base = target.gameFolder.empty() ? file : Path(app.current().course().game.path);
      if (target.format != format.name || file.empty() || liesOutside(targetPath(target, file), base)) continue;
      forGame_ = !target.gameFolder.empty();
      options_ = target.options;
      *path_ = targetPath(target, file).lexically_proximate(usualFolder(app)).string();
    }
  }

  Path destination(const Application& app) const { return typedPath(*path_, usualFolder(app)); }

  void make(const Application& app, const Request& request) {
    request_ = request;
    preview_.reset();
    wanted_ = false;
    maker_.start([this, request, course = app.current().document.sharedCourse(),
                  courseFile = app.current().storage.path()](Progress& progress) {
      assets_.forgetChangedFiles();
      Result<Export> made = makeExport(Track(course), assets_, request.format->name, request.options, request.path,
                                       &progress, courseFile);
      if (!made) return ExportPreview{failure(made.error())};
      ExportPreview preview{.lines = previewLines(*made, request.options.conventions.encoding)};
      for (const ExportFile& file : made->files) preview.bytes += file.bytes.size();
      preview.made = std::make_shared<const Export>(std::move(*made));
      return preview;
    });
  }

  /// What is written is what the preview shows, so a press waits for it.
  void exportWhenMade(Session& session) {
    if (!preview_ || !std::exchange(wanted_, false) || !preview_->made) return;
    session.later([&app = session.app, chosen = ChosenExport{request_.format->name, request_.options, request_.path,
                                                             *preview_->made, remember_, forGame_ && remember_}] {
      offerExport(app, chosen);
    });
  }

  void drawDestination(Application& app) {
    constexpr Text help = "A name in the course's folder, or a whole path."_tr;
    heading("Write to"_tr);
    textField("path", *path_, room() - rowHeight() - px(5), {}, ImGuiInputTextFlags_AutoSelectAll);
    endRow("Write to"_tr, help);
    ImGui::SameLine(0, px(2));
    if (iconButton(icon::folder, "Browse…"_tr)) {
      const bool folder = format_->ending.empty();
      app.chooseFile({"Export to"_tr,
                      folder ? FileUse::saveFolder : FileUse::save,
                      {format_->ending},
                      destination(app),
                      [text = path_](const Path& path) { *text = path.string(); }});
    }
    paragraph("In {}"_tr(shortPath(destination(app).parent_path()).string()), ink::dim);
    if (app.current().storage.path().empty())
      return paragraph("Save the course, and it can remember its exports."_tr, ink::dim);
    fieldRow({"remember", &remember_, "Remember"_tr, "The course keeps this export, and Ctrl+E writes it again."_tr});
    if (remember_ && app.current().game() != nullptr)
      fieldRow({"for_game", &forGame_, "For every stage"_tr,
                "The game keeps this export, and each of its stages is written now, under its own name."_tr});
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
      const Message target = located(targets[i].format, plain(targets[i].path));
      paragraph(targets[i].gameFolder.empty() ? target : "{} (for each stage)"_tr(target), ink::dim);
      ImGui::PopID();
    }
  }

  void drawOptions(Session& session) {
    paragraph(format_->help);
    fieldRows(recordOf(options_), format_->optionKeys);
    drawDestination(session.app);
    heading("What it holds"_tr);
    if (!preview_) paragraph("Working it out…"_tr, ink::dim);
    if (preview_ && !preview_->made) paragraph(preview_->made.error(), ink::error);
    if (preview_ && preview_->made) {
      const double kilobytes = static_cast<double>(preview_->bytes) / 1000;
      const Export& made = **preview_->made;
      const std::size_t files = made.files.size();
      paragraph(files == 1 ? "One file, {:.1f} kB."_tr(kilobytes) : "{} files, {:.1f} kB."_tr(files, kilobytes));
      for (const Message& note : made.notes) paragraph(note);
    }
    drawTargets(session);
  }

  void drawPreview() const {
    if (!preview_) return;
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
    for (const std::string& line : preview_->lines) ImGui::TextDisabled("%s", tr(plain(line)).c_str());
    ImGui::PopStyleVar();
  }

  const ExportFormat* format_ = nullptr;
  ExportOptions options_;
  /// Shared with a file dialog, which may answer after this one has closed.
  std::shared_ptr<std::string> path_ = std::make_shared<std::string>();
  bool remember_ = true;
  bool forGame_ = true;
  bool wanted_ = false;
  Request request_;
  std::optional<ExportPreview> preview_;
  /// Only the maker's jobs touch it.
  Assets assets_;
  JobSlot<ExportPreview> maker_;
};

}  // namespace

std::unique_ptr<OpenDialog> exportDialog(Session& session) { return std::make_unique<ExportDialog>(session.app); }

}  // namespace chicane::ui
