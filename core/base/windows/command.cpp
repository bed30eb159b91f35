#include <atomic>
#include <cstdlib>
#include <thread>

#include "core/base/files.h"
#include "core/base/strings.h"
#include "core/base/watched_command.h"
#include "core/base/windows/child.h"

namespace chicane {
namespace {

/// Each spelling of a variable becomes !NAME!, which cmd fills in only after it has read the line. So one command
/// serves on every system, and an & in a name stays text.
std::string withLateVariables(const ShellCommand& command) {
  std::string text = command.text;
  for (const auto& [name, value] : command.variables) {
    const std::string late = '!' + name + '!';
    for (const std::string& spelling : {"${" + name + '}', '%' + name + '%', '$' + name})
      text = replaced(text, spelling, value.empty() ? "" : late);
  }
  return text;
}

std::string variableOfSystem(const wchar_t* name) {
  const wchar_t* const value = ::_wgetenv(name);
  return value != nullptr ? win32::narrow(value) : "";
}

/// By a drive letter that leads to it, if a network folder has one. `pushd` takes a new letter each time.
Path onMappedDrive(const Path& folder) {
  for (char letter = 'A'; letter <= 'Z' && folder.string().starts_with("//"); ++letter) {
    const Path drive = std::string{letter, ':', '/'};
    if (::GetDriveTypeW(win32::plainName(drive).c_str()) == DRIVE_REMOTE && folder.liesWithin(realPath(drive)))
      return drive / folder.relativeTo(realPath(drive));
  }
  return folder;
}

win32::ChildSetup setupFor(const ShellCommand& command) {
  const std::string text = withLateVariables(command);
  std::wstring line = L"chcp 65001 >nul & " + win32::wide(text);
  std::wstring folder = win32::plainName(onMappedDrive(command.folder));
  // cmd cannot start in a network folder, but can go to one.
  if (folder.starts_with(LR"(\\)")) line = L"(pushd \"" + std::exchange(folder, {}) + L"\" || exit 1) & " + line;
  const std::wstring shell = win32::wide(variableOfSystem(L"SystemRoot")) + LR"(\System32\cmd.exe)";
  const wchar_t* const late = text == command.text ? L"/v:off" : L"/v:on";
  win32::ChildSetup setup{L'"' + shell + L"\" /d " + late + L" /s /c \"" + line + L'"', folder, command.variables};
  // LÖVE's installer does not put it on the path.
  setup.variables["PATH"] = variableOfSystem(L"PATH") + ";" + variableOfSystem(L"ProgramFiles") + "\\LOVE";
  return setup;
}

class WindowsCommand : public WatchedCommand {
 public:
  WindowsCommand(win32::Child child, std::function<void()> wake)
      : WatchedCommand(std::move(wake)), child_(std::move(child)), reader_([this] { watch(); }) {}

  ~WindowsCommand() override {
    child_.kill();
    stopping_ = true;
    reader_.join();
  }

 private:
  void watch() {
    while (!stopping_) {
      const std::optional<int> status = child_.exitStatus();
      const std::string bytes = child_.readSome();
      report(bytes, status);
      // What the shell started may still have something to say.
      if (status && bytes.empty()) ::Sleep(200);
    }
  }

  win32::Child child_;
  std::atomic<bool> stopping_ = false;
  std::thread reader_;
};

}  // namespace

Result<std::unique_ptr<RunningCommand>> RunningCommand::start(const ShellCommand& command, std::function<void()> wake) {
  Result<win32::Child> child = win32::Child::start(setupFor(command));
  if (!child) return failure(child.error());
  return std::make_unique<WindowsCommand>(std::move(*child), std::move(wake));
}

}  // namespace chicane
