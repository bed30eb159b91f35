#include "core/render/views.h"
#include "editor/document/commands/file_commands.h"
#include "editor/ui/dialogs/dialog.h"
#include "editor/ui/dialogs/modal.h"

namespace chicane::ui {
namespace {

struct Sample {
  std::string_view file;
  Text title;
  Text teaches;
  /// Where its picture is taken, and whether in the scene view.
  double at;
  bool scene;
};

constexpr Sample samples[] = {{"showcase", "Showcase circuit"_tr, "Points, hills and three themes."_tr, 560, false},
                              {"coast-stage", "Coast stage"_tr, "Sea, cliffs, a tunnel and a bridge."_tr, 300, false},
                              {"kart-circuit", "Kart circuit"_tr, "Dirt, ice, boosts and a jump."_tr, 100, true},
                              {"article-table", "The article's table"_tr, "Twelve rows of a flat game."_tr, 40, false},
                              {"mountain-pass", "Mountain pass"_tr, "Start to finish, with walls."_tr, 470, true},
                              {"figure-eight", "Figure eight"_tr, "A road over its own bridge."_tr, 100, true},
                              {"pico8-sprint", "PICO-8 sprint"_tr, "A small table in another profile."_tr, 200, false},
                              {"town", "Hill town"_tr, "Quads and ramps to walk."_tr, 0, true}};

class WelcomeDialog : public OpenDialog {
 public:
  explicit WelcomeDialog(Session& session) : painter_(session.app.jobs) {}

  void draw(Session& session) override {
    paintThumbnails(session);
    const Modal modal("welcome", {}, {1180, 500});
    region("start", {px(250), -footerHeight()}, [&] { drawStarts(session); });
    ImGui::SameLine(0, px(18));
    region("samples", {0, -footerHeight()}, [&] {
      heading("Samples"_tr);
      const int columns = room() > px(820) ? 4 : 3;
      const double width = std::floor((room() - (columns - 1) * px(12)) / columns);
      for (std::size_t i = 0; i < std::size(samples); ++i) {
        if (i % columns != 0) ImGui::SameLine(0, px(12));
        drawCard(session, i, width);
      }
    });
    footer({closeButton(session, "Close"_tr)});
  }

 private:
  static Path pathOf(const Application& app, const Sample& sample) {
    return app.host.dataFolder / "samples" / std::string(sample.file).append(courseEnding);
  }

  /// One at a time and in the background, so that the window opens at once.
  void paintThumbnails(Session& session) {
    std::vector<std::uintptr_t>& made = session.thumbnails;
    if (const std::optional<Image> image = painter_.take()) {
      made.push_back(session.textures.create());
      session.textures.upload(made.back(), *image);
      painting_ = false;
    }
    if (made.size() == std::size(samples) || std::exchange(painting_, true)) return;
    const Sample& sample = samples[made.size()];
    painter_.start([this, sample, path = pathOf(session.app, sample)](Progress&) {
      Image image(480, 270, ink::canvas);
      if (Result<LoadedCourse> loaded = loadCourse(path)) {
        const Track track(std::move(loaded->course));
        const Shot shot = shotAt(track, sample.at);
        sample.scene ? renderScene(image, track, assets_, shot) : renderRoad(image, track, assets_, shot);
      }
      return image;
    });
  }

  static void drawStarts(Session& session) {
    {
      const WithFont font(frameContext().fonts.large);
      paragraph(plain("Chicane"));
    }
    paragraph("One course, three views."_tr, ink::dim);
    const auto start = [&](const char* id, const char* picture) {
      const Action& action = actionNamed(id);
      if (listItem(action.label, false, {}, picture)) session.perform(action);
      tooltip({}, action.help, action.firstChord());
    };
    heading("New"_tr);
    start("new-points", icon::pen);
    start("new-table", icon::table);
    start("new-scene", icon::cube);
    heading("Your files"_tr);
    start("open", icon::folder);
    start("import", icon::download);
    for (const RecentFile& file : session.app.settings.recent) {
      ImGui::PushID(file.path.c_str());
      if (listItem(plain(courseStem(file.path)), false, {}, icon::file))
        session.later([&session, path = file.path] { openFile(session.app, path); });
      tooltip({}, plain(file.path));
      ImGui::PopID();
    }
  }

  static void drawCard(Session& session, std::size_t index, double width) {
    const Sample& sample = samples[index];
    const double pictureHeight = std::round(width * 9 / 16);
    const std::string name(sample.file);
    if (area(name.c_str(), {width, pictureHeight + 2 * rowHeight() + px(18)})) {
      session.later([&session, path = pathOf(session.app, sample)] { openFile(session.app, path); });
    }
    const Box picture{lastItemBox().low, lastItemBox().low + Vec2(width, pictureHeight)};
    mark("sample:" + name, picture);
    const Canvas canvas;
    canvas.fill(picture, ink::canvas);
    if (index < session.thumbnails.size())
      canvas.list().AddImage(textureId(session.thumbnails[index]), im(picture.low), im(picture.high));
    if (ImGui::IsItemHovered()) canvas.frame(picture, ink::accent, 2);
    Vec2 low(picture.low.x, picture.high.y + px(3));
    for (const auto& [words, colour] : {std::pair(sample.title, ink::text), std::pair(sample.teaches, ink::dim)}) {
      if (!canvas.textIn({low, low + Vec2(width, rowHeight())}, tr(words), colour))
        frameContext().report.clipped.emplace_back(words.pattern);
      low.y += rowHeight() - px(3);
    }
  }

  /// Only the painter's jobs touch it.
  Assets assets_;
  bool painting_ = false;
  JobSlot<Image> painter_;
};

}  // namespace

std::unique_ptr<OpenDialog> welcomeDialog(Session& session) { return std::make_unique<WelcomeDialog>(session); }

}  // namespace chicane::ui
