#pragma once

#include <string>
#include <vector>

#include "core/base/files.h"
#include "core/io/json.h"

namespace chicane {

/// Fills a record from a JSON object, and refuses a wrong value by its key. Image paths are taken from `folder`.
/// Unknown keys are kept, and those that look like slips are added to `notes`. A key that is newer than the
/// file's `version` is an unknown one.
void readRecord(const Json& object, const Record& record, const Path& folder, Notes& notes, int version = 1);

/// Each `"key": value` of a record, in the table's order, indented for the top level of a file. Optional fields
/// that equal those of `defaults` are left out, unless `keep` names them. List items get a line each.
std::vector<std::string> writeMembers(const Record& record, const Record& defaults, const Path& folder,
                                      std::string_view keep = {});

/// How a file in `folder` names another.
std::string relativePath(const Path& file, const Path& folder);

/// A whole file's text.
std::string jsonDocument(const std::vector<std::string>& members);

}  // namespace chicane
