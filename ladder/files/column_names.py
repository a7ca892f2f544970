"""What the name of a column says about it."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from typing import Literal

from ladder.files.codes import quote, tidy

Role = Literal["old", "new"]


def _set(words: str) -> frozenset[str]:
    return frozenset(words.split())


_CODE = _set("code codes sku skus id identifier ifsc kode codigo código codice код 代码 コード")
# Words that head a column as readily as they stand in a list of words.
_VAGUE = _set(
    "product products item items word words key value number no nr ref reference symbol part "
    "account catalogue catalog"
)
_REMARK = _set("name description title label note notes comment comments remarks status type")
_ROLES: dict[Role, frozenset[str]] = {
    "old": _set(
        "old from source src current before previous prev legacy original existing former start "
        "begin alt alter von ancien viejo antiguo vecchio oud"
    ),
    "new": _set(
        "new to target dst dest destination after replacement successor next end goal "
        "neu neuer nach nouveau nuevo nuovo novo nieuw"
    ),
}
_REPLACED = (
    r"(?:replaced|super[sc]eded|succeeded|ersetzt|abgelost|remplacee?|reemplazad[oa]"
    r"|sub?stituid[oa]|sostituit[oa]|vervangen|erstattet|ersatt|ersatts|erstattes)"
)
_OF_A_CODE = r"(?= (?:code|product|sku|id)\b)"  # by itself, `Closed` or `Final` heads a flag
# In order, and without accents. They head a column too seldom to show that a row is a header.
_OTHER_WAYS = (
    (rf"\b{_REPLACED} (?:by|with|durch|par|por|da|con|door|af|av)\b", "successor"),
    (rf"\bto be(?:{_OF_A_CODE}|$)", "successor"),
    (r"\bto (?:be \w+|replace|retire|change|migrate|move|close|remove|convert)\b", "former"),
    (
        r"\b(?:was|formerly|previously|prior|earlier|predecessor|replace[sd]|super[sc]ede[sd]"
        r"|retired|obsolete|deprecated|discontinued|withdrawn|orig|input|as is|alte[sn]?"
        rf"|(?:expired|inactive|closed|outdated|historic(?:al)?|initial|outgoing){_OF_A_CODE}"
        rf"|(?:acquired|wrong|incorrect){_OF_A_CODE}"
        r"|pre (?:merger|migration|conversion|change)"
        r"|(?:bisherig|fruher|vorher|vorgang|ehemalig|ancien|preceden|anterior|antig|viej|vecchi"
        r"|vorig|voormalig|tidliger|tidigar|gamm[ae]l|gaml|vanh|poprzedn|puvodn|стар|прежн"
        r"|предыдущ)\w*|oude|star[yae]|eski|regi|lama|было"
        r"|quelle|orige[mn]|origine|avant|antes|prima|fran?)\b|^(?:de|da|van)$|[旧舊原]|[変变]更前|이전"
        r"|기존|변경 ?전",
        "former",
    ),
    (
        r"\b(?:present|now|today|(?:aktuel|aktualn|derzeitig|actuel|attual|huidig|n[ua]v[æa]rende"
        r"|nuvarande|nykyi|obecn|текущ)\w*|ac?tual|vigente|mevcut)\b|[現现][行在]|当前|현재",
        "current",
    ),
    (
        r"\b(?:becomes|revised|updated|proposed|future|neue[sn]?|nachher|(?:nachfolg|kunftig|nouvel"
        r"|opvolg|sucesor|successeur|remplacant)\w*|nueva|nuova|nova|nieuwe|ny|nya|nye|nytt|uusi"
        r"|now[yae]|nov[ye]|yeni|uj|baru|нов(?:ыи|ая|ое|ии|а)|стало"
        rf"|surviv(?:or|ing)|output|tgt|soll|(?:acquir(?:er|ing)|final|correct(?:ed)?){_OF_A_CODE}"
        r"|post (?:merger|migration|conversion|change)"
        r"|into|instead|ziel|destino|destinazione|cible|vers|apres|despues|depois|dopo|naar|till?)\b"
        r"|^para$"
        r"|新|[変变]更[後后]|신규|변경 ?후",
        "successor",
    ),
)
# Words that tell the old code from the new only beside each other: `Post code` alone does not.
_OLD_THEN_NEW = _set(
    "pre/post ante/post past/present past/current yesterday/today older/newer initial/final "
    "incorrect/correct wrong/correct wrong/right bad/good invalid/valid find/replace "
    "search/replace losing/gaining donor/recipient acquired/acquirer target/acquirer "
    "retiring/continuing inactive/active expired/valid unmapped/mapped cur/nxt prv/nxt pred/succ "
    "src/trg desde/hasta voor/na före/efter før/efter før/etter przed/po до/после"
)
# These have only a usual order: a code may be put in, or be phased in, and "then" may be to come.
_FIRST_THEN_SECOND = _set(
    "in/out inbound/outbound left/right first/second first/last key/value sending/receiving "
    "then/now outgoing/incoming"
)
_KNOWN = _CODE | _VAGUE | _REMARK | _ROLES["old"] | _ROLES["new"]
_RUN_TOGETHER = re.compile(
    r"^(old|new|from|to|source|target)(?=code|sku|id$|word|cd$|prod|item$|nr$)|(?<=..)(code)$"
)
_FROM_A_DATE = re.compile(
    r"\bfrom (?:\d|(?:january|february|march|april|may|june|july|august|september|october"
    r"|november|december)\b)"
)


def words_of(name: str) -> list[str]:
    """Split a column's name into words, alike for `Old Code`, `old_code` and `OLDCODE`."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", tidy(name[:200])).casefold()
    return [
        part
        for word in re.findall(r"[^\W\d_]+|\d+", spaced)
        for part in _RUN_TOGETHER.split(word)
        if part
    ]


