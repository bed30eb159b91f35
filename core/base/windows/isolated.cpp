#include <array>
#include <cstdlib>
#include <thread>

#include "core/base/process.h"
#include "core/base/system.h"
#include "core/base/windows/child.h"

namespace chicane {
namespace {

constexpr int statusOutOfTime = 124;

}  // namespace

Result<std::optional<Strings>> runIsolated(IsolatedWork /*work*/, const Strings& request, int seconds,
                                           const Progress* progress) {
  const std::wstring program = win32::plainName(programFolder() / "chicane.exe");
  const std::string input = packed({std::to_string(seconds)}) + packed(request);
  const Result<win32::Child> child =
      win32::Child::start({.commandLine = L'"' + program + L"\" " + win32::wide(isolatedFlag), .input = input});
  if (!child) return failure(child.error());
  std::string bytes;
  while (!isCancelled(progress)) {
    const std::optional<int> status = child->exitStatus();
    const std::string more = child->readSome();
    bytes += more;
    if (!status || !more.empty()) continue;
    if (status == statusOutOfTime) break;
    if (status != 0) return failure("Its process has crashed."_tr);
    return unpacked(bytes);
  }
  return std::nullopt;
}

double processorSeconds() {
  FILETIME unused{};
  FILETIME user{};
  ::GetProcessTimes(::GetCurrentProcess(), &unused, &unused, &unused, &user);
  return static_cast<double>(std::uint64_t{user.dwHighDateTime} << 32U | user.dwLowDateTime) / 1e7;
}

void serveIsolated(IsolatedWork work) {
  std::string bytes;
  std::array<char, 65536> buffer{};
  DWORD count = 0;
  while (::ReadFile(::GetStdHandle(STD_INPUT_HANDLE), buffer.data(), buffer.size(), &count, nullptr) != FALSE &&
         count > 0)
    bytes.append(buffer.data(), count);
  Strings request = unpacked(bytes);
  const int seconds = std::stoi(request.at(0));
  request.erase(request.begin());

  std::thread([seconds] {
    while (processorSeconds() < seconds) ::Sleep(50);
    ::TerminateProcess(::GetCurrentProcess(), statusOutOfTime);
  }).detach();
  work(request, [](const Strings& reply) {
    win32::writeAll(::GetStdHandle(STD_OUTPUT_HANDLE), packed(reply));
    std::_Exit(0);
  });
  std::_Exit(1);
}

}  // namespace chicane
