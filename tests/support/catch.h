#pragma once

// All that differs between Catch2 2 and 3.
#if __has_include(<catch2/catch_all.hpp>)
#include <catch2/catch_all.hpp>
using Catch::Approx;
#else
#include <catch2/catch.hpp>
#endif

/// For `CHECK(value == near(expected, tolerance))`.
inline Approx near(double expected, double tolerance = 1e-9) { return Approx(expected).margin(tolerance).epsilon(0); }
