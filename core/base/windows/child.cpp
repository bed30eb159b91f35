#include "core/base/windows/child.h"

#include <algorithm>
#include <array>
#include <mutex>

#include "core/base/strings.h"

namespace chicane::win32 {
namespace {

struct Pipe {
  Handle reading;
  Handle writing;
};

Pipe openPipe() {
  constexpr DWORD room = 1U << 20U;
  HANDLE reading = nullptr;
  HANDLE writing = nullptr;
  ::CreatePipe(&reading, &writing, nullptr, room);
  return {Handle(reading), Handle(writing)};
}

/// Each NAME=value ends with a 0. Windows wants them in order, and minds no letter case.
std::wstring environmentWith(const std::map<std::string, std::string>& variables) {
  std::map<std::string, std::wstring> entries;
  wchar_t* const inherited = ::GetEnvironmentStringsW();
  for (const wchar_t* at = inherited; *at != 0; at += std::wcslen(at) + 1) {
    const std::wstring_view entry(at);
    entries[upperCase(narrow(entry.substr(0, entry.find('=', 1))))] = entry;
  }
  ::FreeEnvironmentStringsW(inherited);
  for (const auto& [name, value] : variables) entries[upperCase(name)] = wide(name) + L"=" + wide(value);
  std::wstring block;
  for (const auto& [name, entry] : entries) block.append(entry).push_back(0);
  return block;
}

Handle jobThatEndsWithItsHandle() {
  Handle job(::CreateJobObjectW(nullptr, nullptr));
  JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
  limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
  ::SetInformationJobObject(job.get(), JobObjectExtendedLimitInformation, &limits, sizeof limits);
  return job;
}

/// It is suspended. The pipes' far ends are closed here, before another thread's child could inherit them.
Result<PROCESS_INFORMATION> createProcess(const ChildSetup& setup, Handle& input, Handle& output) {
  static std::mutex oneAtATime;
  const std::lock_guard lock(oneAtATime);
  for (HANDLE end : {input.get(), output.get()}) ::SetHandleInformation(end, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
  STARTUPINFOW startup{.cb = sizeof startup,
                       .dwFlags = STARTF_USESTDHANDLES,
                       .hStdInput = input.get(),
                       .hStdOutput = output.get(),
                       .hStdError = output.get()};
  std::wstring commandLine = setup.commandLine;
  std::wstring environment = environmentWith(setup.variables);
  PROCESS_INFORMATION created{};
  const bool started =
      ::CreateProcessW(nullptr, commandLine.data(), nullptr, nullptr, TRUE,
                       CREATE_NO_WINDOW | CREATE_SUSPENDED | CREATE_UNICODE_ENVIRONMENT, environment.data(),
                       setup.folder.empty() ? nullptr : setup.folder.c_str(), &startup, &created) != FALSE;
  const DWORD error = ::GetLastError();
  input.close();
  output.close();
  if (!started) return failure("A process cannot be started: {}"_tr(errorText(error)));
  return created;
}

}  // namespace

Result<Child> Child::start(const ChildSetup& setup) {
  Pipe input = openPipe();
  Pipe output = openPipe();
  const Result<PROCESS_INFORMATION> created = createProcess(setup, input.reading, output.writing);
  if (!created) return failure(created.error());
  Child child;
  child.job_ = jobThatEndsWithItsHandle();
  child.process_ = Handle(created->hProcess);
  child.output_ = std::move(output.reading);
  ::AssignProcessToJobObject(child.job_.get(), child.process_.get());
  ::ResumeThread(Handle(created->hThread).get());
  writeAll(input.writing.get(), setup.input);
  return child;
}

std::string Child::readSome() const {
  constexpr DWORD milliseconds = 10;
  DWORD count = 0;
  ::PeekNamedPipe(output_.get(), nullptr, 0, nullptr, &count, nullptr);
  std::string bytes(count, 0);
  if (count > 0) {
    ::ReadFile(output_.get(), bytes.data(), count, &count, nullptr);
  } else {
    ::Sleep(milliseconds);
  }
  bytes.resize(count);
  return bytes;
}

std::optional<int> Child::exitStatus() const {
  DWORD status = 0;
  if (::WaitForSingleObject(process_.get(), 0) != WAIT_OBJECT_0) return std::nullopt;
  ::GetExitCodeProcess(process_.get(), &status);
  return static_cast<int>(status);
}

void Child::kill() const {
  ::TerminateJobObject(job_.get(), 1);
  ::TerminateProcess(process_.get(), 1);
  ::WaitForSingleObject(process_.get(), INFINITE);
}

}  // namespace chicane::win32
