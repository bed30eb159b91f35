#pragma once

#include <map>
#include <span>
#include <string>
#include <string_view>

// A role is what a CSV's column holds: "count", "curve", "x", "x1" and so on.

namespace chicane {

/// Each role's column, from 0.
using Roles = std::map<std::string_view, int>;

/// The role that a header's name stands for, however it is cased, spaced or given a unit. Empty if there is none.
std::string_view roleNamed(std::string_view name);

/// Reads `ImportOptions::columns`, given the columns' names. May `refuse`.
Roles parseRoles(std::string_view mapping, std::span<const std::string> names);

}  // namespace chicane
