## What was fought

lab-brand = Millet & Steel · The lab
lab-against = { $a } against { $b }
lab-comparison = { $a } leading { $side }, against { $b }
lab-tournament = A tournament of { $count } policies
lab-fought =
    { $battles ->
        [one] 1 battle
       *[other] { $battles } battles
    }, from seed { $seed }
lab-fought-swapped = { $battles } battles in pairs with the sides swapped, from seed { $seed }
lab-levels = { $count } levels
lab-side-1 = the first side
lab-side-2 = the second side
lab-each-side = each side in turn
lab-policy-a = policy A
lab-count = { $number }
lab-quoted = “{ $text }”
lab-range = { $low } to { $high }
lab-as-side = leading { $side }
lab-the-side = { $side } (whoever leads)
lab-both-sides = on both sides
lab-as-it-is = the level as it is
lab-with-changes = with the changes
lab-as-answer = as an answer
lab-won-by = Won by { $who }

## Verdicts

lab-nothing-yet = No seed was played to the end, so there is nothing to tell.
lab-verdict-better = { $a } is better than { $b }: it scores { $score } (95% interval: { $interval }).
lab-verdict-ahead = { $a }, leading { $side }, beats { $b }: it scores { $score } (95% interval: { $interval }).
lab-verdict-close = Too close to call: { $a } scores { $score } against { $b } (95% interval: { $interval }).
lab-verdict-variant-better = { $a } does better than { $b }: { $points } points (95% interval: { $interval }).
lab-verdict-variant-worse = { $a } does worse than { $b }: { $points } points (95% interval: { $interval }).
lab-verdict-variant-close = Too close to call between { $a } and { $b }: { $points } points (95% interval: { $interval }).
lab-verdict-set-better = The change helps { $side }: { $points } points (95% interval: { $interval }).
lab-verdict-set-worse = The change hurts { $side }: { $points } points (95% interval: { $interval }).
lab-verdict-set-close = Too close to call: the change makes { $points } points for { $side } (95% interval: { $interval }).
lab-verdict-sweep = { $who }: the score goes from { $start } to { $end } as { $key } goes from { $first } to { $last }: { $points } points (95% interval: { $interval }).
lab-verdict-flat = { $who }: too close to call between { $start } with { $key } at { $first }, and { $end } at { $last }: { $points } points (95% interval: { $interval }).
lab-verdict-champion = { $a } wins the tournament with { $score }, clear of { $b } with { $second }: { $points } points, seed for seed (95% interval: { $interval }).
lab-verdict-no-champion = Too close to call at the top: { $a } scores { $score } and { $b } { $second }: { $points } points, seed for seed (95% interval: { $interval }).
lab-verdict-best-value = The best of these is { $setting }, with { $score }. Being the best flatters a score: millet tune checks it on fresh seeds.
lab-verdict-reversal = It depends on the level: { $who } is ahead on { $better }, and behind on { $worse }.
lab-note-interrupted = Interrupted: these are the results so far.
lab-note-one-side = The sides were not swapped, so the score measures the side as well as the policy.
lab-note-settled = Stopped once sure of a winner, or of a gap under { $margin } points. The intervals allow for the repeated looks.
lab-note-unsettled = Stopped before being sure of a winner, or of a gap under { $margin } points. The intervals allow for the repeated looks.
lab-note-rounded = Each seed is played twice, so the number of battles is rounded up to an even one.
lab-note-costliest = The adviser's main objection to { $policy }, with { $share } of the cost — { $habit }.
lab-tune-so-far = Best so far: { $setting }
lab-tune-check = The search took { $battles } battles. What follows is on seeds that it never saw.
lab-tune-unchecked = Interrupted: these are the best values so far, and they have not been checked on fresh seeds.
lab-tune-unchanged = No other value did better than the tactic's own.
lab-tune-use = Any command takes it as { $policy }, and --out writes it to a file.
lab-written = Written: { $file }
lab-progress = Fighting

## Tables and charts

