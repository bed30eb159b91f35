#include "editor/document/analysis.h"

namespace chicane {

bool Analysis::update(const Document& document) {
  if (checkedRevision_ != document.revision() && !document.inHeavyGesture()) {
    checkedRevision_ = document.revision();
    checker_.start([this, course = document.sharedCourse(), revision = checkedRevision_](Progress& progress) {
      const Track track(course);
      checkersAssets_.forgetChangedFiles();
      Findings found{revision, findProblems(track, checkersAssets_, &progress)};
      if (track.line().empty() || progress.cancelled) return found;
      found.plan = std::make_shared<const RacingLine>(planRacingLine(track, &progress));
      if (progress.cancelled) return found;
      for (const Bend& bend : bendsOf(track.line())) {
        found.bends.push_back({bend, speedThrough(bend, track.line(), *found.plan)});
      }
      found.pickups = pickupsOnLine(track, *found.plan);
      found.branches = estimateBranches(track, *found.plan, &progress);
      if (!progress.cancelled) found.arrivals = quickestArrivals(track, *found.plan, found.branches, &progress);
      return found;
    });
  }
  std::optional<Findings> found = checker_.take();
  std::optional<DerivedLayout> converted = converter_.take();
  if (found) findings_ = std::move(*found);
  if (converted) derived_ = std::move(*converted);
  if (!document.inGesture() && findings_.revision == document.revision() && settledRevision_ != findings_.revision) {
    settledRevision_ = findings_.revision;
    previousSeconds_ =
        std::exchange(settledSeconds_, findings_.plan ? std::optional(findings_.plan->seconds) : std::nullopt);
  }
  return found || converted;
}

void Analysis::wantDerived(const Document& document) {
  if (convertedRevision_ == document.revision() || document.inGesture()) return;
  convertedRevision_ = document.revision();
  converter_.start([course = document.sharedCourse(), revision = convertedRevision_](Progress& progress) {
    DerivedLayout made{revision, convertLayout(*course, otherLayout(course->route), &progress)};
    if (made.conversion) made.line = std::make_shared<const CentreLine>(made.conversion->course);
    return made;
  });
}

void Analysis::finish(const Document& document) {
  update(document);
  checker_.wait();
  converter_.wait();
  update(document);
}

double Analysis::estimateChange() const {
  const std::optional<double>& base = findings_.revision == settledRevision_ ? previousSeconds_ : settledSeconds_;
  return base && findings_.plan ? findings_.plan->seconds - *base : 0;
}

}  // namespace chicane
