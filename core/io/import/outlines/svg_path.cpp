#include "core/io/import/outlines/svg_path.h"

#include <fast_float/fast_float.h>

namespace chicane {
namespace {

/// Reads numbers that may be packed, as in "1.5.5-2e1".
class SvgScanner {
 public:
  explicit SvgScanner(std::string_view text) : text_(text) {}

  /// The next character that is no separator, or 0 at the end.
  char peek() {
    at_ = std::min(text_.find_first_not_of(" \t\r\n,", at_), text_.size());
    return at_ < text_.size() ? text_[at_] : '\0';
  }
  bool atNumber() { return std::string_view("0123456789+-.").find(peek()) != std::string_view::npos; }
  bool take(std::string_view word) {
    peek();
    if (!text_.substr(at_).starts_with(word)) return false;
    at_ += word.size();
    return true;
  }
  void skip() { ++at_; }

  double number() {
    if (!atNumber()) refuseHere("a number is missing"_tr);
    const char* const first = text_.data() + at_ + (text_[at_] == '+' ? 1 : 0);
    double value = 0;
    const auto [end, error] = fast_float::from_chars(first, text_.data() + text_.size(), value);
    constexpr double largest = 1e15;
    if (error != std::errc() || !(std::abs(value) < largest)) refuseHere("this is not a number that can be used"_tr);
    at_ = end - text_.data();
    return value;
  }
  Vec2 pair() { return Vec2{number(), number()}; }
  /// One digit, which needs nothing after it.
  bool flag() {
    if (take("1")) return true;
    if (!take("0")) refuseHere("an arc's flag must be 0 or 1"_tr);
    return false;
  }

  [[noreturn]] void refuseHere(const Message& cause) const { refuse("character {}: {}"_tr(at_ + 1, cause)); }

 private:
  std::string_view text_;
  std::size_t at_ = 0;
};

/// Every part of a path is kept as a cubic Bézier curve, until the subpath's size says how finely to cut it.
class PathReader {
 public:
  PathReader(std::string_view data, std::size_t mostPoints) : scanner_(data), pointsLeft_(mostPoints) {}

  std::vector<Stroke> read() {
    char command = 0;
    while (scanner_.peek() != 0) {
      if (!scanner_.atNumber()) {
        command = scanner_.peek();
        if (std::string_view("MLHVCSQTAZmlhvcsqtaz").find(command) == std::string_view::npos)
          scanner_.refuseHere("this is not a command of a path"_tr);
        scanner_.skip();
      } else if (command == 0 || command == 'Z' || command == 'z') {
        scanner_.refuseHere("a command is missing before this number"_tr);
      }
      const bool relative = command >= 'a';
      obey(relative ? static_cast<char>(command - 'a' + 'A') : command, relative ? pen_ : Vec2(0));
      // More pairs after a move are lines.
      command = command == 'M' ? 'L' : command == 'm' ? 'l' : command;
    }
    endSubpath(false);
    return std::move(strokes_);
  }

 private:
  using Cubic = std::array<Vec2, 4>;

  void obey(char command, Vec2 origin) {
    const auto next = [&] { return origin + scanner_.pair(); };
    // A smooth curve mirrors the last one's handle, if that was of its own kind.
    const auto mirrored = [&](std::string_view kinds) {
      return kinds.find(previous_) != std::string_view::npos ? 2.0 * pen_ - handle_ : pen_;
    };
    switch (command) {
      case 'M':
        endSubpath(false);
        pen_ = start_ = next();
        break;
      case 'L': lineTo(next()); break;
      case 'H': lineTo({origin.x + scanner_.number(), pen_.y}); break;
      case 'V': lineTo({pen_.x, origin.y + scanner_.number()}); break;
      case 'C':
      case 'S': {
        const Vec2 first = command == 'C' ? next() : mirrored("CS");
        handle_ = next();
        curveTo(first, handle_, next());
        break;
      }
      case 'Q':
      case 'T': {
        handle_ = command == 'Q' ? next() : mirrored("QT");
        const Vec2 to = next();
        curveTo((pen_ + 2.0 * handle_) / 3.0, (to + 2.0 * handle_) / 3.0, to);
        break;
      }
      case 'A': {
        const Vec2 radii = glm::abs(scanner_.pair());
        const double tilt = radians(scanner_.number());
        const bool large = scanner_.flag();
        const bool sweep = scanner_.flag();
        arcTo(radii, tilt, large, sweep, next());
        break;
      }
      default: endSubpath(true); pen_ = start_;
    }
    previous_ = command;
  }

  void spend(std::size_t points) {
    if (points > pointsLeft_) refuse("the drawing needs more than {} points"_tr(mostStrokePoints));
    pointsLeft_ -= points;
  }

  void curveTo(Vec2 first, Vec2 second, Vec2 to) {
    spend(1);
    cubics_.push_back({pen_, first, second, to});
    pen_ = to;
  }
  void lineTo(Vec2 to) { curveTo((2.0 * pen_ + to) / 3.0, (pen_ + 2.0 * to) / 3.0, to); }

