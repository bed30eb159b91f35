#include <map>

#include <fmt/format.h>

#include "core/base/binary_angle.h"
#include "core/base/overloaded.h"
#include "core/base/strings.h"
#include "core/io/export/game_data.h"
#include "core/io/export/game_rows.h"
#include "core/io/export/look.h"
#include "core/io/export/quoting.h"

namespace chicane {
namespace {

constexpr double fixedOne = 65536;
constexpr double fixedLimit = 32767.99999;

std::string upperCase(std::string text) {
  for (char& letter : text) letter = letter >= 'a' && letter <= 'z' ? static_cast<char>(letter - 'a' + 'A') : letter;
  return text;
}

/// The items of one array, each on a line.
struct CArray {
  std::string lines;
  std::size_t size = 0;

  void add(std::string_view item) {
    lines += fmt::format("  {},\n", item);
    ++size;
  }
};

/// C has no lists within structs, so such a member becomes a range of one shared array, "all_" and its key.
class HeaderWriter {
 public:
  explicit HeaderWriter(ExportJob& job)
      : job_(job), name_(job.symbol("course")), fixed_(job.options.numbers == NumberStyle::fixed) {}

  std::string write(const Members& members) {
    out_ = fmt::format(R"(/* Exported by Chicane. */
#ifndef CHICANE_{1}_H
#define CHICANE_{1}_H

#include <stdint.h>

/* A {0}_number divided by {1}_ONE is its value. */
typedef {2} {0}_number;
#define {1}_ONE {3}

/* Items of the array whose name is {0}_all_ and the member's name. */
typedef struct {{ int32_t first; int32_t count; }} {0}_range;

/* The text is null for a number; true is 1 and false is 0. */
typedef struct {{ const char *name; const char *text; {0}_number number; }} {0}_properties_type;

)",
                       name_, upperCase(name_), fixed_ ? "int32_t" : "float", fixed_ ? "65536" : "1.0f");
    for (const Member& member : members) define(member);
    for (const auto& [key, pool] : pools_) array(fmt::format("all_{}", key), typeName(key), pool.items, pool.blank);
    CArray sines;
    for (const double sine : sineTable()) sines.add(number(sine));
    out_ += "\n/* sin(2 pi i / 1024). The cosine is 256 steps on; wrap with & 1023. */";
    array("sine", name_ + "_number", sines, "");
    out_ += "\n#endif\n";
    return std::move(out_);
  }

 private:
  struct Pool {
    CArray items;
    std::string blank;
  };

  std::string typeName(std::string_view key) const { return fmt::format("{}_{}_type", name_, key); }

  std::string declaration(const Member& member, std::string_view name) const {
    std::string real = name_ + "_number {}";
    const std::string pattern = std::visit(
        Overloaded{[&](double) { return real; }, [](int) { return std::string("int32_t {}"); },
                   [](bool) { return std::string("uint8_t {}"); }, [](Colour) { return std::string("uint32_t {}"); },
                   [](const std::string&) { return std::string("char *{}"); }, [&](Vec2) { return real + "[2]"; },
                   [&](const Vec3&) { return real + "[3]"; }, [&](const Corners&) { return real + "[4][3]"; },
                   [&](const auto&) { return name_ + "_range {}"; }},
        member.value);
    return replaced(pattern, "{}", name);
  }

  /// Lists of one name have one shape, wherever they lie.
  void defineType(std::string_view key, const Members& members) {
    if (!definedTypes_.insert(key).second) return;
    std::string fields;
    for (const Member& member : members) {
      if (const auto* const list = std::get_if<DataList>(&member.value)) {
        defineType(member.key, list->blank);
        pools_[member.key].blank = value(list->blank);
      }
      if (std::holds_alternative<std::vector<Vec2>>(member.value)) {
        const Members place{{"x", 0.0}, {"y", 0.0}};
        defineType(member.key, place);
        pools_[member.key].blank = value(place);
      }
      if (std::holds_alternative<RunRows>(member.value)) continue;
      if (member.state != MemberState::always) fields += fmt::format("  uint8_t has_{};\n", member.key);
      const bool text = std::holds_alternative<std::string>(member.value);
      fields += fmt::format("  {}{};\n", text ? "const " : "", declaration(member, member.key));
    }
    out_ += fmt::format("\ntypedef struct {{\n{}}} {};", fields, typeName(key));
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
    within_ = member.key;
    if (const auto* const list = std::get_if<DataList>(&member.value)) {
      defineType(member.key, list->blank);
      CArray items;
      for (std::size_t i = 0; i < list->size; ++i) items.add(value(list->at(i)));
      array(member.key, typeName(member.key), items, value(list->blank));
    } else if (const auto* const names = std::get_if<std::vector<std::string>>(&member.value)) {
      CArray items;
      for (const std::string& each : *names) items.add(cString(each));
      array(member.key, "char *const", items, "\"\"");
    } else if (const auto* const members = std::get_if<Members>(&member.value)) {
      defineType(member.key, *members);
      out_ += fmt::format("\nstatic const {} {} = {};\n", typeName(member.key), name, value(*members));
      if (const auto* const rows = std::get_if<RunRows>(&members->back().value)) defineRuns(*rows);
    } else {
      const bool text = std::holds_alternative<std::string>(member.value);
      out_ += fmt::format("static const {} = {};\n",
                          declaration(member, fmt::format("{}{}", text ? "const " : "", name)), valueOf(member));
    }
  }

