#pragma once

#include <string>

namespace chicane {

/// The JSON Schema of a course file, made from the tables of fields.
std::string courseSchema();
std::string gameSchema();
/// The JSON Schema of the `json` export.
std::string exportSchema();

}  // namespace chicane
