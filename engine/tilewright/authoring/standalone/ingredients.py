"""What a runtime is made from: the engine's files, and the installed libraries that it requires."""

import hashlib
from importlib import metadata
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

import tilewright

ENGINE = Path(tilewright.__file__).parent


def engine_files() -> list[Path]:
    """Without `shipped`, where an installed package keeps the games."""
    found = (path.relative_to(ENGINE) for path in ENGINE.rglob("*") if path.is_file())
    return sorted(
        (
            path
            for path in found
            if path.parts[0] != "shipped" and not any(part.startswith((".", "__pyc")) for part in path.parts)
        ),
        key=Path.as_posix,
    )


def engine_digest() -> str:
    digest = hashlib.sha256()
    for path in engine_files():
        digest.update(path.as_posix().encode() + b"\0" + (ENGINE / path).read_bytes())
    return digest.hexdigest()


def libraries() -> dict[str, metadata.Distribution]:
    """Tilewright and all that it requires here, by canonical name."""
    found: dict[str, metadata.Distribution] = {}
    pending = [Requirement("tilewright")]
    while pending:
        wanted = pending.pop()
        name = canonicalize_name(wanted.name)
        if name in found and not wanted.extras:
            continue
        found[name] = metadata.distribution(name)
        for needed in map(Requirement, found[name].requires or ()):
            if not needed.marker or any(
                needed.marker.evaluate({"extra": one}) for one in ("", *wanted.extras)
            ):
                pending.append(needed)
    return dict(sorted(found.items()))
