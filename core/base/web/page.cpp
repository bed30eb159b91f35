#include "core/base/web/page.h"

#include <cstdint>

// In web/bridge.js.
extern "C" {
std::size_t page_ask(const char* name, const char* bytes, std::size_t size);
void page_take_answer(char* bytes);
void page_pause();
std::uintptr_t page_stack();
void page_set_stack(std::uintptr_t top);
}

namespace chicane::web {

std::string askPage(const char* name, std::string_view bytes) {
  std::string answer(page_ask(name, bytes.data(), bytes.size()), 0);
  page_take_answer(answer.data());
  return answer;
}

bool canPause() {
  static const bool can = !askPage("canPause").empty();
  return can;
}

void pauseForPage() {
  // Each piece of work has a stack of its own in memory, and the browser knows nothing of those.
  const std::uintptr_t top = page_stack();
  page_pause();
  page_set_stack(top);
}

}  // namespace chicane::web
