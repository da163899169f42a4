#!/bin/sh
here=$(dirname "$(readlink -f "$0")")
unset QT_PLUGIN_PATH QT_QPA_PLATFORM_PLUGIN_PATH # another Qt's plugins would not fit ours
export XKB_CONFIG_ROOT="${XKB_CONFIG_ROOT:-/usr/share/X11/xkb}"
export XLOCALEDIR="${XLOCALEDIR:-/usr/share/X11/locale}"
# X11 where there is a choice: Wayland lets no app place its floating panels.
[ -z "${DISPLAY-}" ] || export QT_QPA_PLATFORM="${QT_QPA_PLATFORM:-xcb}"
exec "$here/runtime/bin/python@PYTHON@" -I -B -m @MODULE@ "$@"
