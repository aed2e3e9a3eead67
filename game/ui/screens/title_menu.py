"""What the title screen leads to. Each screen is imported when it is opened, to start up fast."""

MENU = {
    "play": {
        "play": "game.ui.screens.setup:Setup",
        "campaign": "game.ui.campaign.road:Road",
        "quick": "game.ui.builder.quick_battle:QuickBattle",
        "builder": "game.ui.builder.scene:Builder",
    },
    "learn": {
        "lessons": "game.ui.lessons.syllabus:Syllabus",
        "table": "game.ui.table.setup:TableSetup",
        "demo": "game.ui.demo:Demo",
        "rulebook": "game.ui.screens.rule_pages:RulePages",
    },
    "study": {
        "watch": "game.ui.screens.setup:WatchSetup",
        "lab": "game.ui.screens.laboratory:Laboratory",
        "recent": "game.ui.screens.recents:Recents",
    },
}
