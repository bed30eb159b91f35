#include <map>

#include <fmt/format.h>

#include "core/base/binary_angle.h"
#include "core/base/overloaded.h"
#include "core/base/strings.h"
#include "core/io/export/data/c_numbers.h"
#include "core/io/export/data/game_data.h"
#include "core/io/export/data/game_rows.h"
#include "core/io/export/look.h"
#include "core/io/export/quoting.h"

namespace chicane {
namespace {

/// The items of one array, each on a line.
struct CArray {
  std::string lines;
  std::size_t size = 0;

  void add(std::string_view item) {
    lines += fmt::format("  {},\n", item);
    ++size;
  }
};

std::string columnOf(std::string_view type, std::string_view key) { return fmt::format("{}_{}", type, key); }

/// C has no lists within structs, so such a member becomes a range of one shared array, "all_" and its key.
class HeaderWriter {
 public:
  HeaderWriter(std::string name, CNumbers& numbers) : name_(std::move(name)), numbers_(numbers) {}

  std::string write(const Members& members, bool withSine) {
    out_ = fmt::format(R"(/* Exported by Chicane. */
#ifndef CHICANE_{1}_H
#define CHICANE_{1}_H

#include <stdint.h>

{2}
/* Items of the array whose name is {0}_all_ and the member's name. */
typedef struct {{ {3} first; {3} count; }} {0}_range;

/* The text is null for a number; true is 1 and false is 0. */
typedef struct {{ const char *name; const char *text; {4} number; }} {0}_properties_type;

)",
                       name_, upperCase(name_), numbers_.definitions(), numbers_.wholeType(rangeColumn_),
                       numbers_.realType(propertyColumn_));
    for (const Member& member : members) {
      if (member.state != MemberState::unwanted) define(member);
    }
    for (const auto& [key, pool] : pools_) array(fmt::format("all_{}", key), typeName(key), pool.items, pool.blank);
    if (withSine) defineSines();
    out_ += "\n#endif\n";
    return std::move(out_);
  }

  /// Without padding, and with pointers of two bytes.
  PartSizes sizes;
  /// Properties that are written as text.
  std::set<std::string> tooLarge;

 private:
  struct Pool {
    CArray items;
    std::string blank;
  };

  static constexpr int pointerBytes = 2;

  std::string typeName(std::string_view key) const { return fmt::format("{}_{}_type", name_, key); }

  std::string declaration(const Member& member, const std::string& column, std::string_view name) const {
    std::string real = numbers_.realType(column) + " {}";
    const std::string pattern = std::visit(
        Overloaded{[&](double) { return real; }, [&](int) { return numbers_.wholeType(column) + " {}"; },
                   [](bool) { return std::string("uint8_t {}"); }, [](Colour) { return std::string("uint32_t {}"); },
                   [](const std::string&) { return std::string("char *{}"); }, [&](Vec2) { return real + "[2]"; },
                   [&](const Vec3&) { return real + "[3]"; }, [&](const Corners&) { return real + "[4][3]"; },
                   [&](const auto&) { return name_ + "_range {}"; }},
        member.value);
    return replaced(pattern, "{}", name);
  }

  static Members membersOf(Vec2 place) { return {{"x", place.x}, {"y", place.y}}; }

  /// Lists of one name have one shape, wherever they lie.
  void defineType(std::string_view key, const Members& members) {
    if (!definedTypes_.insert(key).second) return;
    std::string fields;
    for (const Member& member : members) {
      if (member.state == MemberState::unwanted || std::holds_alternative<RunRows>(member.value)) continue;
      if (const auto* const list = std::get_if<DataList>(&member.value)) definePool(member.key, list->blank);
      if (std::holds_alternative<std::vector<Vec2>>(member.value)) definePool(member.key, membersOf(Vec2(0)));
      if (member.state != MemberState::always) fields += fmt::format("  uint8_t has_{};\n", member.key);
      const bool text = std::holds_alternative<std::string>(member.value);
      fields +=
          fmt::format("  {}{};\n", text ? "const " : "", declaration(member, columnOf(key, member.key), member.key));
    }
    out_ += fmt::format("\ntypedef struct {{\n{}}} {};", fields, typeName(key));
  }

  void definePool(std::string_view key, const Members& blank) {
    defineType(key, blank);
    pools_[key].blank = blankOf(key, blank);
  }

  std::string blankOf(std::string_view type, const Members& blank) {
    const std::size_t before = sizes[part_];
    std::string text = structOf(type, blank);
    sizes[part_] = before;
    return text;
  }

  /// C has no empty arrays, so one with a count of 0 holds `blank`.
  void array(std::string_view key, std::string_view type, const CArray& items, std::string_view blank) {
    const std::string name = fmt::format("{}_{}", name_, key);
    out_ += fmt::format("\n#define {}_COUNT {}\nstatic const {} {}[] = {{\n", upperCase(name), items.size, type, name);
    out_ += items.size > 0 ? items.lines : fmt::format("  {}\n", blank);
    out_ += "};\n";
  }

