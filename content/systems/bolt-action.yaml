# Only the names that scenarios cite: the rules themselves are in the publisher's book.
format: 1
language: en
name: Bolt Action
needs: The Bolt Action rulebook by Warlord Games, with its night-fighting rules, and the army lists for both sides.
unit: in
dice: [d6]
accent: "#2c4563"
points: pts

tags:
  infantry: infantry
  artillery: {name: artillery, excludes: infantry}
  vehicle: {name: vehicle, excludes: [infantry, artillery]}
  armoured: {name: armoured vehicle, implies: vehicle}
  tank: {name: tank, implies: vehicle}

terms:
  order_die: {name: order die, text: The die that activates a unit and shows its order.}
  selector: {name: selector, text: The list from which a force is chosen.}
  close_combat: close combat
  rough_ground: rough ground
  cover: cover
  victory_point: victory point

rulebook:
  fire: Fire
  advance: Advance
  run: Run
  ambush: Ambush
  down: Down
  regular: Regular
  first_wave: First Wave
  reserve: Reserve
  night_fighting: Night Fighting
  spotting: spotting roll
  exceptional_damage: Exceptional Damage
  slow_load: Slow Load
  raiders: Raiders
  behind_enemy_lines: Behind the Enemy Lines
