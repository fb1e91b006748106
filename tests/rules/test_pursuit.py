import random

from tests.support import board

from tilewright.rules.ai import pursuit


def test_a_flood_and_a_shared_map_choose_the_same_squares(tmp_path, monkeypatch):
    chance, found = random.Random(1), []
    for number in range(25):
        width, height = chance.randint(1, 9), chance.randint(6, 9)
        squares = [*"@eeep", *chance.choices("....#", k=width * height - 5)]
        chance.shuffle(squares)
        game = board(
            tmp_path / str(number),
            "\n".join("".join(squares[start : start + width]) for start in range(0, len(squares), width)),
            "[enemy.foe]\n[entity.post]",
            'e = { tile = "core:floor", entity = "foe" }\np = { tile = "core:floor", entity = "post" }',
        )
        for entity in game.play.world.area.entities:
            monkeypatch.setattr(pursuit, "MOST_FOR_FLOODS", 4)
            flooded = pursuit.steps_toward(game.play, entity, game.play.world.player)
            monkeypatch.setattr(pursuit, "MOST_FOR_FLOODS", 0)
            assert pursuit.steps_toward(game.play, entity, game.play.world.player) == flooded
            found.append(len(flooded))
    assert {0, 1, 2} <= set(found)
