#include "core/drive/motion/bumps.h"

namespace chicane {
namespace {

/// A car that has moved farther in one step was put there.
constexpr double longestDrivenStep = 8;

/// Two cars that touch, as seen along their road: x is across it and y along it, from the first car to the second.
struct Contact {
  Vec2 forward;
  Vec2 apart;
  Vec2 apartBefore;
};

std::optional<Contact> contactBetween(const Body& a, const Body& b) {
  constexpr double sameHeight = 1.5;
  constexpr double sameStretch = 60;
  const Vec2 away = b.car->position - a.car->position;
  if (glm::dot(away, away) > square(carLength + longestDrivenStep)) return std::nullopt;
  const Station first = a.road->line().at(a.car->s);
  const Station second = b.road->line().at(b.car->s);
  const double byRoad =
      a.road->main().line().distanceAlong(a.road->mainDistance(first.s), b.road->mainDistance(second.s));
  // A pseudo-3D game's road may cross itself on the map, and its cars never meet there.
  const bool canMeet = a.road->course().games.usePlan() || std::abs(byRoad) < sameStretch;
  const double above =
      std::abs(first.z - second.z) - glm::length(away) / 4 + std::abs(a.car->height() - b.car->height());
  if (!canMeet || above > sameHeight) return std::nullopt;

  const Vec2 forward =
      glm::normalize(first.forward + second.forward * std::copysign(1.0, glm::dot(first.forward, second.forward)));
  const auto alongRoad = [&](Vec2 vector) {
    return Vec2(glm::dot(vector, rightOf(forward)), glm::dot(vector, forward));
  };
  const auto wasPut = [](const Body& body) {
    return glm::distance(body.before, body.car->position) > longestDrivenStep;
  };
  const Contact contact{forward, alongRoad(away), alongRoad(wasPut(a) || wasPut(b) ? away : b.before - a.before)};
  const bool passedThrough = contact.apart.y * contact.apartBefore.y < 0 &&
                             std::abs(contact.apartBefore.x) < carWidth && std::abs(contact.apartBefore.y) >= carLength;
  if (std::abs(contact.apart.x) >= carWidth || (std::abs(contact.apart.y) >= carLength && !passedThrough))
    return std::nullopt;
  return contact;
}

/// Each gives way by half, or one by all of it if the other cannot.
bool pushApart(const Body& a, const Body& b, Vec2 shift) {
  const bool firstMoved = shove(*a.car, *a.road, -shift / 2.0);
  const bool secondMoved = shove(*b.car, *b.road, firstMoved ? shift / 2.0 : shift);
  return secondMoved || (firstMoved && shove(*a.car, *a.road, -shift / 2.0));
}

/// `normal` points from the first car to the second.
void shareSpeeds(Car& a, Car& b, Vec2 normal) {
  constexpr double rebound = 0.3;
  const double closing = glm::dot(a.heading.direction() * a.speed - b.heading.direction() * b.speed, normal);
  if (closing <= 0) return;
  const auto push = [](Car& car, Vec2 change) {
    const double speed = car.speed + glm::dot(change, car.heading.direction());
    // No bump puts a car into another gear.
    car.speed = car.speed >= 0 ? std::max(speed, 0.0) : std::min(speed, 0.0);
  };
  push(a, -normal * (closing * (1 + rebound) / 2));
  push(b, normal * (closing * (1 + rebound) / 2));
}

void separate(const Body& a, const Body& b, const Contact& contact) {
  constexpr double clearance = 0.05;
  constexpr double glancing = 0.4;
  const double ahead = std::copysign(1.0, contact.apartBefore.y);
  const double right = std::copysign(1.0, contact.apart.x);
  const Vec2 along = contact.forward * ahead * (carLength + clearance - contact.apart.y * ahead);
  const Vec2 across = rightOf(contact.forward) * right * (carWidth + clearance - contact.apart.x * right);
  const bool sideBySide = std::abs(contact.apartBefore.y) < carLength || glm::length(across) < glancing;
  if (sideBySide && pushApart(a, b, across)) return;
  shareSpeeds(*a.car, *b.car, contact.forward * ahead);
  if (!pushApart(a, b, along)) pushApart(a, b, across);
}

}  // namespace

void bumpApart(std::span<const Body> bodies) {
  // Each push may lead to another, down a whole queue.
  constexpr int mostPasses = 40;
  for (int pass = 0, touching = 1; pass < mostPasses && touching > 0; ++pass) {
    touching = 0;
    for (std::size_t i = 0; i < bodies.size(); ++i) {
      for (const Body& other : bodies.subspan(i + 1)) {
        const std::optional<Contact> contact = contactBetween(bodies[i], other);
        if (!contact) continue;
        separate(bodies[i], other, *contact);
        ++touching;
      }
    }
  }
}

}  // namespace chicane
