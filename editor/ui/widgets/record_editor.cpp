#include "editor/ui/widgets/record_editor.h"

#include "core/assets/art/art.h"
#include "core/base/overloaded.h"
#include "core/base/strings.h"
#include "core/io/json.h"
#include "editor/document/commands/course_commands.h"
#include "editor/ui/game/sharing_marks.h"
#include "editor/ui/widgets/fields.h"
#include "editor/ui/widgets/pictures.h"

namespace chicane::ui {
namespace {

Message labelIn(std::span<const art::Named> known, std::string_view name) {
  const auto found = std::ranges::find(known, name, &art::Named::name);
  return found == known.end() ? plain(std::string(name)) : Message(found->label);
}

bool imageRow(Session& session, const Subject& subject, const Field& field, ImageRef& image) {
  const ImageRef before = image;
  const bool mixed = subject.mixed.contains(field.key);
  bool changed = false;
  const auto offer = [&](const Message& label, const ImageRef& choice) {
    if (!pictureItem(label, !mixed && choice == before, [&](double side) { return pictureOfImage(choice, side); }))
      return;
    image = choice;
    changed = true;
  };
  dropDown("image", mixed ? "Mixed"_tr : labelOfImage(image), rowLabel(field.label, field.help), [&] {
    if (listItem("Choose a file…"_tr, false)) {
      session.later([&session, targets = subject.targets, key = field.key] {
        chooseImage(session.app, [targets, key](Course& course, const ImageRef& chosen) {
          targets(course, [&](const Record& record) { *std::get<ImageRef*>(record.field(key).value) = chosen; });
        });
      });
    }
    if (field.presence != Presence::required) offer("None"_tr, {});
    ImGui::Separator();
    std::vector<ImageRef> offered = texturesOf(session.current().course());
    if (field.picker == Picker::backdrop) {
      offered.clear();
      for (const Theme& theme : art::themes())
        std::ranges::transform(theme.layers, std::back_inserter(offered), &BackdropLayer::image);
    }
    for (const ImageRef& each : offered) offer(labelOfImage(each), each);
  });
  endRow(field.label, field.help);
  return changed;
}

bool kindRow(Session& session, const Subject& subject, const Field& field, std::string& kind) {
  double width = rowLabel(field.label, field.help);
  bool changed = false;
  if (subject.namesKinds) {
    changed = textField("name", kind, width - rowHeight() - px(2));
    ImGui::SameLine(0, px(2));
    width = rowHeight();
  }
  dropDown("kind", subject.mixed.contains(field.key) ? "Mixed"_tr : labelOfKind(kind), width, [&] {
    const KindList list = field.picker == Picker::trafficKind ? KindList::traffic
                          : subject.namesKinds                ? KindList::all
                                                              : KindList::objects;
    const std::optional<std::string> chosen = kindItems(session.current().course(), kind, list);
    if (!chosen) return;
    kind = *chosen;
    changed = true;
  });
  endRow(field.label, field.help);
  return changed;
}

bool surfaceRow(const Session& session, const Subject& subject, const Field& field, std::string& name) {
  const Surfaces& surfaces = session.current().track().surfaces();
  const bool mixed = subject.mixed.contains(field.key);
  std::optional<std::string> chosen;
  dropDown("surface", mixed ? "Mixed"_tr : labelOfSurface(surfaces, name), rowLabel(field.label, field.help), [&] {
    const bool cleared = field.presence != Presence::required && listItem("Unchanged"_tr, !mixed && name.empty());
    chosen = surfaceItems(surfaces, mixed ? std::string() : name);
    if (cleared) chosen = std::string();
  });
  endRow(field.label, field.help);
  name = chosen.value_or(name);
  return chosen.has_value();
}

std::string typedForm(const Property::Value& value) {
  return std::visit(Overloaded{[](double number) { return jsonNumber(number); },
                               [](bool flag) { return std::string(flag ? "true" : "false"); },
                               [](const std::string& text) { return text; }},
                    value);
}

Property::Value valueTyped(const std::string& text) {
  if (text == "true" || text == "false") return text == "true";
  // "007" is more likely a name than a number.
  const bool padded = text.size() > 1 && text[0] == '0' && std::isdigit(static_cast<unsigned char>(text[1])) != 0;
  if (const std::optional<double> number = parseTypedNumber(text); number && !padded) return *number;
  return text;
}

/// A change to one property would replace all the others' too, so that is offered only by name.
bool mixedPropertiesRow(const Field& field) {
  bool chosen = false;
  dropDown("properties", "Mixed"_tr, rowLabel(field.label, field.help),
           [&] { chosen = listItem("Replace all with the first one's"_tr, false); });
  endRow(field.label, field.help);
  return chosen;
}

bool propertyRows(const Field& field, Properties& properties) {
  const auto isTaken = [&](const std::string& name) {
    return std::ranges::count(properties, name, &Property::name) > 0;
  };
  bool changed = false;
  rowLabel(field.label, field.help);
  if (button("Add"_tr, field.help, {.icon = icon::add})) {
    std::string name = "property";
    for (int number = 2; isTaken(name); ++number) name = "property_" + std::to_string(number);
    properties.push_back({name, 0.0});
    // The new row must not lie out of sight.
    const float below = static_cast<float>(properties.size()) * ImGui::GetFrameHeightWithSpacing();
    if (ImGui::GetCursorPosY() + below > ImGui::GetScrollY() + ImGui::GetWindowHeight())
      ImGui::SetScrollY(ImGui::GetCursorPosY() + below - ImGui::GetWindowHeight());
    changed = true;
  }
  for (int i = 0; i < std::ssize(properties); ++i) {
    ImGui::PushID(i);
    const double width = std::floor((room() - rowHeight() - px(3) - 2 * spacing()) / 2);
    std::string name = properties[i].name;
    if (textField("name", name, width) && !isTaken(name)) {
      properties[i].name = name;
      changed = true;
    }
    tooltip({}, "The name by which your game finds it."_tr);
    ImGui::SameLine();
    std::string text = typedForm(properties[i].value);
    if (textField("value", text, width)) {
      properties[i].value = valueTyped(text);
      changed = true;
    }
    tooltip({}, "A number, true or false, or any text."_tr);
    ImGui::SameLine();
    if (iconButton(icon::close, "Remove"_tr)) {
      properties.erase(properties.begin() + i);
      changed = true;
    }
    ImGui::PopID();
  }
  return changed;
}

bool listRows(Session& session, const Subject& subject, const Field& field, RecordList& list) {
  rowLabel(field.label, field.help);
  const bool adding =
      button("Add"_tr, field.help, {.icon = icon::add, .enabled = static_cast<double>(list.size()) < field.max});
  std::optional<std::size_t> removing;
  for (std::size_t i = 0; i < list.size(); ++i) {
    ImGui::PushID(static_cast<int>(i));
    ImGui::Indent(px(8));
    const auto targets = [outer = subject.targets, key = field.key, i](Course& course, const RecordVisitor& visit) {
      outer(course, [&](const Record& record) {
        RecordList& items = *std::get<std::shared_ptr<RecordList>>(record.field(key).value);
        if (i < items.size()) visit(items.at(i));
      });
    };
    editRecord(session, {list.at(i), subject.copy, targets});
    if (button("Remove"_tr, {}, {.icon = icon::close, .flat = true})) removing = i;
    ImGui::Unindent(px(8));
    ImGui::PopID();
  }
  if (adding) list.resize(list.size() + 1);
  if (removing) list.erase(*removing);
  return adding || removing;
}

}  // namespace

Message labelOfImage(const ImageRef& image) {
  if (image.empty()) return "None"_tr;
  if (image.isFile()) return plain(Path(image.source).name());
  return labelIn(art::textures, std::string_view(image.source).substr(ImageRef::builtinPrefix.size()));
}

void editField(Session& session, const Subject& subject, const Field& field) {
  const auto usualRow = [&] {
    const auto unset = subject.unset.find(field.key);
    return fieldRow(field, {unset == subject.unset.end() ? std::nullopt : std::optional(unset->second),
                            subject.mixed.contains(field.key)});
  };
  ImGui::PushID(field.key.data(), field.key.data() + field.key.size());
  if (!subject.sharedGroup.empty()) sharingMark(session, {subject.sharedGroup, std::string(field.key)});
  const bool changed = std::visit(
      Overloaded{[&](ImageRef* image) { return imageRow(session, subject, field, *image); },
                 [&](std::string* text) {
                   if (field.picker == Picker::surface) return surfaceRow(session, subject, field, *text);
                   const bool isKind = field.picker == Picker::objectKind || field.picker == Picker::trafficKind;
                   return isKind ? kindRow(session, subject, field, *text) : usualRow();
                 },
                 [&](Properties* properties) {
                   return subject.mixed.contains(field.key) ? mixedPropertiesRow(field)
                                                            : propertyRows(field, *properties);
                 },
                 [&](const std::shared_ptr<RecordList>& list) { return listRows(session, subject, field, *list); },
                 [&](const auto&) { return usualRow(); }},
      field.value);
  ImGui::PopID();
  if (!changed) return;
  session.change(field.label, [copy = subject.copy, targets = subject.targets, field](Course& course) {
    targets(course, [&](const Record& record) { copyValue(field.value, record.field(field.key).value); });
  });
}

void editRecord(Session& session, const Subject& subject) {
  for (const Field& field : subject.shown.fields) {
    if (!field.label.pattern.empty() && std::ranges::count(subject.hidden, field.key) == 0)
      editField(session, subject, field);
  }
}

}  // namespace chicane::ui
