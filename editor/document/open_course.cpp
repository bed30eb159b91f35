#include "editor/document/open_course.h"

#include "core/render/views.h"

namespace chicane {

void OpenCourse::startOn(Course course) {
  document.reset(std::move(course));
  play.reset();
  analysis.forgetEstimates();
  ++startCount_;
  const Layout layout = document.course().route.layout();
  view.tableTab = layout == Layout::table    ? ItemTable::segments
                  : layout == Layout::points ? ItemTable::points
                                             : ItemTable::quads;
  view.inspectorTab = InspectorTab::course;
  view.tool = layout == Layout::points && document.course().route.points().empty() ? Tool::pen : Tool::select;
  view.orbit = layout == Layout::none ? std::optional(Orbit{}) : std::nullopt;
  view.orbitBeforePlay.reset();
  view.pointedRoad.reset();
  view.refitMap = true;
  conversionWanted = false;
  // These are about the course before.
  prompts.notices.clear();
  prompts.dialog = Dialog::none;
  prompts.fileRequest.reset();
  // A little before the line, where the gantry shows.
  constexpr double runUp = 24;
  setCursor(line().loops() ? -runUp : 0);
}

bool OpenCourse::apply(Text label, const Edit& edit) {
  const Result<Notes> done = document.apply(label, edit);
  if (done) {
    prompts.showWarnings(*done, document.revision());
  } else {
    showEditError(done.error());
  }
  return done.has_value();
}

bool OpenCourse::preview(const Edit& edit) {
  const Result<Notes> done = document.preview(edit);
  if (done) {
    prompts.showWarnings(*done, document.revision());
  } else {
    prompts.showNotice(done.error());
  }
  return done.has_value();
}

double OpenCourse::cursor() const {
  if (!hasRoad()) return 0;
  return line().onRoad(cursorRevision_ == document.revision() ? cursor_
                                                              : line().distanceOf(cursorPlace_).value_or(cursor_));
}

void OpenCourse::setCursor(double s) {
  cursor_ = hasRoad() ? line().onRoad(s) : 0;
  cursorPlace_ = hasRoad() ? line().placeAt(cursor_) : Place{};
  cursorRevision_ = document.revision();
}

void OpenCourse::selectAndShow(const IdSet& ids, Id focus, Camera camera) {
  // Far enough back to see what is coming.
  constexpr double leadIn = 12;
  document.select(ids);
  if (selection().empty()) return;
  view.inspectorTab = InspectorTab::selection;
  const Course& edited = course();
  view.tableTab = tableOf(edited, focus).value_or(view.tableTab);
  if (camera == Camera::stays || !hasRoad() || play.mode() != PlayMode::editing) return;
  if (const Anchor* const anchor = line().anchorOf(focus)) {
    const bool corner = edited.route.isPoints();
    setCursor(anchor->begin - (corner ? line().corners()[anchor->index].length() / 2 + leadIn : 0));
  } else if (const SceneryObject* const object = findById(edited.objects, focus)) {
    if (const std::optional<double> s = line().distanceOf(object->at)) setCursor(*s - 2 * leadIn);
  } else if (const Zone* const zone = findById(edited.zones, focus)) {
    if (const std::optional<double> s = line().distanceOf(zone->stretch.from)) setCursor(*s - 2 * leadIn);
  }
}

void OpenCourse::goTo(double s) {
  if (!hasRoad()) return;
  setCursor(s);
  if (const Vec2 place = line().at(cursor()).position; !view.map.area().contains(place)) view.map.centre = place;
}

void OpenCourse::lookAt(Id id) {
  const Quad* const quad = findById(course().quads, id);
  const Structure* const structure = findById(course().structures, id);
  if (!view.orbit || (quad == nullptr && structure == nullptr)) return;
  view.orbit->shift =
      (quad != nullptr ? centreOf(quad->corners) : Vec3(structure->x, structure->y, structure->z)) - player().position;
}

void OpenCourse::followPlayer() {
  if (view.orbit) view.orbitBeforePlay = std::exchange(view.orbit, std::nullopt);
}

Shot OpenCourse::shot(const Settings& settings) const {
  Shot made = shotAt(track(), cursor());
  if (std::vector<Figure> figures = play.figures(track()); !figures.empty()) {
    made.focus = figures.front();
    made.others.assign(figures.begin() + 1, figures.end());
  } else if (!hasRoad()) {
    const Walker& walker = play.walker();
    made.focus.position = {Vec2(walker.position), footHeight(track(), walker.position, walker.position.z)};
    made.focus.heading = walker.heading;
  }
  made.seconds = view.animationSeconds;
  made.options = {.gates = settings.gates,
                  .segmentMarks = settings.segmentMarks,
                  .rawCells = settings.rawCells,
                  .minimap = settings.minimap,
                  .zoom = view.topDownZoom,
                  .orbit = view.orbit};
  for (const Span& span : litSpans()) made.options.highlights.push_back({span.from, span.to});
  return made;
}

std::vector<Span> OpenCourse::selectedSpans() const {
  std::vector<Span> spans;
  if (selection().empty() || !hasRoad()) return spans;
  if (course().route.isTable()) {
    for (const Anchor& row : line().anchors()) {
      if (!selection().contains(row.id)) continue;
      if (spans.empty() || spans.back().to != row.begin) spans.push_back({row.begin});
      spans.back().to = row.end;
    }
  }
  forEachItemKind([&]<class Item>(ItemTraits<Item> kind) {
    if constexpr (CoversStretch<Item>) {
      for (const Item& item : kind.of(course())) {
        if (selection().contains(item.id)) spans.push_back(line().ruler().spanOf(item.stretch));
      }
    }
  });
  std::ranges::sort(spans, {}, &Span::from);
  return spans;
}

std::vector<Span> OpenCourse::litSpans() const {
  if (view.pointedRoad && hasRoad()) return withinLap(line().ruler(), view.pointedRoad->span);
  if (play.mode() != PlayMode::editing) return {};
  std::vector<Span> lit;
  for (const Span& span : selectedSpans()) {
    // Lighting the whole lap would only hide its colours.
    if (span.length() >= line().length()) continue;
    std::ranges::copy(withinLap(line().ruler(), span), std::back_inserter(lit));
  }
  return lit;
}

const Findings* OpenCourse::currentFindings() const {
  return analysis.findings().revision == document.revision() ? &analysis.findings() : nullptr;
}

bool OpenCourse::update(double now) {
  bool changed = analysis.update(document);
  if (view.orbitBeforePlay && play.mode() == PlayMode::editing) {
    view.orbit = std::exchange(view.orbitBeforePlay, std::nullopt);
    changed = true;
  }

  if (const Result<> copied = recovery.update(document, storage.file(), now); !copied) {
    changed = true;
    prompts.showError("Unsaved work is not being backed up. {}"_tr(copied.error()));
  }
  return changed;
}

}  // namespace chicane
