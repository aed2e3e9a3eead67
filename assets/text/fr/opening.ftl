opening-defended = Terrain défendu
opening-unclear = Rencontre fortuite
opening-ambush = Embuscade
