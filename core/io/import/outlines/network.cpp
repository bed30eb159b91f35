#include "core/io/import/outlines/network.h"

#include <map>
#include <queue>

#include "core/base/strings.h"
#include "core/io/import/outlines/globe.h"

namespace chicane {
namespace {

constexpr double junctionReach = 1;

/// A piece of a way from one junction to the next.
struct Link {
  Stroke line;
  int from = 0;
  int to = 0;
  double length = 0;
};

/// A link as it is driven.
struct Passage {
  int link = 0;
  bool backward = false;
};

class Network {
 public:
  explicit Network(const std::vector<Stroke>& ways) {
    for (const Stroke& way : ways) {
      for (const Vec3 end : {way.points.front(), way.points.back()}) {
        if (junctionAt(end) >= 0) continue;
        junctionsByCell_.emplace(cellOf(end), static_cast<int>(junctions_.size()));
        junctions_.emplace_back(end);
      }
    }
    exits_.resize(junctions_.size());
    for (const Stroke& way : ways) cutIntoLinks(way);
    std::map<std::string, double> lengths;
    double total = 0;
    for (const Link& link : links_) {
      lengths[link.line.name] += link.length;
      total += link.length;
    }
    for (const auto& [name, length] : lengths) {
      if (length > total / 2) mainName_ = name;
    }
  }

  /// Empty if the ways make none.
  std::vector<Passage> longestLap(bool obeysOneWay) {
    best_.clear();
    bestWorth_ = 0;
    stepsLeft_ = 1'000'000;
    isVisited_.assign(junctions_.size(), false);
    for (int first = 0; first < std::ssize(links_); ++first) extend({first}, worthOf(first), obeysOneWay);
    return best_;
  }

  Stroke lineOf(std::span<const Passage> passages) const {
    Stroke joined;
    for (const Passage& passage : passages) {
      const Stroke& line = links_[passage.link].line;
      for (std::size_t i = joined.points.empty() ? 0 : 1; i < line.points.size(); ++i) {
        const std::size_t at = passage.backward ? line.points.size() - 1 - i : i;
        joined.points.push_back(line.points[at]);
        joined.widths.push_back(line.widths[at]);
      }
      if (joined.name.empty()) joined.name = line.name;
      joined.isPitLane = joined.isPitLane || line.isPitLane;
      joined.recorded = joined.recorded || line.recorded;
    }
    return joined;
  }

  /// The shortest ways from each junction of the lap to another, of which no two share a link.
  std::vector<Stroke> branchesOf(std::span<const Passage> lap) {
    constexpr std::size_t mostBranches = 32;
    isUsed_.assign(links_.size(), false);
    isVisited_.assign(junctions_.size(), false);
    for (const Passage& passage : lap) isUsed_[passage.link] = isVisited_[endOf(passage)] = true;
    std::vector<Stroke> branches;
    for (const Passage& passage : lap) {
      while (branches.size() < mostBranches) {
        const std::vector<Passage> way = shortestWayBack(endOf(passage));
        if (way.empty()) break;
        for (const Passage& part : way) isUsed_[part.link] = true;
        branches.push_back(lineOf(way));
      }
    }
    return branches;
  }

  std::ptrdiff_t unusedLinks() const { return std::ranges::count(isUsed_, false); }
  bool searchWasCutShort() const { return stepsLeft_ < 0; }

 private:
  using Cell = std::pair<std::int64_t, std::int64_t>;

  static Cell cellOf(Vec2 place) {
    return {std::llround(place.x / junctionReach), std::llround(place.y / junctionReach)};
  }

  /// -1 if there is none.
  int junctionAt(Vec2 place) const {
    const auto [column, row] = cellOf(place);
    for (std::int64_t x = column - 1; x <= column + 1; ++x) {
      const auto last = junctionsByCell_.upper_bound({x, row + 1});
      for (auto each = junctionsByCell_.lower_bound({x, row - 1}); each != last; ++each) {
        if (glm::distance(junctions_[each->second], place) <= junctionReach) return each->second;
      }
    }
    return -1;
  }

