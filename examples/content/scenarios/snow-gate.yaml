# A battle of the Thaw campaign.
format: 1
language: en
use: thaw-rules
title: The Snow Gate
summary: The pass is open a week early, and only one side knows.

map:
  size: 36 x 36 in
  ground: winter
  zones:
    pass: {side: reivers, edge: north, depth: 6 in}
    post: {side: wardens, at: [18, 12], size: 14 x 8 in}
  features:
    road: {kind: road, path: [[20, 36], [16, 22], [18, 0]], width: 2 in}
    crags: {kind: rough, places: [[5, 21], [31, 21]], radius: 4 in}
    way_out: {kind: exit, edge: south, side: reivers}

facts:
  through: {kind: count, range: 0-5, label: Reivers who left by the south edge}
scoring:
  through: {label: Through the gate, side: reivers, points: 2 * through}
  held: {label: The gate held, side: wardens, points: 4}
