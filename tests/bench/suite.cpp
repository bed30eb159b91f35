#include "tests/bench/suite.h"

#include <ctime>
#include <fstream>

#include <benchmark/benchmark.h>
#include <fmt/format.h>
#include <malloc.h>

namespace chicane::bench {
namespace {

/// Rasterisers round edges differently.
constexpr double leastAgreement = 0.98;
constexpr std::string_view tableRow = "{:<46} {:>10}  {:<24} {:>10}  {:<15} {:<12} {}\n";

/// Keeps each job's least processor time, which other programs on the machine disturb least.
class LeastTimes : public benchmark::BenchmarkReporter {
 public:
  bool ReportContext(const Context& /*context*/) override { return true; }
  void ReportRuns(const std::vector<Run>& runs) override {
    for (const Run& run : runs) {
      if (run.run_type != Run::RT_Iteration) continue;
      double& least = milliseconds.try_emplace(run.run_name.function_name, run.GetAdjustedCPUTime()).first->second;
      least = std::min(least, run.GetAdjustedCPUTime());
    }
  }

  std::map<std::string, double> milliseconds;
};

double megabytesOf(std::string_view statusKey) {
  std::ifstream status("/proc/self/status");
  for (std::string line; std::getline(status, line);) {
    if (line.starts_with(statusKey)) return std::stod(line.substr(statusKey.size())) / 1024;
  }
  throw std::runtime_error("/proc/self/status does not give the memory in use");
}

}  // namespace

void Suite::time(const std::string& name, const std::function<void()>& run, int count) {
  counts_[name] = count;
  const auto timed = [run](benchmark::State& state) {
    while (state.KeepRunning()) {
      run();
      benchmark::ClobberMemory();
    }
  };
  benchmark::RegisterBenchmark(name.c_str(), timed)->Unit(benchmark::kMillisecond);
}

double megabytesFor(const std::function<void()>& job) {
  malloc_trim(0);
  std::ofstream("/proc/self/clear_refs") << "5";  // resets the peak
  const double before = megabytesOf("VmRSS:");
  job();
  return megabytesOf("VmHWM:") - before;
}

double millisecondsFor(const std::function<void()>& job, int runs) {
  double least = std::numeric_limits<double>::infinity();
  for (int run = 0; run < runs; ++run) {
    const std::clock_t began = std::clock();
    job();
    least = std::min(least, 1000.0 * static_cast<double>(std::clock() - began) / CLOCKS_PER_SEC);
  }
  return least;
}

void Suite::agree(const std::string& name, double share) {
  double& least = agreement_.try_emplace(name, share).first->second;
  least = std::min(least, share);
}

std::optional<Suite::Figure> Suite::least(const std::string& key) const {
  std::optional<Figure> best;
  for (const auto& [name, figure] : figures_) {
    if ((name == key || name.starts_with(key + "/")) && (!best || figure.value < best->value)) best = figure;
  }
  return best;
}

void Suite::print(const Line& line) const {
  const std::optional<Figure> own = least(line.key);
  const std::optional<Figure> other = least(line.otherKey);
  const auto text = [](const Figure& figure) {
    return fmt::format("{:.{}f} {}", figure.value, figure.value < 10 ? 2 : 1, figure.unit);
  };
  if (!own) return;
  if (line.aim == Aim::below)
    return fmt::print(tableRow, line.label, text(*own), line.otherLabel, other ? text(*other) : "", "",
                      fmt::format("≤ {:.0f} {}", line.target, own->unit), own->value <= line.target ? "met" : "MISSED");
  if (!other) return fmt::print(tableRow, line.label, text(*own), line.otherLabel, "", "", "", "");
  const bool quicker = line.aim == Aim::quicker;
  const double ratio = quicker ? other->value / own->value : own->value / other->value;
  const bool met = quicker ? ratio >= line.target : ratio <= line.target;
  std::string remark = met ? "met" : "MISSED";
  if (agreement_.contains(other->name)) remark += fmt::format("; {:.1f} % alike", 100 * agreement_.at(other->name));
  if (other->name != line.otherKey) remark += "; " + other->name.substr(line.otherKey.size() + 1);
  fmt::print(tableRow, line.label, text(*own), line.otherLabel, text(*other),
             fmt::format("{:.1f}×{}", ratio, quicker ? " quicker" : ""),
             fmt::format("{} {}×", quicker ? "≥" : "≤", line.target), remark);
}

bool Suite::run() {
  LeastTimes times;
  if (!counts_.empty()) benchmark::RunSpecifiedBenchmarks(&times);
  for (const auto& [name, time] : times.milliseconds) figures_[name] = {time / counts_.at(name), "ms", name};

  fmt::print(tableRow, "Job", "Chicane", "Beside", "", "Ratio", "Target", "");
  for (const Line& line : lines_) print(line);
  for (const std::string& what : skipped_) fmt::print("Skipped: {}\n", what);
  bool alike = true;
  for (const auto& [name, share] : agreement_) {
    if (share >= leastAgreement) continue;
    fmt::print("The picture of {} is only {:.1f} % like Chicane's.\n", name, 100 * share);
    alike = false;
  }
  return alike;
}

}  // namespace chicane::bench
