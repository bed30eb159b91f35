#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace chicane::ui {

struct ManualBlock {
  enum class Kind : std::uint8_t { title, heading, text, code, tableRow, picture };
  Kind kind = Kind::text;
  /// One, but for a table's cells. A picture has its path.
  std::vector<std::string> texts;
};

struct ManualPage {
  std::string title;
  std::vector<ManualBlock> blocks;
};

/// Reads the little Markdown that the manual uses, and drops the marks within lines.
ManualPage readManualPage(std::string_view markdown);

}  // namespace chicane::ui
