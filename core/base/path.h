#pragma once

#include <compare>
#include <concepts>
#include <string>
#include <string_view>
#include <vector>

namespace chicane {

#ifdef _WIN32
inline constexpr bool isWindows = true;
#else
inline constexpr bool isWindows = false;
#endif
#ifdef __EMSCRIPTEN__
inline constexpr bool isInBrowser = true;
#else
inline constexpr bool isInBrowser = false;
#endif

/// A file's name as UTF-8, with / between its parts on every system. It looks at no disk: for that, see files.h.
/// MinGW's `std::filesystem` is no stand-in, because it garbles Japanese and knows no network or long paths.
class Path {
 public:
  Path() = default;
  /// On Windows, \ becomes /.
  Path(std::string text);
  Path(std::string_view text) : Path(std::string(text)) {}
  Path(const char* text) : Path(std::string(text)) {}

  const std::string& string() const { return text_; }
  bool empty() const { return text_.empty(); }
  /// "/", or on Windows "C:/" or "//server/share/". Empty for a relative path.
  std::string_view root() const;
  bool isAbsolute() const;
  /// The names after the root.
  std::vector<std::string> parts() const;

  /// The last part, which is empty after a closing /.
  std::string name() const;
  /// The name up to its last dot. A dot in front is part of it.
  std::string stem() const;
  /// The rest of the name, with the dot.
  std::string extension() const;
  Path withExtension(std::string_view ending) const;
  /// A root is its own parent.
  Path parent() const;

  /// Without "." and with each ".." taken against the part before it.
  Path normal() const;
  /// The way from `folder` to this. Where there is none, as to another drive, it is the path itself.
  Path relativeTo(const Path& folder) const;
  /// The folder itself counts.
  bool liesWithin(const Path& folder) const;

  /// A second path that has a root wins.
  friend Path operator/(const Path& folder, const Path& below);
  friend bool operator==(const Path&, const Path&) = default;
  friend std::strong_ordering operator<=>(const Path&, const Path&) = default;

 private:
  std::string text_;
};

Path operator/(const Path& folder, const Path& below);

/// Whether Windows cannot have a file of this name, such as "a?.png", "aux.png" or "notes.".
bool windowsForbids(std::string_view name);

}  // namespace chicane
