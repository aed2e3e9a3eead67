rules-fate = Fate
rules-brawl = Brawl
rules-skirmish = Skirmish
rules-fate-about = A fate die and mastery dice, with volleys, stances, Hope and wounds.
rules-brawl-about = Die against die, with Reaction, reach and special moves.
rules-skirmish-about = The full game: volleys and stances, then strike, trip and throw millet.
