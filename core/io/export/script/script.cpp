#include <set>

#include "core/base/strings.h"
#include "core/io/export/data/game_data.h"
#include "core/io/export/data/game_rows.h"
#include "core/io/export/job.h"
#include "core/io/export/script/sandbox.h"

namespace chicane {
namespace {

constexpr std::size_t mostScriptFiles = 1000;

/// On any system. A dot in front would reach the parent folder, or a hidden one such as .git.
bool staysInFolder(const std::string& name) {
  const auto isPlain = [](std::string_view part) { return !part.empty() && !part.starts_with('.'); };
  const auto isForbidden = [](unsigned char letter) { return letter < ' ' || letter == '\\' || letter == ':'; };
  return !name.empty() && isUtf8(name) && std::ranges::all_of(split(name, '/'), isPlain) &&
         std::ranges::none_of(name, isForbidden);
}

void addNamedFiles(ExportJob& job, const NamedFiles& files) {
  if (files.empty() || files.size() > mostScriptFiles)
    refuse("The script returned {} files. It must return from 1 to {}."_tr(files.size(), mostScriptFiles));
  job.result.folder = job.destination;
  for (const auto& [name, bytes] : files) {
    if (!staysInFolder(name))
      refuse(
          "The script names the file \"{}\". A name must stay within the export's folder, with / between its parts and no dot in front of one."_tr(
              excerpt(name)));
    if (std::ranges::any_of(split(name, '/'), windowsForbids))
      job.warn("Windows forbids the name {}. Rename it, or the game will not work there."_tr(name));
    job.result.files.push_back({job.destination / name, bytes});
  }
}

}  // namespace

void exportScript(ExportJob& job) {
  const Path file = job.options.script.source;
  if (file.empty()) refuse("Choose a script, as with --script FILE.lua."_tr);
  // A pipe or a device could be read for ever.
  if (!isFile(file)) refuse("There is no script {}."_tr(file.string()));
  const std::string source = orRefuse(readFile(file));
  const std::string course = dataAsLua(gameData(job, gameSegments(job.track, job.options.conventions)));
  // They tell of the data that the script is given, and not of what it writes.
  job.result.notes = job.result.warnings;

  const std::string name = file.name();
  const std::string prefix = job.symbol("");
  ScriptOutput output = orRefuse(runScript({name, source, course, prefix}, job.progress));
  for (std::string& line : output.printed) job.note(located(name, Message::verbatim(std::move(line))));
  if (std::string* const bytes = std::get_if<std::string>(&output.returned)) {
    job.add(std::move(*bytes));
  } else {
    addNamedFiles(job, std::get<NamedFiles>(output.returned));
  }
  for (const ExportFile& made : job.result.files) {
    if (isSameFile(made.path, file)) refuse("The export would replace its own script, {}."_tr(file.string()));
  }
}

}  // namespace chicane
