#include "core/check/checks.h"
#include "core/edit/gates.h"

namespace chicane::checks {
namespace {

/// A cut that saves less than this is only a driver taking a corner tightly.
constexpr double leastShortcut = 20;
/// Contacts this close to each other on both stretches are one problem.
constexpr double sameContact = 20;
/// Bounds the time on a table that winds over itself thousands of times.
constexpr long long mostPairs = 100'000'000;

/// Where two stretches touch: from `first` to `last` on the earlier one, and about `other` on the later.
struct Contact {
  double first = 0;
  double last = 0;
  double firstOther = 0;
  double other = 0;
};

void note(std::vector<Contact>& contacts, double s, double other) {
  for (Contact& contact : contacts) {
    if (s - contact.last > sameContact || std::abs(other - contact.other) > 2 * sameContact) continue;
    contact.last = s;
    contact.other = other;
    return;
  }
  if (std::ssize(contacts) < mostOfAKind) contacts.push_back({s, s, other, other});
}

Fix orElse(Text label, Text whyNot, const std::function<bool(Course&)>& edit) {
  return {label, [=](Course& course) { return edit(course) ? Result<>() : failure(whyNot); }};
}

void removeCheckpoint(Course& course, Id id) {
  if (Row* const row = findById(course.rows, id)) row->tag = Tag::none;
  if (Point* const point = findById(course.points, id)) point->tag = Tag::none;
}

constexpr Text noClearRoad = "There is no untouched road for a gate."_tr;

}  // namespace

void gateOverlaps(const Track& track, Problems& problems) {
  const auto gates = track.gates();
  for (const Gate& gate : gates) {
    // Of two gates that touch, the checkpoint is reported, or the later of two checkpoints.
    const bool onAnother = std::ranges::any_of(gates, [&](const Gate& other) {
      return (other.number < gate.number || (other.number == gate.number && &other < &gate)) && gatesTouch(gate, other);
    });
    if (onAnother) {
      problems.push_back(
          {"gate-overlap", Severity::error, gate.s, "This gate shares cells with another gate."_tr, gate.id});
      if (gate.number > 0)
        problems.back().fix =
            sureFix("Remove the checkpoint"_tr, [id = gate.id](Course& course) { removeCheckpoint(course, id); });
    } else if (touchesOtherRoad(gate, track.course(), track.line(), track.index())) {
      problems.push_back({"gate-overlap", Severity::error, gate.s,
                          "This gate shares cells with another stretch of road."_tr, gate.id});
      if (gate.number == 0 && !track.line().loops()) continue;
      problems.back().fix = orElse("Move the gate"_tr, noClearRoad,
                                   [id = gate.id](Course& course) { return moveGateToClearRoad(course, id); });
    }
  }
}

void missingCheckpoints(const Track& track, Problems& problems) {
  if (std::ranges::any_of(track.gates(), &Gate::number)) return;
  problems.push_back({"no-checkpoints", Severity::warning, 0,
                      "There are no checkpoints, so a game cannot tell a whole lap from part of one."_tr, 0,
                      sureFix("Place checkpoints"_tr, [](Course& course) { placeCheckpoints(course); })});
}

void stretchesThatTouch(const Track& track, Problems& problems) {
  const CentreLine& line = track.line();
  const auto samples = line.samples();
  const auto gateBetween = [&](double from, double to) {
    const auto next = std::ranges::upper_bound(track.gates(), from, {}, &Gate::s);
    return next != track.gates().end() && next->s < to;
  };
  std::vector<Contact> overlaps;
  std::vector<Contact> shortcuts;
  long long pairs = 0;
  for (int i = 0; i < std::ssize(samples) && pairs < mostPairs; ++i) {
    const Station& here = samples[i];
    for (const SampleRun run : track.index().runsIn(Box::around(here.position, 2 * track.reach()))) {
      for (int j = std::max(run.first, i + 1); j <= run.last; ++j, ++pairs) {
        const Station& other = samples[j];
        const double apart = glm::distance(here.position, other.position);
        const double roads = (here.width + other.width) / 2;
        const double drivable = roads + 2 * track.course().road.shoulder;
        if (apart > drivable || std::abs(here.z - other.z) >= bridgeClearance - 1e-6) continue;
        // Up to half a circle, the two are the same corner.
        const double byRoad = line.separation(here.s, other.s);
        if (apart < roads && byRoad > pi / 2 * roads + 2 * line.sampleSpacing()) note(overlaps, here.s, other.s);
        if (byRoad > pi / 2 * drivable + leastShortcut && !gateBetween(here.s, other.s))
          note(shortcuts, here.s, other.s);
      }
      pairs += 20;
    }
  }

  for (const Contact& contact : overlaps) {
    const double s = (contact.first + contact.last) / 2;
    problems.push_back(
        {"road-overlap", Severity::warning, s,
         "The road touches or crosses the stretch at {:.0f} m on the same level. 4 m apart in height makes a bridge."_tr(
             contact.other),
         line.anchorAt(s).id});
  }
  for (const Contact& contact : shortcuts) {
    problems.push_back(
        {"shortcut", Severity::warning, contact.first,
         "A car can cut across here, skip {:.0f} m and still pass every gate."_tr(contact.firstOther - contact.first),
         line.anchorAt(contact.first).id, orElse("Add a checkpoint"_tr, noClearRoad, [contact](Course& course) {
           return addCheckpointBetween(course, contact.last, std::min(contact.other, contact.firstOther));
         })});
  }
}

}  // namespace chicane::checks
