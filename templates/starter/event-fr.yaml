# yaml-language-server: $schema=../../schemas/pack.json
# Un tournoi. `publisher build $id` produit le dossier des joueurs et les formulaires du jour.
format: 1
language: $language
system: $system
title: L’Open du club
summary: Deux parties dans la journée.

sections:
  venue:
    name: Accès
    text: Nous jouons au club. Apportez votre armée, des dés et deux exemplaires de votre liste.
  prizes:
    name: Récompenses
    text: Un prix va au vainqueur, un autre à l’armée la mieux peinte.

# `mission` nomme une mission du livre de règles. Pour un de vos scénarios, écrivez `play:` et son identifiant.
schedule:
  welcome: {time: '9:00', text: Accueil}
  first: {time: '9:30', mission: Combat de rencontre}
  lunch: {time: '12:00', text: Déjeuner}
  second: {time: '13:00', mission: Percée}
  awards: {time: '16:00', text: Remise des prix}

# Le premier critère classe les joueurs, et les suivants les départagent.
ranking:
  wins: {label: Victoires, most: side.won}
  points: {label: Points marqués, most: side.score}
  conceded: {label: Points concédés, fewest: enemy.score}

bonuses:
  painted: {label: Armée entièrement peinte, points: 2}
penalties:
  late: {label: Liste rendue en retard, points: 1}

table_numbers: 8
