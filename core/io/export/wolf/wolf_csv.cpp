#include <fmt/format.h>

#include "core/base/encoding.h"
#include "core/base/strings.h"
#include "core/geometry/structures.h"
#include "core/io/conventions.h"
#include "core/io/export/look.h"
#include "core/io/export/quoting.h"
#include "core/io/export/wolf/baked_pictures.h"
#include "core/io/export/wolf/object_quads.h"
#include "core/io/quad_settings.h"
#include "core/track/mesh/road_quads.h"

namespace chicane {
namespace {

constexpr std::size_t wolfRows = 10'000;
constexpr std::size_t wolfColumns = 100;
/// From here up, WOLF RPG Editor reads a number as a reference to a variable.
constexpr double wolfReferences = 1'000'000;
constexpr double wolfLargest = 2e9;

std::string withLineBreaks(std::string_view text, std::string_view lineBreak) {
  return replaced(replaced(replaced(text, "\r\n", "\n"), "\r", "\n"), "\n", lineBreak);
}

std::string dataName(std::string_view name) {
  const std::string cell =
      fmt::format("<<!--DATANAME--!>>{}", replaced(withLineBreaks(name, "<<\\n>>"), ",", "<<COMMA>>"));
  return cell.find('"') == std::string::npos ? cell : csvText(cell);
}

/// The centre, the corners in the article's order, and the properties; or else the layout that the quads came in.
/// Each of `added` is a column in any case.
std::vector<QuadColumn> wolfLayout(ExportJob& job, std::span<const Quad> quads, std::span<const std::string> added) {
  std::vector<QuadColumn> columns = job.course().quadColumns;
  const bool given = !columns.empty();
  for (const std::string_view corner : {"", "1", "2", "3", "4"}) {
    for (const char axis : {'x', 'y', 'z'}) {
      const std::string role = fmt::format("{}{}", axis, corner);
      if (!given) columns.push_back({role, role});
    }
  }
  std::set<std::string> seen;
  for (const QuadColumn& column : columns) {
    if (column.holds.empty()) seen.insert(column.name);
  }
  std::vector<QuadColumn> last;
  for (const std::string& name : added) {
    if (seen.insert(name).second) last.push_back({name});
  }
  int leftOut = 0;
  for (const Quad& quad : quads) {
    for (const Property& property : quad.properties) {
      if (!seen.insert(property.name).second) continue;
      if (!given) columns.push_back({property.name});
      leftOut += given ? 1 : 0;
    }
  }
  columns.insert(columns.end(), last.begin(), last.end());
  if (leftOut > 0)
    job.warn("{} of the quads' properties have no column in the imported layout, and are left out."_tr(leftOut));
  if (columns.size() > wolfColumns)
    refuse("The table would have {} columns, and WOLF RPG Editor allows {}. Remove some properties."_tr(columns.size(),
                                                                                                        wolfColumns));
  return columns;
}

class WolfTable {
 public:
  WolfTable(ExportJob& job, std::span<const Quad> quads, std::span<const std::string> added)
      : job_(job), columns_(wolfLayout(job, quads, added)) {
    for (const Quad& quad : quads) {
      for (const Property& property : quad.properties) {
        if (std::holds_alternative<std::string>(property.value)) textColumns_.insert(property.name);
      }
    }
    for (const QuadColumn& column : columns_) text_ += wolfText(column.name) + ",";
    text_ += "\r\n";
    for (const Quad& quad : quads) {
      for (const QuadColumn& column : columns_) text_ += cell(quad, column) + ",";
      text_ += dataName(quad.name) + ",\r\n";
    }
    const double scale = job.options.conventions.unitsPerMetre;
    if (largest_ >= wolfReferences) {
      refuse(
          "A coordinate would be {:.0f}, and WOLF RPG Editor reads values from 1,000,000 up as variables. Use {} units per metre or fewer, or move the course nearer to the origin."_tr(
              largest_, decimal(std::floor(scale * (wolfReferences - 1) / largest_ * 1000) / 1000)));
    }
    job.note(
        "It has {} of the {} rows that a table can hold. The largest coordinate is {:.0f}, and the limit is 999,999."_tr(
            quads.size(), wolfRows, largest_));
    if (!guarded_.empty())
      job.warn(
          "Text such as \"{}\" has an apostrophe in front, so that a spreadsheet does not run it. The game would show that: turn off Guard formulas, or give --no-formula-guard."_tr(
              excerpt(guarded_)));
    if (moved_ / scale >= 0.0005) job.note("Rounding moves a corner by up to {:.3f} m."_tr(moved_ / scale));
  }

