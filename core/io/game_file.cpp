#include "core/io/game_file.h"

#include <nlohmann/json.hpp>

#include "core/base/strings.h"
#include "core/course/records/file_version.h"
#include "core/course/records/records.h"
#include "core/course/sharing.h"
#include "core/edit/validate.h"
#include "core/io/profile_json.h"
#include "core/io/record_json.h"

namespace chicane {
namespace {

void takeGameHeader(Json& json) {
  if (!json.is_object() || !json.contains("format") || json["format"] != gameFormat)
    refuse(located("format", "this is not a game file, which says \"format\": \"{}\""_tr(gameFormat)));
  const Json& version = json["version"];
  if (version.is_number() && version > gameVersion) {
    refuse(located("version",
                   "this file is of version {}, and this Chicane reads up to version {}; use a newer Chicane"_tr(
                       version.dump(), gameVersion)));
  }
  if (version != gameVersion) refuse(located("version", "expected the number 1"_tr));
  json.erase("format");
  json.erase("version");
}

void changeStagePaths(Game& game, const std::function<std::string(const std::string&)>& changed) {
  for (StageEntry& stage : game.stages) {
    stage.path = changed(stage.path);
    for (std::string& next : stage.next) next = changed(next);
  }
}

LoadedGame readGame(std::string_view text, const Path& folder) {
  Json json = parseJson(text);
  takeGameHeader(json);
  LoadedGame loaded;
  Game& game = loaded.game;
  game.shared.profile = presetNamedIn(json);
  readRecord(json, recordOf(game), folder, loaded.notes, newestCourseVersion);
  append(loaded.notes, noteUnknownPreset(json, game.shared.profile));
  for (const Field& field : recordOf(game.shared.profile).fields) {
    if (!json.contains("profile") || !json["profile"].contains(field.key)) game.leftToPreset.emplace(field.key);
  }
  for (ExportTarget& target : game.shared.exports) target.gameFolder = folder.string();
  changeStagePaths(game, [&](const std::string& path) {
    if (path.empty() || path.find('\0') != std::string::npos) refuse(located("courses", "a course needs a path"_tr));
    return placeOfFile(folder / path);
  });
  orRefuse(validate(courseOfGame(game)));
  return loaded;
}

/// The profile has the keys that the game sets, and those that it could not get from its preset.
void leaveKeysToPreset(const Game& game, Record& record, Record& usual) {
  Profile preset = profilePreset(game.shared.profile.name).value_or(Profile());
  preset.name = Profile().name;
  const Record ofPreset = recordOf(preset);
  Field& profile = *std::ranges::find(record.fields, "profile", &Field::key);
  std::vector<Field>& fields = std::get<std::shared_ptr<Record>>(profile.value)->fields;
  std::erase_if(fields, [&](const Field& field) {
    return game.leftToPreset.contains(std::string(field.key)) &&
           sameValue(field.value, ofPreset.field(field.key).value);
  });
  for (Field& field : fields) field.presence = Presence::written;
  if (!fields.empty()) profile.presence = Presence::written;
  std::get<std::shared_ptr<Record>>(usual.field("profile").value)->fields = fields;
}

}  // namespace

Result<LoadedGame> parseGame(std::string_view text, const Path& path) {
  Result<LoadedGame> loaded = attempt([&] { return readGame(text, realFolderOf(path)); });
  if (!loaded) return failure(located(path.string(), loaded.error()));
  for (Message& note : loaded->notes) note = located(path.string(), note);
  return loaded;
}

Result<LoadedGame> loadGame(const Path& path) {
  return readFile(path).and_then([&](const std::string& text) { return parseGame(text, path); });
}

std::string gameText(Game game, const Path& path) {
  const Path folder = realFolderOf(path);
  changeStagePaths(game, [&](const std::string& stage) { return relativePath(stage, folder); });
  Game defaults;
  Record record = recordOf(game);
  Record usual = recordOf(defaults);
  leaveKeysToPreset(game, record, usual);
  std::vector<std::string> members = writeMembers(record, usual, folder);
  members.insert(members.begin(),
                 {fmt::format("\"format\": \"{}\"", gameFormat), fmt::format("\"version\": {}", gameVersion)});
  return jsonDocument(members);
}

Result<std::string> checkedGameText(const Game& game, const Path& path) {
  std::string text = gameText(game, path);
  const Result<LoadedGame> read = attempt([&] { return readGame(text, realFolderOf(path)); });
  if (!read)
    return failure("{} was not saved, because it could not be opened again: {}"_tr(path.string(), read.error()));
  return text;
}

Result<> saveGame(const Game& game, const Path& path) {
  return checkedGameText(game, path).and_then([&](const std::string& text) { return writeFile(path, text); });
}

bool isGameFile(const Path& path) { return lowerCase(path.name()).ends_with(gameEnding); }

std::string gameStem(const Path& path) {
  const std::string name = path.name();
  return isGameFile(path) ? name.substr(0, name.size() - gameEnding.size()) : path.stem();
}

Result<LoadedCourse> loadStage(const std::string& path, const std::shared_ptr<const Game>& game, const Path& gameFile) {
  Result<LoadedCourse> loaded =
      readFile(path).and_then([&](const std::string& text) { return parseCourse(text, path); });
  if (!loaded) return loaded;
  if (loaded->course.game.path == placeOfFile(gameFile) || isSameFile(loaded->course.game.path, gameFile)) {
    if (const Result<> valid = bindGame(loaded->course, game); !valid) return failure(located(path, valid.error()));
    return loaded;
  }
  if (loaded->course.game.isSet()) loaded = loadCourse(path);
  if (!loaded) return loaded;
  loaded->notes.push_back(
      located(path, "this course does not name {} in a \"game\" key of version 2, so it has none of its settings"_tr(
                        gameFile.name())));
  return loaded;
}

}  // namespace chicane
