; Not an installer: the smallest .exe with an icon that starts Python without a console.
Icon "@ICON@"
SilentInstall silent

Section
  ${IfNot} ${FileExists} "$EXEDIR\runtime\pythonw.exe"
    MessageBox MB_ICONSTOP "ERM Lab needs its runtime folder beside it. Extract the whole zip first."
    Quit
  ${EndIf}
  ${GetParameters} $0
  ; Another Qt's plugins would not fit ours.
  System::Call 'kernel32::SetEnvironmentVariable(t "QT_PLUGIN_PATH", p 0)'
  System::Call 'kernel32::SetEnvironmentVariable(t "QT_QPA_PLATFORM_PLUGIN_PATH", p 0)'
  Exec '"$EXEDIR\runtime\pythonw.exe" -I -B -m erm_gui.desktop $0'
SectionEnd
