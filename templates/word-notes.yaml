# For translators: where each of the templates' words is printed, what it means, and an example of each placeholder.
board.cells:
  where: Wherever a distance or a board's size is given, in any document
  means: A distance counted in the spaces of a board, when their shape is not stated.
  with: {'n': '3'}
board.hexes:
  where: Wherever a distance or a board's size is given, in any document
  means: "A distance on a board of six-sided spaces. It also ends the board's size: “13 × 9 hexes”."
  with: {'n': '9'}
board.squares:
  where: Wherever a distance or a board's size is given, in any document
  means: "A distance on a board of square spaces. It also ends the board's size: “8 × 6 squares”."
  with: {'n': '6'}
book.choosing:
  where: The front of the scenario book, after the contents
  means: Heading of an overview that helps readers to pick which scenario to play.
book.glossary:
  where: A page heading in the scenario book, and a line of its contents
  means: Heads the list of game terms, each with its name in the other languages.
book.index:
  where: A page heading in the scenario book, and a line of its contents
  means: Heads the alphabetical list of rules, tables and tasks, with their page numbers.
book.kind:
  where: The covers of the scenario book, and the web site's downloads
  means: Names the document that binds all the scenarios into one volume. On a cover it stands above the title.
book.title:
  where: The cover of the scenario book
  means: The title of the whole collection, used if the club has not given it one.
card.key:
  where: The foot of a card, handout, scoring sheet or calculator
  means: 'Footnote: a dagger marks something that the editors decided, and the booklet explains it. Keep the † and keep it to one short line.'
card.map:
  where: The top of a reference card
  means: Title of the card that shows the plan of the gaming table.
card.secret:
  where: The back of a secret task's card
  means: Warns the player not to let the opponent see the other side of the card. Little room.
contents:
  where: The booklet, the scenario book, the players' pack and the web site
  means: Heading of the list of sections or chapters.
cover.unofficial:
  where: The foot of the booklet's front cover, and the handout's small print
  means: 'A notice that the scenario is reworked from something a fan wrote. No full stop: one is added where needed.'
credits:
  where: The booklet's back cover, the end of the scenario book and of a scenario's web page
  means: Heading over who wrote, translated and checked the scenario.
credits.authors:
  where: The credits, in the booklet, on the web site and in the handout's small print
  means: Label before the names of the scenario's authors, one or several, of either sex.
credits.awaits_review:
  where: The credits, in the booklet, on the web site and in the handout's small print
  means: A whole sentence. “It” is the text, which no native speaker has checked yet; it usually follows the notice about a language model.
credits.model_written:
  where: The credits, in the booklet, on the web site and in the handout's small print
  means: A whole sentence saying that the wording came from an artificial intelligence, not a person.
credits.more:
  where: The credits, on the booklet's back cover and the web site
  means: Label beside any further remarks or thanks from the author.
credits.needs:
  where: The credits, on the booklet's back cover and the web site
  means: Label beside the rulebook and anything else that players must own.
credits.reviewers:
  where: The credits, in the booklet, on the web site and in the handout's small print
  means: Label before the names of those who checked the wording in this language.
credits.source:
  where: The credits, in the booklet, on the web site and in the handout's small print
  means: Label before the original work from which the scenario was adapted.
credits.text:
  where: The credits, on the booklet's back cover and the web site
  means: Label beside the notices on how the wording was made and whether it has been checked.
credits.translators:
  where: The credits, in the booklet, on the web site and in the handout's small print
  means: Label before the names of those who put the scenario into this language.
credits.unofficial:
  where: The credits, on the booklet's back cover and the web site
  means: Two whole sentences before the name of the source. The makers are the publishers of the wargame itself.
cutouts:
  where: The scoring sheet, after the form
  means: Heading over the paper slips and counters that players cut out with scissors.
day.agree:
  where: Under “Before the game”, in the rules and on the scoring sheet
  means: Tells the players to settle a figure between them, such as the size of the armies. The allowed values follow.
  with: {numbers: '500–1,000'}
day.by_players:
  where: Above a table of figures, in the booklet, the handout and the cards
  means: Title of a table that has a column for each possible number of players.
day.depends:
  where: In brackets after a figure, anywhere in the rules
  means: Fragment saying that the figure varies with a number which the players agree before the game.
  with: {figure: “Army size”}
day.only_with:
  where: Under “Before the game”, in the rules and on the scoring sheet
  means: A sentence naming the sides that take part only when there are that many players.
  with: {players: 3 or 4 players, sides: 'Green, Yellow'}
day.players:
  where: After a figure or a side's name, in the rules, on maps and on the scoring sheet
  means: 'How many people are playing, as in “5 (4 players)”. It also goes into “Only with 3 or 4 players: …”.'
  with: {'n': '4'}
day.sits_out:
  where: Under “Before the game”, in the rules and on the scoring sheet
  means: A whole sentence about a side (an army) left out for lack of players. “Notes” means writes down on the scoring sheet.
day.title:
  where: The booklet, the handout, the cards, the scoring sheet and the calculator
  means: Heading over what the players settle between them before they start.
deck.card:
  where: The table of what a deck of cards holds, in the rules
  means: Column heading over the names of the kinds of playing card.
deck.copies:
  where: The table of what a deck of cards holds, in the rules
  means: 'Heading of a narrow column: how many of that card the deck has.'
deck.total:
  where: The table of what a deck of cards holds, in the rules
  means: A sentence under the table, giving the size of the whole deck.
  with: {count: '24'}
draft:
  where: Across the pages of a document whose translation is unfinished
  means: A stamp showing that this is not the final text. One short word, in capitals.
edge.east:
  where: A map's legend, and where troops start or arrive
  means: 'The right-hand side of the gaming table as mapped. Lower case, as in “Starts: east edge”.'
edge.north:
  where: A map's legend, and where troops start or arrive
  means: 'The top side of the gaming table as mapped. Lower case, as in “north edge: 12″”, a distance from it.'
edge.south:
  where: A map's legend, and where troops start or arrive
  means: 'The bottom side of the gaming table as mapped. Lower case, as in “Arrives later: south edge”.'
edge.west:
  where: A map's legend, and where troops start or arrive
  means: 'The left-hand side of the gaming table as mapped. Lower case, as in “west edge: 6″”, a distance from it.'
example:
  where: The booklet and the handout, after a rule or the scoring
  means: Label beside a worked case that shows how a rule is applied.
explain.enemy:
  where: The scoring rules, as explained in the booklet, handout, cards, scoring sheet and calculator
  means: 'The enemy of the side being scored. Often in brackets after a name: “Units lost” (its opponent).'
explain.side:
  where: The scoring rules, as explained in the booklet, handout, cards, scoring sheet and calculator
  means: 'The army whose score is being worked out. Often in brackets after a name: “Units lost” (this side).'
explain.turn:
  where: The scoring rules, as explained in the booklet, handout, cards, scoring sheet and calculator
  means: "Which game turn it is, as a thing to compare or reckon with: “If the turn's number is at least 4”."
forces.all:
  where: A force's list of troops and limits, in the rules
  means: Names a limit that covers the whole force, not one kind of troops. It starts a row, and is given a capital.
forces.at_least:
  where: A force's limits, and conditions in the scoring rules
  means: A minimum, opposite a kind of troops or in “the total is at least 2”. The number may come with a unit, as in “100 pts”.
  with: {number: '2'}
forces.at_most:
  where: A force's limits, and conditions in the scoring rules
  means: A maximum, opposite a kind of troops or in “the total is at most 3”. The number may come with a unit, as in “25% of points”.
  with: {number: '3'}
forces.banned:
  where: A force's list of troops and limits, in the rules
  means: Stands opposite a kind of troops that may not be taken at all. It should suit any noun.
forces.every_side:
  where: Above a force or a group of scoring lines, in the rules
  means: Small heading, used in place of an army's name when what follows holds for all the armies.
forces.exactly:
  where: A force's limits, and conditions in the scoring rules
  means: No more and no fewer, opposite a kind of troops or in “the total is exactly 1”.
  with: {number: '1'}
forces.free:
  where: A force's list of troops and limits, in the rules
  means: Stands in place of a price, for troops that cost no army points. Narrow column.
forces.neutral:
  where: Wherever a side is named, in any document
  means: Stands in place of a side's name for troops that belong to no player.
forces.optional:
  where: After the name of troops, in a force's list and the timeline
  means: Marks troops that a player may take or leave. Lower case; it should suit any noun.
forces.share:
  where: A force's list of troops and limits, in the rules
  means: A limit as a part of the army's points. It goes into “at most 25% of points”.
  with: {share: 25%}
forces.without:
  where: A force's list of troops and limits, in the rules
  means: Names the troops that a limit covers, and in brackets those that it leaves out.
  with: {kind: infantry, others: scouts and officers}
glance.forces:
  where: The key facts of a scenario, in the booklet, the handout and the scenario book
  means: Short label for the size of the armies, such as “500 pts”.
glance.key:
  where: Under “Choosing a game”, in the scenario book
  means: 'Footnote: a figure with a dagger was not in the original, and the editors added it. Keep the †.'
glance.length:
  where: The key facts of a scenario, in print and on the web site
  means: Short label for how long the game lasts, such as “6 turns”. Not a distance.
glance.players:
  where: The key facts of a scenario, in print and on the web site
  means: Short label for how many people play. It also names a filter on the web site, and heads the column for players' names in the game log.
glance.table:
  where: The key facts of a scenario, in print and on the web site
  means: Short label for the size of the gaming table or board. Not a chart.
handout:
  where: The top of the handout, and the web site's downloads
  means: Names the document that puts a whole scenario on one sheet, to give to each player.
import.picture:
  where: Written into a new scenario's file by “publisher import”
  means: A stand-in caption for an imported picture that has none.
  with: {number: '2'}
job:
  where: The top of the job sheet for a print shop
  means: Title of the page of instructions that goes with the files. The printer is a business, not a machine.
job.bound:
  where: The “Printing and finishing” column of the job sheet for a print shop
  means: Instructions for a book too thick to staple. Perfect binding is a glued spine; 4/4 is the trade's way of saying full colour on both sides.
job.cards:
  where: The “Printing and finishing” column of the job sheet for a print shop
  means: Instructions for the reference cards. “On card” means on stiff paper.
  with: {count: '8'}
job.colour:
  where: The notes on the job sheet for a print shop
  means: Technical facts, in the printing trade's terms. The condition is a colour profile; bleed is the margin that is trimmed off.
  with: {standard: PDF/X-4, condition: FOGRA39L Coated, bleed: 3 mm}
job.file:
  where: The table on the job sheet for a print shop
  means: Column heading over the names of the PDFs.
job.finishing:
  where: The table on the job sheet for a print shop
  means: Column heading over how each document is to be printed, then folded, bound or cut.
job.handout:
  where: The “Printing and finishing” column of the job sheet for a print shop
  means: Instructions for the handout, which is not bound. “On one” means on one side of the paper.
job.marks:
  where: The notes on the job sheet for a print shop
  means: A sentence saying that the files have the small corner lines which show where to trim.
job.millimetres:
  where: The table on the job sheet for a print shop
  means: A page's width and height in millimetres. It also gives the bleed, as a single figure.
  with: {size: 148 × 210}
job.no_marks:
  where: The notes on the job sheet for a print shop
  means: A sentence saying that the files lack the corner lines which show where to trim.
