# Only the names that scenarios cite: the rules themselves are in the publisher's book.
# The table depends on the level of play, so each scenario states its own.
format: 1
language: en
name: By Fire and Sword
needs: The By Fire and Sword rulebook by Wargamer (first edition), with its errata, and the army lists for both sides.
unit: cm
dice: [d10]
accent: "#7d2128"
points: FP

tags:
  infantry: infantry
  cavalry: {name: cavalry, excludes: infantry}
  artillery: {name: artillery, excludes: [infantry, cavalry]}
  commander: commander

terms:
  base: {name: base, text: A stand of figures that moves and is removed as one.}
  regiment: regiment
  division: division
  force_points: {name: force points, text: The measure of an army's strength (FP).}
  directive: {name: directive, text: A regiment's standing instruction. It is not the same as an order.}
  tactic: tactic
  deployment_zone: deployment zone
  jasyr: {name: jasyr, text: Captives driven along by a Tatar army.}
  mehter: {name: mehter, text: An Ottoman military band.}

rulebook:
  battle_length: length of the battle
  improved_recon: Improved Reconnaissance
  recon: Reconnaissance
  recon_points: Reconnaissance Points
  motivation: Motivation
  breaking: Breaking
  wiped_out: wiped out
  vanguard: Vanguard
  effects: effects
  fortifications: Fortifications
  terrain_choice: Terrain Choice
  quick_attack: Quick Attack
  lengthwise_play: Lengthwise Play
  fortune_favours_the_bold: Fortune Favours the Bold
  forced_march: Forced March
  wide_outflanking: Wide Outflanking
  ambush: Ambush
  defence: Defence
  move: Move
