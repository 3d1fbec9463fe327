# For a scenario that fits any rules. It has no unit and no usual table, so the scenario states its own.
format: 1
language: en
name: Any rules
needs: Any set of miniatures rules that both players know.
accent: "#3d5a6c"
points: pts

tags:
  infantry: infantry
  cavalry: {name: cavalry, excludes: infantry}
  artillery: artillery
  vehicle: {name: vehicle, excludes: [infantry, cavalry]}
  commander: commander
  building: building
  woods: {name: woods, excludes: building}
  hill: {name: hill, excludes: [building, woods]}

terms:
  deployment_zone: deployment zone
  objective: objective
  reserve: reserve
