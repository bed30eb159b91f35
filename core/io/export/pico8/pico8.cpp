#include <fmt/ranges.h>

#include "core/base/strings.h"
#include "core/io/export/data/game_rows.h"
#include "core/io/export/pico8/cartridge_text.h"
#include "core/io/export/pico8/row_fields.h"
#include "core/io/export/quoting.h"
#include "core/io/pico8_header.h"

namespace chicane {
namespace {

constexpr int cartridgeTokens = 8192;
constexpr int cartridgeCharacters = 65535;
constexpr int cartridgeBytes = 15'616;

/// The letters that P8SCII lacks.
using LackingLetters = std::set<std::string>;

/// PICO-8 counts each name, literal and operator, and each pair of brackets. Commas and a literal's sign are free.
struct Pico8Code {
  std::string text;
  int tokens = 1;
};

Pico8Code pico8Number(double value) {
  constexpr double largest = 32767.99998;
  if (std::abs(value) > largest)
    refuse(
        "The value {:g} is too large for PICO-8, whose numbers stay below 32768. Use smaller values or a profile with larger units."_tr(
            value));
  return {decimal(value)};
}

Pico8Code assigned(const std::string& key, const Pico8Code& value) {
  return {fmt::format("{}={}", key, value.text), (key.starts_with('[') ? 3 : 2) + value.tokens};
}

Pico8Code pico8Table(std::span<const Pico8Code> items, bool lineEach = false) {
  Pico8Code table{lineEach ? "{\n" : "{"};
  for (const Pico8Code& item : items) {
    table.text +=
        lineEach ? fmt::format(" {},\n", item.text) : fmt::format("{}{}", &item == items.data() ? "" : ",", item.text);
    table.tokens += item.tokens;
  }
  table.text += '}';
  return table;
}

Pico8Code pico8Value(const Property::Value& value, LackingLetters& lacking) {
  if (const auto* const number = std::get_if<double>(&value)) return pico8Number(*number);
  if (const auto* const text = std::get_if<std::string>(&value)) return {luaString(inP8scii(*text, lacking))};
  return {propertyText(value, luaString)};
}

Pico8Code pico8Properties(const Properties& properties, LackingLetters& lacking) {
  std::vector<Pico8Code> items;
  for (const Property& property : properties)
    items.push_back(assigned(luaKey(inP8scii(property.name, lacking)), pico8Value(property.value, lacking)));
  return pico8Table(items);
}

/// `road`, and for a packed one `road_fields` with what the string has no room for.
std::vector<Pico8Code> pico8Road(ExportJob& job, std::span<const Segment> segments) {
  const std::vector<RowFields> fields = rowFieldsOfSegments(job);
  std::set<int> cuts;
  for (int i = 1; i < std::ssize(fields); ++i) {
    if (fields[i] != fields[i - 1]) cuts.insert(i);
  }

  std::vector<Pico8Code> items;
  std::vector<std::string> packedRows;
  int first = 0;
  for (const Row& row : constantRows(segments, job.options.conventions.pitchMeans, cuts)) {
    const std::array values{pico8Number(row.count), pico8Number(row.curve), pico8Number(row.pitch)};
    std::vector<Pico8Code> members;
    if (!job.options.packed)
      members = {assigned("ct", values[0]), assigned("tu", values[1]), assigned("pi", values[2])};
    for (const auto& [key, value] : fields[first]) members.push_back(assigned(std::string(key), {value}));
    first += row.count;
    if (job.options.packed) {
      packedRows.push_back(fmt::format("{},{},{}", values[0].text, values[1].text, values[2].text));
      if (!members.empty()) items.push_back(assigned(fmt::format("[{}]", packedRows.size()), pico8Table(members)));
    } else {
      items.push_back(pico8Table(members));
    }
  }
  if (!job.options.packed) return {assigned(job.symbol("road"), pico8Table(items, true))};
  std::vector statements{assigned(job.symbol("road"), {fmt::format("\"{}\"", fmt::join(packedRows, ";"))})};
  if (!items.empty()) statements.push_back(assigned(job.symbol("road_fields"), pico8Table(items, true)));
  return statements;
}

/// Checkpoints and properties lie apart from the rows, which easing may have cut up.
std::vector<Pico8Code> pico8Marks(const Track& track, LackingLetters& lacking) {
  const CentreLine& line = track.line();
  std::vector<Pico8Code> marks;
  for (const Anchor& anchor : line.anchors()) {
    const int first = segmentNear(line, anchor.begin);
    std::vector<Pico8Code> fields{assigned("seg", pico8Number(first))};
    const auto gate = std::ranges::find_if(
        track.gates(), [&](const Gate& other) { return other.id == anchor.id && other.number > 0; });
    if (gate != track.gates().end()) fields.push_back(assigned("checkpoint", pico8Number(gate->number)));
    if (const Properties& properties = propertiesOf(track.course(), anchor); !properties.empty()) {
      fields.push_back(assigned("len", pico8Number(roundToInt(anchor.end / line.segmentLength()) - first)));
      fields.push_back(assigned("props", pico8Properties(properties, lacking)));
    }
    if (fields.size() > 1) marks.push_back(pico8Table(fields));
  }
  return marks;
}

void noteCompressedSize(ExportJob& job, std::string_view code) {
  constexpr double estimateError = 0.05;
  const int bytes = compressedSizeOf(code);
  job.note("It compresses to about {} bytes, of the {} that a PNG cartridge holds."_tr(bytes, cartridgeBytes));
  if (bytes * (1 + estimateError) > cartridgeBytes)
    job.warn(
        "The road leaves no room for a game in a PNG cartridge. Use the pico8 profile, which has fewer segments, or less easing."_tr);
}

void noteHills(ExportJob& job, std::span<const Segment> segments) {
  if (std::ranges::count(segments, 0, &Segment::pitch) == std::ssize(segments)) return;
  const PitchMeaning meaning = job.options.conventions.pitchMeans;
  if (meaning == PitchMeaning::slopeChange)
    job.note(
        "pi is the change of slope. The tutorial's game reads the slope at a row's start, with y down. For that, set Pitch means and Pitch points down (--pitch-means row-slope --pitch-down)."_tr);
  const std::span<const Station> samples = job.track.line().samples();
  if (meaning == PitchMeaning::rowSlope && std::abs(samples.back().grade - samples.front().grade) > 1e-3)
    job.warn("The road ends at another slope than it starts at, so the game blends the two in the last segment."_tr);
}

/// PICO-8 drops what its 16 binary places cannot hold.
void noteTruncation(ExportJob& job, std::span<const Segment> segments) {
  const auto fixed = [](double value) { return std::trunc(value * 0x1p16) / 0x1p16; };
  std::vector<Segment> asRead(segments.begin(), segments.end());
  for (Segment& segment : asRead) segment = {fixed(segment.curve), fixed(segment.pitch)};
  noteRounding(job, segments, asRead);
}

}  // namespace

void exportPico8(ExportJob& job) {
  constexpr int mostSegments = 32767;
  const std::vector<Segment> segments = gameSegments(job.track, job.options.conventions);
  if (std::ssize(segments) > mostSegments) {
    refuse(
        "The course has {} segments, and PICO-8 counts up to {}. Shorten it, or use a profile with longer segments."_tr(
            segments.size(), mostSegments));
  }
  LackingLetters lacking;
  std::vector<Pico8Code> statements = pico8Road(job, segments);
  if (const std::vector<Pico8Code> marks = pico8Marks(job.track, lacking); !marks.empty())
    statements.push_back(assigned(job.symbol("road_marks"), pico8Table(marks, true)));
  if (!job.course().properties.empty())
    statements.push_back(assigned(job.symbol("road_props"), pico8Properties(job.course().properties, lacking)));

  Pico8Code code{"", 0};
  for (const Pico8Code& statement : statements) {
    code.text += statement.text + "\n";
    code.tokens += statement.tokens;
  }
  code.text.insert(0, fmt::format("-- {}\n{}", luaString(inP8scii(job.course().name, lacking)),
                                  pico8Header(segments.size(), code.tokens, job.options.conventions)));
  if (code.tokens > cartridgeTokens) {
    refuse(
        "The road would take {} tokens, and a PICO-8 cartridge has {}. Export it as a packed string, or use the pico8 profile, which has fewer segments."_tr(
            code.tokens, cartridgeTokens));
  }
  if (std::ssize(code.text) > cartridgeCharacters) {
    refuse(
        "The road would take {} characters, and a PICO-8 cartridge has {}. Use the pico8 profile, which has fewer segments, or less easing."_tr(
            code.text.size(), cartridgeCharacters));
  }
  job.note("It takes {} of a cartridge's {} tokens and {} of its {} characters. All numbers are below 32768."_tr(
      code.tokens, cartridgeTokens, code.text.size(), cartridgeCharacters));

  noteCompressedSize(job, code.text);
  if (!lacking.empty())
    job.warn("PICO-8 has no letters for {}, which are written as question marks."_tr(
        excerpt(fmt::to_string(fmt::join(lacking, "")))));
  noteHills(job, segments);
  noteTruncation(job, segments);
  job.add(std::move(code.text));
}

}  // namespace chicane
