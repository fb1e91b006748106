"""Answers the player's questions about their surroundings. None takes a turn."""

from collections.abc import Iterator

from tilewright.mods.text import Text
from tilewright.session.controller import Session
from tilewright.terminal.panels import Panels, hud_with_health
from tilewright.terminal.prose import account, bearings, names
from tilewright.terminal.prose.account import Sentences
from tilewright.terminal.prose.bearings import POINTS, WAYS, sentence
from tilewright.terminal.prose.survey import REACH, Landmark, Survey
from tilewright.terminal.words import Words

_MOST_LISTED, _MOST_DANGERS = 30, 20


class Lookout:
    def __init__(self, session: Session, words: Words) -> None:
        self._session, self._words = session, words
        self._listed: tuple[int, list[Landmark]] | None = None
        """With the id of their area. Numbers stay as they were heard, though things move."""

    @property
    def survey(self) -> Survey:
        return Survey(self._session.scene, self._session.game.content.catalog)

    def _notable(self) -> list[Landmark]:
        return [one for one in self.survey.landmarks if one.kind != "terrain"]

    def find(self, typed: str) -> Landmark:
        """By its place, its number in the last list, or its name. Of several, the nearest."""
        survey, words = self.survey, self._words
        scene = survey.scene
        if square := bearings.typed_square(typed, scene, words):
            there = [one for one in scene.entities.at(*square) if one.is_hostile]
            return survey.landmark_of(there[0]) if there else Landmark("terrain", "", square)
        if names.number_in(typed) is None:
            return names.picked(typed, [(one.name, one) for one in survey.landmarks], words, "look")
        listed = self._listed[1] if self._listed and self._listed[0] == scene.area.id else self._notable()
        found = names.picked(typed, [(one.name, one) for one in listed], words, "look")
        if found.entity is None:
            return found
        for one in survey.landmarks:
            if one.entity and one.entity.id == found.entity.id:
                return one
        raise names.unknown(typed, words, "look")

    def everything(self) -> Iterator[Sentences]:
        survey, notable = self.survey, self._notable()
        self._listed = survey.scene.area.id, notable
        yield from account.arrival(survey.scene, survey)
        for number, one in enumerate(notable[:_MOST_LISTED], 1):
            yield [Text.of("{n}. {row}", n=number, row=survey.told(one))]
        if len(notable) > _MOST_LISTED:
            yield [Text.of("And {n} more, further off.", n=len(notable) - _MOST_LISTED)]
        terrain = (one.name for one in survey.landmarks if one.kind == "terrain")
        yield [Text.of("Terrain: {names}.", names=Text.joined(terrain))]

    def at(self, typed: str) -> Iterator[Sentences | str]:
        scene, survey = self._session.scene, self.survey
        if scene.prompt and names.number_in(typed) is not None:
            row = names.picked(typed, [(row.text, row) for row in scene.prompt.rows], self._words, "question")
            yield self._words.described(row.text, row.detail or "")
        elif (move := bearings.typed_way(typed, self._words)) and move in scene.steps:
            yield from self._along(move)
        else:
            square = self.find(typed).square
            marked = [Text("threatened")] * (square in survey.marked)
            yield [sentence(survey.where(square), *marked)]
            yield from (line.plain for line in Panels(scene, self._words).square(*square))
            marks = (mark.glyph for mark in scene.marks.at(*square) if not mark.is_danger)
            yield [Text.of("Marked: {sign}", sign=glyph) for glyph in marks]

    def _along(self, move: str) -> Iterator[Sentences]:
        """Each change in a straight line, as far as the first thing that blocks it."""
        survey, line, last = self.survey, [], None
        (dx, dy), (x, y) = survey.scene.steps[move], survey.scene.player.ahead(survey.scene.steps[move])[0]
        for count in range(REACH):
            square = x + dx * count, y + dy * count
            if (name := survey.top_of(*square)) != last:
                line.append(sentence(name, bearings.steps(count + 1, move)))
            last, view = name, survey.known(*square)
            if not view or not view.is_walkable:
                break
        yield line

    def around(self) -> Iterator[Sentences]:
        survey, scene = self.survey, self._session.scene
        places = {WAYS[move]: way for move, way in scene.steps.items()} | {Text("here"): (0, 0)}
        by_name: dict[Text | str, dict[Text, None]] = {}
        for place, way in places.items():
            for square in scene.player.ahead(way):
                by_name.setdefault(survey.top_of(*square), {})[place] = None
        yield [
            Text.of("{name}: {ways}.", name=name, ways=Text.joined(ways)) for name, ways in by_name.items()
        ]
        yield from account.contents(scene, survey)

    def ways(self) -> Iterator[Sentences]:
        survey = self.survey
        for move in survey.scene.steps:
            count, end = survey.clear_run(move)
            run = Text.of("{n|# step|# steps}, then {name}", n=count, name=end) if count else end
            turnings = [
                Text.of("{direction} after {n}", direction=WAYS[side], n=after)
                for after, side in survey.turnings(move, count)
            ]
            line = [Text.of("{direction}: {run}.", direction=WAYS[move], run=run)]
            yield line + [Text.of("Turnings: {ways}.", ways=Text.joined(turnings))] * bool(turnings)
        for move in survey.exits:
            where = survey.where(survey.nearest_first(survey.ways_over(move))[0])
            yield [sentence(Text.of("Exit {direction}", direction=POINTS[move]), where)]

    def dangers(self) -> Iterator[Sentences]:
        session, survey = self._session, self.survey
        harmful = account.harmful_moves(session)
        lines = [
            account.danger_line(session, survey, harmful, REACH, _MOST_DANGERS),
            [survey.told(one) for one in survey.landmarks if one.kind == "foe"][:_MOST_DANGERS],
            [*map(survey.told, survey.hazards[:_MOST_DANGERS])],
        ]
        yield from lines if any(lines) else [[Text("You see no danger.")]]

    def status(self) -> Iterator[Sentences | str]:
        self._session.find_par()
        scene, game = self._session.scene, self._session.game
        area, player = scene.area, scene.player
        yield [
            sentence(*dict.fromkeys(filter(None, (scene.title, area.name)))),
            sentence(Text.of("Turn {n}", n=scene.turn), Text.of("Seed {n}", n=game.seed)),
            Text.of(
                "At {x},{y} of {across} by {down}.",
                x=player.x,
                y=player.y,
                across=area.width,
                down=area.height,
            ),
        ]
        yield from account.figures(hud_with_health(scene))
        yield from (Panels(scene, self._words).status(one).plain for one in player.statuses)
        if scene.inventory:
            yield [account.in_hand(scene) if scene.can_use_items else account.load_of(scene)]

    def areas(self) -> Iterator[Sentences]:
        """The map: where the goals and the visited areas lie, counted in areas."""
        scene = self._session.scene
        here = scene.area

        def where(grid: str, x: int, y: int) -> Text | str:
            return (
                bearings.bearing((x - here.x, y - here.y), POINTS) if grid == here.grid else Text("elsewhere")
            )

        goals = (entry for entry in scene.hud if not entry.done)
        yield from (
            [Text.of("A goal lies {where}.", where=where(*one.place)), one.label]
            for one in goals
            if one.place
        )
        visited = [one for one in self._session.game.visited_areas() if one.area.grid == here.grid]
        visited.sort(key=lambda one: abs(one.area.x - here.x) + abs(one.area.y - here.y))
        for one in visited[:_MOST_LISTED]:
            area = one.area
            notes = [
                Text.of("Difficulty {n}", n=area.difficulty),
                *[Text("Leads elsewhere")] * bool(one.links),
            ]
            yield [sentence(area.name or scene.title, where(area.grid, area.x, area.y), *notes)]