job.pages:
  where: The table on the job sheet for a print shop
  means: 'Heading of a narrow column: how many pages each PDF has.'
job.sheet:
  where: The “Printing and finishing” column of the job sheet for a print shop
  means: Instructions for forms that players write on, so the paper must not be glossy. 4/0 means a colour front and a blank back.
job.size:
  where: The table on the job sheet for a print shop
  means: 'Column heading: the size of a page once its edges have been cut off.'
job.stapled:
  where: The “Printing and finishing” column of the job sheet for a print shop
  means: Instructions for a booklet. The file has pages one by one, not in pairs; to saddle-stitch is to staple through the fold.
labelled:
  where: Throughout all the documents and the web site
  means: Joins any label to what follows it. Change only the punctuation and spacing, such as a space before the colon.
  with: {label: Winner, value: Red}
length.early:
  where: Under “Length of the game”, in the rules
  means: Leads into a list of events that stop the game before its last turn.
length.ending:
  where: Under “Length of the game” in the rules, and on the scoring sheet
  means: Leads into the single event that stops the game, where no last turn is set.
length.endings:
  where: Under “Length of the game” in the rules, and on the scoring sheet
  means: Leads into a list of events, any one of which is enough to stop the game.
length.extra:
  where: Under “Length of the game”, in the rules
  means: Says when to roll dice for an extra game turn. The dice results that grant it, such as 4+, follow the colon.
  with: {turn: '6', dice: D6}
length.extra_if:
  where: Under “Length of the game” in the rules, and on the scoring sheet
  means: Says when an extra game turn is played without a dice roll. The condition follows as a sentence.
  with: {turn: '6'}
length.rulebook:
  where: The game's length, in a scenario's key facts and its rules
  means: 'Stands in place of a number of turns: the game lasts as long as the main rules say. Lower case, little room.'
length.sooner:
  where: Under “Length of the game”, in the rules
  means: Leads into the single event that can stop the game before its last turn.
length.title:
  where: The Victory section of the booklet, the handout and the cards
  means: Heading over how many turns are played and what stops the game.
length.turns:
  where: The game's length, in a scenario's key facts and its rules
  means: How many game turns are played. It may end a range, as in “6–8 turns”.
  with: {count: '6'}
length.unlimited:
  where: The game's length, in a scenario's key facts and its rules
  means: Stands in place of a number of turns when there is no fixed last turn. Lower case, little room.
log:
  where: A spare page at the end of a printed booklet
  means: Heading of a blank table in which owners record the games that they have played.
logo:
  where: Unseen text behind the club's emblem, in any document
  means: Describes the picture for those who use a screen reader, if the club has no name set.
map.apart:
  where: The note under a map on how to place markers
  means: 'The least distance between the markers. Fragment of “Objective: place 3; at least 12″ apart.”'
  with: {length: 12″}
map.area:
  where: A map's legend or label, for something that the author has not named
  means: A patch of the table that is outlined because a rule refers to it.
map.arrow:
  where: A map's legend or label, for something that the author has not named
  means: An arrow that shows which way troops go.
map.at_least:
  where: On a measuring line of a map, or in its legend
  means: 'The smallest gap allowed between two things. Abbreviate: there is very little room.'
  with: {length: 12″}
map.at_most:
  where: On a measuring line of a map, or in its legend
  means: 'The largest gap allowed between two things. Abbreviate: there is very little room.'
  with: {length: 24″}
map.bridge:
  where: A map's legend or label, for something that the author has not named
  means: Where a road is carried over a river.
map.building:
  where: A map's legend or label, for something that the author has not named
  means: Houses or other roofed structures; the same word serves for one or many.
map.camp:
  where: A map's legend or label, for something that the author has not named
  means: The symbol for an army's encampment.
map.clear_of:
  where: The note under a map on how to place markers
  means: The least distance from the markers to the places named. The colon spares you from inflecting their names.
  with: {length: 6″, place: Road}
map.deployment:
  where: A map's legend or label, for something that the author has not named
  means: The area in which a side sets up its troops before the game.
map.dimension:
  where: A map's legend or label, for something that the author has not named
  means: A measuring line drawn between two points.
map.entry:
  where: A map's legend or label, for something that the author has not named
  means: Arrows that show where troops come onto the table. A noun.
map.example:
  where: Under a map, in the booklet, the handout and the cards
  means: 'Footnote to things marked with a star: the map shows only one way of placing them, and the players choose.'
map.example_layout:
  where: Under a map, in the booklet, the handout and the cards
  means: Says that the map shows just one possible arrangement. Used where nothing is marked with a star.
map.exit:
  where: A map's legend or label, for something that the author has not named
  means: Arrows that show where troops leave the table. A noun.
map.extension:
  where: A map's legend or label, for something that the author has not named
  means: Extra ground beyond the deployment zone, where a side may set up in some cases.
map.field:
  where: A map's legend or label, for something that the author has not named
  means: Farmland with crops, not the battlefield.
map.figure:
  where: A map's legend or label, for something that the author has not named
  means: The symbol for one miniature on its own. Not a number or a diagram.
map.ford:
  where: A map's legend or label, for something that the author has not named
  means: A shallow place at which a river can be crossed.
map.from_edges:
  where: The note under a map on how to place markers
  means: "The least distance from the markers to the table's sides. Fragment of “Objective: place 3; at least 6″ from any edge.”"
  with: {length: 6″}
map.hedge:
  where: A map's legend or label, for something that the author has not named
  means: A row of bushes, as along a lane or round farmland.
map.hill:
  where: A map's legend or label, for something that the author has not named
  means: A piece of raised ground.
map.leader:
  where: A map's legend or label, for something that the author has not named
  means: The symbol for a commander's miniature.
map.line:
  where: A map's legend or label, for something that the author has not named
  means: A line that splits the table into parts for the rules. It is not terrain.
map.marsh:
  where: A map's legend or label, for something that the author has not named
  means: Wet, boggy terrain.
map.measure:
  where: A map's legend, and the notes under it
  means: Joins a name to a distance; change only the punctuation. It also joins dice to the name of the table that they are rolled on.
  with: {name: west edge, length: 12″}
map.neutral:
  where: A map's legend or label, for something that the author has not named
  means: "The zone that belongs to neither side: no man's land."
map.north:
  where: Beside the compass arrow of a map
  means: The letter that stands for north. There is room for one letter only.
map.objective:
  where: A map's legend or label, for something that the author has not named
  means: A marker or spot that the sides fight to hold.
map.obstacle:
  where: A map's legend or label, for something that the author has not named
  means: Something that bars the way, such as barbed wire or a roadblock.
map.outside:
  where: The note under a map on how to place markers
  means: Fragment naming areas in which the markers may not be put.
  with: {place: Woods}
map.owned:
  where: A map's legend, a force's list and the timeline
  means: A place or a body of troops, followed by the side that it belongs to. Usually needs no change.
  with: {name: Deployment zone, side: Red}
map.place:
  where: The note under a map on how to place markers
  means: 'An instruction, not a noun: put this many on the table. Fragment of “Objective: place 3; …”.'
  with: {count: '3'}
map.radius:
  where: A map's legend, in brackets after a place's name
  means: 'The distance from the middle of a round area to its rim, as in “radius: 6″”. Lower case.'
map.railway:
  where: A map's legend or label, for something that the author has not named
  means: A track for trains.
map.road:
  where: A map's legend or label, for something that the author has not named
  means: Any highway, lane or cart track.
map.rough:
  where: A map's legend or label, for something that the author has not named
  means: Broken terrain that is hard to cross.
map.ruins:
  where: A map's legend or label, for something that the author has not named
  means: Wrecked buildings, drawn as broken walls.
map.scale:
  where: Under a map, in the booklet, the handout and the cards
  means: Says how long each black or white stretch of the map's border is.
  with: {length: 6″}
map.schematic:
  where: Under a map, in the booklet, the handout and the cards
  means: Warns that the map is only a sketch, so distances cannot be measured from it.
map.section:
  where: A map's legend or label, for something that the author has not named
  means: One part of a board, such as its left flank or centre. Not a body of soldiers.
map.tiles:
  where: Under a map, in the booklet, the handout and the cards
  means: Label before the list of terrain pieces to lay on a board, such as “Woods × 4”.
map.title:
  where: Unseen text behind a map, in any document
  means: Describes the plan of the gaming table for those who use a screen reader. The title is the scenario's.
  with: {title: The Old Mill}
map.troops:
  where: A map's legend or label, for something that the author has not named
  means: The symbol for a body of soldiers of no stated kind.
map.vehicle:
  where: A map's legend or label, for something that the author has not named
  means: The symbol for a wagon, lorry or the like. It starts with a capital.
map.wall:
  where: A map's legend or label, for something that the author has not named
  means: A free-standing barrier of stone or brick, not the side of a room.
map.water:
  where: A map's legend or label, for something that the author has not named
  means: Any river, stream or lake.
map.within:
  where: The note under a map on how to place markers
  means: Fragment naming the areas in which the markers must be put.
  with: {places: Field or Hill}
map.woods:
  where: A map's legend or label, for something that the author has not named
  means: An area covered with trees.
match.floor:
  where: Under “The match”, in the rules, on the scoring sheet and in the calculator
  means: A sentence setting the least that a player can score in one game of the match. Both numbers are the same.
  with: {'n': '0'}
match.leg:
  where: Column headings and slips of the scoring sheet, and a button in the calculator
  means: One game of a match in which the players swap armies, like a leg of a cup tie. Little room.
  with: {number: '1'}
match.legs:
  where: Under “The match”, in the rules, on the scoring sheet and in the calculator
  means: 'Explains a match: the scenario is played several times, and the players swap armies. A leg is one of those games.'
  with: {legs: '2'}
match.player:
  where: The scoring sheet and the calculator, for a match
  means: Stands for a person, who commands a different army in each game of the match.
  with: {number: '2'}
match.title:
  where: The rules, the scoring sheet and the calculator
  means: Heading for a set of games of one scenario whose scores are added together.
match.winner:
  where: The rules, the scoring sheet, the calculator and a campaign's results
  means: 'Label before the side that won, as in “Winner: Red”. Also heads a narrow column of tick boxes for a match.'
'no':
  where: The scoring rules, and values shown by the calculator
  means: 'The negative answer to a question, as in: the answer to “Bridge held?” is no. Lower case.'
nobody:
  where: The scoring rules, and values shown by the calculator
  means: 'None of the sides, as an answer to choose or in “Winner: nobody”. Lower case.'
notes:
  where: Spare space in booklets, books, packs, cards and the player's record
  means: Heading over blank ruled lines for the reader to write on.
order.arrives:
  where: A force's list of troops, in the rules and on unit cards
  means: Marks reinforcements that come on during the game, in no set turn. A colon and a place may follow.
order.arrives_in:
  where: A force's list of troops, in the rules and on unit cards
  means: Gives the game turn in which reinforcements come on, also in the timeline. The turn may be “3+” or dice, and a colon and a place may follow.
  with: {turn: '3'}
order.count:
  where: A force's list of troops, in the rules and on unit cards
  means: 'A number of miniatures, as in “In all: 30 models”.'
  with: {count: '30'}
order.each:
  where: A force's list of troops, in the booklet, the handout and the cards
  means: 'Follows a group taken several times and leads into what every one holds: “3 × Platoon each with:”.'
order.leader:
  where: A force's list of troops, in the rules and on unit cards
  means: Label before the name of the commander of a force or group.
