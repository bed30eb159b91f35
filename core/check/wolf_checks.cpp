#include <map>

#include <fmt/format.h>

#include "core/check/checks.h"
#include "core/course/item_kinds.h"
#include "core/drive/motion/walker.h"
#include "core/edit/scene/quads.h"
#include "core/geometry/quad_pieces.h"
#include "core/geometry/structures.h"
#include "core/render/scene/wolf_frame.h"
#include "core/render/views.h"

namespace chicane::checks {
namespace {

constexpr int mostSceneProblems = 8;

/// Along the road, or else in a grid over the quads. A larger scene gets fewer, so that the time stays bounded.
std::vector<Figure> viewpointsOf(const Track& track) {
  const int most = std::clamp(400'000 / static_cast<int>(track.sceneQuads().size()), 4, 320);
  std::vector<Figure> figures;
  if (!track.line().empty()) {
    const int count = std::clamp(ceilToInt(track.line().length() / 10), 1, most);
    for (int i = 0; i < count; ++i) figures.push_back(figureAt(track, track.line().length() * i / count));
    return figures;
  }
  Box area;
  for (const SceneQuad& placed : track.sceneQuads()) area.add(Box::around(placed.centre, 4));
  const int headings = track.course().scene.camera == SceneCameraKind::chase ? 4 : 1;
  const double step = std::max({3.0, std::sqrt(area.size().x * area.size().y * headings / most),
                                (area.size().x + area.size().y) * headings / most});
  const glm::ivec2 count = glm::max(glm::ivec2(area.size() / step), 1);
  for (int i = 0; i < count.x * count.y; ++i) {
    const int row = i / count.x;
    const Vec2 place = glm::round(area.low + (Vec2(i % count.x, row) + 0.5) * area.size() / Vec2(count));
    const Vec3 foot(place, standingHeight(track, place));
    for (int turn = 0; turn < headings; ++turn) figures.push_back(standingFigure(foot, turn * pi / 2));
  }
  return figures;
}

/// `over` is drawn after `under`, and covers it, though it lies behind.
struct WrongOrder {
  const SceneQuad* under = nullptr;
  const SceneQuad* over = nullptr;

  auto operator<=>(const WrongOrder&) const = default;
};

/// What the ray from the eye through that place meets first, and what is drawn there last.
std::optional<WrongOrder> wrongOrderAt(std::span<const WolfQuad> drawn, const AngleProjection& view, Vec3 place) {
  constexpr double tolerance = 0.02;
  const Vec2 pixel = view.pixelOf(place);
  if (!Box{Vec2(0), 2.0 * view.centre}.contains(pixel)) return std::nullopt;
  const Vec3 origin = place + view.toViewer(place);
  const Vec3 direction = -glm::normalize(view.toViewer(place));
  WrongOrder found;
  double nearest = infinity;
  double ofLast = 0;
  for (const WolfQuad& quad : drawn) {
    const std::optional<double> distance = quad.placed->hitBy(origin, direction);
    if (!distance) continue;
    found.over = quad.placed;
    ofLast = *distance;
    if (*distance >= nearest) continue;
    found.under = quad.placed;
    nearest = *distance;
  }
  return ofLast > nearest + tolerance ? std::optional(found) : std::nullopt;
}

/// How many of the places that are tried on each quad show it.
std::map<WrongOrder, int> wrongOrdersIn(const WolfFrame& frame, const AngleProjection& view) {
  constexpr std::size_t mostCompared = 60;
  const std::span<const WolfQuad> nearest = std::span(frame.drawn).last(std::min(frame.drawn.size(), mostCompared));
  std::map<WrongOrder, int> counts;
  for (const WolfQuad& quad : nearest) {
    for (const Vec2 shares : {Vec2(0.2, 0.2), Vec2(0.8, 0.2), Vec2(0.5, 0.5), Vec2(0.2, 0.8), Vec2(0.8, 0.8)}) {
      if (const auto wrong = wrongOrderAt(nearest, view, placeOnQuad(quad.placed->quad->corners, shares)))
        ++counts[*wrong];
    }
  }
  return counts;
}

/// The id of the quad itself, for which its structure is broken up.
Id asSingleQuad(Course& course, const Quad& quad) {
  if (findById(course.structures, quad.id) == nullptr) return quad.id;
  breakStructures(course, {quad.id});
  return std::find_if(course.quads.items().rbegin(), course.quads.items().rend(),
                      [&](const Quad& part) { return part.corners == quad.corners; })
      ->id;
}

/// `change` gets the id of the quad itself, and returns what to select.
Fix fixOfQuad(Text label, const Quad& quad, const std::function<IdSet(Course&, Id)>& change) {
  return {label, [quad, change](Course& course) {
            Notes notes;
            if (findById(course.structures, quad.id) != nullptr)
              notes.emplace_back("For that, its structure was broken into quads."_tr);
            return EditOutcome{change(course, asSingleQuad(course, quad)), std::move(notes)};
          }};
}

/// A small quad that lies on a large one, as a sign on a wall, is sorted just in front of it.
Fix fixFor(const WrongOrder& wrong) {
  constexpr double nearPlane = 0.6;
  const SceneQuad& under = *wrong.under;
  const SceneQuad& over = *wrong.over;
  const double apart = glm::dot(under.centre - over.centre, over.normal);
  const bool liesOn =
      std::abs(glm::dot(under.normal, over.normal)) > 0.95 && std::abs(apart) < nearPlane && under.radius < over.radius;
  if (liesOn && !under.quad->floor) {
    const Vec3 centre = over.quad->sortCentre() + over.normal * std::copysign(0.2, apart);
    return fixOfQuad("Shift its centre"_tr, *under.quad, [shift = centre - under.centre](Course& course, Id id) {
      editById<Quad>(course, id)->centreShift = {rounded(shift.x, 3), rounded(shift.y, 3), rounded(shift.z, 3)};
      return IdSet{id};
    });
  }
  if (under.quad->floor) {
    return fixOfQuad("Sort it like a wall"_tr, *under.quad, [](Course& course, Id id) {
      editById<Quad>(course, id)->floor = false;
      return IdSet{id};
    });
  }
  return fixOfQuad("Split the larger quad"_tr, *(under.radius > over.radius ? under : over).quad, splitQuad);
}

Message labelOf(const Course& course, const SceneQuad& placed) {
  const Quad& quad = *placed.quad;
  const auto part = std::ranges::find(structurePartNames(), quad.name, &Text::pattern);
  if (part != structurePartNames().end()) return *part;
  if (!quad.name.empty()) return Message::verbatim(quad.name);
  if (const Group* const group = groupOf(course, quad.id); group != nullptr && !group->name.empty())
    return Message::verbatim(group->name);
  const int number = numberInTable(course, quad.id);
  return findById(course.structures, quad.id) != nullptr ? ItemTraits<Structure>::one(number)
                                                         : ItemTraits<Quad>::one(number);
}

struct Sighting {
  int weight = 0;
  Figure viewpoint;
  Id id = 0;
};

Problem problemSeen(std::string_view code, const Sighting& sighting, Message message, Vec3 place) {
  return {.code = code,
          .severity = Severity::warning,
          .s = sighting.viewpoint.s,
          .message = std::move(message),
          .id = sighting.id,
          .everywhere = sighting.viewpoint.onFoot,
          .subject = fmt::format("{:.0f},{:.0f},{:.0f}", place.x, place.y, place.z),
          .viewpoint = sighting.viewpoint};
}

/// The worst places, and none near another.
void reportMissing(std::vector<Sighting> sightings, int budget, Problems& problems) {
  constexpr double apart = 15;
  std::ranges::stable_sort(sightings, std::greater(), &Sighting::weight);
  std::vector<Vec3> reported;
  for (const Sighting& sighting : sightings) {
    const Vec3 place = sighting.viewpoint.position;
    if (std::ssize(reported) == mostSceneProblems) return;
    if (std::ranges::any_of(reported, [&](Vec3 other) { return glm::distance(other, place) < apart; })) continue;
    reported.push_back(place);
    problems.push_back(problemSeen(
        "quads-missing", sighting,
        "Seen from {:.0f}, {:.0f}, the budget of {} leaves out {} quads that are in view. Use fewer quads there, or a shorter draw distance."_tr(
            place.x, place.y, budget, sighting.weight),
        place));
  }
}

/// The most visible.
void reportOrders(const Course& course, const std::map<WrongOrder, Sighting>& sightings, Problems& problems) {
  std::vector<std::pair<WrongOrder, Sighting>> worst(sightings.begin(), sightings.end());
  std::ranges::stable_sort(worst, std::greater(), [](const auto& each) { return each.second.weight; });
  worst.resize(std::min<std::size_t>(worst.size(), mostSceneProblems));
  for (const auto& [wrong, sighting] : worst) {
    const Vec3 place = sighting.viewpoint.position;
    problems.push_back(
        problemSeen("draw-order", sighting,
                    "Seen from {:.0f}, {:.0f}, sorting by centres draws \"{}\" over \"{}\", which is in front."_tr(
                        place.x, place.y, labelOf(course, *wrong.over), labelOf(course, *wrong.under)),
                    wrong.under->centre));
    problems.back().fix = fixFor(wrong);
  }
}

}  // namespace

void wolfDrawing(const Track& track, Problems& problems, const Progress* progress) {
  constexpr int leastNoticed = 2;
  const Course& course = track.course();
  if (!course.games.scene || course.scene.quadBudget == 0 || track.sceneQuads().empty()) return;
  std::vector<Sighting> missing;
  std::map<WrongOrder, Sighting> orders;
  for (const Figure& viewpoint : viewpointsOf(track)) {
    if (isCancelled(progress)) return;
    const SceneCamera camera = sceneCamera(track, {.focus = viewpoint, .options = {.asWolf = WolfRules::of(course)}},
                                           course.profile.screenWidth, course.profile.screenHeight);
    const WolfFrame frame = wolfFrame(track, camera);
    if (!frame.missing.empty()) missing.push_back({static_cast<int>(frame.missing.size()), viewpoint});
    for (const auto& [wrong, count] : wrongOrdersIn(frame, camera.projection)) {
      if (count >= leastNoticed && count > orders[wrong].weight)
        orders[wrong] = {count, viewpoint, wrong.under->quad->id};
    }
  }
  reportMissing(std::move(missing), course.scene.quadBudget, problems);
  reportOrders(course, orders, problems);
}

}  // namespace chicane::checks
