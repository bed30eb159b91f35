#include "core/io/profile_json.h"

#include <nlohmann/json.hpp>

#include "core/base/strings.h"

namespace chicane {

Profile presetNamedIn(const Json& file) {
  const Json::json_pointer name("/profile/name");
  if (!file.contains(name) || !file[name].is_string()) return {};
  return profilePreset(file[name].get<std::string>()).value_or(Profile{});
}

Notes noteUnknownPreset(const Json& file, const Profile& read) {
  if (profilePreset(read.name) || file["profile"].contains("segment_m")) return {};
  return {located("profile.name",
                  "no preset is called \"{}\", so the missing numbers are the classic ones"_tr(excerpt(read.name)))};
}

}  // namespace chicane
