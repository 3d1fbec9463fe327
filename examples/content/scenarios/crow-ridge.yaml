# A battle on a board of hexes, for a card-driven game with three sections. The places and the people are invented.
format: 1
language: en
title: Crow Ridge, 1643
summary: A hurried column must force the Wend before the guns on the ridge find their range.
briefing: |
  Sir Giles Harrow has marched all night to reach the bridge at Wendham, and finds the King's men there before him. They are
  fewer, but they have the ridge, the village and two good guns.

figures:
  turns: 10
  margin: 2
  gun_range: 4 hexes
length: turns

sides:
  parliament: {name: Parliament, colour: orange}
  king: {name: King, colour: blue}

profiles:
  troops:
    stats: {move: Move, range: Range, dice: Dice, blocks: Blocks}
units:
  foot: {name: Foot, stats: [1, 2, 3, 4], symbol: infantry}
  horse: {name: Horse, stats: [3, '-', 4, 3], symbol: cavalry, rules: pursuit}
  guns: {name: Guns, stats: [1, 4, 2, 2], symbol: artillery, rules: plunging_fire}
  general: {name: General, stats: [3, '-', 1, 1], symbol: leader}

forces:
  column:
    name: Harrow's column
    side: parliament
    troops:
      foot: {count: 5, starts: [E2, F2, G2, H2, I2]}
      horse: {count: 3, starts: [B2, C1, L2]}
      general: {starts: G1}
  garrison:
    name: Wendham garrison
    side: king
    troops:
      foot: {count: 3, starts: [F6, H6, I7]}
      guns: {count: 2, starts: [C7, D7]}
      general: {starts: G8}
      horse: {count: 2, arrives: {turn: 3, at: [L8, M9]}}

terrain:
  troops:
    hill: {name: Hills, count: 5}
    woods: {name: Woods, count: 7}
    field: {name: Fields, count: 3}
    marsh: {name: Marsh, count: 2}
    water: {name: River, count: 12}
    road: {name: Road, count: 8}
    bridge: {name: Bridge}
    ford: {name: Ford}
    building: {name: Village, count: 2}

map:
  grid: {shape: hex, size: 13 x 9, lengths: [13, 12], stacking: 1}
  north: true
  features:
    left: {kind: section, name: Left, cells: A1-D9}
    middle: {kind: section, name: Centre, cells: E1-I9}
    right: {kind: section, name: Right, cells: J1-M9}
    ridge: {kind: hill, name: Crow Ridge, cells: [B7-D7, B8, C8]}
    copses: {kind: woods, cells: [A3, B3, A2, K3, K2, J8, K7]}
    barley: {kind: field, cells: [E3, D2, I3]}
    fen: {kind: marsh, cells: [L4, M3]}
    river: {kind: water, name: Wend, cells: [A5, B5, B4, C4, D4, E5-J5, K5, L5, M5]}
    road: {kind: road, cells: [H1, G2, G3, G4, G5, G6, G7, F8, F9]}
    bridge: {kind: bridge, cells: G5}
    ford: {kind: ford, name: Ford, cells: K5}
    village: {kind: building, name: Wendham, cells: [H7, H8]}
    prize: {kind: objective, cells: [G5, H7]}
  require:
    - {inside: [bridge, middle]}

rules:
  pursuit: {name: Pursuit, text: Horse that clear a hex may move into it and fight once more.}
  plunging_fire: {name: Plunging fire, text: 'Guns on a hill shoot over troops, at up to {gun_range}.'}
  river:
    name: The Wend
    text: The river can be crossed only at the bridge and the ford. A unit stops when it enters the ford.
    card: Cross only at the bridge or the ford. Stop in the ford.

facts:
  routed: {kind: count, per: side, range: 0-9, label: Enemy units routed}
  held: {kind: count, per: [parliament], range: 0-2, label: Objectives held}
scoring:
  routs: {label: Enemy units routed, points: side.routed}
  ground: {label: Objectives held, side: parliament, points: side.held}
outcomes:
  forced: {label: Parliament forces the river, when: parliament.score >= king.score + margin, winner: parliament}
  held: {label: The King holds the ridge, when: parliament.score < king.score + margin, winner: king}
examples:
  close_run: {facts: {parliament.routed: 3, parliament.held: 2, king.routed: 3}, winners: parliament}
