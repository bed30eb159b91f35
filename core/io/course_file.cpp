#include "core/io/course_file.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "core/base/strings.h"
#include "core/course/file_version.h"
#include "core/course/item_kinds.h"
#include "core/course/records.h"
#include "core/edit/validate.h"
#include "core/io/record_json.h"

namespace chicane {
namespace {

/// Returns the file's version.
int takeHeader(Json& json) {
  if (!json.is_object() || !json.contains("format") || json["format"] != courseFormat) {
    refuse(located("format", "this is not a course file, which says \"format\": \"{}\""_tr(courseFormat)));
  }
  const Json& version = json["version"];
  if (version.is_number() && version > newestCourseVersion) {
    refuse(located("version",
                   "this file is of version {}, and this Chicane reads up to version {}; use a newer Chicane"_tr(
                       version.dump(), newestCourseVersion)));
  }
  if (version != 1 && version != 2) refuse(located("version", "expected the number 1 or 2"_tr));
  const int number = version.get<int>();
  json.erase("format");
  json.erase("version");
  return number;
}

/// A profile may name a preset and give only the numbers that differ.
Profile namedProfile(const Json& json) {
  const Json::json_pointer name("/profile/name");
  if (!json.contains(name) || !json[name].is_string()) return {};
  return profilePreset(json[name].get<std::string>()).value_or(Profile{});
}

void noteUnknownProfile(const Json& json, LoadedCourse& loaded) {
  const std::string& name = loaded.course.profile.name;
  if (profilePreset(name) || json["profile"].contains("segment_m")) return;
  loaded.notes.push_back(located(
      "profile.name", "no preset is called \"{}\", so the missing numbers are the classic ones"_tr(excerpt(name))));
}

/// Where the file really lies, which is what a path that starts with ".." means to every other program.
Path realFolderOf(const Path& file) {
  std::error_code error;
  const Path real = weakly_canonical(absolute(file, error), error);
  return error || file.empty() ? folderOf(file) : real.parent_path();
}

LoadedCourse readCourse(std::string_view text, const Path& folder) {
  Json json = parseJson(text);
  const int version = takeHeader(json);
  if (json.contains("segments") && json.contains("points"))
    refuse("a course holds \"segments\" or \"points\", never both"_tr);

  LoadedCourse loaded;
  Course& course = loaded.course;
  if (json.contains("segments")) course.route = Route::ofRows({});
  if (json.contains("points")) course.route = Route::ofPoints({});
  course.profile = namedProfile(json);
  readRecord(json, recordOf(course), folder, loaded.notes, version);
  noteUnknownProfile(json, loaded);
  // Ids come last, so that a place cannot refer to one that the file does not give.
  orRefuse(validate(course));
  assignIds(course);
  return loaded;
}

}  // namespace

Result<LoadedCourse> parseCourse(std::string_view text, const Path& path) {
  Result<LoadedCourse> loaded = attempt([&] { return readCourse(text, realFolderOf(path)); });
  if (!loaded) return failure(located(path.string(), loaded.error()));
  for (Message& note : loaded->notes) note = located(path.string(), note);
  return loaded;
}

Result<LoadedCourse> loadCourse(const Path& path) {
  return readFile(path).and_then([&](const std::string& text) { return parseCourse(text, path); });
}

std::string courseText(Course course, const Path& path) {
  course = withoutUnusedIds(std::move(course));
  // An edit has already done this, and said so.
  std::ignore = renameClashingKeys(course);
  Course defaults;
  // An empty list still says which layout the course has.
  const std::string_view layoutKey = course.route.isTable() ? "segments" : course.route.isPoints() ? "points" : "";
  std::vector<std::string> members = writeMembers(recordOf(course), recordOf(defaults), realFolderOf(path), layoutKey);
  members.insert(members.begin(), {fmt::format("\"format\": \"{}\"", courseFormat),
                                   fmt::format("\"version\": {}", fileVersionOf(course))});
  return jsonDocument(members);
}

Result<std::string> checkedCourseText(const Course& course, const Path& path) {
  const auto notSaved = [&](const Message& cause) {
    return failure("{} was not saved, because it could not be opened again: {}"_tr(path.string(), cause));
  };
  if (const Result<> valid = validate(course); !valid) return notSaved(valid.error());
  std::string text = courseText(course, path);
  if (text.size() > maxFileBytes) return notSaved("it is larger than the limit of {} MB"_tr(maxFileBytes >> 20U));
  // The last guard of a file that is about to be replaced.
  if (const auto read = attempt([&] { return readCourse(text, folderOf(path)); }); !read) return notSaved(read.error());
  return text;
}

Result<> saveCourse(const Course& course, const Path& path) {
  return checkedCourseText(course, path).and_then([&](const std::string& text) { return writeFile(path, text); });
}

Path folderOf(const Path& file) {
  std::error_code error;
  return absolute(file.empty() ? Path("untitled") : file, error).lexically_normal().parent_path();
}

std::string courseStem(const Path& file) {
  const std::string name = file.filename().string();
  return lowerCase(name).ends_with(courseEnding) ? name.substr(0, name.size() - courseEnding.size())
                                                 : file.stem().string();
}

}  // namespace chicane
