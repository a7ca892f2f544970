"""What several of the console's forms have in common."""

import re

from fastapi import UploadFile
from pydantic import BaseModel, ValidationError, field_validator

from ladder.api.requests import chosen
from ladder.console.wording import refusal_of
from ladder.files.reading import Limits
from ladder.interface.rules import read_avoided
from ladder.shapes import Rules


def lines_of(text: str) -> list[str]:
    """What a text area lists."""
    return [line for line in text.splitlines() if line.strip()]


class ConsoleForm(BaseModel):
    csrf: str
    page: str = ""  # where to come back to, should the session have ended

    @field_validator("*")
    @classmethod
    def _one_a_line(cls, value: object) -> object:
        """An option that may be repeated is typed into a text area, one value a line."""
        return tuple(lines_of("\n".join(value))) if isinstance(value, list | tuple) else value

    @field_validator("title", "ticket", "expires", check_fields=False)
    @classmethod
    def _unless_blank(cls, typed: str | None) -> str | None:
        return (typed or "").strip() or None


class RulesForm(ConsoleForm):
    avoid: str = ""
    avoid_file: UploadFile | None = None
    avoid_live: bool = False
    lock: str = ""
    max_steps: int | None = None
    require_old: bool = False

    def typed_rules(self, limits: Limits) -> Rules:
        file, width = chosen(self.avoid_file), getattr(self, "width", None)
        listed, notes = read_avoided(file, width, limits) if file else ([], [])
        try:
            return Rules(
                avoid=lines_of(self.avoid) + listed,
                avoid_live=self.avoid_live,
                avoid_notes=notes,
                lock=re.findall(r"[^,\s]+", self.lock),
                max_steps=self.max_steps,
                require_old=self.require_old,
            )
        except ValidationError as error:
            raise refusal_of(error) from None
