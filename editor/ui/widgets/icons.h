#pragma once

/// Fork Awesome's letters.
namespace chicane::ui::icon {

inline constexpr const char* car = "\uf1b9";
inline constexpr const char* flag = "\uf11e";
inline constexpr const char* pause = "\uf04c";
inline constexpr const char* undo = "\uf0e2";
inline constexpr const char* redo = "\uf01e";
inline constexpr const char* add = "\uf067";
inline constexpr const char* remove = "\uf1f8";
inline constexpr const char* duplicate = "\uf24d";
inline constexpr const char* split = "\uf0c4";
inline constexpr const char* shrink = "\uf066";
inline constexpr const char* grow = "\uf065";
inline constexpr const char* smooth = "\uf0d0";
inline constexpr const char* pointer = "\uf245";
inline constexpr const char* pen = "\uf040";
inline constexpr const char* brush = "\uf1fc";
inline constexpr const char* tree = "\uf1bb";
inline constexpr const char* cube = "\uf1b2";
inline constexpr const char* home = "\uf015";
inline constexpr const char* folder = "\uf07b";
inline constexpr const char* file = "\uf016";
inline constexpr const char* warning = "\uf071";
inline constexpr const char* error = "\uf057";
inline constexpr const char* hint = "\uf0eb";
inline constexpr const char* check = "\uf00c";
inline constexpr const char* show = "\uf06e";
inline constexpr const char* hide = "\uf070";
inline constexpr const char* fit = "\uf05b";
inline constexpr const char* magnet = "\uf076";
inline constexpr const char* figure = "\uf183";
inline constexpr const char* close = "\uf00d";
inline constexpr const char* up = "\uf148";
inline constexpr const char* picture = "\uf03e";
inline constexpr const char* rocket = "\uf135";
inline constexpr const char* road = "\uf018";
inline constexpr const char* speed = "\uf0e4";
inline constexpr const char* merge = "\uf0c1";
inline constexpr const char* square = "\uf096";
inline constexpr const char* convert = "\uf0ec";
inline constexpr const char* line = "\uf201";
inline constexpr const char* down = "\uf078";
inline constexpr const char* right = "\uf054";
inline constexpr const char* breakUp = "\uf127";
inline constexpr const char* signs = "\uf277";
inline constexpr const char* camera = "\uf03d";
inline constexpr const char* table = "\uf0ce";
inline constexpr const char* cells = "\uf00a";
inline constexpr const char* marks = "\uf0c9";
inline constexpr const char* lock = "\uf023";
inline constexpr const char* download = "\uf019";
inline constexpr const char* orbit = "\uf021";
inline constexpr const char* area = "\uf248";
inline constexpr const char* branch = "\uf126";
inline constexpr const char* clock = "\uf017";
inline constexpr const char* onTop = "\uf062";
inline constexpr const char* link = "\uf0c1";
inline constexpr const char* own = "\uf08d";
inline constexpr const char* sitemap = "\uf0e8";
inline constexpr const char* book = "\uf02d";
inline constexpr const char* play = "\uf04b";
inline constexpr const char* stop = "\uf04d";
inline constexpr const char* move = "\uf047";
inline constexpr const char* group = "\uf247";
inline constexpr const char* door = "\uf090";
inline constexpr const char* window = "\uf009";
inline constexpr const char* repeat = "\uf141";
inline constexpr const char* gamepad = "\uf11b";
inline constexpr const char* lift = "\uf07d";

}  // namespace chicane::ui::icon
