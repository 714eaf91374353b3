; For one user, with no administrator. It never touches the player's data, which is under %APPDATA%.

Target amd64-unicode
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma
OutFile "${OUTPUT}"
Name "$(Game)"
BrandingText "Linkslide ${VERSION}"
InstallDir "$LOCALAPPDATA\Programs\Linkslide"

!define CLASSES "Software\Classes"
!define UNINSTALL "Software\Microsoft\Windows\CurrentVersion\Uninstall\Linkslide"
!define PROGRAM "$INSTDIR\linkslide.exe"
InstallDirRegKey HKCU "${UNINSTALL}" InstallLocation

!include MUI2.nsh
!include FileFunc.nsh

!define MUI_ICON "${FILES}/icon.ico"
!define MUI_UNICON "${FILES}/icon.ico"
!define MUI_WELCOMEPAGE_TEXT "$(Welcome)"
!define MUI_FINISHPAGE_RUN "${PROGRAM}"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(DataStays)"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

; The language is Windows's own, or else the first.
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE SimpChinese

!macro Text name english chinese
    LangString ${name} ${LANG_ENGLISH} "${english}"
    LangString ${name} ${LANG_SIMPCHINESE} "${chinese}"
!macroend
!insertmacro Text Game "Linkslide" "连连拼"
!insertmacro Text Welcome \
    "This installs Linkslide for you alone, and puts it in the Start menu.$\r$\n$\r$\nIf you have played before, your profiles, games and scores stay as they are." \
    "连连拼将只为你安装，并出现在开始菜单里。$\r$\n$\r$\n如果以前玩过，你的玩家、对局和成绩都会原样保留。"
!insertmacro Text DataStays \
    "This removes the program. Your profiles, games, scores and photos stay on this computer." \
    "这会移除程序。你的玩家、对局、成绩和照片仍会留在这台电脑上。"
!insertmacro Text StillOpen \
    "Linkslide is still open. Close it, and then choose Retry. Your game will be saved." \
    "连连拼还开着。请先关闭它，再点“重试”。对局会自动保存。"
!insertmacro Text Record "Linkslide replay" "连连拼回放"
!insertmacro Text Backup "Linkslide backup" "连连拼备份"
!insertmacro Text Level "Linkslide level" "连连拼关卡"

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName Linkslide
VIAddVersionKey /LANG=0 FileDescription "Linkslide Setup"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "The Linkslide authors"

; A program that runs cannot be deleted. Nothing else is changed until this one is gone.
!macro RemoveProgram
    retry:
    Delete "${PROGRAM}"
    IfFileExists "${PROGRAM}" 0 removed
    MessageBox MB_RETRYCANCEL|MB_ICONINFORMATION "$(StillOpen)" /SD IDCANCEL IDRETRY retry
    SetErrorLevel 2
    Quit
    removed:
    ; In either language, since Windows's may have changed.
    Delete "$SMPROGRAMS\Linkslide.lnk"
    Delete "$SMPROGRAMS\连连拼.lnk"
!macroend

!macro FileTypes action
    !insertmacro ${action} .linkslide Record
    !insertmacro ${action} .lsbackup Backup
    !insertmacro ${action} .lslevel Level
    System::Call "shell32::SHChangeNotify(i 0x8000000, i 0, p 0, p 0)"
!macroend

!macro Register extension kind
    WriteRegStr HKCU "${CLASSES}\${extension}" "" "Linkslide.${kind}"
    WriteRegStr HKCU "${CLASSES}\Linkslide.${kind}" "" "$(${kind})"
    WriteRegStr HKCU "${CLASSES}\Linkslide.${kind}\DefaultIcon" "" "${PROGRAM},0"
    WriteRegStr HKCU "${CLASSES}\Linkslide.${kind}\shell\open\command" "" '"${PROGRAM}" open "%1"'
!macroend

!macro Unregister extension kind
    DeleteRegKey HKCU "${CLASSES}\${extension}"
    DeleteRegKey HKCU "${CLASSES}\Linkslide.${kind}"
!macroend

Section
    !insertmacro RemoveProgram
    SetOutPath "$INSTDIR"
    File "${FILES}/linkslide.exe" "${FILES}/LICENSE.txt" "${FILES}/THIRD-PARTY.txt"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    CreateShortcut "$SMPROGRAMS\$(Game).lnk" "${PROGRAM}"

    ; Other programs use .toml too, so the game is only offered for it.
    WriteRegStr HKCU "${CLASSES}\.toml\OpenWithProgids" "Linkslide.Level" ""
    !insertmacro FileTypes Register

    WriteRegStr HKCU "${UNINSTALL}" DisplayName "$(Game)"
    WriteRegStr HKCU "${UNINSTALL}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${UNINSTALL}" DisplayIcon "${PROGRAM},0"
    WriteRegStr HKCU "${UNINSTALL}" Publisher "The Linkslide authors"
    WriteRegStr HKCU "${UNINSTALL}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${UNINSTALL}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegStr HKCU "${UNINSTALL}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
    WriteRegDWORD HKCU "${UNINSTALL}" NoModify 1
    WriteRegDWORD HKCU "${UNINSTALL}" NoRepair 1
    ${GetSize} "$INSTDIR" "/S=0K /G=0" $0 $1 $2
    WriteRegDWORD HKCU "${UNINSTALL}" EstimatedSize $0
SectionEnd

Section Uninstall
    !insertmacro RemoveProgram
    Delete "$INSTDIR\LICENSE.txt"
    Delete "$INSTDIR\THIRD-PARTY.txt"
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"

    DeleteRegValue HKCU "${CLASSES}\.toml\OpenWithProgids" "Linkslide.Level"
    DeleteRegKey /ifempty HKCU "${CLASSES}\.toml\OpenWithProgids"
    DeleteRegKey /ifempty HKCU "${CLASSES}\.toml"
    !insertmacro FileTypes Unregister
    DeleteRegKey HKCU "${UNINSTALL}"
SectionEnd
