#include "core/io/import/import.h"
#include "editor/document/commands/file_commands.h"
#include "editor/ui/dialogs/dialog.h"
#include "editor/ui/dialogs/modal.h"
#include "editor/ui/panels/map/map_road.h"
#include "editor/ui/widgets/fields.h"

namespace chicane::ui {
namespace {

void drawLinePicture(const Box& box, std::span<const Vec2> places) {
  Box bounds;
  for (const Vec2 place : places) bounds.add(place);
  const Vec2 scales = (box.size() - Vec2(px(6))) / glm::max(bounds.size(), 1e-9);
  std::vector<Vec2> path;
  path.reserve(places.size());
  for (const Vec2 place : places)
    path.push_back(box.centre() + (place - bounds.centre()) * Vec2(1, -1) * std::min(scales.x, scales.y));
  Canvas().path(path, ink::text, 1.5);
}

class ImportDialog : public OpenDialog {
 public:
  explicit ImportDialog(JobRunner& jobs) : reader_(jobs) {}

  void draw(Session& session) override {
    if (source_ != session.app.prompts.importSource) {
      source_ = session.app.prompts.importSource;
      options_ = {.offersReadings = true};
      lines_.clear();
      readings_.clear();
      keys_.clear();
      read();
    }
    if (std::optional<Result<Imported>> done = reader_.take()) show(std::move(*done));
    session.animating |= !current_;

    const Modal modal("import", "Import {}"_tr(source_.name()), {940, 560});
    region("options", {px(330), -footerHeight()}, [&] {
      if (drawOptions()) read();
      ImGui::Separator();
      drawOutcome();
    });
    ImGui::SameLine(0, px(12));
    region(
        "preview", {0, -footerHeight()},
        [&] {
          drawReadings();
          drawPreview();
        },
        true);

    modal.keepEnterFromFooter();
    drawFooter(session);
  }

 private:
  void drawFooter(Session& session) const {
    const bool ready = current_ && track_ != nullptr;
    const auto openAsNew = [&] {
      session.later([&app = session.app, course = outcome_->course] {
        openImported(app, course);
        askForNextImport(app);
      });
    };
    const auto addQuads = [&] {
      session.apply("Import"_tr,
                    [imported = outcome_->course](Course& course) { return addImportedQuads(course, imported); });
      session.current().view.tableTab = ItemTable::quads;
      session.current().view.refitMap = true;
      session.app.prompts.dialog = Dialog::none;
      askForNextImport(session.app);
    };
    FooterButton cancel = closeButton(session, "Cancel"_tr);
    if (!session.app.prompts.importsWaiting.empty()) cancel = {"Skip"_tr, [&] { askForNextImport(session.app); }};
    if (outcome_ && outcome_->kind == SourceKind::quads) {
      footer({{"Add to this course"_tr, addQuads, ready && !session.current().isGame()},
              {"Import as a new course"_tr, openAsNew, ready},
              cancel});
    } else {
      footer({{"Import"_tr, openAsNew, ready}, cancel});
    }
  }

  void read() {
    current_ = false;
    reader_.start(
        [source = source_, options = options_](Progress& progress) { return importFile(source, options, &progress); });
  }

  void show(Result<Imported> done) {
    current_ = true;
    outcome_ = std::move(done);
    if (outcome_) {
      keys_ = outcome_->optionKeys;
      lines_ = outcome_->lines;
      if (outcome_->conventions) options_.conventions = *outcome_->conventions;
      if (!outcome_->readings.empty()) readings_ = outcome_->readings;
      track_ = outcome_->readings.empty() ? std::make_unique<Track>(outcome_->course) : nullptr;
      return;
    }
    // Any of them may be what mends the error.
    keys_.clear();
    for (const Field& field : recordOf(options_).fields) keys_.push_back(field.key);
    track_.reset();
  }

  void toleranceRow(const Field& field) {
    auto value = static_cast<float>(options_.tolerance);
    ImGui::SetNextItemWidth(static_cast<float>(rowLabel(field.label, field.help)));
    const bool changed =
        ImGui::SliderFloat("##tolerance", &value, 0.1F, 30, "%.2f m",
                           ImGuiSliderFlags_Logarithmic | ImGuiSliderFlags_AlwaysClamp | ImGuiSliderFlags_NoInput);
    endRow(field.label, field.help);
    if (changed) options_.tolerance = rounded(value, 2);
  }

  void profileRow(const Field& field) {
    const std::string& shown = outcome_ ? outcome_->course.profile.name : options_.profile;
    dropDown("profile", plain(shown), rowLabel(field.label, field.help), [&] {
      for (const Profile& preset : profilePresets()) {
        if (listItem(plain(preset.name), preset.name == shown)) options_.profile = preset.name;
      }
    });
    endRow(field.label, field.help);
  }

