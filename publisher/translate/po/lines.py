"""Gettext lets words and strings stand anywhere on a line. This gives each a line, as its own tools would."""

import re
from collections.abc import Iterator

_STRING = r'"([^"\\]*(?:\\.[^"\\]*)*)"'
LINE = re.compile(rf"(msgctxt|msgid_plural|msgid|msgstr(?:\[\d+\])?)?[ \t]*{_STRING}")
_TOKEN = re.compile(rf"\s*({_STRING}|msgctxt|msgid_plural|msgid|msgstr(?:\s*\[\s*\d+\s*\])?|domain|#.*)")


def usual_lines(text: str) -> Iterator[tuple[int, str]]:
    """Each with its number in the file. A line that makes no sense is given as it is."""
    lines, keyword = enumerate(re.split(r"\r\n?|\n", text), 1), ""
    for number, typed in lines:
        line = typed.strip()
        mark = "#~ " if line.startswith("#~") and line[2:].lstrip().startswith(("msg", '"')) else ""
        line = line[2:].lstrip() if mark else line
        if not line or line[0] == "#" or (not keyword and LINE.fullmatch(line)):
            yield number, typed
            continue
        whole = typed
        while whole.endswith("\\") and (following := next(lines, None)):
            whole = whole[:-1] + following[1]
        if (tokens := _tokens(whole.strip()[2:] if mark else whole.strip())) is None:
            yield number, keyword + typed
            tokens, keyword = [], ""
        for token in tokens:
            if token[0] == "#":
                yield number, token
            elif token[0] != '"':
                yield from [(number, keyword)] * bool(keyword)
                keyword = "".join(token.split()) + " "
            else:
                yield from [(number, mark + keyword + token)] * (keyword != "domain ")
                keyword = ""
    yield from [(number, keyword)] * bool(keyword)


def _tokens(line: str) -> list[str] | None:
    tokens, at = [], 0
    while found := _TOKEN.match(line, at):
        tokens.append(found[1])
        at = found.end()
    return tokens if at == len(line) else None
