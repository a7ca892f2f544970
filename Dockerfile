FROM python:3.11-slim

COPY pyproject.toml README.md ladder_start.py /source/
COPY alembic /source/alembic
COPY examples /source/examples
COPY ladder /source/ladder
COPY ladder_core /source/ladder_core
COPY models /source/models
COPY worker /source/worker
RUN pip install --no-cache-dir /source \
    && useradd --system --uid 10001 --home-dir /var/lib/ladder --create-home ladder

# Compiled kernels are kept under this folder too, since the install is read-only.
ENV LADDER_HOME=/var/lib/ladder
USER ladder
WORKDIR /var/lib/ladder
ENTRYPOINT ["ladder"]
CMD ["--help"]
