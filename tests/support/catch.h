#pragma once

// All that differs between Catch2 2 and 3.
#if __has_include(<catch2/catch_all.hpp>)
#include <catch2/catch_all.hpp>
using Catch::Approx;
#else
#include <catch2/catch.hpp>
#endif

#include "core/base/path.h"

template <>
struct Catch::StringMaker<chicane::Path> {
  static std::string convert(const chicane::Path& path) { return path.string(); }
};

// A macro of windows.h.
#undef near

/// For `CHECK(value == near(expected, tolerance))`.
inline Approx near(double expected, double tolerance = 1e-9) { return Approx(expected).margin(tolerance).epsilon(0); }
