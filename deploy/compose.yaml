# Pitbook on one machine. Its settings are in .env beside this file: see docs/deploy.md.
name: pitbook

x-service: &service
  restart: unless-stopped
  logging:
    driver: local
    options: { max-size: 100m, max-file: "10" }

x-settings: &settings
  TZ: ${TZ:-UTC}
  PITBOOK_SECRET_KEY: ${PITBOOK_SECRET_KEY:?set it in deploy/.env}
  PITBOOK_ALLOWED_HOSTS: ${PITBOOK_HOST:?set it in deploy/.env}
  PITBOOK_TRUSTED_PROXIES: 172.29.21.2
  PITBOOK_SIGNER_DIR: /var/lib/pitbook/signer
  PITBOOK_METRICS_TOKEN: ${PITBOOK_METRICS_TOKEN:-}
  DATABASE_URL: postgresql://pitbook_app:${PITBOOK_APP_PASSWORD:?set it in deploy/.env}@postgres/pitbook
  CELERY_BROKER_URL: redis://:${VALKEY_PASSWORD:?set it in deploy/.env}@valkey:6379/0

x-part: &part
  <<: *service
  image: pitbook
  pull_policy: never
  environment: *settings
  init: true
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  networks: [back]
  depends_on:
    migrate: { condition: service_completed_successfully }
    valkey: { condition: service_started }

services:
  proxy:
    <<: *service
    image: caddy:2
    environment:
      PITBOOK_HOST: ${PITBOOK_HOST}
      PITBOOK_WEB: web:8000
    ports: ["80:80", "443:443"]
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    networks:
      front: { ipv4_address: 172.29.21.2 }

  web:
    <<: *part
    command: [serve, web, --host, 0.0.0.0]
    volumes: ["signer:/var/lib/pitbook/signer"]
    networks: [front, back]
    healthcheck:
      test: [CMD, python, -c, "import urllib.request as r; r.urlopen('http://127.0.0.1:8000/healthz', timeout=4)"]
      interval: 10s
      timeout: 5s
      start_period: 30s

  worker:
    <<: *part
    command: [serve, worker]
    stop_grace_period: 1m
    deploy: { replicas: 2 }
    networks: [back, out]

  signer:
    <<: *part
    command: [serve, signer]
    stop_grace_period: 1m
    volumes: ["signer:/var/lib/pitbook/signer"]

  beat:
    <<: *part
    command: [serve, beat]

  # The only part of Pitbook that is given the owner's password.
  migrate:
    <<: *part
    build: { context: .., dockerfile: deploy/Dockerfile }
    restart: "no"
    entrypoint: [sh, -c, "pitbook migrate && pitbook grant pitbook_app"]
    environment:
      <<: *settings
      DATABASE_URL: postgresql://pitbook_owner:${PITBOOK_OWNER_PASSWORD:?set it in deploy/.env}@postgres/pitbook
    depends_on:
      postgres: { condition: service_healthy }

  postgres:
    <<: *service
    image: postgres:17
    command: [postgres, -c, shared_buffers=256MB, -c, max_wal_size=2GB, -c, max_connections=200]
    shm_size: 256mb
    stop_grace_period: 1m
    environment:
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in deploy/.env}
      POSTGRES_INITDB_ARGS: --data-checksums
      PITBOOK_OWNER_PASSWORD: ${PITBOOK_OWNER_PASSWORD}
      PITBOOK_APP_PASSWORD: ${PITBOOK_APP_PASSWORD}
    volumes:
      - ./roles.sql:/docker-entrypoint-initdb.d/roles.sql:ro
      - postgres:/var/lib/postgresql/data
    networks: [back]
    healthcheck:
      # Over TCP, which the image opens only once roles.sql has run.
      test: [CMD, pg_isready, -q, -h, 127.0.0.1, -U, postgres]
      interval: 2s
      retries: 60

  # It keeps nothing on disk: the sweep queues again what a restart loses.
  valkey:
    <<: *service
    image: valkey/valkey:8
    command: [valkey-server, --save, "", --requirepass, "${VALKEY_PASSWORD}"]
    networks: [back]

networks:
  front:
    ipam:
      # The proxy's address lies outside the range that is handed out.
      config: [{ subnet: 172.29.21.0/24, ip_range: 172.29.21.128/25, gateway: 172.29.21.1 }]
  back:
    internal: true
  # The workers' way to the receivers of webhooks.
  out: {}

volumes:
  certificates:
  postgres:
  signer:
