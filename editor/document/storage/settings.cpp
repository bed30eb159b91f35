#include "editor/document/storage/settings.h"

#include <nlohmann/json.hpp>

#include "core/drive/race.h"
#include "core/io/record_json.h"

namespace chicane {

constexpr std::size_t mostRecentFiles = 10;

Record recordOf(RecentFile& file) { return {{Field{"path", &file.path}.required()}}; }

Record recordOf(Splits& splits) {
  const auto share = [](std::string_view key, double& value) { return Field{key, &value}.within(0, 1); };
  return {{share("previews_end", splits.previewsEnd), share("strips_begin", splits.stripsBegin),
           share("road_end", splits.roadEnd), share("top_down_end", splits.topDownEnd),
           share("tables_end", splits.tablesEnd), share("map_end", splits.mapEnd),
           share("inspector_end", splits.inspectorEnd), share("quads_end", splits.quadsEnd),
           share("scene_end", splits.sceneEnd), share("scene_map_end", splits.sceneMapEnd),
           share("scene_inspector_end", splits.sceneInspectorEnd)}};
}

Record recordOf(Settings& settings) {
  constexpr int largestWindow = 16384;
  return {{{"language", &settings.language},
           Field{"scale", &settings.scale}.within(0, 4),
           Field{"window_width", &settings.windowWidth}.within(0, largestWindow).written(),
           Field{"window_height", &settings.windowHeight}.within(0, largestWindow).written(),
           {"maximised", &settings.maximised},
           {"splits", nested(settings.splits)},
           {"game_resolution", &settings.gameResolution},
           {"gates", &settings.gates},
           {"segment_marks", &settings.segmentMarks},
           {"raw_cells", &settings.rawCells},
           {"minimap", &settings.minimap},
           {"speed_colours", &settings.speedColours},
           {"racing_line", &settings.racingLine},
           {"trail", &settings.trail},
           {"timings", &settings.timings},
           {"snap", &settings.snap},
           Field{"rivals", &settings.rivals}.within(0, maxRivals),
           Field{"recent", listOf(settings.recent)}.within(0, mostRecentFiles)},
          &settings.unknown};
}

void Settings::noteRecent(const Path& path) {
  // The file is JSON, which has no room for a name that is not UTF-8.
  if (!recode(path.string(), "UTF-8", "UTF-8")) return;
  std::erase_if(recent, [&](const RecentFile& file) { return file.path == path.string(); });
  recent.insert(recent.begin(), {path.string()});
  recent.resize(std::min(recent.size(), mostRecentFiles));
}

Settings loadSettings(const Path& folder) {
  return attempt([&] {
           Settings settings;
           std::vector<Message> notes;
           readRecord(parseJson(orRefuse(readFile(folder / "settings.json"))), recordOf(settings), folder, notes);
           return settings;
         })
      .value_or(Settings{});
}

Result<> saveSettings(Settings settings, const Path& folder) {
  Settings defaults;
  std::error_code shownByTheWrite;
  std::filesystem::create_directories(folder, shownByTheWrite);
  return writeFile(folder / "settings.json",
                   jsonDocument(writeMembers(recordOf(settings), recordOf(defaults), folder)));
}

}  // namespace chicane
