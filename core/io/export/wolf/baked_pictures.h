#pragma once

#include <vector>

#include "core/io/export/job.h"

namespace chicane {

inline Path folderOfPictures(const ExportJob& job) {
  return job.destination.parent() / (job.destination.stem() + "-pictures");
}

/// Gives each quad a picture that looks right when it is stretched over it once, and so needs no `repeat` and no part.
/// The pictures' names are in the quads' order.
struct BakedPictures {
  std::vector<std::string> names;
  std::vector<ExportFile> files;
};

BakedPictures bakePictures(ExportJob& job, std::vector<Quad>& quads);

}  // namespace chicane
