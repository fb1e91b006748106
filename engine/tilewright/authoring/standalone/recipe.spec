# PyInstaller's recipe for the runtime. It works out modules and libraries, so a new one needs no line here.
import sys
from importlib import metadata
from pathlib import Path

from packaging.utils import canonicalize_name

from tilewright.authoring.standalone import icons, licences
from tilewright.authoring.standalone.ingredients import ENGINE, engine_files, libraries
from tilewright.paths import INTERNAL

work, wanted = Path(workpath), libraries()
source = "".join((ENGINE / path).read_text("utf-8") for path in engine_files() if path.suffix == ".py")


def module_of(path):
    return ".".join((*path.parts[:-1], path.name.partition(".")[0])).removesuffix(".__init__")


# The engine, pyglet and Arcade's backend import modules by name, and compiled modules import unseen.
hidden = [module_of("tilewright" / path) for path in engine_files() if path.suffix == ".py"]
hidden += [module_of(path) for path in wanted["pyglet"].files if path.suffix == ".py"]
hidden += ["arcade.gl.backends.opengl.provider"]
for library in wanted.values():
    hidden += [module_of(path) for path in library.files if path.suffix in (".so", ".pyd") and not path.parts[1:]]

# What happens to be installed stays out, so all that is bundled has its licence.
excluded = [
    module
    for module, owners in metadata.packages_distributions().items()
    if wanted.keys().isdisjoint(map(canonicalize_name, owners)) and module not in sys.stdlib_module_names
]
excluded += "_hashlib _ssl ssl _uuid _wmi curses readline sqlite3 tkinter unittest pydoc_data".split()
excluded += "PIL._avif PIL._imagingcms PIL._imagingtk pydantic.v1 pydantic.mypy pyglet.experimental".split()
excluded += [f"lupa.lua{other}" for other in ("51", "52", "53", "55", "jit20", "jit21")]

# The source goes in as data too, since `translate --all` reads it.
data = [(ENGINE / path, Path("tilewright", path.parent)) for path in engine_files()]
for path in wanted["arcade"].files:
    is_resource = path.parts[1:3] == ("resources", "system") and "gui_basic_assets" not in path.parts
    if path.name == "VERSION" or (is_resource and (path.suffix != ".ttf" or path.name in source)):
        data.append((path.locate(), path.parent))

# Arcade's own hook makes a folder of VERSION, and the others add 35 MB that is never read.
for silenced in ("arcade", "babel", "pygments"):
    (work / f"hook-{silenced}.py").touch()
found = Analysis(
    [ENGINE / "__main__.py"],
    pathex=[ENGINE.parent],
    datas=[(str(file), str(folder)) for file, folder in data],
    hiddenimports=hidden,
    excludes=excluded,
    hookspath=[str(work)],
)

# Tilewright's metadata holds the README, which tells of games that an export must not hold.
found.datas = [one for one in found.datas if not one[0].startswith(("tilewright-", "pyinstaller-"))]

if sys.platform == "linux":
    # Of the system's libraries, only Python's own are taken: the graphics driver needs its own of the rest.
    pythons = ("libpython", "libffi", "libz.", "libzstd", "libbz2", "liblzma", "libexpat", "libmpdec")
    found.binaries = [
        (name, path, kind)
        for name, path, kind in found.binaries
        if "/" in name or kind == "EXTENSION" or name.startswith(pythons)
    ]
    # Wheels find their libraries without these, and not every disk or archive can hold a link.
    found.datas = [entry for entry in found.datas if entry[2] != "SYMLINK"]
elif sys.platform == "win32":
    # These are parts of Windows 10 and later.
    found.binaries = [one for one in found.binaries if not one[0].lower().startswith(("api-ms-", "ucrtbase"))]

notices = work / "licences.txt"
notices.write_bytes(licences.of_runtime([Path(path) for _, path, _ in found.binaries]).encode())
modules = PYZ(found.pure)


def program(name, **options):
    return EXE(
        modules, found.scripts, exclude_binaries=True, name=name, contents_directory=INTERNAL, upx=False, **options
    )


if sys.platform == "win32":
    (work / "blank.ico").write_bytes(icons.blank_ico())
    icon = str(work / "blank.ico")
    programs = [program("program", console=False, icon=icon), program("console", icon=icon)]
else:
    programs = [program("program")]
COLLECT(*programs, found.binaries, found.datas, [(notices.name, str(notices), "DATA")], name="runtime", upx=False)
