help-usage = Usage: { $usage }
help-command = COMMAND
help-commands = Commands:
help-arguments = Arguments:
help-options = Options:
help-default = { $about } Default: { $default }.
help-millet = Millet & Steel: rats against orcs, with dice. With no command, opens the title screen.

## Commands

help-command-play = Play against the AI.
help-command-watch = Watch AI against AI, in the window.
help-command-run = Fight one battle with no window, and narrate it.
help-command-replay = Play a record in the window, or check it with none.
help-command-roll = Make a fate roll, and see the chance it had.
help-command-odds = Work out the exact odds of one attack.
help-command-chance = Estimate who will win, from a level's start or from where a record stops.
help-command-sim = Fight many battles, and say which policy is better.
help-command-compare = Measure variants on the same side, opponent and seeds.
help-command-tune = Find the best values of a tactic's parameters.
help-command-tournament = Have every policy meet every other.
help-command-campaign = Have a policy play whole runs of the campaign.
help-command-check = Find every fault in levels, tactics, lessons and records.
help-command-schema = Write the JSON Schema of levels, tactics or lessons, for an editor.
help-schema-what = Which kind of file to describe: level, tactic or lesson.
help-schema-output = Write it in this file, as UTF-8.
help-command-list = List the installed levels, policies and lessons.
help-command-rules = Read or search the rulebook, or write it out for printing.
help-command-aid = Write a rule set on one page, to print.
help-command-sheets = Write a sheet for each fighter, to print.

## Arguments and options

help-help = Show this page.
help-lang = The language to speak. Default: the system's.
help-version = Show the version.
help-level = A bundled level's name (see millet list), or a file's path.
help-policy-a = The first side's policy: a built-in name, a .toml tactic, or file.py:Name.
help-campaign-policy = The policy that leads the rats: a built-in name, a .toml tactic, or file.py:Name.
help-difficulty = The campaign's difficulty. The default is normal.
help-runs = How many runs to play. The default is 20.
help-first-run = The first run's seed. The others count up from it.
help-band = The starting band: watch, poachers or threshers.
help-roads = The rule for roads: careful, or always fight, hard, rest or scene.
help-levels = Save each battle in this folder as a level, with the band as it then is.
help-policy-b = The second side's policy.
help-rules = Play under these rules instead of the level's own.
help-set = Change a value of the level, such as Barley.skills.spear=3. May be repeated.
help-seed = The same seed gives the same dice.
help-json = Print JSON, the same in every language.
help-side = The side that you play.
help-ai = Your opponent: a built-in name, a .toml tactic, or file.py:Name.
help-record = Save the battle in this file, for millet replay.
help-explain = Show each line's rule, and where its numbers come from.
help-level-or-record = A bundled level's name (see millet list), or the path of a level or a record.
help-record-file = A record, as millet run --record saves it.
help-verify = Fight it again with no window, and compare every event.
help-dice = How many mastery dice join the fate die.
help-tn = The target number.
help-weary = Count 1, 2 and 3 on mastery dice as 0.
help-faces = Judge real dice: the fate die first, with 11 for the Skull and 12 for the Star.
help-attacker = The name of the fighter who attacks.
help-target = The name of the fighter attacked.
help-stance = The attacker's stance: forward, open (the default), defensive, or rearward to shoot.
help-target-stance = The target's stance.
help-volley = A shot in the opening volley.
help-move = The attacker's special move, such as pierce.
help-answer = The target's answer, such as counter.
help-shift = In a brawl, the attacker's hurry (above 0) or delay (below 0).
help-target-shift = In a brawl, the target's hurry or delay.
help-files = Levels and tactics (.toml), and records (.json).
help-what = Only one kind: levels, policies or lessons.
help-command-lesson = Take a lesson in the window, or choose one from the list.
help-command-demo = Watch captioned battles that explain the rules, in a loop.
help-lesson = A lesson's name or number (see millet list lessons), or a file's path.
help-command-new = Write a commented level, tactic or lesson to start from.
help-command-table = Run a battle at a real table: typed dice, rulings and undo.
