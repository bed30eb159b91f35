#pragma once

#include <cstdint>
#include <deque>
#include <functional>

#include "core/base/files.h"
#include "editor/document/jobs/waiting.h"

// What the editor asks of the user. The interface shows these, and tests answer them.

namespace chicane {

struct Answer {
  Text label;
  std::function<void()> run;
};

/// Enter gives the first answer and Esc the last.
struct Question {
  Text title;
  std::vector<Message> lines;
  std::vector<Answer> answers;
};

/// Asks for a name.
struct NameRequest {
  Text title;
  Message help;
  /// What is proposed.
  Message name;
  std::function<void(const std::string&)> chosen;
};

enum class FileUse : std::uint8_t { open, openFolder, save, saveFolder };

struct FileRequest {
  Text title;
  FileUse use = FileUse::open;
  /// In lower case. Saving adds the first to a name that has none of them.
  std::vector<std::string_view> endings;
  /// A folder to start in, or a file to suggest.
  Path start;
  std::function<void(const Path&)> chosen;
  /// The file browser has taken it up.
  bool shown = false;

  bool opens() const { return use == FileUse::open || use == FileUse::openFolder; }
  /// Whether the name has one of the endings.
  bool takes(std::string_view name) const;
  /// For saving.
  Path withEnding(const Path& path) const;
};

enum class Dialog : std::uint8_t {
  none,
  welcome,
  importing,
  exporting,
  palette,
  shortcuts,
  versions,
  scaleToLength,
  repeat,
  naming,
  about,
  manual,
  gatherCourses,
  cutAtlas,
  units,
  gameCommand
};

enum class NoticeKind : std::uint8_t {
  /// It goes by itself.
  news,
  /// Something was done, but lost or guessed something. It stays as an error does.
  warning,
  /// It stays until it is closed, or a file is saved or opened.
  error,
};

struct Notice {
  Message text;
  NoticeKind kind = NoticeKind::news;
  double since = 0;
  /// Of the course, for a notice about an edit. The next edit ends that notice too.
  std::optional<int> revision{};

  bool stays() const { return kind != NoticeKind::news; }
};

/// One message, with a line for each.
Message asLines(const Notes& notes);

class Prompts {
 public:
  Prompts(JobRunner& jobs, std::optional<double> patience) : waiting(jobs, patience) {}

  /// It goes by itself after a few seconds.
  void showNotice(Message text);
  /// It stays until it is closed, or until the course is no longer at `revision`.
  void showError(Message text, std::optional<int> revision = {});
  /// They stay as errors do.
  void showWarnings(const Notes& notes, std::optional<int> revision = {});
  void ask(Question question) { questions.push_back(std::move(question)); }
  void askToReplace(const Path& file, std::function<void()> replace);
  void askForName(NameRequest request) {
    nameRequest = std::move(request);
    dialog = Dialog::naming;
  }
  /// Something covers the panels and waits for the user.
  bool active() const { return waiting.active() || !questions.empty() || fileRequest || dialog != Dialog::none; }
  /// True if any has gone.
  bool expireNotices(double now, int revision);

  Waiting waiting;
  std::deque<Question> questions;
  /// For the editor's own file browser. Ask through `Application::chooseFile`.
  std::optional<FileRequest> fileRequest;
  Dialog dialog = Dialog::none;
  /// For the dialog `naming`.
  NameRequest nameRequest;
  /// What the import dialog reads, or the atlas dialog cuts.
  Path importSource;
  /// Files that were dropped with it. Each has its turn in the import dialog.
  std::deque<Path> importsWaiting;
  std::vector<Notice> notices;

 private:
  void show(Notice notice);

  double now_ = 0;
};

}  // namespace chicane
