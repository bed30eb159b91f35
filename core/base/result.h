#pragma once

#include <exception>
#include <type_traits>
#include <utility>

#include <tl/expected.hpp>

#include "core/base/message.h"

namespace chicane {

/// A value, or the words that tell the user why there is none.
template <class T = void>
using Result = tl::expected<T, Message>;

inline tl::unexpected<Message> failure(Message why) { return tl::unexpected<Message>(std::move(why)); }

/// Lets a reader or writer give up from deep inside. `attempt` turns it into a Result at the public function.
struct Refusal : std::exception {
  explicit Refusal(Message reason) : why(std::move(reason)) {}
  Message why;
};

[[noreturn]] inline void refuse(Message why) { throw Refusal(std::move(why)); }

template <class T>
T orRefuse(Result<T> result) {
  if (!result) refuse(std::move(result.error()));
  if constexpr (!std::is_void_v<T>) return std::move(*result);
}

template <class Job>
auto attempt(const Job& job) -> Result<decltype(job())> {
  try {
    if constexpr (std::is_void_v<decltype(job())>) {
      job();
      return {};
    } else {
      return job();
    }
  } catch (const Refusal& refusal) {
    return failure(refusal.why);
  }
}

/// Puts the file, line or key in front of a cause.
inline Message located(std::string_view place, const Message& cause) { return "{}: {}"_tr(place, cause); }

}  // namespace chicane
