; Installs for one user, with no administrator. package.cmake defines VERSION, FILES, REMOVALS and OUTPUT.
Unicode true
Target amd64-unicode
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma

Name "Chicane"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Chicane"
!define REGISTRY_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Chicane"
InstallDirRegKey HKCU "${REGISTRY_KEY}" InstallLocation

!include MUI2.nsh
!define MUI_ICON "chicane.ico"
!define MUI_UNICON "chicane.ico"
!define MUI_FINISHPAGE_RUN "$INSTDIR\bin\chicane-editor.exe"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Japanese

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName "Chicane"
VIAddVersionKey /LANG=0 FileDescription "Chicane's installer"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "MIT licence"

Section
  SetOutPath "$INSTDIR"
  File /r "${FILES}/*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\Chicane.lnk" "$INSTDIR\bin\chicane-editor.exe"
  WriteRegStr HKCU "${REGISTRY_KEY}" DisplayName "Chicane"
  WriteRegStr HKCU "${REGISTRY_KEY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${REGISTRY_KEY}" DisplayIcon "$INSTDIR\bin\chicane-editor.exe"
  WriteRegStr HKCU "${REGISTRY_KEY}" Publisher "The Chicane authors"
  WriteRegStr HKCU "${REGISTRY_KEY}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${REGISTRY_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegDWORD HKCU "${REGISTRY_KEY}" NoModify 1
  WriteRegDWORD HKCU "${REGISTRY_KEY}" NoRepair 1
SectionEnd

; It names each installed file, so a course that was saved in this folder stays. So do the settings and earlier versions.
Section Uninstall
  !include /CHARSET=UTF8 "${REMOVALS}"
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\Chicane.lnk"
  DeleteRegKey HKCU "${REGISTRY_KEY}"
SectionEnd
