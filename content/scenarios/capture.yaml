format: 1
language: fr
system: oac-wargame
title: Capture
summary: Un chef de clan traqué, un camp cerné, et chaque tour qui passe coûte des points.

briefing: |
  Les forces spéciales ont fini par le débusquer. Le chef de clan que recherche la cité-État se terre avec sa bande dans un camp, à quelque dix kilomètres de la ville. La milice a bouclé toutes les issues ; un dernier groupe, épaulé par les forces spéciales, va donner l’assaut. Mort, le chef ne nuira plus. Vivant, il vaut bien davantage.

  Comme souvent dans les scénarios de ce jeu, les forces sont inégales et s’écartent parfois des règles habituelles ({rulebook:factions}). Jouez de préférence deux manches, en échangeant les rôles.

figures:
  turns: 15
  deadline: 14
  militia_budget: 15
  special_forces_budget: 15
  attacker_budget: militia_budget + special_forces_budget
  defender_budget: 15
  hiding_places: 7
  heavy_pieces: 2
  heavy_index: 2
  medium_pieces: 3
  medium_resistance: 3
  medium_flammability: 4
  scant_cover: 1
  moved_pieces: 2
  forward_share: 50%
  hiding_reach: 1 in
  escort_move: 6
  handcuffed_move: 6
  capture_bonus: 20
  kill_points: 5
  own_chief_penalty: 10
  steady_base: 20
  example_attacker: steady_base - 5 + capture_bonus
  example_defender: 2 * kill_points

length:
  turns: turns
  fact: turns_played

sides:
  attacker:
    name: Attaquant
    text: Les troupes de la cité-État. Frappez vite, ménagez vos hommes et ramenez le chef vivant.
  defender:
    name: Défenseur
    text: Le chef recherché et sa bande de survivalistes. Gagnez du temps et faites payer chaque pas.

forces:
  assault:
    side: attacker
    name: Le groupe d’assaut
    points: attacker_budget
    text: L’attaquant aligne deux factions, chacune avec son propre budget.
    parts:
      militia:
        name: Milice
        points: militia_budget
        text: Une faction de miliciens.
      special_forces:
        name: Forces spéciales
        points: special_forces_budget
        text: Une faction des forces spéciales, en renfort.
        limits:
          infiltrators: {name: Infiltrés, tags: infiltrator, at_most: 0}
  gang:
    side: defender
    name: La bande
    points: defender_budget
    text: Le défenseur aligne une faction survivaliste.
    troops:
      chief:
        name: Chef
        tags: [survivalist, chief]
        text: C’est l’homme recherché.
      lieutenant:
        name: Lieutenant
        tags: [survivalist, lieutenant]
        count: 1
        free: true

terrain:
  name: Décors
  text: Les couverts lourds et moyens exigés comptent parmi les cachettes.
  limits:
    hiding_places:
      name: Cachettes
      tags: hiding_place
      at_least: hiding_places
      text: Éléments de décor capables de dissimuler une figurine.
    heavy:
      name: Cachettes à couvert lourd
      tags: [hiding_place, heavy_cover]
      at_least: heavy_pieces
      text: "Résistance à la destruction et inflammabilité : indices de {heavy_index} au plus."
    medium:
      name: Cachettes à couvert moyen
      tags: [hiding_place, medium_cover]
      at_least: medium_pieces
      text: >-
        Résistance : indice de {medium_resistance} au plus. Inflammabilité : indice de {medium_flammability} au plus.

map:
  ground: desert
  schematic: true
  text: La taille de la table et des zones est celle que prévoit le livre de règles.
  zones:
    attacker_zone: {side: attacker, edge: south, depth: 18%}
    defender_zone: {side: defender, edge: north, depth: 18%}
    defender_half: {kind: extension, side: defender, name: Moitié du défenseur, half: north}
  features:
    heavy_cover:
      kind: building
      name: Couvert lourd
      places: [[24%, 91%], [68%, 68%]]
      size: [11%, 13%]
      example: true
    medium_cover:
      kind: woods
      name: Couvert moyen
      places: [[13%, 62%], [42%, 34%], [86%, 38%]]
      size: [15%, 18%]
      example: true
    other_cover:
      kind: field
      name: Autre cachette
      places: [[16%, 30%], [65%, 29%]]
      size: [12%, 12%]
      example: true
    chief: {kind: leader, side: defender, name: Chef, at: [24%, 91%], example: true}
    assault: {kind: entry, side: attacker, name: Assaut, path: [[54%, 14%], [54%, 44%]], example: true}

