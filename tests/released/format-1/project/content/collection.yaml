# yaml-language-server: $schema=../schemas/collection.json
# Ustawienia projektu. Aby włączyć któreś, usuń # i spację przed nim.
format: 1
language: pl

# Tytuł całego zbioru i strony WWW. Jak każdy tekst, wymaga przekładu na każdy język wydania.
# title: Scenariusze naszego klubu

# Bez tego każdy scenariusz powstaje we własnym języku i w tych, na które ma przekład.
# languages: [pl, fr, ru, en]

# a4 lub letter
paper: a4

# large (70 x 120 mm) lub poker (63 x 88 mm)
card_size: large

# Gdy podasz adres strony, arkusze wyników dostaną kod QR do kalkulatora punktów.
# site: https://example.org/club/
