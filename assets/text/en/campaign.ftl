campaign-title = The winter's grain
campaign-easy = Easy
campaign-normal = Normal
campaign-hard = Hard
campaign-march = To battle
campaign-onward = Go on
campaign-to-map = Back to the map
campaign-present = Back to the present
campaign-open-elsewhere = The campaign is open in another window. Leave it there, and you can carry on here.
campaign-practice = This is practice: it does not count in the campaign.
campaign-band = The band
campaign-anew = New campaign
campaign-anew-ask = A new campaign takes the place of this one, with its band and its battle in hand.
campaign-give-up = Give up
campaign-fall-back = Fall back
campaign-fall-back-ask = The band hides and rests in full, while the orcs eat their stores: they will be weaker in this battle, and weaker again each time. The ending counts how often you fell back.
campaign-defeats = { $defeats ->
        [one] { $defeats } defeat
       *[other] { $defeats } defeats
    }
campaign-hungry = hungry orcs
campaign-edge = pierces on { $edge }+
campaign-reach = reach { $reach }
campaign-no-ranged = no ranged weapon
campaign-rest = A rest
campaign-rest-title = A night in the hay
campaign-recruit = A recruit
campaign-move = A new move
campaign-weapon = A weapon
campaign-move-stun = A heavy blow that wears a foe down. It does not stop the foe from acting.
campaign-move-about = { $use ->
    [answer] When a foe misses by { $margin } or more
    *[move] On a hit by { $margin } or more
    }: { $effect }.
    The practice also gives one more die on every attack.
campaign-saved = The granary is safe
campaign-ending = See the ending
campaign-take = Take it
campaign-take-recruit = Recruit { $gift }
campaign-nobody-dies = In this tale the fallen, even those left for dead, are carried off and live to fight again.
campaign-may-fall-back = Beaten twice running, the band may now fall back, from the map: a full rest, and hungrier orcs.
campaign-rest-wounded = Wounds healed: { $count }
campaign-rest-endurance = Endurance +{ $count }
campaign-rest-hope = Hope +{ $count }
campaign-rest-handfuls = Millet +{ $count }
campaign-rest-draughts = Draughts +{ $count }

## A new run

campaign-about = An orc host has come down the valley, and between it and the granary stand a few rats, one of them a thief. Choose your roads, pick up what you can, and bring as many home as you are able.
campaign-how-fierce = How fierce are the orcs?
campaign-easy-about = Underfed and thoughtless. Nobody dies, and you can try again for ever. For the story.
campaign-normal-about = They weigh every blow. Each defeat costs one of three sacks, and the killed stay dead.
campaign-hard-about = Well fed, and they look ahead. The same three sacks, and a higher score.
campaign-founders-watch = The watch
campaign-founders-watch-about = A shield, a spear, a sling and a thief: an answer to most things.
campaign-founders-poachers = The poachers
campaign-founders-poachers-about = Five, and all frail. Blind them and pelt them before they land a blow.
campaign-founders-threshers = The threshers
campaign-founders-threshers-about = Only three, with two flails, two charms and no sling. Each must count.
campaign-locked = Save the granary once to lead this band.
campaign-seed = Seed
campaign-seed-any = any, or type one

## The map

campaign-stop = Stop { $number } of { $stops }
campaign-pick-road = Choose a road
campaign-sacks = Sacks in the granary: { $sacks }
campaign-sacks-about = A defeat costs one, and so does dragging Queue-Tranchée clear if he is killed. The run ends with the last.
campaign-road-story = The story
campaign-road-story-about = There is no way round this battle.
campaign-road-fight = A fight
campaign-road-fight-about = Win it, and take one of two rewards.
campaign-road-hard = A hard fight
campaign-road-hard-about = More foes, and their leader wears a charm. Win, and take two of three rewards.
campaign-road-duel = A duel
campaign-road-duel-about = Queue-Tranchée fights alone, under the brawl rules, for two of three rewards.
campaign-road-rest = A rest
campaign-road-rest-about = Heals every wound and restores all supplies, with no reward. The orcs left unfought join the last two chiefs.
campaign-road-scene = A meeting
campaign-road-scene-about = No fighting, but everything has its price. The orcs left unfought join the last two chiefs.
campaign-goal = Beat them all
campaign-then-rest = After a victory here, the band rests in full.
campaign-recovered = After a victory, rats get back three quarters of the Endurance that they lack. Wounds, Hope and supplies wait for a rest.
campaign-rested = The band has rested in full.
campaign-strength = { $foes } foes with { $endurance } Endurance
campaign-alone = Queue-Tranchée alone, under the brawl rules
campaign-prize = { $picks ->
        [all] Yours:
        [one] Take one of these:
       *[other] Take { $picks } of these:
    }
