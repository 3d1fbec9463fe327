# Every shape and every kind of feature, for four sides.
format: 1
language: en
title: Every <shape> & kind
figures:
  reach: 15 cm
  raid: {value: 10-14 in, ruling: sizes}
sides: {red: Red, blue: Blue, green: Green, gold: Gold}
rulings:
  sizes: {name: Sizes, text: Chosen by this edition.}
map:
  size: 72 x 48 in
  ruling: sizes
  zones:
    red_zone: {side: red, corner: south-west, radius: 18 in}
    blue_zone: {side: blue, diagonal: north-east, offset: 26 in}
    green_zone: {side: green, corner: north-west, size: [20 in, raid]}
    gold_zone: {side: gold, polygon: [[52, 0], [72, 0], [72, 15], [62, 15]]}
  features:
    river: {kind: water, name: River, path: [[30, 48], [31, 38], [27, 28], [26, 14], [29, 0]], width: 3 in}
    pond: {kind: water, at: [46, 6], radius: 3 in}
    lane: {kind: road, path: [[0, 24], [20, 25], [52, 21], [72, 24]], width: 2.5 in}
    track: {kind: road, path: [[44, 22], [42, 48]]}
    ridge: {kind: hill, name: Ridge <b>&, polygon: [[46, 27], [58, 27], [60, 33], [50, 37], [46, 34]]}
    copse: {kind: woods, at: [21, 7], size: 6 x 9 in}
    plot: {kind: field, at: [37, 42], size: 7 x 6 in}
    mill: {kind: building, name: Mill, at: [34, 30]}
    barn: {kind: building, side: green, name: Barn, at: [23.5, 31], size: 4 x 3 in}
    wire: {kind: obstacle, path: [[48, 17], [55, 16], [58, 19]]}
    border: {kind: line, path: [[0, 31], [18, 31]]}
    ford: {kind: objective, name: Ford, at: [36, 12], radius: reach}
    tents: {kind: camp, side: gold, at: [68, 11], example: true}
    foot: {kind: troops, side: red, at: [4, 14], example: true}
    horse: {kind: troops, side: blue, at: [68, 45], example: true}
    scouts: {kind: troops, side: green, at: [12, 28], example: true}
    guard: {kind: troops, side: gold, at: [64, 19], example: true}
    captain: {kind: leader, side: red, name: Captain, at: [18, 18]}
    lookout: {kind: figure, side: green, at: [24, 44]}
    lorry: {kind: vehicle, side: blue, at: [64, 29]}
    way_in: {kind: entry, side: green, path: [[2, 20], [8, 20], [13, 17]]}
    way_out: {kind: exit, side: red, edge: north, width: 8 in}
    cache: {kind: area, name: Cache, at: [10, 8], size: 8 in, task_only: true}
