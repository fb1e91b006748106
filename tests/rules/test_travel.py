from tests.support import board, play

CELLAR = """
    [entity.post]
    [tile.spikes]
    hazard = true
    [area.cellar]
    map = "{}"
    legend."." = "core:floor"
    legend."#" = "core:wall"
    legend."^" = "spikes"
    legend.p = {{ tile = "core:floor", entity = "post" }}
"""
STAIRS = '">" = { tile = "core:floor", link = { area = "cellar", x = 1, y = 0 } }'


def test_a_taken_square_of_arrival_gives_way_to_the_nearest_that_is_free_and_harmless(tmp_path):
    report = play(board(tmp_path, "@>", CELLAR.format("^pp.."), STAIRS), "right")
    assert (report["area"]["type"], report["player"]["x"]) == ("demo:cellar", 3)


def test_with_no_room_to_arrive_the_step_is_refused(tmp_path):
    game = board(tmp_path, "@>", CELLAR.format("#p#."), STAIRS)
    before = game.digest()
    report = play(game, "right")
    assert (report["digest"], report["log"]) == (before, ["There is no room on the other side."])


def test_scripts_learn_where_the_player_stood_before_a_link(tmp_path):
    script = """return { onAreaEntered = function(_, from)
        game.say(from and from.area.type .. from.x or "start")
    end }"""
    game = board(tmp_path, ".@>", CELLAR.format("..."), STAIRS, 'script = "s.lua"', {"s.lua": script})
    assert play(game, "right")["log"] == ["start", "demo:board1"]
