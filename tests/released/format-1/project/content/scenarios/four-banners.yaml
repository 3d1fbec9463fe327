# Four players: a rival for each, tie-breaks, a stated rounding, and tournament points by formula.
format: 1
language: en
title: Four Banners
summary: Four heirs, one empty throne, and a grudge apiece.
briefing: >-
  The old duke left no will. Each heir marches on the throne, and each hates one neighbour above all:
  Wolf hunts Stag, Stag hunts Boar, Boar hunts Hawk, and Hawk hunts Wolf.

figures:
  turns: 6
  reach: 6 in
  clearing: 12 in
  throne_points: 5
  banner_points: 3
  figures_a_point: 3
  par: 10
  most_tournament_points: 20

length:
  turns: turns
  extra:
    last_light: {roll: d6, needs: 5+}

sides:
  wolf: {name: Wolf, enemy: stag}
  stag: {name: Stag, enemy: boar}
  boar: {name: Boar, enemy: hawk}
  hawk: {name: Hawk, enemy: wolf}

forces:
  retinue:
    points: 300
    troops:
      heir: {name: Heir with banner, tags: commander, free: true}

map:
  size: 48 x 48 in
  zones:
    wolf_land: {side: wolf, quadrant: north-west, offset: clearing}
    stag_land: {side: stag, quadrant: north-east, offset: clearing}
    boar_land: {side: boar, quadrant: south-east, offset: clearing}
    hawk_land: {side: hawk, quadrant: south-west, offset: clearing}
  features:
    seat: {kind: objective, name: Throne, at: centre, radius: reach}

rules:
  throne:
    name: The throne
    text: At the end, the throne belongs to the one side with the most figures within {reach} of it.
    card: Most figures within {reach}.
  banners:
    name: Banners
    text: A banner falls with its heir. Whoever strikes the blow, it counts for the side that hunts that heir.
    card: Your quarry's banner counts for you, whoever fells it.

facts:
  holder: {kind: side, label: Who has the throne}
  fallen: {kind: flag, per: side, label: Own banner has fallen}
  slain: {kind: count, per: side, default: 0, label: Figures slain by this side}

scoring:
  throne:
    label: The throne
    when: holder == side
    points: throne_points
  grudge:
    label: The quarry's banner
    explain: "{banner_points} points if the banner of the side that you hunt has fallen."
    when: enemy.fallen
    points: banner_points
  slaughter:
    label: Figures slain
    explain: One point for every full {figures_a_point}.
    points: floor(side.slain / figures_a_point)

outcomes:
  crowned:
    label: The highest score takes the crown
    explain: Ties go to whoever has the throne, then to whoever slew the most.
    best: [side.score, holder == side, side.slain]

conversion:
  label: Tournament points
  explain: "{par}, plus your score, less the mean of all four scores; from 0 to {most_tournament_points}."
  points: >-
    max(0, min(most_tournament_points,
    par + side.score - (wolf.score + stag.score + boar.score + hawk.score) / 4))

examples:
  the_throne_breaks_a_tie:
    facts: {holder: wolf, boar.fallen: yes, stag.slain: 8}
    scores: {wolf: 5, stag: 5, boar: 0, hawk: 0}
    winners: wolf

credits: {model_written: true}
