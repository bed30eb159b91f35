#pragma once

#include <string_view>

#include <pugixml.hpp>

#include "core/base/message.h"

namespace chicane {

/// A parsed XML file that can say on which line an element stands. The text must outlive it.
class XmlFile {
 public:
  /// Refuses text that is not XML, or whose root has another name.
  XmlFile(std::string_view utf8, std::string_view rootName);

  pugi::xml_node root() const { return document_.document_element(); }
  [[noreturn]] void refuseAt(pugi::xml_node element, const Message& cause) const;

 private:
  [[noreturn]] void refuseAtOffset(std::ptrdiff_t offset, const Message& cause) const;

  std::string_view text_;
  pugi::xml_document document_;
};

/// The local name of the first element, if the text is XML.
std::optional<std::string> rootNameOf(std::string_view utf8);
/// Without a namespace's prefix.
std::string_view localName(pugi::xml_node element);
/// The first child of this local name, or a null node.
pugi::xml_node childNamed(pugi::xml_node element, std::string_view name);

}  // namespace chicane
