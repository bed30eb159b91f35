#include "core/io/course_file.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "core/base/strings.h"
#include "core/course/records.h"
#include "core/geometry/centre_line.h"
#include "core/io/record_json.h"

namespace chicane {
namespace {

void takeHeader(Json& json) {
  if (!json.is_object() || !json.contains("format") || json["format"] != courseFormat) {
    refuse(located("format", "this is not a course file, which says \"format\": \"{}\""_tr(courseFormat)));
  }
  const Json& version = json["version"];
  if (version.is_number() && version > courseVersion) {
    refuse(located("version",
                   "this file is of version {}, and this Chicane reads up to version {}; use a newer Chicane"_tr(
                       version.dump(), courseVersion)));
  }
  if (version != courseVersion) refuse(located("version", "expected the number {}"_tr(courseVersion)));
  json.erase("format");
  json.erase("version");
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

void checkIds(Course& course) {
  IdSet used;
  forEachIdList(course, [&](const auto& items) {
    for (const auto& item : items) {
      if (item.id != 0 && !used.insert(item.id).second) refuse("the id {} is used twice"_tr(item.id));
    }
  });
  IdSet onRoad;
  for (const Row& row : course.rows) onRoad.insert(row.id);
  for (const Point& point : course.points) onRoad.insert(point.id);
  forEachPlace(course, [&](const Place& place) {
    if (!onRoad.contains(place.id)) refuse("a place refers to the id {}, which no row or point has"_tr(place.id));
  });
}

LoadedCourse readCourse(std::string_view text, const Path& folder) {
  Json json = parseJson(text);
  takeHeader(json);
  if (json.contains("segments") && json.contains("points"))
    refuse("a course holds \"segments\" or \"points\", never both"_tr);

  LoadedCourse loaded;
  Course& course = loaded.course;
  course.layout = json.contains("segments") ? Layout::table : json.contains("points") ? Layout::points : Layout::none;
  course.profile = namedProfile(json);
  readRecord(json, recordOf(course), folder, loaded.notes);
  noteUnknownProfile(json, loaded);
  checkIds(course);
  assignIds(course);
  orRefuse(checkLimits(course));
  return loaded;
}

void dropUnusedIds(Course& course) {
  IdSet referredTo;
  forEachPlace(course, [&](const Place& place) { referredTo.insert(place.id); });
  forEachIdList(course, [&](auto& items) {
    for (auto& item : items) {
      if (!referredTo.contains(item.id)) item.id = 0;
    }
  });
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
  dropUnusedIds(course);
  Course defaults;
  // An empty list still says which layout the course has.
  const std::string_view layoutKey = course.layout == Layout::table    ? "segments"
                                     : course.layout == Layout::points ? "points"
                                                                       : "";
  std::vector<std::string> members = writeMembers(recordOf(course), recordOf(defaults), realFolderOf(path), layoutKey);
  members.insert(members.begin(),
                 {fmt::format("\"format\": \"{}\"", courseFormat), fmt::format("\"version\": {}", courseVersion)});
  return jsonDocument(members);
}

Result<std::string> checkedCourseText(const Course& course, const Path& path) {
  std::string text = courseText(course, path);
  const Result<> readable = attempt([&] {
    if (text.size() > maxFileBytes) refuse("it is larger than the limit of {} MB"_tr(maxFileBytes >> 20U));
    readCourse(text, folderOf(path));
  });
  if (readable) return text;
  return failure("{} was not saved, because it could not be opened again: {}"_tr(path.string(), readable.error()));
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
