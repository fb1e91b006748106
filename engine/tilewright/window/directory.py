"""Screens by name, so that one can ask for another without importing it, and the title waits for none."""

SCREENS = {
    "title": "menus.title:TitleScreen",
    "games": "menus.games:GamesScreen",
    "saves": "menus.saves:SavesScreen",
    "records": "menus.records:RecordsScreen",
    "settings": "menus.settings:SettingsScreen",
    "help": "menus.help:HelpScreen",
    "command list": "menus.command_list:open_command_list",
    "map": "menus.world_map:MapScreen",
    "mods": "mods.screen:ModsScreen",
    "dropped files": "mods.changes:drop_files",
    "play": "play.screen:PlayScreen",
    "sheet": "play.sheet:SheetScreen",
    "saved replay": "replay.screen:replay_of_save",
    "replay": "replay.screen:replay_of_game",
    "editor": "editor.screen:EditorScreen",
    "levels": "editor.levels:LevelsScreen",
    "new mod": "editor.levels:ask_for_new_mod",
    "dev": "dev.mode:DevMode",
}
"""Each is called with the App, and then with whatever was given to `App.make`."""
