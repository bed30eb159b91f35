#include "core/base/system.h"

#include <array>
#include <cstdlib>

#ifdef __APPLE__
#include <mach-o/dyld.h>
#endif

#include "core/base/files.h"

namespace chicane {
namespace {

std::string environment(const char* name) {
  const char* const value = std::getenv(name);
  return value != nullptr ? value : "";
}

Path xdgFolder(const char* variable, const char* belowHome) {
  const std::string chosen = environment(variable);
  return (chosen.empty() ? homeFolder() / belowHome : Path(chosen)) / "chicane";
}

}  // namespace

Path homeFolder() {
  const std::string home = environment("HOME");
  return home.empty() ? "/tmp" : home;
}

Path settingsFolder() { return xdgFolder("XDG_CONFIG_HOME", ".config"); }

Path stateFolder() { return xdgFolder("XDG_STATE_HOME", ".local/state"); }

Path programFolder() {
#ifdef __APPLE__
  std::array<char, 4096> program{};
  std::uint32_t size = program.size();
  _NSGetExecutablePath(program.data(), &size);
  return realPath(program.data()).parent();
#else
  return realPath("/proc/self/exe").parent();
#endif
}

std::string userLanguage() {
  for (const char* const variable : {"LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"}) {
    if (const std::string locale = environment(variable); !locale.empty()) return locale.substr(0, 2);
  }
  return "en";
}

std::vector<std::string> startProgram(int argc, char** argv) { return {argv + 1, argv + argc}; }

}  // namespace chicane
