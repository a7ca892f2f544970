"""What every reply is built of."""

from typing import Generic, Self, TypeVar

from pydantic import BaseModel, ConfigDict, Field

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


class Page(Shape, Generic[Item]):
    items: list[Item]
    next: str | None = Field(description="Pass as `cursor` for the next page.")
