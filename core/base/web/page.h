#pragma once

#include <string>
#include <string_view>

// The way from C++ to the page around it.

namespace chicane::web {

/// Calls the page's function of this name: see `answers` in web/common/wasm.js.
std::string askPage(const char* name, std::string_view bytes = {});

/// Whether the browser can put running code aside, and go on with it later (JavaScript Promise Integration).
bool canPause();
/// Lets the browser draw and take input, and other work go on. It does nothing unless `canPause`.
void pauseForPage();

}  // namespace chicane::web
