#include "core/base/system.h"

#include <cstdio>
#include <cstdlib>

#include <fcntl.h>
#include <io.h>

#include "core/base/files.h"
#include "core/base/windows/win32.h"

// It needs windows.h first.
#include <shlobj.h>

/// The C library's own reading of the command line, for which it has no header.
// NOLINTNEXTLINE(bugprone-reserved-identifier)
extern "C" int __wgetmainargs(int* count, wchar_t*** words, wchar_t*** variables, int fillsWildcards, int* newMode);

namespace chicane {
namespace {

Path knownFolder(REFKNOWNFOLDERID which) {
  wchar_t* name = nullptr;
  const bool found = SUCCEEDED(::SHGetKnownFolderPath(which, KF_FLAG_DONT_VERIFY, nullptr, &name));
  Path folder = found ? win32::narrow(name) : ".";
  ::CoTaskMemFree(name);
  return folder;
}

/// The variable can move it, as for a copy on a USB stick.
Path applicationData(const wchar_t* variable, REFKNOWNFOLDERID usual) {
  const wchar_t* const chosen = ::_wgetenv(variable);
  return (chosen != nullptr ? Path(win32::narrow(chosen)) : knownFolder(usual)) / "Chicane";
}

}  // namespace

Path homeFolder() { return knownFolder(FOLDERID_Documents); }

Path settingsFolder() { return applicationData(L"APPDATA", FOLDERID_RoamingAppData); }

Path stateFolder() { return applicationData(L"LOCALAPPDATA", FOLDERID_LocalAppData); }

Path programFolder() {
  constexpr DWORD longestPath = 32768;
  std::wstring program(longestPath, 0);
  program.resize(::GetModuleFileNameW(nullptr, program.data(), longestPath));
  return realPath(win32::narrow(program)).parent();
}

std::string userLanguage() {
  wchar_t code[LOCALE_NAME_MAX_LENGTH] = L"en";
  ::GetLocaleInfoW(::GetUserDefaultUILanguage(), LOCALE_SISO639LANGNAME, code, LOCALE_NAME_MAX_LENGTH);
  return win32::narrow(code);
}

std::vector<std::string> startProgram(int /*argc*/, char** /*argv*/) {
  for (std::FILE* const stream : {stdin, stdout, stderr}) ::_setmode(::_fileno(stream), _O_BINARY);
  // The console outlives the program.
  static const UINT formerCodePage = ::GetConsoleOutputCP();
  ::SetConsoleOutputCP(CP_UTF8);
  std::atexit([] {
    std::fflush(nullptr);
    ::SetConsoleOutputCP(formerCodePage);
  });

  int count = 0;
  wchar_t** words = nullptr;
  wchar_t** variables = nullptr;
  int newMode = 0;
  __wgetmainargs(&count, &words, &variables, 1, &newMode);
  std::vector<std::string> arguments;
  for (int i = 1; i < count; ++i) arguments.push_back(win32::narrow(words[i]));
  return arguments;
}

}  // namespace chicane
