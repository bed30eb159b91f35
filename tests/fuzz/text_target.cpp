#include "tests/fuzz/exercise.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace chicane;
  static const ImportOptions choices[] = {{},
                                          {},
                                          {.ends = Ends::open, .conventions = {.pitchMeans = PitchMeaning::slope}},
                                          {.conventions = {.pitchMeans = PitchMeaning::height, .pitchDown = true}},
                                          {.profile = "javascript-racer", .line = 2},
                                          {.columns = "x1=2"},
                                          {.columns = "count=2,curve=1", .conventions = {.encoding = "cp932"}}};
  const std::string_view text = fuzz::textOf(data, size);
  fuzz::exerciseImport(text, "a.csv", choices[size % std::size(choices)]);
  if (const Result<PastedRows> rows = parseRows(text); !rows) fuzz::exercise(rows.error());
  return 0;
}
