#include "editor/ui/panels/notices.h"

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

}  // namespace

std::vector<Box> drawNotices(const Prompts& prompts, Vec2 foot) {
  const Vec2 screen = vec(ImGui::GetIO().DisplaySize);
  const Canvas canvas(ImGui::GetForegroundDrawList(), {Vec2(0), screen});
  const Vec2 padding(px(12), px(7));

  std::vector<Box> boxes(prompts.notices.size());
  for (std::size_t i = boxes.size(); i-- > 0;) {
    const Notice& notice = prompts.notices[i];
    const std::string words = linesOf(notice.text, std::min<double>(px(640), screen.x * 0.8));
    const Vec2 size = sizeOf(words) + 2.0 * padding + Vec2(notice.stays() ? px(22) : 0, 0);
    const Vec2 low = glm::round(foot - size * Vec2(0.5, 1));
    boxes[i] = {low, low + size};
    const NoticeColours colours = coloursOf(notice.kind);
    canvas.fill(boxes[i], colours.fill, 6);
    canvas.frame(boxes[i], colours.frame, 1, 6);
    canvas.text(low + padding, words, ink::text);
    if (notice.stays()) canvas.text({boxes[i].high.x - padding.x, low.y + padding.y}, icon::close, ink::text, {1, 0});
    foot.y = low.y - px(5);
  }
  return boxes;
}

}  // namespace chicane::ui
