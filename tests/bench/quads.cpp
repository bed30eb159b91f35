#include <SDL_render.h>

#include "core/render/raster/triangle.h"
#include "tests/bench/scenes.h"
#include "tests/bench/suite.h"

namespace chicane::bench {
namespace {

constexpr int quadCount = 2000;
constexpr double overdraw = 3;
constexpr int textureSide = 32;
constexpr std::array<Vec2, 4> quadUv{{{0.001, 0.001}, {0.999, 0.001}, {0.999, 0.999}, {0.001, 0.999}}};

using ScreenQuad = std::array<Vec2, 4>;

/// Turned and skewed, with corners on whole pixels, to which SDL rounds them.
std::vector<ScreenQuad> scatteredQuads() {
  const double radius = std::sqrt(overdraw * frameWidth * frameHeight / quadCount / 2);
  const double margin = 1.2 * radius;
  std::vector<ScreenQuad> quads(quadCount);
  for (int i = 0; i < quadCount; ++i) {
    const Vec2 centre = margin + Vec2(noise(i, 0), noise(i, 1)) * (Vec2(frameWidth, frameHeight) - 2 * margin);
    for (int corner = 0; corner < 4; ++corner) {
      const Vec2 away = directionOf(2 * pi * noise(i, 2) - corner * pi / 2) * mix(0.8, 1.2, noise(i, 3, corner));
      quads[i][corner] = glm::round(centre + away * radius);
    }
  }
  return quads;
}

/// A colour tells where in the texture it was read.
Image gradientTexture() {
  Image image(textureSide, textureSide);
  for (int y = 0; y < textureSide; ++y) {
    for (int x = 0; x < textureSide; ++x) image.at(x, y) = rgb(x * 8, y * 8, 200);
  }
  return image;
}

/// SDL's software renderer on the caller's image, with one pixel format throughout and no blending.
class SdlQuads {
 public:
  SdlQuads(Image& image, const Image& picture, const std::vector<ScreenQuad>& quads)
      : surface_(SDL_CreateRGBSurfaceWithFormatFrom(image.pixels.data(), image.width, image.height, 32, image.width * 4,
                                                    SDL_PIXELFORMAT_ARGB8888),
                 SDL_FreeSurface),
        renderer_(SDL_CreateSoftwareRenderer(surface_.get()), SDL_DestroyRenderer),
        texture_(SDL_CreateTexture(renderer_.get(), SDL_PIXELFORMAT_ARGB8888, SDL_TEXTUREACCESS_STATIC, picture.width,
                                   picture.height)) {
    if (texture_ == nullptr) throw std::runtime_error(SDL_GetError());
    SDL_UpdateTexture(texture_, nullptr, picture.pixels.data(), picture.width * 4);
    SDL_SetTextureBlendMode(texture_, SDL_BLENDMODE_NONE);
    const auto pointOf = [](glm::vec2 point) { return SDL_FPoint{point.x, point.y}; };
    for (const ScreenQuad& quad : quads) {
      for (const int corner : {0, 1, 2, 0, 2, 3}) {
        vertices_.push_back({pointOf(quad[corner]), {255, 255, 255, 255}, pointOf(quadUv[corner])});
      }
    }
  }

  void draw() {
    SDL_RenderGeometry(renderer_.get(), texture_, vertices_.data(), static_cast<int>(vertices_.size()), nullptr, 0);
    SDL_RenderFlush(renderer_.get());
  }

 private:
  std::shared_ptr<SDL_Surface> surface_;
  std::shared_ptr<SDL_Renderer> renderer_;
  SDL_Texture* texture_;
  std::vector<SDL_Vertex> vertices_;
};

}  // namespace

void addQuads(Suite& suite) {
  const std::vector<ScreenQuad> quads = scatteredQuads();
  const auto texture = std::make_shared<Texture>(gradientTexture());
  const auto image = std::make_shared<Image>(frameWidth, frameHeight);
  const auto draw = [=] {
    for (const ScreenQuad& quad : quads) {
      for (const int last : {2, 3}) {
        fillTriangle(*image, {quad[0], quad[last - 1], quad[last]}, {quadUv[0], quadUv[last - 1], quadUv[last]},
                     {texture.get()});
      }
    }
  };
  draw();
  const Image own = *image;
  suite.time("quads", draw);

  const auto sdl = std::make_shared<SdlQuads>(*image, gradientTexture(), quads);
  std::ranges::fill(image->pixels, Colour{});
  sdl->draw();
  // SDL rounds texture coordinates to whole texels.
  constexpr int twoTexels = 16;
  suite.agree("quads-sdl", shareAlike(own, *image, twoTexels));
  suite.time("quads-sdl", [image, sdl] { sdl->draw(); });
  suite.add({"2,000 textured quads, 1280×720, 3× overdraw", "quads", "SDL2", "quads-sdl", Aim::quicker, 8});
}

}  // namespace chicane::bench
