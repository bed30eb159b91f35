#pragma once

#include "core/drive/play.h"
#include "editor/document/analysis.h"
#include "editor/document/game/stage_board.h"
#include "editor/document/prompts.h"
#include "editor/document/storage/recovery.h"
#include "editor/document/storage/settings.h"
#include "editor/document/view_state.h"

namespace chicane {

/// The previews' cameras are at the cursor, so a click in one of them must not move it.
enum class Camera : std::uint8_t { follows, stays };

/// One course in the editor, with its file, its backup, what is worked out from it, and how it is being viewed.
class OpenCourse {
 public:
  OpenCourse(const Path& stateFolder, Prompts& sharedPrompts, JobRunner& jobs)
      : prompts(sharedPrompts), storage(stateFolder), recovery(stateFolder, jobs), analysis(jobs), board(jobs) {}

  const Course& course() const { return document.course(); }
  const Track& track() const { return document.track(); }
  const CentreLine& line() const { return track().line(); }
  const IdSet& selection() const { return document.selection(); }
  bool hasRoad() const { return !line().empty(); }
  /// What messages call it.
  Message title() const;
  /// This is a game's own tab, which shows its stages.
  bool isGame() const { return course().game.isGameItself; }
  /// Null without a game, and while it cannot be read.
  const Game* game() const { return course().game.value.get(); }

  /// Replaces the course and its history, and shows it from its start.
  void startOn(Course course);
  /// The revision at the last `startOn`, which tells this course from every other.
  int firstRevision() const { return firstRevision_; }
  /// One undo step. Its notes are shown. So is a failure, which gives false.
  bool apply(Text label, const Edit& edit, JointStep joint = {});
  /// The same for an edit that may take seconds, which the user waits for. The edit must own all that it uses. `next`
  /// runs if it was made.
  void applyInBackground(Text label, const Edit& edit, const std::function<void()>& next = {});
  /// For an edit that reports how far it is, and stops when it is cancelled.
  void applyWithProgress(Text label, const std::function<Edit(Progress&)>& makeEdit,
                         const std::function<void()>& next = {});
  /// Within a gesture. A failure is shown.
  bool preview(const Edit& edit);
  /// Says why an edit was not made, until the next edit.
  void showEditError(Message text) { prompts.showError(std::move(text), document.revision()); }

  /// On the main road or a branch. It keeps its place on the road through edits, and follows the car.
  RoadPlace cursorPlace() const;
  /// The route that the cursor is on, and that the timeline shows.
  const Track& cursorRoute() const { return track().route(cursorPlace().route); }
  /// The corresponding place on the main road, in metres from the start line.
  double cursor() const { return cursorRoute().mainDistance(cursorPlace().s); }
  void setCursor(const RoadPlace& place);
  void setCursor(double s) { setCursor(RoadPlace{s}); }
  /// Along the road that it is on, and off a branch's ends onto the main road.
  void moveCursor(double metres);
  /// Selects, shows the items' table and moves the cursor to `focus`, if that lies on the road.
  void selectAndShow(const IdSet& ids, Id focus, Camera camera = Camera::follows);
  /// Moves the cursor, and the map if the place is out of sight.
  void goTo(const RoadPlace& place);
  void goTo(double s) { goTo(RoadPlace{s}); }
  /// Turns the orbit camera, if it is in use, to a quad, a structure or a group.
  void lookAt(Id id);
  /// Puts the orbit camera aside until the drive or the walk ends.
  void followPlayer();
  /// The cars and the cameras on this course, with the overlays that the settings ask for.
  Shot shot(const Settings& settings) const;
  /// What the previews show: the same, or in a drive from stage to stage all of its road.
  const Track& previewTrack() const { return play.journey() != nullptr ? play.journey()->shownTrack() : track(); }
  Shot previewShot(const Settings& settings) const;
  /// The road of the selected rows, zones and scenery rules, in order.
  std::vector<Span> selectedSpans(const Track& route) const;
  /// The road that lights up in every view. Each span lies within the lap.
  std::vector<Span> litSpans(const Track& route) const;
  /// The car or the walker that the cameras follow.
  Figure player() const { return shot({}).focus; }

  /// The findings, if they are for the course as it is now.
  const Findings* currentFindings() const;

  /// Keeps the backup up to date, and the analysis too if the tab shows. True if there is something new to show.
  bool update(double now, bool isShown = true);

  Prompts& prompts;
  Document document;
  Storage storage;
  Recovery recovery;
  Analysis analysis;
  /// Only a game has cards.
  StageBoard board;
  Play play;
  ViewState view;
  /// Why the course is without the game that it names.
  Message gameTrouble;
  /// A change to its game has changed it too, so the two are saved together.
  bool savesWithGame = false;

 private:
  /// They set off with the car, from where it does. While editing they stand just ahead of the cursor.
  std::vector<Figure> testerGhosts() const;

  int firstRevision_ = 0;
  RoadPlace cursor_;
  /// What it is tied to, for after an edit.
  Place cursorAnchor_;
  int cursorRevision_ = 0;
};

}  // namespace chicane
