format: 1
language: ru
system: price-of-a-mile
title: Встречный бой
summary: Два авангарда сталкиваются на марше, а главные силы ещё в пути.
briefing: |-
  Разведка докладывала, что дорога свободна. Противнику докладывали то же самое. Теперь головные роты разворачиваются
  прямо из походных колонн: окапываться некогда, соседи отстали, а между вами лежат две позиции, которые решат дело.

  Ждать резервов или ударить первым? Собрать силы в кулак или послать часть просёлками во фланг, зная, что дойдут не
  все? Это короткая миссия на один клубный вечер, рассчитанная на модификацию правил «Цена Мили».

figures:
  turns: {value: 8, ruling: length}
  gap: 90 cm
  key_points: 2
  points_to_hold: 1
  key_point_value: 3
  control_radius: {value: 10 cm, ruling: control}
  share_to_defeat: 50%
  fewest_deployed: {value: 1, ruling: armies}
  most_deployed: 2
  most_flanking: 2
  reserve_turn: 2
  flank_turn: 3
  raid_points: {value: 1, ruling: raid}
  speed_bonus: 1

length:
  turns: turns
  fact: turn

sides:
  attacker:
    name: Атакующий
    text: Ходит первым. Его специальные правила — «{rule:stealthy_approach}» и «{rule:raid}».
  defender:
    name: Защищающийся
    text: Встречает удар и отвечает своим. Его специальное правило — «{rule:raid}».

