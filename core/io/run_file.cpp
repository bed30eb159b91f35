#include "core/io/run_file.h"

#include <nlohmann/json.hpp>

#include "core/base/strings.h"
#include "core/io/json.h"

namespace chicane {
namespace {

constexpr int runVersion = 1;

double numberOfRun(const Json& value) {
  constexpr double largest = 1e8;
  const auto number = value.get<double>();
  if (!(std::abs(number) < largest)) refuse("The run holds a number that is too large."_tr);
  return number;
}

RunLeg legFrom(const Json& json) {
  RunLeg leg{json.at("stage").get<std::string>(), numberOfRun(json.at("length_m"))};
  for (const Json& row : json.at("samples")) {
    const auto at = [&](int column) { return numberOfRun(row.at(column)); };
    if (!leg.samples.empty() && at(0) <= leg.samples.back().seconds) refuse("The run's samples are out of order."_tr);
    leg.samples.push_back(
        {at(0), {at(1), at(2), at(3)}, radians(at(4)), at(5), at(6), roundToInt(at(7)), at(8), at(9) != 0});
  }
  for (const Json& place : json.at("crashes"))
    leg.crashes.emplace_back(numberOfRun(place.at(0)), numberOfRun(place.at(1)));
  return leg;
}

Json jsonOf(const RunLeg& leg) {
  Json json{{"stage", leg.stage},
            {"length_m", rounded(leg.length, 2)},
            {"samples", Json::array()},
            {"crashes", Json::array()}};
  for (const RunSample& at : leg.samples) {
    json["samples"].push_back({rounded(at.seconds, 2), rounded(at.position.x, 2), rounded(at.position.y, 2),
                               rounded(at.position.z, 2), rounded(degrees(wrapAngle(at.heading)), 1), rounded(at.s, 2),
                               rounded(at.offset, 2), at.route, rounded(at.speed, 1), at.offRoad ? 1 : 0});
  }
  for (const Vec2 place : leg.crashes) json["crashes"].push_back({rounded(place.x, 2), rounded(place.y, 2)});
  return json;
}

}  // namespace

std::string runText(const Run& run) {
  Json json{{"format", runFormat},      {"version", runVersion},
            {"name", run.name},         {"time_s", rounded(run.seconds, 3)},
            {"finished", run.finished}, {"legs", Json::array()}};
  for (const RunLeg& leg : run.legs) json["legs"].push_back(jsonOf(leg));
  return json.dump() + "\n";
}

Result<Run> parseRun(std::string_view text) {
  return attempt([&] {
    const Json json = parseJson(text);
    if (!json.is_object() || json.value("format", Json()) != runFormat)
      refuse("This is not a run that the web player has saved."_tr);
    if (json.value("version", Json()) != runVersion) refuse("This run was saved by a newer Chicane."_tr);
    try {
      Run run{json.at("name").get<std::string>(), numberOfRun(json.at("time_s")), json.at("finished").get<bool>()};
      for (const Json& leg : json.at("legs")) run.legs.push_back(legFrom(leg));
      return run;
    } catch (const Json::exception& error) {
      refuse("The run is damaged: {}"_tr(trimmed(split(error.what(), ']').back())));
    }
  });
}

}  // namespace chicane
