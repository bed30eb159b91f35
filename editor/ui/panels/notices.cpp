#include "editor/ui/panels/notices.h"

#include "core/base/strings.h"
#include "editor/ui/widgets/widgets.h"

namespace chicane::ui {
namespace {

struct NoticeColours {
  Colour fill;
  Colour frame;
};

NoticeColours coloursOf(NoticeKind kind) {
  switch (kind) {
    case NoticeKind::warning: return {rgb(0x453818), ink::warning};
    case NoticeKind::error: return {rgb(0x4A2226), ink::error};
    case NoticeKind::news: break;
  }
  return {ink::field, ink::faint};
}

/// All the news as one line, if that fits the status bar.
std::string newsLine(const Prompts& prompts, Vec2 screen) {
  std::string line;
  for (const Notice& notice : prompts.notices) {
    if (!notice.stays()) line += (line.empty() ? "" : " ") + tr(notice.text);
  }
  return line.find('\n') == std::string::npos && sizeOf(line).x < screen.x - px(360) ? line : "";
}

std::string wordsInBand(const Notice& notice, Vec2 screen) { return linesOf(notice.text, screen.x - px(52)); }

double heightInBand(const Notice& notice, Vec2 screen) { return sizeOf(wordsInBand(notice, screen)).y + px(11); }

}  // namespace

double NoticeBand::arrange(const Prompts& prompts, Vec2 screen) {
  constexpr double largestShare = 0.3;
  if (ImGui::IsAnyMouseDown() || ImGui::IsMouseReleased(0)) return height_;
  const bool newsFits = !newsLine(prompts, screen).empty();
  height_ = 0;
  for (const Notice& notice : prompts.notices) {
    if (notice.stays() || !newsFits) height_ += heightInBand(notice, screen);
  }
  return height_ = std::floor(std::min(height_, largestShare * screen.y));
}

Message NoticeBand::draw(const Prompts& prompts, Vec2 screen, double foot) {
  const std::string news = newsLine(prompts, screen);
  const Box band{{0, foot - height_}, {screen.x, foot}};
  const Canvas canvas(ImGui::GetForegroundDrawList(), band);
  boxes_.assign(prompts.notices.size(), Box());
  // A menu may reach down over the band.
  const bool isUnderMenu = !prompts.active() && ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup);
  double top = isUnderMenu ? foot : band.low.y;
  // The newest first, since the band may lack room for all.
  for (std::size_t i = boxes_.size(); i-- > 0 && top < foot;) {
    const Notice& notice = prompts.notices[i];
    if (!notice.stays() && !news.empty()) continue;
    const Box box{{0, top}, {screen.x, std::min(foot, top + heightInBand(notice, screen))}};
    const NoticeColours colours = coloursOf(notice.kind);
    canvas.fill(box, colours.fill);
    canvas.fill({box.low, {box.high.x, box.low.y + 1}}, colours.frame);
    canvas.text(box.low + Vec2(px(12), px(6)), wordsInBand(notice, screen), ink::text);
    canvas.text({box.high.x - px(12), box.low.y + px(6)}, icon::close, ink::text, {1, 0});
    mark("notice:" + std::to_string(i + 1), box);
    boxes_[i] = box;
    top = box.high.y;
  }
  if (height_ == 0 && news.empty() && !prompts.notices.empty())
    return plain(replaced(tr(prompts.notices.back().text), "\n", " "));
  return news.empty() ? Message() : plain(news);
}

bool NoticeBand::closeAt(Prompts& prompts, Vec2 pointer) const {
  for (std::size_t i = 0; i < std::min(boxes_.size(), prompts.notices.size()); ++i) {
    if (!boxes_[i].contains(pointer)) continue;
    prompts.notices.erase(prompts.notices.begin() + static_cast<int>(i));
    return true;
  }
  return false;
}

}  // namespace chicane::ui
