# yaml-language-server: $schema=../../schemas/scenario.json
# Zmień tu, co chcesz, a potem uruchom `publisher check` lub `publisher serve`.
# Wymagane są tylko format, language i title. Wcięcia rób spacjami, nie tabulatorem.
format: 1
language: pl
system: generic
title: Rozstaje
summary: Dwie straże przednie spotykają się na rozstajach dróg.

# Po `|` pusty wiersz zaczyna nowy akapit. *Kursywa* i **pogrubienie** działają w każdym tekście.
briefing: |
  Obie armie potrzebują tej samej drogi i każda wysłała przodem najszybsze oddziały.

  Kto o zmierzchu utrzyma **rozstaje**, ten wybierze pole jutrzejszej bitwy.

# Każdą liczbę wpisz tylko raz, tutaj. W tekście drukuje ją {reach}; mapa i punktacja używają jej nazwy.
figures:
  turns: 6
  reach: 15 cm
  crossroads_points: 3

length: turns

# Po lewej identyfikator bez polskich znaków, po prawej nazwa, którą widzą gracze.
sides:
  red: Czerwoni
  blue: Niebiescy

# Z tych danych powstaje mapa w skali. Warunki pod `require` są sprawdzane.
map:
  size: 180 x 120 cm
  zones:
    red_zone: {side: red, edge: south, depth: 30 cm}
    blue_zone: {side: blue, edge: north, depth: 30 cm}
  features:
    crossroads: {kind: objective, name: Rozstaje, at: centre, radius: reach}
  require:
    - {apart: [red_zone, blue_zone], at_least: 60 cm}

sequences:
  setup:
    name: Przed bitwą
    steps:
      forces: Uzgodnijcie dwie równe siły. Każdy gracz zostawia jeden oddział w rezerwie.
      deploy: Na zmianę wystawiajcie po jednym oddziale we własnej strefie. Zaczynają Czerwoni.
      begin: Rzućcie kośćmi. Wyższy wynik zaczyna grę.

# `text` trafia do broszury, a `card` na karty pomocy.
rules:
  holding:
    name: Utrzymanie rozstajów
    text: >-
      Na koniec tury {turns} rozstaje utrzymuje ta strona, która jako jedyna
      ma oddział w odległości do {reach} od nich.
    card: Tylko twoje oddziały w odległości do {reach}.

# Każdy wynik rzutu musi mieć dokładnie jeden wiersz. Szanse zostaną obliczone i wydrukowane.
tables:
  reserves:
    name: Rezerwy
    text: Na początku swojej tury rzuć za oddział w rezerwie.
    roll: d6
    rows:
      waits: {range: 1-3, text: Rzuć ponownie w następnej turze}
      arrives: {range: 4+, text: Wchodzi z własnej krawędzi}

# To gracze notują na koniec gry. Razem ze `scoring` i `outcomes` powstaje z tego arkusz wyników.
facts:
  holder:
    kind: side
    label: Kto utrzymuje rozstaje
  kills:
    kind: count
    per: side
    range: 0-12
    label: Zniszczone oddziały wroga

scoring:
  crossroads:
    label: Utrzymanie rozstajów
    when: holder == side
    points: crossroads_points
    explain: Dla strony, która utrzymuje je na koniec gry.
  attrition:
    label: Zniszczone oddziały wroga
    points: side.kills
    explain: Po jednym punkcie za każdy.

# `publisher check` dowodzi, że przy każdym końcu gry zachodzi dokładnie jeden z tych wyników.
outcomes:
  red_wins:
    label: Wygrywają Czerwoni
    when: red.score > blue.score
    winner: red
  blue_wins:
    label: Wygrywają Niebiescy
    when: blue.score > red.score
    winner: blue
  draw:
    label: Remis
    when: red.score == blue.score

# Każde sprawdzenie przelicza te przykłady. Gdy zmienisz punktację, popraw też oczekiwane wyniki.
examples:
  level:
    facts: {holder: red, red.kills: 1, blue.kills: 4}
    scores: {red: 4, blue: 4}
    outcome: draw
