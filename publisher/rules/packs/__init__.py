"""What a pack asks of its missions: their standings, and the ways from one battle to the next."""
