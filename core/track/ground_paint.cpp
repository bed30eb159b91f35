#include "core/track/ground_paint.h"

#include "core/track/road_style.h"

namespace chicane {
namespace {

constexpr double groundSquare = 8;

std::uint8_t cellOf(Paint paint) { return static_cast<int>(paint) * grainShades; }

/// Mostly plain, with specks two cells across.
const Chunk& grain() {
  static const Chunk shades = [] {
    Chunk cells{};
    for (int i = 0; i < std::ssize(cells); ++i) {
      const double luck = noise(i % chunkSide / 2, i / chunkSide / 2);
      cells[i] = luck < 0.76 ? 0 : luck < 0.87 ? 1 : luck < 0.98 ? 2 : 3;
    }
    return cells;
  }();
  return shades;
}

void paintSquares(ChunkCanvas& canvas) {
  const int side = std::max(1, roundToInt(groundSquare / canvas.cell()));
  const auto oddFrom = [side](int first) {
    std::array<bool, chunkSide> odd{};
    int phase = wrapped(first, 2 * side);
    for (bool& each : odd) {
      each = phase >= side;
      if (++phase == 2 * side) phase = 0;
    }
    return odd;
  };
  const auto oddColumns = oddFrom(canvas.firstCell().x);
  const auto oddRows = oddFrom(canvas.firstCell().y);
  std::array<std::array<std::uint8_t, chunkSide>, 2> rows{};
  for (int x = 0; x < chunkSide; ++x) {
    const bool odd = oddColumns[x];
    rows[0][x] = cellOf(odd ? Paint::groundB : Paint::groundA);
    rows[1][x] = cellOf(odd ? Paint::groundA : Paint::groundB);
  }
  Chunk& cells = canvas.cells();
  for (int y = 0; y < chunkSide; ++y) {
    std::ranges::copy(rows[oddRows[y] ? 1 : 0], cells.begin() + y * chunkSide);
  }
}

/// Stretches at one level, which merge where they overlap.
void paintLevel(ChunkCanvas& canvas, const Track& track, const RoadStyle& style, std::span<const SampleRun> runs) {
  const CentreLine& line = track.line();
  const Box near = canvas.area().grown(track.reach() + line.sampleSpacing());
  std::vector<std::pair<Strip, Stripe>> strips;
  for (const SampleRun run : runs) {
    for (int i = run.first; i < run.last; ++i) {
      const Station* const from = &line.samples()[i];
      if (near.contains(from->position))
        strips.emplace_back(Strip{from, from + 1}, style.stripeOfSegment(i / line.samplesPerSegment()));
    }
  }
  for (const Layer layer : {Layer::wall, Layer::shoulder, Layer::kerb, Layer::road, Layer::marking}) {
    for (const auto& [strip, stripe] : strips) {
      for (const Band& band : style.bands(stripe)) {
        if (band.layer == layer) canvas.fill(strip.between(band.left, band.right), cellOf(band.paint));
      }
    }
  }
}

void paintChequers(ChunkCanvas& canvas, const Track& track, const RoadStyle& style) {
  for (const double begin : style.chequers()) {
    for (const double s : {begin, begin + chequerRowDepth}) {
      const Station from = track.line().at(s);
      const Station to = track.line().at(s + chequerRowDepth);
      for (const Band& band : style.bands(style.stripeAt(s + chequerRowDepth / 2))) {
        if (band.layer == Layer::marking)
          canvas.fill(Strip{&from, &to}.between(band.left, band.right), cellOf(band.paint));
      }
    }
  }
}

void paintRoad(ChunkCanvas& canvas, const Track& track) {
  std::vector<SampleRun> runs = track.index().runsIn(canvas.area().grown(track.reach()));
  if (runs.empty()) return;
  const RoadStyle style(track, false);
  const auto heightOf = [&](SampleRun run) { return track.line().samples()[(run.first + run.last) / 2].z; };
  std::ranges::sort(runs, {}, heightOf);
  for (auto level = runs.begin(); level != runs.end();) {
    const auto bridge = std::find_if(
        level, runs.end(), [&](SampleRun run) { return heightOf(run) - heightOf(*level) >= bridgeClearance; });
    paintLevel(canvas, track, style, {level, bridge});
    level = bridge;
  }
  paintChequers(canvas, track, style);
}

}  // namespace

void paintGround(ChunkCanvas& canvas, const Track& track) {
  paintSquares(canvas);
  paintRoad(canvas, track);
  Chunk& cells = canvas.cells();
  const Chunk& shades = grain();
  for (std::size_t i = 0; i < cells.size(); ++i) cells[i] += shades[i];
}

}  // namespace chicane
