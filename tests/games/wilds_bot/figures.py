"""Runs, summed up as Markdown tables."""

from collections import Counter
from statistics import mean, median

EARLY_PERKS = 3
"""A long run collects more perks, so only the first few picks say anything about a perk."""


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


def perks(runs):
    rows = []
    for perk in {perk for run in runs for perk in run.perks}:
        early = [run for run in runs if perk in run.perks[:EARLY_PERKS]]
        ever = [run for run in runs if perk in run.perks]
        rate = len(wins(early)) / max(1, len(early))
        cells = [
            len(early),
            share(len(wins(early)), len(early)),
            len(ever),
            share(len(wins(ever)), len(ever)),
        ]
        rows.append((-rate, [perk, *cells]))
    heads = ["Perk", f"Among the first {EARLY_PERKS}", "Won", "Taken at all", "Won"]
    return table(heads, [row for _, row in sorted(rows)])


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
