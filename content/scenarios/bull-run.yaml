format: 1
language: fr
system: test-of-fire
title: Bull Run 1861
summary: Deux armées de novices, une rivière, quelques gués. Une aide de jeu pour Test of Fire.
briefing: |-
  Virginie, juillet 1861. À Washington, on croit qu'une seule bataille mettra fin à la guerre. L'armée de l'Union quitte
  Centreville et marche sur le nœud ferroviaire de Manassas ; les Confédérés l'attendent derrière un cours d'eau nommé
  Bull Run. De part et d'autre, presque personne n'a encore vu le feu, et les ordres arrivent quand ils peuvent.

  Ceci est une aide de jeu, à garder près du plateau. Les zones, les frontières, les collines, les positions de
  départ et le texte des cartes ne figurent que dans la boîte.

figures:
  union_dice: 4
  confederate_dice: 3
  opening_cards: 1
  hand_limit: 5
  draw_face: 1
  leader_face: 6
  most_moved: 3
  border_limit: 2
  closed_border: 0
  infantry_dice: 2
  gun_dice: 1
  most_dice: 6
  hit_on: 5
  hill_hit_on: 4
  hit_retreats: 1-3
  hit_damages: 4-6
  extra_units: 2
  areas_to_hold: 2
  rout_dice: 2d6

length:
  label: Jusqu'à épuisement des pioches

sides:
  union:
    colour: blue
    name: Union
    text: Joue en premier. Elle doit forcer la rivière et tenir le terrain, ou pousser jusqu'à Manassas Station.
  confederates:
    colour: grey
    name: Confédérés
    text: Ils doivent contenir l'assaut jusqu'au soir, ou contre-attaquer jusqu'à Centreville.

