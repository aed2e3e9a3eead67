stance-forward = Forward
stance-open = Open
stance-defensive = Defensive
stance-rearward = Rearward
stance-forward-about = Strikes first and hits easily, but is just as easily hit.
stance-open-about = The middle way: acts after Forward, with neither its risk nor its haste.
stance-defensive-about = Hard to hit, but acts late and finds it harder to hit too.
stance-rearward-about = Shoots last from behind the line, out of reach while an ally holds it.
