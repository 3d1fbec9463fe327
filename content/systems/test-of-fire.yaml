# A board game: the board, the pieces and the cards' texts are the publisher's, and only names are listed here.
format: 1
language: en
name: Test of Fire
needs: >-
  The board game Test of Fire: Bull Run 1861 by Martin Wallace (Mayfair Games, 2011), with its board, pieces, dice and
  cards.
dice: [d6]
accent: "#6b2d3c"

terms:
  order_die: {name: order die, text: A die rolled at the start of a turn. Each gives one action.}
  area: {name: area, text: One space of the board.}
  border: {name: border, text: The line between two areas. It limits how many pieces may cross.}
  leader: leader
  infantry: infantry
  artillery: artillery

rulebook:
  rout: Rout
  ford: Ford
