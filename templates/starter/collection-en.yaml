# yaml-language-server: $schema=../schemas/collection.json
# The project's settings. To switch one on, remove the # and the space before it.
format: 1
language: $language

# The title of the whole book and of the site. Like any text, it needs translating into each language that you build.
# title: Our club's scenarios

# Without this, each scenario is built in its own language and in those that it has translations for.
# languages: [pl, fr, ru, en]

# a4 or letter
paper: a4

# large (70 x 120 mm) or poker (63 x 88 mm)
card_size: large

# With the site's address, scoring sheets get a QR code for the score calculator.
# site: https://example.org/club/
