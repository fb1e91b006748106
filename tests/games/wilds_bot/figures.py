"""Runs, summed up as Markdown tables."""

from collections import Counter, defaultdict
from math import sqrt
from statistics import mean, median

FIRST_AREAS = 3
"""The camp is one of them."""


def table(heads, rows):
    lines = [heads, ["---"] * len(heads), *rows]
    return "\n".join(f"| {' | '.join(map(str, line))} |" for line in lines) + "\n"


def wins(runs):
    return [run for run in runs if run.outcome == "won"]


def share(part, whole):
    return f"{100 * part / whole:.0f}%" if whole else ""


def outcomes(groups):
    heads = [
        "Bot",
        "Runs",
        "Met a warden",
        "Beat one",
        "Beat both",
        "Won",
        "Stalled",
        "Turns in a win",
        "Areas",
    ]
    rows = [
        [
            name,
            len(runs),
            sum(bool(run.bosses_met) for run in runs),
            *(sum(run.bosses_beaten >= count for run in runs) for count in (1, 2)),
            len(wins(runs)),
            sum(run.outcome == "stalled" for run in runs),
            round(median(run.turns for run in wins(runs))) if wins(runs) else "",
            round(median(run.areas for run in runs)),
        ]
        for name, runs in groups.items()
    ]
    return table(heads, rows)


def bosses(runs):
    met = Counter(boss for run in runs for boss in run.bosses_met)
    beaten = Counter(boss for run in runs for boss in run.bosses_met[: run.bosses_beaten])
    wounds = sum((run.wounds for run in runs), Counter())
    rows = [
        [boss, met[boss], share(beaten[boss], met[boss]), wounds[boss] // met[boss]] for boss in sorted(met)
    ]
    return table(
        ["Boss", "Met", "Beaten", "Health lost"], [*rows, ["All else", "", "", wounds[None] // len(runs)]]
    )


def picks(run, kind):
    return [choice for choice in run.choices if choice.taken.startswith(f"{kind}:")]


def perks(runs):
    """The bot picks at random, so the runs that took a perk and those that passed it over are alike."""
    taken, passed = defaultdict(list), defaultdict(list)
    for run in runs:
        for choice in picks(run, "perk"):
            taken[choice.taken].append(run.outcome == "won")
            for other in choice.passed:
                passed[other].append(run.outcome == "won")
    rows, rate = [], len(wins(runs)) / len(runs)
    for perk in taken.keys() & passed.keys():
        groups = taken[perk], passed[perk]
        gain = 100 * (mean(groups[0]) - mean(groups[1]))
        margin = 200 * sqrt(sum(rate * (1 - rate) / len(group) for group in groups))
        cells = [cell for group in groups for cell in (len(group), share(sum(group), len(group)))]
        rows.append((-gain, [perk.rpartition(":")[2], *cells, f"{gain:+.0f} ± {margin:.0f}"]))
    return table(["Perk", "Taken", "Won", "Passed over", "Won", "Gain"], [row for _, row in sorted(rows)])


def habits(runs):
    met = [run for run in runs if run.bosses_met]
    buyers = sum(any(not choice.bosses_met for choice in picks(run, "buy")) for run in met)
    early = sum(run.outcome == "lost" and run.areas <= FIRST_AREAS for run in runs)
    perks_taken = sum(len(picks(run, "perk")) for run in runs)
    return (
        f"Dead within {FIRST_AREAS} areas: {early} of {len(runs)}\n"
        f"Bought something before the first warden: {buyers} of {len(met)}\n"
        f"Areas for each perk: {sum(run.areas for run in runs) / max(1, perks_taken):.1f}\n"
        f"The lantern ran dry: {sum(run.has_run_dry for run in runs)} of {len(runs)}\n"
    )


def endings(runs):
    lost = [run for run in runs if run.outcome == "lost"]
    lines = [
        f"{title}: " + ", ".join(f"{name} {count}" for name, count in Counter(names).most_common(12))
        for title, names in (
            ("Deaths", (run.ending.removeprefix("Killed by ").rstrip(".") for run in lost)),
            ("Places of death", (run.where for run in lost)),
        )
    ]
    lines += [
        f"{run.outcome.title()}: {run.calling} {run.seed}, turn {run.turns}, in {run.where}. {run.ending}"
        for run in runs
        if run.outcome in ("stalled", "failed")
    ]
    return "\n".join([*lines, f"Seconds of CPU for a run: {mean(run.seconds for run in runs):.1f}", ""])
