#include "core/render/scene/scene_view.h"

#include "core/base/overloaded.h"
#include "core/base/raster.h"
#include "core/render/backdrop.h"
#include "core/render/raster/blit.h"
#include "core/render/raster/spans.h"
#include "core/render/scene/basin_view.h"
#include "core/render/scene/scene_items.h"
#include "core/render/views.h"

namespace chicane {
namespace {

void drawSurroundings(Image& image, Assets& assets, const ThemeBlend& themes, const AngleProjection& view, bool planet,
                      bool bare) {
  const double horizon = view.parallel() ? 0 : view.centre.y + view.elevation * view.pixelsPerRadian();
  const int skyEnd = planet ? image.height : firstPixel(horizon, image.height);
  LayerShift shift;
  if (!planet && !bare) {
    shift = [&](double, int width) {
      // A whole number of copies goes round, so that there is no seam.
      const double round = 360 * view.pixelsPerDegree * backdropHeight / image.height;
      return Vec2(wrapped(view.azimuth / (2 * pi), 1.0) * std::max(1.0, std::round(round / width)) * width, 0);
    };
  }
  // A planet has sky all round it, palest where its rim meets the sides of the screen.
  drawBackdrop(image, assets, themes, planet ? std::max(0.0, horizon) + image.height * 0.15 : horizon, skyEnd, shift);
  fillPixels(image.row(skyEnd), (image.height - skyEnd) * image.width, themes.farGround());
}

/// Keeps the nearest, in their order.
void keepWithinBudget(std::vector<SceneItem>& items, int budget) {
  if (budget <= 0 || std::ssize(items) <= budget) return;
  std::vector<std::pair<double, std::uint64_t>> depths;
  depths.reserve(items.size());
  for (const SceneItem& item : items) depths.emplace_back(item.depth, item.key);
  std::ranges::nth_element(depths, depths.begin() + budget);
  std::erase_if(items, [&](const SceneItem& item) { return std::pair(item.depth, item.key) >= depths[budget]; });
}

bool hides(const SceneItem& item, const SceneItem& figure, const AngleProjection& view) {
  const auto& body = std::get<Billboard>(figure.shape);
  if (const auto* const other = std::get_if<Billboard>(&item.shape)) {
    return other->pixels.touches(body.pixels) && view.depthOf(item.place) < figure.depth;
  }
  const Corners& corners = std::get<Face>(item.shape).corners;
  const Vec3 across(rightOf(directionOf(view.azimuth)) * (body.height * 0.3), 0);
  const Vec3 waist = figure.place + Vec3(0, 0, body.height * 0.35);
  const Vec3 toViewer = view.toViewer(waist);
  // Nearly every face has both the figure and the viewer on one side.
  const Vec3 normal = normalOf(corners);
  if (glm::dot(normal, waist - item.place) * glm::dot(normal, waist + toViewer - item.place) > 0) return false;
  const Quad quad{.corners = corners};
  return std::ranges::any_of(std::array{waist, waist - across, waist + across},
                             [&](Vec3 from) { return SceneQuad(quad).hitBy(from, toViewer).value_or(infinity) < 1; });
}

/// By centres alone, a figure would sink into the ramp that it stands on and show through a long wall. So each goes
/// just before the first thing that really hides it.
void insertFigures(std::vector<const SceneItem*>& order, std::vector<SceneItem>& figures, const AngleProjection& view) {
  std::ranges::stable_sort(figures, {}, &SceneItem::depth);
  for (const SceneItem& figure : figures) {
    order.insert(
        std::ranges::find_if(order, [&](const SceneItem* item) { return !item->floor && hides(*item, figure, view); }),
        &figure);
  }
}

void drawItem(Image& image, QuadPainter& painter, const SceneItem& item) {
  std::visit(Overloaded{[&](const Face& face) { painter.draw(face.corners, face.uv, face.material); },
                        [&](const Billboard& sprite) {
                          drawScaled(image, sprite.frame, sprite.pixels, sprite.shading, image.height);
                        }},
             item.shape);
}

}  // namespace

SceneCount renderScene(Image& image, const Track& track, Assets& assets, const Shot& shot, DepthOrder& order) {
  const SceneSettings& settings = track.course().scene;
  const bool bare = shot.options.bare;
  const SceneCamera camera = sceneCamera(track, shot, image.width, image.height);
  const ThemeBlend themes = themeBlendFor(track, shot);
  const Theme clearAir{.fogAmount = 0};
  const Haze haze(camera, shot.options.asWolf ? ThemeBlend{&clearAir, &clearAir} : themes, bare ? 0 : settings.fade);
  QuadPainter painter(image, camera.projection);

  drawSurroundings(image, assets, themes, camera.projection, settings.droop > 1.05 && !settings.parallel, bare);
  const GroundLook ground{track.groundLevel(),
                          settings.tileSize,
                          settings.blocks,
                          bare || settings.groundImage.empty() ? nullptr : &assets.texture(settings.groundImage),
                          {themes.colour(&Theme::groundA), themes.colour(&Theme::groundB)}};
  SceneCount count{.ground = drawGround(painter, camera.target, ground, haze)};

  SceneGatherer scene{track, assets, shot, camera, painter, haze};
  const bool asWolf = shot.options.asWolf.has_value();
  if (shot.options.walking && !asWolf) scene.fade = InteriorFade(track, camera.projection, shot.focus.position);
  std::vector<SceneItem> figures;
  scene.addRoad();
  if (!bare) {
    drawBasins(image, painter, scene);
    if (asWolf) {
      const int leftOut = scene.addQuadsAsWolf();
      count.drawn = static_cast<int>(scene.items.size());
      count.inView = count.drawn + leftOut;
    } else {
      scene.addQuads();
    }
    scene.addScenery();
    for (const Track* const route : track.routes()) {
      if (shot.options.gates) scene.addGates(*route);
    }
    for (std::size_t i = 0; i <= shot.others.size(); ++i) {
      if (const auto item = scene.itemOf(i == 0 ? shot.focus : shot.others[i - 1])) figures.push_back(*item);
    }
  }
  if (asWolf) {
    // The engine sorts its figures by their places, like all else.
    std::ranges::move(std::exchange(figures, {}), std::back_inserter(scene.items));
  } else {
    count.inView = static_cast<int>(scene.items.size());
    keepWithinBudget(scene.items, settings.quadBudget);
    count.drawn = static_cast<int>(scene.items.size());
  }

  std::vector<const SceneItem*> drawOrder;
  std::vector<DepthEntry> entries;
  for (int i = 0; i < std::ssize(scene.items); ++i) {
    const SceneItem& item = scene.items[i];
    if (item.floor) {
      drawOrder.push_back(&item);
    } else {
      entries.push_back({item.depth, i, item.key});
    }
  }
  count.sorted = static_cast<int>(entries.size());
  asWolf ? combSort(entries) : order.sort(entries);
  for (const DepthEntry& entry : entries) drawOrder.push_back(&scene.items[entry.index]);
  insertFigures(drawOrder, figures, camera.projection);
  for (const SceneItem* const item : drawOrder) drawItem(image, painter, *item);
  return count;
}

void renderScene(Image& image, const Track& track, Assets& assets, const Shot& shot) {
  DepthOrder order;
  renderScene(image, track, assets, shot, order);
}

}  // namespace chicane
