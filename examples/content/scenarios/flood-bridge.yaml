# A battle of the Thaw campaign, in deeper mud than the rest.
format: 1
language: en
use: thaw-rules
title: The Flood Bridge
summary: One bridge still stands, and the river is rising.

figures:
  mud: 3 in

map:
  size: 36 x 36 in
  zones:
    north_bank: {side: reivers, edge: north, depth: 6 in}
    south_bank: {side: wardens, edge: south, depth: 6 in}
  features:
    river: {kind: water, path: [[0, 20], [18, 18], [36, 16]], width: 5 in}
    road: {kind: road, path: [[18, 0], [18, 36]], width: 2 in}
    bridge: {kind: bridge, name: Bridge, at: centre}

facts:
  holder: {kind: side, label: Who has more fighters on the bridge}
scoring:
  bridge: {label: The bridge, when: holder == side, points: 5}
