#include "editor/ui/dialogs/manual_page.h"

#include <algorithm>
#include <cctype>
#include <utility>

#include "core/base/strings.h"

namespace chicane::ui {
namespace {

using BlockKind = ManualBlock::Kind;

std::string withoutMarks(std::string_view text) {
  std::string words;
  bool inCode = false;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const std::size_t linkEnd = inCode || text[i] != '[' ? std::string_view::npos : text.find(']', i);
    if (text[i] == '`') {
      inCode = !inCode;
    } else if (linkEnd != std::string_view::npos && text.substr(linkEnd).starts_with("](")) {
      words += withoutMarks(text.substr(i + 1, linkEnd - i - 1));
      i = std::min(text.find(')', linkEnd), text.size());
    } else if (inCode || text[i] != '*') {
      words += text[i];
    }
  }
  return words;
}

bool beginsListItem(std::string_view line) {
  return line.starts_with("- ") || (std::isdigit(static_cast<unsigned char>(line[0])) != 0 && line.find(". ") < 3);
}

/// Such as the link to a page's translation, which means nothing where it cannot be clicked.
bool isOnlyLink(std::string_view line) { return line.starts_with('[') && line.find(')') == line.size() - 1; }

}  // namespace

ManualPage readManualPage(std::string_view markdown) {
  ManualPage page;
  std::vector<ManualBlock>& blocks = page.blocks;
  bool inCode = false;
  bool continues = false;
  for (const std::string_view whole : split(markdown, '\n')) {
    const std::string_view line = trimmed(whole);
    const bool followsText = std::exchange(continues, false);
    if (line.starts_with("```")) {
      inCode = !inCode;
      if (inCode) blocks.push_back({BlockKind::code, {""}});
    } else if (inCode) {
      blocks.back().texts[0].append(blocks.back().texts[0].empty() ? "" : "\n").append(whole);
    } else if (line.starts_with('#')) {
      blocks.push_back({line.starts_with("# ") ? BlockKind::title : BlockKind::heading,
                        {std::string(line.substr(line.find(' ') + 1))}});
    } else if (line.starts_with("![") && line.ends_with(')')) {
      const std::size_t path = line.rfind('(') + 1;
      blocks.push_back({BlockKind::picture, {std::string(line.substr(path, line.size() - path - 1))}});
    } else if (line.starts_with('|') && line.size() > 2 && !line.starts_with("|--")) {
      blocks.push_back({BlockKind::tableRow});
      for (const std::string_view cell : split(line.substr(1, line.size() - 2), '|'))
        blocks.back().texts.emplace_back(trimmed(cell));
    } else if (!line.empty() && !line.starts_with('|') && (followsText || !isOnlyLink(line))) {
      if (!followsText || beginsListItem(line)) blocks.push_back({BlockKind::text, {""}});
      std::string& text = blocks.back().texts[0];
      text +=
          line.starts_with("- ") ? "• " + std::string(line.substr(2)) : (text.empty() ? "" : " ") + std::string(line);
      continues = true;
    }
  }
  for (ManualBlock& block : blocks) {
    if (block.kind == BlockKind::code || block.kind == BlockKind::picture) continue;
    for (std::string& text : block.texts) text = withoutMarks(text);
  }
  if (!blocks.empty()) page.title = blocks.front().texts.front();
  return page;
}

}  // namespace chicane::ui
