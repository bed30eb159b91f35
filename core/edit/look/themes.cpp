#include "core/edit/look/themes.h"

#include "core/edit/road/zones.h"

namespace chicane {
namespace {

/// Two changes that are nearer than this are at one place.
constexpr double leastThemeLength = 0.5;

std::string themeAt(std::span<const ThemeSpan> spans, double s) {
  const auto after = std::ranges::find_if(spans.subspan(1), [&](const ThemeSpan& each) { return each.span.from > s; });
  return (after - 1)->theme;
}

void layThemeWithinLap(Course& course, const Ruler& ruler, const Span& span, const std::string& theme) {
  if (span.length() < leastThemeLength) return;
  const std::vector<ThemeSpan> old = themeSpans(course, ruler);
  std::erase_if(course.themeChanges, [&](const ThemeChange& change) {
    const double s = ruler.distanceOf(change.at).value_or(0);
    return s > span.from - leastThemeLength && s < span.to + leastThemeLength;
  });
  if (span.from < leastThemeLength) {
    course.theme = theme;
  } else if (themeAt(old, span.from - leastThemeLength) != theme) {
    course.themeChanges.push_back({ruler.placeAt(span.from), theme});
  }
  const std::string after = themeAt(old, span.to + leastThemeLength);
  if (span.to < ruler.length() - leastThemeLength && after != theme)
    course.themeChanges.push_back({ruler.placeAt(span.to), after});
  std::ranges::stable_sort(course.themeChanges, {},
                           [&](const ThemeChange& change) { return ruler.distanceOf(change.at).value_or(0); });
}

}  // namespace

std::vector<ThemeSpan> themeSpans(const Course& course, const Ruler& ruler) {
  std::vector<ThemeSpan> spans{{{0, 0}, course.theme}};
  for (const ThemeChange& change : course.themeChanges)
    spans.push_back({{ruler.distanceOf(change.at).value_or(0), 0}, change.theme});
  std::ranges::stable_sort(spans, {}, [](const ThemeSpan& each) { return each.span.from; });
  for (std::size_t i = 0; i < spans.size(); ++i)
    spans[i].span.to = i + 1 < spans.size() ? spans[i + 1].span.from : ruler.length();
  return spans;
}

Notes setThemeOver(Course& course, const Span& span, const std::string& theme) {
  const Ruler ruler(course);
  Notes notes;
  for (const Span& part : withinLap(ruler, span)) {
    for (const ThemeSpan& old : themeSpans(course, ruler)) {
      const bool covered = old.span.from > part.from + leastThemeLength && old.span.to < part.to - leastThemeLength;
      if (covered && old.theme != theme)
        notes.push_back("The theme {} from {:.0f} to {:.0f} m was replaced."_tr(old.theme, old.span.from, old.span.to));
    }
    layThemeWithinLap(course, ruler, part, theme);
  }
  return notes;
}

Notes moveThemeSpan(Course& course, const ThemeSpan& moved, const Span& to) {
  const Ruler ruler(course);
  const std::vector<ThemeSpan> old = themeSpans(course, ruler);
  const Span& from = moved.span;
  const bool isFirst = from.from < leastThemeLength;
  const bool isLast = from.to > ruler.length() - leastThemeLength;
  const std::string before = themeAt(old, isFirst ? from.to + leastThemeLength : from.from - leastThemeLength);
  const std::string after = isLast ? before : themeAt(old, from.to + leastThemeLength);
  layThemeWithinLap(course, ruler, {from.from, std::min(to.from, from.to)}, before);
  layThemeWithinLap(course, ruler, {std::max(to.to, from.from), from.to}, after);
  return setThemeOver(course, to, moved.theme);
}

}  // namespace chicane
