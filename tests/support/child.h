#pragma once

#include <functional>
#include <string>

namespace chicane::test {

/// Runs the job in a process of its own, where it may lower limits or drop rights, and returns what it says.
/// A crash fails the test. The job must not use Catch2.
std::string inChildProcess(const std::function<std::string()>& job);

/// Repeats the job in a process of its own, and kills that once the job has run once and then for `share` as long
/// again. The job must not use Catch2.
void killWhileRepeating(const std::function<void()>& job, double share);

/// Root may write anywhere, so a child that tests permissions becomes nobody first.
void dropRootRights();

/// Lets the process take this much more memory. It does nothing under AddressSanitizer, which maps terabytes.
void capMemory(std::size_t bytes);

}  // namespace chicane::test
