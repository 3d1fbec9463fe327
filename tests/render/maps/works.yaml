format: 1
language: en
title: Works
sides: {red: Red, blue: Blue}
tables: {t: {name: Entry, roll: d6, rows: {a: {range: 1-3, text: W, map: west}, b: {range: 4-6, text: E, map: east}}}}
map:
  size: 60-72 x 48 in
  north: true
  zones: {r: {side: red, edge: south, depth: 8 in}}
  features:
    river: {kind: water, path: [[22, 48], [24, 36], [20, 24], [24, 10], [23, 0]], width: 3 in}
    lane: {kind: road, path: [[0, 30], [40, 30], [100%, 22]], width: 2.5 in}
    b: {kind: bridge, at: [22, 30]}
    f: {kind: ford, at: [22, 17]}
    m: {kind: marsh, at: [10, 16], size: 12 x 8 in, example: true}
    ro: {kind: rough, at: [10, 41], size: 10 x 7 in, example: true}
    ru: {kind: ruins, places: [[32, 41], [39, 37]], size: 5 x 4 in}
    h: {kind: hill, at: [51, 40], radius: 6 in}
    w: {kind: woods, at: [52, 14], size: 12 x 8 in, example: true}
    fi: {kind: field, at: [33, 15], size: 8 x 6 in}
    he: {kind: hedge, path: [[28, 11], [28, 19], [38, 19]]}
    ho: {kind: building, places: [[30, 34], [36, 26]], size: 4 x 3 in}
    cav: {kind: troops, symbol: cavalry, side: red, at: [45, 22], facing: north-east, tag: 5H, name: Fifth Hussars}
    arm: {kind: troops, symbol: armour, side: blue, at: [50, 32], facing: south}
    mon: {kind: figure, symbol: leader, at: [5, 24]}
    n: {kind: note, name: Deep mud here, at: [12, 10]}
    a: {kind: arrow, side: red, path: [[42, 6], [42, 14], [44, 18]]}
    d: {kind: dimension, path: [[26, 46], [46, 46]]}
    loot: {kind: objective, name: Loot, count: 3, apart: 12 in, from_edges: 6 in, clear_of: {r: 3 in}}
