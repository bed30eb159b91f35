#pragma once

#include <string_view>

#include "core/base/files.h"
#include "core/base/message.h"

namespace chicane {

// Which reader a file is for. These `refuse` a format that Chicane does not read.

/// Before the bytes are taken for text.
void refuseUnreadBytes(std::string_view bytes);
/// The name of one of `importFormats`, by the ending or else by the text. Empty: a CSV or a game's source.
std::string_view formatOfText(std::string_view utf8, const Path& name);
[[noreturn]] void refuseFormat(const Message& what);

}  // namespace chicane
