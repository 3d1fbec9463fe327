# A historical battle, though an invented one: orders of battle with brigades, leaders, stat lines, late arrivals and unit cards.
format: 1
language: en
title: Alder Bridge, 1809
summary: A rearguard must hold the only bridge until nightfall.
briefing: |
  The Margrave's army is in retreat, and its baggage needs one more day. General Orlau has turned at the river Alder with
  four battalions and a battery. Across the meadows the Republic's advance guard is already forming up.

  Desmarais has the numbers, but half of them are still on the road. If he attacks at once, he attacks with one brigade.
  If he waits for the second, he will meet Teleny's hussars on the far bank, with the light going.

  The river is in flood after a week of rain. The miller has been pressed into service as a guide by both armies in turn,
  and has told each of them, truthfully, that there is no ford for ten miles.

  Each general has his orders:

  - **Republic.** Seize the bridge before nightfall, and keep the army fit to march in the morning.
  - **Margraviate.** Deny the bridge to the enemy, and do not lose the rearguard in doing it.

figures:
  turns: 8
  march: 6 in
  relief_turn: 4
  bridge_points: 100
  mist_range: 12 in
  reach: 4 in

length: turns
unit_cards: true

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
  battery: {name: Foot battery, symbol: artillery, stats: [4 in, 36 in, d6, 1, 4+], models: 5, cost: 35, rules: canister}
  general: {name: General, symbol: leader, stats: [14 in, '-', '-', 1, 2+], cost: 20, rules: rally}

forces:
  advance_guard:
    name: Advance guard
    side: republic
    points: 400
    leader: {name: General Desmarais, unit: general}
    starts: meadows
    troops:
      first:
        name: 1st Brigade
        leader: Colonel Vautrin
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
    starts: north_bank
    troops:
      garrison:
        name: Brigade Hesk
        leader: Colonel Hesk
        troops:
          line: 3
          grenadiers: 1
          battery: 1
      picket: {name: Forest Jägers, unit: rifles, starts: mill}
      relief:
        name: Light cavalry
        leader: Count Teleny
        arrives: {turn: relief_turn, at: town_road}
        troops:
          hussars: 2

map:
  north: true
  size: 72 x 48 in
  zones:
    meadows: {side: republic, name: Meadows, edge: south, depth: 10 in}
    north_bank: {side: margrave, name: North bank, edge: north, depth: 12 in}
  features:
    river: {kind: water, name: Alder, path: [[0, 28], [36, 30], [72, 27]], width: 3 in}
    road: {kind: road, path: [[44, 0], [36, 22], [36, 48]], width: 2 in}
    bridge: {kind: objective, name: Bridge, at: [36, 30], radius: reach}
    span: {kind: bridge, at: [36, 30]}
    hedgerow: {kind: hedge, path: [[50, 13], [50, 23], [66, 23]]}
    yard: {kind: wall, path: [[17, 26], [17, 19], [27, 19]]}
    ridge: {kind: hill, name: Gallows Hill, at: [60, 41], radius: 5 in}
    wood: {kind: woods, name: Hart Wood, polygon: [[2, 13], [3, 23], [10, 24], [14, 18], [10, 13]]}
    rye: {kind: field, at: [58, 18], size: 14 x 8 in}
    mill: {kind: building, name: Mill, at: [22, 23], size: 5 x 4 in}
    post_road: {kind: entry, name: Post road, side: republic, path: [[44, 0], [42, 6]]}
    town_road: {kind: entry, name: Town road, side: margrave, edge: north, width: 6 in}
  require:
    - {apart: [meadows, north_bank], at_least: 24 in}

sequences:
  deploy:
    name: Before the first turn
    steps:
      defend: The Margraviate sets up Brigade Hesk, the picket and General Orlau.
      attack: The Republic sets up its 1st Brigade, General Desmarais and any scouts.
      begin: The Republic moves first in every turn.

timeline:
  mist: {turns: 1-2, name: Mist, text: 'Nobody can fire further than {mist_range}.'}
  dusk: {turns: turns, name: Dusk, text: No unit may charge across the bridge.}

rules:
  canister:
    name: Canister
    text: Within {march} of its target, the battery rolls for its fire twice and keeps the better roll.
  rally:
    name: Rally
    text: Once a turn, a unit that touches him may use his nerve in place of its own.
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
  army:
    kind: roster
    per: side
    from: troops
    label: Units
    columns:
      cost: {kind: count, from: points, label: Cost}
      broken: {kind: flag, label: Broken}

scoring:
  bridge: {label: The bridge, when: holder == side, points: bridge_points}
  losses: {label: Enemy units broken, points: sum(row.cost for row in enemy.army if row.broken)}

outcomes:
  best: {label: The higher score wins, best: side.score}

examples:
  held:
    text: >-
      The Republic breaks two line battalions and loses one, but Orlau still holds the bridge at nightfall, and wins.
    facts: {holder: margrave, margrave.army.2.broken: yes, margrave.army.3.broken: yes, republic.army.2.broken: yes}
    scores: {republic: 80, margrave: 140}
    winners: margrave

sections:
  forces: Orders of battle
  history:
    name: What happened
    text: |
      Vautrin went forward in the mist without waiting for orders, and lost a battalion at the mill. By the time the Old
      Twelfth had cleared the bridge it was nearly dark, and Teleny's hussars covered Orlau's march to the north. Both
      generals reported a victory. The battle, like the war, is invented.

credits: {model_written: true}
