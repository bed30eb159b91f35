#include "core/assets/art/art.h"

#include <set>

#include "core/base/maths.h"
#include "tests/support/catch.h"

namespace chicane::test {
namespace {

constexpr ArtSet sets[] = {ArtSet::classic, ArtSet::coast, ArtSet::desert, ArtSet::city};

Image imageOf(const BackdropLayer& layer) {
  return art::image(layer.image.source.substr(ImageRef::builtinPrefix.size())).value();
}

/// Around the pixels of a frame that pass the test, by their outer edges.
template <class Test>
Box boundsWhere(const Frame& frame, Test test) {
  Box bounds;
  for (int y = 0; y < frame.height; ++y) {
    for (int x = 0; x < frame.width; ++x) {
      if (test(frame.image->at(frame.x + x, frame.y + y))) bounds.add(Box{Vec2(x, y), Vec2(x + 1, y + 1)});
    }
  }
  return bounds;
}

bool opaque(Colour pixel) { return pixel.a == 255; }
bool translucent(Colour pixel) { return pixel.a > 0 && pixel.a < 255; }

int difference(Colour a, Colour b) {
  return std::abs(a.r - b.r) + std::abs(a.g - b.g) + std::abs(a.b - b.b) + std::abs(a.a - b.a);
}

/// A picture has a seam when its last column differs from its first by more than any two neighbours inside it.
bool hasSeam(const Image& image) {
  std::vector<int> steps(image.width);
  for (int y = 0; y < image.height; ++y) {
    const Colour* const row = image.row(y);
    for (int x = 0; x < image.width; ++x) steps[x] += difference(row[x], row[(x + 1) % image.width]);
  }
  constexpr double allowanceForSpeckle = 1.2;
  return steps.back() > allowanceForSpeckle * *std::max_element(steps.begin(), steps.end() - 1);
}

Image transposed(const Image& image) {
  Image result(image.height, image.width);
  for (int y = 0; y < image.height; ++y) {
    for (int x = 0; x < image.width; ++x) result.at(y, x) = image.at(x, y);
  }
  return result;
}

void checkSheet(const Sprite& sprite) {
  CHECK(sprite.sheet->width % sprite.frames == 0);
  CHECK(sprite.sheet->height % sprite.directions == 0);
  CHECK(std::ranges::none_of(sprite.sheet->pixels, translucent));
  for (const FrameRange& range : sprite.ranges) CHECK(range.last < sprite.frames);
  const Frame first = sprite.frameAt(0);
  CHECK(boundsWhere(first, opaque).high.y >= first.height - 3);
  REQUIRE(sprite.top);
  CHECK(std::ranges::any_of(sprite.top->pixels, opaque));
  CHECK(std::ranges::any_of(sprite.top->pixels, translucent));
}

}  // namespace

TEST_CASE("every kind of scenery stands on the ground in every art set, and has a top with a shadow", "[assets]") {
  std::vector<std::string_view> kinds = {"gantry"};
  for (const ObjectKind& kind : sceneryKinds) kinds.push_back(kind.name);
  for (const ArtSet set : sets) {
    for (const std::string_view kind : kinds) {
      INFO(kind << " in set " << static_cast<int>(set));
      checkSheet(art::sprite(kind, set).value());
    }
  }
}

TEST_CASE("unknown names have no art", "[assets]") {
  for (const std::string_view name : {"", "rival-8", "Tree", "coast"}) {
    CHECK_FALSE(art::sprite(name, ArtSet::coast));
    CHECK_FALSE(art::image(name));
  }
}

TEST_CASE("art is the same each time that it is drawn", "[assets]") {
  CHECK(*art::sprite("tree", ArtSet::classic)->sheet == *art::sprite("tree", ArtSet::classic)->sheet);
  CHECK(art::image("city-near") == art::image("city-near"));
}

TEST_CASE("cars have a car's size and their own colour", "[assets]") {
  for (std::size_t i = 0; i < std::size(art::carKinds); ++i) {
    const Sprite car = art::sprite(art::carKinds[i], ArtSet::classic).value();
    checkSheet(car);
    CHECK(car.directions == 8);
    CHECK(std::ranges::count(car.sheet->pixels, art::carColours[i]) > 1000);
    const Vec2 plan = boundsWhere(car.topFrame(), opaque).size() * (car.topWidth / car.top->width);
    CHECK(plan.x == near(1.9, 0.15));
    CHECK(plan.y == near(4.3, 0.15));
  }
}

TEST_CASE("a car's headlamps lead the way that it faces", "[assets]") {
  const Sprite car = art::sprite("car", ArtSet::classic).value();
  const auto headlamp = [](Colour pixel) { return pixel == rgb(0xFFF8D0); };
  const auto lampsFromMiddle = [&](int direction, std::string_view motion) {
    const Frame frame = car.frameAt(car.index(direction, car.frameFor(motion, 0)));
    return boundsWhere(frame, headlamp).centre().x - frame.width / 2.0;
  };
  CHECK(lampsFromMiddle(2, "straight") > 40);
  CHECK(lampsFromMiddle(6, "straight") < -40);
  CHECK(lampsFromMiddle(4, "straight") == near(0, 1));
  // An oncoming car's left is the viewer's right.
  CHECK(lampsFromMiddle(4, "left") > 8);
  CHECK(lampsFromMiddle(4, "right") < -8);
  CHECK(boundsWhere(car.topFrame(), headlamp).centre().y < car.top->height / 4.0);
}

TEST_CASE("the walker is 1.7 m tall, and moves only when walking", "[assets]") {
  const Sprite walker = art::sprite("walker", ArtSet::classic).value();
  CHECK(walker.directions == 8);
  CHECK(walker.height == near(1.7, 0.05));
  CHECK(walker.frameFor("stand", 0) == walker.frameFor("stand", 0.3));
  const auto widthFromSide = [&](int frame) {
    return boundsWhere(walker.frameAt(walker.index(2, frame)), opaque).size().x;
  };
  CHECK(widthFromSide(walker.frameFor("walk", 0.15)) > 1.5 * widthFromSide(walker.frameFor("stand", 0)));
}

TEST_CASE("the gantry leaves road and shoulders clear", "[assets]") {
  const Sprite gantry = art::sprite("gantry", ArtSet::classic).value();
  const double scale = gantry.sheet->height / gantry.height;
  const Frame passage{gantry.sheet.get(), roundToInt(gantry.sheet->width / 2.0 - 8 * scale),
                      gantry.sheet->height - roundToInt(5 * scale), roundToInt(16 * scale), roundToInt(5 * scale)};
  CHECK(gantry.width() == near(18, 0.5));
  CHECK(boundsWhere(passage, opaque).empty());
}

TEST_CASE("chevrons point the way that they are named", "[assets]") {
  for (const auto& [kind, pointing] : {std::pair("chevron-left", -1), {"chevron-right", 1}}) {
    const Sprite sign = art::sprite(kind, ArtSet::classic).value();
    const auto arrowsInRow = [&](int y) {
      const Frame insideBorder{sign.sheet.get(), 2, y, sign.sheet->width - 4, 1};
      return boundsWhere(insideBorder, [](Colour pixel) { return pixel.b > 200; }).centre().x;
    };
    CHECK((arrowsInRow(13) - arrowsInRow(4)) * pointing > 5);
  }
}

TEST_CASE("the classic theme is the default theme with the article's two layers", "[assets]") {
  Theme classic = art::themes().at(0);
  REQUIRE(classic.layers.size() == 2);
  CHECK(classic.layers[0].rate == 0.4);
  CHECK(classic.layers[1].rate == 0.5);
  classic.layers.clear();
  CHECK(classic == Theme{});
}

TEST_CASE("each theme's layers fit above the horizon, wrap, and end in plain ground", "[assets]") {
  std::set<ArtSet> used;
  for (const Theme& theme : art::themes()) {
    used.insert(theme.art);
    CHECK(std::ranges::is_sorted(theme.layers, {}, &BackdropLayer::rate));
    for (const BackdropLayer& layer : theme.layers) {
      INFO(layer.image.source);
      const Image image = imageOf(layer);
      CHECK(image.height <= 180);
      CHECK_FALSE(hasSeam(image));
    }
    const Image nearest = imageOf(theme.layers.back());
    const Colour* const ground = nearest.row(nearest.height - 1);
    CHECK(opaque(ground[0]));
    CHECK(std::count(ground, ground + nearest.width, ground[0]) == nearest.width);
  }
  CHECK(used.size() == std::size(sets));
}

TEST_CASE("textures repeat without a seam, and only fence and banner have holes", "[assets]") {
  for (const art::Named& texture : art::textures) {
    INFO(texture.name);
    const Image image = art::image(texture.name).value();
    const bool cutOut = texture.name == "fence" || texture.name == "banner";
    CHECK(image.width == 64);
    CHECK(image.height == 64);
    CHECK(std::ranges::all_of(image.pixels, opaque) != cutOut);
    CHECK_FALSE(hasSeam(image));
    if (!cutOut) CHECK_FALSE(hasSeam(transposed(image)));
  }
}

}  // namespace chicane::test
