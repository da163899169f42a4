# shellcheck shell=bash
# Shared by try-linux and try-windows.

# expect CLAIM COMMAND...: shows the command's output only if it fails.
# The output goes through a pipe, since Python under Wine cannot write to a file.
expect() {
  local output
  if output=$("${@:2}" 2>&1 </dev/null); then
    echo "ok     $1"
  else
    printf '%s\nFAILED %s\n' "$output" "$1"
    exit 1
  fi
}

# find_window TITLE: waits for it. xdotool dies of BadWindow if a window closes while it searches.
find_window() {
  local deadline=$((SECONDS + 120))
  until xdotool search --onlyvisible --limit 1 --name "$1"; do
    ((SECONDS < deadline)) || return 1
    sleep 1
  done
}

# see_window TITLE PICTURE: waits for the window and its curves, takes a screenshot, and quits it.
see_window() {
  local window
  window=$(find_window "$1") || return 1
  sleep 20
  import -window "$window" "$2" && xdotool windowfocus --sync "$window" key ctrl+q
}
