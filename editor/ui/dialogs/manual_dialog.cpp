#include <fmt/format.h>

#include "core/base/strings.h"
#include "editor/ui/dialogs/dialog.h"
#include "editor/ui/dialogs/manual_page.h"
#include "editor/ui/dialogs/modal.h"
#include "editor/ui/widgets/icons.h"
#include "editor/ui/widgets/pictures.h"
#include "editor/ui/widgets/widgets.h"

namespace chicane::ui {
namespace {

/// In the order of reading.
constexpr std::string_view manualFiles[] = {
    "tutorial", "guide-road", "guide-kart", "guide-town",  "editing",      "scenes",           "zones",     "racing",
    "games",    "library",    "driving",    "problems",    "importing",    "importing-tables", "exporting", "web",
    "windows",  "top-down",   "scripts",    "json-export", "command-line", "file-format",      "techniques"};

class ManualDialog : public OpenDialog {
 public:
  /// A page that has been translated is shown in that language.
  ManualDialog(const Path& folder, const std::string& language) : folder_(folder) {
    for (const std::string_view file : manualFiles) {
      const Path translated = folder / fmt::format("{}.{}.md", file, language);
      const Result<std::string> text = readFile(isFile(translated) ? translated : folder / fmt::format("{}.md", file));
      if (text) pages_.push_back(readManualPage(*text));
    }
  }

  void draw(Session& session) override {
    const Modal modal("manual", "Manual"_tr, {1120, 720});
    region(
        "pages", {px(220), -footerHeight()}, [&] { drawContents(); }, true);
    ImGui::SameLine(0, px(14));
    ImGui::PushID(static_cast<int>(shown_));
    region("page", {0, -footerHeight()}, [&] {
      if (pages_.empty()) return emptyNote("The manual is not in {}."_tr(folder_.string()));
      for (const ManualBlock& block : pages_[shown_].blocks) drawBlock(block);
    });
    ImGui::PopID();
    modal.keepEnterFromFooter();
    footer({closeButton(session, "Close"_tr)});
  }

 private:
  void drawContents() {
    textField("search", search_, room(), "Search"_tr);
    for (std::size_t i = 0; i < pages_.size(); ++i) {
      const bool matches =
          std::ranges::any_of(pages_[i].blocks, [&](const ManualBlock& block) { return holdsSearch(block); });
      if ((search_.empty() || matches) && listItem(plain(pages_[i].title), i == shown_)) shown_ = i;
    }
  }

  bool holdsSearch(const ManualBlock& block) const {
    return !search_.empty() && std::ranges::any_of(block.texts, [&](const std::string& text) {
      return lowerCase(text).find(lowerCase(search_)) != std::string::npos;
    });
  }

  void drawBlock(const ManualBlock& block) const {
    const Message words = plain(block.texts.front());
    const Colour colour = holdsSearch(block) ? ink::warning : ink::text;
    switch (block.kind) {
      case ManualBlock::Kind::title: {
        const WithFont font(frameContext().fonts.large);
        return paragraph(words);
      }
      case ManualBlock::Kind::heading: return heading(words);
      case ManualBlock::Kind::text: return paragraph(words, colour);
      case ManualBlock::Kind::code: return paragraph(words, ink::accent);
      case ManualBlock::Kind::tableRow: return drawTableRow(block.texts, colour);
      case ManualBlock::Kind::picture:
        ImGui::Dummy(im({room(), std::round(room() * 9 / 16)}));
        if (ImGui::IsItemVisible())
          drawPicture(Canvas(), lastItemBox(), pictureOfFile(folder_ / block.texts.front(), room()));
    }
  }

  /// The last cell has the long words, and gets twice the room.
  static void drawTableRow(const std::vector<std::string>& cells, Colour colour) {
    const double width = room() / static_cast<double>(cells.size() + 1);
    const Vec2 low = vec(ImGui::GetCursorScreenPos());
    double height = 0;
    for (std::size_t i = 0; i < cells.size(); ++i) {
      const std::string lines = linesOf(plain(cells[i]), (i + 1 == cells.size() ? 2 : 1) * width - px(12));
      Canvas().text(low + Vec2(static_cast<double>(i) * width, 0), lines, i == 0 ? colour : ink::dim);
      height = std::max(height, sizeOf(lines).y);
    }
    ImGui::Dummy(im({room(), height}));
    ImGui::Separator();
  }

  Path folder_;
  std::vector<ManualPage> pages_;
  std::size_t shown_ = 0;
  std::string search_;
};

}  // namespace

std::unique_ptr<OpenDialog> manualDialog(Session& session) {
  return std::make_unique<ManualDialog>(session.app.host.dataFolder / "docs", frameContext().language.code());
}

}  // namespace chicane::ui
