#pragma once

#include "core/io/export/export.h"

// What the formats share. Each of them fills the job's result, or gives up with `refuse`.

namespace chicane {

struct ExportJob {
  const Track& track;
  Assets& assets;
  const ExportOptions& options;
  const Path& destination;
  const Progress* progress;
  Export result;
  /// The format's own, to which an option may add.
  CourseParts carried{};
  /// Where the course lies, by which its game lists it.
  Path courseFile{};
  OpenStages openStages{};

  const Course& course() const { return track.course(); }
  /// Adds the file at the destination.
  void add(std::string bytes) { result.files.push_back({destination, std::move(bytes)}); }
  void note(Message words) { result.notes.push_back(std::move(words)); }
  /// A note that the designer can do something about.
  void warn(Message words) {
    note(words);
    result.warnings.push_back(std::move(words));
  }
  void stopIfCancelled() const {
    if (isCancelled(progress)) refuse("The export was cancelled."_tr);
  }
  /// `name` with the chosen prefix, which has to be fit for C, Lua and HSP.
  std::string symbol(std::string_view name) const;
};

void exportJson(ExportJob& job);
void exportHtml(ExportJob& job);
void exportC(ExportJob& job);
void exportLua(ExportJob& job);
void exportScript(ExportJob& job);
void exportRoadCalls(ExportJob& job);
void exportPico8(ExportJob& job);
void exportHsp(ExportJob& job);
void exportWolfCsv(ExportJob& job);
void exportTiled(ExportJob& job);
void exportGltf(ExportJob& job);
void exportSvg(ExportJob& job);
void exportArt(ExportJob& job);
void exportTableCsv(ExportJob& job);
void exportSegmentsCsv(ExportJob& job);
void exportCentreLineCsv(ExportJob& job);
void exportTerrainPng(ExportJob& job);
void exportSurfacePng(ExportJob& job);
void exportGroundPng(ExportJob& job);

}  // namespace chicane
