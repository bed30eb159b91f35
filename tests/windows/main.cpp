// The tests' own `main`, because on Windows a test's child process is the test program once more.
#define CATCH_CONFIG_RUNNER
#include "core/base/system.h"
#include "tests/support/catch.h"
#include "tests/support/windows/child_job.h"

int main(int argc, char** argv) try {
  chicane::startProgram(argc, argv);
  return chicane::test::runChildJob() ? 0 : Catch::Session().run(argc, argv);
} catch (...) {
  return 2;
}
