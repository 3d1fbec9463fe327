# yaml-language-server: $schema=../../schemas/pack.json
# Une campagne. `publisher build $id` produit le dossier des joueurs et leur fiche.
format: 1
language: $language
system: $system
title: La guerre des Marches
summary: Chaque résultat décide de la bataille suivante.

# Elle commence par la première bataille. Sous `next`, chaque issue mène à une autre bataille ou à `end`.
# `mission` nomme une mission du livre de règles. Pour un de vos scénarios, écrivez `play:` et son identifiant.
campaign:
  border:
    mission: Combat de rencontre
    next:
      red_wins: {to: town, text: Les Rouges choisissent leur bord de table.}
      otherwise: retreat
  town:
    mission: Assaut
    next: end
  retreat:
    mission: Arrière-garde
    next: {red_wins: town, otherwise: end}

totals:
  supply: {label: Ravitaillement, start: 5, text: Dépensez un point pour relancer un dé.}
carry_over:
  heroes: {name: Héros, text: Un héros qui survit garde ses blessures.}

# Comment finissent les missions du livre de règles. Vos scénarios ont leurs propres issues.
sides: {red: Rouges, blue: Bleus}
facts:
  field: {kind: side, label: Qui tient le terrain}
outcomes:
  red_wins: {label: Victoire des Rouges, when: field == red, winner: red}
  blue_wins: {label: Victoire des Bleus, when: field == blue, winner: blue}
  draw: {label: Égalité, when: field == nobody}