order.limits:
  where: A force's list of troops, in the booklet, the handout and the cards
  means: Heading over the restrictions on which troops, and how many, may be chosen.
order.models:
  where: A force's list of troops, and the table of units' characteristics
  means: 'Heading of a narrow column: how many miniatures a unit has.'
order.pieces:
  where: A force's list of troops, in the booklet, the handout and the cards
  means: 'A number of playing pieces in a board game, as in “In all: 12 pieces”.'
  with: {count: '12'}
order.points:
  where: A force's list of troops, and the table of units' characteristics
  means: 'Heading of a narrow column: what a unit costs in army points. Not victory points.'
order.roll_for:
  where: A force's list of troops, in the rules and on unit cards
  means: A sentence on rolling dice for reinforcements, also in the timeline. “They” are the troops, who enter the table on the result given.
  with: {dice: D6, needs: '4+'}
order.spent:
  where: A force's list of troops, in the booklet, the handout and the cards
  means: Army points used, out of those allowed. Narrow column.
  with: {spent: '480', budget: '500'}
order.starts:
  where: A force's list of troops, in the rules and on unit cards
  means: 'Label before the place where troops stand when the game begins, as in “Starts: Hill”.'
order.total:
  where: A force's list of troops, in the booklet, the handout and the cards
  means: Label of the last row, which adds up the force's miniatures and cost.
order.total_fixed:
  where: A force's list of troops, in the booklet, the handout and the cards
  means: Label of the last row when the sum leaves out troops that are optional.
order.troops:
  where: A force's list of troops, in the booklet, the handout and the cards
  means: Heading of the first column, over the names of the units.
outcome.overrides:
  where: Under “Result of the game”, in the rules and on the scoring sheet
  means: 'A sentence: if this result and those named both hold, this one takes priority. It is not about time.'
  with: {others: “Minor victory” and “Draw”}
outcome.title:
  where: The Victory section of the booklet, the handout and the cards
  means: Heading over who wins and how. The scoring sheet and the calculator use it too.
outcome.when:
  where: The table of results, in the booklet's Victory section
  means: 'Column heading over the condition for each result: in which case, not at what time.'
own_turn.all:
  where: The scoring rules, in a game with its own word for a turn
  means: Fragment in brackets after the name of something counted again and again, meaning its sum. Avoid any word for a turn.
own_turn.arrives:
  where: A force's list and the timeline, in a game with its own word for a turn
  means: Says when reinforcements come on. The game's word cannot be inflected, so build the phrase round it.
  with: {name: round, turn: '3'}
own_turn.before:
  where: The scoring rules, in a game with its own word for a turn
  means: Fragment in brackets after a name, meaning its previous value. The game's own words for one turn are put in unchanged.
  with: {one: 1 round}
own_turn.by:
  where: A table of chances in the booklet, in a game with its own word for a turn
  means: First column heading, completed by the numbers 1, 2, 3 over the next columns. The game's word cannot be inflected.
  with: {name: round}
own_turn.cap:
  where: The scoring rules, in a game with its own word for a turn
  means: A sentence limiting the points that can be earned in a single turn. The game's phrase for “each turn” is put in unchanged.
  with: {cap: 3 points, each: each round}
own_turn.extra:
  where: Under “Length of the game”, in a game with its own word for a turn
  means: Says when to roll dice for an extra turn; the results needed, such as 4+, follow the colon. The game's word cannot be inflected.
  with: {name: round, turn: '6', dice: D6, next: '7'}
own_turn.extra_if:
  where: Under “Length of the game”, in a game with its own word for a turn
  means: Says when an extra turn is played; the condition follows the colon. The game's word cannot be inflected.
  with: {name: round, turn: '6', next: '7'}
own_turn.from:
  where: The scoring rules, in a game with its own word for a turn
  means: A sentence saying that something is scored or rolled every turn, starting with this one. The game's words cannot be inflected.
  with: {each: each round, name: round, turn: '2'}
own_turn.last:
  where: The scoring sheet, in a game with its own word for a turn
  means: 'One of the listed ways in which the game ends: all its turns have been played. Avoid any word for a turn.'
own_turn.limit:
  where: The scoring rules, in a game with its own word for a turn
  means: A sentence that sets a limit for each single turn, made of two ready phrases. Its first letter is made a capital.
  with: {each: each round, limit: never more than 3}
own_turn.line_total:
  where: The scoring sheet, in a game with its own word for a turn
  means: Label of the row that adds up one way of scoring over all the turns. Avoid any word for a turn.
own_turn.loss:
  where: The scoring rules, in a game with its own word for a turn
  means: A sentence limiting the points that can be taken away in a single turn. The game's phrase for “each turn” is put in unchanged.
  with: {cap: 2 points, each: each round}
own_turn.number:
  where: The scoring rules, in a game with its own word for a turn
  means: Which turn it is, as in “If the round's number is at least 4”. The game's word cannot be inflected.
  with: {name: round}
own_turn.numbered:
  where: Maps, the scoring sheet and the calculator, in a game with its own word for a turn
  means: The game's word for a turn, with which one it is. Change only the order or the punctuation.
  with: {name: round, number: '3'}
own_turn.played:
  where: The scoring rules, in a game with its own word for a turn
  means: 'A sentence: if the game stopped early, the turns left over score nothing. Avoid any word for a turn.'
own_turn.running:
  where: The scoring rules, in a game with its own word for a turn
  means: 'Explains “Points so far”: the sum of what is scored turn by turn, after any maximum has been applied.'
  with: {each: each round}
own_turn.stops:
  where: The scoring rules, in a game with its own word for a turn
  means: Follows a condition that ends the game, which is tested as every turn closes. Nothing should have to agree with the game's phrase.
  with: {each: each round}
own_turn.unlimited:
  where: Under “Length of the game”, in a game with its own word for a turn
  means: Stands in place of the game's length when none is fixed, also in the key facts. Avoid any word for a turn.
pack.adds:
  where: Under “What carries over” in the players' pack, and on the player's record
  means: A sentence saying what is added to a running total after every game.
  with: {label: Score}
pack.adjustments:
  where: The standings in the players' pack, and the player's record
  means: Heading for points that the organiser adds or takes away, as for painted armies or lateness. Also a narrow column heading on the record and result slips.
pack.adjusts:
  where: The standings in the players' pack
  means: A note under the bonuses and penalties (“these”), naming the figure that they are added to.
  with: {total: Tournament points}
pack.again:
  where: The diagram of a campaign's battles, in the players' pack
  means: Shows that a result leads to an earlier battle, which is fought once more. Little room.
  with: {number: '1'}
pack.also:
  where: The start of a mission, in the players' pack
  means: Label before the chapters of shared rules that apply to this mission too. “In force” means valid.
pack.any_result:
  where: A campaign's results, in the players' pack and on the player's record
  means: Label for what comes next however the battle ended.
pack.army:
  where: The player's record of an event or a campaign
  means: Label of the box in which players write which army or faction they play.
pack.at_start:
  where: The player's record of an event or a campaign
  means: Label of the first row, which gives the running totals before any game is played.
pack.battle:
  where: A campaign's results, in the players' pack and on the player's record
  means: Names one game of a campaign. Also a small heading and a narrow column heading.
  with: {number: '2'}
pack.booklet:
  where: The top of the players' pack, and the web site
  means: Names the document that gives entrants the timetable, rules and missions of an event or a campaign.
pack.campaign:
  where: A heading in the opening pages of the players' pack
  means: Heads the section on a linked series of battles, where each result decides what is played next.
pack.carried:
  where: A heading in the opening pages of the players' pack
  means: Heads the list of what players keep from one game to the next, such as totals or surviving troops.
pack.changes:
  where: The start of a mission, in the players' pack
  means: Heading over the figures of the shared rules that this mission alters.
pack.each_game:
  where: The standings in the players' pack
  means: A short sentence marking a bonus or penalty that can be given in every game, not just once.
pack.end:
  where: A campaign's results, in the players' pack and on the player's record
  means: Follows an arrow after a result, when there is no further battle. No full stop.
pack.end.short:
  where: The diagram of a campaign's battles, in the players' pack
  means: Shows that a result finishes the campaign. One short noun.
pack.fewest:
  where: The standings in the players' pack, and the player's record
  means: 'Follows something that players are ranked by, when less is better: “Units lost, lowest total first”.'
pack.follows:
  where: The end of a campaign's mission, in the players' pack
  means: Heading over which battle is played next after each result.
pack.instead:
  where: The start of a mission, in the players' pack
  means: "One altered figure: this mission's value, then the usual one. Either may have a unit, or be a plain number."
  with: {new: 8 turns, old: 6 turns}
pack.lines:
  where: The diagram of a campaign's battles, in the players' pack
  means: Unseen description of the diagram's arrows, for those who use a screen reader.
pack.mission:
  where: Above a mission's title in the players' pack, and on the player's record
  means: A scenario played as part of an event. On the record it is a column heading.
pack.most:
  where: The standings in the players' pack
  means: 'Follows something that players are ranked by, when more is better: “Score, highest total first”.'
pack.of_games:
  where: The player's record of an event or a campaign
  means: Label of the row that adds up the extra points given or taken in the separate games.
pack.only_for:
  where: Under the title of a chapter of shared rules, in the players' pack
  means: A sentence listing the missions to which the chapter applies.
  with: {titles: 'The Old Mill, River Crossing'}
pack.opponent:
  where: The player's record of an event or a campaign
  means: Label of the space for the name of the person played against.
pack.other:
  where: The player's record of an event or a campaign
  means: Label of a spare row for points added or taken away for reasons not listed above it.
pack.otherwise:
  where: A campaign's results, in the players' pack and on the player's record
  means: Label for what comes next if the battle ended in none of the ways listed.
pack.player:
  where: The player's record and the result slips
  means: Label of the box, or heading of the column, for a person's name.
pack.ranked:
  where: The standings in the players' pack
  means: Two sentences above a numbered list of measures. The first sets the order, and the others are tie-breaks.
pack.ranking:
  where: The standings in the players' pack, and the player's record
  means: Heading over how the players of an event are put in order, as in a league table.
pack.record:
  where: The top of the player's record, and the web site's downloads
  means: Names the form on which one player writes down the results of all their games. Not a best performance.
pack.replay:
  where: The player's record of an event or a campaign
  means: Small remark on a spare row for a battle (“it”) that the campaign may return to. Lower case.
pack.round:
  where: The timetable and mission headings of the players' pack, and the result slips
  means: One stage of a tournament, in which everyone plays one game. Not a turn within a game.
  with: {number: '2'}
pack.rulebook:
  where: A chapter title in the players' pack
  means: Heads the scoring for those missions that are taken from the game's own rules, not printed in the pack.
pack.schedule:
  where: A heading in the opening pages of the players' pack
  means: 'Heads the programme of the event: its rounds and breaks, with their times.'
pack.score:
  where: The player's record and the result slips
  means: Heading of a narrow column for the victory points earned in a game. The pack also quotes it in sentences.
pack.scores_more:
  where: A mission's Victory section, in the players' pack
  means: A sentence reminding players that points are also earned under the rules common to several missions.
pack.shared:
  where: Above a chapter's title, in the players' pack
  means: Marks a chapter whose rules are common to several missions.
pack.slips:
  where: The name of a download, on an event's web page
  means: The small forms on which players report each game's result to the organiser.
