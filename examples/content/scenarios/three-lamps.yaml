# A mission of the Lantern Open. All that it does not say itself comes from its module.
format: 1
language: en
use: lantern-rules
title: Three Lamps
summary: Whoever lights the road tonight owns it tomorrow.

map:
  size: 72 x 48 in
  zones:
    north_zone: {side: north, edge: north, depth: 12 in}
    south_zone: {side: south, edge: south, depth: 12 in}
  features:
    road: {kind: road, path: [[0, 20], [36, 24], [72, 28]], width: 3 in}
    lamps: {kind: objective, name: Lamp, places: [[14, 21.5], [36, 24], [58, 26.5]], radius: reach}
    copses: {kind: woods, places: [[22, 32], [50, 16]], radius: 4 in}

facts:
  lamps: {kind: count, per: side, range: 0-3, label: Lamps held at the end}
impossible:
  too_many: {when: north.lamps + south.lamps > 3}
scoring:
  lamps: {label: Lamps, points: 3 * side.lamps}
