format: 1
language: fr
system: oac-wargame
title: Maintien de l’ordre
summary: Deux clans mettent une banlieue à feu et à sang. Entre eux, la milice ne tire pas comme elle veut.

briefing: |
  Dans un faubourg mal famé de la cité-État, deux clans voisins règlent leurs comptes. Chacun veut montrer de quoi il est capable en ravageant le territoire de l’autre. La milice arrive pour sauver ce qui peut l’être, mais la loi lui lie les mains : tant qu’une arme reste sous le manteau, celui qui la porte n’est qu’un passant.

  Chacun joue pour soi. Les factions s’écartent des règles habituelles ({rulebook:factions}).

figures:
  turns: 6
  budget: {value: 15, ruling: budget}
  dog_handlers: 3
  automatics_per_clan: 3
  automatics_in_play: 2 * automatics_per_clan
  buildings_per_zone: {value: 3, ruling: table}
  bulky: 4
  concealable: 2
  check_range: 10 in
  check_reach: 2 in
  escort_move: 6
  clan_stress: 2
  militia_stress: 4
  arrest_factor: 3
  marked_points: 2
  automatic_points: 10
  chief_points: 10
  rival_points: 2
  arson_points: 10
  armed_penalty: 15
  unarmed_penalty: 20

length: turns

sides:
  attacker:
    name: Clan attaquant
    text: Des survivalistes venus brûler le quartier d’en face et abattre son chef.
    enemy: defender
  defender:
    name: Clan défenseur
    text: Leurs voisins, survivalistes eux aussi, bien décidés à leur rendre la pareille.
    enemy: attacker
  militia:
    name: Milice
    text: Elle contrôle, désarme et tâche d’éviter les incendies comme les bavures.

terms:
  self_defence: légitime défense

forces:
  clans:
    side: [attacker, defender]
    name: Chaque clan
    points: budget
    text: Une faction survivaliste. Dans les limites ci-dessous, elle choisit librement ses armes, même illégales.
    troops:
      chief: {name: Chef, tags: [survivalist, chief]}
    limits:
      automatics:
        name: Armes automatiques (PA et FA réunis)
        any_of: [pa, fa]
        at_most: automatics_per_clan
        text: Elles rapportent gros à la milice, qui risque de viser leurs porteurs en premier.
      explosives: {name: Grenades et LR, any_of: [grenade, lr], at_most: 0}
      drugs: {name: Drogues de combat, tags: combat_drug, at_most: 0}
  militia:
    side: militia
    name: La patrouille
    points: budget
    text: Une faction de miliciens.
    limits:
      rifles:
        name: FA
        tags: fa
        at_most: 0
        text: Chacun est remplacé par un FP.
      heavy_weapons:
        name: ML, Gr Frg et Gr Fum
        any_of: [ml, gr_frg, gr_fum]
        at_most: 0
      dog_handlers: {name: Maîtres-chiens, tags: dog_handler, at_most: dog_handlers}

terrain:
  name: Décors
  limits:
    buildings:
      name: Bâtiments
      tags: building
      at_least: 2 * buildings_per_zone
      text: Autant dans la zone d’un clan que dans celle de l’autre, et au moins {buildings_per_zone} dans chacune.

map:
  ground: town
  schematic: true
  text: La taille de la table et des zones est celle que prévoit le livre de règles.
  zones:
    attacker_zone: {side: attacker, edge: south, depth: 27%}
    defender_zone: {side: defender, edge: north, depth: 27%}
    buffer:
      kind: neutral
      side: militia
      name: Zone tampon
      at: centre
      size: [100%, 100%]
      minus: [attacker_zone, defender_zone]
  features:
    avenue: {kind: road, name: Rue, path: [[0%, 42%], [100%, 42%]], width: 5%, example: true}
    street: {kind: road, path: [[68%, 0%], [68%, 100%]], width: 5%, example: true}
    buildings:
      kind: building
      places: [[8%, 14%], [22%, 12%], [81%, 13%], [8%, 85%], [22%, 88%], [81%, 87%], [11%, 55%], [79%, 55%]]
      size: [11%, 11%]
      example: true
    sheds: {kind: building, places: [[93%, 14%], [93%, 86%], [23%, 56%], [91%, 57%]], size: [6%, 14%], example: true}
    trees: {kind: woods, name: Arbres, places: [[60%, 53%], [6%, 33%], [77%, 33%]], radius: 5%, example: true}