pack.so_far:
  where: The player's record of an event or a campaign
  means: Label of a row for the running sum after a battle.
pack.starts:
  where: Under “What carries over”, in the players' pack
  means: A sentence giving the first value of a running total, whose name stands before it.
  with: {'n': '10'}
pack.table:
  where: The player's record and the result slips
  means: Label for the number of the gaming table at which a game is played. Little room.
pack.tables:
  where: The name of a download, on an event's web page
  means: The folded signs that stand on the gaming tables to tell them apart.
pack.their_score:
  where: The player's record of an event or a campaign
  means: Heading of a narrow column for the victory points that the other player earned.
pack.time:
  where: The timetable of the players' pack, and the player's record
  means: A time of day on the 24-hour clock. Put your language's sign between the two numbers, as in “9 h 30”.
  with: {hours: '9', minutes: '30'}
pack.total:
  where: The player's record of an event or a campaign
  means: Label of the last row, which adds up all the games. Also a narrow column heading.
pack.wins:
  where: Under “What carries over”, in the players' pack
  means: "The number of a player's victories. It is quoted in: After each game, add “Games won”."
page:
  where: Cross-references in the booklet and the players' pack
  means: Short for “page”. The page number follows it directly.
piece.blue:
  where: Written into a scenario's file by the editor, when a ready-made piece is added
  means: The name of the second side (army), after its colour. Use the form that wargamers use for a team.
piece.counted:
  where: Written into a scenario's file by the editor, when a ready-made piece is added
  means: A stand-in label for something that earns points. It asks the author to replace it.
piece.destroyed:
  where: Written into a scenario's file by the editor, when a ready-made piece is added
  means: Label for the number of the opponent's units that a side has wiped out, each worth points.
piece.draw:
  where: Written into a scenario's file by the editor, when a ready-made piece is added
  means: The name of the result when both sides have equal scores. A noun.
piece.held:
  where: Written into a scenario's file by the editor, when a ready-made piece is added
  means: Label for the number of objective markers that a side controls, each worth points.
piece.higher:
  where: Written into a scenario's file by the editor, when a ready-made piece is added
  means: The name of the result in which the side with the higher score wins.
piece.red:
  where: Written into a scenario's file by the editor, when a ready-made piece is added
  means: The name of the first side (army), after its colour. Use the form that wargamers use for a team.
piece.row:
  where: Written into a scenario's file by the editor, when a ready-made piece is added
  means: Stand-in text for each row of a new dice table. It asks the author to replace it.
piece.step:
  where: Written into a scenario's file by the editor, when a ready-made piece is added
  means: Stand-in text for the opening item of a new numbered procedure. It asks the author to replace it.
piece.steps:
  where: Written into a scenario's file by the editor, when a ready-made piece is added
  means: The title of a new list of steps that are done one after another. It does not mean “all right”.
piece.table:
  where: Written into a scenario's file by the editor, when a ready-made piece is added
  means: The title of a new dice table of things that happen by chance during the game.
points.plain:
  where: A force's size and the cost of troops, in any document
  means: An amount of army points, used if the game has no word of its own for them. Abbreviate.
  with: {number: '500'}
pool.cap:
  where: A table for rolling a handful of dice, in the rules
  means: 'Label before the greatest number of dice that may be thrown together, as in “Most dice in one roll: 10”.'
pool.dice:
  where: A table for rolling a handful of dice, in the rules
  means: 'Heading of a narrow column or a row: how many dice are thrown.'
pool.hit:
  where: A table for rolling a handful of dice, in the rules
  means: 'Heading of a narrow column: the chance that at least one die succeeds. A noun.'
pool.mean:
  where: A table for rolling a handful of dice, in the rules
  means: 'Heading of a narrow column: how many successful dice to expect from a throw.'
pool.note:
  where: A table for rolling a handful of dice, in the rules
  means: 'A note under the table: each percentage is the chance of getting that result once or more in a throw.'
proof.corrections:
  where: The translation proof, a page for checking a translation
  means: Heading of the blank column in which the reviewer writes better wording.
proof.faulty:
  where: The translation proof, a page for checking a translation
  means: The state of an entry whose translation has a mistake that stops it being printed. It also follows a count of such entries.
proof.fuzzy:
  where: The translation proof, a page for checking a translation
  means: The state of an entry that must be checked again, often because the original changed. It also follows a count of such entries.
proof.how:
  where: The translation proof, a page for checking a translation
  means: Instructions to the reviewer, at the top. An entry is one numbered piece of text.
proof.marked:
  where: The translation proof, a page for checking a translation
  means: Leads into the numbers of the entries in which problems were found.
proof.missing:
  where: The translation proof, a page for checking a translation
  means: The state of an entry that has no translation yet. It also follows a count of such entries.
proof.original:
  where: The translation proof, a page for checking a translation
  means: Column heading over the text in the language in which it was written.
proof.previous:
  where: The translation proof, a page for checking a translation
  means: Shows the older wording of the original, from which an out-of-date translation was made.
  with: {source: Hold the bridge until turn 5.}
proof.reviewer:
  where: The translation proof, a page for checking a translation
  means: Label at the foot, where the person who checked the translation signs.
proof.system:
  where: The translation proof, a page for checking a translation
  means: Heading over the terms that belong to the wargame as a whole, not just to this scenario.
proof.title:
  where: The translation proof, a page for checking a translation
  means: The page's title. A proof is a copy for proofreading, not evidence.
proof.translated:
  where: The translation proof, a page for checking a translation
  means: The state of an entry that is finished. It follows a count of such entries.
proof.translators:
  where: The translation proof, a page for checking a translation
  means: A line under the title, naming the people who made the translation.
  with: {names: Anna Nowak}
reward.each:
  where: How a reward is earned, in the rules, on the scoring sheet and in the calculator
  means: 'How much is gained for every thing counted, with no unit: “Units destroyed”, 2 each.'
  with: {'n': '2'}
reward.for_every:
  where: How a reward is earned, in the rules, on the scoring sheet and in the calculator
  means: How much is gained for each complete batch of things counted. Any left over earn nothing.
  with: {'n': '1', lot: '5'}
reward.one:
  where: The rules, the scoring sheet and the calculator
  means: 'Label before the name of something earned apart from victory points, as in “Reward: Experience”.'
reward.sum:
  where: How a reward is earned, in the rules, on the scoring sheet and in the calculator
  means: A sentence telling players to total the separate parts of the reward.
roster.add:
  where: A roster (a list of units or characters) in the calculator
  means: Button that makes room for one more unit or character.
roster.fielded:
  where: A roster (a list of units or characters) on the scoring sheet and in the calculator
  means: 'Label of a tick box: this optional unit took part in the game. Lower case, little room.'
roster.name:
  where: A roster (a list of units or characters) on the scoring sheet and in the calculator
  means: Label for where players write what a unit or character is called.
roster.options:
  where: Above a roster (a list of units or characters) on the scoring sheet
  means: A sentence saying which answers may be written in a column.
  with: {options: 'Fit, Wounded or Dead'}
roster.remove:
  where: A roster (a list of units or characters) in the calculator
  means: What a screen reader calls the × button that deletes a row. The row's name follows a colon.
rule.optional:
  where: With a special rule, in the booklet, the handout and the cards
  means: "A small tag by the rule's name: players may agree to use it or not. Lower case."
rule.suspends:
  where: With a special rule, in the booklet, the handout and the cards
  means: A sentence naming the rules of the main rulebook that this one switches off.
  with: {rules: Reserves and Night Fighting}
rulebook:
  where: Under “Length of the game”, in the booklet, the handout and the cards
  means: The game's main book of rules, as a label before the name of a rule to look up there.
ruling.decision:
  where: The Rulings section of the booklet
  means: Bold label before what the editors of this version decided. It answers the label “Original”.
ruling.original:
  where: The Rulings section of the booklet
  means: Bold label before what the source scenario says, or fails to say.
rulings.key:
  where: Under the booklet's contents, and on a scenario's web page
  means: Explains the † signs in the text. The number after one is that of the editors' decision in the Rulings section.
rulings.note:
  where: The Rulings section of the booklet
  means: The opening paragraph. It explains that the editors filled gaps and settled contradictions in the source scenario.
rulings.readings:
  where: The Rulings section of the booklet
  means: Subheading over the editors' interpretations of unclear passages. Not things to read.
rulings.readings.note:
  where: The Rulings section of the booklet
  means: Two sentences under “Readings”. “Reads” means interprets, and these points have no dagger in the rules.
score.cap:
  where: The scoring rules, as explained in the booklet, handout, cards, scoring sheet and calculator
  means: A sentence limiting what one way of scoring can earn over the whole game.
  with: {cap: 6 points}
score.ceiling:
  where: The scoring rules, as explained in the booklet, handout, cards, scoring sheet and calculator
  means: A sentence setting the highest total that a side can have. Both numbers are the same.
  with: {'n': '20'}
score.each_turn:
  where: The scoring rules, as explained in the booklet, handout, cards, scoring sheet and calculator
  means: 'A short sentence: this is scored or noted in every game turn, not just at the end.'
score.floor:
  where: The scoring rules, as explained in the booklet, handout, cards, scoring sheet and calculator
  means: A sentence setting the lowest total that a side can have. Both numbers are the same.
  with: {'n': '0'}
score.from_turn:
  where: The scoring rules, as explained in the booklet, handout, cards, scoring sheet and calculator
  means: 'A sentence: this is scored in every game turn, starting with the one given. Also said of rolling on a dice table.'
  with: {turn: '2'}
score.if:
  where: The scoring rules, as explained in the booklet, handout, cards, scoring sheet and calculator
  means: Says when points are earned. The full stop is dropped when a colon and an amount or a list follow.
  with: {condition: “Objectives held” is at least 2}
score.title:
  where: The Victory section of the booklet, the handout and the cards
  means: Heading over the ways of earning victory points. The scoring sheet and the calculator use it too.
score.total:
  where: The rules, the scoring sheet and the calculator
  means: "A side's victory points added up: the label of the last row. Also a column heading for a match, and quoted in sentences."
score.turn_cap:
  where: The scoring rules, as explained in the booklet, handout, cards, scoring sheet and calculator
  means: A sentence limiting what one way of scoring can earn in a single game turn.
  with: {cap: 3 points}
section.briefing:
  where: A section heading in the booklet, the handout and the web page
  means: 'Heads the opening story: the situation, and what each side is after.'
section.forces:
  where: A section heading in the booklet, the handout and the web page
  means: 'Heads the armies: which troops each side has or may choose.'
section.play:
  where: A section heading in the booklet, the handout and the web page
  means: Heads what happens during the turns, once everything is set up.
section.rules:
  where: A section heading in the booklet, the handout and the web page
  means: Heads the rules that this scenario adds to those of the rulebook.
section.rulings:
  where: A section heading in the booklet and the web page
  means: Heads the decisions that the editors made where the source scenario was unclear or silent.
section.setup:
  where: A section heading in the booklet, the handout and the web page
  means: 'Heads the preparations: laying out the terrain and placing the troops.'
section.tables:
  where: A section heading in the booklet, the handout and the web page
  means: Heads the charts that are rolled on or looked up. Not gaming tables.
section.tasks:
  where: A section heading in the booklet, the handout and the web page
  means: Heads the goals, often secret, that a side chooses or is dealt.
