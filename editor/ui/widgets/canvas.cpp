#include "editor/ui/widgets/canvas.h"

#include "editor/ui/widgets/line_breaks.h"

namespace chicane::ui {
namespace {

float scaled(double length) { return static_cast<float>(length * frameContext().scale); }

}  // namespace

std::string linesOf(const Message& words, double width) {
  return withLineBreaks(tr(words), width - 1, [](std::string_view letter) {
    return ImGui::GetFont()
        ->CalcTextSizeA(ImGui::GetFontSize(), FLT_MAX, 0, letter.data(), letter.data() + letter.size())
        .x;
  });
}

void Canvas::fill(const Box& box, Colour colour, double rounding) const {
  list_.AddRectFilled(im(box.low), im(box.high), packed(colour), scaled(rounding));
}

void Canvas::frame(const Box& box, Colour colour, double thickness, double rounding) const {
  strokeRect(list_, im(box.low), im(box.high), packed(colour), scaled(rounding), scaled(thickness));
}

void Canvas::line(Vec2 from, Vec2 to, Colour colour, double thickness) const {
  path(std::array{from, to}, colour, thickness);
}

void Canvas::path(std::span<const Vec2> points, Colour colour, double thickness, bool closed) const {
  // ImGui counts a shape's vertices in 16 bits.
  constexpr std::size_t longestPiece = 4000;
  std::vector<ImVec2> piece;
  for (std::size_t first = 0; first + 1 < points.size(); first += longestPiece - 1) {
    piece.clear();
    std::ranges::transform(points.subspan(first, std::min(longestPiece, points.size() - first)),
                           std::back_inserter(piece), im);
    strokePath(list_, piece, packed(colour), scaled(thickness), closed && points.size() <= longestPiece);
  }
}

void Canvas::quad(const std::array<Vec2, 4>& corners, Colour colour) const {
  const ImVec2 white = ImGui::GetFontTexUvWhitePixel();
  list_.PrimReserve(6, 4);
  list_.PrimQuadUV(im(corners[0]), im(corners[1]), im(corners[2]), im(corners[3]), white, white, white, white,
                   packed(colour));
}

void Canvas::polygon(std::span<const Vec2> corners, Colour colour) const {
  std::vector<double> levels;
  for (const Vec2 corner : corners) levels.push_back(corner.y);
  std::ranges::sort(levels);
  // Between two levels no edge ends, so the inside is a row of trapezoids.
  for (std::size_t level = 1; level < levels.size(); ++level) {
    const double top = levels[level - 1];
    const double bottom = levels[level];
    std::vector<std::pair<double, double>> sides;
    for (std::size_t i = 0; i < corners.size() && bottom > top; ++i) {
      const Vec2 from = corners[i];
      const Vec2 to = corners[(i + 1) % corners.size()];
      const auto xAt = [&](double y) { return mix(from.x, to.x, (y - from.y) / (to.y - from.y)); };
      if (std::min(from.y, to.y) <= top && std::max(from.y, to.y) >= bottom) sides.emplace_back(xAt(top), xAt(bottom));
    }
    std::ranges::sort(sides, {}, [](const std::pair<double, double>& side) { return side.first + side.second; });
    for (std::size_t i = 1; i < sides.size(); i += 2) {
      quad({Vec2(sides[i - 1].first, top), Vec2(sides[i].first, top), Vec2(sides[i].second, bottom),
            Vec2(sides[i - 1].second, bottom)},
           colour);
    }
  }
}

void Canvas::dot(Vec2 centre, double radius, Colour colour, Colour rim) const {
  if (rim.a > 0) list_.AddCircleFilled(im(centre), scaled(radius + 1.5), packed(rim));
  list_.AddCircleFilled(im(centre), scaled(radius), packed(colour));
}

void Canvas::arrow(Vec2 centre, Vec2 direction, double size, Colour colour) const {
  const Vec2 along = direction * double{scaled(size)};
  const Vec2 across = rightOf(along) * 0.72;
  list_.AddTriangleFilled(im(centre + along), im(centre - along * 0.7 - across), im(centre - along * 0.7 + across),
                          packed(colour));
}

void Canvas::text(Vec2 place, const std::string& words, Colour colour, Vec2 anchor) const {
  list_.AddText(im(glm::round(place - sizeOf(words) * anchor)), packed(colour), words.data(),
                words.data() + words.size());
}

bool Canvas::textIn(const Box& box, std::string words, Colour colour, double alignment) const {
  constexpr std::size_t longestShown = 400;
  if (words.empty()) return true;
  std::ranges::replace(words, '\n', ' ');
  const bool fits = words.size() <= longestShown && sizeOf(words).x <= box.size().x + 1;
  if (!fits) {
    const char* end = words.data();
    const auto room = static_cast<float>(std::max(1.0, box.size().x - sizeOf("…").x));
    ImGui::GetFont()->CalcTextSizeA(ImGui::GetFontSize(), room, 0, words.data(), words.data() + words.size(), &end);
    words = words.substr(0, end - words.data()) + "…";
  }
  text({mix(box.low.x, box.high.x, alignment), box.centre().y}, words, colour, {alignment, 0.5});
  return fits;
}

Box Canvas::chip(Vec2 place, const std::string& words, Colour colour, Colour plate, Vec2 anchor) const {
  const Vec2 size = sizeOf(words) + Vec2(px(12), px(4));
  const Vec2 low = glm::round(place - size * anchor);
  fill({low, low + size}, plate, 4);
  text(low + size / 2.0, words, colour, Vec2(0.5));
  return {low, low + size};
}

}  // namespace chicane::ui
