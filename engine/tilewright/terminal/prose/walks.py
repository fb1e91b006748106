"""Many steps for one command. Each is weighed first, and the walk stops for whatever should be heard of."""

from collections.abc import Callable, Collection
from functools import partial

from tilewright.coordinates import ALL_STEPS, Square
from tilewright.mods.text import Text
from tilewright.search import previews, routes
from tilewright.session.controller import Session
from tilewright.session.pilot import surprise
from tilewright.terminal.prose.survey import Landmark, Survey

MOST_STEPS = 200
_CLOSE = 2
NO_WAY = Text("There is no way there.")

Plan = Callable[[], list[str]]
"""The steps that remain, from where the player is now."""


class Walk:
    """Each way of walking returns why it stopped short, if that needs saying."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._sought: int | None = None
        """The id of a foe whose coming close is no news."""
        self._routes: dict[tuple[object, Square], list[str]] = {}

    @property
    def _survey(self) -> Survey:
        return Survey(self._session.scene, self._session.game.content.catalog)

    def repeat(self, move: str, count: int) -> Text | None:
        left = iter(range(min(count, MOST_STEPS), 0, -1))
        return self._follow(lambda: [move] * next(left, 0), may_touch=False)

    def explore(self) -> Text | None:
        game = self._session.game
        if not self._session.scene.has_vision:
            return Text("This game has nothing to uncover.")
        if not routes.route_onwards(game):
            return Text("No clear way leads to anything unseen.")
        known = {one.square for one in self._finds()}

        def fresh() -> list[Landmark]:
            return [one for one in self._finds() if one.square not in known]

        reason = self._follow(lambda: [] if fresh() else routes.route_onwards(game))
        if not reason and (found := fresh()):
            return Text.of("You stop. In view: {name}.", name=found[0].name)
        return reason

    def _finds(self) -> list[Landmark]:
        return [one for one in self._survey.landmarks if one.kind in ("item", "feature")]

    def route_to(self, landmark: Landmark) -> list[str]:
        """To where it is now. There is none to what has gone from sight."""
        square = landmark.square
        if followed := landmark.entity:
            survey = self._survey
            now = [one for one in survey.scene.entities.within(survey.box) if one.id == followed.id]
            if not now:
                return []
            square = survey.landmark_of(now[0]).square
        return self._kept(square, partial(routes.route, self._session.game, *square))

    def _kept(self, goal: object, find: Callable[..., list[str]]) -> list[str]:
        """A route holds while the goal stays put, or foes in a short cut would make it dither."""
        x, y = start = self._session.scene.player.x, self._session.scene.player.y
        if (goal, start) not in self._routes:
            # With no clear way, it leads up to whatever is in the way, which the player is then told of.
            route, self._routes = find() or find(is_heedless=True), {}
            for done, move in enumerate(route):
                self._routes[goal, (x, y)] = route[done:]
                x, y = x + ALL_STEPS[move][0], y + ALL_STEPS[move][1]
        return self._routes.get((goal, start), [])

    def to(self, landmark: Landmark) -> Text | None:
        """And into it, unless it is a foe."""
        if not (route := self.route_to(landmark)):
            return NO_WAY if self._survey.steps_to(landmark.square) else Text("You are there.")
        self._sought = landmark.entity.id if landmark.entity else None
        if landmark.kind != "foe":
            return self._follow(lambda: self.route_to(landmark), is_over_with_last=True)
        return self._follow(lambda: self.route_to(landmark)[:-1]) if route[1:] else Text("You are there.")

    def route_over(self, move: str, shut: Collection[Square] = ()) -> list[str]:
        edge = set(self._survey.ways_over(move)).difference(shut)
        if not edge.isdisjoint(self._session.scene.player.squares):
            return [move]
        route = self._kept(len(shut), partial(routes.route_to_any, self._session.game, edge))
        return route and [*route, move]

    def over(self, move: str) -> Text | None:
        """By the nearest square of that edge from which the other side can be entered."""
        session, shut = self._session, set[Square]()

        def plan() -> list[str]:
            while (route := self.route_over(move, shut)) == [move] and previews.is_refused(
                session.game, move
            ):
                shut.update(session.scene.player.squares)
            return route

        area = session.scene.area.id
        reason = self._follow(plan)
        is_stuck = reason is None and session.scene.area.id == area and not plan()
        return NO_WAY if is_stuck else reason

    def _follow(self, plan: Plan, *, may_touch: bool = True, is_over_with_last: bool = False) -> Text | None:
        """It asks for the plan after each step, since things move and ice slides."""
        session, tried = self._session, set()
        for _ in range(MOST_STEPS):
            if not (route := plan()):
                return None
            before, move, close = session.scene, route[0], self._foes_close()
            if (spot := (before.player.x, before.player.y, *route)) in tried:
                return Text("You stop: this leads round in a circle.")
            tried.add(spot)
            if previews.is_refused(session.game, move):
                session.act(move)  # So that the player hears why.
                return None
            if reason := self._objection(move, is_touch=may_touch and len(route) == 1):
                return reason
            session.act(move)
            after = session.scene
            is_done = len(route) == 1 and (is_over_with_last or not may_touch)
            if is_done or after.status != "playing" or after.prompt or after.area.id != before.area.id:
                return None
            if reason := surprise(self._session.game.play.catalog, before, after):
                return reason
            if len(route) > 1 and (
                come := [name for id, name in self._foes_close().items() if id not in close]
            ):
                return Text.of("You stop: {foe:a} is close.", foe=come[0])
        return Text("You stop: that is a long way.")

    def _foes_close(self) -> dict[int, Text | str]:
        survey, kinds = self._survey, self._session.game.play.catalog.entity
        foes = (
            survey.landmark_of(one)
            for one in survey.scene.entities.near
            if one.is_hostile and one.id != self._sought
        )
        return {
            one.entity.id: kinds[one.entity.look.type].spoken
            for one in foes
            if one.entity and survey.steps_to(one.square) <= _CLOSE
        }

    def _objection(self, move: str, *, is_touch: bool) -> Text | None:
        """The last step may bump into a thing, which is how things are used."""
        game, survey = self._session.game, self._survey
        if previews.is_harmless(game, move) if is_touch else previews.is_safe(game, move):
            return None
        if move in survey.scene.steps and not is_touch and not (run := survey.clear_run(move))[0]:
            return Text.of("You stop. In the way: {name}.", name=run[1])
        return Text("You stop: the next step is not safe.")
