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
