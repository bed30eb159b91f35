#include "core/io/course_file.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "core/base/strings.h"
#include "core/course/item_kinds.h"
#include "core/course/limits.h"
#include "core/course/linked_copies.h"
#include "core/course/records/file_version.h"
#include "core/course/records/records.h"
#include "core/course/sharing.h"
#include "core/edit/validate.h"
#include "core/io/game_file.h"
#include "core/io/profile_json.h"
#include "core/io/record_json.h"

namespace chicane {
namespace {

/// Returns the file's version.
int takeHeader(Json& json) {
  if (json.is_object() && json.contains("format") && json["format"] == gameFormat)
    refuse("this is a game, and one of its courses is needed here"_tr);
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

/// In a game, a course sets exactly the keys and items that its file has.
void readGameLink(const Json& json, Course& course, const Path& folder) {
  GameLink& link = course.game;
  if (link.path.empty()) return;
  link.path = placeOfFile(folder / link.path);
  forEachSharedRecord([&](const char* group, auto member) {
    for (const Field& field : recordOf(course.*member).fields) {
      if (json.contains(group) && json[group].contains(field.key)) link.ownKeys.insert({group, std::string(field.key)});
    }
  });
  forEachSharedList([&](const char* /*group*/, auto member) {
    for (const auto& item : course.*member) link.ownKeys.insert(keyOf(item));
  });
}

/// Leaves the shared records only the keys that the course sets, and has each of those written.
void keepOwnFields(Record& record, const std::set<SharedKey>& ownKeys) {
  forEachSharedRecord([&](const char* group, auto /*member*/) {
    Field& outer = *std::ranges::find(record.fields, group, &Field::key);
    std::vector<Field>& fields = std::get<std::shared_ptr<Record>>(outer.value)->fields;
    std::erase_if(fields, [&](const Field& field) { return !ownKeys.contains({group, std::string(field.key)}); });
    for (Field& field : fields) field.presence = Presence::written;
    if (!fields.empty()) outer.presence = Presence::written;
  });
}

/// How long a stage's table is depends on its game, which has not been read. `bindGame` checks that.
Course withUnitsLeftOpen(Course course) {
  const bool isUnknown = course.game.isSet() && !course.game.ownKeys.contains({"profile", "segment_m"});
  if (isUnknown && course.route.isTable() && course.branches.empty())
    course.profile.segmentMetres = limits::lapLength / limits::segments;
  return course;
}

void checkMembersHaveGroups(const Course& course) {
  IdSet plainGroups{0};
  for (const Group& group : course.groups) {
    if (!group.isLinked()) plainGroups.insert(group.id);
  }
  forEachMemberKind([&](auto kind) {
    for (const auto& item : kind.of(course)) {
      if (!plainGroups.contains(item.group))
        refuse("an item names the group {}, which is missing or is a linked copy"_tr(item.group));
    }
  });
}

LoadedCourse readCourse(std::string_view text, const Path& folder, ProgressPart progress) {
  Json json = parseJson(text, progress.part(0, 0.5));
  const int version = takeHeader(json);
  if (json.contains("segments") && json.contains("points"))
    refuse("a course holds \"segments\" or \"points\", never both"_tr);

  LoadedCourse loaded;
  Course& course = loaded.course;
  if (json.contains("segments")) course.route = Route::ofRows({});
  if (json.contains("points")) course.route = Route::ofPoints({});
  course.profile = presetNamedIn(json);
  readRecord(json, recordOf(course), folder, loaded.notes, version);
  progress.reach(0.85);
  readGameLink(json, course, folder);
  if (!course.game.isSet()) append(loaded.notes, noteUnknownPreset(json, course.profile));
  // Ids come last, so that a place cannot refer to one that the file does not give.
  orRefuse(validate(withUnitsLeftOpen(course)));
  checkMembersHaveGroups(course);
  assignIds(course);
  if (!course.groups.empty()) {
    const Course withoutCopies = course;
    fillLinkedCopies(course);
    orRefuse(validate(withUnitsLeftOpen(course), withoutCopies));
  }
  return loaded;
}

}  // namespace

Result<LoadedCourse> parseCourse(std::string_view text, const Path& path, ProgressPart progress) {
  Result<LoadedCourse> loaded = attempt([&] { return readCourse(text, realFolderOf(path), progress); });
  if (!loaded) return failure(located(path.string(), loaded.error()));
  for (Message& note : loaded->notes) note = located(path.string(), note);
  return loaded;
}

Result<LoadedCourse> loadCourse(const Path& path) {
  Result<LoadedCourse> loaded =
      readFile(path).and_then([&](const std::string& text) { return parseCourse(text, path); });
  if (!loaded || !loaded->course.game.isSet()) return loaded;
  Result<LoadedGame> game = loadGame(loaded->course.game.path);
  if (!game) return failure(located(path.string(), "its game cannot be read. {}"_tr(game.error())));
  append(loaded->notes, game->notes);
  if (const Result<> valid = bindGame(loaded->course, std::make_shared<const Game>(std::move(game->game))); !valid)
    return failure(located(path.string(), valid.error()));
  return loaded;
}

Result<> bindGame(Course& course, std::shared_ptr<const Game> game) {
  Course bound = withGame(course, std::move(game));
  if (const Result<> valid = validate(bound, course); !valid)
    return failure("with its game's settings, {}"_tr(valid.error()));
  course = std::move(bound);
  return {};
}

std::string courseText(Course course, const Path& path) {
  const Path folder = realFolderOf(path);
  const bool isInGame = course.game.isSet();
  if (isInGame) {
    followGame(course, nullptr);
    course.game.path = relativePath(course.game.path, folder);
  }
  course = withoutUnusedIds(withEmptyCopies(std::move(course)));
  // An edit has already done this, and said so.
  std::ignore = renameClashingKeys(course);
  Course defaults;
  // An empty list still says which layout the course has.
  const std::string_view layoutKey = course.route.isTable() ? "segments" : course.route.isPoints() ? "points" : "";
  Record record = recordOf(course);
  Record usual = recordOf(defaults);
  if (isInGame) {
    keepOwnFields(record, course.game.ownKeys);
    keepOwnFields(usual, course.game.ownKeys);
  }
  std::vector<std::string> members = writeMembers(record, usual, folder, layoutKey);
  members.insert(members.begin(), {fmt::format("\"format\": \"{}\"", courseFormat),
                                   fmt::format("\"version\": {}", fileVersionOf(course))});
  return jsonDocument(members);
}

Result<std::string> checkedCourseText(const Course& course, const Path& path, ProgressPart progress) {
  const auto notSaved = [&](const Message& cause) {
    return failure("{} was not saved, because it could not be opened again: {}"_tr(path.string(), cause));
  };
  if (const Result<> valid = validate(course); !valid) return notSaved(valid.error());
  std::string text = courseText(course, path);
  if (text.size() > maxFileBytes) return notSaved("it is larger than the limit of {} MB"_tr(maxFileBytes >> 20U));
  // The last guard of a file that is about to be replaced.
  if (const auto read = attempt([&] { return readCourse(text, folderOf(path), progress.part(0.5, 1)); }); !read)
    return notSaved(read.error());
  return text;
}

Result<> saveCourse(const Course& course, const Path& path) {
  return checkedCourseText(course, path).and_then([&](const std::string& text) { return writeFile(path, text); });
}

Path realFolderOf(const Path& file) { return file.empty() ? folderOf(file) : realPath(file).parent(); }

std::string placeOfFile(const Path& file) {
  if (file.empty()) return {};
  return (isLink(file) ? realPath(folderOf(file)) / file.name() : realPath(absolutePath(file).normal())).string();
}

Path folderOf(const Path& file) { return absolutePath(file.empty() ? Path("untitled") : file).normal().parent(); }

std::string courseStem(const Path& file) { return stageName(file.string()); }

}  // namespace chicane
