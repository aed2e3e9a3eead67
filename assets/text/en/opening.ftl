opening-defended = Defended ground
opening-unclear = Chance meeting
opening-ambush = Ambush
