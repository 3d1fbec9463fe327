# A campaign for two: a tree of five battles from three scenarios, with a running total and what carries over.
format: 1
language: en
title: The Thaw
summary: Two warbands, one valley, and the few weeks between the snow and the sowing.
briefing: |
  Each player keeps one band of five fighters from the first battle to the last. The result of each battle chooses the
  next, and an evening is enough for any of them.

campaign:
  gate:
    play: snow-gate
    next:
      wardens_win: {to: pursuit, text: The Wardens take the first turn of the next battle.}
      otherwise: barn
  pursuit:
    play: flood-bridge
    name: The pursuit
    text: The Reivers run for home, and find the river in flood.
    next:
      wardens_win: {to: end, text: The valley is safe for another year.}
      draw: {to: pursuit, text: Both bands sleep on the banks and try again.}
      reivers_win: barn
  barn:
    play: seed-barn
    next: {reivers_win: stand, wardens_win: retreat, draw: end}
  stand:
    play: flood-bridge
    name: The last stand
    text: If the Reivers cross here, nothing lies between them and the town.
    next: end
  retreat:
    play: snow-gate
    name: One more try
    text: Hungry and ashamed, the Reivers come over the pass a second time.

ranking:
  wins: {label: Battles won, most: side.won}
  score: {label: Score, most: side.score}

totals:
  food: {label: Food, start: 4, text: 'Each battle eats one. With none left, a band fights with one fighter fewer.'}

carry_over:
  scars: {name: Scars, text: A fighter who is out of action for the second time does not come back.}
