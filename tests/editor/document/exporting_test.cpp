#include "editor/document/commands/export_commands.h"
#include "editor/document/commands/file_commands.h"
#include "tests/editor/document/desk.h"

namespace chicane::test {
namespace {

void exportAs(Desk& desk, std::string_view format, const Path& path) {
  offerExport(desk,
              {format,
               {},
               path,
               std::make_shared<const Export>(must(makeExport(desk.open.track(), desk.assets, format, {}, path)))});
}

/// Its export has a warning if `clashing`: the row's property has the name of a column.
void rememberCsv(Desk& desk, bool clashing) {
  desk.saveTo(desk.file());
  exportAs(desk, "table-csv", desk.file("lap.csv"));
  removeFile(desk.file("lap.csv"));
  desk.open.apply("On save"_tr, [&](Course& course) {
    course.exportOnSave = true;
    if (clashing) course.route.editRows()[0].properties = {{"curve", 1.0}};
  });
}

}  // namespace

TEST_CASE("Exports that a file asks for wait for approval", "[document]") {
  Desk desk;
  Course course = road03();
  course.exports = {{"table-csv", "inside.csv"}, {"table-csv", "../outside.csv"}};
  course.exportOnSave = true;
  makeFolders(desk.file("game"));
  must(saveCourse(course, desk.file("game/lap.course.json")));
  const auto takeWritten = [&] {
    return std::pair(removeFile(desk.file("game/inside.csv")), removeFile(desk.file("outside.csv")));
  };
  openFile(desk, desk.file("game/lap.course.json"));
  desk.run("save");
  desk.finishExports();
  desk.answer("Cancel");
  CHECK(takeWritten() == std::pair(false, false));

  desk.run("export-again");
  desk.finishExports();
  REQUIRE(desk.prompts.questions.size() == 1);
  CHECK(desk.prompts.questions[0].answers[0].label.pattern == "Only inside the folder");
  desk.answer("Only inside the folder");
  desk.finishExports();
  CHECK(takeWritten() == std::pair(true, false));
  CHECK(desk.prompts.questions.empty());

  desk.prompts.questions.clear();
  desk.run("export-again");
  desk.finishExports();
  desk.answer("Allow all");
  desk.finishExports();
  CHECK(takeWritten() == std::pair(true, true));
  desk.run("save");
  desk.finishExports();
  CHECK(desk.prompts.questions.empty());
  CHECK(takeWritten() == std::pair(true, true));
}

TEST_CASE("An export that the user chose is repeated unasked, and never replaces the course", "[document]") {
  Desk desk(road03());
  desk.saveTo(desk.file());
  exportAs(desk, "json", desk.file());
  CHECK(mentions(desk.errors(), "a course file's name"));
  CHECK(load(desk.file()) == road03());
  exportAs(desk, "table-csv", desk.file("lap.csv"));
  desk.open.apply("Count"_tr, [](Course& course) { course.route.editRows()[0].count = 777; });
  desk.run("export-again");
  desk.finishExports();
  CHECK(mentions(must(readFile(desk.file("lap.csv"))), "777"));

  desk.prompts.notices.clear();
  desk.saveTo(desk.file("copy.course.json"));
  desk.run("export-again");
  desk.finishExports();
  CHECK(exists(desk.file("copy.csv")));
}

TEST_CASE("An export asks before it replaces a file beside the chosen one", "[document]") {
  Desk desk(rectangle());
  must(writeFile(desk.file("map-tiles.png"), "mine"));
  exportAs(desk, "tiled", desk.file("map.tmx"));
  REQUIRE(desk.prompts.questions.size() == 1);
  CHECK(mentions(desk.prompts.questions[0].lines.at(0).english(), "map-tiles.png"));
  CHECK(must(readFile(desk.file("map-tiles.png"))) == "mine");
  CHECK_FALSE(exists(desk.file("map.tmx")));
  desk.answer("Replace");
  CHECK(must(readFile(desk.file("map-tiles.png"))).starts_with("\x89PNG"));
}

TEST_CASE("Save As asks before an export on save replaces a file of the new name", "[document]") {
  Desk desk(road03());
  desk.saveTo(desk.file());
  exportAs(desk, "table-csv", desk.file("lap.csv"));
  desk.open.apply("On save"_tr, [](Course& course) { course.exportOnSave = true; });
  must(writeFile(desk.file("notes.csv"), "mine"));
  desk.saveTo(desk.file("notes.course.json"));
  desk.finishExports();
  desk.answer("Cancel");
  CHECK(must(readFile(desk.file("notes.csv"))) == "mine");
}

TEST_CASE("Repeated exports are written in the background, and show their warnings", "[document]") {
  Desk desk(road03());
  rememberCsv(desk, true);
  desk.holdJobs();
  desk.run(GENERATE("export-again", "save"));
  CHECK_FALSE(exists(desk.file("lap.csv")));
  CHECK(desk.jobs.labelledJob());
  desk.finishExports();
  CHECK(exists(desk.file("lap.csv")));
  desk.wait(10);
  CHECK(mentions(desk.warnings(), "lap.csv: The property \"curve\" is left out"));
}

TEST_CASE("Quitting waits for the exports, and for their warnings to be read", "[document]") {
  Desk desk(road03());
  const bool warns = GENERATE(false, true);
  rememberCsv(desk, warns);
  desk.holdJobs();
  SECTION("after a save") {
    desk.run("save");
    desk.run("quit");
  }
  SECTION("with a save") {
    desk.run("quit");
    desk.answer("Save");
  }
  CHECK_FALSE(desk.quitting);
  desk.finishExports();
  CHECK(exists(desk.file("lap.csv")));
  CHECK(desk.quitting == !warns);
  if (warns) desk.answer("Close");
  CHECK(desk.quitting);
}

}  // namespace chicane::test
