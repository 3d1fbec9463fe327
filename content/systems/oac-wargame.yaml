# The usual table is not known, so scenarios draw schematic maps or state their own.
# Weapons keep the game's French abbreviations in every language, so that players can find them in the rulebook.
format: 1
language: en
name: OAC-Wargame
needs: You need the OAC-Wargame rules to play. They give the factions, their equipment and their costs.
unit: in
dice: [d10]
accent: "#7a3b12"
points: pts

tags:
  militia: militia
  special_forces: {name: special forces, excludes: militia}
  survivalist: {name: survivalist, excludes: [militia, special_forces]}
  chief: chief
  lieutenant: {name: lieutenant, excludes: chief}
  infiltrator: infiltrator
  dog_handler: dog handler
  automatic_weapon: automatic weapon
  fa: {name: FA, implies: automatic_weapon}
  pa: {name: PA, implies: automatic_weapon, excludes: fa}
  ml: ML
  lr: LR
  grenade: grenade
  gr_frg: {name: Gr Frg, implies: grenade}
  gr_fum: {name: Gr Fum, implies: grenade, excludes: gr_frg}
  combat_drug: combat drug
  building: building
  hiding_place: hiding place
  medium_cover: medium cover
  heavy_cover: {name: heavy cover, excludes: medium_cover}

terms:
  city_state: city-state
  deployment_zone: deployment zone
  encumbrance: encumbrance
  movement_point: movement point
  reaction_fire: reaction fire
  stress: stress

rulebook:
  factions: Building a faction
  deployment: Deployment
  supplementary_deployment: Supplementary deployment rules
  hidden: Hidden
  reputation: Reputation
  rising_tension: Rising Tension
