; Installs for one user, so that it needs no administrator and Deskhand can replace its own program.
Unicode true
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma
Name "Deskhand"
OutFile "deskhand-setup.exe"
InstallDir "$LOCALAPPDATA\Programs\Deskhand"

!include LogicLib.nsh
!include MUI2.nsh
!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Deskhand"
!define MUI_ICON "deskhand.ico"
!define MUI_UNICON "deskhand.ico"
!define MUI_FINISHPAGE_RUN "$INSTDIR\launcher.exe"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

; It speaks the language of Windows, or else the first.
!macro Language name running
  !insertmacro MUI_LANGUAGE "${name}"
  LangString Running ${LANG_${name}} "${running}"
!macroend
!insertmacro Language English "Deskhand is running. Open it, press Quit, and then press Retry."
!insertmacro Language SimpChinese "Deskhand 正在运行。请打开并退出它，然后点击“重试”。"
!insertmacro Language TradChinese "Deskhand 正在執行。請開啟並結束它，然後按「重試」。"
!insertmacro Language Japanese "Deskhand が実行中です。開いて終了してから、「再試行」を押してください。"
!insertmacro Language Korean "Deskhand가 실행 중입니다. 열어서 종료한 다음 ‘다시 시도’를 누르세요."
!insertmacro Language French "Deskhand est en cours d’exécution. Ouvrez-le, quittez-le, puis réessayez."
!insertmacro Language German "Deskhand läuft noch. Bitte öffnen, beenden und dann auf Wiederholen klicken."
!insertmacro Language Spanish "Deskhand está en marcha. Hay que abrirlo, salir de él y pulsar Reintentar."
!insertmacro Language PortugueseBR "O Deskhand está em execução. Abra-o, saia dele e tente novamente."
!insertmacro Language Russian "Deskhand запущен. Откройте его, завершите работу и нажмите «Повторить»."

; A program that runs cannot be opened for writing. Ending it from here might cut a task short.
!macro WaitForQuit
  ${DoWhile} ${FileExists} "$INSTDIR\deskhand.exe"
    ClearErrors
    FileOpen $0 "$INSTDIR\deskhand.exe" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    MessageBox MB_RETRYCANCEL "$(Running)" /SD IDCANCEL IDRETRY +2
    Abort
  ${Loop}
!macroend

Section
  !insertmacro WaitForQuit
  SetOutPath "$INSTDIR"
  File "deskhand.exe" "launcher.exe" "deskhand.ico" "NOTICES*"
  File "/oname=LICENSE.txt" "LICENSE"
  WriteUninstaller "$INSTDIR\uninstall.exe"

  ; This is where the shortcut starts. Windows cannot remove a folder in which a program, such as the browser, runs.
  SetOutPath "$PROFILE"
  CreateShortcut "$SMPROGRAMS\Deskhand.lnk" "$INSTDIR\launcher.exe" "" "$INSTDIR\deskhand.ico"

  WriteRegStr HKCU "${ENTRY}" "DisplayName" "Deskhand"
  WriteRegStr HKCU "${ENTRY}" "DisplayVersion" "${VERSION}"
  WriteRegStr HKCU "${ENTRY}" "DisplayIcon" "$INSTDIR\deskhand.ico"
  WriteRegStr HKCU "${ENTRY}" "UninstallString" '"$INSTDIR\uninstall.exe"'
  WriteRegDWORD HKCU "${ENTRY}" "NoModify" 1
  WriteRegDWORD HKCU "${ENTRY}" "NoRepair" 1
SectionEnd

; Tasks and settings stay, in .deskhand.
Section "Uninstall"
  !insertmacro WaitForQuit
  nsExec::Exec '"$INSTDIR\deskhand.exe" service uninstall'
  Pop $0
  ; The pattern takes in the version that an update kept.
  Delete "$INSTDIR\deskhand.*"
  Delete "$INSTDIR\launcher.exe"
  Delete "$INSTDIR\LICENSE.txt"
  Delete "$INSTDIR\NOTICES*"
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\Deskhand.lnk"
  DeleteRegKey HKCU "${ENTRY}"
SectionEnd
