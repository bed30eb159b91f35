#pragma once

#include <functional>
#include <string>

namespace chicane::test {

/// Runs the job in a process of its own, where it may lower limits or drop rights, and returns what it says.
/// A crash fails the test. The job must not use Catch2.
std::string inChildProcess(const std::function<std::string()>& job);

/// Root may write anywhere, so a child that tests permissions becomes nobody first.
void dropRootRights();

/// Lets the process take this much more memory. It does nothing under AddressSanitizer, which maps terabytes.
void capMemory(std::size_t bytes);

}  // namespace chicane::test
