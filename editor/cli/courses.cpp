#include "core/edit/road/convert.h"
#include "core/edit/table/close_lap.h"
#include "core/geometry/centre_line.h"
#include "editor/cli/commands.h"
#include "editor/cli/console.h"

namespace chicane::cli {
namespace {

Message summaryOf(const Course& course) {
  const double length = CentreLine(course).length();
  if (course.route.isPoints()) return "{} points, {:.1f} m."_tr(course.route.points().size(), length);
  if (course.route.isTable()) return "{} rows, {:.1f} m."_tr(course.route.rows().size(), length);
  return "{} quads."_tr(course.quads.size());
}

template <class T>
T orRefuseIn(const std::string& file, Result<T> result) {
  return orRefuse(std::move(result).map_error([&](const Message& why) { return located(file, why); }));
}

}  // namespace

int runImport(const Arguments& arguments) {
  if (isSameFile(arguments.input, arguments.output)) {
    refuse(located(arguments.output, "The course would replace the file that it comes from."_tr));
  }
  const Imported imported = orRefuse(importFile(arguments.input, arguments.importOptions));
  writeCourse(imported.course, arguments.output);
  printNotes(imported.notes);
  printNote(located(arguments.output, summaryOf(imported.course)));
  if (imported.kind == SourceKind::outline)
    printNote("The road is within {:.2f} m of the outline."_tr(imported.deviation));
  return 0;
}

int runConvert(const Arguments& arguments) {
  const Course course = openCourse(arguments.input);
  const Layout layout = arguments.layout == "points" ? Layout::points : Layout::table;
  const Conversion converted =
      course.route.layout() == layout ? Conversion{course} : orRefuseIn(arguments.input, convertLayout(course, layout));
  writeCourse(converted.course, arguments.output);
  printNote(located(arguments.output, summaryOf(converted.course)));
  printNote("The road moves by {:.2f} m at most."_tr(converted.deviation));
  printNotes(converted.notes);
  return 0;
}

int runClose(const Arguments& arguments) {
  Course course = openCourse(arguments.input);
  const Notes notes = orRefuseIn(arguments.input, closeLap(course));
  writeCourse(course, arguments.output);
  printNote(located(arguments.output, summaryOf(course)));
  printNotes(notes);
  return 0;
}

}  // namespace chicane::cli
