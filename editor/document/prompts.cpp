#include "editor/document/prompts.h"

#include <algorithm>

#include "core/base/strings.h"

namespace chicane {

bool FileRequest::takes(std::string_view name) const {
  const std::string lower = lowerCase(name);
  return endings.empty() || std::ranges::any_of(endings, [&](std::string_view each) { return lower.ends_with(each); });
}

Path FileRequest::withEnding(const Path& path) const {
  if (use != FileUse::save || takes(path.name())) return path;
  // Windows' dialog adds only the last part of ".course.json".
  const std::string ending(endings.front());
  return ending.ends_with(lowerCase(path.extension())) ? path.withExtension(ending) : path.string() + ending;
}

void Prompts::askToReplace(const Path& file, std::function<void()> replace) {
  ask({"Replace the file?"_tr,
       {"{} is there already."_tr(file.string())},
       {{"Replace"_tr, std::move(replace)}, {"Cancel"_tr}}});
}

Message asLines(const Notes& notes) {
  Message lines;
  for (const Message& note : notes)
    lines = lines.empty()
                ? note
                : Message("{}\n{}", {std::make_shared<const Message>(lines), std::make_shared<const Message>(note)});
  return lines;
}

void Prompts::showNotice(Message text) { show({std::move(text), NoticeKind::news, now_}); }

void Prompts::showError(Message text, std::optional<int> revision) {
  show({std::move(text), NoticeKind::error, now_, revision});
}

void Prompts::showWarnings(const Notes& notes, std::optional<int> revision) {
  // As one notice, so that none pushes another off the screen.
  if (!notes.empty()) show({asLines(notes), NoticeKind::warning, now_, revision});
}

void Prompts::show(Notice notice) {
  constexpr std::size_t mostNotices = 4;
  const std::string words = notice.text.english();
  std::erase_if(notices, [&](const Notice& shown) { return shown.text.english() == words; });
  if (notices.size() >= mostNotices) notices.erase(std::ranges::min_element(notices, {}, &Notice::kind));
  notices.push_back(std::move(notice));
}

bool Prompts::expireNotices(double now, int revision) {
  constexpr double noticeSeconds = 5;
  now_ = now;
  const auto expired = [&](const Notice& notice) {
    if (notice.revision) return *notice.revision != revision;
    return !notice.stays() && now - notice.since > noticeSeconds;
  };
  return std::erase_if(notices, expired) > 0;
}

}  // namespace chicane
