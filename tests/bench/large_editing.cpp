#include "core/base/files.h"
#include "core/io/course_file.h"
#include "core/io/export/targets.h"
#include "editor/document/commands/actions/actions.h"
#include "editor/document/commands/file_commands.h"
#include "tests/bench/made_courses.h"
#include "tests/bench/scenes.h"
#include "tests/bench/suite.h"
#include "tests/bench/unseen_editor.h"

namespace chicane::bench {
namespace {

constexpr double longestDragFrame = 50;
constexpr double longestFrame = 100;

/// The editor on one large course, and the lines of the table that it gives.
class LargeCourse {
 public:
  LargeCourse(Suite& suite, std::string name, const Course& course)
      : suite_(suite), name_(std::move(name)), editor_(scratch_.path) {
    const Path file = scratch_.path / "large.course.json";
    must(saveCourse(course, file));
    measure("Open", [&] { openFile(editor_.app, file); });
  }

  OpenCourse& open() { return editor_.app.current(); }

  /// Drags the item that has a handle at this place on the map, for the median frame.
  void drag(const std::string& what, Id item, Vec2 place) {
    constexpr int frames = 21;
    open().selectAndShow({item}, item);
    open().view.mapFollows = false;
    open().view.map.centre = place;
    open().view.map.pixelsPerMetre = 4;
    editor_.settle();
    const Vec2 pixel = editor_.pixelOnMap(place);
    editor_.frameWith(ui::MoveEvent{pixel});
    editor_.frameWith(ui::ButtonEvent{0, true});
    std::vector<double> times;
    const int revisionBefore = open().document.revision();
    for (int i = 1; i <= frames; ++i)
      times.push_back(editor_.frameWith(ui::MoveEvent{pixel + directionOf(i * 2.0) * 30.0}));
    editor_.frameWith(ui::ButtonEvent{0, false});
    if (open().document.revision() - revisionBefore < frames / 2)
      throw std::runtime_error("the drag did not move " + what);
    std::ranges::sort(times);
    report("Drag " + what, times[frames / 2], longestDragFrame);
    open().view.refitMap = true;
    editor_.settle();
  }

  void save() {
    measure("Save", [&] { run("save"); });
  }

  void undo() {
    open().document.undo();
    editor_.settle();
  }

  void closeLap() {
    measure("Close the lap", [&] { run("close-lap"); });
  }

  void repeatExports() {
    const ExportTarget target{.format = "json", .path = "large.json"};
    open().apply("Export"_tr, [&](Course& course) { course.exports = {target}; });
    must(Approvals(scratch_.path).add(target, open().storage.path()));
    editor_.settle();
    measure("Repeat the exports", [&] { run("export-again"); });
    if (!exists(scratch_.path / target.path)) throw std::runtime_error("nothing was exported");
  }

  void convert() {
    const Layout before = open().course().route.layout();
    const double asking = editor_.longestFrameOf([&] { run("convert"); });
    const Answer yes = editor_.app.prompts.questions.at(0).answers.front();
    editor_.app.prompts.questions.clear();
    report("Convert", std::max(asking, editor_.longestFrameOf(yes.run)), longestFrame);
    if (open().course().route.layout() == before) throw std::runtime_error("the course was not converted");
  }

 private:
  void run(std::string_view action) { perform(actionNamed(action), editor_.app); }

  void measure(const std::string& job, const std::function<void()>& command) {
    report(job, editor_.longestFrameOf(command), longestFrame);
    editor_.settle();
  }

  void report(const std::string& job, double milliseconds, double target) {
    const std::string label = fmt::format("{}: {}", name_, job);
    suite_.record(label, milliseconds, "ms");
    suite_.add({.label = label, .key = label, .aim = Aim::below, .target = target});
  }

  Suite& suite_;
  std::string name_;
  ScratchFolder scratch_;
  UnseenEditor editor_;
};

void addLargeScene(Suite& suite) {
  LargeCourse large(suite, "200,000 quads", mostQuads());
  const Point point = large.open().course().route.points()[5000];
  large.drag("a point", point.id, point.position());
  const Quad quad = large.open().course().quads[50'000];
  large.drag("a quad", quad.id, quad.corners[0]);
  large.save();
  large.repeatExports();
  large.convert();
}

void addLargeTable(Suite& suite) {
  LargeCourse large(suite, "248,000 rows", mostRows());
  const Anchor row = large.open().line().anchors()[100'000];
  large.drag("a row's end", row.id, large.open().line().at(row.end).position);
  large.undo();
  large.closeLap();
  large.save();
  large.repeatExports();
  large.convert();
}

/// The ground, a quad and a sprite all show it.
void addLargePicture(Suite& suite) {
  const ScratchFolder scratch;
  const ImageRef picture{(scratch.path / "large.png").string()};
  must(writeFile(picture.source, encodePng(Image(8192, 8192, rgb(0x40A060)))));
  Course course = windingRing(30);
  course.scene.groundImage = picture;
  course.sprites = {{.kind = course.scenery.front().kind, .image = picture}};
  const Vec3 foot(course.route.points().front().position(), 0);
  course.quads = {
      {.corners = {foot, foot + Vec3(9, 0, 0), foot + Vec3(9, 0, 9), foot + Vec3(0, 0, 9)}, .image = picture}};

  UnseenEditor editor(scratch.path);
  const auto show = [&] {
    editor.app.tabs.open(course);
    editor.longestFrameOf({});
    editor.settle();
  };
  suite.record("picture", megabytesFor(show), "MB");
  suite.add({"One 8192 px picture, used three ways", "picture", "about 0.5 GB"});
}

}  // namespace

void addLargeEditing(Suite& suite) {
  addLargePicture(suite);
  addLargeScene(suite);
  addLargeTable(suite);
}

}  // namespace chicane::bench
