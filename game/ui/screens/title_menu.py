"""What the title screen leads to. Each screen is imported when it is opened, to start up fast."""

MENU = {
    "play": {
        "play": "game.ui.screens.setup:Setup",
    },
    "learn": {
        "rulebook": "game.ui.screens.rule_pages:RulePages",
    },
    "study": {
        "watch": "game.ui.screens.setup:WatchSetup",
        "lab": "game.ui.screens.laboratory:Laboratory",
        "recent": "game.ui.screens.recents:Recents",
    },
}
