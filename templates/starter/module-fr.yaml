# yaml-language-server: $schema=../../schemas/module.json
# Ce que plusieurs scénarios ont en commun. Un scénario le reprend avec la ligne `use: $id`.
# Toute clé d’un scénario peut figurer ici, sauf le titre et le résumé.
format: 1
language: $language
system: $system
name: Règles de toutes les parties

# Un scénario peut donner une autre valeur à chacun de ces nombres.
figures:
  clock: 60
  victory_points: 3

rules:
  clocks:
    name: Pendules
    text: Chaque joueur dispose de {clock} minutes pour toute la partie.
    card: Chaque joueur a {clock} minutes.

# Une formule peut lire ce que définit chaque scénario, par exemple son score.
conversion:
  label: Points de tournoi
  points: victory_points if side.score > enemy.score else 1 if side.score == enemy.score else 0
