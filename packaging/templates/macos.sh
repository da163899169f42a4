#!/bin/sh
unset QT_PLUGIN_PATH QT_QPA_PLATFORM_PLUGIN_PATH # another Qt's plugins would not fit ours
exec "$(dirname "$0")/erm-lab" -I -B -m erm_gui "$@"
