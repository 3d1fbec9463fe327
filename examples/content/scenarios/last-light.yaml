# A mission of the Lantern Open that changes two of its module's figures.
format: 1
language: en
use: lantern-rules
title: Last Light
summary: A short, sharp fight for one hill, with the sun going down.

figures:
  turns: 5
  clock: 50
  dusk: 18 in

map:
  size: 72 x 48 in
  ground: night
  zones:
    north_zone: {side: north, corner: north-west, size: 30 x 16 in}
    south_zone: {side: south, corner: south-east, size: 30 x 16 in}
  features:
    hill: {kind: hill, at: centre, size: 18 x 11 in}
    cairn: {kind: objective, name: Cairn, at: centre, radius: reach}

rules:
  dusk:
    name: Dusk
    text: In the last two turns nobody can see further than {dusk}.
    card: Sight is {dusk} in the last two turns.

facts:
  cairn: {kind: side, label: Who holds the cairn}
scoring:
  cairn: {label: The cairn, when: cairn == side, points: 6}
