#pragma once

#include <string>
#include <vector>

#include "core/base/result.h"
#include "core/geometry/ruler.h"

namespace chicane {

/// Road that has one theme. It lies within the lap.
struct ThemeSpan {
  Span span;
  std::string theme;
};

/// In order, from the start line to the lap's end.
std::vector<ThemeSpan> themeSpans(const Course& course, const Ruler& ruler);

/// The road before and after keeps its themes. Says which stretches were covered whole.
Notes setThemeOver(Course& course, const Span& span, const std::string& theme);

/// The road that it leaves takes the theme of its neighbour on that side.
Notes moveThemeSpan(Course& course, const ThemeSpan& moved, const Span& to);

}  // namespace chicane
