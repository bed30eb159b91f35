#include "core/io/import/import.h"

#include "core/base/encoding.h"
#include "core/base/strings.h"
#include "core/io/course_file.h"
#include "core/io/import/file_kind.h"
#include "core/io/import/outlines/strokes.h"
#include "core/io/import/tables/quad_pictures.h"
#include "core/io/import/tables/text.h"

namespace chicane {
namespace {

/// The option's, unless that is the default and the file itself names another.
std::string encodingOf(std::string_view bytes, const std::string& option) {
  if (option != Conventions{}.encoding) return option;
  if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) return "UTF-16";
  constexpr std::string_view key = "encoding=";
  const std::string_view declaration =
      bytes.starts_with("<?xml") ? bytes.substr(0, bytes.substr(0, 200).find("?>") + 1) : "";
  const std::size_t at = declaration.find(key);
  if (at == std::string_view::npos || at + key.size() >= declaration.size()) return option;
  const std::string_view quoted = declaration.substr(at + key.size() + 1);
  const std::string named = lowerCase(
      quoted.substr(0, quoted.find_first_not_of("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-")));
  // A declaration that can be read as ASCII is not in UTF-16, whatever it says.
  return named.empty() || named.starts_with("utf") ? option : named;
}

std::string decodedText(std::string_view bytes, const std::string& option) {
  const std::string encoding = encodingOf(bytes, option);
  orRefuse(recode("", encoding, "UTF-8"));
  const Result<std::string> text = recode(bytes, encoding, "UTF-8");
  if (!text) {
    refuse("the text is not {} ({}); name its encoding with the option \"encoding\", such as --encoding cp932"_tr(
        encoding, text.error()));
  }
  return std::string(withoutByteOrderMark(*text));
}

Imported importAs(std::string_view bytes, const Path& name, const ImportOptions& options, Progress* progress) {
  refuseUnreadBytes(bytes);
  const std::string text = decodedText(bytes, options.conventions.encoding);
  const std::string_view format = formatOfText(text, name);
  if (format == "kml") return importStrokes(readKml(text), options, progress);
  if (format == "geojson") return importStrokes(readGeoJson(text), options, progress);
  if (format == "gpx") return importStrokes(readGpx(text), options, progress);
  if (format == "svg") return importStrokes(readSvg(text), options, progress);
  const std::string ending = lowerCase(name.extension());
  return importText(text, options, progress, ending == ".csv" || ending == ".tsv" || ending == ".txt");
}

}  // namespace

Result<Imported> importFile(const Path& path, const ImportOptions& options, Progress* progress) {
  const Result<std::string> bytes = readFile(path);
  if (!bytes) return failure(bytes.error());
  return importBytes(*bytes, path, options, progress);
}

Result<Imported> importBytes(std::string_view bytes, const Path& name, const ImportOptions& options,
                             Progress* progress) {
  Result<Imported> imported = attempt([&] { return importAs(bytes, name, options, progress); });
  if (isCancelled(progress)) return failure("cancelled"_tr);
  if (!imported) return failure(located(name.string(), imported.error()));
  if (imported->kind == SourceKind::quads) append(imported->notes, findQuadPictures(imported->course, name));
  // A file's name need not be UTF-8, and a course's must be.
  const std::string stem = courseStem(name);
  imported->course.name = isUtf8(stem) ? stem : "";
  if (std::ranges::count(imported->optionKeys, "encoding") == 0) imported->optionKeys.emplace_back("encoding");
  if (progress != nullptr) progress->done = 1;
  return imported;
}

}  // namespace chicane
