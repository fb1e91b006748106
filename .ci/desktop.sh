# Sourced at the top of the checkout, by scripts that play a real window. It starts them again under Xvfb.
checkout=$PWD
if [ -z "${TILEWRIGHT_DESKTOP:-}" ]; then
	.ci/packages openbox x11-utils
	TILEWRIGHT_DESKTOP=1 exec xvfb-run --auto-servernum --server-args="-screen 0 1400x1000x24 -noreset" \
		bash -c 'openbox >/dev/null 2>&1 & exec "$@"' - ".ci/$(basename "$0")" "$@"
fi
scratch=$(mktemp -d)
leave_desktop() { rm -rf "$scratch"; }
trap leave_desktop EXIT

fail() { echo "FAILED: $*" >&2 && exit 1; }

# Through pipes: given a file for a standard stream, Python dies at its start under Wine.
on_windows() { { : | wine "$@" 2>&1 >&3 | cat >&2; } 3>&1 | stdbuf -oL tr -d '\r'; }

# Writes dist/pictures/NAME.png once the game has drawn. Wine draws in a window that is off the screen.
take_picture() {
	local window
	mkdir -p "$checkout/dist/pictures"
	for _ in $(seq 60); do
		for window in $(xwininfo -root -tree | awk '/ 1280x800\+/ { print $1 }'); do
			"$checkout/.venv/bin/python" "$checkout/.ci/picture.py" "$window" "$checkout/dist/pictures/$1.png" \
				2>/dev/null && return
		done
		sleep 1
	done
	fail "the window for $1 stays blank"
}

# play_in_window TITLE PICTURE DATA_FOLDER COMMAND...: starts the first game, moves, and closes the window.
play_in_window() {
	local game key
	rm -rf "$3/saves"
	"${@:4}" &
	game=$!
	timeout 120 xdotool search --sync --onlyvisible --name "^$1\$" windowactivate --sync >/dev/null
	take_picture "$2-title"
	for key in Return Return Right Down Left Up Right Down; do
		xdotool key $key && sleep 1
	done
	take_picture "$2-play"
	xdotool key alt+F4
	timeout 60 tail --pid=$game -f /dev/null || fail "the window for $2 does not close"
	wait $game
	grep -Eq '"turn": ?[1-9]' "$3"/saves/*.json || fail "no move was saved in $3"
	[ ! -s "$3/tilewright.log" ] || fail "$(cat "$3/tilewright.log")"
}
