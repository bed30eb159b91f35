#include "core/io/import/file_kind.h"

#include "core/base/strings.h"
#include "core/io/import/import.h"
#include "core/io/import/outlines/xml.h"

namespace chicane {
namespace {

std::string_view formatOfEnding(const Path& name) {
  const std::string ending = lowerCase(name.extension());
  for (const ImportFormat& format : importFormats()) {
    if (std::ranges::count(format.endings, ending) > 0) return format.name;
  }
  return {};
}

}  // namespace

void refuseUnreadBytes(std::string_view bytes) {
  constexpr std::pair<std::string_view, Text> signatures[] = {
      {"PK\x03\x04", "a zip archive, such as a KMZ or a workbook,"_tr},
      {"\x1F\x8B", "a compressed file"_tr},
      {"\x89PNG", "a picture"_tr},
      {"\xFF\xD8\xFF", "a picture"_tr},
      {"%PDF", "a PDF"_tr},
      {"\xD0\xCF\x11\xE0", "a workbook"_tr}};
  for (const auto& [start, what] : signatures) {
    if (bytes.starts_with(start)) refuseFormat(what);
  }
  if (bytes.size() > 12 && bytes.substr(8, 4) == ".FIT") refuseFormat("a FIT recording"_tr);
}

std::string_view formatOfText(std::string_view utf8, const Path& name) {
  const std::string_view named = formatOfEnding(name);
  if (named == "source") return {};
  const std::string_view text = trimmed(utf8);
  if (const std::optional<std::string> root = rootNameOf(text)) {
    for (const std::string_view format : {"gpx", "kml", "svg"}) {
      if (*root == format) return format;
    }
    if (named.empty() || named == "csv") refuseFormat("XML that begins with <{}>"_tr(excerpt(*root)));
  }
  if (named.empty() && text.starts_with('{') && text.find("\"coordinates\"") != std::string_view::npos)
    return "geojson";
  return named == "csv" ? "" : named;
}

void refuseFormat(const Message& what) {
  refuse(
      "{} is not a format that Chicane reads. It reads CSV, GeoJSON, GPX, KML, SVG, and rows in HSP, Lua or JavaScript source"_tr(
          what));
}

}  // namespace chicane
