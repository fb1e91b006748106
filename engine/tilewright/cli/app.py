"""The list of commands. A command is a function whose docstring is its help."""

from tilewright.cli import checking, run
from tilewright.cli.options import command_group

app = command_group("Turn-based tile games, and the tools to mod them. With no command, opens the window.")

app.command("run")(run.run)
app.command("test")(checking.test)
