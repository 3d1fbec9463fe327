# A historical battle, though an invented one: orders of battle with brigades, leaders, stat lines and late arrivals.
format: 1
language: en
title: Alder Bridge, 1809
summary: A rearguard must hold the only bridge until its cavalry comes back for it.
briefing: >-
  The Margrave's army is in retreat, and its baggage needs one more day. General Orlau has turned at the river Alder with
  four battalions and a battery. Across the meadows the Republic's advance guard is already forming up.

figures:
  turns: 8
  march: 6 in
  relief_turn: 4
  bridge_points: 5
  reach: 4 in

length: turns

sides:
  republic: {name: Republic, colour: '#1f4e8c'}
  margrave: {name: Margraviate, colour: '#a3271f'}

profiles:
  troops:
    name: Foot, horse and guns
    stats: {move: Move, range: Range, fire: Fire, melee: Melee, nerve: Nerve}

units:
  line: {name: Line battalion, symbol: infantry, stats: [march, 12 in, 3, 4, 4+], models: 24, cost: 40, equipment: muskets}
  grenadiers:
    name: Grenadier battalion
    symbol: infantry
    stats: [march, 12 in, 3, 5, 3+]
    models: 24
    cost: 55
    equipment: [muskets, short sabres]
    rules: steady
  rifles:
    name: Rifle company
    symbol: infantry
    stats: [march + 2 in, 18 in, 2, 1, 4+]
    models: 8
    cost: 25
    equipment: rifles
    rules: open_order
  hussars: {name: Hussar regiment, symbol: cavalry, stats: [14 in, '-', '-', 5, 4+], models: 12, cost: 45, rules: pursuit}
  battery: {name: Foot battery, symbol: artillery, stats: [4 in, 36 in, d6, 1, 4+], models: 5, cost: 35}
  general: {name: General, symbol: commander, cost: 20}

forces:
  advance_guard:
    name: Advance guard
    side: republic
    points: 400
    leader: {name: General Desmarais, unit: general}
    troops:
      first:
        name: 1st Brigade
        leader: Colonel Vautrin
        starts: meadows
        troops:
          line: 3
          battery: 1
      second:
        name: 2nd Brigade
        leader: Colonel Achard
        arrives: {turn: 2, at: [post_road, west]}
        troops:
          line: 2
          old_guard: {name: The Old Twelfth, unit: grenadiers}
      horse: {name: 5th Hussars, unit: hussars, arrives: {turn: 3, at: post_road}}
      scouts: {unit: rifles, optional: true}
  rearguard:
    name: Rearguard
    side: margrave
    points: 360
    leader: {name: General Orlau, unit: general}
    troops:
      garrison:
        name: Brigade Hesk
        leader: Colonel Hesk
        starts: north_bank
        troops:
          line: 3
          grenadiers: 1
          battery: 1
      picket: {name: Forest Jägers, unit: rifles, starts: mill}
      relief:
        name: Light cavalry
        leader: Count Teleny
        arrives: {turn: relief_turn, at: town_road, text: They enter in column.}
        troops:
          hussars: 2

map:
  size: 72 x 48 in
  zones:
    meadows: {side: republic, name: Meadows, edge: south, depth: 10 in}
    north_bank: {side: margrave, name: North bank, at: [36, 39], size: 40 x 10 in}
  features:
    river: {kind: water, name: Alder, path: [[0, 28], [36, 30], [72, 27]], width: 3 in}
    road: {kind: road, path: [[44, 0], [36, 22], [36, 48]], width: 2 in}
    bridge: {kind: objective, name: Bridge, at: [36, 30], radius: reach}
    mill: {kind: building, name: Mill, at: [22, 23], size: 5 x 4 in}
    post_road: {kind: entry, name: Post road, side: republic, path: [[44, 0], [42, 6]]}
    town_road: {kind: entry, name: Town road, side: margrave, edge: north, width: 6 in}
  require:
    - {apart: [meadows, north_bank], at_least: 24 in}

rules:
  steady:
    name: Steady
    text: The battalion passes its first test of nerve without a roll.
  open_order:
    name: Open order
    text: The company moves through buildings at full speed, and may give ground when it is charged.
  pursuit:
    name: Pursuit
    text: After winning a melee, the regiment may charge again at once.
  river:
    name: The river
    text: Only a {unit:rifles|rifle company} can wade the Alder. All other troops cross by the bridge.
    card: Only rifles can wade the river.

facts:
  holder: {kind: side, label: 'Who alone has a unit within {reach} of the bridge'}
  broken: {kind: count, per: side, range: 0-9, label: Enemy units broken}

scoring:
  bridge: {label: The bridge, when: holder == side, points: bridge_points}
  losses: {label: Enemy units broken, points: side.broken}

outcomes:
  best: {label: The higher score wins, best: side.score}

examples:
  held:
    facts: {holder: margrave, republic.broken: 4, margrave.broken: 2}
    scores: {republic: 4, margrave: 7}
    winners: margrave
