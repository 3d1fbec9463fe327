# yaml-language-server: $schema=../../schemas/pack.json
# Кампания. `publisher build $id` создаёт регламент для игроков и карточку игрока.
format: 1
language: $language
system: $system
title: Пограничная война
summary: Каждый исход определяет следующее сражение.

# Она начинается с первого сражения. Под `next` каждый исход ведёт к другому сражению или к `end`.
# `mission` называет миссию из книги правил. Для своего сценария напишите `play:` и его идентификатор.
campaign:
  border:
    mission: Встречный бой
    next:
      red_wins: {to: town, text: Красные выбирают край стола.}
      otherwise: retreat
  town:
    mission: Штурм
    next: end
  retreat:
    mission: Арьергард
    next: {red_wins: town, otherwise: end}

totals:
  supply: {label: Снабжение, start: 5, text: Одно очко даёт один переброс кубика.}
carry_over:
  heroes: {name: Герои, text: Выживший герой сохраняет свои раны.}

# Чем заканчиваются миссии из книги правил. У своего сценария свои исходы.
sides: {red: Красные, blue: Синие}
facts:
  field: {kind: side, label: За кем осталось поле}
outcomes:
  red_wins: {label: Победа красных, when: field == red, winner: red}
  blue_wins: {label: Победа синих, when: field == blue, winner: blue}
  draw: {label: Ничья, when: field == nobody}
