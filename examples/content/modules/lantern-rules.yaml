# What the three missions of the Lantern Open share: sides, steps, rules, one scoring line and tournament points.
format: 1
language: en
name: The Lantern rules

figures:
  turns: 6
  clock: 65
  reach: 3 in
  general_points: 2

length: turns
sides: {north: North, south: South}

sequences:
  start:
    name: Before each game
    steps:
      lists: Show your opponent your list, and agree what each piece of terrain is.
      edges: Roll off. The winner chooses to be North or South.
      deploy: Take turns to place one unit in your zone, starting with North.
      first: Whoever finished placing first takes the first turn.

rules:
  clocks:
    name: Clocks
    text: Each player has {clock} minutes. Once yours have run out, your units may defend themselves but not move.
    card: '{clock} minutes each. After that, no moves.'
  holding:
    name: Holding a place
    text: You hold a place if you have a steady unit within {reach} of it, and the enemy has none.
    card: A steady unit within {reach}, and no enemy.

facts:
  general: {kind: flag, per: side, label: Enemy general fallen}
  routed: {kind: count, per: side, range: 0-1500, label: Enemy points routed}

scoring:
  general: {label: The enemy's general, when: side.general, points: general_points}

outcomes:
  higher: {label: The higher total wins, best: side.score}

tables:
  margin:
    name: Tournament points
    section: victory
    by: {name: Your total less theirs, range: any}
    rows:
      routed: {range: up to -6, value: 0}
      beaten: {range: -5 to -1, value: 3}
      level: {range: 0, value: 5}
      ahead: {range: 1-5, value: 7}
      clear: {range: 6+, value: 10}

conversion:
  label: Tournament points
  points: margin(side.score - enemy.score)

credits: {model_written: true}
