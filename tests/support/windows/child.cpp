#include "tests/support/child.h"

#include <chrono>
#include <iostream>
#include <thread>

#include <fmt/format.h>

#include "core/base/strings.h"
#include "core/base/system.h"
#include "core/base/windows/child.h"
#include "tests/support/files.h"
#include "tests/support/windows/child_job.h"

namespace chicane::test {
namespace {

/// The child is this same program, so a function lies as far from this one there as here.
std::intptr_t landmark() { return reinterpret_cast<std::intptr_t>(&landmark); }

win32::Child startChild(ChildJob job, const std::string& input, bool repeats, const TempFolder& folder) {
  must(writeFile(folder / "input", input));
  std::wstring program(MAX_PATH, 0);
  program.resize(::GetModuleFileNameW(nullptr, program.data(), MAX_PATH));
  const std::string order =
      fmt::format("{}|{}|{}", reinterpret_cast<std::intptr_t>(job) - landmark(), repeats, (folder / "input").string());
  return must(win32::Child::start({.commandLine = L'"' + program + L'"', .variables = {{"CHICANE_CHILD_JOB", order}}}));
}

}  // namespace

bool runChildJob() {
  const wchar_t* const variable = ::_wgetenv(L"CHICANE_CHILD_JOB");
  if (variable == nullptr) return false;
  const std::string order = win32::narrow(variable);
  const std::vector<std::string_view> words = split(order, '|');
  // NOLINTNEXTLINE(performance-no-int-to-ptr)
  const auto job = reinterpret_cast<ChildJob>(landmark() + std::stoll(std::string(words.at(0))));
  const std::string input = orRefuse(readFile(words.at(2)));
  const auto began = std::chrono::steady_clock::now();
  const std::string answer = job(input);
  const bool repeats = words.at(1) == "true";
  const std::chrono::duration<double> took = std::chrono::steady_clock::now() - began;
  std::cout << (repeats ? std::to_string(took.count()) : answer) << std::flush;
  if (!repeats) return true;
  for (;;) job(input);
}

std::string inChildProcess(ChildJob job, const std::string& input) {
  const TempFolder folder;
  const win32::Child child = startChild(job, input, false, folder);
  std::string answer;
  while (!child.exitStatus()) answer += child.readSome();
  REQUIRE(child.exitStatus() == 0);
  return answer + child.readSome();
}

void killWhileRepeating(ChildJob job, const std::string& input, double share) {
  const TempFolder folder;
  const win32::Child child = startChild(job, input, true, folder);
  std::string took;
  while (took.empty() && !child.exitStatus()) took = child.readSome();
  std::this_thread::sleep_for(std::chrono::duration<double>(std::stod(took) * share));
  REQUIRE_FALSE(child.exitStatus());
  child.kill();
}

/// Wine takes no notice of this limit.
void capMemory(std::size_t bytes) {
  JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
  limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_PROCESS_MEMORY;
  limits.ProcessMemoryLimit = bytes;
  HANDLE job = ::CreateJobObjectW(nullptr, nullptr);
  ::SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof limits);
  ::AssignProcessToJobObject(job, ::GetCurrentProcess());
}

}  // namespace chicane::test
