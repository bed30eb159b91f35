#include "core/io/game_file.h"
#include "core/render/views.h"
#include "editor/document/commands/file_commands.h"
#include "editor/document/commands/game_commands.h"
#include "editor/ui/dialogs/dialog.h"
#include "editor/ui/dialogs/modal.h"
#include "editor/ui/widgets/pictures.h"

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

constexpr Sample samples[] = {
    {"showcase", "Showcase circuit"_tr, "Points, hills and three themes."_tr, 560, false},
    {"coast-to-coast/beach", "Coast to coast"_tr, "A game: six stages with forks."_tr, 420, false},
    {"coast-stage", "Coast stage"_tr, "Sea, cliffs, a tunnel and a bridge."_tr, 300, false},
    {"kart-circuit", "Kart circuit"_tr, "Dirt, ice, boosts and a jump."_tr, 100, true},
    {"article-table", "Flat table"_tr, "Twelve rows of a flat game."_tr, 40, false},
    {"mountain-pass", "Mountain pass"_tr, "Start to finish, with walls."_tr, 470, true},
    {"figure-eight", "Figure eight"_tr, "A road over its own bridge."_tr, 100, true},
    {"pico8-sprint", "PICO-8 sprint"_tr, "A small table in another profile."_tr, 200, false},
    {"town", "Hill town"_tr, "Quads and ramps to walk."_tr, 0, true}};

class WelcomeDialog : public OpenDialog {
 public:
  void draw(Session& session) override {
    const Modal modal("welcome", {}, {1000, 660});
    region("start", {px(250), -footerHeight()}, [&] { drawStarts(session); });
    ImGui::SameLine(0, px(18));
    region("samples", {0, -footerHeight()}, [&] {
      heading("Samples"_tr);
      constexpr int columns = 3;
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

  static Thumbnail pictureOf(Session& session, const Sample& sample) {
    return session.thumbnails.get("sample " + std::string(sample.file), 512, [&] {
      return [sample, path = pathOf(session.app, sample)](Assets& assets) {
        Image image(480, 270, ink::canvas);
        if (Result<LoadedCourse> loaded = loadCourse(path)) {
          const Track track(std::move(loaded->course));
          const Shot shot = shotAt(track, sample.at);
          sample.scene ? renderScene(image, track, assets, shot) : renderRoad(image, track, assets, shot);
        }
        return image;
      };
    });
  }

  /// A sample in a folder of its own is a stage of the game of that name.
  static void openSample(Application& app, const Sample& sample) {
    const Path path = pathOf(app, sample);
    const Path game = Path(sample.file).parent();
    game.empty() ? openFile(app, path) : copySampleGame(app, path.parent() / (game.string() + std::string(gameEnding)));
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
    start("new-game", icon::sitemap);
    heading("Your files"_tr);
    start("open", icon::folder);
    if (isInBrowser) start("open-folder", icon::folder);
    start("import", icon::download);
    for (const RecentFile& file : session.app.settings.recent) {
      ImGui::PushID(file.path.c_str());
      if (listItem(plain(isGameFile(file.path) ? gameStem(file.path) : courseStem(file.path)), false, {},
                   isGameFile(file.path) ? icon::sitemap : icon::file))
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
      session.later([&session, &sample] { openSample(session.app, sample); });
    }
    const Box picture{lastItemBox().low, lastItemBox().low + Vec2(width, pictureHeight)};
    mark("sample:" + name, picture);
    const Canvas canvas;
    canvas.fill(picture, ink::canvas);
    drawStretched(canvas, picture, pictureOf(session, sample));
    if (ImGui::IsItemHovered()) canvas.frame(picture, ink::accent, 2);
    Vec2 low(picture.low.x, picture.high.y + px(3));
    for (const auto& [words, colour] : {std::pair(sample.title, ink::text), std::pair(sample.teaches, ink::dim)}) {
      if (!canvas.textIn({low, low + Vec2(width, rowHeight())}, tr(words), colour))
        frameContext().report.clipped.emplace_back(words.pattern);
      low.y += rowHeight() - px(3);
    }
  }
};

}  // namespace

std::unique_ptr<OpenDialog> welcomeDialog() { return std::make_unique<WelcomeDialog>(); }

}  // namespace chicane::ui
