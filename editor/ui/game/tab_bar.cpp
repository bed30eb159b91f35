#include "editor/ui/game/tab_bar.h"

#include "editor/document/commands/file_commands.h"
#include "editor/ui/panels/panel.h"
#include "editor/ui/widgets/canvas.h"
#include "editor/ui/widgets/icons.h"
#include "editor/ui/widgets/widgets.h"

namespace chicane::ui {
namespace {

Message labelOfTab(const Application& app, const OpenCourse& tab) {
  const auto games = std::ranges::count_if(app.tabs.all(), &OpenCourse::isGame);
  if (tab.isGame()) return games == 1 ? "Stages"_tr : plain(usualStem(tab));
  if (!tab.storage.path().empty()) return plain(usualStem(tab));
  return tab.course().name.empty() ? "Untitled"_tr : plain(tab.course().name);
}

void showLater(Session& session, OpenCourse& tab) {
  session.later([&session, &tab] {
    session.endInteraction(true);
    session.app.tabs.show(tab);
  });
}

void drawTab(Session& session, OpenCourse& tab, double widest) {
  const Message label = labelOfTab(session.app, tab);
  const char* const picture = tab.isGame() ? icon::sitemap : tab.gameTrouble.empty() ? nullptr : icon::warning;
  const double indent = px(picture != nullptr ? 30 : 10);
  const double closer = px(24);
  ImGui::PushID(&tab);
  const bool clicked =
      area("tab", {std::min(widest, std::ceil(sizeOf(tr(label)).x) + indent + closer + px(4)), barHeight()});
  ImGui::PopID();
  const Box box = lastItemBox();
  const Box cross{{box.high.x - closer, box.low.y}, box.high};
  const bool isShown = &tab == &session.current();
  const bool hovered = ImGui::IsItemHovered();

  const Canvas canvas;
  if (isShown || hovered) canvas.fill(box, isShown ? ink::raised : ink::panel);
  if (isShown) canvas.fill({box.low, {box.high.x, box.low.y + px(2)}}, ink::accent);
  if (picture != nullptr)
    canvas.text({box.low.x + px(16), box.centre().y}, picture, tab.isGame() ? ink::dim : ink::error, Vec2(0.5));
  canvas.textIn({{box.low.x + indent, box.low.y}, {cross.low.x, box.high.y}}, tr(label),
                isShown ? ink::text : ink::dim);
  if (tab.document.modified() && !(hovered && cross.contains(mouse()))) {
    canvas.dot(cross.centre(), 3.5, ink::text);
  } else if (isShown || hovered) {
    canvas.text(cross.centre(), icon::close, hovered && cross.contains(mouse()) ? ink::text : ink::faint, Vec2(0.5));
  }
  mark("document:" + label.english(), {box.low, {cross.low.x, box.high.y}});
  mark("close:" + label.english(), cross);
  if (!tab.storage.path().empty()) tooltip(plain(tab.storage.path().string()), tab.gameTrouble);

  if ((clicked && cross.contains(mouse())) || (hovered && ImGui::IsMouseClicked(2))) {
    session.later([&app = session.app, &tab] { closeTab(app, tab); });
  } else if (clicked) {
    showLater(session, tab);
  }
}

}  // namespace

double drawTabBar(Session& session, double top) {
  const std::vector<OpenCourse*> all = session.app.tabs.all();
  if (all.size() < 2 && session.current().gameTrouble.empty()) return 0;
  const Box box{{0, top}, {ImGui::GetIO().DisplaySize.x, top + barHeight()}};
  const Pane pane("tabs", box, {0, 0}, ink::gap, ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);

  // Where they do not all fit, the bar has the first and those round the current one, and a list has all.
  const double space = box.size().x - rowHeight() - px(8);
  const int count = static_cast<int>(all.size());
  const int fitting = std::clamp(floorToInt(space / px(96)), 2, std::max(2, count));
  const auto current = static_cast<int>(std::ranges::find(all, &session.current()) - all.begin());
  const int first = std::max(1, std::min(current - fitting / 2, count - fitting + 1));
  for (int i = 0; i < count; ++i) {
    if (i > 0 && (i < first || i >= first + fitting - 1)) continue;
    if (i > 0) ImGui::SameLine(0, 0);
    drawTab(session, *all[i], std::floor(std::min<double>(px(220), space / fitting)));
  }
  if (fitting < count) {
    alignRight(rowHeight() + px(6));
    menuButton("All tabs"_tr, {}, {.icon = icon::down, .labelled = false, .flat = true}, [&] {
      for (OpenCourse* const tab : all) {
        ImGui::PushID(tab);
        if (listItem(labelOfTab(session.app, *tab), tab == &session.current(),
                     plain(tab->document.modified() ? "•" : "")))
          showLater(session, *tab);
        ImGui::PopID();
      }
    });
  }
  return box.size().y;
}

}  // namespace chicane::ui
