# yaml-language-server: $schema=../../schemas/pack.json
# Turniej. `publisher build $id` tworzy informator dla graczy i formularze na ten dzień.
format: 1
language: $language
system: $system
title: Otwarty turniej klubowy
summary: Dwie gry w jeden dzień.

sections:
  venue:
    name: Dojazd
    text: Gramy w klubie. Weź armię, kości i dwie kopie rozpiski.
  prizes:
    name: Nagrody
    text: Jedna czeka na zwycięzcę, druga na najlepiej pomalowaną armię.

# `mission` podaje nazwę misji z podręcznika. Dla własnego scenariusza wpisz `play:` i jego identyfikator.
schedule:
  welcome: {time: '9:00', text: Rejestracja}
  first: {time: '9:30', mission: Bój spotkaniowy}
  lunch: {time: '12:00', text: Obiad}
  second: {time: '13:00', mission: Przełamanie}
  awards: {time: '16:00', text: Wręczenie nagród}

# Pierwsza pozycja ustala kolejność graczy, a następne rozstrzygają remisy.
ranking:
  wins: {label: Zwycięstwa, most: side.won}
  points: {label: Punkty zdobyte, most: side.score}
  conceded: {label: Punkty stracone, fewest: enemy.score}

bonuses:
  painted: {label: W pełni pomalowana armia, points: 2}
penalties:
  late: {label: Rozpiska oddana po terminie, points: 1}

table_numbers: 8
