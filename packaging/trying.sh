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

# see_window TITLE PICTURE: waits for the window and its curves, takes a screenshot, and quits it.
see_window() {
  local window
  window=$(timeout 120 xdotool search --sync --onlyvisible --name "$1" | head -1) || return 1
  sleep 20
  import -window "$window" "$2" && xdotool windowfocus --sync "$window" key ctrl+q
}
