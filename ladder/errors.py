"""The errors that Ladder raises, for programs to catch."""

from ladder_core.errors import (
    BadInput,
    Forbidden,
    JobStopped,
    KeyReused,
    LadderError,
    NoRoom,
    NotFound,
    Refused,
    TimedOut,
    TooLarge,
    Unauthenticated,
    Unavailable,
    every,
    of_type,
    type_of,
)
from ladder_core.messages import Option

__all__ = [
    "BadInput",
    "Forbidden",
    "JobStopped",
    "KeyReused",
    "LadderError",
    "NoRoom",
    "NotFound",
    "Option",
    "Refused",
    "TimedOut",
    "TooLarge",
    "Unauthenticated",
    "Unavailable",
    "every",
    "of_type",
    "type_of",
]
