#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace chicane::bench {

enum class Aim : std::uint8_t {
  report,
  /// The other job takes at least `target` times as long.
  quicker,
  /// This job takes at most `target` times the other.
  within,
  /// Its figure is at most `target`.
  below,
};

/// One line of the table. A key stands for the least result of the jobs named "key" or "key/set-up".
struct Line {
  std::string label;
  std::string key;
  std::string otherLabel;
  std::string otherKey;
  Aim aim = Aim::report;
  double target = 0;
};

/// Jobs to time, and the table that compares them.
class Suite {
 public:
  /// `run` does the job `count` times.
  void time(const std::string& name, const std::function<void()>& run, int count = 1);
  /// For a figure that was measured once.
  void record(const std::string& name, double value, const std::string& unit) { figures_[name] = {value, unit, name}; }
  /// The share of pixels on which a peer's picture is the same as Chicane's.
  void agree(const std::string& name, double share);
  void add(Line line) { lines_.push_back(std::move(line)); }
  void skip(const std::string& what) { skipped_.push_back(what); }

  /// Times every job and prints the table. False if a peer drew another picture.
  bool run();

 private:
  struct Figure {
    double value = 0;
    std::string unit;
    std::string name;
  };
  std::optional<Figure> least(const std::string& key) const;
  void print(const Line& line) const;

  std::map<std::string, int> counts_;
  std::map<std::string, Figure> figures_;
  std::map<std::string, double> agreement_;
  std::vector<Line> lines_;
  std::vector<std::string> skipped_;
};

/// Runs a job once, for the most resident memory that it adds.
double megabytesFor(const std::function<void()>& job);
/// The least processor time of a few runs.
double millisecondsFor(const std::function<void()>& job, int runs);

void addRoad(Suite& suite);
void addTopDown(Suite& suite);
void addTerrain(Suite& suite);
void addQuads(Suite& suite);
void addEditing(Suite& suite);
void addFiles(Suite& suite);
// These measure at once, on courses at the limits.
void addLargeEditing(Suite& suite);
void addLargeCommands(Suite& suite);

}  // namespace chicane::bench
