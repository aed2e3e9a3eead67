tactic-rule = Rule { $rule }.
tactic-rule-because = { $text } (rule { $rule })

tactic-unknown-word = "{ $word }" means nothing here. Nearest: { $nearest }
tactic-bad-condition = "{ $text }" is not a condition. Write one like "my.health < 40%" or "not foe.blinded"
tactic-bad-preference = "{ $text }" is not a preference. Write one like "lowest foe.points" or "highest odds.hit"
tactic-not-known-then = { $fact } is not known at a decision of kind { $decision }, only at: { $decisions }
tactic-yes-or-no = { $fact } is true or false: write "{ $fact }" or "not { $fact }"
tactic-needs-number = { $fact } must be compared with a number, as in "{ $fact } >= 3"
tactic-needs-share = { $fact } must be compared with a percentage, with its sign, as in "{ $fact } < 40%"
tactic-needs-word = { $fact } must be compared with a word, by = or !=
tactic-ranks-nothing = { $fact } is the same for every option, so it cannot rank them
tactic-choose-or-forbid = a rule needs either choose or forbid, and not both
tactic-prefer-needs-choose = prefer goes with choose, not with forbid
tactic-fallback-file = the fallback is a built-in policy, never a file
tactic-unknown-move = "{ $word }" means nothing here (list a level's own move in house_moves). Nearest: { $nearest }
tactic-no-choose = a rule needs choose, or else forbid
tactic-no-or = "{ $text }": for "or", write two rules
tactic-unknown-fact = "{ $word }" means nothing here (list a level's own trait or condition in house_effects). Nearest: { $nearest }
tactic-unknown-fighter = "{ $word }" means nothing here (to name a fighter without its level, list it in house_fighters). Nearest: { $nearest }
tactic-unlike = { $fact } cannot be compared with { $other }: compare two numbers, two percentages, or two words of one sort

tactic-unknown-parameter = "{ $word }" is neither a number, a fact nor a parameter. Nearest: { $nearest }
tactic-no-parameters = this policy has no parameters. A tactic lists them under [parameters], as in: hurt = {"{"} value = "40%", min = "10%", max = "70%" {"}"}
tactic-parameter-name = a parameter's name starts with a letter, and takes letters, digits and hyphens
tactic-not-amount = expected a number, or a percentage such as "40%", not “{ $value }”
tactic-mixed-percent = write all of a parameter's numbers as percentages, or none
tactic-out-of-range = { $name } goes from { $low } to { $high }, so it cannot be { $value }
tactic-needs-percent = { $name } is a percentage, such as { $low }, and { $value } has no % sign
tactic-small-step = this step gives more than { $most } values
