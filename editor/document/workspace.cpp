#include "editor/document/workspace.h"

#include "core/render/views.h"
#include "editor/document/commands/course_commands.h"
#include "editor/document/commands/file_commands.h"

namespace chicane {

Workspace::Workspace(Host system)
    : host(std::move(system)),
      settings(loadSettings(host.settingsFolder)),
      storage(host.stateFolder),
      recovery(host.stateFolder),
      analysis(host.wake) {}

void Workspace::startOn(Course course) {
  document.reset(std::move(course));
  play.reset();
  analysis.forgetEstimates();
  ++opening_;
  const Layout layout = document.course().layout;
  tableTab = layout == Layout::table    ? TableTab::segments
             : layout == Layout::points ? TableTab::points
                                        : TableTab::quads;
  inspectorTab = InspectorTab::course;
  tool = layout == Layout::points && document.course().points.empty() ? Tool::pen : Tool::select;
  orbit = layout == Layout::none ? std::optional(Orbit{}) : std::nullopt;
  orbitAside_.reset();
  refitMap = true;
  conversionWanted = false;
  notices.clear();
  // They are about the course before.
  dialog = Dialog::none;
  fileRequest.reset();
  // A little before the line, where the gantry shows.
  constexpr double runUp = 24;
  setCursor(line().loops() ? -runUp : 0);
}

bool Workspace::apply(Text label, const Edit& edit) {
  const Result<> done = document.apply(label, edit);
  if (!done) decline(done.error());
  return done.has_value();
}

bool Workspace::preview(const Edit& edit) {
  const Result<> done = document.preview(edit);
  if (!done) tell(done.error());
  return done.has_value();
}

double Workspace::cursor() const {
  if (!hasRoad()) return 0;
  return line().onRoad(cursorRevision_ == document.revision() ? cursor_
                                                              : line().distanceOf(cursorPlace_).value_or(cursor_));
}

void Workspace::setCursor(double s) {
  cursor_ = hasRoad() ? line().onRoad(s) : 0;
  cursorPlace_ = hasRoad() ? line().placeAt(cursor_) : Place{};
  cursorRevision_ = document.revision();
}

void Workspace::selectAndShow(const IdSet& ids, Id focus) {
  // Far enough back to see what is coming.
  constexpr double leadIn = 12;
  document.select(ids);
  if (selection().empty()) return;
  inspectorTab = InspectorTab::selection;
  const Course& open = course();
  if (findById(open.rows, focus) != nullptr) tableTab = TableTab::segments;
  if (findById(open.points, focus) != nullptr) tableTab = TableTab::points;
  if (findById(open.scenery, focus) != nullptr || findById(open.objects, focus) != nullptr)
    tableTab = TableTab::scenery;
  if (findById(open.quads, focus) != nullptr || findById(open.structures, focus) != nullptr) tableTab = TableTab::quads;
  if (!hasRoad() || play.mode() != PlayMode::editing) return;
  if (const Anchor* const anchor = line().anchorOf(focus)) {
    const bool corner = open.layout == Layout::points;
    setCursor(anchor->begin - (corner ? line().corners()[anchor->index].length() / 2 + leadIn : 0));
  } else if (const SceneryObject* const object = findById(open.objects, focus)) {
    if (const std::optional<double> s = line().distanceOf(object->at)) setCursor(*s - 2 * leadIn);
  }
}

void Workspace::goTo(double s) {
  if (!hasRoad()) return;
  setCursor(s);
  if (const Vec2 place = line().at(cursor()).position; !map.area().contains(place)) map.centre = place;
}

void Workspace::lookAt(Id id) {
  const Quad* const quad = findById(course().quads, id);
  const Structure* const structure = findById(course().structures, id);
  if (!orbit || (quad == nullptr && structure == nullptr)) return;
  orbit->shift = (quad != nullptr ? centreOf(quad->corners) : Vec3(structure->x, structure->y, structure->z)) -
                 shot().focus.position;
}

void Workspace::followPlayer() {
  if (orbit) orbitAside_ = std::exchange(orbit, std::nullopt);
}

Shot Workspace::shot() const {
  Shot made = shotAt(track(), cursor());
  if (std::vector<Figure> figures = play.figures(track()); !figures.empty()) {
    made.focus = figures.front();
    made.others.assign(figures.begin() + 1, figures.end());
  } else if (!hasRoad()) {
    const Walker& walker = play.walker();
    made.focus.position = {Vec2(walker.position), footHeight(track(), walker.position, walker.position.z)};
    made.focus.heading = walker.heading;
  }
  made.seconds = animationSeconds;
  made.options = {.gates = settings.gates,
                  .segmentMarks = settings.segmentMarks,
                  .rawCells = settings.rawCells,
                  .minimap = settings.minimap,
                  .zoom = topDownZoom,
                  .orbit = orbit};
  return made;
}

void Workspace::tell(Message text) {
  constexpr std::size_t mostNotices = 4;
  const std::string words = text.english();
  std::erase_if(notices, [&](const Notice& notice) { return notice.text.english() == words; });
  if (notices.size() >= mostNotices) notices.erase(std::ranges::min_element(notices, {}, &Notice::error));
  notices.push_back({std::move(text), false, now_});
}

void Workspace::complain(Message text) {
  tell(std::move(text));
  notices.back().error = true;
}

void Workspace::decline(Message text) {
  complain(std::move(text));
  notices.back().revision = document.revision();
}

const Findings* Workspace::currentFindings() const {
  return analysis.findings().revision == document.revision() ? &analysis.findings() : nullptr;
}

bool Workspace::watchFiles() {
  constexpr double secondsBetweenLooks = 0.4;
  if (now_ - watchedAt_ < secondsBetweenLooks || document.inGesture()) return false;
  watchedAt_ = now_;
  const bool imagesChanged = assets.forgetChangedFiles();
  if (imagesChanged) {
    ++imagesRevision_;
    analysis.checkAgain();
  }
  const bool courseChanged = questions.empty() && storage.noticeChange();
  if (courseChanged) takeOutsideChange(*this);
  return imagesChanged || courseChanged;
}

bool Workspace::update(double time) {
  constexpr double noticeSeconds = 5;
  now_ = time;
  bool changed = watchFiles();
  changed |= analysis.update(document);
  changed |= std::erase_if(notices, [&](const Notice& notice) {
               if (notice.revision) return *notice.revision != document.revision();
               return !notice.error && now_ - notice.since > noticeSeconds;
             }) > 0;
  if (orbitAside_ && play.mode() == PlayMode::editing) {
    orbit = std::exchange(orbitAside_, std::nullopt);
    changed = true;
  }
  if (conversionWanted) changed |= offerConversion(*this);
  if (const Result<> copied = recovery.update(document, storage.file(), now_); !copied) {
    changed = true;
    complain("Unsaved work is not being backed up. {}"_tr(copied.error()));
  }
  return changed;
}

}  // namespace chicane
