# A battle of the Thaw campaign.
format: 1
language: en
use: thaw-rules
title: The Seed Barn
summary: Next year's harvest lies in five sacks.

figures:
  sacks: 5

map:
  size: 36 x 36 in
  zones:
    west: {side: wardens, edge: west, depth: 6 in}
    east: {side: reivers, edge: east, depth: 6 in}
  features:
    barn: {kind: building, name: Barn, at: centre, size: 6 x 8 in}
    fields: {kind: field, places: [[18, 6], [18, 30]], size: 12 x 6 in}

rules:
  sacks:
    name: Sacks
    text: The barn holds {sacks} sacks. A fighter can carry one, and cannot run with it.
    card: One sack each, and no running.

facts:
  carried: {kind: count, per: side, range: 0-sacks, label: Sacks carried to your own edge}
impossible:
  too_many: {when: wardens.carried + reivers.carried > sacks}
scoring:
  carried: {label: Sacks, points: 2 * side.carried}