  const std::string& text() const { return text_; }

 private:
  std::string wolfText(std::string_view given) {
    const std::string text = withLineBreaks(given, "\r\n");
    const std::string plain = fmt::format("\"{}\"", replaced(text, "\"", "\"\""));
    std::string cell = job_.options.formulaGuard ? csvText(text) : plain;
    if (cell != plain && guarded_.empty()) guarded_ = text;
    return cell;
  }

  std::string cell(const Quad& quad, const QuadColumn& column) {
    const std::string& role = column.holds;
    if (role.empty()) return ownCell(findProperty(quad.properties, column.name), column.name);
    if (role == "name") return wolfText(quad.name);
    const std::size_t axis = std::string_view("xyz").find(role[0]);
    const std::size_t corner = std::string_view("1234").find(role.back());
    if (axis > 2 || role.size() > 2 || (role.size() == 2 && corner > 3))
      refuse("The quad column \"{}\" holds \"{}\", which is not x, y, z, x1 to z4 or name."_tr(column.name, role));
    const Vec3 exact = toGameUnits(role.size() == 1 ? quad.sortCentre() : quad.corners[articleCorners[corner]],
                                   job_.options.conventions);
    const Vec3 whole = glm::round(exact);
    moved_ = std::max(moved_, glm::distance(exact, whole));
    const double value = whole[static_cast<int>(axis)];
    largest_ = std::max(largest_, value);
    return wholeText(value);
  }

  std::string ownCell(const Property* property, const std::string& name) {
    if (textColumns_.contains(name)) {
      if (property == nullptr) return wolfText("");
      const auto* const words = std::get_if<std::string>(&property->value);
      return words != nullptr ? wolfText(*words) : fmt::format("\"{}\"", propertyText(property->value, csvText));
    }
    if (property == nullptr) return "0";
    if (const auto* const flag = std::get_if<bool>(&property->value)) return *flag ? "1" : "0";
    const double value = std::get<double>(property->value);
    if (value != std::round(value) && rounded_.insert(name).second)
      job_.warn("The property \"{}\" is rounded to whole numbers."_tr(name));
    if (std::round(value) >= wolfReferences && references_.insert(name).second)
      job_.warn("The property \"{}\" has values from 1,000,000 up, which WOLF RPG Editor reads as variables."_tr(name));
    return wholeText(std::round(value));
  }

  static std::string wholeText(double value) {
    if (std::abs(value) > wolfLargest)
      refuse("The value {:g} is too large for WOLF RPG Editor. Use fewer units per metre, or smaller properties."_tr(
          value));
    return decimal(value, 0);
  }