  void cutIntoLinks(const Stroke& way) {
    const Stroke blank{
        .name = way.name, .recorded = way.recorded, .isOneWay = way.isOneWay, .isPitLane = way.isPitLane};
    Link link{blank, junctionAt(way.points.front())};
    for (std::size_t i = 0; i < way.points.size(); ++i) {
      if (!link.line.points.empty()) link.length += glm::distance(Vec2(link.line.points.back()), Vec2(way.points[i]));
      const double width = way.widths.empty() ? 0 : way.widths[i];
      link.line.points.push_back(way.points[i]);
      link.line.widths.push_back(width);
      link.to = junctionAt(way.points[i]);
      if (link.to < 0 || (link.to == link.from && link.length < 10 * junctionReach)) continue;
      exits_[link.from].push_back({static_cast<int>(links_.size()), false});
      exits_[link.to].push_back({static_cast<int>(links_.size()), true});
      links_.push_back(std::exchange(link, {blank, link.to}));
      link.line.points = {way.points[i]};
      link.line.widths = {width};
    }
  }

  int startOf(Passage passage) const { return passage.backward ? links_[passage.link].to : links_[passage.link].from; }
  int endOf(Passage passage) const { return startOf({passage.link, !passage.backward}); }
  /// A lap goes through the pit lane only where it must, and leaves the circuit's name only for a much longer way.
  double worthOf(int link) const {
    const Stroke& line = links_[link].line;
    return links_[link].length * (line.isPitLane ? 0.01 : !mainName_.empty() && line.name != mainName_ ? 0.7 : 1);
  }

  Vec2 headingAtStart(Passage passage) const {
    const std::vector<Vec3>& points = links_[passage.link].line.points;
    return passage.backward ? points[points.size() - 2] - points.back() : points[1] - points.front();
  }

  bool foldsBack(Passage from, Passage to) const {
    const Vec2 behind = headingAtStart({from.link, !from.backward});
    const Vec2 ahead = headingAtStart(to);
    return glm::dot(behind, ahead) > std::cos(radians(40)) * glm::length(behind) * glm::length(ahead);
  }

  /// Tries every lap that goes on from the path, and in which the path's first link is the file's first.
  void extend(Passage next, double worth, bool obeysOneWay) {
    constexpr std::size_t mostLinks = 2000;
    const int junction = endOf(next);
    path_.push_back(next);
    if (junction == startOf(path_.front())) {
      if (worth > bestWorth_ && !foldsBack(next, path_.front())) {
        bestWorth_ = worth;
        best_ = path_;
      }
    } else if (!isVisited_[junction] && path_.size() < mostLinks) {
      isVisited_[junction] = true;
      for (const Passage exit : exits_[junction]) {
        if (--stepsLeft_ < 0) break;
        const bool isAgainst = obeysOneWay && exit.backward && links_[exit.link].line.isOneWay;
        if (exit.link > path_.front().link && exit.link != next.link && !isAgainst && !foldsBack(next, exit))
          extend(exit, worth + worthOf(exit.link), obeysOneWay);
      }
      isVisited_[junction] = false;
    }
    path_.pop_back();
  }

  /// Over unused links, to another junction of the lap.
  std::vector<Passage> shortestWayBack(int start) const {
    std::map<int, Passage> arrivals;
    using Entry = std::tuple<double, int, bool>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> waiting;
    const auto goOnFrom = [&](int junction, double gone) {
      for (const Passage exit : exits_[junction]) {
        const Link& link = links_[exit.link];
        if (!isUsed_[exit.link] && !(exit.backward && link.line.isOneWay))
          waiting.emplace(gone + link.length, exit.link, exit.backward);
      }
    };
    for (goOnFrom(start, 0); !waiting.empty();) {
      const auto [gone, link, backward] = waiting.top();
      waiting.pop();
      const int junction = endOf({link, backward});
      if (junction == start || !arrivals.try_emplace(junction, Passage{link, backward}).second) continue;
      if (!isVisited_[junction]) {
        goOnFrom(junction, gone);
        continue;
      }
      std::vector<Passage> way;
      for (int at = junction; at != start; at = startOf(way.back())) way.push_back(arrivals.at(at));
      std::ranges::reverse(way);
      return way;
    }
    return {};
  }

