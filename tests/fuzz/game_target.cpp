#include "core/io/game_file.h"
#include "tests/fuzz/exercise.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace chicane;
  const Path path = fuzz::coursePath.parent() / "a.game.json";
  const Result<LoadedGame> loaded = parseGame(fuzz::textOf(data, size), path);
  if (!loaded) {
    fuzz::exercise(loaded.error());
    return 0;
  }
  for (const Message& note : loaded->notes) fuzz::exercise(note);
  const std::string text = gameText(loaded->game, path);
  const Result<LoadedGame> again = parseGame(text, path);
  fuzz::expect(again.has_value(), "what was saved opens");
  fuzz::expect(gameText(again->game, path) == text, "open then save gives the same bytes");
  fuzz::expect(stagesInDrivingOrder(loaded->game).size() == loaded->game.stages.size(), "the stages have an order");
  return 0;
}
