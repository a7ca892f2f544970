"""What requests carry."""

import io
import re
from typing import Annotated, Literal

from fastapi import Depends, Header, UploadFile
from pydantic import (
    BaseModel,
    ConfigDict,
    Field,
    ValidationError,
    ValidatorFunctionWrapHandler,
    field_validator,
)
from typing_extensions import TypedDict

from ladder.api import json_body
from ladder.api.problems import invalid
from ladder.files.shapes import ReadOptions
from ladder.shapes import Rules, Upload
from ladder.words import MAX_ALTERNATIVES, Decision, Dialect, Role
from ladder_core.plans import MAX_CODE_LENGTH

MULTIPART = "multipart/form-data"

Ref = Annotated[str, Field(description="NAME, for the latest version, or NAME@N. Never a path.")]


class Body(BaseModel):
    # A misspelt rule must not be passed over in silence.
    model_config = ConfigDict(extra="forbid")


class Pair(TypedDict):
    """A code that is null makes its row invalid."""

    old: str | None
    new: str | None


class Labels(BaseModel):
    title: str | None = None
    ticket: str | None = None


class JobRequest(Labels, Body):
    catalogue: Ref
    pairs: list[Pair]
    rules: Rules | None = None
    width: int | None = Field(default=None, ge=1, le=MAX_CODE_LENGTH)

    @field_validator("pairs", mode="wrap")
    @classmethod
    def _unless_checked(cls, pairs: object, check: ValidatorFunctionWrapHandler) -> object:
        return pairs if isinstance(pairs, json_body.CheckedPairs) else check(pairs)


class PlanRequest(Body):
    catalogue: Ref
    old: str
    new: str
    rules: Rules | None = None
    alternatives: int | None = Field(default=None, ge=0, le=MAX_ALTERNATIVES)
    explain: bool = False


class ReplanRequest(Labels, Body):
    catalogue: Ref | None = None
    rules: Rules | None = Field(default=None, description="These replace the job's rules.")


class ReviewRequest(Body):
    decision: Decision
    reason: str
    ticket: str | None = None


class VerifyRequest(Body):
    checkpoint: str | None = None
    key: str | None = None


class TokenRequest(Body):
    name: str
    role: Role
    expires: str | None = Field(default=None, description="A date, a time, or a span such as 90d.")


class OptionsForm(ReadOptions):
    @property
    def options(self) -> ReadOptions:
        return ReadOptions(**{name: getattr(self, name) for name in ReadOptions.model_fields})


class FileForm(OptionsForm):
    file: UploadFile


class AccountsForm(OptionsForm):
    key: str | None = Field(default=None, description="The column of account keys.")
    column: str | None = Field(default=None, description="The column of codes.")
    assign: UploadFile | None = Field(default=None, description="Keys and new codes, for splits.")


class RunbookForm(AccountsForm):
    dialect: Dialect | None = None
    table: str | None = Field(default=None, description="TABLE or SCHEMA.TABLE.")
    accounts: UploadFile | None = Field(default=None, description="An extract, for CSV waves.")
    draft: bool = False


class ReconcileForm(AccountsForm):
    before: UploadFile
    after: UploadFile
    format: Literal["json", "zip"] = Field(
        default="json", description="The zip also holds every wrong and missing account."
    )


class CatalogueForm(FileForm):
    name: str
    add: bool = False


class MappingForm(FileForm):
    rules: str | None = Field(default=None, description="The rules, as JSON.")

    @property
    def parsed_rules(self) -> Rules:
        text = (self.rules or "{}").encode(errors="surrogatepass")
        try:
            return Rules.model_validate(json_body.parsed(io.BytesIO(text), ("rules",)))
        except ValidationError as error:
            raise invalid(error) from None


class JobForm(Labels, MappingForm):
    catalogue: Ref


class DryRunForm(MappingForm):
    catalogue: Ref | None = None
    catalogue_file: UploadFile | None = None


def upload(file: UploadFile) -> Upload:
    return Upload(file.filename or "upload", file.file)


def chosen(file: UploadFile | None) -> Upload | None:
    """A browser sends a file with no name where none was chosen."""
    return upload(file) if file and file.filename else None


async def _key(idempotency_key: Annotated[str | None, Header()] = None) -> str | None:
    """The header, bare or as an RFC 8941 quoted string."""
    if idempotency_key is None:
        return None
    key = idempotency_key.encode("latin-1").decode(errors="surrogateescape")
    quoted = re.fullmatch(r'"(.*)"', key)
    return re.sub(r'\\(["\\])', r"\1", quoted[1]) if quoted else key


Key = Annotated[str | None, Depends(_key)]
