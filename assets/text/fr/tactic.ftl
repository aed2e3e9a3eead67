tactic-rule = Règle { $rule }.
tactic-rule-because = { $text } (règle { $rule })

tactic-unknown-word = « { $word } » ne veut rien dire ici. Mots proches : { $nearest }
tactic-bad-condition = « { $text } » n'est pas une condition. Écrivez par exemple « my.health < 40% » ou « not foe.blinded »
tactic-bad-preference = « { $text } » n'est pas une préférence. Écrivez par exemple « lowest foe.points » ou « highest odds.hit »
tactic-not-known-then = { $fact } n'est pas connu lors d'une décision { $decision }, seulement lors de : { $decisions }
tactic-yes-or-no = { $fact } est vrai ou faux : écrivez « { $fact } » ou « not { $fact } »
tactic-needs-number = { $fact } doit être comparé à un nombre, comme dans « { $fact } >= 3 »
tactic-needs-share = { $fact } doit être comparé à un pourcentage, avec son signe, comme dans « { $fact } < 40% »
tactic-needs-word = { $fact } doit être comparé à un mot, avec = ou !=
tactic-ranks-nothing = { $fact } est le même pour toutes les options, et ne peut donc pas les classer
tactic-choose-or-forbid = une règle doit avoir soit choose, soit forbid, mais pas les deux
tactic-prefer-needs-choose = prefer va avec choose, pas avec forbid
tactic-fallback-file = l'IA de repli est une IA intégrée, jamais un fichier
tactic-unknown-move = « { $word } » ne veut rien dire ici (un coup propre à un niveau se déclare dans house_moves). Mots proches : { $nearest }
tactic-no-choose = il manque à cette règle choose, ou bien forbid
tactic-no-or = « { $text } » : pour « or », écrivez deux règles
tactic-unknown-fact = « { $word } » n'a pas de sens ici (un trait ou un état propre à un niveau se déclare dans house_effects). Au plus proche : { $nearest }
tactic-unknown-fighter = « { $word } » n'a pas de sens ici (pour nommer un combattant hors de son niveau, déclarez-le dans house_fighters). Au plus proche : { $nearest }
tactic-unlike = { $fact } ne se compare pas à { $other } : il faut deux nombres, deux pourcentages, ou deux mots de même sorte

tactic-unknown-parameter = « { $word } » n'est ni un nombre, ni un fait, ni un paramètre. Au plus proche : { $nearest }
tactic-no-parameters = cette IA n'a aucun paramètre. Une tactique les déclare sous [parameters], par exemple : hurt = {"{"} value = "40%", min = "10%", max = "70%" {"}"}
tactic-parameter-name = le nom d'un paramètre commence par une lettre, et ne contient que lettres, chiffres et traits d'union
tactic-not-amount = il faut un nombre, ou un pourcentage comme "40%", et non « { $value } »
tactic-mixed-percent = les nombres d'un paramètre sont tous des pourcentages, ou aucun ne l'est
tactic-out-of-range = { $name } va de { $low } à { $high }, et ne peut donc pas valoir { $value }
tactic-needs-percent = { $name } est un pourcentage, comme { $low }, et il manque le signe % à { $value }
tactic-small-step = ce pas donne plus de { $most } valeurs
