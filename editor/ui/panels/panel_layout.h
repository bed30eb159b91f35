#pragma once

#include <map>

#include "editor/ui/session.h"

namespace chicane::ui {

/// Where each panel that shows lies within `window`. It also draws the edges between them, which can be dragged.
/// The timeline gets `lanesHeight` on top of its share. The lowest panels give up `footHeight`.
std::map<Panel, Box> layOutPanels(Application& app, const Box& window, double footHeight, double lanesHeight);

}  // namespace chicane::ui
