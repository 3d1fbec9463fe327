# No points at all: the game can end early, an army breaks at a share of its size, and ending is not winning.
format: 1
language: en
title: The Salt Road
summary: A caravan must cross the dry lake before the raiders close in.
briefing: >-
  The wagons carry a year's salt. The escort need not beat the raiders, only outlast them; the raiders
  need not beat the escort, only stop the wheels.

figures:
  turns: 8
  wagons: 4
  wagons_to_win: 3
  breaking_point: 50%
  wagon_move: 20 cm
  first_roll: 2

length: {turns: turns, fact: turn}

sides:
  escort: Escort
  raiders: Raiders

forces:
  caravan:
    side: escort
    points: 600
    troops:
      wagon: {name: Salt wagon, count: wagons, free: true}
  band:
    side: raiders
    points: 750
    limits:
      riders: {tags: cavalry, at_least: 50%}
      guns: {tags: artillery, at_most: 0}

map:
  size: 120 x 90 cm
  zones:
    camp: {side: escort, at: [18, 45], radius: 15 cm}
    dunes: {side: raiders, polygon: [[65, 90], [120, 90], [120, 68], [85, 72]]}
    gully: {side: raiders, corner: south-east, size: 40 x 20 cm}
  features:
    road: {kind: road, name: Salt road, path: [[0, 45], [60, 42], [120, 45]], width: 6 cm}
    way_out: {kind: exit, side: escort, name: Way out, edge: east, width: 30 cm}
  require:
    - {apart: [camp, dunes], at_least: 45 cm}
    - {apart: [camp, gully], at_least: 45 cm}

rules:
  wagons:
    name: Wagons
    text: >-
      A wagon moves up to {wagon_move} a turn, and is safe once it leaves by the east edge. It is burnt if
      it ends a turn touching a raider and no escort.
    card: Move {wagon_move}. Safe off the east edge. Burnt if only raiders touch it.
  stragglers:
    name: Stragglers
    text: One raider unit starts off the table. From turn {first_roll} on, roll for it on {table:stragglers}.

tables:
  stragglers:
    name: Stragglers
    roll: d6
    from_turn: first_roll
    rows:
      lost: {range: 1, name: Lost, text: It never comes.}
      late: {range: 2-4, name: Late, text: Roll again next turn., again: true}
      here: {range: 5+, name: Here, text: It enters by the north or the south edge.}

facts:
  turn: {kind: count, range: 1-turns, label: Turns played}
  safe: {kind: count, range: 0-wagons, label: Wagons safe}
  burnt: {kind: count, range: 0-wagons, label: Wagons burnt}
  units: {kind: count, per: side, range: 1+, label: Units at the start}
  lost: {kind: count, per: side, label: Units lost}

impossible:
  too_many_wagons: {when: safe + burnt > wagons}
  too_many_losses: {when: side.lost > side.units}

values:
  broken:
    per: side
    label: Army broken
    explain: It has lost at least {breaking_point} of its units.
    value: side.lost >= breaking_point * side.units
  delivered:
    label: Wagons delivered
    explain: The safe ones; but if only the raiders are broken, all that are not burnt.
    value: wagons - burnt if raiders.broken and not escort.broken else safe

endings:
  road_empty: {label: Every wagon is safe or burnt., when: safe + burnt == wagons}
  army_broken: {label: "An army has lost at least {breaking_point} of its units.", when: side.broken}

outcomes:
  salt_arrives:
    label: The escort wins
    explain: At least {wagons_to_win} wagons are delivered.
    when: delivered >= wagons_to_win
    winner: escort
  salt_lost:
    label: The raiders win
    explain: Fewer than {wagons_to_win} wagons are delivered.
    when: delivered < wagons_to_win
    winner: raiders

examples:
  broken_too_late:
    text: >-
      The raiders burn two wagons, and then break. That ends the game, but they win it: too little salt is left.
    facts: {turn: 5, safe: 0, burnt: 2, escort.units: 5, escort.lost: 1, raiders.units: 7, raiders.lost: 4}
    outcome: salt_lost
  still_rolling:
    facts: {turn: 5, safe: 1, burnt: 1, escort.units: 5, escort.lost: 2, raiders.units: 7, raiders.lost: 3}
    outcome: none

credits: {model_written: true}
