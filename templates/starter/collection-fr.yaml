# yaml-language-server: $schema=../schemas/collection.json
# Les réglages du projet. Pour en activer un, retirez le # et l’espace qui le précèdent.
format: 1
language: $language

# Le titre du recueil et du site. Comme tout texte, il doit être traduit dans chaque langue produite.
# title: Les scénarios de notre club

# Sans cela, chaque scénario est produit dans sa langue et dans celles où il est traduit.
# languages: [pl, fr, ru, en]

# a4 ou letter
paper: a4

# large (70 x 120 mm) ou poker (63 x 88 mm)
card_size: large

# Avec l'adresse du site, les feuilles de score reçoivent un code QR vers le calculateur.
# site: https://example.org/club/
