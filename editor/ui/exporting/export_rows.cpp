#include "editor/ui/exporting/export_rows.h"

#include "editor/document/commands/export_scripts.h"
#include "editor/document/commands/file_commands.h"
#include "editor/ui/widgets/canvas.h"
#include "editor/ui/widgets/fields.h"
#include "editor/ui/widgets/icons.h"
#include "editor/ui/widgets/widgets.h"

namespace chicane::ui {
namespace {

/// True if it was clicked. It leaves the list open.
bool partItem(const DataPart& part, bool isTicked, const PartSizes& sizes, double width) {
  const std::string key(part.key);
  const bool clicked = area(key.c_str(), {width, ImGui::GetTextLineHeight() + px(2)});
  const Box box = lastItemBox();
  mark("part:" + key, box);
  const Canvas canvas;
  if (ImGui::IsItemHovered()) canvas.fill(box, ink::hovered, 3);
  canvas.textIn({box.low + Vec2(px(4), 0), box.high}, isTicked ? icon::check : icon::square,
                isTicked ? ink::accent : ink::faint);
  canvas.textIn({box.low + Vec2(px(24), 0), box.high}, key, isTicked ? ink::text : ink::dim);
  if (const auto size = sizes.find(part.key); size != sizes.end())
    canvas.textIn({box.low, box.high - Vec2(px(6), 0)}, tr(sizeText(size->second)), ink::dim, 1);
  tooltip({}, part.help);
  return clicked;
}

Message labelOfFile(const FileRef& file) { return file.empty() ? "None"_tr : plain(Path(file.source).name()); }

}  // namespace

Message sizeText(std::size_t bytes) {
  const auto size = static_cast<double>(bytes);
  if (size < 1e3) return "{} bytes"_tr(bytes);
  return size < 1e6 ? "{:.1f} kB"_tr(size / 1e3) : "{:.1f} MB"_tr(size / 1e6);
}

void partsRow(std::string& parts, const Games& games, const PartSizes& sizes, bool hasSine) {
  constexpr Text help = "The lists that your game reads. The others stay empty."_tr;
  PartNames names = parseParts(parts).value_or(PartNames());
  const std::string usual = partsText(usualParts(games, hasSine));
  const std::span<const DataPart> offered = dataParts().first(dataParts().size() - (hasSine ? 0 : 1));
  const auto ticked = std::ranges::count_if(offered, [&](const DataPart& part) { return names.contains(part.key); });
  const Message shown = ticked == std::ssize(offered) ? "All"_tr
                        : parts == usual              ? "The usual {} of {}"_tr(ticked, offered.size())
                                                      : "{} of {}"_tr(ticked, offered.size());
  dropDown("parts", shown, rowLabel("Parts"_tr, help), [&] {
    if (button("All"_tr, {})) parts.clear();
    ImGui::SameLine();
    if (button("The usual ones"_tr, "Those that this course's kinds of game read."_tr)) parts = usual;
    ImGui::SameLine();
    if (button("None"_tr, {})) parts = partsText({});
    for (std::size_t i = 0; i < offered.size(); ++i) {
      const std::string_view key = offered[i].key;
      if (i % 2 == 1) ImGui::SameLine(0, px(10));
      if (!partItem(offered[i], names.contains(key), sizes, px(210))) continue;
      if (names.erase(key) == 0) names.insert(key);
      parts = partsText(names);
    }
  });
  endRow("Parts"_tr, help);
}

void scriptRow(Application& app, const FileRef& script, const FileChosen& chosen) {
  constexpr Text help = "Edit it in any text editor. The preview follows whenever you save it."_tr;
  dropDown("script", labelOfFile(script), rowLabel("Script"_tr, help), [&] {
    for (const Path& file : scriptsBeside(app)) {
      ImGui::PushID(file.string().c_str());
      if (listItem(plain(file.name()), file == script.source)) chosen(file);
      ImGui::PopID();
    }
    if (listItem("Choose a file…"_tr, false))
      app.chooseFile({"Choose a script"_tr, FileUse::open, {".lua"}, usualFolder(app), chosen});
    ImGui::Separator();
    for (const Path& example : exampleScripts(app)) {
      if (!listItem("Copy {}"_tr(example.name()), false, "example"_tr)) continue;
      const Result<Path> copy = copyExampleScript(app, example);
      copy ? chosen(*copy) : app.prompts.showError(copy.error());
    }
  });
  endRow("Script"_tr, help);
  if (!script.empty()) paragraph(help, ink::dim);
}

void tileSetRow(Application& app, const Field& field, const ImageRef& tileset, const FileChosen& chosen) {
  dropDown("tileset", labelOfFile(tileset), rowLabel(field.label, field.help), [&] {
    if (listItem("Choose a file…"_tr, false))
      app.chooseFile({"Choose an image"_tr, FileUse::open, {".png"}, usualFolder(app), chosen});
    if (listItem("None"_tr, tileset.empty())) chosen({});
  });
  endRow(field.label, field.help);
}

}  // namespace chicane::ui
