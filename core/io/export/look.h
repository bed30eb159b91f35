#pragma once

#include <map>
#include <set>

#include "core/io/export/job.h"
#include "core/track/mesh/road_quads.h"

namespace chicane {

/// Gives out names for PNG files that are safe on any system, and never the same one twice.
class PictureNames {
 public:
  /// In lower case, with hyphens between the words.
  std::string take(std::string_view words);
  std::string takeAsItIs(std::string stem);

 private:
  std::set<std::string> taken_;
};

/// The themes and pictures that a course uses, numbered and named alike in every export.
class Look {
 public:
  explicit Look(const Track& track);

  /// In the order in which the road meets them.
  const std::vector<const Theme*>& themes() const { return themes_; }
  /// An index into `themes`.
  int themeAt(double s) const;

  /// Backdrop layers and the pictures of ground, quads and surfaces.
  const std::vector<ImageRef>& images() const { return images_; }
  /// Its file in the `art` export; empty for no picture.
  std::string fileOf(const ImageRef& image) const;

 private:
  const Track& track_;
  std::vector<const Theme*> themes_;
  std::vector<ImageRef> images_;
  std::map<std::string, std::string> files_;
};

/// The picture, with a note if it cannot be had.
const Image& exportedImage(ExportJob& job, const ImageRef& image);

/// The designer's quads, then those of the structures, each with its structure's id, name and properties.
std::vector<Quad> exportedQuads(const Track& track);

struct ExportedObject {
  Placement placement;
  Properties properties;
};

/// The kind that a game is told. The finish's gantry is a `gantry` like the start's, with a sprite of its own.
std::string_view exportedKindOf(const Placement& object);

/// Of one route, in order of `s`; those far from the road come last.
std::vector<ExportedObject> exportedScenery(const Track& track);

/// Such as "road", "shoulder" or "bank".
std::string_view nameOf(RoadPart part);

/// Notes how coarse 32-bit floats are, if the course lies far enough from the origin for that to matter.
void noteFloatRounding(ExportJob& job);

}  // namespace chicane
