"""These names have moved to `models.access`."""

from models import access

Lapse = access.Lapse
of_token = access.lapse_of_token
of_session = access.lapse_of_session
