# yaml-language-server: $schema=../../schemas/pack.json
# Kampania. `publisher build $id` tworzy informator dla graczy i kartę gracza.
format: 1
language: $language
system: $system
title: Wojna na pograniczu
summary: Każdy wynik wybiera następną bitwę.

# Zaczyna się od pierwszej bitwy. Pod `next` każdy wynik prowadzi do innej bitwy albo do `end`.
# `mission` podaje nazwę misji z podręcznika. Dla własnego scenariusza wpisz `play:` i jego identyfikator.
campaign:
  border:
    mission: Bój spotkaniowy
    next:
      red_wins: {to: town, text: Czerwoni wybierają krawędź stołu.}
      otherwise: retreat
  town:
    mission: Szturm
    next: end
  retreat:
    mission: Straż tylna
    next: {red_wins: town, otherwise: end}

totals:
  supply: {label: Zaopatrzenie, start: 5, text: Każdy punkt daje jeden przerzut kości.}
carry_over:
  heroes: {name: Bohaterowie, text: Ocalały bohater zachowuje swoje rany.}

# Jak kończą się misje z podręcznika. Własny scenariusz ma własne wyniki.
sides: {red: Czerwoni, blue: Niebiescy}
facts:
  field: {kind: side, label: Kto utrzymał pole}
outcomes:
  red_wins: {label: Wygrywają Czerwoni, when: field == red, winner: red}
  blue_wins: {label: Wygrywają Niebiescy, when: field == blue, winner: blue}
  draw: {label: Remis, when: field == nobody}
