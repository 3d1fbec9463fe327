# A tournament game: scoring in every turn, caps, half points, grades of victory, and 20:0 by bands.
format: 1
language: en
title: Signal Hills
summary: Three beacons light the road north, and both armies want them burning for their own side.
briefing: >-
  Whoever keeps the beacons can call up the levies of the whole valley. Seize them early, and hold on:
  points are scored as the game goes.

figures:
  turns: 5
  first_scoring_turn: 2
  beacons: 3
  reach: 3 in
  beacon_points: 2
  most_in_a_turn: 4
  most_for_beacons: 14
  unit_points: 0.5
  most_points: 18
  wide_margin: 6
  gap: 24 in

length: turns

sides:
  north: North
  south: South

forces:
  army: {points: 1000}

map:
  size: 72 x 48 in
  features:
    beacon_hills:
      kind: objective
      name: Beacon
      places: [[12, 40], [36, 24], [60, 8]]
      radius: reach
  variants:
    lines:
      name: Battle lines
      zones:
        north_strip: {side: north, edge: north, depth: 12 in}
        south_strip: {side: south, edge: south, depth: 12 in}
      require:
        - {apart: [north_strip, south_strip], at_least: gap}
    slant:
      name: Slanted front
      zones:
        north_wedge: {side: north, diagonal: north-east, offset: gap / 2}
        south_wedge: {side: south, diagonal: south-west, offset: gap / 2}
      require:
        - {apart: [north_wedge, south_wedge], at_least: gap}

sequences:
  setup:
    name: Setting up
    steps:
      layout: Agree on one of the two layouts, and place the {beacons} beacons.
      deploy: Roll off. The winner deploys first, and takes the first turn.

rules:
  holding:
    name: Holding a beacon
    text: >-
      You hold a beacon if only you have infantry within {reach} of it. Count the beacons at the end of
      every turn, from turn {first_scoring_turn} on.
    card: Only your infantry within {reach}. Count from turn {first_scoring_turn} on.

tables:
  twenty_nil:
    name: Tournament points
    section: victory
    by: {name: Your lead, range: any, whole: false}
    heading: Points
    rows:
      routed: {range: up to -10, value: 0}
      beaten: {range: over -10 to -6, value: 4}
      behind: {range: over -6 to under 0, value: 8}
      level: {range: 0, value: 10}
      ahead: {range: over 0 to under 6, value: 12}
      clear: {range: 6 to under 10, value: 16}
      crushing: {range: 10+, value: 20}

facts:
  held: {kind: count, per: side, each_turn: true, range: 0-beacons, label: Beacons held}
  destroyed: {kind: count, per: side, label: Enemy units destroyed}

impossible:
  too_many_beacons:
    each_turn: true
    when: north.held + south.held > beacons
    text: A beacon has one holder at most.

values:
  lead:
    per: side
    value: side.score - enemy.score

scoring:
  beacons_held:
    label: Beacons
    each_turn: true
    from_turn: first_scoring_turn
    points: beacon_points * side.held
    turn_cap: most_in_a_turn
    cap: most_for_beacons
  attrition:
    label: Enemy units destroyed
    points: unit_points * side.destroyed

total: {at_most: most_points}

outcomes:
  north_major:
    label: Major victory for North
    explain: North leads by {wide_margin} or more.
    when: north.lead >= wide_margin
    winner: north
  north_minor:
    label: Minor victory for North
    explain: North leads by less than {wide_margin}.
    when: 0 < north.lead < wide_margin
    winner: north
  draw:
    label: Draw
    when: north.score == south.score
  south_minor:
    label: Minor victory for South
    explain: South leads by less than {wide_margin}.
    when: 0 < south.lead < wide_margin
    winner: south
  south_major:
    label: Major victory for South
    explain: South leads by {wide_margin} or more.
    when: south.lead >= wide_margin
    winner: south

conversion:
  label: Tournament points
  explain: Take your opponent's total from yours, and look up {table:twenty_nil|the table}.
  points: twenty_nil(side.lead)

examples:
  half_a_point_decides:
    facts:
      north.held.2: 3
      north.held.3: 1
      north.held.4: 1
      north.held.5: 1
      south.held.2: 0
      south.held.3: 2
      south.held.4: 2
      south.held.5: 1
      north.destroyed: 3
      south.destroyed: 2
    scores: {north: 11.5, south: 11}
    outcome: north_minor

credits: {model_written: true}