  void define(const Member& member) {
    const std::string name = fmt::format("{}_{}", name_, member.key);
    part_ = member.key;
    if (const auto* const list = std::get_if<DataList>(&member.value)) {
      defineType(member.key, list->blank);
      CArray items;
      for (std::size_t i = 0; i < list->size; ++i) items.add(structOf(member.key, list->at(i)));
      array(member.key, typeName(member.key), items, blankOf(member.key, list->blank));
    } else if (const auto* const names = std::get_if<std::vector<std::string>>(&member.value)) {
      CArray items;
      for (const std::string& each : *names) items.add(literal(each));
      array(member.key, "char *const", items, "\"\"");
    } else if (const auto* const members = std::get_if<Members>(&member.value)) {
      defineType(member.key, *members);
      out_ += fmt::format("\nstatic const {} {} = {};\n", typeName(member.key), name, structOf(member.key, *members));
      if (const auto* const rows = std::get_if<RunRows>(&members->back().value)) defineRuns(*rows);
    } else {
      const bool text = std::holds_alternative<std::string>(member.value);
      const std::string column(member.key);
      out_ += fmt::format("static const {} = {};\n",
                          declaration(member, column, fmt::format("{}{}", text ? "const " : "", name)),
                          valueOf(member, column));
    }
  }

  void defineRuns(const RunRows& rows) {
    constexpr int longestRun = 65535;
    const std::string column = "terrain_rows";
    CArray runs;
    CArray starts;
    starts.add(whole(column, 0));
    for (const std::vector<int>& row : rows) {
      runs.lines += ' ';
      for (std::size_t i = 0; i < row.size(); i += 2) {
        for (int left = row[i + 1]; left > 0; left -= longestRun, ++runs.size)
          runs.lines += fmt::format(" {{{}, {}}},", row[i], std::min(left, longestRun));
      }
      runs.lines += '\n';
      starts.add(whole(column, static_cast<int>(runs.size)));
    }
    sizes[part_] += 3 * runs.size;
    out_ += fmt::format("\ntypedef struct {{ uint8_t value; uint16_t count; }} {};", typeName("run"));
    array("terrain_runs", typeName("run"), runs, "{0, 0}");
    out_ += "\n/* Each row's first run, from the north, and then the number of runs. */";
    array(column, IntegerFormat{.bytes = numbers_.bytesOf(column)}.typeName(), starts, "");
    out_ += fmt::format(R"(
#if defined(__CC65__) && !defined(inline)
#define inline
#endif
static inline int32_t {0}_terrain_at(int32_t column, int32_t row) {{
  uint32_t run;
  if (column < 0 || row < 0 || column >= {0}_terrain.width || row >= {0}_terrain.height) return {0}_terrain.outside;
  for (run = {0}_terrain_rows[row]; column >= {0}_terrain_runs[run].count; ++run) column -= {0}_terrain_runs[run].count;
  return {0}_terrain_runs[run].value;
}}
)",
                        name_);
  }

  void defineSines() {
    const std::string column = "sine";
    part_ = "sine";
    CArray sines;
    for (const double sine : sineTable()) sines.add(real(column, sine));
    out_ += "\n/* sin(2 pi i / 1024). The cosine is 256 steps on; wrap with & 1023. */";
    array(column, numbers_.realType(column), sines, "");
  }

  std::string real(const std::string& column, double value) {
    if (!numbers_.canHold(value)) {
      refuse("The value {} in \"{}\" is too large for 16.16 fixed point, which stays below 32768. Export floats."_tr(
          decimal(value), part_));
    }
    sizes[part_] += numbers_.bytesOf(column);
    return numbers_.real(column, value);
  }

  std::string whole(const std::string& column, int value) {
    sizes[part_] += numbers_.bytesOf(column);
    return numbers_.whole(column, value);
  }

  std::string literal(const std::string& text) {
    sizes[part_] += pointerBytes + text.size() + 1;
    return cString(text);
  }

  std::string flag(bool isSet) {
    ++sizes[part_];
    return isSet ? "1" : "0";
  }

  std::string colour(Colour c) {
    sizes[part_] += sizeof c;
    return fmt::format("0x{:02x}{:02x}{:02x}{:02x}u", c.r, c.g, c.b, c.a);
  }

  /// Adds items to the pool of that key.
  std::string rangeOf(std::string_view key, std::size_t count, const std::function<std::string(std::size_t)>& itemAt) {
    CArray& pool = pools_[key].items;
    for (std::size_t i = 0; i < count; ++i) pool.add(itemAt(i));
    return fmt::format("{{{}, {}}}", whole(rangeColumn_, static_cast<int>(count > 0 ? pool.size - count : 0)),
                       whole(rangeColumn_, static_cast<int>(count)));
  }

