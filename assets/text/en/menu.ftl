menu-play = Battle
menu-watch = Watch the AI
menu-recent = Recent battles
menu-settings = Settings
menu-quit = Quit
menu-start = To battle!
menu-back = Back
menu-ok = OK
menu-notice = Take note
menu-resume = Back to the battle
menu-log = The whole log
menu-leave = Leave the battle
menu-seed = Seed { $seed }
menu-side = Your side
menu-opponent = Opponent
menu-rules = Rules
menu-gentle = Gentle: { $policy }
menu-easy = Easy: { $policy }
menu-normal = Normal: { $policy }
menu-hard = Hard: { $policy }
menu-against = { $first } against { $second }
menu-volleys = { $count ->
        [one] { $count } volley
       *[other] { $count } volleys
    }
menu-no-recent = The battles that you play or watch will be listed here.
menu-unreadable = This record cannot be read. Open it to see why.
menu-unfinished = Unfinished: take a side over to play on.
menu-rulebook = Rulebook
menu-search = Search, or type a rule's id
menu-not-found = No rule has those words.
menu-lab = Lab
menu-continue = Continue the battle
menu-group-play = Play
menu-group-learn = Learn
menu-group-study = Study
menu-lessons = Lessons
menu-demo = Demo
