"""Whatever gettext's own compiler accepts is read as it reads it."""

import gettext
import subprocess

import pytest

from publisher.translate.po.credits import credit_of
from publisher.translate.po.reader import catalogue_from, parse_catalogue

HEAD = 'msgid ""\nmsgstr "Content-Type: text/plain; charset={}\\n"\n\n'
BODIES = [
    'msgctxt "k" msgid "a" "b" msgstr "c""d" msgid "e" msgstr "f"',
    'msgctxt\n"k"\nmsgid\n\n\t"a"\nmsgstr\n  "b"',
    'msgid "a"\nmsgstr "b" # why\nmsgid "c"\nmsgstr "d" #, fuzzy\nmsgid "e"\nmsgstr "f"',
    'msgid "a"\nmsgstr "one \\\ntwo"',
    'msgid "a"\nmsgstr "\\303\\251 \\xc3\\xa9 \\101\\t\\"\\\\"',
    '#, c-format fuzzy\nmsgid "a"\nmsgstr "b"\n\n#,fuzzy\nmsgid "c"\nmsgstr "d"\n\n#! fuzzy\nmsgid "e"\nmsgstr "f"',
    '\f\nmsgid"a"\nmsgstr"b"\n#~ msgid "old" msgstr "gone"\n#~\n',
    'domain "messages"\nmsgid "a"\nmsgstr "b"',
    'msgid "a"\nmsgstr "b"\nmsgid "n"\nmsgid_plural "ns"\nmsgstr [ 0 ] "x"\nmsgstr[1]\n"y"',
]


def printable(catalogue):
    entries = (it for it in catalogue.current.values() if it.written and not it.fuzzy)
    return {it.source if it.key is None else f"{it.key}\x04{it.source}": it.translation for it in entries}


@pytest.mark.parametrize(
    ("charset", "body"), [*(("UTF-8", body) for body in BODIES), ("ISO-8859-2", 'msgid "a"\nmsgstr "ż \\277"')]
)
def test_it_agrees_with_msgfmt_and_writes_the_same_back(tmp_path, charset, body):
    data = (HEAD.format(charset) + body + "\n").encode(charset)
    subprocess.run(["msgfmt", "-o", tmp_path / "a.mo", "-"], input=data, check=True, capture_output=True)
    with (tmp_path / "a.mo").open("rb") as file:
        theirs = {key: it for key, it in gettext.GNUTranslations(file)._catalog.items() if key and isinstance(key, str)}
    ours = catalogue_from(data, "a.po")
    assert printable(ours) == theirs == printable(catalogue_from(ours.to_bytes(), "a.po"))


def test_a_line_of_sticky_flags_holds_flags():
    [entry] = parse_catalogue('#= no-wrap, accept-number-mismatch\n#= fuzzy\nmsgid "a"\nmsgstr "b"\n').entries
    assert entry.fuzzy and entry.accepts("number-mismatch") and entry.comments == ()


def test_people_are_credited_and_robots_are_not():
    lines = [
        "FIRST AUTHOR <EMAIL@ADDRESS>, YEAR.",
        '"Ann B. Other" <ann@example.org>, 2025, 2026.',
        "Deleted User <noreply+7@weblate.org>, 2026.",
        "Some add-on <noreply-addon-some@weblate.org>, 2026.",
        "bo@example.org <bo@example.org>, 2026.",
        "Cy Shy <cy@users.noreply.hosted.weblate.org>, 2026.",
        "SPDX-FileCopyrightText: 2024, 2026 Di Last <di@example.org>",
    ]
    catalogue = parse_catalogue("".join(f"# {line}\n" for line in lines) + HEAD.format("UTF-8"))
    assert credit_of(catalogue).translators == ("Ann B. Other", "Cy Shy", "Di Last")


def test_the_charset_is_found_after_any_length_of_comments():
    text = "# charset=ascii, once\n" * 2000 + HEAD.format("ISO-8859-2") + 'msgid "a"\nmsgstr "żółw"\n'
    assert printable(catalogue_from(text.encode("iso-8859-2"), "a.po")) == {"a": "żółw"}
