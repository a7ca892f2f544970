"""Columns that are lined up with spaces, so that a cell may hold spaces or be empty."""

import re
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, reduce
from operator import or_

from ladder.files.column_names import is_label
from ladder.files.formats.text.delimiters import NONE, SPACES, split_loosely

_PADDING = re.compile(" {2,}")
_WIDEST = 5_000

Gutter = tuple[int, int]  # a run of places that every line leaves blank


@dataclass(frozen=True)
class Alignment:
    gutters: list[Gutter]
    ruled: bool = False  # a ruler gave the gutters

    def split(self, line: str) -> list[str]:
        if "\t" in line:
            line = line.expandtabs()
        if fitting := self._fit(line.ljust(self.gutters[-1][1])):
            cells = list(map(str.strip, fitting.groups()))
            if self.ruled or cells[-1] or any(cells[1:]):
                return cells
        # A cell is too long for its column, or the line is a title.
        for parts in (_PADDING.split(line.strip()), line.split()):
            if len(parts) == len(self.gutters) + 1:
                return parts
        cuts = [line.ljust(end).rfind(" ", start, end) for start, end in self.gutters]
        if -1 in cuts:
            return [line.strip()]
        return [line[a:b].strip() for a, b in zip([0, *cuts], [*cuts, None], strict=True)]

    @cached_property
    def _fit(self) -> Callable[[str], re.Match[str] | None]:
        starts = [0, *(end for _, end in self.gutters)]
        cells = (
            f"(.{{{a - at}}}) {{{b - a}}}" for at, (a, b) in zip(starts, self.gutters, strict=False)
        )
        return re.compile("".join(cells) + "(.*)").match


def find_alignment(sample: list[str], ruler: str = "") -> Alignment | None:
    lines = [line.expandtabs().rstrip() for line in sample]
    if not lines or max(map(len, [ruler, *lines])) > _WIDEST:
        return None
    if re.fullmatch(r" *[-=]+( +[-=]+)+ *", ruler):
        gutters = [gap.span() for gap in re.finditer(r"(?<=\S) +(?=\S)", ruler)]
        fitting = sum(not any(line[a:b].strip() for a, b in gutters) for line in lines)
        # Some tools draw the ruler, and then do not pad the rows.
        reaching = len(lines) == 1 or any(len(line) > gutters[0][1] for line in lines[1:])
        if reaching and fitting >= 0.9 * len(lines):
            return Alignment(gutters, ruled=True)
    lines = _under_titles([line.partition(" # ")[0].rstrip() for line in lines])
    gutters = _parting(_gutters(lines), lines)
    if not any(2 * _padded(gutter, lines) >= len(lines) for gutter in gutters):
        return None
    found = Alignment(gutters)
    split = sum(sum(map(bool, found.split(line))) > 1 for line in lines)
    return found if 2 * split > len(lines) else None


def suits_better(found: Alignment, delimiter: str, sample: list[str]) -> bool:
    """Whether the columns are aligned, and not parted by the delimiter that was guessed."""
    if found.ruled:
        return True
    if delimiter not in (NONE, SPACES):
        return not is_separator(delimiter, sample, found.gutters[0][0])
    if any(re.search(r'(^|\s)=?"|\s#\s|^\s*- ', line) for line in sample[-20:]):
        # Quotes, comments and bullets are typed text, unless its lines are of every width.
        return len({len(split_loosely(line.partition(" # ")[0], SPACES)) for line in sample}) > 2
    by_words = all(found.split(line) == split_loosely(line, SPACES) for line in sample)
    return len(found.gutters) > 1 or not by_words


def is_separator(delimiter: str, sample: list[str], first_gap: int) -> bool:
    """Whether a mark parts padded cells: it keeps its place or touches the padding."""
    headed = sum(map(is_label, sample[0].split(delimiter)[:20])) > 1
    titles = next((at for at, line in enumerate(sample) if delimiter in line), 0)
    sample = sample[min(titles, len(sample) // 2) :]
    if 2 * sum(delimiter in line for line in sample) < len(sample):
        return False
    if delimiter == "\t" or headed:
        return True
    mark = re.escape(delimiter)
    touching = sum(bool(re.search(rf"  {mark}|{mark}  ", line)) for line in sample)
    place, lines = Counter(line.find(delimiter) for line in sample).most_common(1)[0]
    steady = lines >= 0.8 * len(sample) and 0 <= place <= first_gap + 2
    # People put a space after a comma, and programs do not.
    tight = sum(bool(re.search(rf"{mark}\S", line)) for line in sample)
    return steady or 2 * touching > len(sample) or tight >= 0.8 * len(sample)


def are_padded_records(sample: list[str]) -> bool:
    length, lines = Counter(map(len, sample)).most_common(1)[0] if sample else (0, 0)
    padded = sum("   " in line for line in sample)
    return length >= 20 and lines >= max(0.8 * len(sample), 3) and 2 * padded > len(sample)


def _under_titles(lines: list[str]) -> list[str]:
    """Leave out the titles above aligned lines, and a total below, which would close a gutter."""
    top = min(len(lines) // 2, 30)
    choices = lines[top:], lines[top:-1] if len(lines) > 4 else []
    core = max(choices, key=lambda core: bool(_wide(core)))
    wide = _wide(core)
    for line in reversed(lines[:top]):
        if any("  " not in line.ljust(end)[start:end] for start, end in wide):
            break
        core = [line, *core]
    return core


def _wide(lines: list[str]) -> list[Gutter]:
    return [(start, end) for start, end in _gutters(lines) if end - start > 1]


def _gutters(lines: list[str]) -> list[Gutter]:
    marked = (re.sub(r"\s", "0", re.sub(r"\S", "1", line)) for line in lines)
    masks = (int(marks[::-1] or "0", 2) for marks in marked)
    filled = f"{reduce(or_, masks, 0):b}"[::-1]
    return [gap.span() for gap in re.finditer("(?<=1)0+(?=1)", filled)]


def _parting(gutters: list[Gutter], lines: list[str]) -> list[Gutter]:
    """Keep the gutters that part columns, and not those that lie between two words by chance."""
    kept: list[Gutter] = []
    edges = [(0, 0), *gutters, (_WIDEST, _WIDEST)]
    for before, (start, end), after in zip(edges, gutters, edges[2:], strict=False):
        left = [line[before[1] : start].strip() for line in lines]
        both = sum(
            bool(a and line[end : after[0]].strip()) for a, line in zip(left, lines, strict=True)
        )
        coded = all(" " not in cell and (cell.isupper() or re.search(r"\d", cell)) for cell in left)
        parts = _padded((start, end), lines) or (coded and len(lines) > 2)
        if end - start > 1 or (parts and both > max(len(lines) / 2, 1)):
            kept.append((start, end))
    return kept


def _padded(gutter: Gutter, lines: list[str]) -> int:
    return sum("  " in line[gutter[0] - 1 : gutter[1] + 1] for line in lines)
