#include <charconv>

#include "core/base/strings.h"
#include "core/course/limits.h"
#include "core/io/export/targets.h"
#include "core/render/views.h"
#include "editor/cli/commands.h"
#include "editor/cli/console.h"

namespace chicane::cli {
namespace {

using Renderer = void (*)(Image&, const Track&, Assets&, const Shot&);
constexpr std::pair<std::string_view, Renderer> renderers[] = {
    {"road", renderRoad}, {"top", renderTopDown}, {"scene", renderScene}, {"map", renderMap}};

Image blankOfSize(const std::string& size) {
  constexpr int smallest = 8;
  const std::string text = lowerCase(size);
  std::vector<int> sides;
  for (const std::string_view part : split(text, 'x')) {
    int side = 0;
    const bool whole = std::from_chars(part.data(), part.data() + part.size(), side).ptr == part.data() + part.size();
    sides.push_back(whole ? side : 0);
  }
  if (sides.size() != 2 || std::ranges::min(sides) < smallest || std::ranges::max(sides) > limits::imageSide) {
    refuse(
        "--size {}: give a width and a height from {} to {}, such as 640x360."_tr(size, smallest, limits::imageSide));
  }
  return {sides[0], sides[1]};
}

}  // namespace

int runRender(const Arguments& arguments) {
  orRefuse(checkNotACourse(arguments.output, arguments.input));
  const Track track(openCourse(arguments.input));
  const IdSet via = branchesNamed(track.course(), arguments.via);
  const Track& route = track.route(via.empty() ? 0 : *via.begin());
  const CentreLine& line = route.line();
  if (!std::isfinite(arguments.at) || (!line.closed() && (arguments.at < 0 || arguments.at > line.length() + 1e-3))) {
    refuse("--at {}: the road runs from 0 to {:.1f} m."_tr(arguments.at, line.length()));
  }
  const bool all = arguments.view == "all";
  const Profile& profile = track.course().profile;
  Image image = !arguments.size.empty() ? blankOfSize(arguments.size)
                : all                   ? Image(1280, 720)
                                        : Image(profile.screenWidth, profile.screenHeight);
  Assets assets;
  Shot shot = shotAt(route, arguments.at);
  shot.options.bare = arguments.bare;
  shot.options.tilted = arguments.tilt;
  if (arguments.asWolf) shot.options.asWolf = WolfRules::of(track.course());
  for (int i = 0; i < std::ssize(renderers); ++i) {
    const auto& [name, render] = renderers[i];
    if (name == arguments.view) render(image, track, assets, shot);
    if (!all) continue;
    const int column = i % 2;
    const int row = i / 2;
    Image quarter((image.width + column) / 2, (image.height + row) / 2);
    render(quarter, track, assets, shot);
    image.paste(quarter, column * (image.width / 2), row * (image.height / 2));
  }
  writeOutput(arguments.output, encodePng(image));
  return 0;
}

}  // namespace chicane::cli
