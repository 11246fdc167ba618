"""Workbooks from Excel and LibreOffice."""

import re
import zipfile
from contextlib import suppress
from pathlib import Path
from xml.etree.ElementTree import fromstring

from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from helpers.errors import LabError
from helpers.reviews.files.header import TITLE_ROWS, Hints, find_header, named_rows
from helpers.reviews.files.source import MAX_WHOLE, SAMPLE_ROWS, Cells, Source, cell_text

MAX_AREA = 50_000_000  # cells in the rectangle around a sheet's data, all of which the library holds in memory
_CELL = re.compile(rb'<(?:\w+:)?c r="([A-Z]+)(\d+)"([^>/]*)>(.*?)</(?:\w+:)?c>', re.DOTALL)
_LINK = "{http://schemas.openxmlformats.org/officeDocument/2006/relationships}id"
_UNSOLVED = re.compile(rb"<(\w+:)?f[ >/](?!.*<(\w+:)?v>[^<])", re.DOTALL)


def _sheet_xml(path: Path, title: str) -> tuple[bytes, list[str]]:
    """An .xlsx sheet's own file, and the number format of each style. Other kinds of workbook have neither."""
    if not zipfile.is_zipfile(path):
        return b"", []
    with zipfile.ZipFile(path) as archive:
        parts = ("xl/workbook.xml", "xl/_rels/workbook.xml.rels", "xl/styles.xml")
        book, links, styles = (fromstring(archive.read(p) if p in archive.namelist() else "<none/>") for p in parts)
        ids = [sheet.get(_LINK) for sheet in book.iterfind(".//{*}sheet") if sheet.get("name") == title]
        files = ["xl/" + link.attrib["Target"].removeprefix("/xl/") for link in links if link.get("Id") in ids]
        codes = {each.get("numFmtId"): each.get("formatCode", "") for each in styles.iterfind(".//{*}numFmt")}
        formats = [codes.get(each.get("numFmtId"), "") for each in styles.iterfind("{*}cellXfs/*")]
        xml = b"".join(map(archive.read, files))
    if book.find("{*}calcPr[@fullCalcOnLoad='1']") is not None:  # XlsxWriter, and so pandas, puts 0 for every value
        xml = xml.replace(b"</f><v>0</v>", b"</f>")
    return xml, formats


def _read_sheet(path: Path, book: CalamineWorkbook, title: str) -> tuple[list[Cells], list[str]]:
    """The library tells neither which numbers are shown as 007, nor which formulas have no stored value."""
    xml, formats = _sheet_xml(path, title)
    padded = {f' s="{style}"'.encode(): len(code) for style, code in enumerate(formats) if set(code) == {"0"}}
    widths: dict[tuple[int, int], int] = {}
    unsolved: dict[tuple[int, int], str] = {}
    columns = 0
    for letters, row, attributes, content in map(re.Match.groups, _CELL.finditer(xml)):
        column = sum((letter - 64) * 26**power for power, letter in enumerate(letters[::-1]))
        if (columns := max(columns, column)) * int(row) > MAX_AREA:
            raise LabError(f"The sheet {title!r} spans over the limit of {MAX_AREA:,} cells. Save it as CSV.")
        widths |= {(int(row), column): width for style, width in padded.items() if style in attributes}
        if b't="str"' not in attributes and _UNSOLVED.match(content):
            unsolved[int(row), column] = (letters + row).decode()
    sheet, rows = book.get_sheet_by_name(title), []
    top, left = sheet.start or (0, 0)
    for line, stored in enumerate(sheet.to_python(), top + 1):
        values = ["" if (line, at) in unsolved else value for at, value in enumerate(stored, left + 1)]
        if any(str(value).strip() for value in values):
            digits = [widths.get((line, at), 0) * isinstance(value, float) for at, value in enumerate(values, left + 1)]
            rows.append((line, list(map(str.zfill, map(cell_text, values), digits))))
    examples = ", ".join(list(unsolved.values())[:3])
    notice = f"Formulas with no stored value count as empty: {len(unsolved):,}, such as {examples}."
    return rows, [f"{notice} To have their values, open the file in a spreadsheet and save it."] * bool(unsolved)


def read_workbook(path: Path, hints: Hints, sheet: str | None) -> Source:
    with suppress(zipfile.BadZipFile), zipfile.ZipFile(path) as archive:
        if sum(member.file_size for member in archive.infolist()) > MAX_WHOLE:
            raise LabError(f"{path.name} is over the limit of {MAX_WHOLE // 10**6} MB unpacked. Save it as CSV.")
    try:
        with path.open("rb") as file, CalamineWorkbook.from_filelike(file) as book:
            titles = [each.name for each in book.sheets_metadata if each.typ == SheetTypeEnum.WorkSheet]
            hidden = [each.name for each in book.sheets_metadata if each.visible != SheetVisibleEnum.Visible]
            asked = [name for name in titles if name.casefold().strip() == str(sheet).casefold().strip()]
            chosen = [name for name in titles if name not in hidden] if sheet is None else asked
            sheets = {title: read for title in chosen if any(read := _read_sheet(path, book, title))}
    except CalamineError as error:
        raise LabError(f"Cannot read {path.name} as a workbook ({error}). Save it again, with no password.") from error
    if not chosen:
        raise LabError(f"{path.name} has no sheet {sheet!r}. Its sheets are: {', '.join(titles)}.")
    likely = [name for name, (rows, _) in sheets.items() if any(hints.names_text(row[1]) for row in rows[:TITLE_ROWS])]
    if len(likely := likely or list(sheets)) > 1:
        raise LabError(f"{path.name} has several sheets: {', '.join(sheets)}. Choose one with --sheet.")
    rows, notices = sheets[likely[0]] if likely else ([], [])
    notices += [f"Only the sheet {title!r} was read. --sheet chooses another." for title in likely if len(sheets) > 1]
    notices += [f"The hidden sheet {title!r} was not read. --sheet chooses it." for title in hidden if sheet is None]
    header, last, said = find_header(rows[:SAMPLE_ROWS], hints, path.name) if rows else ([], 0, [])
    return named_rows(lambda: (row for row in rows if row[0] > last), header, notices + said, "row")