def same_name(one: str, other: str) -> bool:
    return one == other or "".join(words_of(one)) == "".join(words_of(other)) != ""


def is_label(name: str) -> bool:
    """Whether a cell's words are those of a header."""
    return names_code(name) or is_only_header_words(name)


def is_only_header_words(name: str) -> bool:
    words = words_of(name)
    return bool(words) and _KNOWN.issuperset(words)


def names_code(name: str) -> bool:
    words = words_of(name)
    return len(words) <= 5 and not _CODE.isdisjoint(words)


def names_remark(name: str) -> bool:
    return not names_code(name) and not _REMARK.isdisjoint(words_of(name))


def is_the_code(name: str) -> bool:
    """Whether a name surely heads the codes, as `Product code` does and `country code` may not."""
    words = set(words_of(name)) - {"product", "item"}
    return len(words) == 1 and words <= _CODE - {"id"}


@lru_cache(1000)
def role_of(name: str) -> tuple[Role | None, int]:
    """Which code a column holds, and how surely: `old code` 3, `from` 2, `old price` 1."""
    words = set(_in_english(name))
    roles = [role for role, synonyms in _ROLES.items() if words & synonyms]
    if len(roles) != 1:
        return None, 0
    role = roles[0]
    rest = words - _ROLES[role] - {"product", "item", "word"}
    if not rest <= _CODE:
        return role, 1
    return role, 3 if role in words or rest else 2


def name_old_then_new(one: str, other: str) -> bool:
    """Whether two names say by their contrast that the first is the old, as `Pre` and `Post` do."""
    return _contrast(one, other) in _OLD_THEN_NEW


def name_first_then_second(one: str, other: str) -> bool:
    """Whether two names are opposites in their usual order, as `Code in` and `Code out` are."""
    return _contrast(one, other) in _OLD_THEN_NEW | _FIRST_THEN_SECOND


def _contrast(one: str, other: str) -> str:
    """The words that tell two names apart.

    >>> _contrast("PRE_CODE", "Post")
    'pre/post'
    """
    ours, theirs = (set(words_of(name)) - _CODE for name in (one, other))
    return f"{' '.join(ours - theirs)}/{' '.join(theirs - ours)}"


def names_the_present(name: str) -> bool:
    """Whether a name is like `Current code`: old beside a new code, but new beside a former one."""
    return not {"current", "existing"}.isdisjoint(_in_english(name))


def names_a_start(name: str) -> bool:
    """Whether a name is like `Code from 2027`, where `from` need not mean the old code."""
    return bool(_FROM_A_DATE.search(" ".join(words_of(name))))


def _in_english(name: str) -> list[str]:
    """A name's words, with `former`, `current` or `successor` for each other way to say so."""
    decomposed = unicodedata.normalize("NFD", " ".join(words_of(name)))
    text = unicodedata.normalize("NFC", re.sub("[\u0300-\u036f]", "", decomposed))
    for pattern, word in _OTHER_WAYS:
        text = re.sub(pattern, f" {word} ", text)
    return text.split()


def listed(names: Sequence[str], most: int = 12) -> str:
    shown = ", ".join(map(quote, names[:most]))
    return shown + (f" and {len(names) - most:,} more" if len(names) > most else "")