  void defineRuns(const RunRows& rows) {
    constexpr int longestRun = 65535;
    CArray runs;
    CArray starts;
    starts.add("0");
    for (const std::vector<int>& row : rows) {
      runs.lines += ' ';
      for (std::size_t i = 0; i < row.size(); i += 2) {
        for (int left = row[i + 1]; left > 0; left -= longestRun, ++runs.size)
          runs.lines += fmt::format(" {{{}, {}}},", row[i], std::min(left, longestRun));
      }
      runs.lines += '\n';
      starts.add(std::to_string(runs.size));
    }
    out_ += fmt::format("\ntypedef struct {{ uint8_t value; uint16_t count; }} {};", typeName("run"));
    array("terrain_runs", typeName("run"), runs, "{0, 0}");
    out_ += "\n/* Each row's first run, from the north, and then the number of runs. */";
    array("terrain_rows", "uint32_t", starts, "");
    out_ += fmt::format(R"(
static inline int32_t {0}_terrain_at(int32_t column, int32_t row) {{
  uint32_t run;
  if (column < 0 || row < 0 || column >= {0}_terrain.width || row >= {0}_terrain.height) return {0}_terrain.outside;
  for (run = {0}_terrain_rows[row]; column >= {0}_terrain_runs[run].count; ++run) column -= {0}_terrain_runs[run].count;
  return {0}_terrain_runs[run].value;
}}
)",
                        name_);
  }

  bool fits(double real) const { return std::abs(real) < (fixed_ ? fixedLimit : 1e38); }

  std::string number(double real) const {
    if (!fits(real)) {
      refuse("The value {} in \"{}\" is too large for 16.16 fixed point, which stays below 32768. Export floats."_tr(
          decimal(real), within_));
    }
    if (fixed_) return std::to_string(std::llround(real * fixedOne));
    const std::string digits = decimal(real);
    return digits + (digits.find('.') == std::string::npos ? ".0f" : "f");
  }

  std::string valueOf(const Member& member) {
    return std::visit(Overloaded{[&](const DataList& list) {
                                   CArray& pool = pools_[member.key].items;
                                   for (std::size_t i = 0; i < list.size; ++i) pool.add(value(list.at(i)));
                                   return range(pool, list.size);
                                 },
                                 [&](const std::vector<Vec2>& places) {
                                   CArray& pool = pools_[member.key].items;
                                   for (const Vec2 place : places) pool.add(value(place));
                                   return range(pool, places.size());
                                 },
                                 [](const RunRows&) { return std::string(); },
                                 [](const std::vector<std::string>&) { return std::string(); },
                                 [&](const auto& held) { return value(held); }},
                      member.value);
  }

  static std::string range(const CArray& pool, std::size_t count) {
    return fmt::format("{{{}, {}}}", count > 0 ? pool.size - count : 0, count);
  }

  std::string value(double real) const { return number(real); }
  static std::string value(int whole) { return std::to_string(whole); }
  static std::string value(bool flag) { return flag ? "1" : "0"; }
  static std::string value(const std::string& text) { return cString(text); }
  static std::string value(Colour c) { return fmt::format("0x{:02x}{:02x}{:02x}{:02x}u", c.r, c.g, c.b, c.a); }
  std::string value(Vec2 pair) const { return fmt::format("{{{}, {}}}", number(pair.x), number(pair.y)); }
  std::string value(const Vec3& place) const {
    return fmt::format("{{{}, {}, {}}}", number(place.x), number(place.y), number(place.z));
  }
  std::string value(const Corners& corners) const {
    return fmt::format("{{{}, {}, {}, {}}}", value(corners[0]), value(corners[1]), value(corners[2]),
                       value(corners[3]));
  }
  std::string value(const Members& members) {
    std::string text;
    for (const Member& member : members) {
      std::string held = valueOf(member);
      if (member.state != MemberState::always) held.insert(0, member.state == MemberState::set ? "1, " : "0, ");
      if (!held.empty()) text.append(text.empty() ? "" : ", ").append(held);
    }
    return fmt::format("{{{}}}", text);
  }
  std::string value(const Properties& properties) {
    Pool& pool = pools_["properties"];
    pool.blank = "{\"\", 0, 0}";
    for (const Property& property : properties) pool.items.add(value(property));
    return range(pool.items, properties.size());
  }
  std::string value(const Property& property) {
    const auto entry = [&](const std::string& text, double real) {
      return fmt::format("{{{}, {}, {}}}", cString(property.name), text, number(real));
    };
    if (const auto* const text = std::get_if<std::string>(&property.value)) return entry(cString(*text), 0);
    const auto* const real = std::get_if<double>(&property.value);
    if (real == nullptr) return entry("0", std::get<bool>(property.value) ? 1 : 0);
    if (fits(*real)) return entry("0", *real);
    if (tooLarge_.insert(property.name).second)
      job_.warn("The property \"{}\" is too large for the header's numbers, and is written as text."_tr(property.name));
    return entry(cString(propertyText(property.value, cString)), 0);
  }

  ExportJob& job_;
  std::string name_;
  bool fixed_;
  std::string out_;
  std::map<std::string_view, Pool> pools_;
  std::set<std::string_view> definedTypes_;
  std::set<std::string> tooLarge_;
  std::string_view within_;
};

}  // namespace

void exportC(ExportJob& job) {
  HeaderWriter writer(job);
  std::vector<Segment> segments = gameSegments(job.track, job.options.conventions);
  if (job.options.numbers == NumberStyle::fixed) {
    const std::vector<Segment> exact = segments;
    segments = roundedWithCarry(exact, fixedOne, job.options.conventions.pitchMeans);
    noteRounding(job, exact, segments);
    job.note("Numbers are 16.16 fixed point, and all of them are below its limit of 32768."_tr);
  } else {
    noteFloatRounding(job);
  }
  job.add(writer.write(gameData(job, segments)));
}

}  // namespace chicane
