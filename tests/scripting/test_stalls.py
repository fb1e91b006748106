import logging
import sys
import time

import pytest
from tests.support import board, play

from tilewright.scripting import limits


@pytest.mark.skipif(sys.platform != "win32", reason="only there does Lua's clock run while the game waits")
def test_a_stall_of_the_machine_is_not_held_against_a_script(tmp_path, monkeypatch):
    work = "for _ = 1, 50000 do end"
    script = f"return {{ onTurnEnd = function() {work} print('stall') {work} end }}"
    game = board(tmp_path, "@", scenario='script = "s.lua"', scripts={"s.lua": script})
    stalls = []
    monkeypatch.setattr(
        logging.Logger, "isEnabledFor", lambda *_: stalls.append(time.sleep(limits.SECONDS + 0.2))
    )
    assert (play(game, "wait")["errors"], len(stalls)) == ([], 1)
