"""What every reply is built of."""

from typing import TYPE_CHECKING, Any, Generic, Self, TypeVar

from pydantic import BaseModel, ConfigDict, Field, computed_field, model_validator

from ladder_core.messages import Note, Option, part_from_json

Item = TypeVar("Item")


class Shape(BaseModel):
    # A command uses two or three shapes, and should not wait for the rest to be built.
    model_config = ConfigDict(defer_build=True, json_schema_serialization_defaults_required=True)

    @classmethod
    def from_reply(cls, reply: object) -> Self:
        """A later server may send fields that are not known here, which are passed over."""
        return cls.model_validate(reply, extra="ignore")

    @classmethod
    def from_reply_text(cls, text: bytes) -> Self:
        return cls.model_validate_json(text, extra="ignore")


class WithOptionsInNotes(Shape):
    """A reply whose notes may name options. A client needs their parts to spell those as flags."""

    if TYPE_CHECKING:
        notes: list[Note]

    @computed_field(  # type: ignore[prop-decorator]
        description="Each of the notes that names an option, as text and options."
    )
    @property
    def note_parts(self) -> list[list[str | Option]]:
        parts = (list(Note.of(note).parts) for note in self.notes)
        return [one for one in parts if any(isinstance(part, Option) for part in one)]

    @model_validator(mode="before")
    @classmethod
    def _restore_parts(cls, sent: Any) -> Any:
        if not (isinstance(sent, dict) and sent.get("note_parts")):
            return sent
        whole = (Note("with_options", *map(part_from_json, one)) for one in sent["note_parts"])
        by_text = {str(note): note for note in whole}
        return sent | {"notes": [by_text.get(text, text) for text in sent["notes"]]}


class Page(Shape, Generic[Item]):
    items: list[Item]
    next: str | None = Field(description="Pass as `cursor` for the next page.")
