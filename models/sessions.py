"""These names have moved to `models.access`."""

from models import access

start = access.start_session
start_by_provider = access.start_provider_session
