#include "core/io/export/html.h"

#include <nlohmann/json.hpp>

#include "core/base/strings.h"
#include "core/base/system.h"
#include "core/course/image_sources.h"
#include "core/io/course_file.h"
#include "core/io/game_file.h"
#include "core/io/json.h"
#include "core/render/views.h"

namespace chicane {
namespace {

/// Collects the stages, and each picture once.
class PlayerBundle {
 public:
  explicit PlayerBundle(ExportJob& job) : job_(job) {}

  void addStage(Course course, const std::string& name, const std::vector<int>& next) {
    // What only the designer needs stays at home.
    course.game = {};
    course.exports.clear();
    course.run = {};
    course.reference = {};
    course.pieces.clear();
    course.textures.clear();
    forEachImage(course, [&](const ImageRef& image) { addPicture(image); });
    replaceSources(course, sources_);
    stages_.push_back({{"name", validUtf8(name)}, {"next", next}, {"course", courseText(course, folder_ / "stage")}});
  }

  std::string text(const std::string& title) const {
    Json data{{"title", validUtf8(title)}, {"stages", stages_}};
    // A best time belongs to one state of the roads.
    data["id"] = fmt::format("{:016x}", fingerprintOf(data.dump()));
    data["pictures"] = pictures_;
    return data.dump();
  }

 private:
  void addPicture(const ImageRef& image) {
    if (!image.isFile() || sources_.contains(image.source)) return;
    job_.stopIfCancelled();
    const std::string name = fmt::format("picture-{}", sources_.size() + 1);
    sources_[image.source] = (folder_ / name).string();
    const Result<std::string> bytes =
        isFile(image.source) ? readFile(image.source) : failure("there is no file {}"_tr(image.source));
    // Any other file would be published with the page.
    const std::optional<Message> problem = bytes ? job_.assets.problemWith(image) : bytes.error();
    if (problem) return job_.warn("An image is missing: {}"_tr(*problem));
    pictures_[name] = base64(*bytes);
  }

  ExportJob& job_;
  /// Any folder does, because pictures are named from there.
  Path folder_ = realPath("/") / "chicane-player";
  NewSources sources_;
  Json stages_ = Json::array();
  Json pictures_ = Json::object();
};

void addStagesOfGame(PlayerBundle& bundle, ExportJob& job) {
  const GameLink& link = job.course().game;
  const std::vector<StageEntry>& stages = link.value->stages;
  if (stages.empty()) refuse("The game has no stages yet."_tr);
  for (const StageEntry& stage : stages) {
    job.stopIfCancelled();
    std::vector<int> next;
    next.reserve(stage.next.size());
    for (const std::string& path : stage.next)
      next.push_back(static_cast<int>(link.value->findStage(path) - stages.data()));
    if (stage.path == placeOfFile(job.courseFile)) {
      bundle.addStage(job.track.wholeCourse(), stageName(stage.path), next);
    } else if (const auto open = job.openStages.find(stage.path); open != job.openStages.end()) {
      bundle.addStage(*open->second, stageName(stage.path), next);
    } else {
      bundle.addStage(orRefuse(loadStage(stage.path, link.value, link.path)).course, stageName(stage.path), next);
    }
  }
  job.note("It holds {} stages."_tr(stages.size()));
}

std::string titleOfPage(const ExportJob& job, bool isGame) {
  const GameLink& link = job.course().game;
  if (isGame) return link.value->name.empty() ? gameStem(link.path) : link.value->name;
  return job.course().name.empty() ? job.destination.stem() : job.course().name;
}

/// In the first of the course's views.
Image pictureOfStart(ExportJob& job) {
  const Course& course = job.course();
  const bool hasRoad = !job.track.line().empty();
  Image picture(640, 360);
  Shot shot = shotAt(job.track, 0);
  shot.options.tilted = true;
  if (hasRoad && course.games.pseudo3d) {
    renderRoad(picture, job.track, job.assets, shot);
  } else if (hasRoad && course.games.topDown) {
    renderTopDown(picture, job.track, job.assets, shot);
  } else {
    renderScene(picture, job.track, job.assets, shot);
  }
  return picture;
}

}  // namespace

std::string playerData(ExportJob& job) {
  const bool isGame = job.options.wholeGame && job.course().game.value;
  PlayerBundle bundle(job);
  if (isGame) {
    addStagesOfGame(bundle, job);
  } else {
    bundle.addStage(job.track.wholeCourse(), job.courseFile.empty() ? "course" : courseStem(job.courseFile), {});
  }
  return bundle.text(titleOfPage(job, isGame));
}

void exportHtml(ExportJob& job) {
  const Path player = dataFolder() / "player.html";
  if (!exists(player)) {
    refuse(
        isInBrowser
            ? Message("The player is still being fetched. Try again in a moment."_tr)
            : "This copy of Chicane has no web player. Run ./run web in its source folder, or install one of its packages."_tr);
  }
  const std::string page = orRefuse(readFile(player));
  job.result.picture = std::make_shared<const Image>(pictureOfStart(job));
  // No name can then end the script element that holds it.
  job.add(replaced(page, "{{DATA}}", replaced(playerData(job), "<", "\\u003c")));
}

}  // namespace chicane
