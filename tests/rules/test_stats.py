"""Stats, traits, slots and `getDamage`."""

import pytest
from tests.support import board, is_refused, lua, play

from tilewright import Game

TOML = """
    [stat.mana]
    default = 1
    [slot.ring]
    [entity.hero]
    hp = 10
    slots = 4
    stats = { mana = 5, "core:max_hp" = 2 }
    equipment = ["helmet", "ring"]
    [item.band]
    slot = "ring"
    bonus = { damage = 2, stats = { mana = 2, "core:damage" = 1 } }
    [item.vest]
    slot = "armour"
    [status.wise]
    bonus = { stats = { mana = -4 } }
    [status.spiteful]
    script = "spite.lua"
    [enemy.rat]
    hp = 9
    armour = 1
    ai = "still"
"""
SPITE = """return {
    onHit = function(self, victim, amount) game.say("hit " .. self.type .. victim.type .. amount) end,
    onDamaged = function(self, amount, source) game.say("hurt " .. self.type .. amount .. source.type) end,
    onDeath = function(self, source) game.say("died " .. self.type .. source.type) end,
}"""
RAT = 'r = { tile = "core:floor", entity = "rat" }'


@pytest.fixture
def game(tmp_path):
    return board(
        tmp_path, "@r", TOML, RAT, 'player = "hero"\ninventory = ["band", "vest"]', {"spite.lua": SPITE}
    )


def test_a_stat_is_the_sum_of_its_sources(game):
    assert lua(game, "game.area:entities()[1]:stat('mana')") == ["1"]
    assert (game.report()["player"]["hp"], game.report()["player"]["stats"]["demo:mana"]) == (12, 5)
    game.act("use")
    assert lua(game, "game.player:stat('core:damage')") == ["3"]
    assert lua(game, "game.player:addStatus('wise', 1) return game.player:stat('mana')") == ["3"]
    assert play(game, "unequip:demo:ring")["player"]["stats"]["demo:mana"] == 5


def test_a_slot_of_a_mod(game, tmp_path):
    game.act("use")
    game.save(tmp_path / "a.json")
    game = Game.load(game.content, tmp_path / "a.json")
    worn = {"helmet": None, "demo:ring": {"type": "demo:band", "count": 1}}
    assert play(game, "select:2")["player"]["equipment"] == worn
    assert lua(game, "game.player:equipped('ring').type") == ["demo:band"]
    assert is_refused(game, "use") and is_refused(game, "unequip:armour")
    assert play(game, "unequip:DEMO:Ring")["player"]["equipment"]["demo:ring"] is None


def test_a_trait_lasts_until_it_is_removed(game):
    lua(game, "game.player:addStatus('wise') game.player:addStatus('wise', 1)")
    play(game, "wait wait wait")
    assert lua(game, "game.player:status('wise') == math.maxinteger") == ["true"]
    lua(game, "game.player:removeStatus('wise')")
    assert game.report()["player"]["statuses"] == {}


def test_statuses_hear_what_their_bearer_would(game):
    source = """local rat = game.area:entities()[1]
        rat:addStatus("spiteful") rat:attack(game.player) rat:damage(9, game.player)"""
    said = ["hit demo:ratdemo:hero1", "hurt demo:rat9demo:hero", "died demo:ratdemo:hero"]
    assert lua(game, source) == said


def test_get_damage_is_asked_in_order_and_each_gets_the_last_answer(tmp_path):
    toml = """
        [enemy.rat]
        hp = 1000000000
        armour = 1
        slots = 1
        ai = "still"
        [item.sword]
        damage = 10
        script = "1.lua"
        [item.hat]
        slot = "helmet"
        script = "2.lua"
        [status.keen]
        script = "3.lua"
        [item.vest]
        slot = "armour"
        script = "4.lua"
        [status.soft]
        script = "5.lua"
    """
    hook = """return { getDamage = function(amount, attacker, victim, item)
        assert(attacker.isPlayer and victim:is("rat") and item:is("sword"))
        return amount * 10 + %d
    end }"""
    scripts = {f"{n}.lua": hook % n for n in range(1, 8)} | {
        "no.lua": "return { getDamage = function() end }"
    }
    scenario = 'inventory = ["sword", "hat"]\nscript = ["6.lua", "no.lua"]'
    game = board(tmp_path, "@r", toml, RAT, scenario, scripts, 'script = "7.lua"')
    lua(
        game,
        """local rat = game.area:entities()[1]
        game.player:items()[2]:equip() game.player:addStatus("keen")
        rat:give("vest") rat:items()[1]:equip() rat:addStatus("soft")""",
    )
    assert [event.amount for event in game.act("right") if event.name == "damaged"] == [91234567]


@pytest.mark.parametrize(("answer", "hp"), [("0", 9), ("-3", 9), ("4 / 2", 7), ("0.5", None), ("'2'", None)])
def test_answers_of_get_damage(tmp_path, answer, hp):
    scripts = {"spite.lua": SPITE, "s.lua": f"return {{ getDamage = function() return {answer} end }}"}
    report = play(board(tmp_path, "@r", TOML, RAT, 'script = "s.lua"', scripts), "right")
    if hp is None:
        assert "whole number" in report["errors"][0]["message"]
    else:
        assert (report["turn"], report["area"]["entities"][0]["hp"]) == (1, hp)
