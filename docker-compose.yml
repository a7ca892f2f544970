# The passwords come from the environment or from .env. They go into URLs, so use letters and digits.
name: ladder

# The files that settings name, such as LADDER_OIDC_CLIENT_SECRET_FILE and SSL_CERT_FILE.
x-secrets: &secrets ./secrets:/run/secrets:ro

x-ladder: &ladder
  build: .
  init: true
  # All of .env is passed on, so that a misspelt setting is refused and not dropped.
  env_file: [{ path: .env, required: false }]
  environment:
    LADDER_DATABASE_URL: postgresql://ladder:${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD}@postgres:5432/ladder
    LADDER_BROKER_URL: redis://:${REDIS_PASSWORD:?Set REDIS_PASSWORD}@redis:6379/0
    # What .env says of these is meant for commands on the host.
    LADDER_HOME: /var/lib/ladder
    LADDER_URL: ""
    LADDER_URL_FILE: ""
    LADDER_TOKEN: ""
    LADDER_TOKEN_FILE: ""
    # These are also passed on from the shell, if it sets them.
    SSL_CERT_FILE:
    HTTPS_PROXY:
    NO_PROXY:
    LADDER_DATABASE_URL_FILE:
    LADDER_BROKER_URL_FILE:
    LADDER_APPROVALS:
    LADDER_APPROVALS_FILE:
    LADDER_SIGN_OFF_NEEDS_SSO:
    LADDER_SIGN_OFF_NEEDS_SSO_FILE:
    LADDER_SESSION_SECONDS:
    LADDER_SESSION_SECONDS_FILE:
    LADDER_ROOT_PATH:
    LADDER_ROOT_PATH_FILE:
    LADDER_OIDC_ISSUER:
    LADDER_OIDC_ISSUER_FILE:
    LADDER_OIDC_CLIENT_ID:
    LADDER_OIDC_CLIENT_ID_FILE:
    LADDER_OIDC_CLIENT_SECRET:
    LADDER_OIDC_CLIENT_SECRET_FILE:
    LADDER_OIDC_ROLES:
    LADDER_OIDC_ROLES_FILE:
    LADDER_OIDC_GROUPS_CLAIM:
    LADDER_OIDC_GROUPS_CLAIM_FILE:
    LADDER_OIDC_SUBJECT_CLAIM:
    LADDER_OIDC_SUBJECT_CLAIM_FILE:
    LADDER_OIDC_SCOPES:
    LADDER_OIDC_SCOPES_FILE:
    LADDER_OIDC_AUDIENCE:
    LADDER_OIDC_AUDIENCE_FILE:
    LADDER_OIDC_ACCESS_SECONDS:
    LADDER_OIDC_ACCESS_SECONDS_FILE:
    LADDER_LEASE_SECONDS:
    LADDER_LEASE_SECONDS_FILE:
    LADDER_MAX_ATTEMPTS:
    LADDER_MAX_ATTEMPTS_FILE:
    LADDER_CHUNK_SECONDS:
    LADDER_CHUNK_SECONDS_FILE:
    LADDER_CHUNK_ROWS:
    LADDER_CHUNK_ROWS_FILE:
    LADDER_INDEX_MEMORY_BYTES:
    LADDER_INDEX_MEMORY_BYTES_FILE:
    LADDER_INDEX_DISK_BYTES:
    LADDER_INDEX_DISK_BYTES_FILE:
    LADDER_MAX_CODES:
    LADDER_MAX_CODES_FILE:
    LADDER_MAX_ROWS:
    LADDER_MAX_ROWS_FILE:
    LADDER_MAX_FILE_BYTES:
    LADDER_MAX_FILE_BYTES_FILE:
    LADDER_MAX_PACK_BYTES:
    LADDER_MAX_PACK_BYTES_FILE:
    LADDER_SIGNING_KEY:
    LADDER_SIGNING_KEY_FILE:
    # A proxy on this host arrives from the gateway of the network below.
    FORWARDED_ALLOW_IPS: ${FORWARDED_ALLOW_IPS:-127.0.0.1,${NETWORK_PREFIX:-172.29.84}.1}

x-after-migration: &after-migration
  migrate: { condition: service_completed_successfully }
  redis: { condition: service_healthy }

services:
  postgres:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: ladder
      POSTGRES_DB: ladder
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD}
    volumes: [database:/var/lib/postgresql/data]
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, ladder]
      interval: 5s
      retries: 20

  # It keeps nothing on disk: the database holds the work.
  redis:
    image: redis:7
    restart: unless-stopped
    command: [redis-server, --save, "", --requirepass, "${REDIS_PASSWORD:?Set REDIS_PASSWORD}"]
    environment:
      REDISCLI_AUTH: ${REDIS_PASSWORD:?Set REDIS_PASSWORD}
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 5s
      retries: 20

  migrate:
    <<: *ladder
    command: [db, upgrade]
    volumes: [*secrets]
    depends_on:
      postgres: { condition: service_healthy }

  # Workers share their index cache, and never see the signing key in the server's home.
  worker:
    <<: *ladder
    restart: unless-stopped
    command: [worker, --concurrency, "2"]
    depends_on: *after-migration
    deploy: { replicas: 2 }
    stop_grace_period: 2m
    volumes: [worker-home:/var/lib/ladder, *secrets]
    healthcheck:
      test: [CMD, ladder, worker, --check]
      interval: 30s
      timeout: 20s
      start_period: 30s

  api:
    <<: *ladder
    restart: unless-stopped
    command: [serve, --host, 0.0.0.0, --port, "8000"]
    depends_on: *after-migration
    ports: [127.0.0.1:8000:8000]
    volumes: [api-home:/var/lib/ladder, *secrets]
    healthcheck:
      test: [CMD, python, -c, "import httpx2; httpx2.get('http://127.0.0.1:8000/healthz', trust_env=False).raise_for_status()"]
      interval: 10s
      start_period: 20s

# Its addresses are fixed, so that the server knows the gateway's.
networks:
  default:
    ipam:
      config:
        - subnet: ${NETWORK_PREFIX:-172.29.84}.0/24
          gateway: ${NETWORK_PREFIX:-172.29.84}.1

volumes:
  database:
  worker-home:
  api-home:
