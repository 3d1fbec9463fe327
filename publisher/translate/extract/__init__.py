"""Finding what there is to translate."""
