"""The first release's names for errors of the store, which are now those of `ladder_core`."""

from ladder_core import errors

StoreError = errors.LadderError
Missing = errors.NotFound
Conflict = errors.Refused
NotAllowed = errors.Forbidden
KeyTaken = errors.KeyReused
Misconfigured = errors.Misconfigured
Unreachable = errors.Unreachable
