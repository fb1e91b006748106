"""The runtime of the Tilewright that is running. From source, PyInstaller makes it, and it is kept."""

import hashlib
import logging
import shutil
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from importlib import metadata, util
from pathlib import Path
from tempfile import TemporaryDirectory

from platformdirs import user_cache_path

from tilewright import paths
from tilewright.authoring.standalone import bundle
from tilewright.authoring.standalone.ingredients import engine_digest, libraries
from tilewright.authoring.standalone.runtime import INVENTORY, Inventory, Runtime, System, open_runtime
from tilewright.errors import Error
from tilewright.files import reason_for

_OTHERWISE = "Or name a download of Tilewright with --runtime, which needs no tools."
_SYSTEMS: dict[str, System] = {"win32": "windows", "darwin": "macos"}


def own_edition() -> tuple[str, str]:
    """The version, and the digest of the engine."""
    if folder := paths.program_folder():
        inventory = Inventory.model_validate_json((folder / INVENTORY).read_bytes())
        return inventory.version, inventory.engine
    return metadata.version("tilewright"), engine_digest()


def own_runtime(tell: Callable[[str], object]) -> Runtime:
    if folder := paths.program_folder():
        return open_runtime(folder)
    made_from = (own_edition(), sys.version, sys.base_prefix, [one.version for one in libraries().values()])
    cache = user_cache_path("tilewright-runtime", appauthor=False)
    kept = cache / hashlib.sha256(repr(made_from).encode()).hexdigest()[:16]
    with suppress(Error):
        return open_runtime(kept)
    _require_tools()
    tell("Building the program. This takes a minute or two, and only the first time.")
    try:
        runtime = _frozen()
    except OSError as error:
        raise Error(f"The program could not be built: {reason_for(error)}.") from None
    shutil.rmtree(cache, ignore_errors=True)
    # Without a cache it is only slower.
    with suppress(Error):
        bundle.write(runtime.bundle("tilewright"), kept)
    return runtime


def _require_tools() -> None:
    if util.find_spec("PyInstaller") is None:
        raise Error(
            "Building a program needs PyInstaller. In Tilewright's checkout, run this command with `uv run`, "
            f'or first do `pip install ".[export]"`. {_OTHERWISE}'
        )
    if sys.platform == "linux" and not all(map(shutil.which, ("objdump", "objcopy"))):
        raise Error(
            "Building a program needs binutils: on Debian or Ubuntu, `sudo apt install binutils`. "
            + _OTHERWISE
        )


def _frozen() -> Runtime:
    system = _SYSTEMS.get(sys.platform, "linux")
    # Windows cannot remove a file that a virus scanner or a service still has open.
    with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        recipe = Path(__file__).with_name("recipe.spec")
        command = [sys.executable, "-m", "PyInstaller", "--log-level=WARN", "--workpath=work", str(recipe)]
        # Not a pipe, which a service that was started on the way could hold open.
        with (log := Path(scratch, "log")).open("wb") as said:
            done = subprocess.run(command, cwd=scratch, stdin=subprocess.DEVNULL, stdout=said, stderr=said)
        if done.returncode:
            raise _failure(log.read_text("utf-8", "replace"))
        built = Path(scratch, "dist", "runtime")
        inner = sorted(path for path in (built / paths.INTERNAL).rglob("*") if path.is_file())
        files = {path.relative_to(built).as_posix(): path.read_bytes() for path in inner}
        names = {".exe": "program.exe", ".com": "console.exe"} if system == "windows" else {"": "program"}
        programs = {suffix: (built / name).read_bytes() for suffix, name in names.items()}
    version, engine = own_edition()
    return Runtime(Inventory(system=system, version=version, engine=engine, files=[*files]), files, programs)


def _failure(said: str) -> Error:
    logging.getLogger("tilewright").error("PyInstaller failed:\n%s", said[-10_000:])
    cause = said.strip().rpartition("\n")[2]
    if "Python shared library" in said or "Python library not found" in said:
        package = f"libpython3.{sys.version_info.minor}"
        cause = f"this Python has no shared library: on Debian or Ubuntu, `sudo apt install {package}`"
    return Error(
        f"The program could not be built: {cause.rstrip('.')}. {_OTHERWISE} "
        f"The details are in {paths.log_file()}."
    )
