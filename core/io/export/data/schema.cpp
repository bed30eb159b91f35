#include "core/io/export/data/schema.h"

#include <nlohmann/json.hpp>

#include "core/course/records/file_version.h"
#include "core/course/records/records.h"
#include "core/io/course_file.h"
#include "core/io/export/data/game_data.h"
#include "core/io/game_file.h"
#include "core/io/json.h"

namespace chicane {
namespace {

Json ofType(const char* type) { return {{"type", type}}; }
Json listSchema(Json items) { return {{"type", "array"}, {"items", std::move(items)}}; }

Json tupleSchema(Json items, int count) {
  Json schema = listSchema(std::move(items));
  schema["minItems"] = schema["maxItems"] = count;
  return schema;
}

Json colourSchema() { return {{"type", "string"}, {"pattern", "^#([0-9a-fA-F]{2}){3,4}$"}}; }

Json propertiesSchema() {
  return {{"type", "object"}, {"additionalProperties", {{"type", Json::array({"number", "boolean", "string"})}}}};
}

/// A whole number is written without ".0".
Json plainNumber(double value) {
  return value == std::floor(value) ? Json(static_cast<long long>(value)) : Json(value);
}

Json recordSchema(const Record& record, int version);

struct FieldSchema {
  const Field& field;
  int version;

  Json ranged(const char* type) const {
    return {{"type", type}, {"minimum", plainNumber(field.min)}, {"maximum", plainNumber(field.max)}};
  }
  Json withDefault(Json schema, Json value) const {
    if (field.presence != Presence::required) schema["default"] = std::move(value);
    return schema;
  }

  Json operator()(const double* value) const { return withDefault(ranged("number"), plainNumber(*value)); }
  Json operator()(const int* value) const { return withDefault(ranged("integer"), *value); }
  Json operator()(const bool* value) const { return withDefault(ofType("boolean"), *value); }
  Json operator()(const std::string* value) const { return withDefault(ofType("string"), *value); }
  template <class T>
  Json operator()(const std::optional<T>* /*value*/) const {
    const T blank{};
    Json schema = (*this)(&blank);
    schema.erase("default");
    schema["type"] = Json::array({schema["type"], "null"});
    return schema;
  }
  Json operator()(const Vec2* /*value*/) const { return tupleSchema(ranged("number"), 2); }
  Json operator()(const std::vector<Vec2>* /*value*/) const { return listSchema(tupleSchema(ranged("number"), 2)); }
  Json operator()(const Colour* value) const { return withDefault(colourSchema(), hexColour(*value)); }
  Json operator()(const ImageRef* /*value*/) const { return ofType("string"); }
  Json operator()(const Vec3* /*value*/) const { return tupleSchema(ranged("number"), 3); }
  Json operator()(const Corners* /*value*/) const { return tupleSchema(tupleSchema(ranged("number"), 3), 4); }
  Json operator()(const std::vector<SkippedObject>* /*value*/) const { return listSchema(ranged("integer")); }
  Json operator()(const std::vector<std::string>* /*value*/) const { return listSchema(ofType("string")); }
  Json operator()(const Properties* /*value*/) const { return propertiesSchema(); }
  Json operator()(const Choice& value) const {
    Json schema;
    for (const Option& option : value.options) schema["enum"].push_back(option.key.empty() ? Json() : Json(option.key));
    if (value.options[*value.index].key.empty()) return schema;
    return withDefault(std::move(schema), value.options[*value.index].key);
  }
  Json operator()(const std::shared_ptr<Record>& record) const { return recordSchema(*record, version); }
  Json operator()(const std::shared_ptr<RecordList>& list) const {
    Json schema = listSchema(recordSchema(list->blank(), version));
    schema["maxItems"] = plainNumber(field.max);
    return schema;
  }
};

/// Other keys are allowed, because a course file keeps those that it does not know.
Json recordSchema(const Record& record, int version) {
  Json schema = ofType("object");
  for (const Field& field : record.fields) {
    if (field.version > version) continue;
    Json entry = std::visit(FieldSchema{field, version}, field.value);
    std::string help(field.help.pattern);
    if (!field.unit.empty() && field.unit != "×") help.append(" Unit: ").append(field.unit).append(".");
    if (!help.empty()) entry["description"] = help;
    schema["properties"][field.key] = std::move(entry);
    if (field.presence == Presence::required) schema["required"].push_back(field.key);
  }
  return schema;
}

struct DataSchema {
  Json operator()(double /*value*/) const { return ofType("number"); }
  Json operator()(int /*value*/) const { return ofType("integer"); }
  Json operator()(bool /*value*/) const { return ofType("boolean"); }
  Json operator()(const std::string& /*value*/) const { return ofType("string"); }
  Json operator()(Colour /*value*/) const { return colourSchema(); }
  Json operator()(Vec2 /*value*/) const { return tupleSchema(ofType("number"), 2); }
  Json operator()(const std::vector<Vec2>& /*value*/) const { return listSchema((*this)(Vec2(0))); }
  Json operator()(const std::vector<std::string>& /*value*/) const { return listSchema(ofType("string")); }
  Json operator()(const Vec3& /*value*/) const { return tupleSchema(ofType("number"), 3); }
  Json operator()(const Corners& corners) const { return tupleSchema((*this)(corners[0]), 4); }
  Json operator()(const Properties& /*value*/) const { return propertiesSchema(); }
  Json operator()(const RunRows& /*value*/) const {
    return listSchema(listSchema({{"type", "integer"}, {"minimum", 0}}));
  }
  Json operator()(const DataList& list) const { return listSchema((*this)(list.blank)); }
  Json operator()(const Members& members) const {
    Json schema = ofType("object");
    for (const Member& member : members) {
      Json entry = std::visit(*this, member.value);
      if (!member.help.empty()) entry["description"] = member.help;
      schema["properties"][member.key] = std::move(entry);
      if (member.state == MemberState::always) schema["required"].push_back(member.key);
    }
    return schema;
  }
};

std::string schemaText(std::string_view title, std::string_view format, const Json& version, const Json& body) {
  Json schema{{"$schema", "http://json-schema.org/draft-07/schema#"}, {"title", title}};
  schema.update(body);
  schema["properties"]["format"] = {{"const", format}};
  schema["properties"]["version"] = version;
  return schema.dump(2) + "\n";
}

}  // namespace

std::string courseSchema() {
  Course course;
  Json body = recordSchema(recordOf(course), 1);
  body["required"] = Json::array({"format", "version"});
  body["not"]["required"] = Json::array({"segments", "points"});
  // In version 1, the newer names are the designer's own and may hold anything.
  body["if"]["properties"]["version"] = {{"const", newestCourseVersion}};
  body["then"] = recordSchema(recordOf(course), newestCourseVersion);
  return schemaText("Chicane course", courseFormat, {{"enum", {1, newestCourseVersion}}}, body);
}

std::string gameSchema() {
  Game game;
  Json body = recordSchema(recordOf(game), newestCourseVersion);
  body["required"] = Json::array({"format", "version"});
  return schemaText("Chicane game", gameFormat, {{"const", gameVersion}}, body);
}

std::string exportSchema() {
  const Track track{Course{}};
  Assets assets;
  const ExportOptions options;
  const Path nowhere;
  ExportJob job{track, assets, options, nowhere, nullptr, {}};
  return schemaText("Chicane export", exportFormatName, {{"const", exportVersion}}, DataSchema{}(gameData(job, {})));
}

}  // namespace chicane
