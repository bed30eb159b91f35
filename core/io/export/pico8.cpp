#include <fmt/ranges.h>

#include "core/base/strings.h"
#include "core/io/export/game_rows.h"
#include "core/io/export/quoting.h"

namespace chicane {
namespace {

constexpr int cartridgeTokens = 8192;
constexpr int cartridgeCharacters = 65535;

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

Pico8Code pico8Properties(const Properties& properties) {
  std::vector<Pico8Code> items;
  for (const Property& property : properties) {
    const auto* const number = std::get_if<double>(&property.value);
    items.push_back(assigned(luaKey(property.name), number != nullptr
                                                        ? pico8Number(*number)
                                                        : Pico8Code{propertyText(property.value, luaString)}));
  }
  return pico8Table(items);
}

Pico8Code pico8Road(std::span<const Row> rows, bool packed) {
  std::vector<Pico8Code> items;
  std::vector<std::string> parts;
  for (const Row& row : rows) {
    const std::array values{pico8Number(row.count), pico8Number(row.curve), pico8Number(row.pitch)};
    if (packed) {
      parts.push_back(fmt::format("{},{},{}", values[0].text, values[1].text, values[2].text));
    } else {
      items.push_back(
          pico8Table(std::array{assigned("ct", values[0]), assigned("tu", values[1]), assigned("pi", values[2])}));
    }
  }
  return packed ? Pico8Code{fmt::format("\"{}\"", fmt::join(parts, ";"))} : pico8Table(items, true);
}

/// Checkpoints and properties lie apart from the rows, which easing may have cut up.
std::vector<Pico8Code> pico8Marks(const Track& track) {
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
      fields.push_back(assigned("props", pico8Properties(properties)));
    }
    if (fields.size() > 1) marks.push_back(pico8Table(fields));
  }
  return marks;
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
  std::vector<Pico8Code> statements{
      assigned(job.symbol("road"), pico8Road(constantRows(segments), job.options.packed))};
  if (const std::vector<Pico8Code> marks = pico8Marks(job.track); !marks.empty())
    statements.push_back(assigned(job.symbol("road_marks"), pico8Table(marks, true)));
  if (!job.course().properties.empty())
    statements.push_back(assigned(job.symbol("road_props"), pico8Properties(job.course().properties)));

  Pico8Code code{"", 0};
  for (const Pico8Code& statement : statements) {
    code.text += statement.text + "\n";
    code.tokens += statement.tokens;
  }
  code.text.insert(
      0, fmt::format("-- {}\n-- {} segments, {} tokens\n", luaString(job.course().name), segments.size(), code.tokens));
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

  std::vector<Segment> asRead = segments;
  const auto fixed = [](double value) { return std::round(value * 0x1p16) / 0x1p16; };
  for (Segment& segment : asRead) segment = {fixed(segment.curve), fixed(segment.pitch)};
  noteRounding(job, segments, asRead);
  job.add(std::move(code.text));
}

}  // namespace chicane
