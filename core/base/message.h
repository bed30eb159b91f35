#pragma once

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace chicane {

/// Words for the user, kept as an English fmt pattern and its values so that the editor can translate them.
/// Write one as `"No road."_tr` or `"The gap is {:.1f} m."_tr(gap)`.
class Message {
 public:
  using Value = std::variant<long long, double, std::string, std::shared_ptr<const Message>>;
  using Translator = std::function<std::string_view(std::string_view pattern)>;

  Message() = default;
  Message(std::string_view pattern, std::vector<Value> values) : pattern_(pattern), values_(std::move(values)) {}

  /// Text that is never translated: a name, a path, another library's words.
  static Message verbatim(std::string text) { return {"{}", {std::move(text)}}; }

  bool empty() const { return pattern_.empty(); }
  std::string english() const;
  std::string translated(const Translator& translate) const;

 private:
  std::string_view pattern_;
  std::vector<Value> values_;
};

/// What an edit, an import or an export has to tell the user, though it succeeded. Dropping them does not compile.
struct [[nodiscard]] Notes : std::vector<Message> {
  using vector::vector;
};

inline void append(Notes& notes, const Notes& more) { notes.insert(notes.end(), more.begin(), more.end()); }

/// A string literal marked for translation, which still needs `Slots` values.
template <std::size_t Slots>
struct Phrase {
  std::string_view pattern;

  operator Message() const
    requires(Slots == 0)
  {
    return {pattern, {}};
  }

  template <class... Values>
    requires(sizeof...(Values) == Slots)
  Message operator()(const Values&... values) const {
    return {pattern, {keep(values)...}};
  }

 private:
  template <class T>
  static Message::Value keep(const T& value) {
    if constexpr (std::integral<T>) {
      return static_cast<long long>(value);
    } else if constexpr (std::floating_point<T>) {
      return static_cast<double>(value);
    } else if constexpr (std::convertible_to<T, std::string_view>) {
      return std::string(value);
    } else {
      return std::make_shared<const Message>(value);
    }
  }
};

/// A translatable label.
using Text = Phrase<0>;

template <std::size_t Size>
struct Literal {
  char letters[Size]{};
  consteval Literal(const char (&text)[Size]) { std::copy_n(text, Size, letters); }
};

template <Literal Pattern>
consteval auto operator""_tr() {
  constexpr std::string_view pattern(Pattern.letters, sizeof(Pattern.letters) - 1);
  return Phrase<std::count(pattern.begin(), pattern.end(), '{')>{pattern};
}

}  // namespace chicane
