"""What the title screen leads to. Each screen is imported when it is opened, to start up fast."""

MENU = {
    "play": {
        "campaign": "game.ui.campaign.map_screen:MapScreen",
        "play": "game.ui.screens.setup:Setup",
        "quick": "game.ui.builder.quick_battle:QuickBattle",
        "builder": "game.ui.builder.scene:Builder",
    },
    "learn": {
        "lessons": "game.ui.lessons.lesson_list:LessonList",
        "table": "game.ui.table.setup:TableSetup",
        "demo": "game.ui.lessons.demo:Demo",
        "rulebook": "game.ui.screens.rule_pages:RulePages",
    },
    "study": {
        "watch": "game.ui.screens.setup:WatchSetup",
        "lab": "game.ui.screens.lab_screen:LabScreen",
        "recent": "game.ui.screens.recent_list:RecentList",
    },
}
