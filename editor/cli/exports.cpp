#include "core/base/strings.h"
#include "core/io/course_file.h"
#include "core/io/export/schema.h"
#include "core/io/export/targets.h"
#include "editor/cli/commands.h"
#include "editor/cli/console.h"

namespace chicane::cli {
namespace {

int repeatTargets(const std::string& file, Course course, bool approve, Assets& assets) {
  const Approvals approvals(stateFolder());
  if (course.exports.empty()) {
    refuse(located(file, "The course remembers no exports. Give --format and -o, and --remember to keep them."_tr));
  }
  for (const ExportTarget& target : course.exports) {
    if (approve) orRefuse(approvals.add(target, file));
  }
  int status = 0;
  for (const TargetOutcome& outcome : runTargets(Track(std::move(course)), assets, file, approvals)) {
    printNote(outcome.message);
    printNotes(outcome.notes);
    if (outcome.state == TargetState::needsApproval) printNote("To allow it, run the command once with --approve."_tr);
    if (outcome.state != TargetState::written) status = 2;
  }
  return status;
}

Path destinationFor(const Arguments& arguments, const std::string& file) {
  return replaced(arguments.output, "{name}", courseStem(file));
}

void rememberExport(Course course, const std::string& file, const Arguments& arguments) {
  const ExportTarget target =
      targetFor(arguments.format, arguments.exportOptions, destinationFor(arguments, file), file);
  rememberTarget(course, target);
  orRefuse(saveCourse(course, file));
  orRefuse(Approvals(stateFolder()).add(target, file));
}

/// Every export is made before any is written, so that a refusal touches no file.
void exportAll(const Arguments& arguments, const std::vector<Course>& courses, Assets& assets) {
  const bool piped = arguments.output == standardOutput;
  if (piped && arguments.remember) refuse("Standard output cannot be remembered as a target."_tr);
  std::vector<Export> exports;
  std::set<Path> destinations;
  for (std::size_t i = 0; i < courses.size(); ++i) {
    const std::string& file = arguments.inputs[i];
    const Path destination = destinationFor(arguments, file);
    if (!destinations.insert(destination).second) {
      refuse("Several courses would be written to {}. Put {} in the path."_tr(destination.string(), "{name}"));
    }
    orRefuse(checkNotACourse(destination, file));
    exports.push_back(
        orRefuse(makeExport(Track(courses[i]), assets, arguments.format, arguments.exportOptions, destination)
                     .map_error([&](const Message& why) { return located(file, why); })));
    if (piped && exports.back().files.size() > 1) {
      refuse("The {} export is several files, so it cannot go to standard output."_tr(arguments.format));
    }
  }
  for (std::size_t i = 0; i < exports.size(); ++i) {
    if (piped) {
      writeOutput(arguments.output, exports[i].files[0].bytes);
    } else {
      orRefuse(writeTarget(exports[i], arguments.inputs[i]));
    }
    printNotes(exports[i].notes);
    if (arguments.remember) rememberExport(courses[i], arguments.inputs[i], arguments);
  }
}

}  // namespace

int runSchema(const Arguments& arguments) {
  writeOutput(std::string(standardOutput), arguments.format == "course" ? courseSchema() : exportSchema());
  return 0;
}

int runExport(const Arguments& arguments) {
  std::vector<Course> courses;
  std::ranges::transform(arguments.inputs, std::back_inserter(courses), openCourse);
  Assets assets;
  if (!arguments.format.empty()) {
    exportAll(arguments, courses, assets);
    return 0;
  }
  int status = 0;
  for (std::size_t i = 0; i < courses.size(); ++i) {
    const Result<int> done =
        attempt([&] { return repeatTargets(arguments.inputs[i], std::move(courses[i]), arguments.approve, assets); });
    if (!done) printNote(done.error());
    status = std::max(status, done.value_or(2));
  }
  return status;
}

}  // namespace chicane::cli
