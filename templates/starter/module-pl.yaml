# yaml-language-server: $schema=../../schemas/module.json
# Części wspólne dla kilku scenariuszy. Scenariusz dołącza je wierszem `use: $id`.
# Może tu stać każdy klucz scenariusza poza tytułem i streszczeniem.
format: 1
language: $language
system: $system
name: Zasady każdej gry

# Scenariusz może nadać każdej z tych liczb inną wartość.
figures:
  clock: 60
  victory_points: 3

rules:
  clocks:
    name: Zegary
    text: Czas każdego gracza na całą grę to {clock} min.
    card: Czas gracza to {clock} min.

# Wzory mogą czytać to, co określa każdy scenariusz, na przykład jego wynik.
conversion:
  label: Punkty turniejowe
  points: victory_points if side.score > enemy.score else 1 if side.score == enemy.score else 0
