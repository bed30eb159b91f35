#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/io/import/import.h"

// Each command returns its exit status. Bad input is a Refusal, which main turns into status 2.

namespace chicane::cli {

struct Arguments {
  std::string input;
  std::vector<std::string> inputs;
  std::string output;
  bool json = false;
  std::string layout;
  std::string view = "all";
  double at = 0;
  std::string size;
  bool bare = false;
  bool tilt = false;
  bool asWolf = false;
  int laps = 1;
  std::vector<std::string> via;
  std::vector<std::string> stages;
  std::string format;
  bool remember = false;
  bool approve = false;
  ImportOptions importOptions;
  ExportOptions exportOptions;
  /// --whole-game or --no-whole-game was given.
  bool saysWholeGame = false;
};

int runInfo(const Arguments& arguments);
int runCheck(const Arguments& arguments);
int runDrive(const Arguments& arguments);
int runGameDrive(const Arguments& arguments);
int runImport(const Arguments& arguments);
int runConvert(const Arguments& arguments);
int runClose(const Arguments& arguments);
int runRender(const Arguments& arguments);
int runExport(const Arguments& arguments);
int runSchema(const Arguments& arguments);

}  // namespace chicane::cli
