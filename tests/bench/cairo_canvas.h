#pragma once

#include <memory>
#include <span>

#include <cairo.h>

#include "core/base/maths.h"

namespace chicane::bench {

using Cairo = std::shared_ptr<cairo_t>;

/// Draws into the caller's pixels, with neither antialiasing nor blending.
inline Cairo cairoFor(void* pixels, cairo_format_t format, int width, int height) {
  cairo_surface_t* const surface = cairo_image_surface_create_for_data(
      static_cast<unsigned char*>(pixels), format, width, height, cairo_format_stride_for_width(format, width));
  Cairo cairo(cairo_create(surface), cairo_destroy);
  cairo_surface_destroy(surface);
  cairo_set_antialias(cairo.get(), CAIRO_ANTIALIAS_NONE);
  cairo_set_operator(cairo.get(), CAIRO_OPERATOR_SOURCE);
  return cairo;
}

inline void addOutline(cairo_t* cairo, std::span<const Vec2> corners) {
  cairo_new_sub_path(cairo);
  for (const Vec2 corner : corners) cairo_line_to(cairo, corner.x, corner.y);
  cairo_close_path(cairo);
}

}  // namespace chicane::bench
