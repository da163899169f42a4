; Installs for one user, so it needs no administrator. /S is silent, and /D=folder chooses where.
!include MUI2.nsh
!include Win\COM.nsh
!include Win\Propkey.nsh
!define APP_ID "ERMLab" ; as the running app names itself
!define SHORTCUT "$SMPROGRAMS\ERM Lab.lnk"
!define LISTING "Software\Microsoft\Windows\CurrentVersion\Uninstall\ERMLab"
!define DOCUMENT "Software\Classes\ERMLab.Document"
!define PROGRAM "$INSTDIR\ERM Lab.exe"

InstallDir "$LOCALAPPDATA\Programs\ERM Lab"
InstallDirRegKey HKCU "${LISTING}" InstallLocation
SetCompressor /SOLID lzma
BrandingText "ERM Lab @VERSION@"

!define MUI_ICON "@ICON@"
!define MUI_UNICON "@ICON@"
!define MUI_FINISHPAGE_RUN "${PROGRAM}"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

; Only a runtime that lies beside our program is ours. One in use cannot be opened for writing.
!macro RemoveRuntime
  ${If} ${FileExists} "${PROGRAM}"
    ${DoWhile} ${FileExists} "$INSTDIR\runtime\python311.dll"
      ClearErrors
      FileOpen $0 "$INSTDIR\runtime\python311.dll" a
      ${IfNot} ${Errors}
        FileClose $0
        ${Break}
      ${EndIf}
      ${IfNot} ${Cmd} `MessageBox MB_RETRYCANCEL "Close ERM Lab first." /SD IDCANCEL IDRETRY`
        SetErrorLevel 2
        Quit
      ${EndIf}
    ${Loop}
    RMDir /r "$INSTDIR\runtime"
  ${EndIf}
!macroend

; Without the app's ID on the shortcut, pinning the window to the taskbar would pin Python.
Function IdentifyShortcut
  !insertmacro ComHlpr_CreateInProcInstance ${CLSID_ShellLink} ${IID_IPersistFile} r0 ""
  ${If} $0 P<> 0
    ${IPersistFile::Load} $0 '("${SHORTCUT}", ${STGM_READWRITE}).r2'
    ${IUnknown::QueryInterface} $0 '("${IID_IPropertyStore}", .r1)'
    ${If} $1 P<> 0
    ${AndIf} $2 = 0
      System::Call '*${SYSSTRUCT_PROPERTYKEY}(${PKEY_AppUserModel_ID})p.r2'
      System::Call '*(&w128 "${APP_ID}")p.r3'
      System::Call '*${SYSSTRUCT_PROPVARIANT}(${VT_LPWSTR},, p r3)p.r4'
      ${IPropertyStore::SetValue} $1 '(r2, r4)'
      ${IPropertyStore::Commit} $1 ""
      ${IPersistFile::Save} $0 '("${SHORTCUT}", 1)'
    ${EndIf}
    !insertmacro ComHlpr_SafeRelease $1
    ${IUnknown::Release} $0 ""
  ${EndIf}
FunctionEnd

Section
  !insertmacro RemoveRuntime
  ${If} ${FileExists} "$INSTDIR\runtime\*"
  ${AndIfNot} ${FileExists} "${PROGRAM}"
    MessageBox MB_ICONSTOP "$INSTDIR holds another program. Choose another folder." /SD IDOK
    SetErrorLevel 2
    Quit
  ${EndIf}
  SetOutPath "$INSTDIR"
  File /r "@APP@\*"
  WriteUninstaller "$INSTDIR\Uninstall.exe"
  CreateShortcut "${SHORTCUT}" "${PROGRAM}"
  Call IdentifyShortcut

  WriteRegStr HKCU "Software\Classes\.ermlab" "" "ERMLab.Document"
  WriteRegStr HKCU "${DOCUMENT}" "" "ERM Lab scene or lesson"
  WriteRegStr HKCU "${DOCUMENT}" AppUserModelID "${APP_ID}"
  WriteRegStr HKCU "${DOCUMENT}\DefaultIcon" "" "${PROGRAM},0"
  WriteRegStr HKCU "${DOCUMENT}\shell\open\command" "" '"${PROGRAM}" "%1"'
  WriteRegStr HKCU "${LISTING}" DisplayName "ERM Lab"
  WriteRegStr HKCU "${LISTING}" DisplayVersion "@VERSION@"
  WriteRegStr HKCU "${LISTING}" DisplayIcon "${PROGRAM}"
  WriteRegStr HKCU "${LISTING}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${LISTING}" UninstallString '"$INSTDIR\Uninstall.exe"'
  WriteRegStr HKCU "${LISTING}" QuietUninstallString '"$INSTDIR\Uninstall.exe" /S'
  WriteRegDWORD HKCU "${LISTING}" EstimatedSize @SIZE@
  WriteRegDWORD HKCU "${LISTING}" NoModify 1
  WriteRegDWORD HKCU "${LISTING}" NoRepair 1
  ${RefreshShellIcons}
SectionEnd

Section Uninstall
  !insertmacro RemoveRuntime
  Delete "${PROGRAM}"
  Delete "$INSTDIR\erm-gui.cmd"
  Delete "$INSTDIR\Uninstall.exe"
  RMDir "$INSTDIR" ; stays if the user saved something in it
  Delete "${SHORTCUT}"
  DeleteRegKey HKCU "Software\Classes\.ermlab"
  DeleteRegKey HKCU "${DOCUMENT}"
  DeleteRegKey HKCU "${LISTING}"
  ${RefreshShellIcons}
SectionEnd
