# A little of everything that takes a figure or a formula.
format: 1
language: en
title: The Ford
summary: A crossing.
briefing: Stay within {reach}, and {gap} apart, for {turns} turns.
players: 2-4
figures:
  turns: 3
  reach: 6 in
  gap: {value: 20-24 in, drawn: 22 in}
length:
  turns: turns
  fact: played
  extra:
    more: {roll: d6, needs: 4+}
sides:
  red: {name: Red}
  blue: {name: Blue}
forces:
  raiders:
    side: red
    points: 100
    limits:
      all: {name: Units, at_least: 1, at_most: 9}
      spent: {name: Spent, in_points: true, at_most: 100}
    troops:
      guide: {name: Guide, count: 2, cost: 10}
map:
  size: 72 x 48 in
  zones:
    red_zone: {side: red, edge: south, depth: (table.depth - gap) / 2, width: 60 in, offset: 0}
  features:
    ford: {kind: objective, name: Ford, at: [36, 24], radius: reach, rings: alarm}
    farm: {kind: building, name: Farm, at: [12, 30], size: 6 x 4 in}
    lane: {kind: road, path: [[0, 40], [72, 40]], width: 2 in}
rules:
  holding: {name: Holding, text: Stand by the ford., card: Stand by it.}
tables:
  reserves:
    name: Reserves
    roll: d6
    from_turn: 2
    rows:
      waits: {range: 1-3, text: Waits, again: true}
      comes: {range: 4+, text: Comes, value: 1}
  alarm:
    name: Alarm
    by: {name: Distance, range: 0+ in}
    test: d6
    tries: [2]
    rows:
      near: {range: up to 6 in, needs: 3+}
      far: {range: over 6 in, needs: never}
  bonus:
    name: Bonus
    by: {name: Kills, range: 0+}
    columns:
      clear: {name: Clear}
      fog: {name: Fog}
    rows:
      few: {range: 0-3, cells: {clear: 0, fog: {value: 1}}}
      many: {range: 4+, cells: {clear: 2, fog: 3}}
pools:
  volley:
    name: Volley
    die: d6
    by: {name: Units, range: 1-2}
    each: 2
    cap: 3
    hits:
      open: {name: In the open, needs: 4+}
decks:
  fate:
    name: Fate
    cards:
      luck: {name: Luck, count: 3}
facts:
  played: {kind: count, range: 1-4, label: Turns played}
  kills: {kind: count, per: side, range: 0-9, default: 0, label: Kills}
  held: {kind: flag, per: side, each_turn: true, label: Held}
  holder: {kind: side, label: Holder}
  weather: {kind: choice, label: Weather, options: {clear: Clear, fog: Fog}}
values:
  worth: {per: side, label: Worth, value: 'bonus(side.kills, weather)'}
endings:
  rout: {label: Rout, when: red.kills == 9}
scoring:
  ford: {label: Ford, when: holder == side, points: 3}
  losses: {label: Losses, points: side.worth, cap: 2}
  ground: {label: Ground, each_turn: true, from_turn: 2, when: side.held, points: 2, turn_cap: 1}
total: {at_least: 1, at_most: 7}
outcomes:
  best: {label: The higher score wins, best: side.score}
conversion: {label: Tournament points, points: 10 + side.score - enemy.score}
match: {legs: 2, floor: 2}
slips:
  plan: {name: Plan, lines: 2}
markers:
  fire: {name: Fire, count: 2}
