#pragma once

#include <string>
#include <string_view>

#include <pugixml.hpp>

namespace chicane {

/// Adds elements and attributes in a chain.
class XmlElement {
 public:
  explicit XmlElement(pugi::xml_node node) : node_(node) {}

  XmlElement child(const char* name) { return XmlElement(node_.append_child(name)); }
  XmlElement set(const char* key, std::string_view text);
  XmlElement set(const char* key, double number);
  XmlElement text(std::string_view text);

 private:
  pugi::xml_node node_;
};

/// In UTF-8, with a declaration.
std::string xmlFile(const pugi::xml_document& document);

}  // namespace chicane
