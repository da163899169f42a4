@echo off
setlocal
set QT_PLUGIN_PATH=
set QT_QPA_PLATFORM_PLUGIN_PATH=
"%~dp0runtime\python.exe" -I -B -m erm_gui %*
exit /b %errorlevel%