campaign-other-road = Back to the fork
campaign-rest-road = No fight and no reward. A wounded rat falls at its next wound, and may be killed by it.
campaign-stragglers-warning = Unfought orcs join the last chiefs: +{ $share } Endurance
campaign-stragglers-in-full = The orcs left unfought here join their chiefs: every foe has { $share } more Endurance in { $count ->
        [one] the last battle
       *[other] the chiefs' battles from stop { $first } on
    }.
campaign-stragglers = Last chiefs: +{ $share } Endurance
campaign-rest-about = The band is as good as new.
campaign-rest-needless = The band is already as good as new.
campaign-take-rest = Rest here
campaign-take-rest-ask = The other roads, and their rewards, will be behind you. { $stragglers }
    { $gains }

## Before and after a battle

campaign-cover = Creep up under cover
campaign-cover-about = Their arrows fly first, and could fell a rat. Under cover nobody shoots a volley, but each rat starts { $cost } Endurance down.
campaign-learn = Learn the rules ({ $lessons } to go)
campaign-lab = Take it to the lab
campaign-lab-saved = This battle, with your band, is now your level “{ $level }”.
campaign-give-up-ask = { $sacks ->
        [all] This counts as a defeat. The band can try again as it was before the battle, with fresh dice.
        [0] This costs the granary's last sack, and ends the run.
       *[other] This costs a sack, as a defeat does, and leaves { $sacks }. Whoever still lives gets away, to try again.
    }
campaign-sack-lost = { $sacks ->
        [0] The last sack is gone.
        [one] The granary is down to its last sack.
       *[other] The granary is down to { $sacks } sacks.
    }
campaign-farewell = Farewell
campaign-close-call = A close call
campaign-killed = { $fighter } was killed by { $killer }, in “{ $battle }”.
campaign-dragged = { $killer } left { $fighter } for dead, in “{ $battle }”.
campaign-dragged-about = He is dragged clear, while the orcs make off with a sack.
campaign-record = Foes felled: { $felled }. { $charms ->
        [0] The band goes on.
       *[other] The band gathers up the charms, and goes on.
    }

## Rewards and the band

campaign-charm = A charm
campaign-choose = { $picks ->
        [one] Choose a reward
       *[other] Choose { $picks } rewards
    }
campaign-damage = damage { $damage }
campaign-weapon-about = { $hand ->
        [ranged] For shooting from the rear
       *[weapon] For close combat
    }: { $facts }. Whoever takes it has at least 3 dice with it.
campaign-who-first = Pick a card above. This is the band so far:
campaign-who-charm = Who wears it? It can change paws between battles.
campaign-who-move = Who learns it? This is for good.
campaign-who-weapon = Who takes it? This is for good.
campaign-who-recruit = { $gift } will join these rats.
campaign-who-rest = It is for the whole band.
campaign-cannot-charm = Already wears two
campaign-cannot-move = Knows it, or cannot learn it
campaign-until-now = Now: { $weapon }
campaign-to-satchel = Into the satchel
campaign-leave-prize = Take nothing more
campaign-leave-prize-ask = The band goes on without what it has not taken.
campaign-satchel = Satchel
campaign-no-charm = room for a charm
campaign-band-moving = To move a charm, pick it and then its new place. A victory gives most Endurance back; wounds, Hope and supplies wait for a rest.
campaign-band-held = Now pick its new place: a rat's, or the satchel.
campaign-band-carried = Charms can only be moved between battles.

## The end

campaign-lost = The granary is lost
campaign-road-taken = The road taken
campaign-the-fallen = The fallen
campaign-none-fallen = Everyone came home.
campaign-score-victories = Victories
campaign-score-granary = The granary saved
campaign-score-sacks = Sacks left
campaign-score-fallen = The fallen
campaign-score-defeats = Defeats
campaign-score-best = Your best score
campaign-best = Best runs
campaign-best-score = Score
campaign-best-end = Granary
campaign-best-difficulty = Difficulty
campaign-best-band = Band
campaign-best-victories = Victories
campaign-best-fallen = Fallen
campaign-best-seed = Seed
campaign-best-won = saved
campaign-best-lost = lost
campaign-unlocked = Two more bands can be led
