"""Names as people list them with no header: one a line, several a line, or copied from a mail client."""

import re
from collections.abc import Sequence

from core.values import Refused

MAX_LINE = 2_000
SUFFIX = re.compile(r"(?:Jr|Sr|II|III|IV)\.?")
# These are never names. The second kind can be, as in Anna List.
TITLE_WORDS = {"class", "period", "roster", "section", "exported", "report", "register", "names", "students", "pupils"}
MAYBE_TITLE_WORDS = {"list", "grade", "year", "group", "form", "student", "pupil", "name", "term"}
# Headings in other languages. The teacher is asked what they head, rather than have a learner called Nombre.
FOREIGN = {
    "nombre",
    "nombres",
    "apellido",
    "apellidos",
    "alumno",
    "nom",
    "prénom",
    "nome",
    "cognome",
    "naam",
    "vorname",
}


class NeedsColumns(Refused):
    def __init__(self, line: str) -> None:
        super().__init__(
            f"At “{line[:60]}”, no row says which columns hold the names. Choose the columns, or add a header such as "
            "Name, or First name and Last name."
        )


def _pieces(text: str) -> list[str]:
    """What stands between commas. A suffix such as Jr. stays with its name."""
    pieces: list[str] = []
    for piece in filter(None, (each.strip(' "') for each in text.split(","))):
        pieces += [f"{pieces.pop()} {piece}" if pieces and SUFFIX.fullmatch(piece) else piece]
    return pieces


def given_first(name: str) -> str:
    """ "Family, Given" is turned round, and a suffix stays at the end."""
    parts = [part.strip() for part in name.split(",") if part.strip()]
    suffixes = [part for part in parts[1:] if SUFFIX.fullmatch(part)]
    return " ".join([*reversed([part for part in parts if part not in suffixes]), *suffixes])


def _whole_names(pieces: Sequence[str]) -> bool:
    return len(pieces) > 1 and all(" " in piece and not re.search(r"\d", piece) for piece in pieces)


def names_in(cells: Sequence[str]) -> list[list[str]]:
    """A comma parts a family name from a given one, or else two people. The list as a whole says which."""
    split = list(map(_pieces, cells))
    if any(len(pieces) > 2 and _whole_names(pieces) for pieces in split):
        if mixed := [
            cell for cell, pieces in zip(cells, split, strict=True) if pieces[1:] and not _whole_names(pieces)
        ]:
            raise Refused(f"“{mixed[0][:60]}” could be one name or several. Put each name on its own line.")
        return split
    pairs = [(cell, pieces) for cell, pieces in zip(cells, split, strict=True) if len(pieces) > 1]
    if many := [cell for cell, pieces in pairs if len(pieces) > 2]:
        raise NeedsColumns(many[0])
    if pairs and all(_whole_names(pieces) for _, pieces in pairs):
        raise Refused(
            f"“{pairs[0][0][:60]}” could be one name or two. Put each name on its own line, given name first."
        )
    return [[given_first(cell)] for cell in cells]


def _is_title(line: str, rest: Sequence[str]) -> bool:
    words = re.findall(r"\w+", line)
    folded = {word.casefold() for word in words}
    numbered = re.search(r"\d", line) and not any(re.search(r"\d", each) for each in rest)
    if numbered or line.endswith(":") or folded & TITLE_WORDS or folded <= MAYBE_TITLE_WORDS:
        return True
    if folded & MAYBE_TITLE_WORDS:
        raise Refused(f"“{line[:60]}” could be a title or a name. Remove it, or put the header Name above the names.")
    return False


def _addressees(text: str) -> list[str]:
    """From `Ana Ruiz <ana@example.org>; "Gil, Luis" <luis@example.org>`."""
    *named, rest = re.split(r"<[^<>]*>", re.sub(r"(?i)\A\s*(?:to|b?cc):", "", text))
    names = [name.strip(" \t,;\"'") for name in (*named, *[rest] * bool(rest.strip(" \t,;.")))]
    if any("@" in name or not name for name in names):
        raise Refused("An address in that list has no name beside it. Add the name, or remove the address.")
    return names


def read_list(lines: Sequence[str]) -> list[str]:
    lines = [re.sub(r"^\s*(?:\d+[.):]?|[-*•])[\s,;]+", "", line) for line in lines]
    lines = [each for line in lines for each in (_addressees(line) if re.search(r"<[^<>]*>", line) else [line])]
    if any(len(line) > MAX_LINE for line in lines):
        raise Refused(f"A line is longer than {MAX_LINE:,} characters. Put one name on each line.")
    lines = [re.sub(r"(?<![^\s,;])[^\s,;@]++@[^\s,;]+", "", line).strip(" \t,;") for line in lines]
    lines = [line for line in lines if re.search(r"\w", line)]
    if lines and FOREIGN & set(re.findall(r"\w+", lines[0].casefold())):
        raise NeedsColumns(lines[0])
    rows = [
        [cell.strip(' "') for cell in re.split(r"\t|;|\||,(?! )", line) if not re.fullmatch(r"[\d\s.,%/-]*", cell)]
        for line in lines
    ]
    rows = list(filter(None, rows))
    if len(rows) > 1 and len(rows[0]) == 1 and _is_title(rows[0][0], [cell for row in rows[1:] for cell in row]):
        rows = rows[1:]
    if len(rows) == 1 and len(alone := [piece for cell in rows[0] for piece in _pieces(cell)]) > 2:
        return list(map(given_first, rows[0])) if len(rows[0]) > 1 else alone
    if wide := [row for row in rows if len(row) > 1]:
        raise NeedsColumns(", ".join(wide[0]))
    return [name for names in names_in([cell for [cell] in rows]) for name in names]
