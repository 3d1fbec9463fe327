# yaml-language-server: $schema=../../schemas/scenario.json
# Меняйте здесь что угодно, затем запустите `publisher check` или `publisher serve`.
# Обязательны только format, language и title. Отступы делайте пробелами, а не табуляцией.
format: 1
language: $language
system: $system
title: Перекрёсток
summary: Два авангарда встречаются на пересечении дорог.

# После `|` пустая строка начинает новый абзац. *Курсив* и **полужирный** работают в любом тексте.
briefing: |
  Обеим армиям нужна одна и та же дорога, и каждая выслала вперёд самые быстрые части.

  Кто удержит **перекрёсток** до сумерек, тот и выберет поле завтрашнего сражения.

# Каждое число пишется один раз, здесь. В тексте его печатает {reach}; карта и подсчёт очков берут его по имени.
figures:
  turns: 6
  reach: $reach
  crossroads_points: 3

length: turns

# Слева идентификатор латиницей, справа название, которое видят игроки.
sides:
  red: Красные
  blue: Синие

# По этим данным карта рисуется в масштабе. Условия в `require` проверяются.
map:
  size: $size
  zones:
    red_zone: {side: red, edge: south, depth: $depth}
    blue_zone: {side: blue, edge: north, depth: $depth}
  features:
    crossroads: {kind: objective, name: Перекрёсток, at: centre, radius: reach}
  require:
    - {apart: [red_zone, blue_zone], at_least: $gap}

sequences:
  setup:
    name: Перед боем
    steps:
      forces: Договоритесь о равных силах. Каждый игрок оставляет один отряд в резерве.
      deploy: По очереди выставляйте по одному отряду в своей зоне. Начинают Красные.
      begin: Бросьте кубики. У кого выпало больше, тот ходит первым.

# `text` попадает в буклет, а `card` на карточки-памятки.
rules:
  holding:
    name: Удержание перекрёстка
    text: >-
      В конце хода {turns} перекрёсток удерживает та сторона, у которой единственной
      есть отряд не дальше {reach} от него.
    card: В пределах {reach} только ваши отряды.

# Каждому результату броска нужна ровно одна строка. Шансы будут посчитаны и напечатаны.
tables:
  reserves:
    name: Резервы
    text: В начале своего хода бросьте кубик за отряд в резерве.
    roll: $die
    rows:
      waits: {range: $low_half, text: Повторите бросок в следующий ход}
      arrives: {range: $high_half, text: Выходит со своего края стола}

# Что игроки записывают в конце. Вместе со `scoring` и `outcomes` из этого получается лист подсчёта.
facts:
  holder:
    kind: side
    label: Кто удерживает перекрёсток
  kills:
    kind: count
    per: side
    range: 0-12
    label: Уничтоженные отряды противника

scoring:
  crossroads:
    label: Удержание перекрёстка
    when: holder == side
    points: crossroads_points
    explain: Стороне, которая удерживает его в конце игры.
  attrition:
    label: Уничтоженные отряды противника
    points: side.kills
    explain: По одному очку за каждый.

# `publisher check` доказывает, что при любом конце игры верен ровно один из этих исходов.
outcomes:
  red_wins:
    label: Победа Красных
    when: red.score > blue.score
    winner: red
  blue_wins:
    label: Победа Синих
    when: blue.score > red.score
    winner: blue
  draw:
    label: Ничья
    when: red.score == blue.score

# Каждая проверка пересчитывает эти примеры. Изменив подсчёт очков, исправьте и ожидаемый счёт.
examples:
  level:
    facts: {holder: red, red.kills: 1, blue.kills: 4}
    scores: {red: 4, blue: 4}
    outcome: draw
