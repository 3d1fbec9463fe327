"""The fixed words of the preview's page."""

from publisher.problems import say

LABELS = {
    "preview": say("Preview"),
    "scenario": say("Scenario"),
    "kind": say("Document"),
    "language": say("Language"),
    "pdf": say("Open the PDF"),
    "busy": say("Setting the pages…"),
    "stopped": say("The preview has stopped. Run `publisher serve` to go on."),
    "tools": say("Editing"),
    "invitation": say("Click any text on the pages to change it."),
    "add": say("Add"),
    "rule": say("A rule"),
    "map": say("Map"),
    "text": say("File text"),
    "build": say("Build the PDFs"),
    "building": say("Building…"),
    "undo": say("Undo"),
    "redo": say("Redo"),
    "next": say("Next to translate"),
    "close": say("Close"),
    "save": say("Save"),
    "onward": say("Save and go to the next"),
    "cancel": say("Cancel"),
    "up": say("Move up"),
    "down": say("Move down"),
    "remove": say("Remove"),
    "alike": say("Several things read like this. Change:"),
    "all": say("Change the others too"),
    "source": say("Source"),
    "previous": say("The source, when this was translated"),
    "figures": say("A name in braces prints a figure:"),
    "meanwhile": say("The file now has:"),
    "again": say("Save again, to put your text into the file as it now is."),
    "meant": say("It is meant"),
    "kept": say("What you typed, which is not saved"),
    "unsaved": say("You typed this earlier, and it is not saved yet."),
    "drag": say(
        "Drag a handle, or move it with the arrow keys and press Enter. "
        "Click one to name, resize or remove its feature."
    ),
    "no_map": say("This scenario has no map yet. Choose a deployment under “Add”."),
}
