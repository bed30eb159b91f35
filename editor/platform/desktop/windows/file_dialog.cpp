#include "editor/platform/desktop/file_dialog.h"

#include "core/base/windows/win32.h"

#define GLFW_EXPOSE_NATIVE_WIN32
#include <GLFW/glfw3.h>
#include <GLFW/glfw3native.h>
#include <shobjidl.h>
#include <wrl/client.h>

namespace chicane::platform {
namespace {

using Microsoft::WRL::ComPtr;
using win32::wide;

void startIn(IFileDialog& dialog, const Path& folder) {
  ComPtr<IShellItem> item;
  if (SUCCEEDED(::SHCreateItemFromParsingName(win32::plainName(folder).c_str(), nullptr, IID_PPV_ARGS(&item))))
    dialog.SetFolder(item.Get());
}

void showOnly(IFileDialog& dialog, const std::vector<std::string_view>& endings, const std::string& allFiles) {
  std::wstring patterns;
  for (const std::string_view ending : endings) patterns += (patterns.empty() ? L"*" : L";*") + wide(ending);
  const std::wstring all = wide(allFiles);
  const COMDLG_FILTERSPEC filters[] = {{patterns.c_str(), patterns.c_str()}, {all.c_str(), L"*.*"}};
  dialog.SetFileTypes(std::size(filters), filters);
}

std::optional<Path> chosenIn(IFileDialog& dialog) {
  ComPtr<IShellItem> item;
  wchar_t* name = nullptr;
  if (FAILED(dialog.GetResult(&item)) || FAILED(item->GetDisplayName(SIGDN_FILESYSPATH, &name))) return std::nullopt;
  Path chosen = win32::narrow(name);
  ::CoTaskMemFree(name);
  return chosen;
}

}  // namespace

std::optional<Path> showSystemFileDialog(GLFWwindow* window, const FileRequest& request, const FileDialogWords& words) {
  [[maybe_unused]] static const HRESULT started = ::CoInitializeEx(nullptr, COINIT_APARTMENTTHREADED);
  const bool saves = request.use == FileUse::save;
  const bool wantsFolder = request.use == FileUse::openFolder || request.use == FileUse::saveFolder;
  ComPtr<IFileDialog> dialog;
  if (FAILED(::CoCreateInstance(saves ? CLSID_FileSaveDialog : CLSID_FileOpenDialog, nullptr, CLSCTX_INPROC_SERVER,
                                IID_PPV_ARGS(&dialog))))
    return std::nullopt;

  FILEOPENDIALOGOPTIONS options = 0;
  dialog->GetOptions(&options);
  options |= FOS_FORCEFILESYSTEM | FOS_NOCHANGEDIR;
  if (wantsFolder) options |= FOS_PICKFOLDERS;
  if (saves) options |= FOS_OVERWRITEPROMPT;
  dialog->SetOptions(options);
  dialog->SetTitle(wide(words.title).c_str());
  startIn(*dialog.Get(), request.opens() ? request.start : request.start.parent());
  if (saves) dialog->SetFileName(wide(request.start.name()).c_str());
  if (!wantsFolder && !request.endings.empty()) showOnly(*dialog.Get(), request.endings, words.allFiles);
  if (FAILED(dialog->Show(glfwGetWin32Window(window)))) return std::nullopt;

  std::optional<Path> chosen = chosenIn(*dialog.Get());
  // The picker takes only folders that are there, so a new one is made in the one that was picked.
  const bool isAbove = chosen && request.use == FileUse::saveFolder && chosen->name() != request.start.name() &&
                       !listFolder(*chosen).value_or(std::vector<Path>()).empty();
  return isAbove ? *chosen / request.start.name() : chosen;
}

}  // namespace chicane::platform