lab-title-score = Score, with its 95% interval
lab-title-score-of = Score of { $who }, with its 95% interval
lab-title-gaps = Points gained over { $first }, seed for seed, with the 95% interval
lab-title-by-side = By side
lab-title-by-level = By level
lab-title-levels = Level by level
lab-title-sweep = Score by value
lab-title-variants = Variants
lab-title-standings = Standings
lab-title-cross = Cross table
lab-title-lengths = Battle length: { $rounds } rounds on average
lab-title-stances = Stances
lab-title-moves = Moves and answers
lab-title-tricks = Tricks
lab-title-tending = Tending
lab-title-habits = What costs most
lab-title-fighters = Fighters
lab-title-rules = The tactic's rules
lab-title-watch = Battles to watch
lab-title-matches = Match by match
lab-note-cross = The row's score against the column. "?" marks one that is too close to call.
lab-note-gaps-by-level = The first figure is the score of { $first }. The others are points gained over it.
lab-note-sweep-by-level = For { $who }: the score at each value of { $key }, and the points from the first to the last.
lab-note-stances = How often each stance is taken, and the share of attacks that hit from it and against it.
lab-note-moves = How often each is declared in a battle, and how often it then works.
lab-note-tricks = Handfuls, a fighter's own tricks and the place's: how often each is tried, and how often it works.
lab-note-tending = Who gets the draughts, and the Endurance that one restores on average.
lab-note-habits = The adviser, tactician, went over every choice of the first { $battles } battles. A cost is how far it rates a choice below its own, in the units that the window shows. This is its opinion: change the rule, and let millet compare say if it was right.
lab-note-fighters = Damage is the average for a battle in which this policy leads the fighter.
lab-note-rules = A rule fires when it makes the choice. One that forbids (≠) fires when the choice would have been another without it.
lab-column-wins = Wins
lab-column-draws = Draws
lab-column-losses = Losses
lab-column-score = Score
lab-column-interval = 95% interval
lab-column-variant = Variant
lab-column-difference = Difference
lab-column-level = Level
lab-column-lead = Lead over the next
lab-column-policy = Policy
lab-column-stance = Stance
lab-column-taken = Taken
lab-column-hits = Hits
lab-column-is-hit = Is hit
lab-column-move = Move
lab-column-a-battle = Per battle
lab-column-works = Works
lab-column-fighter = Fighter
lab-column-dealt = Damage dealt
lab-column-suffered = Damage taken
lab-column-stands = Left standing
lab-column-patient = Patient
lab-column-draughts = Draughts
lab-column-restored = Restores
lab-column-parameter = Parameter
lab-column-range = Range
lab-column-before = Before
lab-column-after = After
lab-column-rule = Rule
lab-column-fired = Fired
lab-axis-rounds = Rounds
lab-axis-battles = Battles
lab-notable-typical = A typical win.
lab-notable-closest = The closest fight.
lab-notable-upset = The biggest upset.
lab-story-draw = A draw in round { $rounds }.
lab-story-win = { $who }, leading { $side }, wins in round { $rounds } with { $standing } still standing and { $health } of the side's health.
lab-tended-fallen = A fallen ally
lab-tended-ally = An ally who stands
lab-tended-self = The healer
lab-unused-draughts = Never used
lab-unused-handfuls = Handfuls never thrown
lab-habit = { $decision }: “{ $chosen }” rather than “{ $advised }”
lab-habit-other-attack = { $decision }: the choice of target
lab-habit-other-tend = { $decision }: the choice of patient
lab-habit-attack = Attack
lab-habit-tend = Tend
lab-habit-of-rule = { $habit } (rule { $rule })
lab-habit-figures = { $share } of the cost · per battle: { $times } times, costing { $cost }
lab-habit-story =
    { $round ->
        [0] In the volleys
       *[other] In round { $round }
    }, { $fighter } chooses “{ $chosen }”, where the adviser would take “{ $advised }”.
lab-decision-volley = Volley
lab-decision-stance = Stance
lab-decision-shift = Pace
lab-decision-action = Action
lab-decision-move = Move
lab-decision-answer = Answer
lab-decision-bonus-die = Bonus die
lab-decision-warn = Warning
lab-decision-weapon = Weapon
lab-decision-hope = Hope
lab-decision-knockback = Knockback
lab-method = A win scores 1 and a draw ½. Battles that share a seed share their luck, so intervals are computed over seeds. About 95 in 100 such intervals hold the true value. The closest fight ends with the least health between the sides; the upset is the underdog's widest win from its worse side.

