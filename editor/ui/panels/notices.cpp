#include "editor/ui/panels/notices.h"

#include "editor/ui/widgets/widgets.h"

namespace chicane::ui {

std::vector<Box> drawNotices(const Prompts& prompts, Vec2 foot) {
  const Vec2 screen = vec(ImGui::GetIO().DisplaySize);
  const Canvas canvas(ImGui::GetForegroundDrawList(), {Vec2(0), screen});
  const Vec2 padding(px(12), px(7));

  std::vector<Box> boxes(prompts.notices.size());
  for (std::size_t i = boxes.size(); i-- > 0;) {
    const Notice& notice = prompts.notices[i];
    const std::string words = linesOf(notice.text, std::min<double>(px(640), screen.x * 0.8));
    const Vec2 size = sizeOf(words) + 2.0 * padding + Vec2(notice.error ? px(22) : 0, 0);
    const Vec2 low = glm::round(foot - size * Vec2(0.5, 1));
    boxes[i] = {low, low + size};
    canvas.fill(boxes[i], notice.error ? rgb(0x4A2226) : ink::field, 6);
    canvas.frame(boxes[i], notice.error ? ink::error : ink::faint, 1, 6);
    canvas.text(low + padding, words, ink::text);
    if (notice.error) canvas.text({boxes[i].high.x - padding.x, low.y + padding.y}, icon::close, ink::text, {1, 0});
    foot.y = low.y - px(5);
  }
  return boxes;
}

}  // namespace chicane::ui