section.victory:
  where: A section heading in the booklet, the handout and the web page
  means: Heads how the game ends, how it is scored and who wins.
sheet:
  where: The top of the scoring sheet, and the web site's downloads
  means: Names the form that players fill in to work out the points and the winner.
sheet.by_turn:
  where: The scoring sheet, beside a row of numbered boxes
  means: "Says that there is one box for every game turn. It may follow a side's name: “Red, turn by turn”."
sheet.calculator:
  where: Under the QR code on the scoring sheet, and the top of the calculator
  means: Names the web page that works out the points and the winner. Little room under the code.
sheet.date:
  where: The top of the scoring sheet, and the booklet's game log
  means: Label of the box or column for the day on which the game was played.
sheet.during:
  where: Above the questions, on the scoring sheet and in the calculator
  means: Heading used when some things must be noted while playing, and the rest afterwards.
sheet.ends:
  where: The result, in the calculator
  means: 'Label before the event that stopped play, as in “End of the game: General killed”.'
sheet.facts:
  where: Above the questions, on the scoring sheet and in the calculator
  means: Heading over what players count or note once play has stopped.
sheet.only_if:
  where: The scoring rules, as explained in the booklet, handout, cards, scoring sheet and calculator
  means: 'A sentence: this question or line is used only when the condition is true.'
  with: {condition: “Bridge held” is ticked}
sheet.signature:
  where: The foot of the scoring sheet, and the result slips
  means: Marks where a player signs to agree the result.
sheet.skip_if:
  where: The scoring rules, as explained in the booklet, handout, cards, scoring sheet and calculator
  means: A sentence telling players to leave this question or line out when the condition is true.
  with: {condition: “General killed” is ticked}
sheet.turn:
  where: The turn track of the scoring sheet, and the timeline
  means: 'A game turn: the label before a row of numbered boxes, or the heading of a narrow column.'
site.again:
  where: The foot of the calculator, on the web site
  means: Button that wipes all the answers, ready for another game.
site.again.sure:
  where: The foot of the calculator, on the web site
  means: The question asked after “New game” is pressed, before the answers are wiped.
site.all:
  where: The filters above the web site's list of scenarios
  means: Button that switches a filter off, to show every wargame or every number of players.
site.booklet:
  where: The name of a download, on the web site
  means: The small stapled book that holds one scenario's full rules.
site.booklet.home:
  where: Beside a “To print” download, on the web site
  means: How to make the booklet at home. “Actual size” is the printer's setting for no scaling.
site.booklet.screen:
  where: Beside a “For the screen” download, on the web site
  means: Describes the booklet's PDF, whose cross-references can be clicked.
site.calculator:
  where: The tabs of a scenario's web page
  means: Short name of the page that works out the score. Also a link under each mission of an event.
site.cards:
  where: The name of a download, on the web site
  means: The cards that sum up the rules, to keep at hand during play.
site.cards.home:
  where: Beside a “To print” download, on the web site
  means: 'How to make the cards at home: several are printed on each sheet of paper.'
site.cards.screen:
  where: Beside a “For the screen” download, on the web site
  means: Describes the cards' PDF, in which every card is a page of its own.
site.downloads:
  where: A tab, a link and a heading on the web site
  means: The files that visitors can save and print. A noun; little room on a phone.
site.enlarge:
  where: With a map or picture, on a scenario's web page
  means: Button that shows it bigger. A verb.
site.faulty:
  where: The result bar at the foot of the calculator
  means: Shown when the scenario's scoring cannot decide the game from these answers. The author is the scenario's.
site.game:
  where: The filters above the web site's list of scenarios
  means: 'Label of the filter by set of rules: which wargame, not one sitting of it.'
site.game_night:
  where: The name of a download, on the web site
  means: Heading for one ZIP file of everything to print for an evening at the club.
site.game_night.home:
  where: Beside a “To print” download, on the web site
  means: Says what the ZIP file for a club evening holds.
site.handout.home:
  where: Beside a “To print” download, on the web site
  means: 'How to print the handout: on both sides of the paper, a copy for every player.'
site.handout.screen:
  where: Beside a “For the screen” download, on the web site
  means: 'Describes the handout: a compact version to keep open while playing.'
site.impossible:
  where: The result bar at the foot of the calculator
  means: Warning that the answers entered contradict the rules or each other. The reason follows; no full stop.
site.incomplete:
  where: The result bar at the foot of the calculator
  means: Leads into what the players have not yet filled in.
site.kept:
  where: The foot of the calculator, on the web site
  means: A sentence saying that the page has been saved on the device and needs no internet.
site.kilobytes:
  where: On the link to a download, on the web site
  means: The type of a small file and its size. Use your language's abbreviation for kilobytes.
  with: {format: PDF, size: '340'}
site.language:
  where: The web site's list of scenarios, and its language menu
  means: Label before the language of a scenario that is not yet translated. Screen readers also call the menu by it.
site.less:
  where: A box for a number, in the calculator
  means: What a screen reader calls the − button, which lowers the number by 1.
site.licences:
  where: The foot of the web site's pages
  means: Leads into links to the terms of use of the typefaces.
site.match.drawn:
  where: The result bar at the foot of the calculator
  means: Shown when all the games of a match are played and the leading players' totals are equal.
site.match.open:
  where: The result bar at the foot of the calculator
  means: Shown while some games of a match are still to be finished.
site.match.won:
  where: The result bar at the foot of the calculator
  means: Announces the person with the best total over all the games of a match.
  with: {number: '1'}
site.megabytes:
  where: On the link to a download, on the web site
  means: The type of a large file and its size. Use your language's abbreviation for megabytes.
  with: {format: ZIP, size: '2.4'}
site.misfit:
  where: Under “No game can end like this”, in the calculator
  means: 'A sentence: the answer given to this question is not possible, given the other answers. “That” is the answer.'
  with: {fact: “Objectives held”}
site.more:
  where: A box for a number, in the calculator
  means: What a screen reader calls the + button, which raises the number by 1.
site.no_script:
  where: The top of the calculator, on the web site
  means: Shown if the browser cannot run the page, to point players to the paper form.
site.nothing:
  where: The web site's list of scenarios
  means: Shown when the chosen filters leave the list empty.
site.or_more:
  where: A box for a number, in the calculator
  means: 'The allowed values when there is no maximum. It goes into “Enter a whole number: 0 or more.”'
  with: {number: '0'}
site.over:
  where: The result bar at the foot of the calculator
  means: Shown when play has ended and the scenario names no results. No full stop.
site.overrun:
  where: Under “No game can end like this”, in the calculator
  means: 'A sentence: more turns were entered than can have been played, as something had already stopped the game.'
site.pack.alone:
  where: Under a mission's title, on an event's web page
  means: Link to the mission's own page, where all its rules stand together.
site.pack.handout:
  where: Beside a “For the screen” download, on the web site
  means: Describes the compact version of the players' pack, listed after the full one.
site.pack.zip:
  where: The name of a download, on an event's web page
  means: Heading for one ZIP file of everything that the organiser prints for the day of the event.
site.pack.zip.home:
  where: Beside a “To print” download, on the web site
  means: Says what an event's ZIP file holds. The pack is the players' pack.
site.playing:
  where: The result bar at the foot of the calculator
  means: Shown when, by the answers so far, play has not yet ended. No full stop.
site.record.home:
  where: Beside a “To print” download, on the web site
  means: Says how many copies of the player's record (“one”) to print.
site.refused:
  where: The result bar at the foot of the calculator
  means: Shown when a box holds a number that is not allowed. No full stop.
site.revision:
  where: The foot of the web site's pages
  means: Gives a short code for this version of the rules, so that players can see whether a printout is up to date.
  with: {mark: K7M2Q}
site.rules:
  where: The tabs of a scenario's web page
  means: The tab that shows the scenario's text. One short word.
site.sheet.home:
  where: Beside a “To print” download, on the web site
  means: 'Advice on the scoring sheet (“one”): a fresh copy is needed every time it is played.'
site.sheet.screen:
  where: Beside a “For the screen” download, on the web site
  means: Describes the scoring sheet or the player's record, as a PDF that can be typed into.
site.slips.home:
  where: Beside a “To print” download, on the web site
  means: Advice on the result slips, which are printed several to a page. The tables are gaming tables.
site.slips.screen:
  where: Beside a “For the screen” download, on the web site
  means: Describes the PDF of result slips. A round is a stage of the tournament.
site.tables.home:
  where: Beside a “To print” download, on the web site
  means: How to turn the printed table numbers into signs that stand up.
site.tables.screen:
  where: Beside a “For the screen” download, on the web site
  means: 'Describes the PDF of table numbers: every page holds two signs.'
site.to_print:
  where: On the link to a download, on the web site
  means: Names the version of a document that is laid out for a home printer.
site.to_read:
  where: On the link to a download, on the web site
  means: Names the version of a document that is meant for reading on a phone or computer.
site.whole_number:
  where: A box for a number, in the calculator
  means: Shown when what was typed is not allowed. The range is the values that are, and may be “0 or more”.
  with: {range: 0–5}
slip.how:
  where: The cut-out slips, after the scoring sheet
  means: Instructions above the paper slips on which players hide a choice from each other.
slip.task:
  where: The cut-out slips, after the scoring sheet
  means: Printed on the slip for a secret task. “Note” means write down, and the place is a spot on the gaming table.
slug.by_hand:
  where: The margin of a document for printing at home, beside a measuring bar
  means: Instructions for a printer that does one side only, so the paper is fed in twice. Measuring the bar checks the scale; little room.
slug.long_edge:
  where: The margin of a document for printing at home, beside a measuring bar
  means: Instructions for two-sided printing, turned on the paper's long side. Use the words of a print dialogue; little room.
slug.one_side:
  where: The margin of a document for printing at home, beside a measuring bar
  means: Instructions for single-sided printing. The bar is a printed line to measure as a check of the scale; little room.
slug.short_edge:
  where: The margin of a document for printing at home, beside a measuring bar
  means: Instructions for two-sided printing, turned on the paper's short side. Use the words of a print dialogue; little room.
symbol.armour:
  where: A map's legend, beside a military symbol
  means: Tanks and other armoured troops, not body armour.
symbol.artillery:
  where: A map's legend, beside a military symbol
  means: Guns and their crews, as a kind of troops.
symbol.cavalry:
  where: A map's legend, beside a military symbol
  means: Soldiers who fight on horseback.
symbol.commander:
  where: A map's legend, beside a military symbol
  means: The officer who leads a force.
symbol.infantry:
  where: A map's legend, beside a military symbol
  means: Soldiers who fight on foot.
symbol.vehicle:
  where: A map's legend, beside a military symbol
  means: A lorry or other transport, as a kind of unit. Its first letter is made a capital.
table.again:
  where: A cell of a dice table, in the rules
  means: The result when nothing happens this turn, and the dice are rolled again in the next.
table.automatic:
  where: A cell of a dice table, in the rules
  means: Short for “automatic”. It stands in place of a target such as 4+ when the roll cannot fail; very little room.
table.by_turn:
  where: The table of chances under a dice table that is rolled each turn, in the booklet
  means: First column heading, completed by the turn numbers 1, 2, 3 over the next columns.
table.chance:
  where: A column heading of a dice table, in the rules
  means: How likely each row is, as a percentage. Narrow column.
table.differ:
  where: The first column of a table in which both players roll, in the rules
  means: The row for any two rolls that are not equal, whoever has the higher.
