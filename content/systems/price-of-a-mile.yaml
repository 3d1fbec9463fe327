# Little is known of this game beyond its name, so there is no usual table, and only what scenarios cite is listed.
format: 1
language: en
name: Цена Мили
needs: >-
  The rules of Цена Мили (Russian for "the price of a mile") or your club's variant, and two armies of miniatures.
unit: cm
dice: [d6]
accent: "#4d5a2a"

tags:
  company: company
  deployed: {name: company deployed at the start, implies: company}
  flanking: {name: flanking company, implies: company, excludes: deployed}

terms:
  company: {name: company, text: "The body of troops that deploys, arrives and is counted as one."}
  commander: commander
  armoured_car: armoured car
  close_combat: close combat
  victory_point: victory point

rulebook:
  speed: Speed