  /// Works where the ellipse is a circle of radius 1. Radii that are too small grow until they reach.
  void arcTo(Vec2 radii, double tilt, bool large, bool sweep, Vec2 to) {
    constexpr double flat = 1e-9;
    const Vec2 from = pen_;
    Vec2 half = rotated((to - from) / 2.0, tilt) / glm::max(radii, flat);
    if (std::min({radii.x, radii.y, glm::length(half)}) <= flat) return lineTo(to);
    const double growth = std::max(1.0, glm::length(half));
    radii *= growth;
    half /= growth;
    const double sine = std::min(1.0, glm::length(half));
    const Vec2 centre = half + rightOf(half) / sine * std::sqrt(1 - square(sine)) * (large == sweep ? 1.0 : -1.0);
    const double angle = (large ? 2 * pi - 2 * std::asin(sine) : 2 * std::asin(sine)) * (sweep ? -1 : 1);
    const int parts = ceilToInt(std::abs(angle) / radians(30));
    const double handle = 4.0 / 3 * std::tan(angle / parts / 4);
    const auto drawn = [&](Vec2 spoke) { return from + rotated((centre + spoke) * radii, -tilt); };
    for (int part = 0; part < parts; ++part) {
      const Vec2 a = rotated(-centre, angle * part / parts);
      const Vec2 b = rotated(-centre, angle * (part + 1) / parts);
      curveTo(drawn(a + rightOf(a) * handle), drawn(b - rightOf(b) * handle), part + 1 < parts ? drawn(b) : to);
    }
  }

  void endSubpath(bool closed) {
    // Of the subpath's size: about 2 cm in a lap of 5 km.
    constexpr double flatness = 1e-5;
    Box bounds;
    for (const Cubic& cubic : cubics_) {
      for (const Vec2 place : cubic) bounds.add(place);
    }
    if (!bounds.empty() && bounds.size() != Vec2(0)) {
      Stroke stroke{.points = {{cubics_.front()[0], noHeight}}, .closed = closed};
      for (const auto& [a, b, c, d] : cubics_) {
        const double bend = std::max(glm::length(a - 2.0 * b + c), glm::length(b - 2.0 * c + d));
        const int steps = std::max(1, ceilToInt(std::sqrt(0.75 * bend / (flatness * glm::length(bounds.size())))));
        spend(steps - 1);
        for (int i = 1; i <= steps; ++i) {
          const double t = 1.0 * i / steps;
          const double u = 1 - t;
          stroke.points.emplace_back(u * u * (u * a + 3 * t * b) + t * t * (3 * u * c + t * d), noHeight);
        }
      }
      strokes_.push_back(std::move(stroke));
    }
    cubics_.clear();
  }

  SvgScanner scanner_;
  std::size_t pointsLeft_;
  std::vector<Stroke> strokes_;
  std::vector<Cubic> cubics_;
  Vec2 pen_{0};
  Vec2 start_{0};
  Vec2 handle_{0};
  char previous_ = 'M';
};

/// As SVG's matrix(a b c d e f).
glm::dmat3 affine(double a, double b, double c, double d, Vec2 shift) {
  return {a, b, 0, c, d, 0, shift.x, shift.y, 1};
}

/// CSS gives its numbers units. Angles come out in degrees.
double transformArgument(SvgScanner& scanner) {
  constexpr std::pair<std::string_view, double> units[] = {
      {"px", 1}, {"deg", 1}, {"grad", 0.9}, {"rad", degrees(1)}, {"turn", 360}};
  const double value = scanner.number();
  const auto* const unit = std::ranges::find_if(units, [&](const auto& each) { return scanner.take(each.first); });
  return unit == std::end(units) ? value : value * unit->second;
}

glm::dmat3 readTransform(SvgScanner& scanner) {
  constexpr std::array<std::string_view, 10> names{"matrix", "translateX", "translateY", "translate", "scaleX",
                                                   "scaleY", "scale",      "rotate",     "skewX",     "skewY"};
  const auto name = std::ranges::find_if(names, [&](std::string_view word) { return scanner.take(word); });
  if (name == names.end() || !scanner.take("(")) scanner.refuseHere("this is not a transform"_tr);
  std::vector<double> v;
  while (v.size() <= 6 && !scanner.take(")")) v.push_back(transformArgument(scanner));
  const bool one = v.size() == 1;
  if (*name == "translateX" && one) return affine(1, 0, 0, 1, {v[0], 0});
  if (*name == "translateY" && one) return affine(1, 0, 0, 1, {0, v[0]});
  if (*name == "scaleX" && one) return affine(v[0], 0, 0, 1, {0, 0});
  if (*name == "scaleY" && one) return affine(1, 0, 0, v[0], {0, 0});
  if (*name == "matrix" && v.size() == 6) return affine(v[0], v[1], v[2], v[3], {v[4], v[5]});
  if (*name == "translate" && (one || v.size() == 2)) return affine(1, 0, 0, 1, {v[0], one ? 0 : v[1]});
  if (*name == "scale" && (one || v.size() == 2)) return affine(v[0], 0, 0, v.back(), {0, 0});
  if (*name == "skewX" && one) return affine(1, 0, std::tan(radians(v[0])), 1, {0, 0});
  if (*name == "skewY" && one) return affine(1, std::tan(radians(v[0])), 0, 1, {0, 0});
  if (*name != "rotate" || (!one && v.size() != 3)) scanner.refuseHere("{} has the wrong count of numbers"_tr(*name));
  const double angle = radians(v[0]);
  const Vec2 pivot = one ? Vec2(0) : Vec2(v[1], v[2]);
  return affine(std::cos(angle), std::sin(angle), -std::sin(angle), std::cos(angle), pivot - rotated(pivot, -angle));
}

}  // namespace

std::vector<Stroke> parseSvgPath(std::string_view data, std::size_t mostPoints) {
  return PathReader(data, mostPoints).read();
}

glm::dmat3 parseSvgTransform(std::string_view list) {
  SvgScanner scanner(list);
  glm::dmat3 whole(1);
  while (!scanner.take("none") && scanner.peek() != 0) whole *= readTransform(scanner);
  return whole;
}

}  // namespace chicane
