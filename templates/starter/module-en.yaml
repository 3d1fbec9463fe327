# yaml-language-server: $schema=../../schemas/module.json
# Parts that several scenarios share. A scenario takes them with the line `use: $id`.
# Any key of a scenario can stand here, but for its title and summary.
format: 1
language: $language
system: $system
name: Rules for every game

# A scenario may give any of these another value.
figures:
  clock: 60
  victory_points: 3

rules:
  clocks:
    name: Clocks
    text: Each player has {clock} minutes for the whole game.
    card: Each player has {clock} minutes.

# Formulas may read what each scenario defines, such as its score.
conversion:
  label: Tournament points
  points: victory_points if side.score > enemy.score else 1 if side.score == enemy.score else 0
