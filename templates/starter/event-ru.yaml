# yaml-language-server: $schema=../../schemas/pack.json
# Турнир. `publisher build $id` создаёт регламент для игроков и бланки на день игры.
format: 1
language: $language
system: $system
title: Открытый турнир клуба
summary: Две игры за один день.

sections:
  venue:
    name: Как добраться
    text: Играем в клубе. Возьмите армию, кубики и две копии армейского листа.
  prizes:
    name: Призы
    text: Один приз получит победитель, другой — армия с лучшей покраской.

# `mission` называет миссию из книги правил. Для своего сценария напишите `play:` и его идентификатор.
schedule:
  welcome: {time: '9:00', text: Регистрация}
  first: {time: '9:30', mission: Встречный бой}
  lunch: {time: '12:00', text: Обед}
  second: {time: '13:00', mission: Прорыв}
  awards: {time: '16:00', text: Награждение}

# Первый показатель определяет места, остальные решают при равенстве.
ranking:
  wins: {label: Победы, most: side.won}
  points: {label: Набранные очки, most: side.score}
  conceded: {label: Отданные очки, fewest: enemy.score}

bonuses:
  painted: {label: Полностью покрашенная армия, points: 2}
penalties:
  late: {label: Лист сдан с опозданием, points: 1}

table_numbers: 8
