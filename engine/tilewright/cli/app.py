"""The list of commands. A command is a function whose docstring is its help."""

from tilewright.cli import checks, edit, import_map, mod_tools, mods, play, run, saves, solve, world_map
from tilewright.cli.options import command_group

app = command_group("Turn-based tile games, and the tools to mod them. With no command, opens the window.")

app.callback(invoke_without_command=True)(play.title_screen)
app.command("play")(play.play)
app.command("run")(run.run)
app.command("map")(world_map.show_map)
app.command("solve")(solve.solve)
app.command("check")(checks.check)
app.command("test")(checks.test)
app.command("new")(mod_tools.new)
app.command("explain")(mod_tools.explain)
app.command("pack")(mod_tools.pack)
app.command("export")(mod_tools.export)
app.command("edit")(edit.edit)
app.command("import")(import_map.import_map)
app.command("translate")(mod_tools.translate)
app.command("schemas")(mod_tools.schemas)
app.add_typer(mods.app, name="mods")
app.add_typer(saves.app, name="saves")
