"""OpenDocument's styles: which sheets they hide, and their number formats as xlsx writes them."""

import re
from xml.etree.ElementTree import Element

from ladder.files.formats.books.number_formats import BOOLEAN, GENERAL

ODF = "{urn:oasis:names:tc:opendocument:xmlns:%s:1.0}"
_NUMBER, _STYLE, _TABLE = ODF % "datastyle", ODF % "style", ODF % "table"

# Short and long.
_DATE_PARTS = {
    "year": ("yy", "yyyy"),
    "month": ("m", "mm"),
    "day": ("d", "dd"),
    "day-of-week": ("ddd", "dddd"),
    "hours": ("h", "hh"),
    "minutes": ("m", "mm"),
    "seconds": ("s", "ss"),
    "am-pm": ("AM/PM", "AM/PM"),
}
_MOST_PLACES = 30


class Styles:
    def __init__(self) -> None:
        self.hiding: set[str] = set()
        self._cells: dict[str, tuple[str, str]] = {}  # their data style, and their parent
        self._codes: dict[str, str] = {}
        self._maps: dict[str, list[tuple[str, str]]] = {}

    def add(self, element: Element) -> None:
        name = element.get(_STYLE + "name", "")
        if element.tag == _STYLE + "style":
            if any(child.get(_TABLE + "display") == "false" for child in element):
                self.hiding.add(name)
            if element.get(_STYLE + "family") == "table-cell":
                data, parent = (
                    element.get(f"{_STYLE}{n}-style-name", "") for n in ("data", "parent")
                )
                self._cells[name] = data, parent
        elif element.tag.startswith(_NUMBER):
            self._codes[name] = _code(element)
            self._maps[name] = [
                (child.get(_STYLE + "condition", ""), child.get(_STYLE + "apply-style-name", ""))
                for child in element.findall(_STYLE + "map")[:3]
            ]

    def format_of(self, style: str) -> str:
        data = ""
        for _ in range(10):  # parents could form a ring
            data, style = self._cells.get(style, ("", ""))
            if data or not style:
                break
        if data not in self._codes:
            return GENERAL
        tests = [test.removeprefix("value()").replace(" ", "") for test, _ in self._maps[data]]
        sections = [self._codes.get(other, GENERAL) for _, other in self._maps[data]]
        if tests not in ([">=0"], [">0"], [">0", "<0"], [">0", "<0", "=0"]):
            sections = [f"[{test}]{code}" for test, code in zip(tests, sections, strict=True)]
        return ";".join([*sections, self._codes[data]])


def _code(style: Element) -> str:
    elapsed = style.get(_NUMBER + "truncate-on-overflow") == "false"
    code = ""
    for part in style:
        kind = part.tag.removeprefix(_NUMBER)
        if kind in _DATE_PARTS:
            letters = _DATE_PARTS[kind][part.get(_NUMBER + "style") == "long"]
            letters += "mm" * (part.get(_NUMBER + "textual") == "true")
            code += f"[{letters}]" if elapsed else letters
            code += _decimals(part)
            elapsed = False
        elif kind == "number":
            fixed = part.get(_NUMBER + "decimal-places") is not None
            code += _digits(part) if fixed or _count(part, "min-integer-digits") > 1 else GENERAL
        elif kind == "scientific-number":
            code += f"{_digits(part)}E+{'0' * _count(part, 'min-exponent-digits', 2)}"
        elif kind == "fraction":
            above, below = (
                _count(part, f"min-{n}-digits", 1) for n in ("numerator", "denominator")
            )
            whole = "# " * (part.get(_NUMBER + "min-integer-digits") is not None)
            code += f"{whole}{'?' * (above or 1)}/{'?' * (below or 1)}"
        elif kind == "boolean":
            code += BOOLEAN
        elif kind == "text-content":
            code += "@"
        elif kind in ("text", "currency-symbol"):
            code += _literal(part.text or "", style.tag)
        elif "#ff0000" in part.attrib.values():
            code += "[Red]"
    return code or GENERAL


def _digits(part: Element) -> str:
    places = "0" * _count(part, "min-integer-digits") or "#"
    if part.get(_NUMBER + "grouping") == "true":
        places = places.rjust(4, "#")
        places = f"{places[:-3]},{places[-3:]}"
    inside = [
        (_count(text, "position"), _literal(text.text or "", ""))
        for text in part.findall(_NUMBER + "embedded-text")[:_MOST_PLACES]
    ]
    for position, text in sorted(inside, reverse=True):
        places = places.rjust(position + 1, "#")
        places = places[: len(places) - position] + text + places[len(places) - position :]
    return places + _decimals(part) + "," * (part.get(_NUMBER + "display-factor", "").count("000"))


def _decimals(part: Element) -> str:
    most = _count(part, "decimal-places")
    least = min(_count(part, "min-decimal-places", most), most)
    return "." + ("0" * least).ljust(most, "#") if most else ""


def _count(part: Element, name: str, default: int = 0) -> int:
    given = part.get(_NUMBER + name, "")
    return min(int(given), _MOST_PLACES) if re.fullmatch("[0-9]{1,9}", given) else default


def _literal(text: str, style: str) -> str:
    plain = "-() :" + "%" * ("percentage" in style) + "/.," * style.endswith("date-style")
    others = f'[^{re.escape(plain)}"]+|"'
    return re.sub(others, lambda run: '\\"' if run[0] == '"' else f'"{run[0]}"', text[:255])
