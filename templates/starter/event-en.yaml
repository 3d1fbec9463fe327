# yaml-language-server: $schema=../../schemas/pack.json
# An event. `publisher build $id` makes the players' pack and the forms for the day.
format: 1
language: $language
system: $system
title: The Club Open
summary: Two games in one day.

sections:
  venue:
    name: Getting there
    text: We play at the club. Bring your army, dice and two copies of your list.
  prizes:
    name: Prizes
    text: There is one for the winner, and one for the best-painted army.

# `mission` names a mission of the rulebook. For a scenario of your own, write `play:` and its id.
schedule:
  welcome: {time: '9:00', text: Registration}
  first: {time: '9:30', mission: Meeting engagement}
  lunch: {time: '12:00', text: Lunch}
  second: {time: '13:00', mission: Breakthrough}
  awards: {time: '16:00', text: Prize-giving}

# The first of these ranks the players, and the rest break ties.
ranking:
  wins: {label: Wins, most: side.won}
  points: {label: Points scored, most: side.score}
  conceded: {label: Points conceded, fewest: enemy.score}

bonuses:
  painted: {label: A fully painted army, points: 2}
penalties:
  late: {label: A list handed in late, points: 1}

table_numbers: 8
