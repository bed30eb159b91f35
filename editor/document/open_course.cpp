#include "editor/document/open_course.h"

#include "core/course/route_items.h"
#include "core/edit/items.h"
#include "core/render/views.h"
#include "core/track/ways.h"
#include "editor/document/group_view.h"

namespace chicane {

Message OpenCourse::title() const {
  if (!storage.path().empty()) return Message::verbatim(storage.path().name());
  return course().name.empty() ? Message("This course"_tr) : Message::verbatim(course().name);
}

void OpenCourse::startOn(Course course) {
  document.reset(std::move(course));
  play.reset();
  analysis.forgetEstimates();
  firstRevision_ = document.revision();
  const Layout layout = document.course().route.layout();
  view.tableTab = layout == Layout::table    ? ItemTable::segments
                  : layout == Layout::points ? ItemTable::points
                                             : ItemTable::quads;
  view.inspectorTab = isGame() ? InspectorTab::game : InspectorTab::course;
  view.showsLibrary = false;
  view.libraryItem.reset();
  view.extraPreviews.clear();
  view.tool = layout == Layout::points && document.course().route.points().empty() ? Tool::pen : Tool::select;
  view.orbit = layout == Layout::none && !isGame() ? std::optional(Orbit{}) : std::nullopt;
  view.orbitBeforePlay.reset();
  view.pointedRoad.reset();
  view.branchDraft = {};
  view.openGroup = 0;
  view.runs.clear();
  view.cutHeight.reset();
  view.refitMap = true;
  gameTrouble = {};
  // A little before the line, where the gantry shows.
  constexpr double runUp = 24;
  setCursor(line().loops() ? -runUp : 0);
}

bool OpenCourse::apply(Text label, const Edit& edit, JointStep joint) {
  const Result<Notes> done = document.apply(label, edit, joint);
  if (done) {
    prompts.showWarnings(*done, document.revision());
    followSelectionIntoGroup(*this);
  } else {
    showEditError(done.error());
  }
  return done.has_value();
}

void OpenCourse::applyInBackground(Text label, const Edit& edit, const std::function<void()>& next) {
  const auto makeEdit = [edit](Progress&) { return edit; };
  applyWithProgress(label, makeEdit, next);
}

void OpenCourse::applyWithProgress(Text label, const std::function<Edit(Progress&)>& makeEdit,
                                   const std::function<void()>& next) {
  document.commit();
  const auto prepare = [before = document.sharedCourse(), makeEdit](Progress& progress) {
    return prepareEdit(*before, makeEdit(progress));
  };
  const auto take = [this, label, next](const Result<PreparedEdit>& prepared) {
    if (!prepared) return showEditError(prepared.error());
    document.take(label, *prepared);
    prompts.showWarnings(prepared->outcome.notes, document.revision());
    if (next) next();
  };
  prompts.waiting.start(label, prepare, take);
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

RoadPlace OpenCourse::cursorPlace() const {
  if (!hasRoad()) return {};
  if (cursorRevision_ == document.revision()) return cursor_;
  const Track& route = track().route(cursor_.route);
  return {route.line().onRoad(route.line().distanceOf(cursorAnchor_).value_or(cursor_.s)), 0, route.routeId()};
}

void OpenCourse::setCursor(const RoadPlace& place) {
  const Track& route = track().route(place.route);
  cursor_ = {route.line().onRoad(place.s), 0, route.routeId()};
  cursorAnchor_ = hasRoad() ? route.line().placeAt(cursor_.s) : Place{};
  cursorRevision_ = document.revision();
}

void OpenCourse::moveCursor(double metres) {
  const RoadPlace place = cursorPlace();
  const Track& way = wayThrough(track(), place);
  const std::optional<double> s = distanceOnWay(way, place);
  setCursor(s ? placeOnRoute(way, way.line().onRoad(*s + metres)) : RoadPlace{place.s + metres, 0, place.route});
}

void OpenCourse::selectAndShow(const IdSet& ids, Id focus, Camera camera) {
  // Far enough back to see what is coming.
  constexpr double leadIn = 12;
  document.select(ids);
  followSelectionIntoGroup(*this);
  if (selection().empty()) return;
  view.inspectorTab = InspectorTab::selection;
  view.libraryItem.reset();
  const Course& edited = course();
  view.tableTab = tableOf(edited, focus).value_or(view.tableTab);
  if (camera == Camera::stays || !hasRoad() || play.mode() != PlayMode::editing) return;
  const Track& route = track().route(routeOfItem(edited, focus));
  const CentreLine& road = route.line();
  const auto goBefore = [&](std::optional<double> s, double metres) {
    if (s) setCursor({*s - metres, 0, route.routeId()});
  };
  if (const Anchor* const anchor = road.anchorOf(focus)) {
    const bool corner = route.course().route.isPoints();
    goBefore(anchor->begin, corner ? road.corners()[anchor->index].length() / 2 + leadIn : 0);
  } else if (const SceneryObject* const object = findById(edited.objects, focus)) {
    goBefore(road.distanceOf(object->at), 2 * leadIn);
  } else if (const Zone* const zone = findById(edited.zones, focus)) {
    goBefore(road.distanceOf(zone->stretch.from), 2 * leadIn);
  } else if (const SceneryRule* const rule = findById(edited.scenery, focus)) {
    // A rule along the main road's side is seen from anywhere.
    if (rule->side == Side::road || route.routeId() != cursorPlace().route)
      goBefore(road.distanceOf(rule->stretch.from), 2 * leadIn);
  }
}

void OpenCourse::goTo(const RoadPlace& place) {
  if (!hasRoad()) return;
  setCursor(place);
  const Vec2 position = cursorRoute().line().at(cursorPlace().s).position;
  if (!view.map.area().contains(position)) view.map.centre = position;
}

void OpenCourse::lookAt(Id id) {
  const IdSet ids = withMembers(course(), {id});
  const auto isPart = [&](const SceneQuad& placed) { return ids.contains(placed.quad->id); };
  const auto first = std::ranges::find_if(track().sceneQuads(), isPart);
  if (!view.orbit || first == track().sceneQuads().end()) return;
  view.orbit->shift = Vec3(boundsOfItems(course(), ids).centre(), first->centre.z) - player().position;
}

void OpenCourse::followPlayer() {
  if (view.orbit) view.orbitBeforePlay = std::exchange(view.orbit, std::nullopt);
}

std::vector<Figure> OpenCourse::testerGhosts() const {
  // Far enough ahead not to hide the car.
  constexpr double lead = 12;
  std::vector<Figure> ghosts;
  if (view.runs.empty() || !hasRoad() || (play.racing() && play.lastRace() == nullptr)) return ghosts;
  const double from =
      play.racing() ? track().route(play.start().route).mainDistance(play.start().s) : line().onRoad(cursor() + lead);
  const double since = play.racing() ? play.seconds() - (1 - play.stepShare()) * stepSeconds : 0;
  for (const RunLeg& run : view.runs) {
    const std::optional<double> passed = secondsToReach(run, track(), from);
    if (const std::optional<Figure> ghost = passed ? ghostAt(run, track(), *passed + since) : std::nullopt)
      ghosts.push_back(*ghost);
  }
  return ghosts;
}

Shot OpenCourse::shot(const Settings& settings) const {
  Shot made = shotAt(cursorRoute(), cursorPlace().s);
  if (!settings.traffic) made.others.clear();
  if (play.racing() && play.lastRace() != nullptr) made.missing = play.lastRace()->missingPickups();
  if (std::vector<Figure> figures = play.figures(track()); !figures.empty()) {
    made.focus = figures.front();
    made.others.assign(figures.begin() + 1, figures.end());
  } else if (!hasRoad()) {
    const Walker& walker = play.walker();
    made.focus.position = {Vec2(walker.position), footHeight(track(), walker.position, walker.position.z)};
    made.focus.heading = walker.heading;
  }
  std::ranges::move(testerGhosts(), std::back_inserter(made.others));
  made.seconds = view.animationSeconds;
  made.options = {.gates = settings.gates,
                  .segmentMarks = settings.segmentMarks,
                  .rawCells = settings.rawCells,
                  .minimap = settings.minimap,
                  .zoom = view.topDownZoom,
                  .orbit = view.orbit,
                  .tilted = settings.tilted,
                  .walking = play.mode() == PlayMode::walking};
  if (!play.steered()) made.options.cutaway = cutawayOf(*this);
  if (settings.asWolf) made.options.asWolf = WolfRules::of(course());
  for (const Track* const route : track().routes()) {
    for (const Span& span : litSpans(*route)) made.options.highlights.push_back({span.from, span.to, route->routeId()});
  }
  return made;
}

Shot OpenCourse::previewShot(const Settings& settings) const {
  Shot made = shot(settings);
  const Journey* const journey = play.journey();
  if (journey == nullptr) return made;
  const std::vector<Figure> figures = journey->figures(play.stepShare());
  made.focus = figures.front();
  made.others.assign(figures.begin() + 1, figures.end());
  for (const Figure& ghost : testerGhosts()) {
    if (const std::optional<Figure> shown = journey->asShown(0, ghost)) made.others.push_back(*shown);
  }
  made.missing = journey->missingPickups();
  made.options.highlights.clear();
  return made;
}

std::vector<Span> OpenCourse::selectedSpans(const Track& route) const {
  std::vector<Span> spans;
  if (selection().empty() || !hasRoad()) return spans;
  if (route.course().route.isTable()) {
    std::vector<Span> rows;
    for (const Id id : selection()) {
      if (const Anchor* const row = route.line().anchorOf(id)) rows.push_back({row->begin, row->end});
    }
    std::ranges::sort(rows, {}, &Span::from);
    for (const Span& row : rows) {
      if (spans.empty() || spans.back().to != row.from) spans.push_back({row.from});
      spans.back().to = row.to;
    }
  }
  forEachItemKind([&]<class Item>(ItemTraits<Item> kind) {
    if constexpr (CoversStretch<Item>) {
      for (const Item& item : kind.of(route.course())) {
        if (selection().contains(item.id)) spans.push_back(route.line().ruler().spanOf(item.stretch));
      }
    }
  });
  std::ranges::sort(spans, {}, &Span::from);
  return spans;
}

std::vector<Span> OpenCourse::litSpans(const Track& route) const {
  if (const std::optional<RoadTarget>& pointed = view.pointedRoad; pointed && hasRoad())
    return pointed->route == route.routeId() ? withinLap(route.line().ruler(), pointed->span) : std::vector<Span>();
  if (play.mode() != PlayMode::editing) return {};
  std::vector<Span> lit;
  for (const Span& span : selectedSpans(route)) {
    // Lighting the whole lap would only hide its colours.
    if (span.length() >= route.line().length()) continue;
    std::ranges::copy(withinLap(route.line().ruler(), span), std::back_inserter(lit));
  }
  return lit;
}

const Findings* OpenCourse::currentFindings() const {
  return analysis.findings().revision == document.revision() ? &analysis.findings() : nullptr;
}

bool OpenCourse::update(double now, bool isShown) {
  bool changed = isShown && analysis.update(document);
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
