# Two server processes on PostgreSQL, for an HTTPS proxy on this host to share out. See docs/hosting.md.
x-game: &game
  build: .
  restart: unless-stopped
  environment:
    HOCUS_LOCUS_DB: postgresql://hocus@database/hocus
    PGPASSWORD: ${POSTGRES_PASSWORD:?set POSTGRES_PASSWORD}
    HOCUS_LOCUS_PUBLIC_URL: ${HOCUS_LOCUS_PUBLIC_URL:-}
    # A proxy on the host reaches a container from the network's gateway.
    HOCUS_LOCUS_TRUSTED_PROXIES: 172.28.87.1
  depends_on:
    database:
      condition: service_healthy

services:
  game-1:
    <<: *game
    ports: ["127.0.0.1:8725:8725"]

  game-2:
    <<: *game
    ports: ["127.0.0.1:8726:8725"]

  database:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: hocus
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set POSTGRES_PASSWORD}
    volumes:
      - games:/var/lib/postgresql/data
    healthcheck:
      test: ["CMD", "pg_isready", "--host", "127.0.0.1", "--username", "hocus"]
      interval: 5s
      retries: 12

networks:
  default:
    ipam:
      config:
        - subnet: 172.28.87.0/24
          gateway: 172.28.87.1

volumes:
  games:
