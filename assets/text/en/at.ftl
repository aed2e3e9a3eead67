# Where a fault is. These are joined by commas, from the widest to the narrowest.
at-line = line { $line }, column { $column }
at-key = key { $key }
at-side = side “{ $name }”
at-side-number = side { $number }
at-fighter = fighter “{ $name }”
at-fighter-number = fighter { $number }
at-rule = rule { $number }
at-change = --set { $change }
at-choice = choice { $number }
at-roll = roll { $number }
at-event = event { $number }
at-revision = recorded under revision { $stored } of the rules (this is revision { $known })
at-scene = scene { $number }
at-step = step { $number }
at-ruling = ruling { $number }
at-policy-line = line { $line }
