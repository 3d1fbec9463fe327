"""A sheet, handled as a translator would."""

import json

import openpyxl

FIRST = 6
"""The first row of entries."""


class Spreadsheet:
    def __init__(self, club, *arguments):
        self.club, self.path = club, club.root / "sheet.xlsx"
        result = club.run("locales", "export", *arguments, "--out", self.path, "--force")
        assert result.exit_code == 0, result.output
        self.book = openpyxl.load_workbook(self.path)
        self.page = self.book.active
        self.names = [cell.value[1:] for cell in self.page[1]]

    @property
    def rows(self):
        return [dict(zip(self.names, row, strict=True)) for row in self.page.iter_rows(min_row=FIRST)]

    def cell(self, key, column="translation"):
        return next(row[column] for row in self.rows if row["key"].value == key)

    def type(self, key, text, column="translation"):
        self.cell(key, column).value = text

    def sign(self, name, row=4):
        self.page.cell(row, self.names.index("translation") + 1, name)

    def sort(self):
        values = sorted(([cell.value for cell in row.values()] for row in self.rows), key=str, reverse=True)
        for row, moved in zip(self.rows, values, strict=True):
            for cell, value in zip(row.values(), moved, strict=True):
                cell.value = value

    def send_back(self):
        self.book.save(self.path)
        return self.club.run("locales", "import", self.path)


def status_of(club, *arguments):
    return json.loads(club.run("locales", "status", "--format=json", *arguments).stdout)