## What went wrong

lab-worker-died-loading = a worker died while loading the policies (exit status { $status })
lab-cluster-missing = --cluster needs Dask. Install the game again with its "cluster" extra, or add "dask[distributed]" to its environment.
lab-cluster-silent = No Dask scheduler answers at { $address }. An address looks like tcp://HOST:8786.
lab-cluster-empty = The Dask scheduler at { $address } has no worker.
lab-cluster-lost = The Dask scheduler at { $address } was lost.
lab-cluster-failed = The cluster at { $address } could not fight. Every machine needs the same versions of Python, Dask and the game. { $detail }
lab-cluster-revision = A worker of the cluster has another revision of the rules. Install the same version of the game everywhere.
lab-vary-form = --vary takes one number and 2 to { $most } values: whole ones for the level, such as Barley.skills.sword=1..5, Barley.endurance=10..30:5 or moves.trick.as_move=0,3,6, or any for a parameter of A, such as hurt=20%..60%:10%. It was given "{ $text }".
lab-level-twice = The level “{ $name }” is listed twice.
lab-no-level = No level is named. Give one, several with commas between them, or "all".
lab-vary-of-b = { $name } is a parameter of B, and --vary sweeps those of A: swap the two policies.
lab-out-not-toml = { $file } would not load as a tactic: end its name with .toml.
lab-vary-until-sure = --vary and --until-sure do not go together: give the number of battles for each value with -n.
lab-margin-alone = --margin is for --until-sure.
lab-excel-alone = --excel goes with --csv FILE.csv.
lab-compare-alone = There is nothing to compare. Give two policies or more, or one policy and a --set.
lab-tournament-alone = A tournament takes two policies or more.
lab-tournament-twice = { $name } is entered twice in the tournament.

## Help

lab-help-levels = A level's name or path, several with commas between them, or all for every bundled one.
lab-help-a = The policy whose score is given: a built-in name, a .toml tactic, or file.py:Name.
lab-help-b = Its opponent.
lab-help-variants = Policies to measure against the first. With only one, the level is compared with and without its --set.
lab-help-entrants = The policies: built-in names, .toml tactics, or file.py:Name.
lab-help-battles = How many battles, for each level, variant or value. Default: 1000, or no limit with --until-sure.
lab-help-pairing = How many battles each pair of policies fights, on each level.
lab-help-seed = The first seed. Another gives an independent run.
lab-help-jobs = How many processes fight; the results are the same. Default: one for each core.
lab-help-cluster = Fight on the Dask cluster whose scheduler is at this address.
lab-help-until-sure = Stop as soon as there is a winner, or the gap is known to be under the margin. The verdict is wrong at most 1 time in 20.
lab-help-margin = The gap, in points of score, under which --until-sure says "too close to call". Default: 3.
lab-help-report = Write a web page of charts, with the battles worth watching.
lab-help-csv = Write a row for each battle.
lab-help-excel = Write the --csv file as Excel expects it in your language.
lab-help-no-swap = Keep A on the first side, instead of playing each seed from both.
lab-help-vary = Sweep one number of the level, such as Barley.skills.sword=1..5 or moves.trick.as_move=0,3,6, or a parameter of A, such as hurt=20%..60%:10%. A parameter's name alone sweeps its whole range.
lab-help-side = The side that the variants lead.
lab-help-tactic = A tactic that has parameters: a name or a .toml file.
lab-help-tune-side = The side that it leads. Default: each in turn.
lab-help-out = Write the tactic again in this .toml file, with the values found.
lab-help-tune-battles = How many battles on each level for the best candidates, and again for the check. Default: 400, shared between the levels.
lab-help-against = Their opponent.
lab-note-idle = { $policy }: { $count ->
    [one] rule { $rules }
    *[other] rules { $rules }
    } never fired. Either the conditions never held, or the option was never legal.
lab-note-no-effect = Every variant had the same wins and the same number of attacks: what differs between them seems to play no part here.
lab-note-few = So few battles can show only the widest gaps. Ask for more with -n.
lab-column-declared = Declared
lab-vary-twice = --vary sweeps one number at a time. Fix a number of the level with --set, and a parameter as in mine.toml:hurt=30%.
