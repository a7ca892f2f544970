"""These names have moved to `models.access`."""

from models import access

makers_of = access.makers_of
