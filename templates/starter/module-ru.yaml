# yaml-language-server: $schema=../../schemas/module.json
# Общие части нескольких сценариев. Сценарий подключает их строкой `use: $id`.
# Здесь может стоять любой ключ сценария, кроме названия и аннотации.
format: 1
language: $language
system: $system
name: Правила всех игр

# Сценарий может дать любому из этих чисел другое значение.
figures:
  clock: 60
  victory_points: 3

rules:
  clocks:
    name: Часы
    text: У каждого игрока {clock} мин на всю игру.
    card: У каждого игрока {clock} мин.

# Формулы могут читать то, что задаёт каждый сценарий, например его счёт.
conversion:
  label: Турнирные очки
  points: victory_points if side.score > enemy.score else 1 if side.score == enemy.score else 0