table.difference:
  where: The first column of a table in which both players roll, in the rules
  means: The row for when one player's roll minus the other's falls within these numbers.
  with: {range: 1–2}
table.ends.higher:
  where: Under a table whose rows or columns are spans of values, in the rules
  means: 'A note for spans that meet, such as 0–6 and 6–12: exactly 6 falls in the second. A band is one such span.'
table.ends.lower:
  where: Under a table whose rows or columns are spans of values, in the rules
  means: 'A note for spans that meet, such as 0–6 and 6–12: exactly 6 falls in the first. A band is one such span.'
table.eventually:
  where: The table of chances under a dice table that is rolled each turn, in the booklet
  means: 'Heading of the last, narrow column: the chance of each result if the rolling goes on as long as it takes.'
table.higher:
  where: The first column of a table in which both players roll, in the rules
  means: The row for when the reader's dice roll (“yours”) beats the opponent's.
table.lower:
  where: The first column of a table in which both players roll, in the rules
  means: The row for when the reader's dice roll (“yours”) is beaten by the opponent's.
table.needs:
  where: A column heading of a dice table, in the rules
  means: Stands over the numbers that must be rolled to succeed, and names the dice.
  with: {dice: D6}
table.opposed:
  where: A column heading of a dice table, in the rules
  means: Says that both players roll these dice and compare them. Narrow column.
  with: {dice: D6}
table.reroll:
  where: A cell of a dice table, in the rules
  means: The result that tells the player to throw the dice once more, straight away.
table.result:
  where: Dice tables, the table of results, the game log and the result slips
  means: Column heading, both for what a dice roll brings about and for how a game turned out.
table.tie:
  where: The first column of a table in which both players roll, in the rules
  means: The row for when both players roll the same number.
table.tries:
  where: A column heading of a dice table, in the rules
  means: Stands over the chance of succeeding at least once in that many rolls. Narrow column.
  with: {count: '3'}
table.waiting:
  where: The table of chances under a dice table that is rolled each turn, in the booklet
  means: 'Label of the last row: the chance that none of the results has come up by then.'
task.fulfilled:
  where: The scoring sheet, the calculator and the scoring rules
  means: Says that a side has achieved its task. It names a tick box, and is quoted in conditions with the task's name after it in brackets.
task.fulfilled_if:
  where: The table of tasks, on the scoring sheet
  means: Column heading, completed by the condition under which each task is achieved.
task.secret:
  where: Beside a task's name, in the booklet and the handout
  means: A small tag for a goal that is hidden from the opponent. Lower case.
terms:
  where: The Briefing section of the booklet and the handout
  means: Heading over words that have a special meaning in this scenario. Not conditions.
terrain:
  where: The Set-up section of the booklet and the handout
  means: Heading over the scenery to put on the table, such as woods and hills.
timeline.arrival:
  where: The timeline, in the booklet, the handout and the cards
  means: "Label before reinforcements that come on, as in “Arrival: Scouts (Red)”. Also in the small boxes of the scoring sheet's turn track."
timeline.event:
  where: The timeline, in the booklet, the handout and the cards
  means: Column heading over what happens in each turn. Not a tournament.
timeline.title:
  where: The timeline, in the booklet, the handout and the cards
  means: Title of the table of what happens in which game turn.
timeline.where:
  where: The timeline, in the booklet, the handout and the cards
  means: A short sentence naming the place at which reinforcements come on.
  with: {place: north edge}
turn.numbered:
  where: Maps, the scoring rules, the scoring sheet and the calculator
  means: One particular game turn, often in brackets after a name. Lower case; on a map the number may be “3+” or dice.
  with: {number: '3'}
units.equipment:
  where: Under a unit's characteristics, in the rules and on unit cards
  means: Label before the weapons and gear that the unit carries.
units.in_game:
  where: A unit's card
  means: Heading over how many of the unit this scenario has, and where they start or arrive.
units.rules:
  where: Under a unit's characteristics, in the rules and on unit cards
  means: Label before the names of the special rules that the unit has.
units.title:
  where: The table of units' characteristics, in the booklet and the handout
  means: Title of the table. Units are kinds of troops, not measures.
units.unit:
  where: The table of units' characteristics, in the booklet and the handout
  means: Heading of the first column, over the name of each kind of troops.
work.above:
  where: The scoring rules, as explained in the booklet, handout, cards, scoring sheet and calculator
  means: A lower bound that is not itself included. It goes into “the total is more than 3”.
  with: {number: '3'}
work.after:
  where: The Victory section of the booklet, the handout and the cards
  means: Heading over values that can be worked out only once each side's points have been added up.
work.against:
  where: The scoring rules, as explained in the booklet, handout, cards, scoring sheet and calculator
  means: "Names a side's enemy in a game of three or more sides. It follows that side's name: “Red (opponent: Blue)”."
  with: {side: Blue}
work.all:
  where: The scoring rules, as explained in the booklet, handout, cards, scoring sheet and calculator
  means: Follows “If” or “Only if”, or stands alone, before a list of conditions that must every one be true.
work.all_sides:
  where: The scoring rules, as explained in the booklet, handout, cards, scoring sheet and calculator
  means: Fragment for the sum of one figure over all the armies.
  with: {value: “Units lost”}
work.all_turns:
  where: The scoring rules, as explained in the booklet, handout, cards, scoring sheet and calculator
  means: Fragment in brackets after the name of something noted each turn, meaning its sum over the game.
work.always:
  where: The scoring rules, as explained in the booklet, handout, cards, scoring sheet and calculator
  means: Stands in place of a condition that is true whatever happens.
work.amount:
  where: The scoring rules, as explained in the booklet, handout, cards, scoring sheet and calculator
  means: A condition that compares something with a fixed number. The bound is a ready phrase such as “at least 2” or “less than 5”.
  with: {left: “Objectives held”, bound: at least 2}
work.answer:
  where: The scoring rules, as explained in the booklet, handout, cards, scoring sheet and calculator
  means: 'What was entered for a question. It starts a condition: the answer to “Bridge held?” is yes.'
  with: {question: '“Bridge held?”'}
work.any:
  where: The scoring rules, as explained in the booklet, handout, cards, scoring sheet and calculator
  means: Follows “If” or “Only if”, or stands alone, before a list of conditions of which one true is enough.
