#include "core/base/message.h"

#include <fmt/args.h>
#include <fmt/format.h>

#include "core/base/overloaded.h"

namespace chicane {

std::string Message::english() const {
  return translated([](std::string_view pattern) { return pattern; });
}

std::string Message::translated(const Translator& translate) const {
  if (values_.empty()) return std::string(translate(pattern_));
  fmt::dynamic_format_arg_store<fmt::format_context> store;
  for (const Value& value : values_) {
    std::visit(
        Overloaded{[&](const std::shared_ptr<const Message>& inner) { store.push_back(inner->translated(translate)); },
                   [&](const auto& plain) { store.push_back(plain); }},
        value);
  }
  return fmt::vformat(translate(pattern_), store);
}

}  // namespace chicane