  void lineRow(const Field& field) {
    if (lines_.size() < 2) return;
    const int shown = std::clamp(outcome_ ? outcome_->line : options_.line, 1, static_cast<int>(lines_.size()));
    const auto labelOf = [&](int line) { return plain(std::to_string(line) + ". " + lines_[line - 1].name); };
    dropDown("line", labelOf(shown), rowLabel(field.label, field.help), [&] {
      for (int line = 1; line <= std::ssize(lines_); ++line) {
        const LineChoice& choice = lines_[line - 1];
        const bool hasPicture = !choice.picture.empty();
        if (hasPicture) {
          if (area(("line" + std::to_string(line)).c_str(), {px(48), px(40)})) {
            options_.line = line;
            ImGui::CloseCurrentPopup();
          }
          if (ImGui::IsItemVisible()) drawLinePicture(lastItemBox(), choice.picture);
          ImGui::SameLine();
        }
        if (listItem(labelOf(line), line == shown, "{:.0f} m"_tr(choice.length))) options_.line = line;
      }
    });
    endRow(field.label, field.help);
  }

  bool drawOptions() {
    const ImportOptions before = options_;
    for (const Field& field : recordOf(options_).fields) {
      if (std::ranges::count(keys_, field.key) == 0) continue;
      if (field.key == "tolerance") {
        toleranceRow(field);
      } else if (field.key == "profile") {
        profileRow(field);
      } else if (field.key == "line") {
        lineRow(field);
      } else if (field.key == "width") {
        fieldRow(field, {track_ ? track_->course().road.width : Road().width});
      } else {
        fieldRow(field,
                 {field.key == "length" && track_ ? std::optional(std::round(track_->line().length())) : std::nullopt});
      }
    }
    if (options_.conventions != before.conventions) options_.pitchMeansIsChosen = options_.pitchDownIsChosen = true;
    return options_ != before;
  }

  void drawOutcome() const {
    if (!current_) return ImGui::ProgressBar(static_cast<float>(reader_.progress()));
    if (!outcome_) return paragraph(outcome_.error(), ink::error);
    if (!track_)
      return paragraph("The columns can be read in two ways. Click the picture that shows your road."_tr, ink::warning);
    const Course& course = outcome_->course;
    const double length = track_->line().length();
    heading(outcome_->kind == SourceKind::quads   ? "{} quads."_tr(course.quads.size())
            : outcome_->kind == SourceKind::table ? "{} rows, {:.1f} m."_tr(course.route.rows().size(), length)
                                                  : "{} points, {:.1f} m."_tr(course.route.points().size(), length));
    if (outcome_->kind == SourceKind::outline)
      paragraph("The road is within {:.2f} m of the outline."_tr(outcome_->deviation));
    for (const Message& note : outcome_->notes) paragraph(note, ink::dim);
  }

  /// They stay, smaller, once one is chosen.
  void drawReadings() {
    const Vec2 size((room() - spacing()) / 2, track_ ? px(90) : px(300));
    for (const Reading& reading : readings_) {
      if (&reading != readings_.data()) ImGui::SameLine();
      if (area(reading.columns.c_str(), size)) {
        options_.columns = reading.columns;
        read();
      }
      const Box box = lastItemBox();
      mark("reading:" + reading.columns, box);
      const Box label{{box.low.x, box.high.y - rowHeight()}, box.high};
      Canvas().fill(box,
                    options_.columns == reading.columns ? ink::accentFill
                    : ImGui::IsItemHovered()            ? ink::hovered
                                                        : ink::raised,
                    4);
      Canvas().textIn(label, tr(reading.label), ink::text, 0.5);
      drawLinePicture(Box{box.low, {box.high.x, label.low.y}}.grown(-px(4)), reading.picture);
    }
  }

  void drawPreview() const {
    if (!track_ || track_->bounds().empty()) return;
    const Vec2 origin = vec(ImGui::GetCursorScreenPos());
    MapCamera camera{.size = glm::max(Vec2(1), vec(ImGui::GetContentRegionAvail()))};
    camera.fit(track_->bounds());
    const Canvas canvas;
    const MapView view{canvas, camera, origin};
    drawRoad(view, *track_);
    drawQuads(view, *track_);
    drawTrace(
        view, outcome_->outline.size(), [&](std::size_t i) { return outcome_->outline[i]; }, ink::accent, 1.3);
    for (const Point& point : track_->course().route.points())
      canvas.dot(view.at(point.position()), 2.5, ink::white, ink::gap);
    drawGates(view, *track_);
    drawScaleBar(view);
    if (!outcome_->outline.empty()) canvas.text(origin, tr("The file's line is blue."_tr), ink::accent);
  }

  Path source_;
  ImportOptions options_;
  std::vector<std::string_view> keys_;
  std::vector<LineChoice> lines_;
  std::vector<Reading> readings_;
  Result<Imported> outcome_ = failure({});
  std::unique_ptr<Track> track_;
  /// The outcome is for the options as they are now.
  bool current_ = false;
  JobSlot<Result<Imported>> reader_;
};

}  // namespace

std::unique_ptr<OpenDialog> importDialog(Session& session) { return std::make_unique<ImportDialog>(session.app.jobs); }

}  // namespace chicane::ui
