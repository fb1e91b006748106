"""The little Markdown that the references need."""

from collections.abc import Iterable, Sequence


def page(title: str, source: str, blocks: Iterable[str]) -> str:
    notice = f"<!-- Generated from {source} by `uv run python -m tilewright.authoring.references docs`. -->"
    return "\n\n".join([f"# {title}", notice, *filter(None, blocks)]) + "\n"


def table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    """Nothing, if there are no rows."""
    body = ["| " + " | ".join(cell.replace("|", r"\|") for cell in row) + " |" for row in rows]
    return (
        "\n".join(["| " + " | ".join(headings) + " |", "|" + "---|" * len(headings), *body]) if body else ""
    )


def paragraph(docstring: str | None) -> str:
    return " ".join((docstring or "").split())
