# A skirmish for two to four players: a monster, figures by the number of players, icons, and experience for each hero.
format: 1
language: en
title: The Wyrm of Cold Fen
summary: Rival bands rob a monster's nest, and hope that it eats the others first.
players: [2, 3, 4]
briefing: |
  Once in seven years the wyrm of Cold Fen lays its eggs, and an alchemist in town will pay a year's wages for one.
  Tonight the water is low enough to wade, and every band of rogues in the county has had the same idea.

  Each player leads three heroes. Steal more {icon:egg|eggs} than your rivals, and get them back to your own boat. You may
  fight each other for them, but take care: unless the bands between them save enough, the alchemist will not open his door
  to anyone.

  Nobody plays the wyrm. It goes where the dice send it, and it can be killed, though it never has been.

icons:
  egg: {file: icons/egg.svg, name: egg}
  wyrm: {file: icons/wyrm.svg, name: wyrm}

figures:
  turns: 6
  eggs: {label: Eggs in the nest, by_players: {2: 5, 3: 7, 4: 9}}
  wounds: {label: The wyrm's wounds, by_players: {2: 6, 3: 8, 4: 10}}
  enough: {label: Eggs that must be saved, value: players}
  egg_points: 3
  slayer_points: 5
  reach: 3 in
  most_experience: 5

length: turns
unit_cards: true

sides:
  foxes: {name: Foxes, colour: red}
  herons: {name: Herons, colour: blue}
  adders: {name: Adders, colour: green, players: 3+}
  wasps: {name: Wasps, colour: yellow, players: 4}

profiles:
  creature:
    name: Heroes and the wyrm
    stats: {move: Move, fight: Fight, shoot: Shoot, save: Save, harm: Harm}

units:
  captain: {name: Captain, symbol: leader, stats: [6 in, 3+, '-', 4+, 2], equipment: [sword, lantern], rules: rally}
  poacher: {name: Poacher, symbol: infantry, stats: [6 in, 5+, 3+, 6+, 1], equipment: [bow, knife], rules: wader}
  porter: {name: Porter, symbol: infantry, stats: [5 in, 4+, '-', 5+, d3], equipment: [maul, basket], rules: basket}
  wyrm:
    name: The wyrm
    symbol: wyrm
    text: Forty feet of bad temper, the colour of peat
    stats: [2d6, 2+, '-', 3+, d3+1]
    rules: [brood, hide]

forces:
  band:
    name: Each band
    leader: {unit: captain}
    troops: {poacher: 1, porter: 1}

map:
  size: 3 x 3 ft
  zones:
    south_boat: {side: foxes, edge: south, depth: 5 in, width: 14 in}
    north_boat: {side: herons, edge: north, depth: 5 in, width: 14 in}
    west_boat: {side: adders, edge: west, depth: 5 in, width: 14 in}
    east_boat: {side: wasps, edge: east, depth: 5 in, width: 14 in}
  features:
    nest: {kind: objective, name: Nest, at: [18, 18], radius: reach}
    mere: {kind: water, polygon: [[2, 29], [4, 34], [9, 33], [11, 27], [7, 26]]}
    pool: {kind: water, polygon: [[26, 7], [27, 11], [32, 10], [34, 4], [29, 2]]}
    alders: {kind: woods, at: [30, 30], radius: 4 in}
    willows: {kind: woods, at: [6, 6], radius: 4 in}

sequences:
  start:
    name: Before the first turn
    steps:
      nest: Put the wyrm on the nest, with the {icon:egg|eggs} round it.
      bands: Each band sets up in its own zone, which is its boat.
  turn:
    name: A turn
    section: play
    steps:
      order: Roll off. The winner goes first, and play passes to the left.
      heroes: |
        Take turns to act with one hero, until all have acted. A hero moves, and may then do one thing:
        - fight or shoot;
        - pick up an {icon:egg} that he touches;
        - put an {icon:egg} in his boat, where it is saved.
      wyrm: Roll on {table:temper}.

timeline:
  tide: {turns: 5+, name: Tide, text: The water rises. Nobody but the wyrm can enter a pool.}

rules:
  rally: {name: Rally, text: 'Once a turn, a friend within {reach} may roll a failed save again.'}
  wader: {name: Wader, text: Water does not slow him.}
  basket: {name: Basket, text: 'He can carry two {icon:egg|eggs}, where others carry one.'}
  brood: {name: Brood mother, text: 'Of two heroes who are as near, it goes for one with an {icon:egg}.'}
  hide: {name: Thick hide, text: 'It takes {wounds, plural, one {# wound} other {# wounds}} to kill.'}
  blows:
    name: Blows
    text: >-
      Roll a die for Fight or Shoot. If it hits and the target fails its Save, the target takes as many wounds as the
      attacker's Harm. A hero falls at his third wound, and drops what he carries.
    card: Roll to hit, then to save. Harm is the wounds dealt. A hero falls at his third.
  fen: {name: The fen, text: Water halves a hero's move. Woods block sight.}

tables:
  temper:
    name: The wyrm's temper
    section: play
    roll: highest of 2d6
    rows:
      broods: {range: 1-3, name: Broods, text: It moves towards the nest.}
      hunts: {range: 4-5, name: Hunts, text: 'It moves towards the nearest hero, and fights him if it can.'}
      rages: {range: 6, name: Rages, text: 'It hunts, and then fights every hero within {reach}.'}
  scars:
    name: Scars
    section: after
    on_card: false
    roll: d33
    rows:
      lost: {range: 11, name: Lost in the fen, text: Hire a new hero.}
      lame: {range: 12-21, name: Lame, text: He misses the next game.}
      whole: {range: 22-32, name: Only winded}
      wiser: {range: 33, name: Wiser, text: He gains a point of experience.}

sections:
  after: {name: Back in town, text: 'If the bands will meet again, roll on {table:scars} for each fallen hero.'}

markers:
  egg: {name: '{icon:egg} Egg', count: eggs}

facts:
  saved: {kind: count, per: side, range: 0-eggs, label: Eggs saved}
  slayer: {kind: side, label: 'Who slew the wyrm?'}
  heroes:
    kind: roster
    per: side
    from: models
    label: Heroes
    columns:
      wounds: {kind: count, range: 0-wounds, default: 0, label: Wounds dealt to the wyrm}
      fallen: {kind: flag, label: Fallen}

values:
  all_saved:
    label: Eggs saved by all bands
    value: foxes.saved + herons.saved + adders.saved + wasps.saved

impossible:
  too_many: {when: all_saved > eggs}

scoring:
  eggs: {label: Eggs, points: egg_points * side.saved}
  slayer: {label: The wyrm slain, when: slayer == side, points: slayer_points}

outcomes:
  no_sale: {label: The door stays shut, when: all_saved < enough, everyone_loses: true}
  richest: {label: The richest band wins, when: all_saved >= enough, best: side.score}

rewards:
  experience:
    label: Experience
    text: Between games, a hero may spend {most_experience} points to improve his Fight, Shoot or Save by one.
    per: heroes
    cap: most_experience
    gains:
      survived: {label: Survived, when: not row.fallen, amount: 1}
      brave: {label: Bravery, amount: row.wounds}

examples:
  three_bands:
    text: >-
      Three bands play. The Foxes save two eggs; the Herons save one, and slay the wyrm. That is just enough for the
      alchemist, and the Herons win.
    facts: {players: 3, foxes.saved: 2, herons.saved: 1, adders.saved: 0, slayer: herons, herons.heroes.1.wounds: 6}
    scores: {foxes: 6, herons: 8, adders: 0}
    winners: herons
    rewards: {herons.experience.1: 5}

credits: {model_written: true}
