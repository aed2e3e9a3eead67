from game import Choice, Decision, View, load_policy


class Finisher:
    """Attacks the foe most likely to fall, and leaves the rest to the tactician."""

    fallback = load_policy("tactician")

    def choose(self, view: View, decision: Decision) -> Choice:
        attacks = [option for option in decision.options if option.name == "attack"]
        if decision.kind != "action" or not attacks:
            return self.fallback.choose(view, decision)
        falls = {each: view.forecast(decision.fighter, str(each.target)).fall for each in attacks}
        best = max(attacks, key=lambda each: falls[each])
        return Choice(best, f"{float(falls[best]):.0%} to drop {best.target}.")