sequences:
  setup:
    name: Avant l’émeute
    steps:
      roles:
        name: Rôles
        text: Un joueur prend la milice. Des deux clans, l’un est l’attaquant, l’autre le défenseur.
        card: Répartissez les rôles.
      scenery:
        name: Décors
        text: Le clan attaquant installe la table.
        card: >-
          L’attaquant installe la table, avec autant de bâtiments dans chaque zone de clan (au moins
          {buildings_per_zone}).
      edge:
        name: Clans
        text: >-
          Le clan défenseur choisit son bord, puis les deux clans se placent selon les règles habituelles
          ({rulebook:deployment}).
        card: Le défenseur choisit son bord, puis les clans se placent.
      militia:
        name: Milice
        text: >-
          Elle se déploie après les clans, dans la zone tampon qui les sépare. Pendant la partie, elle joue aussi
          après eux.{ruling:table}
        card: La milice occupe enfin la zone tampon. Elle joue après les clans.
  check:
    name: Contrôle d’un individu
    section: play
    text: >-
      Tout milicien peut mener un contrôle, sauf le chef d’escouade, qui a bien assez à faire avec le commandement.
    steps:
      target:
        name: Désigner
        text: >-
          Choisissez un survivaliste visible, à {check_range} au plus, qui n’a encore commis aucun
          {rule:crimes|agissement criminel}. Il se soumet ou {rule:resisting|résiste}.
        card: >-
          Un milicien (sauf le chef d’escouade) désigne un survivaliste visible, à {check_range} au plus, qui n’a commis
          aucun crime.
      approach:
        name: Approcher
        text: >-
          Le milicien doit venir à {check_reach} de lui pendant son mouvement. Si le terrain l’en empêche, un suspect
          qui se soumet ne bouge plus et n’agit plus ; le contrôle aura lieu quand le milicien l’aura rejoint.
        card: >-
          Il vient à {check_reach} pendant son mouvement. Si le terrain l’en empêche, un suspect qui se soumet attend le
          contrôle sans bouger ni agir.
      search:
        name: Contrôler
        text: Jusqu’à la fin du tour, les deux figurines ne font plus rien, hormis un mouvement obligatoire.
        card: Jusqu’à la fin du tour, tous deux s’en tiennent aux mouvements obligatoires.
      escort:
        name: Emmener
        text: >-
          Le milicien conduit ensuite le suspect vers le bord qu’il veut, pour le faire sortir, à
          {escort_move, plural, one {# point} other {# points}} de mouvement par tour au plus. Si le milicien est mis
          hors de combat, le suspect est libre.{ruling:checks}
        card: >-
          Il l’emmène vers un bord au choix, à {escort_move} points de mouvement par tour au plus. Sans escorte, le
          suspect est libre.
      relief:
        name: Relever
        text: >-
          Au tour qui suit sa sortie{ruling:checks}, le milicien est relevé : un collègue au même équipement entre par
          n’importe quel bord, avec tous ses points de mouvement.
        card: Au tour qui suit sa sortie, un milicien identique entre par un bord au choix, avec tout son mouvement.

rules:
  abbreviations:
    name: Sigles
    section: forces
    text: >-
      Nous lisons ainsi les sigles de l’original : FA, fusil d’assaut ; PA, pistolet
      automatique ; FP, fusil à pompe ; ML, mitrailleuse ; LR, lance-roquettes ; Gr Frg et Gr Fum, grenades à
      fragmentation et fumigènes. Le livre de règles fait foi ; consultez-le aussi pour les points ENR.
  self_defence:
    name: Légitime défense
    text: |-
      Seule la milice peut l’invoquer : les autres devraient être désarmés et rentrer chez eux. Elle joue contre tout
      survivaliste qui :

      - porte une arme à feu {rule:weapons|repérée}, qu’il s’en serve ou non, et aussi longtemps qu’il la porte ;
      - a été vu, à ce tour ou plus tôt, en train d’user d’une arme de corps à corps contre un être vivant ou pour
        dégrader un décor ;
      - résiste à un contrôle ou tente de le fuir, ce qui le fait présumer coupable.

      La milice ne doit tirer que dans ces cas. Elle peut passer outre, mais chaque figurine qu’elle met hors de combat
      sans légitime défense est une *bavure*, qui lui vaut une {table:penalties|pénalité}.

      *Cette doctrine est une fiction propre au jeu, bien éloignée du droit réel.*
    card: >-
      La milice peut tirer sur qui porte une arme à feu repérée, a été vu en train de frapper quelqu’un ou de dégrader
      un décor avec une arme, ou se dérobe à un contrôle. Toute autre figurine qu’elle met hors de combat est une
      bavure.
  weapons:
    name: Armes repérées
    text: |-
      Une arme ne permet à la milice de viser son porteur sans pénalité qu’une fois repérée.

      - **Arme de tir d’encombrement {bulky}** : illégale et impossible à cacher, elle est repérée d’office. Il en va de
        même de toute arme de tir dont l’encombrement dépasse {concealable}.{ruling:encumbrance}
      - **Arme de tir d’encombrement {concealable}**, ou moins{ruling:encumbrance} : illégale, mais facile à cacher.
        Elle est repérée dès que son porteur s’en sert sous les yeux d’un milicien, ou s’apprête à tirer en s’exposant
        au tir de réaction de l’un d’eux.
      - **Arme de corps à corps**, de tout encombrement : elle est repérée dès qu’on voit son porteur s’en servir.
        Avancer pour engager un ennemi, c’est déjà s’en servir.
    card: |-
      - Arme de tir d’encombrement supérieur à {concealable} : d’office.
      - Autre arme de tir : dès qu’un milicien la voit servir, ou que son porteur va tirer en s’exposant à un tir de
        réaction de la milice.
      - Arme de corps à corps : dès qu’on la voit servir. Avancer pour engager suffit.
  crimes:
    name: Agissements criminels
    text: |-
      Prendre part aux troubles est un crime, sauf pour la milice, censée rétablir le calme. Est coupable quiconque :

      - porte sans autorisation une arme à feu, une fois celle-ci repérée ;
      - attaque une figurine, au tir ou au corps à corps, ou détruit ou incendie un décor, en bande organisée (c’est le
        cas de tout membre d’un clan) ;
      - se dérobe à un contrôle, par la force ou par la fuite.

      Posez un pion « Criminel » près de tout survivaliste qu’un milicien voit commettre l’un de ces actes.
    card: >-
      Posez un pion « Criminel » près de tout survivaliste qu’un milicien voit porter une arme à feu repérée, attaquer,
      détruire ou incendier un décor, ou se dérober à un contrôle.
  resisting:
    name: Résister à un contrôle
    section: play
    text: |-
      Le suspect a trois façons de résister.

      - **Tirer.** S’il n’a encore commis aucun crime et cache une arme de tir (encombrement {concealable} ou moins), il
        fait un tir de réaction contre le milicien qui approche.
      - **Fuir.** Son joueur interrompt le mouvement du milicien quand il le veut, et le suspect dépense tous ses points
        de mouvement. Le milicien peut ensuite utiliser ce qui lui reste des siens, en totalité ou non, ou tenter un tir
        de réaction si la distance qu’il a parcourue l’y autorise.
      - **Charger.** Son joueur interrompt le mouvement du milicien quand il le veut, et le corps à corps s’engage.
    card: |-
      - **Tirer** en réaction, si le suspect n’a commis aucun crime et cache une arme de tir (encombrement {concealable}
        ou moins).
      - **Fuir** à tout moment de l’approche, avec tout son mouvement. Le milicien peut alors poursuivre le sien ou, si
        son mouvement le permet, tenter un tir de réaction.
      - **Charger** à tout moment de l’approche.
  tension:
    name: La tension monte
    section: play
    text: >-
      Pendant la phase {rulebook:rising_tension}, un survivaliste ne prend le point de stress que s’il en a
      {clan_stress} au plus, et un milicien que s’il en a {militia_stress} au plus.
    card: >-
      Un survivaliste ne prend le point de stress de cette phase que s’il en a {clan_stress} au plus ; un milicien,
      {militia_stress} au plus.
  counting:
    name: Comment compter
    section: victory
    text: |-
      **Milice.** Une figurine est *emmenée* si, après un contrôle, elle a quitté la table ou fait route vers un bord ;
      un contrôle du dernier tour suffit. Comptez l’encombrement de ses armes et ses points ENR non dépensés, mais ni
      ses protections ni son matériel d’escalade.

      Un PA ou un FA est *neutralisé* quand son porteur est contrôlé, ou mis hors de combat par un tir de la milice ou
      par un corps à corps auquel un milicien prend part. Ses points s’ajoutent à ceux de son porteur, emmené ou marqué.
      Une figurine marquée compte quel que soit son sort.

      **Clans.** Chacun ne compte que les rivaux qu’il a lui-même éliminés, et non ceux qu’emmène la milice. En
      revanche, tout bâtiment incendié dans la zone de déploiement rivale lui profite, quel que soit l’incendiaire.
    card: |-
      **Emmenée** : figurine contrôlée (même au dernier tour), sortie ou en route vers un bord. Protections et matériel
      d’escalade ne comptent pas.

      **Neutralisé** : PA ou FA dont le porteur est contrôlé, ou mis hors de combat par un tir de la milice ou un corps
      à corps avec un milicien.

      Les points de la milice se cumulent. Une figurine marquée compte quel que soit son sort.

      **Clans** : chacun compte ses propres victimes, et tout bâtiment incendié en zone rivale.

cards:
  weapons: {name: Armes repérées, show: "rule:weapons"}
  counting: {name: Comment compter, show: "rule:counting"}

tables:
  penalties:
    name: Pénalités de la milice
    ruling: penalty_table
    text: >-
      **Ce barème est propre à cette édition** : il manque dans l’original. Il s’applique à chaque figurine que la
      milice met hors de combat sans légitime défense.
    card: Barème propre à cette édition. Par figurine mise hors de combat sans légitime défense.
    row_heading: Cas
    heading: Points
    rows:
      armed: {name: La victime cachait une arme à feu, value: -armed_penalty}
      unarmed: {name: La victime n’avait pas d’arme à feu, value: -unarmed_penalty}
  fire_points:
    name: Bilan des incendies
    ruling: fire_table
    text: >-
      **Ce barème est propre à cette édition** : il manque dans l’original, et le nôtre n’a pas été testé en jeu.
      Comptez les bâtiments incendiés sur toute la table, zone tampon comprise.
    card: Barème propre à cette édition, non testé en jeu. Comptez sur toute la table.
    by: {name: Bâtiments incendiés, range: 0+}
    heading: Points de la milice
    rows:
      calm: {range: 0, value: 20}
      one_fire: {range: 1, value: 15}
      two_fires: {range: 2, value: 10}
      three_fires: {range: 3, value: 5}
      ablaze: {range: 4+, value: 0}

facts:
  rival_chief:
    kind: flag
    per: [attacker, defender]
    label: Chef rival éliminé par ce clan
  rivals:
    kind: count
    per: [attacker, defender]
    label: Autres rivaux éliminés par ce clan
    default: 0
  fires:
    kind: count
    per: [attacker, defender]
    label: Bâtiments incendiés dans la zone rivale
    text: Quel que soit l’incendiaire.
    default: 0
  other_fires:
    kind: count
    label: Bâtiments incendiés dans la zone tampon
    default: 0
  seized:
    kind: count
    per: militia
    label: Encombrement des armes + ENR restants
    text: Total des figurines emmenées, sorties ou en route.
    default: 0
  marked:
    kind: count
    per: militia
    label: Figurines marquées « Criminel »
    text: Quel que soit leur sort.
    default: 0
  automatics:
    kind: count
    per: militia
    range: 0-automatics_in_play
    label: PA et FA neutralisés par la milice
    text: Porteur contrôlé, ou mis hors de combat au tir ou au corps à corps.
    default: 0
  armed_victims:
    kind: count
    per: militia
    label: Bavures sur porteur d’arme à feu cachée
    text: Figurines mises hors de combat sans légitime défense.
    default: 0
  unarmed_victims:
    kind: count
    per: militia
    label: Autres bavures
    default: 0

impossible:
  weapons_from_nobody:
    when: militia.automatics > 0 and militia.seized == 0 and militia.marked == 0 and militia.armed_victims == 0
    text: Le porteur d’une arme neutralisée a forcément été emmené, marqué ou victime d’une bavure.

values:
  all_fires:
    label: Total des incendies
    value: attacker.fires + defender.fires + other_fires
    explain: Additionnez les bâtiments incendiés des trois zones.

scoring:
  rival_chief:
    label: Chef rival
    side: [attacker, defender]
    when: side.rival_chief
    points: chief_points
    explain: Si ce clan l’a éliminé.
  rivals:
    label: Autres rivaux éliminés
    side: [attacker, defender]
    points: rival_points * side.rivals
    explain: Comptez {rival_points, plural, one {# point} other {# points}} par figurine éliminée par ce clan.
  arson:
    label: Incendies en zone rivale
    side: [attacker, defender]
    points: arson_points * side.fires
    explain: Comptez {arson_points, plural, one {# point} other {# points}} par bâtiment, quel que soit l’incendiaire.
  arrests:
    label: Figurines emmenées
    side: militia
    points: arrest_factor * side.seized
    explain: Comptez {arrest_factor} × (encombrement des armes + ENR restants).
  marked:
    label: Figurines marquées
    side: militia
    points: marked_points * side.marked
    explain: Comptez {marked_points, plural, one {# point} other {# points}} par figurine.
  automatics:
    label: Armes automatiques neutralisées
    side: militia
    points: automatic_points * side.automatics
    explain: Comptez {automatic_points, plural, one {# point} other {# points}} par PA ou FA.
  fires:
    label: Quartier préservé
    side: militia
    points: fire_points(all_fires)
    explain: >-
      Selon le total des incendies : voir {table:fire_points}.
  penalties:
    label: Bavures
    side: militia
    points: side.armed_victims * penalties(armed) + side.unarmed_victims * penalties(unarmed)
    explain: Retirez {armed_penalty} par victime qui cachait une arme à feu, {unarmed_penalty} par autre victime.

outcomes:
  best_score:
    label: Le meilleur score l’emporte
    best: side.score
    explain: En fin de partie, même négatif. Les ex æquo se partagent la victoire.

examples:
  concealed_pistol_led_off:
    text: >-
      La milice contrôle et emmène un survivaliste qui cachait un PA d’encombrement 2, sans point ENR en réserve. Elle
      marque 2 × {arrest_factor} pour la figurine, plus {automatic_points} pour l’arme. Le bilan des incendies s’y
      ajoute en fin de partie.
    facts: {militia.seized: 2, militia.automatics: 1}
    scores: {attacker: 0, defender: 0, militia: 2 * arrest_factor + automatic_points + 20}
    outcome: best_score
    winners: militia
  marked_rifleman_shot:
    facts: {militia.marked: 1, militia.automatics: 1}
    scores: {attacker: 0, defender: 0, militia: 32}
    winners: militia
  rival_chief_killed_and_two_fires:
    facts: {attacker.rival_chief: true, attacker.rivals: 3, attacker.fires: 2}
    scores: {attacker: 36, defender: 0, militia: 10}
    winners: attacker
  attacker_burns_the_buffer_and_its_own_zone:
    facts: {defender.fires: 1, other_fires: 1}
    scores: {attacker: 0, defender: 10, militia: 10}
    winners: [defender, militia]
  hidden_pistol_bearer_shot:
    facts: {militia.armed_victims: 1, militia.automatics: 1}
    scores: {attacker: 0, defender: 0, militia: 15}
    winners: militia
  arrested_chief_gives_the_rival_nothing:
    facts: {militia.seized: 3}
    scores: {attacker: 0, defender: 0, militia: 29}
    winners: militia
  clans_share_the_win:
    facts:
      attacker.rival_chief: true
      attacker.rivals: 1
      attacker.fires: 1
      defender.rival_chief: true
      defender.rivals: 1
      defender.fires: 1
      militia.marked: 4
    scores: {attacker: 22, defender: 22, militia: 18}
    winners: [attacker, defender]
  militia_can_end_below_zero:
    facts: {militia.unarmed_victims: 1, other_fires: 5}
    scores: {attacker: 0, defender: 0, militia: -20}
    winners: [attacker, defender]

markers:
  criminal: {name: Criminel, count: 21}

rulings:
  budget:
    name: Taille des factions
    kind: supplied
    original: Aucun budget n’est fixé.
    text: Chaque faction reçoit le budget d’une faction du scénario « Capture ».
  table:
    name: Bâtiments et ordre de jeu
    kind: supplied
    original: Ni nombre de bâtiments, ni ordre de jeu à trois.
    text: Nous fixons un minimum de bâtiments, le même pour les deux clans, et la milice joue en dernier.
  checks:
    name: Déroulement du contrôle
    kind: supplied
    original: On ne sait ce qu’il advient si l’escorte est abattue, ni quand vient la relève.
    text: Sans escorte, le suspect est libre et son contrôle ne rapporte rien. La relève entre au tour suivant.
  revealed:
    name: Armes non repérées
    kind: reading
    original: >-
      Porter une arme à feu ou user d’une arme de corps à corps autorise le tir, et pourtant le porteur est protégé tant
      que la milice n’a rien vu.
    text: >-
      Seule une arme repérée compte, pour le crime comme pour la légitime défense. Une arme de corps à corps, même
      grosse, n’est repérée qu’à l’usage.
  wrongful_fire:
    name: Tir sans légitime défense
    kind: reading
    original: Il est à la fois interdit et tarifé, et la pénalité frappe tantôt le tir, tantôt la mise hors de combat.
    text: Il est possible, et se paie par figurine mise hors de combat. Un tir manqué ne coûte rien.
  encumbrance:
    name: Armes non classées
    kind: supplied
    original: Seuls les encombrements {concealable} et {bulky} sont traités.
    text: Une arme de tir se cache jusqu’à l’encombrement {concealable}, pas au-delà.
  gang:
    name: Bande organisée
    kind: reading
    original: L’expression n’est pas définie.
    text: Tout membre d’un clan agit en bande organisée, même isolé.
  penalty_table:
    name: Barème des pénalités
    kind: supplied
    original: Il est annoncé, mais il manque.
    text: >-
      Les catégories et les valeurs sont de notre invention. Une bavure coûte plus que ne rapporte l’arme automatique
      trouvée sur la victime.
  fire_table:
    name: Barème des incendies
    kind: supplied
    original: Il est annoncé, mais il manque.
    text: >-
      Les valeurs sont de notre invention et n’ont pas été testées en jeu. Moins il y a d’incendies sur toute la table,
      plus la milice marque : si personne ne fait rien, elle gagne.
  arrests:
    name: Points de la milice
    kind: reading
    original: La place des points ENR dans le calcul est floue, et le sort des figurines marquées n’est pas évoqué.
    text: >-
      Les points ENR s’ajoutent à l’encombrement avant de multiplier. Une figurine marquée compte même en fuite, ou tuée
      par l’autre clan.
  clan_points:
    name: Points des clans
    kind: reading
    original: >-
      Rien ne dit qui doit éliminer ou incendier, ni si une arrestation compte. Le chef de clan n’apparaît qu’au
      décompte.
    text: >-
      Un clan marque pour ses propres victimes, jamais pour une arrestation. Un incendie compte quel qu’en soit
      l’auteur. Chaque clan aligne un chef.
  winner:
    name: Vainqueur
    kind: reading
    original: Aucun vainqueur n’est désigné, et les deux manches conseillées ne conviennent pas à trois joueurs.
    text: >-
      Le meilleur score gagne, sans plancher, et les ex æquo partagent la victoire. Pour vous départager à armes égales,
      jouez trois parties en faisant tourner les rôles et additionnez vos scores.
  approach:
    name: Approche et dernier tour
    kind: reading
    original: On ne sait trop qui s’approche, ni si un contrôle retardé, ou fait au dernier tour, compte.
    text: Le milicien s’approche, et le contrôle a lieu à {check_reach}, même au dernier tour.

credits:
  original: >-
    L’original est « Maintien de l’ordre », un scénario amateur en français pour OAC-Wargame. Ses barèmes des pénalités
    et des incendies ne nous sont pas parvenus.
  text: Notre lecture des sigles est une déduction, non vérifiée dans le livre de règles.
  model_written: true
