# yaml-language-server: $schema=../../schemas/scenario.json
# Modifiez ce que vous voulez, puis lancez `publisher check` ou `publisher serve`.
# Seuls format, language et title sont obligatoires. Indentez avec des espaces, sans tabulation.
format: 1
language: $language
system: $system
title: Le carrefour
summary: Deux avant-gardes se rencontrent à la croisée des routes.

# Après `|`, une ligne vide ouvre un paragraphe. *Italique* et **gras** valent dans tout texte.
briefing: |
  Les deux armées ont besoin de la même route, et chacune a envoyé en avant ses troupes les plus rapides.

  Celui qui tiendra le **carrefour** au crépuscule choisira le champ de bataille de demain.

# Écrivez chaque nombre une seule fois, ici. Dans un texte, {reach} l'imprime ; la carte et le décompte utilisent son nom.
figures:
  turns: 6
  reach: $reach
  crossroads_points: 3

length: turns

# À gauche un identifiant sans accents, à droite le nom que lisent les joueurs.
sides:
  red: Rouges
  blue: Bleus

# La carte est dessinée à l'échelle d'après ceci. Les conditions sous `require` sont vérifiées.
map:
  size: $size
  zones:
    red_zone: {side: red, edge: south, depth: $depth}
    blue_zone: {side: blue, edge: north, depth: $depth}
  features:
    crossroads: {kind: objective, name: Carrefour, at: centre, radius: reach}
  require:
    - {apart: [red_zone, blue_zone], at_least: $gap}

sequences:
  setup:
    name: Avant la bataille
    steps:
      forces: Convenez de deux forces égales. Chaque joueur garde une unité en réserve.
      deploy: Placez à tour de rôle une unité dans votre zone, en commençant par les Rouges.
      begin: Lancez chacun un dé. Le meilleur résultat joue en premier.

# `text` va dans le livret, et `card` sur les cartes d'aide de jeu.
rules:
  holding:
    name: Tenir le carrefour
    text: >-
      À la fin du tour {turns}, un camp tient le carrefour s'il est le seul
      à avoir une unité à {reach} ou moins de celui-ci.
    card: Seulement vos unités à {reach} ou moins.

# Chaque résultat doit avoir exactement une ligne. Les probabilités sont calculées et imprimées pour vous.
tables:
  reserves:
    name: Réserves
    text: Au début de votre tour, lancez un dé pour votre unité en réserve.
    roll: $die
    rows:
      waits: {range: $low_half, text: Relancez au tour suivant}
      arrives: {range: $high_half, text: Entre par son bord de table}

# Ce que les joueurs notent à la fin. Avec `scoring` et `outcomes`, cela donne la feuille de score.
facts:
  holder:
    kind: side
    label: Qui tient le carrefour
  kills:
    kind: count
    per: side
    range: 0-12
    label: Unités ennemies détruites

scoring:
  crossroads:
    label: Tenir le carrefour
    when: holder == side
    points: crossroads_points
    explain: Pour le camp qui le tient à la fin.
  attrition:
    label: Unités ennemies détruites
    points: side.kills
    explain: Un point par unité.

# `publisher check` prouve qu'une seule de ces issues s'applique, quelle que soit la fin de la partie.
outcomes:
  red_wins:
    label: Victoire des Rouges
    when: red.score > blue.score
    winner: red
  blue_wins:
    label: Victoire des Bleus
    when: blue.score > red.score
    winner: blue
  draw:
    label: Match nul
    when: red.score == blue.score

# Chaque vérification rejoue ces exemples. Si vous changez le décompte, changez aussi les scores attendus.
examples:
  level:
    facts: {holder: red, red.kills: 1, blue.kills: 4}
    scores: {red: 4, blue: 4}
    outcome: draw