work.any_side:
  where: Under “Result of the game”, in the rules and on the scoring sheet
  means: A sentence for a result or an ending that needs only one of the armies to meet the condition.
  with: {condition: this side's total is at least 10}
work.anyway:
  where: The table of tasks, on the scoring sheet
  means: Leads into questions that are always answered for this task, after some that began “Only if …”.
work.applies:
  where: The scoring rules, as explained in the booklet, handout, cards, scoring sheet and calculator
  means: 'A condition: the named statement is true. Used after “If” where there are no tick boxes.'
  with: {it: “Bridge held”}
work.applies_counts:
  where: The scoring rules, as explained in the booklet, handout, cards, scoring sheet and calculator
  means: 'A note on a sum that includes yes-or-no statements: each that is true adds one.'
work.applies_if:
  where: The scoring rules, as explained in the booklet, handout, cards, scoring sheet and calculator
  means: Says when the statement named just before is true. It is made into a sentence with no subject.
  with: {condition: “Units on the bridge” is at least 1}
work.as_many:
  where: The scoring rules, as explained in the booklet, handout, cards, scoring sheet and calculator
  means: 'Fragment: the victory points earned equal the figure named.'
  with: {value: “Objectives held”}
work.at_least:
  where: The scoring rules, as explained in the booklet, handout, cards, scoring sheet and calculator
  means: 'An amount with a minimum: anything lower is raised to it.'
  with: {value: “Units left” − 2, low: '0'}
work.at_most:
  where: The scoring rules, as explained in the booklet, handout, cards, scoring sheet and calculator
  means: 'An amount with a maximum: anything higher is cut down to it.'
  with: {value: 2 points each, high: '6'}
work.at_the_end:
  where: The scoring rules, as explained in the booklet, handout, cards, scoring sheet and calculator
  means: Fragment in brackets after the name of something noted each turn, meaning its last value.
work.below:
  where: The scoring rules, as explained in the booklet, handout, cards, scoring sheet and calculator
  means: An upper bound that is not itself included. It goes into “the total is less than 5”.
  with: {number: '5'}
work.between:
  where: The scoring rules, as explained in the booklet, handout, cards, scoring sheet and calculator
  means: 'A condition: something lies between two bounds. Each bound is a ready phrase, not just a number.'
  with: {left: “Units lost”, low: at least 2, high: less than 5}
work.blank:
  where: The scoring rules, as explained in the booklet, handout, cards, scoring sheet and calculator
  means: Stands for an answer that has been left empty, as in “… is blank”.
work.by.at_least:
  where: The scoring rules, as explained in the booklet, handout, cards, scoring sheet and calculator
  means: "The size of a lead: this much or more. It ends “this side's total is higher by at least 3”."
  with: {margin: '3'}
work.by.at_most:
  where: The scoring rules, as explained in the booklet, handout, cards, scoring sheet and calculator
  means: "The size of a lead: this much or less. It ends “this side's total is higher by no more than 3”."
  with: {margin: '3'}
work.by.less:
  where: The scoring rules, as explained in the booklet, handout, cards, scoring sheet and calculator
  means: "The size of a lead: under this much. It ends “this side's total is higher by less than 3”."
  with: {margin: '3'}
work.by.more:
  where: The scoring rules, as explained in the booklet, handout, cards, scoring sheet and calculator
  means: "The size of a lead: over this much. It ends “this side's total is higher by more than 3”."
  with: {margin: '3'}
work.counted:
  where: The scoring rules, as explained in the booklet, handout, cards, scoring sheet and calculator
  means: Joins the thing counted to what each is worth. Usually only the punctuation matters.
  with: {what: “Objectives held”, rate: 2 points each}
work.differs:
  where: The scoring rules, as explained in the booklet, handout, cards, scoring sheet and calculator
  means: 'A condition, after “If”: two figures or answers are unlike each other.'
  with: {left: “Objectives held”, right: its opponent's}
work.done:
  where: The scoring rules, as explained in the booklet, handout, cards, scoring sheet and calculator
  means: 'A condition, after “If”: a side has achieved its goal. The name is that of the set of tasks.'
  with: {task: “Secret orders”}
work.doubtful:
  where: The scoring rules, as explained in the booklet, handout, cards, scoring sheet and calculator
  means: A sentence for a value (“it”) whose arithmetic may be impossible, as when dividing by zero.
work.down:
  where: The scoring rules, as explained in the booklet, handout, cards, scoring sheet and calculator
  means: An amount whose fraction is dropped, giving the whole number below.
  with: {value: “Units lost” ÷ 2}
work.each:
  where: The scoring rules, as explained in the booklet, handout, cards, scoring sheet and calculator
  means: 'The victory points earned for every thing counted: “Objectives held”, 2 points each.'
  with: {'n': '2'}
work.each_side:
  where: The scoring rules, as explained in the booklet, handout, cards, scoring sheet and calculator
  means: 'A short sentence: this value is worked out separately for every army.'
work.else:
  where: The scoring rules, as explained in the booklet, handout, cards, scoring sheet and calculator
  means: 'The last of several cases: what is scored if none before it is true. A full stop is added.'
  with: {result: 1 point}
work.else_if:
  where: The scoring rules, as explained in the booklet, handout, cards, scoring sheet and calculator
  means: A further case, tried only if those before it are not true. The full stop gives way to a colon and what is scored.
  with: {condition: “Objectives held” is at least 1}
work.enemy_named:
  where: The scoring rules, as explained in the booklet, handout, cards, scoring sheet and calculator
  means: 'A condition, after “If”: the answer to that question is the enemy of the side being scored.'
  with: {holder: '“Who holds the bridge?”'}
work.everyone_loses:
  where: Under “Result of the game”, in the rules and on the scoring sheet
  means: A whole sentence for a result in which all the sides are defeated.
work.exact:
  where: The scoring rules, as explained in the booklet, handout, cards, scoring sheet and calculator
  means: 'A sentence after a division: keep any fraction.'
work.first:
  where: Under “Result of the game”, in the rules and on the scoring sheet
  means: Tells players to read the list of results from the top, and stop at the first whose condition is true.
work.for_every:
  where: The scoring rules, as explained in the booklet, handout, cards, scoring sheet and calculator
  means: The victory points earned for each complete batch of things counted. Any left over earn nothing.
  with: {'n': '1', lot: '100'}
work.gap:
  where: The scoring rules, as explained in the booklet, handout, cards, scoring sheet and calculator
  means: The difference between two figures, whichever is the larger. Not a distance on the table.
  with: {first: “Units lost” (Red), second: “Units lost” (Blue)}
work.goes_to:
  where: The scoring rules, as explained in the booklet, handout, cards, scoring sheet and calculator
  means: 'A sentence: the points beside it are given to the side that is the answer to that question.'
  with: {holder: '“Who holds the bridge?”'}
work.held:
  where: The scoring rules, as explained in the booklet, handout, cards, scoring sheet and calculator
  means: Fragment for a figure that belongs to whichever side is the answer to that question.
  with: {value: “Units left”, holder: '“Who holds the bridge?”'}
work.highest:
  where: The scoring rules, as explained in the booklet, handout, cards, scoring sheet and calculator
  means: An instruction to use the largest of several figures. Lower case, with no full stop.
  with: {values: “Units lost” or 3}
work.if_level:
  where: Under “Result of the game”, in the rules and on the scoring sheet
  means: A sentence giving the first tie-break. “Level” means equal so far.
  with: {rule: the highest “Objectives held” wins}
work.in_a_turn:
  where: The scoring rules, as explained in the booklet, handout, cards, scoring sheet and calculator
  means: A sentence that sets a limit for each single game turn.
  with: {limit: never more than 3}
work.in_all:
  where: The scoring rules, as explained in the booklet, handout, cards, scoring sheet and calculator
  means: A sentence that sets a limit on the whole amount, once it is added up.
  with: {limit: never more than 10}
work.in_step:
  where: The small print under a line of the scoring sheet
  means: A sentence telling players to work one turn at a time down several rows. The numbers on the boxes are turns.
work.is:
  where: The scoring rules, as explained in the booklet, handout, cards, scoring sheet and calculator
  means: 'A condition, after “If”: a question has this answer, or one of these.'
  with: {left: 'the answer to “Bridge held?”', right: 'yes'}
work.is_none:
  where: The scoring rules, as explained in the booklet, handout, cards, scoring sheet and calculator
  means: 'A condition, after “If”: the answer is something other than those listed.'
  with: {left: “Weather”, options: '“Rain”, “Fog”'}
work.is_not:
  where: The scoring rules, as explained in the booklet, handout, cards, scoring sheet and calculator
  means: 'A condition, after “If”: the answer is anything but this one choice.'
  with: {left: “Weather”, right: “Rain”}
work.last_turn:
  where: Under “Result of the game”, on the scoring sheet
  means: 'One of the listed ways in which the game ends: it has reached its turn limit.'
work.lasts:
  where: The scoring rules, as explained in the booklet, handout, cards, scoring sheet and calculator
  means: 'A sentence for something noted turn by turn: it stays true in later turns until a new answer is written.'
work.lead:
  where: The scoring rules, as explained in the booklet, handout, cards, scoring sheet and calculator
  means: 'A condition: one figure exceeds another by some margin, which comes as a ready phrase.'
  with: {left: “Objectives held”, right: its opponent's, by: by at least 2}
work.less:
  where: The scoring rules, as explained in the booklet, handout, cards, scoring sheet and calculator
  means: 'A condition, after “If”: the first figure is smaller than the second. Neither is a fixed number.'
  with: {left: “Units lost”, right: its opponent's}
work.line_total:
  where: The scoring sheet, under a row of boxes for each turn
  means: Label of the row that adds up one way of scoring over the whole game.
work.look_up:
  where: The scoring rules, as explained in the booklet, handout, cards, scoring sheet and calculator
  means: An instruction to find a figure in a chart and use what stands beside it. Lower case.
  with: {value: “Units lost”, table: “Losses”}
work.look_up.cell:
  where: The scoring rules, as explained in the booklet, handout, cards, scoring sheet and calculator
  means: An instruction to read a chart where a row and a column meet. Lower case.
  with: {table: “Losses”, row: “Units lost”, column: “Weather”}
work.lose_each:
  where: The scoring rules, as explained in the booklet, handout, cards, scoring sheet and calculator
  means: 'The victory points taken away for every thing counted: “Units lost”, lose 2 points each.'
  with: {'n': '2'}
work.loss:
  where: The scoring rules, as explained in the booklet, handout, cards, scoring sheet and calculator
  means: A sentence limiting the points that one penalty can take away over the whole game.
  with: {cap: 5 points}
work.lowest:
  where: The scoring rules, as explained in the booklet, handout, cards, scoring sheet and calculator
  means: An instruction to use the smallest of several figures. Lower case, with no full stop.
  with: {values: “Units lost” or “Units left”}
work.more:
  where: The scoring rules, as explained in the booklet, handout, cards, scoring sheet and calculator
  means: 'A condition, after “If”: the first figure is greater than the second. Neither is a fixed number.'
  with: {left: “Objectives held”, right: its opponent's}
work.named:
  where: The scoring rules, as explained in the booklet, handout, cards, scoring sheet and calculator
  means: 'A condition, after “If”: the answer to that question is the side being scored.'
  with: {holder: '“Who holds the bridge?”'}
work.never:
  where: The scoring rules, as explained in the booklet, handout, cards, scoring sheet and calculator
  means: Stands in place of a condition that cannot be true.
work.never_above:
  where: The scoring rules, as explained in the booklet, handout, cards, scoring sheet and calculator
  means: A maximum, which may also be a named figure. It goes into “In all, …” or “In one turn, …”.
  with: {bound: '10'}
work.never_below:
  where: The scoring rules, as explained in the booklet, handout, cards, scoring sheet and calculator
  means: A minimum, which may also be a named figure. It goes into “In all, …” or “In one turn, …”.
  with: {bound: '0'}
work.no_holder:
  where: The scoring rules, as explained in the booklet, handout, cards, scoring sheet and calculator
  means: 'A note on a figure taken from the side named in an answer: what to use if that answer is “nobody”. “No” is the opposite of yes.'
work.no_less:
  where: The scoring rules, as explained in the booklet, handout, cards, scoring sheet and calculator
  means: 'A condition, after “If”: the first figure equals or exceeds the second.'
  with: {left: “Units left”, right: 50% of “Units at the start”}
work.no_more:
  where: The scoring rules, as explained in the booklet, handout, cards, scoring sheet and calculator
  means: 'A condition, after “If”: the first figure does not exceed the second.'
  with: {left: “Units lost”, right: its opponent's}
work.no_start:
  where: The scoring rules, as explained in the booklet, handout, cards, scoring sheet and calculator
  means: A note on what to use in turn 1 for a value from the turn before. The three choices are for a number, a yes-or-no answer and a side.
work.no_winner:
  where: The scoring rules, as explained in the booklet, handout, cards, scoring sheet and calculator
  means: 'A condition, after “If”: the side named has not won, alone or jointly.'
  with: {side: Red}
work.nobody_named:
  where: The scoring rules, as explained in the booklet, handout, cards, scoring sheet and calculator
  means: 'A condition, after “If”: the answer to that question is none of the sides.'
  with: {holder: '“Who holds the bridge?”'}
work.nobody_wins:
  where: Under “Result of the game”, in the rules and on the scoring sheet
  means: A whole sentence for a scenario that is played without anyone winning or losing.
work.none:
  where: The scoring rules, as explained in the booklet, handout, cards, scoring sheet and calculator
  means: Follows “If” or “Only if”, or stands alone, before a list of conditions that must all be untrue.
work.not_amount:
  where: The scoring rules, as explained in the booklet, handout, cards, scoring sheet and calculator
  means: 'A condition, after “If”: a figure is anything other than this fixed number.'
  with: {left: “Units lost”, number: '0'}
work.not_applies:
  where: The scoring rules, as explained in the booklet, handout, cards, scoring sheet and calculator
  means: 'A condition: the named statement is untrue. Used after “If” where there are no tick boxes.'
  with: {it: “Bridge held”}
work.not_done:
  where: The scoring rules, as explained in the booklet, handout, cards, scoring sheet and calculator
  means: 'A condition, after “If”: a side has failed to achieve its goal. The name is that of the set of tasks.'
  with: {task: “Secret orders”}
work.not_ticked:
  where: The small print under a line of the scoring sheet
  means: 'A condition, after “If”: the named box on the sheet has been left empty.'
  with: {box: “Bridge held”}
work.not_won:
  where: The scoring rules, as explained in the booklet, handout, cards, scoring sheet and calculator
  means: 'A condition, after “If”: the side being scored lost or drew.'
work.otherwise:
  where: Under “Result of the game”, in the rules and on the scoring sheet
  means: 'The condition of the last result in the list: it holds when none above it does.'
work.over:
  where: The scoring rules, as explained in the booklet, handout, cards, scoring sheet and calculator
  means: 'A sentence about tournament points: they are worked out only after play has ended.'
work.played:
  where: The scoring rules, as explained in the booklet, handout, cards, scoring sheet and calculator
  means: 'A sentence: if the game stopped early, the turns left over score nothing.'
work.plays:
  where: The scoring rules, as explained in the booklet, handout, cards, scoring sheet and calculator
  means: 'A condition, after “If”: the side named is taking part in this game.'
  with: {side: Green}
work.points:
  where: The scoring rules, as explained in the booklet, handout, cards, scoring sheet and calculator
  means: An amount of victory points. It stands alone, or goes into “At most 6 points in the game.”
  with: {'n': '6'}
work.quoted:
  where: The scoring rules, as explained in the booklet, handout, cards, scoring sheet and calculator
  means: Puts the name of a box, table or answer in quotation marks. Use your language's own marks.
  with: {label: Objectives held}
work.remainder:
  where: The scoring rules, as explained in the booklet, handout, cards, scoring sheet and calculator
  means: 'Fragment for what is left over after dividing: 1, for 7 ÷ 2.'
  with: {value: the turn's number, divisor: '2'}
work.renamed:
  where: The scoring rules, as explained in the booklet, handout, cards, scoring sheet and calculator
  means: A sentence saying that an answer goes by another name in the chart to be consulted.
  with: {option: “Heavy rain”, heading: “Bad weather”}
work.result_over:
  where: Under “Result of the game”, in the rules and on the scoring sheet
  means: A sentence warning that nobody has won while play is still going on.
work.rows.count:
  where: The scoring rules, as explained in the booklet, handout, cards, scoring sheet and calculator
  means: Fragment for how many units or characters have been written in a list.
  with: {roster: “Warband”}
work.rows.count_if:
  where: The scoring rules, as explained in the booklet, handout, cards, scoring sheet and calculator
  means: Fragment for how many of the units or characters in a list meet a condition.
  with: {roster: “Warband”, condition: “Wounds” is at least 1}
work.rows.each:
  where: The scoring rules, as explained in the booklet, handout, cards, scoring sheet and calculator
  means: 'A sentence: this is worked out separately for every unit or character written in the list.'
  with: {roster: “Warband”}
work.rows.numbered:
  where: The scoring rules, as explained in the booklet, handout, cards, scoring sheet and calculator
  means: One line of a list of units or characters, where it has no name. Lower case.
  with: {number: '2'}
work.rows.sum:
  where: The scoring rules, as explained in the booklet, handout, cards, scoring sheet and calculator
  means: An instruction to total one column of a list of units or characters. Lower case.
  with: {value: “Cost”, roster: “Warband”}
work.rows.sum_if:
  where: The scoring rules, as explained in the booklet, handout, cards, scoring sheet and calculator
  means: An instruction to total one column of a list, but only for the units or characters that meet a condition.
  with: {value: “Cost”, roster: “Warband”, condition: “Wounds” is at least 1}
work.running:
  where: The scoring rules, as explained in the booklet, handout, cards, scoring sheet and calculator
  means: The name of a side's running total of victory points, up to the present turn. A row's label, also quoted in conditions.
work.running.how:
  where: The scoring rules, as explained in the booklet, handout, cards, scoring sheet and calculator
  means: Explains “Points so far”. “This one” is the present turn, and the limits are any maximums on those points.
work.same:
  where: The scoring rules, as explained in the booklet, handout, cards, scoring sheet and calculator
  means: 'A condition, after “If”: two figures or answers are equal.'
  with: {left: “Objectives held”, right: its opponent's}
work.share:
  where: The scoring rules, as explained in the booklet, handout, cards, scoring sheet and calculator
  means: A percentage of a named figure. It also explains figures that depend on an agreed number, anywhere in the rules.
  with: {share: 50%, whole: “Army size”}
work.sides.all:
  where: The scoring rules, as explained in the booklet, handout, cards, scoring sheet and calculator
  means: 'A condition: the named statement is true of all the armies.'
  with: {it: “General alive”}
work.sides.any:
  where: The scoring rules, as explained in the booklet, handout, cards, scoring sheet and calculator
  means: 'A condition: the named statement is true of one army or more.'
  with: {it: “General alive”}
work.sides.count:
  where: The scoring rules, as explained in the booklet, handout, cards, scoring sheet and calculator
  means: Fragment for how many armies the named statement is true of.
  with: {it: “General alive”}
work.sides.none:
  where: The scoring rules, as explained in the booklet, handout, cards, scoring sheet and calculator
  means: 'A condition: the named statement is true of none of the armies.'
  with: {it: “General alive”}
work.sits_out:
  where: The scoring rules, as explained in the booklet, handout, cards, scoring sheet and calculator
  means: 'A condition, after “If”: the side named is left out of this game.'
  with: {side: Green}
work.skipped:
  where: The scoring rules, as explained in the booklet, handout, cards, scoring sheet and calculator
  means: 'A footnote: a question that was left out is taken as zero, or as the answer “no”.'
work.so_far:
  where: The scoring rules, as explained in the booklet, handout, cards, scoring sheet and calculator
  means: Fragment in brackets after the name of something noted each turn, meaning its sum up to the present turn.
work.somebody_named:
  where: The scoring rules, as explained in the booklet, handout, cards, scoring sheet and calculator
  means: 'A condition, after “If”: the answer to that question is one of the sides, not “nobody”.'
  with: {holder: '“Who holds the bridge?”'}
work.start:
  where: The scoring rules, as explained in the booklet, handout, cards, scoring sheet and calculator
  means: 'A sentence giving what something tracked turn by turn is at the outset: a number, a side, yes or no.'
  with: {value: '0'}
work.still_level:
  where: Under “Result of the game”, in the rules and on the scoring sheet
  means: A sentence giving a second or later tie-break, for sides that the one before did not separate.
  with: {rule: the lowest “Units lost” wins}
work.stops:
  where: The scoring rules, as explained in the booklet, handout, cards, scoring sheet and calculator
  means: Follows a condition (“it”) that ends the game as soon as it is true at the close of a turn.
work.success:
  where: The scoring rules, as explained in the booklet, handout, cards, scoring sheet and calculator
  means: 'A condition: the dice result noted is as good as that row of a chart requires.'
  with: {roll: “Escape roll”, table: “Escape”, row: “Distance”}
work.success.cell:
  where: The scoring rules, as explained in the booklet, handout, cards, scoring sheet and calculator
  means: 'A condition: the dice result noted is as good as a chart requires where that row and column meet.'
  with: {roll: “Escape roll”, table: “Escape”, row: “Distance”, column: “Weather”}
work.theirs:
  where: The scoring rules, as explained in the booklet, handout, cards, scoring sheet and calculator
  means: "The enemy's figure for the same thing. It ends a comparison: “Objectives held” is more than its opponent's."
work.then:
  where: The scoring rules, as explained in the booklet, handout, cards, scoring sheet and calculator
  means: Follows a list of conditions, and gives what is scored if they are met. It means “in that case”, not “next”.
  with: {result: 3 points}
work.these_sides:
  where: The scoring rules, as explained in the booklet, handout, cards, scoring sheet and calculator
  means: A sentence naming the armies for which this value is worked out.
  with: {sides: Red / Blue}
work.tick_counts:
  where: The small print under a line of the scoring sheet
  means: 'A note on a sum that includes tick boxes: each marked box adds one.'
work.tick_if:
  where: The small print under a line of the scoring sheet
  means: Tells players when to mark the box beside it. It is made into a sentence.
  with: {condition: “Units on the bridge” is at least 1}
work.ticked:
  where: The small print under a line of the scoring sheet
  means: 'A condition, after “If”: the named box on the sheet has been marked.'
  with: {box: “Bridge held”}
work.tie:
  where: Under “Result of the game”, in the rules and on the scoring sheet
  means: A sentence saying what happens when no tie-break separates the leading sides.
work.tie_box:
  where: Under “Result of the game”, on the scoring sheet
  means: Label of the box to tick when the sides finish equal; the calculator shows it too. A noun.
work.tie_boxes:
  where: Under “Result of the game”, on the scoring sheet
  means: Label of the box to tick when some of three or more sides share the win. Players also tick those sides' boxes.
work.title:
  where: The Victory section of the booklet, the handout and the cards
  means: Heading over the definitions of the things that the scoring depends on. The scoring sheet uses it too.
work.total.enemy:
  where: The scoring rules, as explained in the booklet, handout, cards, scoring sheet and calculator
  means: The victory points of the enemy of the side being scored, as part of a condition or a sum.
work.total.own:
  where: The scoring rules, as explained in the booklet, handout, cards, scoring sheet and calculator
  means: The victory points of the side being scored, as in “If this side's total is at least 10”.
work.total.side:
  where: The scoring rules, as explained in the booklet, handout, cards, scoring sheet and calculator
  means: The victory points of the side named, as part of a condition or a sum. The name cannot be inflected.
  with: {side: Red}
work.totals.differ:
  where: The scoring rules, as explained in the booklet, handout, cards, scoring sheet and calculator
  means: 'A condition: the two sides do not have the same victory points. It follows “If”, or becomes a sentence.'
work.totals.equal:
  where: The scoring rules, as explained in the booklet, handout, cards, scoring sheet and calculator
  means: 'A condition: the two sides have the same victory points. It follows “If”, or becomes a sentence.'
work.totals.gap:
  where: The scoring rules, as explained in the booklet, handout, cards, scoring sheet and calculator
  means: The difference between the two sides' victory points, whoever leads. It may be followed by “is at least 3”.
work.totals.higher:
  where: The scoring rules, as explained in the booklet, handout, cards, scoring sheet and calculator
  means: "A condition: of the two sides' victory points, these are the greater."
  with: {total: the total for Red}
work.totals.lead:
  where: The scoring rules, as explained in the booklet, handout, cards, scoring sheet and calculator
  means: 'A condition: one side leads on victory points by some margin, which comes as a ready phrase.'
  with: {total: the total for Red, by: by at least 3}
work.turn_before:
  where: The scoring rules, as explained in the booklet, handout, cards, scoring sheet and calculator
  means: Fragment in brackets after a name, meaning its value in the previous game turn.
work.turn_loss:
  where: The scoring rules, as explained in the booklet, handout, cards, scoring sheet and calculator
  means: A sentence limiting the points that one penalty can take away in a single game turn.
  with: {cap: 2 points}
work.unsigned:
  where: The scoring rules, as explained in the booklet, handout, cards, scoring sheet and calculator
  means: An amount taken as positive, so that −3 counts as 3.
  with: {value: “Balance”}
work.up:
  where: The scoring rules, as explained in the booklet, handout, cards, scoring sheet and calculator
  means: An amount whose fraction is raised to the next whole number.
  with: {value: “Units lost” ÷ 2}
work.value_of:
  where: The scoring rules, as explained in the booklet, handout, cards, scoring sheet and calculator
  means: The name of a figure as the subject of “… is at least 2”. Add a noun such as “the value” if your verb needs one to agree with; otherwise leave it.
  with: {label: “Objectives held”}
work.winner:
  where: The scoring rules, as explained in the booklet, handout, cards, scoring sheet and calculator
  means: 'A condition, after “If”: the side named has won, alone or jointly.'
  with: {side: Red}
work.wins.highest:
  where: Under “Result of the game”, in the rules and on the scoring sheet
  means: 'The side with the most of something wins. Lower case: it becomes a sentence, or follows “Among sides that are level, …”.'
  with: {value: “Objectives held”}
work.wins.if:
  where: Under “Result of the game”, in the rules and on the scoring sheet
  means: A side that meets the condition beats those that do not. It becomes a sentence, or follows “Among sides that are level, …”.
  with: {condition: “Holds the bridge” applies}
work.wins.lowest:
  where: Under “Result of the game”, in the rules and on the scoring sheet
  means: 'The side with the least of something wins. Lower case: it becomes a sentence, or follows “Among sides that are level, …”.'
  with: {value: “Units lost”}
work.wins.named:
  where: Under “Result of the game”, in the rules and on the scoring sheet
  means: The winner is the side given as the answer to that question. It becomes a sentence, or follows “Among sides that are level, …”.
  with: {holder: '“Who holds the bridge?”'}
work.wins.total:
  where: Under “Result of the game”, in the rules and on the scoring sheet
  means: The side with the most victory points wins. It becomes a sentence, or follows “Among sides that are level, …”.
work.within:
  where: The scoring rules, as explained in the booklet, handout, cards, scoring sheet and calculator
  means: An amount with both a minimum and a maximum.
  with: {value: “Units left” − 2, low: '0', high: '6'}
work.won:
  where: The scoring rules, as explained in the booklet, handout, cards, scoring sheet and calculator
  means: 'A condition, after “If”: the side being scored is the winner, or one of them.'
'yes':
  where: The scoring rules, and values shown by the calculator
  means: 'The positive answer to a question, as in: the answer to “Bridge held?” is yes. Lower case.'
