goal-title = Goal
goal-hold-aim = Hold for { $rounds ->
        [one] { $rounds } round
       *[other] { $rounds } rounds
    }
goal-hold-ruling = Goal for { $side }: have anyone still standing when round { $rounds } ends.
goal-hold-ended = The line has held.
goal-protect-aim = Protect { $fighter }
goal-protect-ruling = Goal for { $side }: protect { $fighter }, whose fall loses the battle.
goal-protect-ended = { $fighter } had to be protected, and has fallen.
goal-fell-aim = Fell { $fighter }
goal-fell-ruling = Goal for { $side }: fell { $fighter }, whose fall wins the battle.
goal-fell-ended = With { $fighter } down, the others scatter.
goal-left = { $rounds ->
    [one] Hold: last round
    *[other] Hold: { $rounds } rounds left
    }
goal-fault-needs = missing: a goal of kind { $kind } needs { $keys }
goal-fault-unused = a goal of kind { $kind } has no use for this key, only for { $keys }
