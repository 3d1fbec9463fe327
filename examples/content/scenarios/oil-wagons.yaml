# A mission of the Lantern Open.
format: 1
language: en
use: lantern-rules
title: The Oil Wagons
summary: Each army has a convoy to bring through, and one to burn.

figures:
  wagons: 2
  haul: 6 in

map:
  size: 72 x 48 in
  zones:
    north_zone: {side: north, edge: north, depth: 10 in}
    south_zone: {side: south, edge: south, depth: 10 in}
  features:
    stream: {kind: water, path: [[0, 26], [24, 22], [48, 26], [72, 22]], width: 3 in}
    fords: {kind: ford, places: [[24, 22], [48, 26]]}

rules:
  wagons:
    name: Wagons
    text: >-
      Each side places {wagons} wagons in its zone. A wagon moves {haul} a turn while a friendly unit touches it, and
      crosses the stream only at a ford. If you {rule:holding|hold} an enemy wagon at the end of your turn, it burns.
    card: A wagon moves {haul} with an escort. Hold an enemy's to burn it.

markers:
  wagon: {name: Wagon, count: 2 * wagons}

facts:
  across: {kind: count, per: side, range: 0-wagons, label: Own wagons across the stream}
  burnt: {kind: count, per: side, range: 0-wagons, label: Enemy wagons burnt}
impossible:
  both: {when: side.across + enemy.burnt > wagons}
scoring:
  across: {label: Wagons brought through, points: 3 * side.across}
  burnt: {label: Wagons burnt, points: 2 * side.burnt}
