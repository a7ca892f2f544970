"""The check of results finds `chunks` whatever the search path. Nothing that is stored changes.

pg_dump and pg_restore empty the search path, so a restore of data alone loaded no results.
"""

from alembic import op

revision = "0011"
down_revision = "0010"

# The function's own SET clause gives the caller's path back when it returns.
CHECK_CHUNKS = """
CREATE OR REPLACE FUNCTION refuse_results_of_no_chunk() RETURNS trigger LANGUAGE plpgsql
SET search_path = '' AS $$ BEGIN
    PERFORM set_config('search_path', quote_ident(TG_TABLE_SCHEMA), true);
    IF EXISTS (
        SELECT FROM (SELECT DISTINCT job_pk, chunk FROM added) AS named
        WHERE (
            SELECT id FROM chunks WHERE job_pk = named.job_pk AND number = named.chunk
        ) IS NULL
    ) THEN
        RAISE foreign_key_violation USING MESSAGE = 'a result names a chunk that does not exist';
    END IF;
    RETURN NULL;
END $$
"""


def upgrade() -> None:
    if op.get_bind().dialect.name == "postgresql":
        op.execute(CHECK_CHUNKS)