  ExportJob& job_;
  std::vector<QuadColumn> columns_;
  std::set<std::string> textColumns_;
  std::set<std::string> rounded_;
  std::set<std::string> references_;
  std::string text_;
  /// The first text that got an apostrophe.
  std::string guarded_;
  double largest_ = 0;
  double moved_ = 0;
};

/// Returns the columns that must be there for them.
std::vector<std::string> addSettings(ExportJob& job, std::vector<Quad>& quads) {
  std::set<std::string> renamed;
  for (Quad& quad : quads) {
    for (Property& own : quad.properties) {
      if (std::ranges::count(quadSettingColumns, own.name) == 0) continue;
      own.name.insert(0, "own_");
      renamed.insert(own.name);
    }
    std::ranges::move(quadSettingsOf(quad, job.options.conventions.unitsPerMetre), std::back_inserter(quad.properties));
  }
  if (!renamed.empty())
    job.warn("Some of your properties have the names of settings, and are written as: {}."_tr(
        fmt::to_string(fmt::join(renamed, ", "))));
  std::vector<std::string> columns(renamed.begin(), renamed.end());
  columns.insert(columns.end(), std::begin(quadSettingColumns), std::end(quadSettingColumns));
  return columns;
}

/// So that a game can find a house's roof or its stairs. `quads` begins with the course's own, and then its
/// structures'.
void addGroupsAndFaces(const Course& course, std::vector<Quad>& quads) {
  std::vector<std::string_view> faces(course.quads.size());
  for (const Structure& structure : course.structures) {
    for (const StructurePart& part : partsOf(structure)) faces.push_back(part.name.pattern);
  }
  std::map<Id, std::string> groups;
  for (std::size_t i = 0; i < course.groups.size(); ++i)
    groups[course.groups[i].id] = fmt::format("{} {}", i + 1, course.groups[i].name);
  for (std::size_t i = 0; i < faces.size(); ++i) {
    Properties& own = quads[i].properties;
    if (quads[i].group != 0 && findProperty(own, "group") == nullptr) own.push_back({"group", groups[quads[i].group]});
    if (!faces[i].empty() && findProperty(own, "face") == nullptr) own.push_back({"face", std::string(faces[i])});
  }
}

void noteWhatQuadsLose(ExportJob& job, std::span<const Quad> quads) {
  const auto hasSettings = [](const Quad& quad) {
    return quad.floor || quad.solid || quad.opacity != 1 || quad.blink != 0 || quad.sway != 0;
  };
  const auto repeats = [](const Quad& quad) {
    return !quad.image.empty() && (quad.repeat > 0 || quad.partAcross || quad.partUp);
  };
  if (const auto count = std::ranges::count_if(quads, hasSettings); count > 0 && !job.options.quadSettings)
    job.note(
        "Floor, solid, opacity, blink and sway are left out, which {} quads have. To add them, turn on Quad settings (--quad-settings)."_tr(
            count));
  if (const auto count = std::ranges::count_if(quads, repeats); count > 0 && !job.options.bake)
    job.note(
        "The game stretches a picture over its quad once, and {} quads repeat theirs. For pictures that fit, turn on Baked pictures (--bake)."_tr(
            count));
}

}  // namespace

void exportWolfCsv(ExportJob& job) {
  std::vector<Quad> quads = exportedQuads(job.track);
  noteWhatQuadsLose(job, quads);
  const Look look(job.track);
  BakedPictures baked = job.options.bake ? bakePictures(job, quads) : BakedPictures();
  const std::vector<QuadColumn>& layout = job.course().quadColumns;
  const bool needsPictures = job.options.quadSettings || job.options.bake;
  const bool hasPictures =
      needsPictures || layout.empty() || std::ranges::count(layout, "image", &QuadColumn::name) > 0;
  for (std::size_t i = 0; hasPictures && i < quads.size(); ++i) {
    const std::string file = job.options.bake ? baked.names[i] : look.fileOf(quads[i].image);
    if (!file.empty() && findProperty(quads[i].properties, "image") == nullptr)
      quads[i].properties.push_back({"image", file});
  }
  if (job.options.quadSettings) addGroupsAndFaces(job.course(), quads);
  const std::size_t ownQuads = quads.size();
  if (job.options.objectQuads) {
    std::ranges::move(objectQuads(job, baked.files), std::back_inserter(quads));
    job.carried.push_back(CoursePart::scenery);
  }
  if (!baked.files.empty())
    job.note("The folder {} gets {} pictures."_tr(folderOfPictures(job).name(), baked.files.size()));
  const std::vector<RoadQuad> road = job.options.roadQuads ? allRoadQuads(job.track) : std::vector<RoadQuad>();
  if (job.options.roadQuads)
    job.carried.insert(job.carried.end(), {CoursePart::road, CoursePart::heights, CoursePart::widths,
                                           CoursePart::zoneGround, CoursePart::branchRoads});
  const std::size_t rows = quads.size() + road.size();
  if (ownQuads <= wolfRows && quads.size() > wolfRows)
    refuse("The table would have {} rows, and WOLF RPG Editor allows {}. Turn off objects as quads, or place fewer."_tr(
        rows, wolfRows));
  if (rows > wolfRows) {
    refuse(
        quads.size() > wolfRows
            ? "The table would have {} rows, and WOLF RPG Editor allows {}. Split the scene into several courses."_tr(
                  rows, wolfRows)
            : "The table would have {} rows, and WOLF RPG Editor allows {}. Turn off road quads, or shorten the road."_tr(
                  rows, wolfRows));
  }
  if (rows == 0)
    job.warn("The course has no quads, so the table has only its header. Turn on road quads to export the road."_tr);
  for (const RoadQuad& quad : road) quads.push_back({.name = std::string(nameOf(quad.part)), .corners = quad.corners});
  std::vector<std::string> added = job.options.quadSettings ? addSettings(job, quads) : std::vector<std::string>();
  if (quads.size() > ownQuads + road.size()) added.emplace_back("billboard");
  if (needsPictures || job.options.objectQuads) added.insert(added.begin(), "image");
  const WolfTable table(job, quads, added);
  Result<std::string> bytes = recode(table.text(), "UTF-8", job.options.conventions.encoding);
  if (!bytes)
    refuse(
        "The table cannot be written in that encoding, because {}. Change the text, or use UTF-8."_tr(bytes.error()));
  job.add(std::move(*bytes));
  std::ranges::move(baked.files, std::back_inserter(job.result.files));
}

}  // namespace chicane
