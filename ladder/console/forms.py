"""What several of the console's forms have in common."""

import hashlib
import json
import re

from fastapi import UploadFile
from pydantic import BaseModel, ValidationError, field_validator

from ladder.api.bodies import chosen
from ladder.api.problems import invalid
from ladder.files.shapes import Limits
from ladder.inputs.rules import read_avoided
from ladder.shapes import Rules


def lines_of(text: str) -> list[str]:
    """What a text area lists."""
    return [line for line in text.splitlines() if line.strip()]


class ConsoleForm(BaseModel):
    csrf: str
    page: str = ""  # where to come back to, should the session have ended
    form_id: str = ""

    @field_validator("*")
    @classmethod
    def _one_a_line(cls, value: object) -> object:
        """An option that may be repeated is typed into a text area, one value a line."""
        return tuple(lines_of("\n".join(value))) if isinstance(value, list | tuple) else value

    @field_validator("title", "ticket", "expires", check_fields=False)
    @classmethod
    def _unless_blank(cls, typed: str | None) -> str | None:
        return (typed or "").strip() or None

    @property
    def request_key(self) -> str | None:
        """The same form sent twice has the same key. A form that was changed has another."""
        state = hashlib.sha256()
        for name, value in self:
            if file := getattr(value, "file", None):
                value = hashlib.file_digest(file, "sha256").hexdigest()
                file.seek(0)
            state.update(json.dumps([name, value if name != "csrf" else ""]).encode())
        return f"console-{state.hexdigest()[:32]}" if self.form_id else None


class RulesForm(ConsoleForm):
    avoid: str = ""
    avoid_file: UploadFile | None = None
    lock: str = ""
    max_steps: int | None = None
    require_old: bool = False

    def typed_rules(self, limits: Limits) -> tuple[Rules, list[str]]:
        """The rules, and the notes on their file."""
        file, width = chosen(self.avoid_file), getattr(self, "width", None)
        listed, notes = read_avoided(file, width, limits) if file else ([], [])
        avoid = lines_of(self.avoid) + listed
        try:
            lock = re.findall(r"[^,\s]+", self.lock)
            rest = {"max_steps": self.max_steps, "require_old": self.require_old}
            return Rules(avoid=avoid, lock=lock, **rest), notes
        except ValidationError as error:
            raise invalid(error) from None
