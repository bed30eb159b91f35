#pragma once

#include "core/io/export/job.h"

namespace chicane {

/// An upright quad for each object, across its heading. Each has the property `image`, whose file is added to
/// `pictures`, and `billboard`, which tells a game that it may turn the quad to the camera.
std::vector<Quad> objectQuads(ExportJob& job, std::vector<ExportFile>& pictures);

}  // namespace chicane
