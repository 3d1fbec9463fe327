# What the battles of the Thaw campaign share: two warbands, how a battle ends, and what it earns.
format: 1
language: en
name: Fighting in the thaw

figures:
  turns: 5
  mud: 2 in

length: turns
sides:
  wardens: {name: Wardens, colour: blue, text: They keep the valley's road for a king who has forgotten them.}
  reivers: {name: Reivers, colour: red, text: They have eaten everything on their own side of the pass.}

rules:
  mud:
    name: Mud
    text: Off a road, every move is {mud} shorter.
    card: Moves off a road lose {mud}.

facts:
  band:
    kind: roster
    per: side
    rows: 5
    label: Fighters
    columns:
      felled: {kind: count, range: 0-5, default: 0, label: Enemies felled}
      down: {kind: flag, label: Out of action}

outcomes:
  wardens_win: {label: The Wardens win, when: wardens.score > reivers.score, winner: wardens}
  reivers_win: {label: The Reivers win, when: reivers.score > wardens.score, winner: reivers}
  draw: {label: Draw, when: wardens.score == reivers.score}

rewards:
  silver:
    label: Silver
    text: Between battles, it hires new fighters.
    amount: side.score + (3 if side.won else 1)
  experience:
    label: Experience
    per: band
    gains:
      standing: {label: Still standing, when: not row.down, amount: 1}
      felled: {label: Enemies felled, amount: row.felled}

credits: {model_written: true}
