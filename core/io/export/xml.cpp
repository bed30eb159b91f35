#include "core/io/export/xml.h"

#include <sstream>

#include "core/base/strings.h"
#include "core/io/export/quoting.h"

namespace chicane {
namespace {

/// XML cannot hold these characters, even as references.
std::string legalInXml(std::string_view text) {
  std::string kept = replaced(replaced(text, "\uFFFE", ""), "\uFFFF", "");
  std::erase_if(kept, [](unsigned char byte) { return byte < ' ' && byte != '\n' && byte != '\r' && byte != '\t'; });
  return kept;
}

}  // namespace

XmlElement XmlElement::set(const char* key, std::string_view text) {
  node_.append_attribute(key) = legalInXml(text).c_str();
  return *this;
}

XmlElement XmlElement::set(const char* key, double number) { return set(key, decimal(number)); }

XmlElement XmlElement::text(std::string_view text) {
  node_.text() = legalInXml(text).c_str();
  return *this;
}

std::string xmlFile(const pugi::xml_document& document) {
  std::ostringstream stream;
  stream << "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n";
  document.save(stream, " ", pugi::format_indent | pugi::format_no_declaration, pugi::encoding_utf8);
  return std::move(stream).str();
}

}  // namespace chicane
