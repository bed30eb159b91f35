#include "core/course/limits.h"
#include "editor/document/commands/library_commands.h"
#include "editor/ui/dialogs/dialog.h"
#include "editor/ui/dialogs/modal.h"
#include "editor/ui/widgets/fields.h"
#include "editor/ui/widgets/pictures.h"
#include "editor/ui/widgets/widgets.h"

namespace chicane::ui {
namespace {

class AtlasDialog : public OpenDialog {
 public:
  explicit AtlasDialog(Application& app)
      : file_(app.prompts.importSource),
        problem_(app.assets.problemWith({file_.string()})),
        atlas_(app.assets.image({file_.string()})) {}

  void draw(Session& session) override {
    const Modal modal("atlas", "Cut {} by a grid"_tr(file_.name()), {820, 520});
    region("grid", {px(280), -footerHeight()}, [&] { drawOptions(); });
    ImGui::SameLine(0, px(12));
    region(
        "atlas", {0, -footerHeight()}, [&] { drawAtlas(); }, true);
    modal.keepEnterFromFooter();
    const auto cut = [&] {
      session.app.prompts.dialog = Dialog::none;
      session.later([&app = session.app, made = *cut_, file = file_] { addCutSprites(app, made, file); });
    };
    footer({{"Add the sprites"_tr, cut, cut_.has_value()}, closeButton(session, "Cancel"_tr)});
  }

 private:
  void drawOptions() {
    const auto pixels = [](std::string_view key, int& value, int least, Text label, Text help) {
      fieldRow(Field{key, &value, label, help}.within(least, limits::imageSide, "px", 0.2));
    };
    pixels("width", grid_.width, 2, "Cell width"_tr, "The size of one sprite."_tr);
    pixels("height", grid_.height, 2, "Cell height"_tr, "The size of one sprite."_tr);
    pixels("margin", grid_.margin, 0, "Margin"_tr, "From the picture's edge to the first cell."_tr);
    pixels("gap", grid_.gap, 0, "Gap"_tr, "Between two cells."_tr);
    if (std::exchange(cutBy_, grid_) != grid_)
      cut_ = problem_ ? failure(*problem_) : cutByGrid(*atlas_, grid_, file_.stem());
    if (!cut_) return paragraph(cut_.error(), ink::error);
    heading("Sprites: {}"_tr(cut_->sprites.size()));
    paragraph("Empty cells are left out. Each sprite is written as a PNG, into a new folder beside the atlas."_tr,
              ink::dim);
    for (const Message& note : cut_->notes) paragraph(note, ink::warning);
  }

  void drawAtlas() const {
    constexpr int mostCellsDrawn = 4096;
    const Vec2 size(atlas_->width, atlas_->height);
    const Vec2 scales = vec(ImGui::GetContentRegionAvail()) / size;
    const double scale = std::min(scales.x, scales.y);
    const Vec2 low = vec(ImGui::GetCursorScreenPos());
    const Canvas canvas;
    canvas.fill({low, low + size * scale}, ink::field);
    drawStretched(canvas, {low, low + size * scale}, pictureOfImage({file_.string()}, 1024));
    const glm::ivec2 cell(grid_.width, grid_.height);
    const glm::ivec2 cells =
        glm::max(glm::ivec2(0), (glm::ivec2(size) - grid_.margin + grid_.gap) / (cell + grid_.gap));
    for (int i = 0; i < std::min(cells.x * cells.y, mostCellsDrawn); ++i) {
      const Vec2 corner = glm::ivec2(i % cells.x, i / cells.x) * (cell + grid_.gap) + grid_.margin;
      canvas.frame({low + corner * scale, low + (corner + Vec2(cell)) * scale}, ink::accent);
    }
  }

  Path file_;
  std::optional<Message> problem_;
  std::shared_ptr<const Image> atlas_;
  AtlasGrid grid_;
  std::optional<AtlasGrid> cutBy_;
  Result<CutAtlas> cut_ = failure({});
};

}  // namespace

std::unique_ptr<OpenDialog> atlasDialog(Session& session) { return std::make_unique<AtlasDialog>(session.app); }

}  // namespace chicane::ui
