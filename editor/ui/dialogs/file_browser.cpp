#include "editor/ui/dialogs/file_browser.h"

#include "core/base/strings.h"
#include "core/base/system.h"
#include "editor/document/commands/file_commands.h"
#include "editor/document/commands/library_commands.h"
#include "editor/ui/dialogs/modal.h"
#include "editor/ui/widgets/path_text.h"
#include "editor/ui/widgets/pictures.h"

namespace chicane::ui {

void FileBrowser::enter(const Path& folder, const FileRequest& request) {
  folder_ = folderOf(folder / "file");
  entries_.clear();
  const Result<std::vector<Path>> listed = listFolder(folder_);
  for (const Path& entry : listed.value_or(std::vector<Path>())) {
    const Entry each{entry.name(), isFolder(entry)};
    if (allFiles_ || (!each.name.starts_with('.') && (each.folder || request.takes(each.name))))
      entries_.push_back(each);
  }
  trouble_ = listed ? Message() : "This folder cannot be read: {}"_tr(listed.error());
  std::ranges::sort(entries_, {}, [](const Entry& entry) { return std::pair(!entry.folder, lowerCase(entry.name)); });
  hasPictures_ = std::ranges::any_of(entries_, [](const Entry& entry) { return isPictureFile(entry.name); });
  refocus_ = true;
}

void FileBrowser::drawPlaces(const Application& app) {
  const FileRequest& request = *app.prompts.fileRequest;
  const auto place = [&](const char* picture, Text label, const Path& folder) {
    if (iconButton(picture, label, plain(folder.string()))) enter(folder, request);
    ImGui::SameLine(0, px(2));
  };
  place(icon::up, "Up one folder"_tr, folder_.parent());
  place(icon::home, "Home folder"_tr, homeFolder());
  place(icon::road, "The course's folder"_tr, usualFolder(app));
  const ButtonLook look{.icon = icon::show, .labelled = false, .lit = allFiles_, .flat = true};
  ImGui::Dummy(im({room() - buttonWidth({}, look) - spacing(), rowHeight()}));
  const Box box = lastItemBox();
  Path shown = shortPath(folder_);
  // The end of a long path says most.
  for (std::vector<std::string> parts = shown.parts();
       !parts.empty() && sizeOf(shown.string()).x > box.size().x - px(24);) {
    parts.erase(parts.begin());
    shown = "…";
    for (const std::string& part : parts) shown = shown / part;
  }
  Canvas().textIn({box.low + Vec2(px(8), 0), box.high}, tr(plain(shown.string())), ink::text);
  ImGui::SameLine();
  if (button("Show all files"_tr, {}, look)) {
    allFiles_ = !allFiles_;
    enter(folder_, request);
  }
}

bool FileBrowser::drawEntry(const Entry& entry) const {
  const char* const picture = entry.folder ? icon::folder : icon::file;
  if (!hasPictures_) return listItem(plain(entry.name), entry.name == name_, {}, picture);
  const bool isPicture = !entry.folder && isPictureFile(entry.name);
  const bool clicked = pictureItem(plain(entry.name), entry.name == name_, [&](double side) {
    return isPicture ? pictureOfFile(folder_ / entry.name, side) : Thumbnail();
  });
  if (!isPicture) Canvas().text({lastItemBox().low.x + px(16), lastItemBox().centre().y}, picture, ink::dim, Vec2(0.5));
  return clicked;
}

bool FileBrowser::drawEntries(const FileRequest& request) {
  if (entries_.empty()) emptyNote("Nothing of this kind is in this folder."_tr);
  std::optional<Entry> clicked;
  bool twice = false;
  ImGuiListClipper clipper;
  clipper.Begin(static_cast<int>(entries_.size()));
  while (clipper.Step()) {
    for (int i = clipper.DisplayStart; i < clipper.DisplayEnd; ++i) {
      const Entry& entry = entries_[i];
      if (drawEntry(entry)) clicked = entry;
      twice |= ImGui::IsItemHovered() && ImGui::IsMouseDoubleClicked(0) && entry.name == name_;
    }
  }
  if (clicked && clicked->folder) enter(folder_ / clicked->name, request);
  if (clicked && !clicked->folder) name_ = clicked->name;
  return twice;
}

void FileBrowser::choose(Session& session) {
  Prompts& prompts = session.app.prompts;
  const FileRequest request = *prompts.fileRequest;
  const std::string name(trimmed(name_));
  Path path = typedPath(name, folder_);
  refocus_ = true;
  const bool wantsFolder = request.use == FileUse::saveFolder || request.use == FileUse::openFolder;
  if (request.use == FileUse::openFolder) path = folderOf(isFolder(path) ? path / "file" : path);
  if (isFolder(path) && (!wantsFolder || name.ends_with('/'))) {
    name_.clear();
    return enter(path, request);
  }
  path = request.withEnding(path);
  for (const std::string_view ending : request.endings) {
    const Path longer = path.string() + std::string(ending);
    if (request.use == FileUse::open && !exists(path) && exists(longer)) path = longer;
  }
  const auto finish = [&prompts, request, path] {
    prompts.fileRequest.reset();
    request.chosen(path);
  };
  if (request.opens() && !exists(path)) {
    trouble_ = "There is no file {}."_tr(path.string());
  } else if (request.use == FileUse::save && exists(path)) {
    prompts.askToReplace(path, finish);
  } else if (!isFolder(path.parent())) {
    prompts.ask({"Make the folder?"_tr,
                 {"There is no folder {}."_tr(path.parent().string())},
                 {{"Make it"_tr,
                   [finish, path] {
                     makeFolders(path.parent());
                     finish();
                   }},
                  {"Cancel"_tr}}});
  } else {
    session.later(finish);
  }
}

void FileBrowser::draw(Session& session) {
  FileRequest& request = *session.app.prompts.fileRequest;
  const Modal modal("files", request.title, {620, 440});
  if (!std::exchange(request.shown, true)) {
    const bool suggested = !request.opens();
    name_ = suggested ? request.start.name() : "";
    allFiles_ = false;
    enter(suggested ? request.start.parent() : request.start, request);
  }
  drawPlaces(session.app);
  bool chosen = false;
  const double below = footerHeight() + 2 * (rowHeight() + px(4));
  region(
      "entries", {hasPictures_ ? -px(190) : 0, -below}, [&] { chosen = drawEntries(request); }, true);
  if (hasPictures_) {
    ImGui::SameLine();
    ImGui::Dummy(im(Vec2(room())));
    if (isPictureFile(name_))
      drawPicture(Canvas(), lastItemBox(), pictureOfFile(folder_ / name_, lastItemBox().size().x));
  }
  if ((std::exchange(refocus_, false) || modal.appearing()) && !ImGui::IsAnyMouseDown()) focusNextField();
  if (textField("name", name_, room(), "A name, or a whole path"_tr)) trouble_ = {};
  ImGui::Dummy(im({room(), rowHeight()}));
  Canvas().textIn(lastItemBox(), tr(trouble_), ink::error);
  const auto cancel = [&] { session.later([&session] { session.app.prompts.fileRequest.reset(); }); };
  footer({{request.use == FileUse::openFolder ? "Choose this folder"_tr
           : request.opens()                  ? "Open"_tr
                                              : "Save"_tr,
           [&] { chosen = true; }, request.use == FileUse::openFolder || !trimmed(name_).empty()},
          {"Cancel"_tr, cancel}});
  if (chosen) choose(session);
}

}  // namespace chicane::ui
