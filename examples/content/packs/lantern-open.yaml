# A one-day event: the organiser's own pages, a timetable of three missions, tie-breaks, bonuses and penalties.
format: 1
language: en
use: lantern-rules  # so that its own texts can print {clock}
title: The Lantern Open
summary: Three games between dawn and dusk, for twenty generals.
briefing: |
  Welcome to the longest night of the club's year. You play three games against three opponents, and everyone goes home
  with something.

figures:
  army: 1500
  fee: 12

schedule:
  doors: {time: '8:45', text: 'Doors open, with coffee'}
  first: {time: 9:30-12:00, play: three-lamps}
  lunch: {time: '12:00', text: Lunch. Leave your army out for the painting judge.}
  second: {time: 13:00-15:30, play: oil-wagons}
  third: {time: 15:45-17:45, play: last-light, text: The clocks are shorter in this round.}
  prizes: {time: '18:00', text: Prize-giving}

sections:
  venue:
    name: Getting there
    text: We play in the old drill hall, behind the station. Entry is {fee} crowns, and lunch is included.
  lists:
    name: Your army
    text: |
      Bring one army of up to {army} points for all three games, and:

      - two copies of its list;
      - dice, a tape and a chess clock, set to {clock} minutes.
  prizes: {name: Prizes, after: ranking}

tables:
  prizes:
    name: What there is to win
    section: prizes
    columns: {for: {name: Goes to}}
    rows:
      lantern: {name: The Lantern, cells: {for: The first in the standings}}
      brush: {name: The Silver Brush, cells: {for: The painting judge's choice}}
      wick: {name: The Damp Wick, cells: {for: The last in the standings}}

ranking:
  points: {label: Tournament points, most: side.tournament}
  margin: {label: Margin, most: side.score - enemy.score, text: Your score less your opponent's.}
  routed: {label: Enemy points routed, most: side.routed}
  opponents: {label: Strength of opponents, text: The sum of your opponents' tournament points.}

bonuses:
  painted: {label: A fully painted army, points: 3}
penalties:
  late: {label: A list handed in late, points: 2}

table_numbers: 10
