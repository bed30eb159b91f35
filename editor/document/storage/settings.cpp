#include "editor/document/storage/settings.h"

#include <nlohmann/json.hpp>

#include "core/base/strings.h"
#include "core/drive/race.h"
#include "core/io/import/pictures/palette.h"
#include "core/io/record_json.h"

namespace chicane {

constexpr std::size_t mostRecentFiles = 10;

Record recordOf(RecentFile& file) { return {{Field{"path", &file.path}.required()}}; }

Record recordOf(PaletteColour& each) { return {{Field{"colour", &each.colour}.required()}}; }

Record recordOf(Splits& splits) {
  const auto share = [](std::string_view key, double& value) { return Field{key, &value}.within(0, 1); };
  return {{share("previews_end", splits.previewsEnd), share("strips_begin", splits.stripsBegin),
           share("road_end", splits.roadEnd), share("top_down_end", splits.topDownEnd),
           share("tables_end", splits.tablesEnd), share("map_end", splits.mapEnd),
           share("inspector_end", splits.inspectorEnd), share("quads_end", splits.quadsEnd),
           share("scene_end", splits.sceneEnd), share("scene_map_end", splits.sceneMapEnd),
           share("scene_inspector_end", splits.sceneInspectorEnd), share("tall_inspector_end", splits.tallInspectorEnd),
           share("single_preview_end", splits.singlePreviewEnd), share("library_end", splits.libraryEnd)}};
}

Record recordOf(Settings& settings) {
  constexpr int largestWindow = 16384;
  return {{{"language", &settings.language},
           Field{"scale", &settings.scale}.within(0, 4),
           Field{"window_width", &settings.windowWidth}.within(0, largestWindow).written(),
           Field{"window_height", &settings.windowHeight}.within(0, largestWindow).written(),
           Field{"window_x", &settings.windowX}.within(-4 * largestWindow, 4 * largestWindow),
           Field{"window_y", &settings.windowY}.within(-4 * largestWindow, 4 * largestWindow),
           {"maximised", &settings.maximised},
           {"splits", nested(settings.splits)},
           {"game_resolution", &settings.gameResolution},
           {"gates", &settings.gates},
           {"segment_marks", &settings.segmentMarks},
           {"raw_cells", &settings.rawCells},
           {"tilted", &settings.tilted},
           {"as_wolf", &settings.asWolf},
           {"minimap", &settings.minimap},
           {"speed_colours", &settings.speedColours},
           {"racing_line", &settings.racingLine},
           {"trail", &settings.trail},
           {"timings", &settings.timings},
           {"snap", &settings.snap},
           Field{"rivals", &settings.rivals}.within(0, maxRivals),
           {"traffic", &settings.traffic},
           {"game_units", &settings.gameUnits},
           {"hidden_panels", &settings.hiddenPanels},
           Field{"palette", listOf(settings.palette)}.within(0, mostPaletteColours),
           Field{"recent", listOf(settings.recent)}.within(0, mostRecentFiles)},
          &settings.unknown};
}

void Settings::noteRecent(const Path& path) {
  // The file is JSON, which has no room for a name that is not UTF-8.
  if (!isUtf8(path.string())) return;
  std::erase_if(recent, [&](const RecentFile& file) { return file.path == path.string(); });
  recent.insert(recent.begin(), {path.string()});
  recent.resize(std::min(recent.size(), mostRecentFiles));
}

namespace {

Result<Settings> settingsFrom(const Json& json) {
  return attempt([&] {
    Settings settings;
    Notes slips;
    readRecord(json, recordOf(settings), {}, slips);
    return settings;
  });
}

/// Adds the value to `good` at `place`. If the settings cannot then be read, it adds only those parts of it that can.
void addReadableParts(Json& good, const Json::json_pointer& place, const Json& value, Notes& skipped) {
  Json tried = good;
  const auto fits = [&](const Json& part) {
    tried = good;
    tried[place] = part;
    return settingsFrom(tried);
  };
  const Result<Settings> whole = fits(value);
  const bool inParts = !whole && value.is_structured() && fits(Json(value.type()));
  if (!whole && !inParts) return skipped.push_back(whole.error());
  good = tried;
  if (!inParts) return;
  for (const auto& member : value.items())
    addReadableParts(good, value.is_array() ? place / good[place].size() : place / member.key(), member.value(),
                     skipped);
}

}  // namespace

Settings loadSettings(const Path& folder) {
  const Path file = folder / "settings.json";
  if (!exists(file)) return {};
  const Result<Json> json =
      readFile(file).and_then([](const std::string& text) { return attempt([&] { return parseJson(text); }); });
  if (!json) {
    // The next save of the settings replaces the file.
    const Path kept = folder / "settings.damaged.json";
    const Result<> copied = readFile(file).and_then([&](const std::string& text) { return writeFile(kept, text); });
    Settings defaults;
    defaults.skipped = {"The settings cannot be read, so the defaults are used. {}"_tr(
        located((copied ? kept : file).string(), json.error()))};
    return defaults;
  }
  Json good = Json::object();
  Notes skipped;
  addReadableParts(good, Json::json_pointer(), *json, skipped);
  Settings settings = settingsFrom(good).value_or(Settings{});
  for (const Message& cause : skipped)
    settings.skipped.push_back("One setting was left out. {}"_tr(located(file.string(), cause)));
  return settings;
}

Result<> saveSettings(Settings settings, const Path& folder) {
  Settings defaults;
  makeFolders(folder);
  return writeFile(folder / "settings.json",
                   jsonDocument(writeMembers(recordOf(settings), recordOf(defaults), folder)));
}

}  // namespace chicane
