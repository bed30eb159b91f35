#pragma once

#include <map>
#include <string>
#include <vector>

#include "core/base/files.h"
#include "core/course/course.h"
#include "core/edit/edit.h"
#include "tests/support/catch.h"

namespace chicane::test {

Path sourcePath(const Path& relative);

/// Ends the test case. CTest reports a skip if the case has the tag of a need in tests/CMakeLists.txt, else a failure.
void skipForLackOf(const std::string& what);

/// A file or folder below `../shared/inputs`. The case needs the tag [real], and is skipped where that is absent.
Path realInput(const Path& relative);
/// The files of such a folder, in order, and at least one.
std::vector<Path> realFiles(const Path& folder);

/// The rows of a CSV in tests/data/vectors, by column name.
std::vector<std::map<std::string, double>> readVectors(const std::string& name);

/// The result's value; a failure fails the test with its message.
template <class T>
T must(Result<T> result) {
  if (!result) FAIL(result.error().english());
  if constexpr (!std::is_void_v<T>) return std::move(*result);
}

/// Without the `[[nodiscard]]` of its base: a test need not look at an edit's notes.
template <class T>
struct Droppable : T {};

inline Droppable<Notes> must(Result<Notes> result) { return {must<Notes>(std::move(result))}; }
inline Droppable<EditOutcome> must(Result<EditOutcome> result) { return {must<EditOutcome>(std::move(result))}; }

/// For an edit that must have nothing to tell.
inline void quietly(const Notes& notes) {
  for (const Message& note : notes) FAIL_CHECK(note.english());
}

/// The same, and returns what the edit selects.
inline IdSet quietly(const EditOutcome& outcome) {
  quietly(outcome.notes);
  return outcome.selection.value_or(IdSet());
}

/// The failure's English text; a success fails the test.
template <class T>
std::string errorOf(const Result<T>& result) {
  REQUIRE_FALSE(result.has_value());
  return result.error().english();
}

inline bool mentions(std::string_view text, std::string_view part) { return text.find(part) != std::string_view::npos; }

/// Fails the test unless the course saves, and opens again the same but for the ids that nothing refers to.
void checkReopensTheSame(const Course& course);

Course load(const Path& path);
inline std::size_t entriesIn(const Path& folder) { return must(listFolder(folder)).size(); }

/// A new empty folder, removed with its contents at the end of the test.
class TempFolder {
 public:
  TempFolder();
  TempFolder(const TempFolder&) = delete;
  TempFolder& operator=(const TempFolder&) = delete;
  ~TempFolder();

  const Path& path() const { return path_; }
  Path operator/(const Path& name) const { return path_ / name; }

 private:
  Path path_;
};

}  // namespace chicane::test
