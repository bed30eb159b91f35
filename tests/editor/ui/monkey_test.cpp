#include <cstdlib>

#include <fmt/format.h>

#include "core/course/sharing.h"
#include "core/io/export/targets.h"
#include "editor/document/commands/file_commands.h"
#include "editor/document/commands/save_commands.h"
#include "editor/document/storage/document_text.h"
#include "tests/editor/ui/stage.h"
#include "tests/support/games.h"

namespace chicane::test {
namespace {

/// Works the interface at random. All the folders that it can reach lie in its desk's home, and it stays there because
/// it never edits a path and never goes up a folder.
class Monkey {
 public:
  Monkey(Stage& stage, unsigned seed) : stage_(stage), dice_(seed) {}

  void playFor(int events) {
    while (sent_ < events) {
      const double roll = dice_.between(0, 1);
      if (roll < 0.55) {
        useMouse();
      } else if (roll < 0.8) {
        pressKey();
      } else if (roll < 0.92) {
        typeWord();
      } else if (roll < 0.99) {
        send(ui::MoveEvent{target()});
        send(ui::WheelEvent{{0, dice_.whole(-12, 12)}});
      } else {
        send(ui::BlurEvent{});
      }
      stage_.desk.quitting = false;
      // A large interface leaves too little of it in view.
      if (dice_.chance(0.05)) stage_.desk.settings.scale = 0;
      if (dice_.chance(0.1)) stage_.desk.current().view.maximisedPanel.reset();
    }
  }

 private:
  template <class Items>
  auto pick(const Items& items) {
    return *std::next(std::begin(items), dice_.whole(0, static_cast<int>(std::size(items)) - 1));
  }

  bool showsPath() const { return stage_.desk.prompts.fileRequest || stage_.desk.prompts.dialog == Dialog::exporting; }

  bool couldLeaveHome(const ui::InputEvent& event) const {
    if (!showsPath()) return false;
    if (const auto* const key = std::get_if<ui::KeyEvent>(&event))
      return key->down && key->name != "Enter" && key->name != "Esc";
    const auto* const button = std::get_if<ui::ButtonEvent>(&event);
    if (button == nullptr || !button->down) return std::holds_alternative<ui::TextEvent>(event);
    return stage_.desk.prompts.fileRequest && stage_.desk.prompts.questions.empty() &&
           stage_.box("Up one folder").grown(4).contains(ui::mouse());
  }

  void send(const ui::InputEvent& event) {
    if (showsPath()) stage_.settle();
    if (couldLeaveHome(event)) return;
    stage_.send(event);
    ++sent_;
    const Desk& desk = stage_.desk;
    if (desk.prompts.fileRequest) REQUIRE_FALSE(liesOutside(desk.prompts.fileRequest->start / "file", desk.file()));
  }

  /// Kinds of place have equal chances, or the many cells would get most. What has just appeared, such as a menu's
  /// items or a dialog's buttons, is preferred.
  Vec2 target() {
    std::map<std::string, std::vector<Box>> kinds;
    for (const auto& [name, box] : stage_.places()) {
      if (!known_.contains(name)) kinds[name.substr(0, name.find(':'))].push_back(box);
    }
    if (kinds.empty() || (!stage_.desk.prompts.active() && dice_.chance(0.3))) {
      for (const auto& [name, box] : stage_.places()) {
        const std::size_t colon = name.find(':');
        const bool view = name == "map" || name == "scene" || name == "strips";
        kinds[view ? name : colon == std::string::npos ? "button" : name.substr(0, colon)].push_back(box);
      }
    }
    if (!stage_.desk.prompts.active()) known_ = stage_.places();
    const Box box = dice_.chance(0.08) ? Box{Vec2(-20), Vec2(1300, 740)} : pick(pick(kinds).second);
    return box.low + box.size() * Vec2{dice_.between(0, 1), dice_.between(0, 1)};
  }

