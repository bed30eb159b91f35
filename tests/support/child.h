#pragma once

#include <string>

namespace chicane::test {

/// It must not use Catch2. It gets all that it needs through `input`, because Windows cannot copy a process.
using ChildJob = std::string (*)(const std::string& input);

/// Runs the job in a process of its own, where it may lower limits or drop rights, and returns what it says.
/// A crash fails the test.
std::string inChildProcess(ChildJob job, const std::string& input);

/// Repeats the job in a process of its own, and kills that once the job has run once and then for `share` as long
/// again.
void killWhileRepeating(ChildJob job, const std::string& input, double share);

/// Lets the process take this much more memory. It does nothing under AddressSanitizer, which maps terabytes.
void capMemory(std::size_t bytes);

}  // namespace chicane::test
