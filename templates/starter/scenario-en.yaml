# yaml-language-server: $schema=../../schemas/scenario.json
# Change anything here, then run `publisher check` or `publisher serve`.
# Only format, language and title are required. Indent with spaces, never tabs.
format: 1
language: $language
system: $system
title: The Crossroads
summary: Two advance guards meet where the roads cross.

# After `|`, a blank line starts a new paragraph. *Emphasis* and **strong** work in any text.
briefing: |
  Both armies need the same road, and each has sent its fastest troops ahead.

  Whoever holds the **crossroads** at dusk decides where tomorrow's battle is fought.

# Write each number once, here. In any text, {reach} prints it; the map and the scoring use it by name.
figures:
  turns: 6
  reach: $reach
  crossroads_points: 3

length: turns

# On the left an id in Latin letters, on the right the name that players read.
sides:
  red: Red
  blue: Blue

# The map is drawn to scale from this. What stands under `require` is checked.
map:
  size: $size
  zones:
    red_zone: {side: red, edge: south, depth: $depth}
    blue_zone: {side: blue, edge: north, depth: $depth}
  features:
    crossroads: {kind: objective, name: Crossroads, at: centre, radius: reach}
  require:
    - {apart: [red_zone, blue_zone], at_least: $gap}

sequences:
  setup:
    name: Before the battle
    steps:
      forces: Agree on two forces of equal strength. Each player keeps one unit in reserve.
      deploy: Take turns to place one unit in your own zone, starting with Red.
      begin: Roll off. The winner takes the first turn.

# `text` goes in the booklet, and `card` on the quick-reference cards.
rules:
  holding:
    name: Holding the crossroads
    text: >-
      At the end of turn {turns}, a side holds the crossroads if it is the only one
      with a unit within {reach} of it.
    card: Only your units within {reach}.

# Every roll must have exactly one row. The chances are worked out and printed for you.
tables:
  reserves:
    name: Reserves
    text: At the start of your turn, roll for your unit in reserve.
    roll: $die
    rows:
      waits: {range: $low_half, text: Roll again next turn}
      arrives: {range: $high_half, text: Enters from its own edge}

# What players note at the end. With `scoring` and `outcomes`, this makes the scoring sheet.
facts:
  holder:
    kind: side
    label: Who holds the crossroads
  kills:
    kind: count
    per: side
    range: 0-12
    label: Enemy units destroyed

scoring:
  crossroads:
    label: Holding the crossroads
    when: holder == side
    points: crossroads_points
    explain: For the side that holds it at the end.
  attrition:
    label: Enemy units destroyed
    points: side.kills
    explain: One point each.

# `publisher check` proves that exactly one of these holds, however the game ends.
outcomes:
  red_wins:
    label: Red wins
    when: red.score > blue.score
    winner: red
  blue_wins:
    label: Blue wins
    when: blue.score > red.score
    winner: blue
  draw:
    label: Draw
    when: red.score == blue.score

# Every check replays these. If you change the scoring, change the expected scores too.
examples:
  level:
    facts: {holder: red, red.kills: 1, blue.kills: 4}
    scores: {red: 4, blue: 4}
    outcome: draw
