#pragma once

namespace chicane::test {

/// False unless this process was started for a job of child.h.
bool runChildJob();

}  // namespace chicane::test
