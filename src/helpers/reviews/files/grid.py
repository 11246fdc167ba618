"""Rows of cells, as a CSV file or a worksheet gives them."""

from collections.abc import Iterable, Iterator, Sequence

Cells = tuple[int, list[str]]  # the line of the file on which a row starts, and its cells
Row = tuple[int, dict[str, str]]
SAMPLE_ROWS = 200  # by which a file's layout is judged


def filled(cells: Sequence[str]) -> list[str]:
    return [cell for cell in cells if cell.strip()]


def column_names(cells: Sequence[str]) -> list[str]:
    """As typed. A name that is there twice gets a number, and a missing one stays empty."""
    names: list[str] = []
    for cell in cells:
        name, copy = cell.strip(), 1
        while name and name in names:
            name = f"{cell.strip()}_{(copy := copy + 1)}"
        names.append(name)
    return names


def named_rows(rows: Iterable[Cells], names: list[str]) -> Iterator[Row]:
    """A filled cell under no name is kept, as `column_3` or the like."""
    for line, cells in rows:
        row = dict.fromkeys(filter(None, names), "")
        for index, cell in enumerate(cells):
            if name := names[index] if index < len(names) else "":
                row[name] = cell
            elif cell.strip():
                row[f"column_{index + 1}"] = cell
        yield line, row