  std::vector<Vec2> junctions_;
  std::multimap<Cell, int> junctionsByCell_;
  std::vector<Link> links_;
  /// That of most of the road, if any is.
  std::string mainName_;
  /// For each junction.
  std::vector<std::vector<Passage>> exits_;
  std::vector<bool> isVisited_;
  std::vector<bool> isUsed_;
  std::vector<Passage> path_;
  std::vector<Passage> best_;
  double bestWorth_ = 0;
  int stepsLeft_ = 0;
};

std::optional<Stroke> lapOfWays(const std::vector<Stroke>& ways) {
  Network network(ways);
  std::vector<Passage> passages = network.longestLap(true);
  if (passages.empty()) passages = network.longestLap(false);
  if (passages.empty()) return std::nullopt;
  Stroke lap = network.lineOf(passages);
  lap.closed = true;
  lap.branches = network.branchesOf(passages);
  if (passages.size() > 1) {
    lap.name.clear();
    lap.notes.emplace_back("The file's ways were joined into the longest lap that they make."_tr);
  }
  if (network.searchWasCutShort())
    lap.notes.emplace_back("The ways make too many laps to try all, so there may be a longer one."_tr);
  if (network.unusedLinks() > 0)
    lap.notes.push_back("Ways that are neither lap nor branch were left out: {}."_tr(network.unusedLinks()));
  return lap;
}

void moveStrokeBy(Stroke& stroke, Vec3 shift) {
  for (Vec3& place : stroke.points) place += shift;
  for (Stroke& branch : stroke.branches) moveStrokeBy(branch, shift);
}

}  // namespace

bool namesPitLane(std::string_view name) {
  const std::string words = " " + replaced(replaced(lowerCase(name), "_", " "), "-", " ") + " ";
  constexpr std::string_view signs[] = {" pit ", " pits ", "pitlane", "boxengasse", " stands ", "ピット"};
  return std::ranges::any_of(signs, [&](std::string_view sign) { return words.find(sign) != std::string::npos; });
}

void addJoinedWays(Strokes& strokes, std::vector<Stroke> ways, bool areTheRoad) {
  constexpr std::size_t mostWays = 5000;
  if (ways.size() > mostWays)
    return strokes.notes.push_back("The file holds more than {} ways, so they were not joined."_tr(mostWays));
  projectStrokes(ways);
  std::erase_if(ways, [](const Stroke& way) { return way.length() == 0; });
  if (ways.empty() || strokes.all.size() < 2) return;
  for (Stroke& way : ways) {
    if (!std::exchange(way.closed, false)) continue;
    way.points.push_back(way.points.front());
    if (!way.widths.empty()) way.widths.push_back(way.widths.front());
  }

  const std::optional<Stroke> lap = lapOfWays(ways);
  std::erase_if(ways, [&](const Stroke& way) { return way.isPitLane; });
  const std::size_t wayCount = ways.size();
  // Ends that were placed with a mouse miss each other by a few metres.
  constexpr double mouseReach = 10;
  std::vector<Stroke> roads = joinStrokes(std::move(ways), lap ? junctionReach : mouseReach);
  const auto longest = std::ranges::max_element(roads, {}, &Stroke::length);
  // A roundabout on a long road is no circuit.
  const bool takesLap = lap && (longest == roads.end() || lap->length() > longest->length() / 3);
  if (!takesLap && longest == roads.end()) return;
  Stroke joined = takesLap ? *lap : *longest;
  if (!takesLap && roads.size() < wayCount) joined.notes.emplace_back("Ways whose ends meet were joined."_tr);

  const double likelihood = areTheRoad ? 1000 : takesLap ? 3 : 1;
  const auto isSame = [&](const Stroke& other) { return std::abs(other.length() - joined.length()) < junctionReach; };
  if (const auto same = std::ranges::find_if(strokes.all, isSame);
      same != strokes.all.end() && joined.branches.empty()) {
    if (areTheRoad) same->likelihood = likelihood;
    return;
  }
  joined.likelihood = likelihood;
  moveStrokeBy(joined, {-Vec2(joined.points.front()), 0});
  strokes.all.push_back(std::move(joined));
}

}  // namespace chicane
