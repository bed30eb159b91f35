#pragma once

#include <deque>

#include "core/edit/pieces.h"
#include "core/render/shot.h"
#include "editor/document/analysis.h"
#include "editor/document/play.h"
#include "editor/document/prompts.h"
#include "editor/document/storage/recovery.h"
#include "editor/document/storage/settings.h"
#include "editor/document/tools/map_camera.h"

namespace chicane {

/// What the editor needs from the system that it runs on.
struct Host {
  Path settingsFolder;
  Path stateFolder;
  Path dataFolder;
  Wake wake;
  std::function<std::string()> clipboard;
  std::function<void(const std::string&)> setClipboard;
  /// For tests.
  WriteFault saveFault;
};

enum class Tool : std::uint8_t { select, pen, sketch, placeObject, placeStructure, placeQuad };
enum class Panel : std::uint8_t { road, topDown, scene, tables, map, inspector, problems, strips };
enum class TableTab : std::uint8_t { segments, points, scenery, quads };
enum class InspectorTab : std::uint8_t { selection, course, game, look, scene };

/// Everything that one editor window works on, with no GUI in it.
class Workspace {
 public:
  explicit Workspace(Host system);

  const Course& course() const { return document.course(); }
  const Track& track() const { return document.track(); }
  const CentreLine& line() const { return track().line(); }
  const IdSet& selection() const { return document.selection(); }
  bool hasRoad() const { return !line().empty(); }

  /// Makes this the open course, and shows it from its start.
  void startOn(Course course);
  /// One undo step. A failure is shown, and gives false.
  bool apply(Text label, const Edit& edit);
  /// Within a gesture. A failure is shown.
  bool preview(const Edit& edit);

  /// Metres from the start line. It keeps its place on the road through edits, and follows the car.
  double cursor() const;
  void setCursor(double s);
  /// Selects, shows the items' table and moves the cursor to `focus`, if that lies on the road.
  void selectAndShow(const IdSet& ids, Id focus);
  /// Moves the cursor, and the map if the place is out of sight.
  void goTo(double s);
  /// Turns the orbit camera, if it is in use, to a quad or a structure.
  void lookAt(Id id);
  /// Puts the orbit camera aside until the drive or the walk ends.
  void followPlayer();
  /// What the previews show now.
  Shot shot() const;

  void tell(Message text);
  void complain(Message text);
  /// Says why an edit was not made.
  void decline(Message text);
  void ask(Question question) { questions.push_back(std::move(question)); }
  bool prompting() const { return !questions.empty() || fileRequest || dialog != Dialog::none; }
  /// The findings, if they are for the course as it is now.
  const Findings* currentFindings() const;

  /// Call at least twice a second, with a clock's time. True if there is something new to show.
  bool update(double time);
  double now() const { return now_; }
  /// Grows when an image file changes.
  int imagesRevision() const { return imagesRevision_; }
  /// Grows when another course is opened.
  int opening() const { return opening_; }

  Host host;
  Settings settings;
  Document document;
  Storage storage;
  Recovery recovery;
  Analysis analysis;
  Assets assets;
  Play play;

  Tool tool = Tool::select;
  std::string objectKind = "tree";
  StructureKind structureKind = StructureKind::house;
  ReadyPiece piece;
  MapCamera map;
  /// The map shows the whole course again, once it knows its size.
  bool refitMap = true;
  std::optional<Orbit> orbit;
  double topDownZoom = 1;
  /// Drives blinking, swaying and sprites' motions.
  double animationSeconds = 0;
  TableTab tableTab = TableTab::points;
  InspectorTab inspectorTab = InspectorTab::course;
  std::optional<Panel> maximisedPanel;

  std::deque<Question> questions;
  std::optional<FileRequest> fileRequest;
  Dialog dialog = Dialog::none;
  Path importSource;
  std::vector<Notice> notices;
  /// The offer to convert waits for the other layout to be worked out.
  bool conversionWanted = false;
  bool quitting = false;

 private:
  bool watchFiles();

  double now_ = 0;
  double watchedAt_ = 0;
  int imagesRevision_ = 0;
  int opening_ = 0;
  double cursor_ = 0;
  Place cursorPlace_;
  int cursorRevision_ = 0;
  std::optional<Orbit> orbitAside_;
};

}  // namespace chicane
