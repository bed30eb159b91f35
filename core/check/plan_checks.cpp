#include <ranges>

#include "core/check/checks.h"
#include "core/drive/autopilot/racing_line.h"
#include "core/drive/motion/ground.h"
#include "core/edit/road/gates.h"

namespace chicane::checks {
namespace {

/// A cut that saves less than this is only a driver taking a corner tightly.
constexpr double leastShortcut = 20;
/// Contacts this close to each other on both stretches are one problem.
constexpr double sameContact = 20;
/// Bounds the time on a table that winds over itself thousands of times: a base, and so many for each sample.
constexpr long long basePairs = 5'000'000;
constexpr long long pairsPerSample = 200;

/// Where two stretches touch: from `first` to `last` on the earlier one, and about `other` on the later.
struct Contact {
  double first = 0;
  double last = 0;
  double firstOther = 0;
  double other = 0;
};

void note(std::vector<Contact>& contacts, double s, double other) {
  for (Contact& contact : contacts | std::views::reverse) {
    if (s - contact.last > sameContact || std::abs(other - contact.other) > 2 * sameContact) continue;
    contact.last = s;
    contact.other = other;
    return;
  }
  if (std::ssize(contacts) < mostOfAKind) contacts.push_back({s, s, other, other});
}

/// The rectangle that a sample stands for, `margin` wider than the road on each side and long enough to meet its
/// neighbours on the outside of a curve.
Gate sliceAt(const CentreLine& line, Station station, double step, double margin) {
  const double halfWidth = station.width / 2 + margin;
  const double depth = step * std::min(2.0, 1 + std::abs(station.curvature) * halfWidth);
  if (!line.loops()) {
    const double inset = std::min(depth, line.length()) / 2;
    station.position += station.forward * (std::clamp(station.s, inset, line.length() - inset) - station.s);
  }
  return {.centre = station, .halfWidth = halfWidth, .depth = depth};
}

struct Contacts {
  std::vector<Contact> overlaps;
  std::vector<Contact> shortcuts;
};

void compareSamples(const Track& track, const Station& here, const Station& other, double step, Contacts& contacts) {
  const CentreLine& line = track.line();
  const auto shoulderToward = [&](const Station& station, const Station& neighbour) {
    return line.crossSection(station).side(handOf(station.offsetOf(neighbour.position))).shoulder;
  };
  const double roads = (here.width + other.width) / 2;

  const Vec2 apart = other.position - here.position;
  if (glm::dot(apart, apart) > square(roads + 2 * line.widestShoulder() + step) || areOnTwoLevels(track, here, other))
    return;
  const double shoulder = (shoulderToward(here, other) + shoulderToward(other, here)) / 2;
  const double drivable = roads + 2 * shoulder;
  const auto touch = [&](double margin) {
    return gatesTouch(sliceAt(line, here, step, margin), sliceAt(line, other, step, margin));
  };
  // Up to half a circle, the two are the same corner.
  const double byRoad = line.separation(here.s, other.s);
  if (byRoad > pi / 2 * roads + 2 * step && touch(0)) note(contacts.overlaps, here.s, other.s);
  if (byRoad <= pi / 2 * drivable + leastShortcut) return;
  const auto gate = std::ranges::upper_bound(track.gates(), here.s, {}, &Gate::s);
  const bool skipsGate = gate != track.gates().end() && gate->s < other.s;
  if (!skipsGate && touch(shoulder)) note(contacts.shortcuts, here.s, other.s);
}

Contacts contactsOf(const Track& track) {
  const auto samples = track.line().samples();
  const int stride = samplesInStride(track.line());
  const double step = stride * track.line().sampleSpacing();
  Contacts contacts;
  long long pairsLeft = basePairs + pairsPerSample * std::ssize(samples) / stride;
  for (int i = 0; i < std::ssize(samples) && pairsLeft > 0 && std::ssize(contacts.overlaps) < mostOfAKind;
       i += stride) {
    for (const SampleRun run : track.index().runsIn(Box::around(samples[i].position, 2 * track.reach()))) {
      for (int j = std::max(run.first, i + 1); j <= run.last; j += stride, --pairsLeft)
        compareSamples(track, samples[i], samples[j], step, contacts);
      pairsLeft -= 20;
    }
  }
  return contacts;
}

Fix orElse(Text label, Text whyNot, const std::function<bool(Course&)>& edit) {
  return {label, [=](Course& course) { return edit(course) ? Result<>() : failure(whyNot); }};
}

void removeCheckpoint(Course& course, Id id) { course.route.setTag(course.route.indexOf(id), Tag::none); }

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
      if (gate.number == 0) problems.back().message = "The start and the finish share cells. Make the road longer."_tr;
      if (gate.number > 0)
        problems.back().fix =
            Fix("Remove the checkpoint"_tr, [id = gate.id](Course& course) { removeCheckpoint(course, id); });
    } else if (touchesOtherRoad(gate, track.line(), track.index())) {
      problems.push_back({"gate-overlap", Severity::error, gate.s,
                          "This gate shares cells with another stretch of road."_tr, gate.id});
      if (gate.number == 0 && !track.line().loops()) {
        problems.back().message =
            "This gate shares cells with another stretch of road. Move that road away from this end."_tr;
        continue;
      }
      problems.back().fix = orElse("Move the gate"_tr, noClearRoad,
                                   [id = gate.id](Course& course) { return moveGateToClearRoad(course, id); });
    }
  }
}

void missingCheckpoints(const Track& track, Problems& problems) {
  if (!track.line().closed() || std::ranges::any_of(track.gates(), &Gate::number)) return;
  problems.push_back({"no-checkpoints", Severity::warning, 0,
                      "There are no checkpoints, so a game cannot tell a whole lap from part of one."_tr, 0,
                      orElse("Place checkpoints"_tr, noClearRoad, [](Course& course) {
                        placeCheckpoints(course);
                        return gatesOf(course, CentreLine(course)).size() > 1;
                      })});
  problems.back().everywhere = true;
}

void stretchesThatTouch(const Track& track, Problems& problems) {
  const CentreLine& line = track.line();
  const auto [overlaps, shortcuts] = contactsOf(track);
  for (const Contact& contact : overlaps) {
    const double s = (contact.first + contact.last) / 2;
    problems.push_back(
        {"road-overlap", Severity::warning, s,
         "The road touches or crosses the stretch at {:.0f} m on the same level. 4 m apart in height makes a bridge."_tr(
             contact.other),
         line.anchorAt(s).id});
    problems.back().otherS = (contact.firstOther + contact.other) / 2;
  }
  for (const Contact& contact : shortcuts) {
    problems.push_back(
        {"shortcut", Severity::warning, contact.first,
         "A car can cut across here, skip {:.0f} m and still pass every gate."_tr(contact.firstOther - contact.first),
         line.anchorAt(contact.first).id, orElse("Add a checkpoint"_tr, noClearRoad, [contact](Course& course) {
           return addCheckpointBetween(course, contact.last, std::min(contact.other, contact.firstOther));
         })});
    problems.back().otherS = contact.firstOther;
  }
}

}  // namespace chicane::checks
