#include "core/base/system.h"

#include "core/base/web/page.h"

namespace chicane {

// The page keeps all that is below /browser from one visit to the next.
Path homeFolder() { return "/browser/files"; }

Path settingsFolder() { return "/browser/settings"; }

Path stateFolder() { return "/browser/state"; }

Path programFolder() { return "/bin"; }

std::string userLanguage() {
  static const std::string language = web::askPage("language");
  return language;
}

}  // namespace chicane