  std::string valueOf(const Member& member, const std::string& column) {
    const std::string_view key = member.key;
    const auto triple = [&](const Vec3& place) {
      return fmt::format("{{{}, {}, {}}}", real(column, place.x), real(column, place.y), real(column, place.z));
    };
    return std::visit(
        Overloaded{
            [&](double value) { return real(column, value); }, [&](int value) { return whole(column, value); },
            [&](bool isSet) { return flag(isSet); }, [&](const std::string& text) { return literal(text); },
            [&](Colour value) { return colour(value); },
            [&](Vec2 pair) { return fmt::format("{{{}, {}}}", real(column, pair.x), real(column, pair.y)); }, triple,
            [&](const Corners& corners) {
              return fmt::format("{{{}, {}, {}, {}}}", triple(corners[0]), triple(corners[1]), triple(corners[2]),
                                 triple(corners[3]));
            },
            [&](const Members& members) { return structOf(key, members); },
            [&](const DataList& list) {
              return rangeOf(key, list.size, [&](std::size_t i) { return structOf(key, list.at(i)); });
            },
            [&](const std::vector<Vec2>& places) {
              return rangeOf(key, places.size(), [&](std::size_t i) { return structOf(key, membersOf(places[i])); });
            },
            [&](const Properties& properties) {
              pools_["properties"].blank = "{\"\", 0, 0}";
              return rangeOf("properties", properties.size(), [&](std::size_t i) { return entryOf(properties[i]); });
            },
            [](const RunRows&) { return std::string(); },
            [](const std::vector<std::string>&) { return std::string(); }},
        member.value);
  }

  std::string structOf(std::string_view type, const Members& members) {
    std::string text;
    for (const Member& member : members) {
      if (member.state == MemberState::unwanted) continue;
      std::string held = valueOf(member, columnOf(type, member.key));
      if (member.state != MemberState::always) held.insert(0, flag(member.state == MemberState::set) + ", ");
      if (!held.empty()) text.append(text.empty() ? "" : ", ").append(held);
    }
    return fmt::format("{{{}}}", text);
  }

  std::string entryOf(const Property& property) {
    const auto entry = [&](const std::string& text, double number) {
      return fmt::format("{{{}, {}, {}}}", literal(property.name), text, real(propertyColumn_, number));
    };
    if (const auto* const text = std::get_if<std::string>(&property.value)) return entry(literal(*text), 0);
    const auto* const number = std::get_if<double>(&property.value);
    if (number == nullptr) return entry("0", std::get<bool>(property.value) ? 1 : 0);
    if (numbers_.canHold(*number)) return entry("0", *number);
    tooLarge.insert(property.name);
    return entry(literal(propertyText(property.value, cString)), 0);
  }

  const std::string rangeColumn_ = "range";
  const std::string propertyColumn_ = "properties_number";
  std::string name_;
  CNumbers& numbers_;
  std::string out_;
  std::map<std::string_view, Pool> pools_;
  std::set<std::string_view> definedTypes_;
  std::string_view part_;
};

/// The branches' segments have the same type, and so the same scale.
double smallScaleOf(const ExportJob& job, double Segment::*member) {
  const bool hasBranches = orRefuse(parseParts(job.options.parts)).contains("branches");
  std::vector<double> values;
  for (const Track* const route : job.track.routes().first(hasBranches ? job.track.routes().size() : 1))
    std::ranges::transform(gameSegments(*route, job.options.conventions), std::back_inserter(values), member);
  return narrowestFormat(values).scale;
}

/// Curves and pitches add up along the road, so their rounding errors are carried on.
std::vector<Segment> segmentsForHeader(ExportJob& job) {
  std::vector<Segment> exact = gameSegments(job.track, job.options.conventions);
  if (job.options.numbers == NumberStyle::floats) {
    noteFloatRounding(job);
    return exact;
  }
  const bool fixed = job.options.numbers == NumberStyle::fixed;
  const Vec2 steps =
      fixed ? Vec2(0x1p16) : Vec2(smallScaleOf(job, &Segment::curve), smallScaleOf(job, &Segment::pitch));
  std::vector<Segment> written = roundedWithCarry(exact, steps, job.options.conventions.pitchMeans);
  noteRounding(job, exact, written);
  job.note(fixed ? "Numbers are 16.16 fixed point, and all of them are below its limit of 32768."_tr
                 : "Numbers are whole. The header's first lines give each one's scale."_tr);
  return written;
}

}  // namespace

void exportC(ExportJob& job) {
  const std::string name = job.symbol("course");
  const Members members = gameData(job, segmentsForHeader(job));
  const bool withSine = orRefuse(parseParts(job.options.parts)).contains("sine");
  CNumbers numbers(job.options.numbers, name);
  if (job.options.numbers == NumberStyle::smallest) {
    HeaderWriter(name, numbers).write(members, withSine);
    numbers.chooseFormats();
  }
  HeaderWriter writer(name, numbers);
  job.add(writer.write(members, withSine));

  for (const std::string& property : writer.tooLarge)
    job.warn("The property \"{}\" is too large for the header's numbers, and is written as text."_tr(property));
  std::size_t bytes = 0;
  for (const auto& [part, size] : writer.sizes) bytes += size;
  job.note("Compiled, its data takes about {} bytes."_tr(bytes));
  job.result.partSizes = writer.sizes;
}

}  // namespace chicane
