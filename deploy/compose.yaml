# Roomtone behind Caddy. Beside this file go Caddyfile, config.json, .env and the unpacked package/.
# docs/containers.md has the steps.
services:
  roomtone:
    build:
      context: package
      dockerfile: deploy/Containerfile
    command:
      - serve
      - --host
      - --api=${ROOMTONE_API:?Put the address of the API in .env}
      - --config=/etc/roomtone/config.json
      - --trust-proxy=${ROOMTONE_NETWORK:-172.29.80}.2
    env_file: .env
    environment:
      ROOMTONE_SECRET: ${ROOMTONE_SECRET:?Put one in .env, made with openssl rand -base64 32}
    volumes:
      - data:/srv/roomtone-data
      - type: bind
        source: config.json
        target: /etc/roomtone/config.json
        read_only: true
    depends_on:
      postgres: { condition: service_healthy, required: false }
    cap_drop: [ALL]
    stop_grace_period: 1m
    restart: unless-stopped

  caddy:
    image: docker.io/library/caddy:2
    ports: ['80:80', '443:443', '443:443/udp']
    environment:
      ROOMTONE_DOMAIN: ${ROOMTONE_DOMAIN:?Put the host name of the portal in .env}
      ROOMTONE_UPSTREAM: roomtone:8080
    volumes:
      - certificates:/data
      - type: bind
        source: Caddyfile
        target: /etc/caddy/Caddyfile
        read_only: true
    networks:
      default:
        ipv4_address: ${ROOMTONE_NETWORK:-172.29.80}.2
    restart: unless-stopped

  postgres:
    profiles: [postgres]
    image: docker.io/library/postgres:17
    environment:
      POSTGRES_USER: roomtone
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, since the server that makes the database at the first start has only a socket.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=roomtone]
      interval: 5s
      start_period: 1m
    restart: unless-stopped

networks:
  default:
    ipam:
      config:
        # Addresses are handed out from the upper half, so no other container gets Caddy's.
        - subnet: ${ROOMTONE_NETWORK:-172.29.80}.0/24
          ip_range: ${ROOMTONE_NETWORK:-172.29.80}.128/25

volumes:
  data:
  certificates:
  postgres:
