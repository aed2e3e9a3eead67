## Mistakes on the command line

cli-unknown-command = There is no command “{ $name }”. Try: { $nearest }.
cli-unknown-option = There is no option { $name }. Try: { $nearest }.
cli-unknown-language = There is no language “{ $name }”. --lang takes: { $known }.
cli-missing = { $name } is missing.
cli-extra = Too many arguments: { $words }. A name with spaces needs quotes, and a list takes no space after its commas.
cli-needs-value = { $name } needs a value.
cli-takes-no-value = { $name } takes no value.
cli-not-whole = { $name } must be a whole number, not “{ $value }”.
cli-too-small = { $name } must be at least { $least }, not { $value }.
cli-too-large = { $name } must be at most { $most }, not { $value }.
cli-see-help = For more, see { $command } --help
cli-warning = Warning: { $text }

## Outputs

cli-output-is-input = this file is one of the command's inputs or of the game's own, and would be overwritten. Choose another name.
cli-output-twice = this file is named for two outputs, and one would overwrite the other.
cli-output-is-device = Windows keeps this name for a device. Choose another.
cli-output-unwritable = Standard output cannot be written ({ $detail }).

## run and replay

cli-seed-drawn = Seed { $seed }. Add --seed { $seed } to see this battle again.
cli-record-verifies = { $file }: the record verifies.
cli-campaign-run = Seed { $seed }: { $end ->
        [won] won
       *[lost] lost at “{ $battle }”
    }. Defeats { $defeats }, fallen { $fallen }, score { $score }.
cli-campaign-total = { $policy } finished { $won } of { $runs }: { $share } (95% interval: { $low } to { $high }).

cli-chance = { $when ->
        [start] At the start
        [volley] During the volleys
       *[round] In round { $round }
    }, the chance of winning for “{ $side }” is about { $chance }.
cli-chance-interval = 9 times in 10 it lies between { $low } and { $high }, if both sides play as the { $policy } AI does. A draw counts half.
cli-chance-measure = This is a quick estimate. To measure it, run millet sim on the level, with { $policy } on both sides and --no-swap.
cli-chance-over = The battle is over, and “{ $side }” scored { $chance }.
cli-chance-record-changed = a record is already fought, so --rules and --set cannot change it

## roll

cli-roll = { $roll }: { $quality }.
cli-roll-chance = Chance of success: { $percent } ({ $exact }).
cli-faces-count = --faces needs { $needed } { $needed ->
        [one] face
       *[other] faces
    }, not { $given }: the fate die, then { $dice } mastery { $dice ->
        [one] die
       *[other] dice
    }.
cli-faces-fate = The fate die cannot show “{ $face }”: give 1 to 10, 11 for the Skull or 12 for the Star.
cli-faces-mastery = A mastery die cannot show “{ $face }”: give 1 to 6.

## odds

cli-odds = { $attacker } ({ $weapon }) against { $target }, under the { $rules } rules.
cli-odds-reach = The target has reach: a hit takes a margin of { $reach }.
cli-odds-hit = Hit
cli-odds-move = Move: { $move } ({ $threshold })
cli-odds-answer = Answer: { $move } ({ $threshold })
cli-odds-wound = Wound
cli-odds-fall = The target falls
cli-odds-loss = Mean Endurance lost
cli-odds-life = Mean Life lost
cli-odds-breath = Mean Breath lost
cli-odds-not-in-rules = { $option } does not exist under the { $rules } rules. Leave it out, or change them with --rules.
cli-odds-not-in-volley = { $option } cannot go with --volley: a volley has no stance, move or answer.
cli-odds-same-side = { $attacker } and { $target } are on the same side: only a foe can be attacked.
cli-odds-not-standing = { $fighter } is not standing when this level starts.
cli-odds-no-ranged = { $fighter } has no ranged weapon, so can neither shoot nor stand Rearward.
cli-odds-stanceless = { $fighter } is on a side without stances, so stands Open, or Rearward to shoot.
cli-odds-shift = { $fighter } can shift by at most { $most } either way, the level of the weapon's skill.
cli-odds-no-answer = A trait of { $fighter } forbids any answer.
cli-odds-answer-to-shot = { $fighter } can give no answer to a shot.
cli-odds-answer-in-stance = { $fighter } can give no answer while { $stance }.
cli-odds-not-a-move = { $move } can only be an answer, in defence.
cli-odds-not-an-answer = { $move } cannot be an answer.
cli-odds-unlearnt = { $fighter } does not know the move { $move }.
cli-odds-barred = { $fighter } cannot declare { $move }. { $why }

## check and list

cli-check-level = { $file }: a valid level ({ $rules } rules, { $fighters } fighters).
cli-check-tactic = { $file }: a valid tactic.
cli-check-party = { $file }: a valid party (heroes: { $heroes }; creatures: { $creatures }).
cli-check-house-rules = { $file }: valid house rules ({ $count }).
cli-check-python = check never runs Python code. Try this policy with millet run.
cli-list-levels = Levels:
cli-list-policies = Policies:
cli-list-sizes = { $first } against { $second }
cli-list-policy = From another package.
cli-list-tactic = An example tactic.
cli-list-lessons = Lessons:
cli-not-a-level = this is { $sort ->
    [tactic] a tactic
    [lesson] a lesson
    [record] a record
    *[python] Python code
    }, where a level is expected
cli-check-crowded = { $file }: the window shows at most { $most } fighters a side, so this level is for run and the lab only.