terms:
  key_point:
    name: ключевая точка
    text: >-
      Позиция на столе, за которую идёт бой. Контроль над ней приносит {key_point_value, plural, one {# победное очко}
      few {# победных очка} many {# победных очков} other {# победного очка}} (ПО).

forces:
  army:
    text: >-
      Соберите равные по силе армии; их размер выберите сами.{ruling:armies} Часть рот начинает бой на столе, часть может
      уйти в {rule:flanking|обход}, остальные ждут в {rule:reserve|резерве}.
    limits:
      deployed: {name: Рот на столе в начале игры, tags: deployed, at_least: fewest_deployed, at_most: most_deployed}
      flanking: {name: Рот в обходе, tags: flanking, at_most: most_flanking}

map:
  size: 180 x 120 cm
  ruling: table
  text: >-
    Боковые края — те, что не принадлежат ни одному из игроков. Зоны расстановки равны по глубине, ландшафт — по
    договорённости.
  features:
    highway: {kind: road, path: [[78, 0], [84, 34], [100, 62], [106, 120]], width: 6 cm, example: true}
    height: {kind: hill, at: [66, 72], radius: 17 cm, example: true}
    groves: {kind: woods, places: [[60, 30], [123, 91]], radius: 10 cm, example: true}
    farm: {kind: building, places: [[111, 30], [124, 32]], size: 9 x 6 cm, example: true}
    objectives:
      kind: objective
      name: Ключевая точка
      places: [[66, 72], [116, 49]]
      radius: control_radius
      example: true
  variants:
    short_edges:
      name: По узким сторонам
      zones:
        attacker_west: {side: attacker, edge: west, depth: (table.width - gap) / 2}
        defender_east: {side: defender, edge: east, depth: (table.width - gap) / 2}
      features:
        long_flanks: {kind: entry, name: Обход, edge: [north, south]}
      require:
        - {apart: [attacker_west, defender_east], at_least: gap}
    long_edges:
      name: По широким сторонам
      zones:
        attacker_south: {side: attacker, edge: south, depth: (table.depth - gap) / 2}
        defender_north: {side: defender, edge: north, depth: (table.depth - gap) / 2}
      features:
        short_flanks: {kind: entry, name: Обход, edge: [west, east]}
      require:
        - {apart: [attacker_south, defender_north], at_least: gap}

sequences:
  setup:
    name: Подготовка к бою
    steps:
      roles:
        name: Роли
        text: Бросьте по {dice:d6}. У кого больше, тот Атакующий; при равенстве перебросьте.{ruling:roles}
        card: У кого на {dice:d6} больше, тот Атакующий.
      edges:
        name: Стороны стола
        text: >-
          Узнайте по таблице «{table:orientation}», вдоль узких или широких сторон встанут армии. Защищающийся выбирает
          одну из них своим краем (Атакующему достаётся противоположная) и дальше всё ставит первым.{ruling:roles}
        card: Разыграйте стороны стола. Защищающийся выбирает край и всё ставит первым.
      key_points:
        name: Ключевые точки
        text: Каждый игрок ставит на стол одну ключевую точку. В зоны расстановки точки ставить нельзя.{ruling:control}
        card: Поставьте по ключевой точке вне зон расстановки.
      companies:
        name: Роты
        text: Разделите войска на роты и назначьте командиров.
      deployment:
        name: Расстановка
        text: >-
          Каждый выставляет в своей зоне до {most_deployed, plural, one {# роты} few {# рот} many {# рот} other {#
          роты}}; пустой её оставлять нельзя. Между противниками должно остаться не меньше {gap}. Бронеавтомобиль, если
          он у вас есть, выставляется раньше всех. Его рота входит в тот же лимит; из нескольких машин обязательна
          только одна.
        card: >-
          Выставьте до {most_deployed, plural, one {# роты} few {# рот} many {# рот} other {# роты}} (минимум
          {fewest_deployed}) не ближе {gap} к врагу, бронеавтомобиль — первым и в тот же лимит.
      off_table:
        name: Обход и резерв
        text: >-
          Решите, какие роты пойдут в {rule:flanking|обход}, и втайне запишите их общий боковой край. Все прочие роты
          остаются в {rule:reserve|резерве}. Другого пути на стол у них нет.
        card: >-
          До {most_flanking, plural, one {# роты} few {# рот} many {# рот} other {# роты}} в обход (их общий край
          запишите втайне), прочие в резерв.
      first_turn:
        name: Начало боя
        text: Первый ход за Атакующим.
  turn_order:
    name: Порядок хода
    section: play
    steps:
      attacker_acts:
        name: Ход Атакующего
        text: >-
          Атакующий бросает за резерв (со {reserve_turn}-го хода) и обход (с {flank_turn}-го хода), а затем действует по
          обычным правилам.
      defender_acts:
        name: Ход Защищающегося
        text: Защищающийся делает то же самое.
        card: Затем так же ходит Защищающийся.
      victory_check:
        name: Проверка победы
        text: >-
          Сосчитайте разбитые роты и ключевые точки. Если кто-то выполнил {rule:victory|условия победы}, бой
          окончен.{ruling:length}

rules:
  reserve:
    name: Резерв
    text: |-
      Начиная со {reserve_turn}-го хода бросайте по таблице «{table:reserve_arrival}»: каждый ход, отдельно за каждую
      ожидающую роту. Прибывшая рота вступает в бой с вашего края стола.

      Рота, которая так и не дошла до поля боя, потерей не считается.
    card: Со {reserve_turn}-го хода бросайте каждый ход за каждую роту. Не дошедшие роты потерями не считаются.
  flanking:
    name: Обход
    text: |-
      Рота, посланная в обход, начинает игру вне стола. Ещё до первого хода втайне запишите, с какого бокового края она
      выйдет; этот край один для всех ваших обходящих рот.

      Начиная с {flank_turn}-го хода бросайте по таблице «{table:flank_arrival}»: каждый ход, отдельно за каждую такую
      роту. Когда рота прибудет, покажите запись и введите её где угодно вдоль этого края. Край противника для неё
      закрыт: через него нельзя ни войти на стол, ни уйти со стола.

      Рота, которая так и не вышла из обхода, потерей не считается.
    card: >-
      С {flank_turn}-го хода бросайте каждый ход за каждую роту. Через край противника нельзя ни войти, ни уйти. Не
      дошедшие роты потерями не считаются.
  raid:
    name: Рейд
    text: Всякий раз, когда вы добиваете роту противника в рукопашной, запишите себе ещё {raid_points} ПО.
    card: Ещё {raid_points} ПО за каждую роту противника, выведенную из строя в рукопашной.
  stealthy_approach:
    name: Скрытное приближение
    side: attacker
    text: В течение первого хода {rulebook:speed} каждого вашего отряда выше на {speed_bonus}.
    card: +{speed_bonus} к {rulebook:speed|Скорости} всех отрядов в первый ход.
  victory:
    name: Условия победы
    section: victory
    text: |-
      Чтобы победить, выполните оба условия сразу:

      - разбейте не меньше {share_to_defeat} вражеских рот, побывавших на столе;
      - контролируйте хотя бы {points_to_hold} из {key_points} ключевых точек.

      Роты, ещё не вышедшие из резерва или обхода, в расчёт не идут. Разбитой считается рота, выведенная из строя по
      правилам игры.

      Если условия выполнили оба игрока сразу или к концу игры не выполнил никто, решают ПО.{ruling:points}
    card: >-
      Одновременно разбить не меньше {share_to_defeat} вражеских рот, побывавших на столе, и контролировать хотя бы
      {points_to_hold} из {key_points} точек.
  control:
    name: Контроль точки
    section: victory
    text: >-
      Вы контролируете ключевую точку, если не дальше {control_radius} от неё есть ваш отряд и нет вражеских. ПО за
      точки начисляются один раз, в конце игры.
    card: Не дальше {control_radius} от точки есть ваш отряд и нет вражеских.

tables:
  orientation:
    name: Направление боя
    heading: Расстановка
    section: setup
    ruling: roles
    roll: d6
    rows:
      short_edges: {range: 1-3, text: По узким сторонам, map: short_edges}
      long_edges: {range: 4-6, text: По широким сторонам, map: long_edges}
  reserve_arrival:
    name: Подход резерва
    roll: d6
    from_turn: reserve_turn
    rows:
      lost:
        range: 1
        name: Не придёт
        text: Рота заблудилась, ввязалась в стычку или опоздала. В этой игре её не будет.
        card: Выбывает из игры.
      waits: {range: 2-3, name: В пути, text: Бросьте снова в следующий ход., again: true}
      arrives: {range: 4-6, name: Прибыла, text: Входит с вашего края.}
  flank_arrival:
    name: Выход во фланг
    roll: d6
    from_turn: flank_turn
    rows:
      lost:
        range: 1
        name: Не придёт
        text: Рота заблудилась, ввязалась в стычку или опоздала. В этой игре её не будет.
        card: Выбывает из игры.
      waits: {range: 2-4, name: В пути, text: Бросьте снова в следующий ход., again: true}
      arrives: {range: 5-6, name: Прибыла, text: Входит в любом месте записанного бокового края.}

facts:
  turn: {kind: count, range: 1-turns, label: Сыграно ходов}
  fielded:
    kind: count
    per: side
    range: fewest_deployed+
    label: Своих рот побывало на столе
    text: Вместе с разбитыми, но без тех, что не прибыли.
  defeated: {kind: count, per: side, default: 0, label: Разбито рот противника}
  in_melee: {kind: count, per: side, default: 0, label: Из них в рукопашной}
  points_held:
    kind: count
    per: side
    range: 0-key_points
    default: 0
    label: Ключевых точек под контролем
    text: Не дальше {control_radius} есть ваш отряд и нет вражеских.

impossible:
  more_defeated_than_fielded:
    when: side.defeated > enemy.fielded
    text: Нельзя разбить больше рот, чем противник вывел на стол.
  more_in_melee_than_defeated:
    when: side.in_melee > side.defeated
    text: Роты, разбитые в рукопашной, входят в общее число разбитых.
  too_many_points:
    when: attacker.points_held + defender.points_held > key_points
    text: Одну точку не могут контролировать оба игрока.
  point_without_troops:
    when: side.points_held > 0 and enemy.defeated == side.fielded
    text: Если все ваши роты на столе разбиты, точку контролировать некому.

values:
  qualifies:
    per: side
    label: Условия победы выполнены
    explain: >-
      Разбито не меньше {share_to_defeat} вражеских рот, побывавших на столе, и под контролем хотя бы {points_to_hold}
      из {key_points} точек.
    value: side.defeated >= share_to_defeat * enemy.fielded and side.points_held >= points_to_hold

endings:
  conditions_met:
    label: В конце хода кто-то выполнил условия победы
    when: attacker.qualifies or defender.qualifies
    explain: Достаточно, чтобы их выполнила одна из сторон.

scoring:
  held_points:
    label: Ключевые точки
    explain: По {key_point_value} ПО за каждую точку под вашим контролем в конце игры.
    points: key_point_value * side.points_held
  raid_bonus:
    label: Рейд
    explain: По {raid_points} ПО за каждую роту противника, разбитую в рукопашной.
    points: raid_points * side.in_melee

outcomes:
  attacker_wins:
    label: Победа Атакующего
    when: attacker.qualifies
    explain: Условия победы выполнил только он.
    winner: attacker
  defender_wins:
    label: Победа Защищающегося
    when: defender.qualifies
    explain: Условия победы выполнил только он.
    winner: defender
  attacker_on_points:
    label: Победа Атакующего по очкам
    when: attacker.qualifies == defender.qualifies and attacker.score > defender.score
    explain: Условия выполнили оба или, к концу последнего хода, никто; у него больше ПО.
    winner: attacker
    overrides: [attacker_wins, defender_wins]
  defender_on_points:
    label: Победа Защищающегося по очкам
    when: attacker.qualifies == defender.qualifies and defender.score > attacker.score
    explain: Условия выполнили оба или, к концу последнего хода, никто; у него больше ПО.
    winner: defender
    overrides: [attacker_wins, defender_wins]
  draw:
    label: Ничья
    when: attacker.qualifies == defender.qualifies and attacker.score == defender.score
    explain: Условия выполнили оба или, к концу последнего хода, никто; ПО поровну.
    overrides: [attacker_wins, defender_wins]

examples:
  reserves_do_not_count:
    facts: {turn: 3, attacker.fielded: 2, defender.fielded: 2, attacker.defeated: 1, attacker.points_held: 1}
    scores: {attacker: 3, defender: 0}
    outcome: attacker_wins
  losses_without_a_point:
    facts: {turn: 5, attacker.fielded: 4, defender.fielded: 4, attacker.defeated: 3}
    outcome: none
  losses_without_a_point_at_the_end:
    facts: {turn: 8, attacker.fielded: 4, defender.fielded: 4, attacker.defeated: 3}
    scores: {attacker: 0, defender: 0}
    outcome: draw
  both_qualify_and_are_level:
    facts:
      {turn: 4, attacker.fielded: 2, defender.fielded: 2, attacker.defeated: 1, defender.defeated: 1,
       attacker.points_held: 1, defender.points_held: 1}
    scores: {attacker: 3, defender: 3}
    outcome: draw
  both_qualify_and_raid_decides:
    text: >-
      К концу хода каждый игрок вывел на стол четыре роты, потерял две из них и контролирует одну точку. Условия победы
      выполнили оба, поэтому решают очки. Защищающийся разбил одну из рот в рукопашной и побеждает благодаря правилу
      «Рейд».
    facts:
      {turn: 5, attacker.fielded: 4, defender.fielded: 4, attacker.defeated: 2, defender.defeated: 2,
       defender.in_melee: 1, attacker.points_held: 1, defender.points_held: 1}
    scores: {attacker: 3, defender: 4}
    outcome: defender_on_points
  raid_adds_to_a_point:
    facts:
      {turn: 8, attacker.fielded: 4, defender.fielded: 5, attacker.defeated: 2, attacker.in_melee: 2,
       attacker.points_held: 1}
    scores: {attacker: 5, defender: 0}
    outcome: attacker_on_points
  an_arrival_raises_the_bar:
    facts: {turn: 4, attacker.fielded: 2, defender.fielded: 3, attacker.defeated: 1, attacker.points_held: 1}
    outcome: none
  no_win_against_an_empty_table:
    # A player may not deploy nothing, so the least that the enemy faces is one company.
    facts: {turn: 1, attacker.fielded: 2, defender.fielded: 1, attacker.points_held: 1}
    outcome: none

cards:
  from_reserve: {name: Резерв, show: ["rule:reserve", "table:reserve_arrival"]}
  from_the_flank: {name: Обход, show: ["rule:flanking", "table:flank_arrival"]}
  in_battle: {name: В бою, show: ["rule:stealthy_approach", "rule:raid", "rule:victory", "rule:control"]}
  before_battle: {name: Подготовка к бою, show: ["sequence:setup", "table:orientation"]}

slips:
  flank_edges:
    name: Обход
    text: Запишите обходящие роты и их общий край — левый или правый, если смотреть с вашей стороны.
    lines: 2

markers:
  objective: {name: Ключевая точка, count: 2, numbered: true}

rulings:
  armies:
    name: Армии
    kind: supplied
    original: Размер армий не указан, и ничто не мешает оставить стол пустым.
    text: Армии равны по силе. Начинать игру с пустой зоной нельзя.
  losses:
    name: Как считать потери
    kind: reading
    original: >-
      Неясно, от чего и когда считать долю потерь и можно ли превысить пороги победы. Войска названы то разбитыми, то
      выведенными из строя.
    text: >-
      Считаем роты, побывавшие на столе, включая разбитые; оба порога в условиях победы — минимальные. Оба выражения
      значат одно и то же.
  table:
    name: Стол и зоны
    kind: supplied
    original: Нет ни размера стола, ни зон, ни ландшафта. Задано только расстояние между армиями.
    text: Стол выбран так, чтобы армиям хватило места; оно делится поровну. Ландшафт на карте — лишь пример.
  roles:
    name: Роли и очерёдность
    kind: supplied
    original: Не сказано, кто атакует, как разыграть стороны стола и кто выставляется первым.
    text: >-
      Роли и направление боя определяет кубик. Защищающийся выбирает край и всё ставит первым, а начинает его противник.
  control:
    name: Ключевые точки
    kind: supplied
    original: Не сказано, где ставить точки и что такое контроль.
    text: Точки стоят вне зон расстановки, а у контроля есть радиус.
  armoured_car:
    name: Бронеавтомобиль
    kind: reading
    original: Неясно, идёт ли он сверх лимита рот и как быть, если машин несколько.
    text: Он выставляется со своей ротой и не сверх лимита. Достаточно одной машины.
  arrival:
    name: Броски на прибытие
    kind: reading
    original: Для части граней нет результата. Повторные броски лишь подразумеваются, как и бросок за каждую роту резерва.
    text: >-
      На этих гранях рота остаётся в пути. Игрок бросает за каждую роту каждый ход, перед своими действиями, и всякий раз
      рискует её лишиться.
  edges:
    name: Края стола
    kind: reading
    original: Край для резерва не назван. Запрет на край противника можно понять двояко.
    text: Резерв входит со своего края. Запрет касается и входа, и выхода.
  length:
    name: Длительность игры
    kind: supplied
    original: Нет ни последнего хода, ни момента проверки победы, так что игра может не кончиться.
    text: Победу проверяем в конце хода, после действий обоих игроков. Число ходов ограничено.
  raid:
    name: Очки за Рейд
    kind: supplied
    original: Дополнительные очки обещаны, но их число не названо.
    text: Награда невелика, чтобы ключевые точки оставались важнее.
  points:
    name: Зачем нужны очки
    kind: supplied
    original: Очки начисляются, но на победу не влияют. Условия победы могут выполнить оба игрока сразу.
    text: Если условия выполнили оба или к концу игры не выполнил никто, решают очки. При равенстве — ничья.
  scored_once:
    name: Очки за точки
    kind: reading
    original: Не сказано, как часто их дают.
    text: Один раз, в конце игры.

credits:
  original: Оригинал — любительский набросок миссии «Встречный бой» на русском языке; автор в нашей копии не указан.
  model_written: true
