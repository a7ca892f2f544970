"""Running the revisions in `alembic/versions`. Only `models.schema` calls this, under its lock."""

from pathlib import Path

import sqlalchemy as sa
from alembic import command
from alembic.config import Config


def migrate(connection: sa.Connection, revision: str) -> None:
    """Bring the schema up to a revision, inside the connection's transaction."""
    config = alembic_config()
    config.attributes["connection"] = connection
    command.upgrade(config, revision)


def alembic_config() -> Config:
    # A wheel holds the migrations inside this package; a checkout has them beside it.
    here = Path(__file__).parent
    folder = here / "migrations" if (here / "migrations").is_dir() else here.parent / "alembic"
    config = Config()
    config.set_main_option("script_location", str(folder).replace("%", "%%"))
    return config
