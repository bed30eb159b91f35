#include "core/io/import/outlines/xml.h"

#include "core/base/result.h"

namespace chicane {

XmlFile::XmlFile(std::string_view utf8, std::string_view rootName) : text_(utf8) {
  // Each tag costs far more memory than its text does.
  constexpr std::ptrdiff_t mostTags = 5'000'000;
  if (std::ranges::count(utf8, '<') > mostTags) refuse("the file holds more than {} tags"_tr(mostTags));
  const pugi::xml_parse_result parsed =
      document_.load_buffer(utf8.data(), utf8.size(), pugi::parse_default, pugi::encoding_utf8);
  if (!parsed) refuseAtOffset(parsed.offset, "not valid XML: {}"_tr(parsed.description()));
  if (localName(root()) != rootName) refuseAt(root(), "the file must begin with a <{}> element"_tr(rootName));
}

void XmlFile::refuseAt(pugi::xml_node element, const Message& cause) const {
  refuseAtOffset(element.offset_debug(), cause);
}

void XmlFile::refuseAtOffset(std::ptrdiff_t offset, const Message& cause) const {
  const std::string_view before = text_.substr(0, std::max<std::ptrdiff_t>(offset, 0));
  refuse("line {}, column {}: {}"_tr(1 + std::ranges::count(before, '\n'), before.size() - before.rfind('\n'), cause));
}

std::optional<std::string> rootNameOf(std::string_view utf8) {
  constexpr std::size_t enough = 65'536;
  if (!utf8.starts_with('<') || utf8.starts_with("<<")) return std::nullopt;
  // What comes before the cut is parsed all the same.
  pugi::xml_document start;
  start.load_buffer(utf8.data(), std::min(utf8.size(), enough), pugi::parse_minimal, pugi::encoding_utf8);
  if (start.document_element().empty()) return std::nullopt;
  return std::string(localName(start.document_element()));
}

std::string_view localName(pugi::xml_node element) {
  const std::string_view name = element.name();
  return name.substr(name.find(':') + 1);
}

pugi::xml_node childNamed(pugi::xml_node element, std::string_view name) {
  return element.find_child([name](pugi::xml_node child) { return localName(child) == name; });
}

}  // namespace chicane
