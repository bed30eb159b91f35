#pragma once

#include "core/course/course.h"
#include "editor/document/view_state.h"
#include "editor/ui/widgets/canvas.h"

namespace chicane::ui {

inline constexpr Text shelfLabels[] = {"Sprites"_tr, "Textures"_tr, "Surfaces"_tr,
                                       "Themes"_tr,  "Pieces"_tr,   "Prefabs"_tr};

struct LibraryEntry {
  LibraryItem item;
  Message label;
};

/// The designer's own first.
std::vector<LibraryEntry> entriesOn(Shelf shelf, const Course& course);

/// Sprites show as they are in this theme.
void drawLibraryItem(const Canvas& canvas, const Box& box, const LibraryItem& item, const Course& course,
                     const Theme& theme);

}  // namespace chicane::ui
