# yaml-language-server: $schema=../../schemas/pack.json
# A campaign. `publisher build $id` makes the players' pack and their record.
format: 1
language: $language
system: $system
title: The Border War
summary: Each result chooses the next battle.

# It starts with the first battle. Under `next`, each outcome leads to another battle, or to `end`.
# `mission` names a mission of the rulebook. For a scenario of your own, write `play:` and its id.
campaign:
  border:
    mission: Meeting engagement
    next:
      red_wins: {to: town, text: Red chooses the table edge.}
      otherwise: retreat
  town:
    mission: Assault
    next: end
  retreat:
    mission: Rearguard
    next: {red_wins: town, otherwise: end}

totals:
  supply: {label: Supply, start: 5, text: Spend one to roll a die again.}
carry_over:
  heroes: {name: Heroes, text: A hero who survives keeps any wounds.}

# How the rulebook's missions end. A scenario of your own has its own outcomes.
sides: {red: Red, blue: Blue}
facts:
  field: {kind: side, label: Who holds the field}
outcomes:
  red_wins: {label: Red wins, when: field == red, winner: red}
  blue_wins: {label: Blue wins, when: field == blue, winner: blue}
  draw: {label: Draw, when: field == nobody}