  void useMouse() {
    const int button = dice_.chance(0.85) ? 0 : dice_.whole(1, 2);
    const Vec2 from = target();
    const bool modified = dice_.chance(0.15);
    if (modified) send(pressOf(dice_.chance(0.5) ? "Shift" : "Ctrl"));
    send(ui::MoveEvent{from});
    for (int clicks = dice_.chance(0.15) ? 2 : 1; clicks > 0; --clicks) {
      send(ui::ButtonEvent{button, true});
      for (int moves = dice_.chance(0.3) ? dice_.whole(1, 3) : 0; moves > 0; --moves) {
        send(ui::MoveEvent{from + Vec2{dice_.between(-120, 120), dice_.between(-80, 80)}});
        if (dice_.chance(0.1)) pressKey();
      }
      send(ui::ButtonEvent{button, false});
    }
    if (modified) send(ui::KeyEvent{"Shift", false});
    // A menu shows a frame after its click.
    stage_.frame();
  }

  void pressKey() {
    constexpr std::string_view keys[] = {"Enter", "Enter", "Esc",  "Esc", "Esc",        "Tab", "Up",       "Down",
                                         "Left",  "Right", "Home", "End", "Shift+Down", "F2",  "Backspace"};
    std::string_view chord = dice_.chance(stage_.desk.prompts.active() ? 1 : 0.4) ? pick(keys) : "";
    while (chord.empty()) chord = pick(allActions()).firstChord();
    const ui::KeyEvent press = pressOf(chord);
    send(press);
    send(ui::KeyEvent{.name = press.name, .down = false, .drives = press.drives});
  }

  void typeWord() {
    constexpr std::u32string_view words[] = {U"0",   U"1",   U"7",  U"-3", U"40", U"1,5",
                                             U"1e9", U"nan", U"%s", U"##", U"峠", U"\""};
    for (const char32_t letter : pick(words)) send(ui::TextEvent{letter});
  }

  Stage& stage_;
  Dice dice_;
  int sent_ = 0;
  std::map<std::string, Box> known_;
};

}  // namespace

TEST_CASE("After random mouse and key events, every tab still saves and opens", "[ui][monkey]") {
  constexpr int eventsPerRun = 500;
  constexpr std::string_view samples[] = {"kart-circuit",  "coast-stage",   "town",        "showcase",
                                          "article-table", "mountain-pass", "pico8-sprint"};
  const char* const wanted = std::getenv("CHICANE_MONKEY_EVENTS");
  const int events = wanted != nullptr ? std::stoi(wanted) : 1500;
  int edited = 0;
  for (unsigned seed = 0; static_cast<int>(seed) * eventsPerRun < events; ++seed) {
    CAPTURE(seed);
    const std::string sample = std::string(samples[seed % std::size(samples)]).append(courseEnding);
    // In some runs, events also arrive while files open and save.
    Stage stage(load(sourcePath("samples") / sample), 1, seed % 3 == 2 ? std::optional(0.0) : std::nullopt);
    Desk& desk = stage.desk;
    REQUIRE(desk.course().exports.empty());
    makeFolders(desk.host.dataFolder);
    for (const char* const folder : {"samples", "translations"})
      must(copyMissingFiles(sourcePath(folder), desk.host.dataFolder / folder));
    must(writeFile(desk.file("picture.png"), encodePng(Image(8, 4))));
    must(writeFile(desk.file("rows.csv"), "count,curve,pitch\n40,0,0\n60,2,0\n"));
    desk.saveTo(desk.file());
    desk.prompts.waiting.finish();

    if (seed % 2 == 1) {
      const Path game = copyOfSampleGame(desk.file("game"));
      openFile(desk, stageIn(game.parent(), "beach"));
    }

    Monkey(stage, seed).playFor(eventsPerRun);
    desk.prompts.waiting.finish();

    int saved = 0;
    for (OpenCourse* const tab : desk.tabs.all()) {
      edited += static_cast<int>(tab->document.history().undoSteps());
      const Path& own = tab->storage.path();
      const Path path = own.empty() ? desk.file(fmt::format("last-{}.course.json", ++saved)) : own;
      REQUIRE(writeToFile(desk, *tab, path));
    }
    for (const OpenCourse* const tab : desk.tabs.all()) {
      const Path& path = tab->storage.path();
      const Course reopened = withGame(must(readCourseFile(path)).course, tab->course().game.value);
      REQUIRE(must(checkedDocumentText(reopened, path)) == must(checkedDocumentText(tab->course(), path)));
    }
  }
  CHECK(edited > events / 500);
}

}  // namespace chicane::test
