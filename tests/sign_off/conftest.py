from tests.commands.conftest import cli, direct

__all__ = ["cli", "direct"]
