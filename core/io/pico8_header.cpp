#include "core/io/pico8_header.h"

#include <fmt/format.h>

#include "core/base/strings.h"
#include "core/course/records/records.h"

namespace chicane {
namespace {

constexpr std::string_view pitchComment = "-- pi:";

Choice meaningIn(Conventions& conventions) {
  return std::get<Choice>(recordOf(conventions).field("pitch_means").value);
}

bool isCountComment(std::string_view line) {
  std::string words(line);
  std::erase_if(words, [](char letter) { return letter >= '0' && letter <= '9'; });
  return words == "--  segments,  tokens";
}

}  // namespace

std::string pico8Header(std::size_t segments, int tokens, const Conventions& conventions) {
  std::string counts = fmt::format("-- {} segments, {} tokens\n", segments, tokens);
  if (conventions.pitchMeans == PitchMeaning::slopeChange && !conventions.pitchDown) return counts;
  Conventions copy = conventions;
  const Choice meaning = meaningIn(copy);
  return fmt::format("{}{} {}, {}\n", counts, pitchComment, meaning.options[*meaning.index].key,
                     conventions.pitchDown ? "down" : "up");
}

std::optional<Conventions> conventionsInPico8Header(std::string_view code) {
  std::optional<Conventions> found;
  for (const std::string_view whole : split(code, '\n')) {
    const std::string line = lowerCase(trimmed(whole));
    if (!found && isCountComment(line)) found.emplace();
    if (!found || !line.starts_with(pitchComment)) continue;
    const Choice meaning = meaningIn(*found);
    *meaning.index = findOption(meaning.options, split(line, ',').front().substr(pitchComment.size())).value_or(0);
    found->pitchDown = line.ends_with("down");
    break;
  }
  return found;
}

}  // namespace chicane