sequences:
  setup:
    name: Installation
    steps:
      troops:
        name: Troupes
        text: Infanterie et artillerie prennent les positions indiquées sur le plateau.
      leaders:
        name: Leaders
        text: Les Confédérés, puis l'Union, posent leurs leaders, chacun dans une zone où le camp a de l'infanterie.
      decks:
        name: Cartes
        text: >-
          Chaque joueur bat sa propre pioche et en tire
          {opening_cards, plural, one {# carte} other {# cartes}}.
  turn_order:
    name: Tour de jeu
    section: play
    text: L'Union joue son tour en entier, puis c'est aux Confédérés.
    steps:
      roll:
        name: Dés d'ordre
        text: >-
          Lancez vos dés d'ordre, {union_dice} pour l'Union ou {confederate_dice} pour les Confédérés, et rangez-les sur
          votre tableau des ordres.
        card: >-
          L'Union, qui commence, lance {union_dice, plural, one {# dé} other {# dés}} d'ordre ; les Confédérés
          en lancent {confederate_dice}.
      act:
        name: Actions
        text: >-
          Dépensez les dés un à un, en commençant par celui qui vous plaît. La table {table:orders} donne l'action de
          chacun.
        card: Une action par dé, dans n'importe quel ordre.
      finish:
        name: Fin du tour
        text: Une fois vos actions et vos combats terminés, regardez si la partie est finie.
        card: Après actions et combats, voyez si la partie est finie.
  combat_steps:
    name: Procédure de combat
    section: play
    diagram: true
    steps:
      unescorted:
        name: Pions isolés
        text: L'artillerie et les leaders assaillis sans infanterie se replient avant tout jet.
      defence:
        name: Feu du défenseur
        text: Le défenseur lance ses dés. Les résultats s'appliquent aussitôt.
      attack:
        name: Feu de l'attaquant
        text: Les attaquants encore présents tirent à leur tour.
      result:
        name: Issue
        text: >-
          Si de l'infanterie défend encore la zone, l'attaquant se replie. L'artillerie et les leaders restés seuls
          battent en retraite.

rules:
  two_leaders:
    name: Beauregard et Johnston
    section: setup
    optional: true
    text: Les Confédérés alignent ces deux leaders. Chacun débute dans une zone voisine de Manassas Station.
  buried_ford:
    name: Carte Ford au milieu
    section: setup
    optional: true
    text: >-
      Avant de tirer sa première carte, l'Union met de côté sa carte {rulebook:ford}, coupe sa pioche en deux moitiés et
      la glisse entre elles.
  free_setup:
    name: Placement libre
    section: setup
    optional: true
    text: >-
      Ne posez d'abord dans chaque zone que la moitié des unités indiquées, en arrondissant vers le haut. Placez les
      autres une par une, en alternance, en commençant par les Confédérés. Aucune zone ne peut dépasser de plus de
      {extra_units} le nombre imprimé.
  drawing:
    name: Piocher des cartes
    section: play
    text: |-
      Prenez la première carte de votre pioche ; si celle-ci est vide, l'action est perdue. Votre main est limitée à
      {hand_limit, plural, one {# carte} other {# cartes}} : défaussez l'excédent.

      Vous pouvez jouer une carte à tout moment, et il n'y a pas de limite par tour.
    card: >-
      Gardez {hand_limit, plural, one {# carte} other {# cartes}} au plus. Jouez-en autant que vous voulez, à tout
      moment. Pioche vide : action perdue.
  firing:
    name: Tirer avec l'artillerie
    section: play
    text: >-
      Chaque dé d'ordre dépensé donne un tir sur une zone voisine de votre artillerie. Regroupez les tirs qui visent la
      même zone et lancez-les ensemble sur la table {table:artillery_effect}. Il n'y a pas de jet pour toucher.
    card: Un tir par dé, sur une zone voisine. Lancez ensemble ceux qui visent la même zone.
  movement:
    name: Mouvement
    section: play
    text: |-
      Déplacez jusqu'à {most_moved, plural, one {# pion} other {# pions}} : infanterie, artillerie ou leaders. Ils
      partent d'une même zone et chacun gagne une zone voisine. Seule l'infanterie peut entrer là où se trouve l'ennemi.

      - Une frontière sans nombre laisse passer {border_limit, plural, one {# pion} other {# pions}} par ordre.
      - Si elle porte un nombre, c'est lui qui fixe la limite.
      - Si elle en porte deux, prenez le plus petit lorsque de l'infanterie ennemie occupe la zone d'arrivée.
    card: >-
      Jusqu'à {most_moved, plural, one {# pion} other {# pions}} d'une zone vers ses voisines. Par ordre, une frontière
      en laisse passer {border_limit}, ou le nombre imprimé (s'il y en a deux, le plus petit quand l'infanterie ennemie
      occupe la zone d'arrivée). Seule l'infanterie entre dans une zone ennemie.
  leader:
    name: Leader
    section: play
    text: |-
      Un {leader_face} vous donne une seule de ces actions, au choix :

      - piocher une carte ;
      - faire tirer une artillerie qui se trouve avec un leader ;
      - déplacer des pions qui se trouvent avec un leader.
  combat:
    name: Combat
    section: play
    text: >-
      Dès que les deux camps occupent une même zone, il y a combat. L'attaquant le livre sur-le-champ ou le garde pour
      un autre moment de son tour. Le défenseur tire le premier, puis les attaquants qui restent. Suivez la
      {sequence:combat_steps|procédure de combat} ; les dés à lancer sont donnés sous {pool:combat_dice}.
    card: "Dans toute zone partagée : aussitôt ou plus tard dans le tour, au choix de l'attaquant."
  damage:
    name: Dommages
    section: play
    text: >-
      Chaque joueur répartit lui-même les dommages qu'il subit. Le premier retourne l'unité, face endommagée visible ; le
      second l'élimine. Appliquez les dommages avant les retraites.{ruling:retreats}
    card: Répartis par celui qui les subit, avant les retraites. Le premier retourne l'unité, le second l'élimine.
  retreat:
    name: Retraite
    section: play
    text: |-
      Le propriétaire désigne les unités qui reculent, d'une seule zone, et tranche quand plusieurs zones se
      valent.{ruling:retreats}

      - **Les attaquants** regagnent la zone d'où ils sont venus.
      - **L'infanterie**, dans les autres cas, gagne la zone voisine la plus proche de Centreville (Union) ou de
        Manassas Station (Confédérés).
      - **L'artillerie et les leaders** doivent rejoindre de l'infanterie amie.

      Une zone occupée par l'ennemi et une frontière marquée {closed_border} barrent la retraite. Faute d'issue, l'unité
      est éliminée, tout comme une artillerie ou un leader.{ruling:retreats}
    card: >-
      D'une zone ; le propriétaire choisit. **Attaquants** : là d'où ils viennent. **Autre infanterie** : vers
      Centreville (Union) ou Manassas Station (Confédérés). **Artillerie et leaders** : vers de l'infanterie amie.
      Jamais dans une zone ennemie ni par une frontière marquée {closed_border}. Sans issue, le pion est éliminé.
  defending_guns:
    name: Artillerie en défense
    optional: true
    text: >-
      Au combat, le défenseur ajoute {gun_dice, plural, one {# dé} other {# dés}} par unité d'artillerie présente, sans
      dépasser le plafond.
    card: >-
      Au combat, {gun_dice, plural, one {# dé} other {# dés}} de plus par artillerie qui défend, sans dépasser
      {most_dice} en tout.
  aimed_fire:
    name: Tir d'artillerie en deux temps
    optional: true
    ruling: artillery
    text: >-
      **Variante ajoutée par cette édition.** Chaque tir doit d'abord toucher, sur {hit_on} ou plus. Pour chaque touche,
      lancez un dé sur la table {table:artillery_effect}, où l'élimination devient un simple dommage.
    card: Ajout de cette édition. Un tir doit d'abord toucher, sur {hit_on}+ ; l'élimination devient un dommage.
  holding:
    name: Zones de victoire
    section: victory
    text: >-
      Ce sont Henry House Hill, Lewis Ford et Balls Ford. L'Union en tient une si son infanterie s'y trouve ; y être
      passée ne suffit pas.
  routing:
    name: Déroute
    section: victory
    text: >-
      Quand vous jouez une carte {rulebook:rout}, lancez {rout_dice} et faites la somme. Si elle ne dépasse pas le
      nombre d'unités d'infanterie ennemies éliminées, vous gagnez. Les unités endommagées ne comptent pas.

tables:
  orders:
    name: Dés d'ordre
    section: play
    roll: d6
    diagram: true
    rows:
      draw: {range: draw_face, name: Pioche, text: Prenez une carte.}
      fire: {range: 2-3, name: Artillerie, text: Tirez sur une zone voisine.}
      move: {range: 4-5, name: Mouvement, text: "Déplacez jusqu'à {most_moved, plural, one {# pion} other {# pions}}."}
      lead: {range: leader_face, name: Leader, text: "Piochez, ou faites tirer ou bouger des pions accompagnés d'un leader."}
  artillery_effect:
    name: Effet de l'artillerie
    section: play
    text: Un dé par tir. Le joueur visé désigne l'unité atteinte.
    card: Un dé par tir, sans jet pour toucher. Le joueur visé choisit l'unité.
    roll: d6
    rows:
      retreat: {range: 1-5, name: Retraite, text: Une unité ennemie recule.}
      eliminated: {range: 6, name: Élimination, text: Une unité ennemie quitte le jeu.}
  hit_effect:
    name: Effet des touches
    text: Au combat, lancez un dé pour chaque touche.
    roll: d6
    rows:
      retreat: {range: hit_retreats, name: Retraite, text: Une unité ennemie recule.}
      damaged:
        range: hit_damages
        name: Dommage
        text: Une unité ennemie est retournée ; déjà endommagée, elle est éliminée.
  rout:
    name: Jet de déroute
    section: victory
    text: Chaque essai coûte une carte {rulebook:rout}.
    card: Jouez une carte {rulebook:rout} et réussissez ce jet pour gagner. Seule l'infanterie ennemie éliminée compte.
    by: {name: Unités éliminées, range: 0+}
    test: 2d6
    tries: [3, 4]
    rows:
      too_few: {range: 0-1, needs: never}
      two: {range: 2, needs: 2}
      three: {range: 3, needs: up to 3}
      four: {range: 4, needs: up to 4}
      five: {range: 5, needs: up to 5}
      six: {range: 6, needs: up to 6}
      seven: {range: 7, needs: up to 7}
      eight: {range: 8, needs: up to 8}
      nine: {range: 9, needs: up to 9}
      ten: {range: 10, needs: up to 10}
      eleven: {range: 11, needs: up to 11}
      twelve: {range: 12+, needs: up to 12}

pools:
  combat_dice:
    name: Résolution des combats
    text: >-
      Chaque unité d'infanterie apporte {infantry_dice, plural, one {# dé} other {# dés}}, à lire séparément. Un camp
      n'en lance jamais plus de {most_dice}, cartes comprises. Un dé touche sur {hit_on} ou plus, et dès {hill_hit_on}
      pour qui défend une colline.
    card: Chaque dé se lit séparément. Ceux des cartes comptent dans le maximum.
    die: d6
    by: {name: Unités d'infanterie, range: 1-3}
    each: infantry_dice
    cap: most_dice
    hits:
      flat: {name: Cas général, needs: hit_on+}
      hill: {name: Défenseur sur une colline, needs: hill_hit_on+}
    then: hit_effect
  bombardment:
    name: Tirs groupés
    die: d6
    by: {name: Tirs, range: 1-union_dice}
    then: artillery_effect
    on_card: false

decks:
  union_deck:
    name: Pioche de l'Union
    side: union
    section: setup
    on_card: false
    total: 29
    cards:
      artillery: {name: Artillery (artillerie), count: 6}
      firepower: {name: Firepower (puissance de feu), count: 3}
      ford: {name: Ford (gué), count: 1}
      friendly_fire: {name: Friendly Fire (tir ami), count: 1}
      hold: {name: Hold (tenir bon), count: 2}
      lost_order: {name: Lost Order (ordre égaré), count: 3}
      move: {name: Move (mouvement), count: 6}
      retreat: {name: Retreat (retraite), count: 4}
      rout: {name: Rout (déroute), count: 3}
  confederate_deck:
    name: Pioche des Confédérés
    side: confederates
    section: setup
    on_card: false
    total: 26
    cards:
      artillery: {name: Artillery (artillerie), count: 3}
      light_cavalry: {name: "Cavalry (cavalerie), 3 dés", count: 1}
      strong_cavalry: {name: "Cavalry (cavalerie), 5 dés", count: 1}
      firepower: {name: Firepower (puissance de feu), count: 3}
      friendly_fire: {name: Friendly Fire (tir ami), count: 1}
      hold: {name: Hold (tenir bon), count: 5}
      lost_order: {name: Lost Order (ordre égaré), count: 3}
      move: {name: Move (mouvement), count: 2}
      retreat: {name: Retreat (retraite), count: 3}
      rout: {name: Rout (déroute), count: 4}

facts:
  moment:
    kind: choice
    label: Moment de la partie
    options:
      union_turn_end: Fin du tour de l'Union
      confederate_turn_end: Fin du tour confédéré
      rout_played: Carte Rout jouée
  in_centreville: {kind: flag, label: Infanterie confédérée à Centreville}
  in_manassas: {kind: flag, label: Infanterie de l'Union à Manassas Station}
  deck_empty: {kind: flag, per: side, label: Pioche vide}
  end_rolled:
    kind: flag
    label: Un {draw_face} est sorti aux dés d'ordre
    text: Alors que les deux pioches étaient déjà vides.
  henry_house_hill: {kind: flag, label: Infanterie de l'Union à Henry House Hill}
  lewis_ford: {kind: flag, label: Infanterie de l'Union à Lewis Ford}
  balls_ford: {kind: flag, label: Infanterie de l'Union à Balls Ford}
  rout_player: {kind: side, when: moment == rout_played, label: Camp qui joue la carte Rout}
  eliminated:
    kind: count
    when: moment == rout_played
    label: Unités d'infanterie ennemies éliminées
    text: Sans les unités endommagées.
  rout_roll: {kind: count, range: 2-12, when: moment == rout_played, label: "Jet de déroute ({rout_dice})"}

impossible:
  rout_by_nobody:
    when: moment == rout_played and rout_player == nobody
    text: Indiquez le camp qui a joué la carte.

values:
  routed:
    label: Déroute réussie
    explain: Le jet ne dépasse pas le nombre d'unités éliminées.
    when: moment == rout_played
    value: rout_roll <= eliminated
  time_up:
    label: Fin normale atteinte
    explain: Le tour confédéré s'achève, les deux pioches sont vides et un {draw_face} est sorti depuis.
    value: moment == confederate_turn_end and union.deck_empty and confederates.deck_empty and end_rolled
  areas_held:
    label: Zones de victoire tenues par l'Union
    explain: Parmi Henry House Hill, Lewis Ford et Balls Ford, celles où l'Union a de l'infanterie.
    value: henry_house_hill + lewis_ford + balls_ford
  manassas_taken: {value: moment == confederate_turn_end and in_manassas}
  centreville_taken: {value: moment == union_turn_end and in_centreville}

endings:
  sudden_death:
    label: Mort subite, par déroute ou par percée
    explain: >-
      Une carte {rulebook:rout} réussit, ou de l'infanterie occupe encore son objectif à la fin du tour adverse :
      Manassas Station pour l'Union, Centreville pour les Confédérés.
    when: routed or manassas_taken or centreville_taken
  normal_end:
    label: Fin normale, une fois les pioches vides
    explain: >-
      Les deux pioches sont vides et un joueur obtient ensuite un {draw_face} sur un dé d'ordre. On joue alors jusqu'au
      bout du tour confédéré.
    when: time_up
    certain: true

outcomes:
  manassas_falls:
    label: L'Union prend Manassas Station
    when: manassas_taken
    explain: Son infanterie y est à la fin du tour confédéré. Cela prime sur la fin normale.
    winner: union
    overrides: [union_holds, confederates_hold]
  centreville_falls:
    label: Les Confédérés prennent Centreville
    when: centreville_taken
    explain: Leur infanterie y est quand l'Union achève son tour.
    winner: confederates
  confederates_routed:
    label: L'Union met l'ennemi en déroute
    when: routed and rout_player == union
    explain: Sa carte Rout a réussi.
    winner: union
  union_routed:
    label: Les Confédérés mettent l'ennemi en déroute
    when: routed and rout_player == confederates
    explain: Leur carte Rout a réussi.
    winner: confederates
  union_holds:
    label: Victoire normale de l'Union
    when: time_up and areas_held >= areas_to_hold
    explain: >-
      À la fin normale, son infanterie occupe au moins {areas_to_hold} de ces zones : Henry House Hill, Lewis Ford,
      Balls Ford.
    winner: union
  confederates_hold:
    label: Victoire normale des Confédérés
    when: time_up and areas_held < areas_to_hold
    explain: À la fin normale, l'Union tient moins de {areas_to_hold} des zones de victoire.
    winner: confederates

examples:
  manassas_held_through_the_confederate_turn:
    facts: {moment: confederate_turn_end, in_manassas: true}
    outcome: manassas_falls
  manassas_only_just_entered:
    facts: {moment: union_turn_end, in_manassas: true}
    outcome: none
  driven_out_of_manassas:
    facts: {moment: confederate_turn_end, in_manassas: false}
    outcome: none
  centreville_held_through_the_union_turn:
    facts: {moment: union_turn_end, in_centreville: true}
    outcome: centreville_falls
  rout_roll_equals_the_losses:
    facts: {moment: rout_played, rout_player: confederates, eliminated: 7, rout_roll: 7}
    holds: rout(7, 7)
    outcome: union_routed
  rout_roll_one_too_high:
    facts: {moment: rout_played, rout_player: confederates, eliminated: 7, rout_roll: 8}
    holds: not rout(7, 8)
    outcome: none
  damaged_units_do_not_rout:
    facts: {moment: rout_played, rout_player: union, eliminated: 1, rout_roll: 2}
    holds: not rout(1, 2)
    outcome: none
  two_victory_areas:
    facts:
      {moment: confederate_turn_end, union.deck_empty: true, confederates.deck_empty: true, end_rolled: true,
       henry_house_hill: true, lewis_ford: true}
    outcome: union_holds
  only_one_deck_empty:
    facts: {moment: confederate_turn_end, union.deck_empty: true, end_rolled: true}
    outcome: none
  passing_through_is_not_holding:
    text: >-
      Les deux pioches sont vides et l'Union obtient un {draw_face}. À la fin du tour confédéré, son infanterie occupe
      Henry House Hill ; elle a traversé Balls Ford, mais n'y a laissé personne. Elle ne tient donc qu'une zone de
      victoire, et les Confédérés l'emportent.
    facts:
      {moment: confederate_turn_end, union.deck_empty: true, confederates.deck_empty: true, end_rolled: true,
       henry_house_hill: true}
    outcome: confederates_hold
  sudden_death_comes_first:
    facts:
      {moment: confederate_turn_end, union.deck_empty: true, confederates.deck_empty: true, end_rolled: true,
       in_manassas: true}
    outcome: manassas_falls

cards:
  actions: {name: Actions, show: ["rule:drawing", "rule:movement"]}
  guns: {name: Artillerie, show: ["rule:firing", "table:artillery_effect", "rule:aimed_fire"]}
  fighting: {name: Combat, show: ["rule:combat", "sequence:combat_steps"]}
  dice: {name: Résolution des combats, show: ["pool:combat_dice", "rule:defending_guns", "table:hit_effect"]}
  aftermath: {name: Dommages et retraite, show: ["rule:damage", "rule:retreat"]}

rulings:
  options:
    name: Options
    kind: reading
    original: On ignore si les options vont ensemble et quand placer la carte Ford.
    text: Chaque option se choisit séparément, et la carte se place avant le premier tirage.
  empty_deck:
    name: Pioches vides
    kind: reading
    original: La fin suppose que tous aient « pioché leurs cartes » ; rien n'est prévu pour une seule pioche vide.
    text: >-
      Les deux doivent être vides ; d'ici là, piocher à vide est sans effet, et un {leader_face} ne déclenche jamais la
      fin.
  artillery:
    name: Une artillerie infaillible
    kind: supplied
    original: "Aucun jet pour toucher : à la différence du combat, chaque tir porte."
    text: >-
      Nous gardons la table du résumé. Le tir en deux temps est notre ajout, absent de l'original et non vérifié sur la
      règle officielle.
  movement:
    name: Mouvement et frontières
    kind: reading
    original: >-
      « D'un espace » peut désigner l'origine ou la distance. La limite vaut-elle par ordre ou par tour, et comment
      occupe-t-on une frontière ?
    text: Les pions partent d'une même zone et font un seul pas. La limite vaut par ordre ; c'est la zone d'arrivée qui compte.
  six:
    name: Le dé du leader
    kind: reading
    original: Le {leader_face} figure sous toutes les actions, mais une seule rubrique exige un leader.
    text: Il donne une action au choix. Tirer ou bouger demande un leader sur place, piocher non.
  retreats:
    name: Pertes et retraites
    kind: supplied
    original: >-
      Rien ne dit qui choisit l'unité ou la zone, dans quel ordre procéder, jusqu'où reculer, ni ce que devient un canon
      encerclé.
    text: >-
      Le propriétaire choisit, et les dommages passent d'abord. On recule d'une seule zone. Tout pion sans issue est
      retiré du jeu.
  dice_cap:
    name: Plafond de dés
    kind: reading
    original: Le résumé ne dit pas si les cartes Cavalry et Firepower permettent de le dépasser.
    text: Le plafond s'applique toujours.
  hill:
    name: Collines
    kind: reading
    original: Le bonus va aux unités sur la colline, où se trouvent pourtant les deux camps.
    text: Seul le défenseur en profite.
  holding:
    name: Ce qui compte pour gagner
    kind: reading
    original: Tenir une zone n'est pas défini, et le mot « unité » peut inclure ou non l'artillerie et les leaders.
    text: >-
      Seule l'infanterie compte, dans une zone comme dans les pertes. Le nombre de zones est un minimum.
  normal_victory:
    name: Victoire normale
    kind: reading
    original: Seule celle de l'Union est décrite, et la fin normale peut coïncider avec une mort subite.
    text: Si l'Union échoue, les Confédérés gagnent. La mort subite passe avant.

credits:
  original: L'original est un résumé des règles, rédigé en français par un amateur et publié sur le forum de Tric Trac.
  text: Le résumé écrit Johnson pour Johnston.
  model_written: true
