#pragma once

#include "core/check/problems.h"
#include "core/drive/autopilot/estimates.h"
#include "core/drive/autopilot/racing_line.h"
#include "core/edit/road/convert.h"
#include "core/geometry/bends.h"
#include "editor/document/document.h"
#include "editor/document/jobs/job_runner.h"

namespace chicane {

struct TimedBend {
  Bend bend;
  double speed = 0;
};

/// Each result carries the revision that it was made for. Show an older one only as out of date.
struct Findings {
  int revision = 0;
  std::vector<Problem> problems;
  /// Null if there is no road.
  std::shared_ptr<const RacingLine> plan;
  std::vector<TimedBend> bends;
  std::vector<BranchEstimate> branches;
  /// See `quickestArrivals`.
  std::vector<double> arrivals;
  PickupCount pickups;

  /// Null for an id that is not a branch's.
  const BranchEstimate* estimateOf(Id branch) const { return findById(branches, branch); }
  /// That of the main road or of a branch. Null if there is none.
  const RacingLine* lineOf(Id route) const {
    if (route == 0) return plan.get();
    return estimateOf(route) != nullptr ? &estimateOf(route)->line : nullptr;
  }
};

struct DerivedLayout {
  int revision = 0;
  Result<Conversion> conversion = failure({});
  /// Of the converted course, if there is one.
  std::shared_ptr<const CentreLine> line;
};

/// Keeps the slow results up to date with a document, without ever holding it up.
class Analysis {
 public:
  explicit Analysis(JobRunner& jobs) : checker_(jobs), converter_(jobs) {}

  /// Starts what is due and collects what is done. True if there is a new result.
  bool update(const Document& document);
  /// The other layout is worked out only for revisions at which someone asks.
  void wantDerived(const Document& document);
  /// For when an image file has changed.
  void checkAgain() { checkedRevision_ = 0; }
  void forgetEstimates() { settledSeconds_ = previousSeconds_ = std::nullopt; }
  void finish(const Document& document);

  const Findings& findings() const { return findings_; }
  const DerivedLayout& derived() const { return derived_; }
  /// How much the last edit, or the drag under way, has changed the estimated lap time.
  double estimateChange() const;

 private:
  Findings findings_;
  DerivedLayout derived_;
  int checkedRevision_ = 0;
  int convertedRevision_ = 0;
  int settledRevision_ = 0;
  std::optional<double> settledSeconds_;
  std::optional<double> previousSeconds_;
  /// Only the checker's jobs touch it.
  Assets checkersAssets_;
  JobSlot<Findings> checker_;
  JobSlot<DerivedLayout> converter_;
};

}  // namespace chicane
