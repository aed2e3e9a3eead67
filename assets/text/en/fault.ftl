# Why something that a user wrote is refused. at.ftl says where.

## Files
fault-no-file = there is no such file
fault-folder = this is a folder, not a file
fault-unreadable = the file cannot be read ({ $detail })
fault-unwritable = the file cannot be written ({ $detail })
fault-in-use = another window of the game is not letting go of this file
fault-not-text = this is not a text file in a known encoding: save it as UTF-8
fault-too-large = the file is over the limit of { $limit } MB
fault-too-deep = tables and lists are nested deeper than the limit of { $limit }
fault-too-many-digits = a number has thousands of digits, far over the limit of 999
fault-newer-format = format { $format } is newer than this release reads (format { $known }): update the game
fault-more = stopped after { $limit } faults: mend these, then check again
fault-syntax-twice = this key or table is already defined: { $text }. Each side or fighter needs double brackets
fault-syntax-value = not a TOML value (text goes in straight quotes, true and false in lower case, and a number has no comma): { $text }
fault-syntax-key = not TOML (expected key = value or [table]; a key with spaces or accents goes in straight quotes): { $text }
fault-syntax-unclosed = not TOML (a quote, a bracket or a comma is missing here or just before): { $text }
fault-syntax-other = not valid TOML: { $text }
fault-not-json = not valid JSON: the file is damaged, or is not one of the game's

## Unknown names
fault-unknown-name = unknown name “{ $name }”. Nearest: { $nearest }
fault-unknown-level = unknown level “{ $name }”. Nearest: { $nearest }
fault-unknown-key = unknown key “{ $name }”. Nearest: { $nearest }
fault-unknown-value = unknown value “{ $name }”. Nearest: { $nearest }
fault-unknown-kind = unknown kind “{ $name }”. Nearest: { $nearest }
fault-unknown-weapon = unknown weapon “{ $name }”. Nearest: { $nearest }
fault-unknown-skill = unknown skill “{ $name }”. Nearest: { $nearest }
fault-unknown-move = unknown move “{ $name }”. Nearest: { $nearest }
fault-unknown-house-move = unknown move “{ $name }” (a new one needs the key combines). Nearest: { $nearest }
fault-unknown-place = unknown place “{ $name }”. Nearest: { $nearest }
fault-unknown-rules = unknown rules “{ $name }”. Nearest: { $nearest }
fault-unknown-stance = unknown stance “{ $name }”. Nearest: { $nearest }
fault-unknown-fighter = unknown fighter “{ $name }”. Nearest: { $nearest }
fault-unknown-side = unknown side “{ $name }”. Nearest: { $nearest }
fault-unknown-policy = unknown policy “{ $name }”. Nearest: { $nearest }
fault-unknown-parameter = unknown parameter “{ $name }”. Nearest: { $nearest }
fault-two-facts = "{ $text }": only a tactic can compare two facts. Compare each with a number
fault-unknown-target = no fighter, side or table is called “{ $name }”. Nearest: { $nearest }

## Keys and values
fault-missing = this key is missing
fault-stray-key = this key does not belong here
fault-twice = “{ $first }” and “{ $second }” mean the same: keep only one
fault-empty = this cannot be empty
fault-invalid = “{ $value }” is not allowed here
fault-not-whole-number-value = expected a whole number, not “{ $value }”
fault-not-number-value = expected a number, not “{ $value }”
fault-not-truth-value = expected true or false, not “{ $value }”
fault-not-text-value = expected text in quotes, not “{ $value }”
fault-not-list-value = expected a list, not “{ $value }”
fault-not-table-value = expected a table of keys and values, not “{ $value }”
fault-at-least = { $value } is too low: the least is { $limit }
fault-at-most = { $value } is over the limit of { $limit }
fault-above = { $value } is too low: it must be above { $limit }
fault-below = { $value } is too high: it must be below { $limit }
fault-too-long = this is longer than the limit of { $limit } characters
fault-too-many = there are more entries than the limit of { $limit }
fault-too-few = there are too few entries: the least is { $limit }
fault-control-character = the control character { $character } is not allowed
fault-change-form = expected PATH=VALUE, such as Barley.skills.spear=3

## Levels
fault-too-many-fighters = { $count } fighters are over the limit of { $limit } a side
fault-same-role = both sides are the { $role }: one must be the defender and the other the attacker
fault-same-side-name = the other side is already called “{ $name }”
fault-same-name = another fighter is already called “{ $name }”: each name must be unique
fault-same-rule = another house rule is already called “{ $name }”
fault-numbered-too-long = with its copy's number, the name is longer than the limit of { $limit } characters
fault-no-kind = a fighter needs a kind or a species
fault-above-endurance = { $value } is more than the fighter's endurance of { $limit }
fault-missing-stats = the { $rules } rules need { $count ->
        [one] a key that is
       *[other] keys that are
    } missing: { $keys }
fault-reserved = the name “{ $name }” is reserved: choose another
fault-no-threshold = a new move needs a threshold: as_move, as_answer or both
fault-combined-dice = together these add { $count } armour dice, over the limit of { $limit }
fault-move-cycle = “{ $name }” combines itself, directly or through other moves

## Warnings
fault-unskilled = no { $skill } skill for its weapon { $weapon }, so it fights at 0
fault-no-combat = no combat is given, so it is 0
fault-no-favourite = favourite_adds_body does nothing, since no favourite is given
fault-armour-form = { $value } is neither a number nor dice written as 3d or 3d+1

## Records
fault-not-record = this is not the record of a battle
fault-record-at = { $value } is out of order, or past the last event
fault-record-faces = the dice cannot show “{ $faces }”
fault-verify-differs = the record has “{ $stored }”, but fighting the battle again gives “{ $due }”
fault-verify-missing = the battle has this, but the record stops short of it
fault-verify-extra = the record has this, but the battle never comes to it
fault-verify-illegal = “{ $option }” could not be chosen at that point
fault-set-aside = Nothing was overwritten: that file is kept as { $kept }.
fault-unused-move = no fighter knows the move { $name }: add it to one's moves
fault-restored = The copy saved just before it has been opened instead, so your last step may be missing.

# Traits and conditions.
fault-unknown-trait = unknown trait “{ $name }”. Nearest: { $nearest }
fault-unknown-condition = unknown condition “{ $name }”. Nearest: { $nearest }
fault-unknown-effect = unknown trait or condition “{ $name }”. Nearest: { $nearest }
fault-unknown-house-effect = unknown trait or condition “{ $name }” (a new one needs the key label). Nearest: { $nearest }
fault-trait-and-condition = “{ $name }” is already the name of a condition: choose another
fault-effect-name = the name of a trait or a condition takes only letters, digits and hyphens. Put the rest in its label
fault-idle-trigger = this trigger does nothing: give it lose, gain or give
fault-trigger-no-foe = only a trigger on hit or on struck has a foe
fault-trigger-damage = to make a hit cost its target more, use a modifier to damage, which the odds count
fault-trigger-hold = a trigger cannot give held: a hold takes a move
fault-hold = a hold has its own way of ending, so held takes no rounds, takes_action, outlasts_fall or no-weapon, and keeps the flags { $flags }
fault-immune-after = immune_after goes with takes_action
fault-both-announce = only one side can announce its blows
fault-own-hold = a fighter cannot hold itself