sequences:
  setup:
    name: Avant l’assaut
    steps:
      scenery:
        name: Décors
        text: L’attaquant installe tous les décors.
        card: >-
          L’attaquant installe les décors : au moins {hiding_places} cachettes, dont {heavy_pieces} à couvert lourd
          (résistance et inflammabilité de {heavy_index} au plus) et {medium_pieces} à couvert moyen (au plus
          {medium_resistance} et {medium_flammability}, respectivement).
      edge:
        name: Bord de table
        text: >-
          Le défenseur choisit son bord. Si sa zone de déploiement compte au plus {scant_cover, plural, one {# couvert
          moyen ou lourd} other {# couverts moyens ou lourds}}, il peut y transférer {moved_pieces, plural, one {#
          élément de décor} other {# éléments de décor}} de la table, quel qu’en soit le couvert.
        card: >-
          Le défenseur choisit son bord. Si sa zone compte au plus {scant_cover} couvert moyen ou lourd, il peut y
          transférer {moved_pieces} décors.
      defender:
        name: Défenseur
        text: >-
          Il peut placer dans sa moitié de table jusqu’à {forward_share} de ses figurines humaines (arrondi à
          l’inférieur). Le chef compte dans cet effectif, et le reste de la bande se place dans la zone de déploiement.
        card: >-
          Il peut placer jusqu’à {forward_share} de ses humains (chef compris, arrondi à l’inférieur) dans sa moitié ;
          le reste va dans sa zone.
      chief:
        name: Chef
        text: >-
          Le défenseur le pose sur la table, ou le garde dans {rule:hideout|sa planque}. Posé d’emblée, le chef est
          {rulebook:hidden|caché} s’il se tient dans un élément de décor ou à {hiding_reach} au plus de celui-ci.
        card: >-
          Le chef va sur la table (caché à {hiding_reach} ou moins d’un décor) ou dans une planque de sa moitié, notée
          en secret.
      attacker:
        name: Attaquant
        text: Il se place dans sa zone, selon les règles habituelles ({rulebook:deployment}).
        card: L’attaquant se place dans sa zone.
  turn_end:
    name: À la fin de chaque tour
    section: play
    ruling: running_tally
    steps:
      secured:
        name: Prisonnier
        text: >-
          S’il vient de passer le tour entier en {rule:secure_zone|zone sécurisée}, la manche s’arrête là.
        card: Si le prisonnier a passé tout le tour en zone sécurisée, la manche s’arrête.
      tally:
        name: Décompte
        text: >-
          Sinon, l’attaquant lit la base du tour dans la table {table:base_points} et en retire le coût de toutes
          ses pertes, sans compter le bonus de capture.
        card: >-
          Sinon, faites le décompte de l’attaquant : la base du tour, moins le coût de toutes ses pertes, sans le bonus
          de capture.
      called_off:
        name: Échec de l’assaut
        text: >-
          Un décompte négatif met fin à la manche. Si le chef est alors prisonnier, son gardien le met aussitôt hors
          de combat, ce qui ne change aucun score.
        card: >-
          Un décompte négatif arrête la manche. Si le chef est prisonnier, son gardien l’abat, sans effet sur les
          scores.

rules:
  reputation:
    name: Pas de réputation
    text: La règle spéciale {rulebook:reputation} est sans effet dans ce scénario.
    card: La règle {rulebook:reputation} est sans effet.
    suspends: reputation
  hideout:
    name: La planque
    side: defender
    text: |
      Le défenseur peut garder son chef hors table. Il note alors en secret l’élément de décor, dans sa propre moitié, où celui-ci se terre.

      Appliquez les {rulebook:supplementary_deployment|règles complémentaires de déploiement}, à ceci près que le chef entre **sans jet de dé**, à la phase de mouvement du tour de son choix. Il faut qu’il puisse être {rulebook:hidden|caché} là où il apparaît.

      Dès qu’une figurine de l’attaquant pénètre dans la planque, le défenseur la révèle et y pose le chef, caché ou non.{ruling:search}
    card: >-
      Le chef entre sans jet, à la phase de mouvement de son choix, mais seulement là où il serait caché. Un attaquant
      qui pénètre dans la planque le débusque.
  capture:
    name: Capturer le chef
    text: |-
      Quand un corps à corps devrait mettre le chef hors de combat, l’attaquant peut le faire prisonnier. Il en décide
      sur-le-champ : un prisonnier n’est pas hors de combat, et la manche continue.

      Placez le chef au contact du socle d’une figurine de l’attaquant, son gardien. Ensemble, ils ne disposent que de
      {escort_move, plural, one {# point} other {# points}} de mouvement.

      Un chien sans contrôle ne capture personne : le chef qu’il terrasse est hors de combat.
    card: >-
      Vaincu au corps à corps (sauf par un chien sans contrôle), le chef peut être capturé aussitôt, au lieu d’être mis
      hors de combat. Il suit son gardien socle à socle, à {escort_move} points de mouvement au plus.
  secure_zone:
    name: Zone sécurisée
    text: |-
      Gardien et prisonnier sont en zone sécurisée tant qu’ils remplissent ces deux conditions :

      - aucun tir ne peut les atteindre ;
      - aucun ennemi n’est à portée de charge.

      Il leur faut y rester un tour complet, et un seul, pour que la capture soit acquise.
    card: Pendant un tour complet, ni tir ni charge ne peuvent atteindre le gardien et son prisonnier.
  rescue:
    name: Libérer le chef
    text: |
      Si le défenseur élimine le gardien, le chef est libre, mais il reste menotté jusqu’à la fin de la manche :

      - il ne peut se servir ni d’une arme ni de sa drogue de combat ;
      - il perd tous ses corps à corps ;
      - il ne dispose que de {handcuffed_move, plural, one {# point} other {# points}} de mouvement.
    card: >-
      Son gardien éliminé, le chef est libre, mais menotté jusqu’à la fin : il n’a plus ni arme ni drogue, perd tout
      corps à corps et se limite à {handcuffed_move} points de mouvement.

cards:
  prisoner: {name: Le prisonnier, show: ["rule:capture", "rule:secure_zone", "rule:rescue"]}

tables:
  base_points:
    name: Points de base
    ruling: base_table
    text: >-
      **Ce barème est propre à cette édition** : il manque dans l’original. Lisez la ligne du tour où la manche prend
      fin. Si le chef n’est ni pris ni hors de combat au bout de {deadline, plural, one {# tour} other {# tours}}, la
      base est nulle.
    card: >-
      Barème propre à cette édition. Lisez la ligne du tour en cours. Si le chef est libre à la fin de la manche, la
      base est nulle.
    by: {name: Tour, range: 1-turns}
    heading: Base de l’attaquant
    rows:
      lightning: {range: 1-4, value: 30}
      swift: {range: 5-6, value: 25}
      steady: {range: 7-8, value: steady_base}
      slow: {range: 9-10, value: 15}
      laboured: {range: 11-12, value: 10}
      last_chance: {range: 13-deadline, value: 5}
      too_late: {range: over deadline, value: 0}

facts:
  turns_played:
    kind: count
    range: 1-turns
    label: Tours joués
  chief:
    kind: choice
    label: Sort du chef
    text: Un prisonnier abattu par son gardien se note « Prisonnier ».
    options:
      free: Libre ou libéré
      captive: Prisonnier
      secured: Prisonnier, un tour en zone sécurisée
      down: Mis hors de combat, mais pas par son camp
      shot_by_own: Abattu par son camp
  figures_lost:
    kind: count
    label: Figurines perdues par l’attaquant
    text: Chiens compris.
  cost_lost:
    kind: count
    range: 0-attacker_budget
    label: Coût de ces figurines

impossible:
  cost_without_losses:
    when: figures_lost == 0 and cost_lost > 0
    text: Sans figurine perdue, le coût des pertes est nul.
  secured_at_once:
    when: chief == secured and turns_played == 1
    text: Il faut d’abord capturer le chef, puis le garder un tour complet.

endings:
  chief_down:
    label: Le chef est hors de combat
    when: chief in (down, shot_by_own)
  chief_secured:
    label: Le prisonnier a passé un tour complet en zone sécurisée
    when: chief == secured
  negative_tally:
    label: Le décompte de l’attaquant (base moins pertes) est négatif
    when: base_points(turns_played) - cost_lost < 0
    explain: Les pertes coûtent plus que les points de base du tour en cours.

scoring:
  base:
    label: Points de base
    side: attacker
    when: chief != free
    points: base_points(turns_played)
    explain: "Selon les tours joués : voir la table {table:base_points}. Rien si le chef finit libre."
  losses:
    label: Coût des pertes
    side: attacker
    points: -cost_lost
    explain: Retirez le coût des figurines perdues.
  capture:
    label: Bonus de capture
    side: attacker
    when: chief == secured
    points: capture_bonus
    explain: Si le prisonnier a passé un tour complet en zone sécurisée.
  kills:
    label: Ennemis éliminés
    side: defender
    points: kill_points * figures_lost
    explain: >-
      Comptez {kill_points, plural, one {# point} other {# points}} par figurine perdue par l’attaquant, chiens compris.
  own_chief:
    label: Chef abattu par son camp
    side: defender
    when: chief == shot_by_own
    points: -own_chief_penalty
    explain: Même par accident, par exemple en visant son gardien.

outcomes:
  attacker_wins:
    label: Manche à l’attaquant
    when: attacker.score > defender.score
    explain: L’attaquant a le meilleur score.
    winner: attacker
  defender_wins:
    label: Manche au défenseur
    when: defender.score > attacker.score
    explain: Le défenseur a le meilleur score.
    winner: defender
  draw:
    label: Manche nulle
    when: attacker.score == defender.score
    explain: Les scores sont égaux.

match:
  legs: 2
  floor: 0
  text: Le nombre de manches gagnées ne compte pas. À totaux égaux, il y a match nul.

examples:
  secured_on_turn_eight:
    text: >-
      Le prisonnier passe tout le huitième tour en zone sécurisée. L’attaquant a perdu 2 figurines, d’un coût total de
      5 : il marque {steady_base} − 5 + {capture_bonus} = {example_attacker} avec notre barème. Le défenseur marque 2 ×
      {kill_points} = {example_defender}.
    facts: {turns_played: 8, chief: secured, figures_lost: 2, cost_lost: 5}
    scores: {attacker: example_attacker, defender: example_defender}
    outcome: attacker_wins
  chief_never_found:
    facts: {turns_played: 15, chief: free, figures_lost: 0, cost_lost: 0}
    scores: {attacker: 0, defender: 0}
    outcome: draw
  losses_still_bearable:
    facts: {turns_played: 12, chief: free, figures_lost: 3, cost_lost: 7}
    outcome: none
  losses_end_the_hunt:
    facts: {turns_played: 13, chief: free, figures_lost: 3, cost_lost: 7}
    scores: {attacker: -7, defender: 15}
    outcome: defender_wins
  captive_executed:
    facts: {turns_played: 11, chief: captive, figures_lost: 4, cost_lost: 12}
    scores: {attacker: -2, defender: 20}
    outcome: defender_wins
  secured_on_the_last_turn:
    facts: {turns_played: 15, chief: secured, figures_lost: 0, cost_lost: 0}
    scores: {attacker: 20, defender: 0}
    outcome: attacker_wins
  captive_but_never_secured:
    facts: {turns_played: 15, chief: captive, figures_lost: 0, cost_lost: 0}
    scores: {attacker: 0, defender: 0}
    outcome: draw
  captured_then_freed:
    facts: {turns_played: 15, chief: free, figures_lost: 1, cost_lost: 3}
    scores: {attacker: -3, defender: 5}
    outcome: defender_wins
  negative_legs_count_as_nothing:
    text: >-
      Vous finissez sous zéro en attaque, puis marquez 5 points en défense. La première manche ne vous retire rien :
      votre total est de 5.
    legs:
      - {turns_played: 15, chief: shot_by_own, figures_lost: 1, cost_lost: 3}
      - {turns_played: 9, chief: down, figures_lost: 1, cost_lost: 3}
    totals: {player1: 5, player2: 12}
    winners: player2
  equal_totals_are_level:
    legs:
      - {turns_played: 13, chief: free, figures_lost: 3, cost_lost: 7}
      - {turns_played: 11, chief: captive, figures_lost: 3, cost_lost: 12}
    totals: {player1: 15, player2: 15}

slips:
  hideout:
    name: Planque du chef
    side: defender
    text: Notez un élément de décor de votre moitié de table. Montrez ce billet quand le chef apparaît.

rulings:
  deployment:
    name: Table et déploiement
    kind: reading
    original: >-
      Aucune dimension n’est donnée. Rien ne précise quels décors se déplacent, où va le reste de la bande, ni si le
      chef compte dans l’effectif.
    text: >-
      Les dimensions sont celles du livre de règles. Tout décor peut être déplacé, le chef compte, et le reste de la
      bande se place dans sa zone.
  running_tally:
    name: Décompte en cours de manche
    kind: supplied
    original: Un décompte négatif arrête la partie, mais la base n’est connue qu’à la fin.
    text: >-
      On le calcule à chaque fin de tour, avec la base de ce tour et sans bonus. Une capture acquise passe avant, et
      l’exécution du prisonnier ne change aucun score.
  search:
    name: Fouille de la planque
    kind: supplied
    original: Rien n’oblige le chef à se montrer, ce qui priverait l’attaquant de tout point.
    text: Entrer dans la planque suffit à le débusquer.
  prisoner:
    name: Prisonnier ou hors de combat
    kind: reading
    original: Mettre le chef hors de combat permet de le capturer, mais termine aussi la partie.
    text: L’attaquant choisit d’abord. Un prisonnier n’est pas hors de combat.
  secure_turn:
    name: Durée de la mise en sûreté
    kind: reading
    original: Le tour complet est exigé deux fois, pour sécuriser la zone et pour y garder le chef.
    text: C’est un seul et même tour.
  base_table:
    name: Barème des points de base
    kind: supplied
    original: Un barème selon les tours joués est annoncé, mais il manque.
    text: >-
      Les valeurs sont de notre invention. La base part du budget de l’attaquant et décroît jusqu’à zéro, pour
      récompenser un assaut rapide.
  last_turn:
    name: Le dernier tour
    kind: reading
    original: On joue jusqu’au tour {turns}, mais l’attaquant doit avoir réussi au tour {deadline}.
    text: >-
      Le tour où la manche prend fin fixe la base, nulle au dernier. Le bonus reste dû si la capture y est acquise ; un
      chef simplement prisonnier n’y donne pas droit.
  free_chief:
    name: Chef libre à la fin
    kind: reading
    original: Un attaquant bredouille ne marque rien. Ni ses pertes ni le cas d’un chef libéré ne sont alors évoqués.
    text: Seul compte le sort final du chef. S’il est libre, la base est nulle et les pertes se déduisent quand même.
  losses:
    name: Pertes de l’attaquant
    kind: reading
    original: Le défenseur marque par figurine éliminée, sans autre précision.
    text: Toute figurine que perd l’attaquant compte, chiens compris.
  winner:
    name: Vainqueur
    kind: reading
    original: Rien ne désigne le vainqueur d’une manche seule, ni ne règle une égalité.
    text: Une manche jouée seule va au meilleur score. En deux manches, seul le total compte. Toute égalité est un nul.

credits:
  original: >-
    L’original est « Capture », un scénario amateur en français pour OAC-Wargame. Son barème des points de base ne nous
    est pas parvenu.
  text: Les indices des décors sont ceux de l’original ; un indice bas semble y désigner un décor plus solide.
  model_written: true
