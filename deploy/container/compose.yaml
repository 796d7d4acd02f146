name: shut-the-box

x-service: &service
  build: { context: ../.., dockerfile: deploy/container/Dockerfile, target: game }
  restart: unless-stopped
  init: true
  logging: { driver: local }
  volumes: ["data:/var/lib/shut-the-box"]

services:
  game:
    <<: *service
    # DOMAIN, and INVITATION if the server is for your own people.
    env_file: .env
    # It publishes no port, so the only private address that players come through is the proxy's.
    command: shut-the-box serve --host --public-url https://${DOMAIN:?} --trust-proxy uniquelocal

  backup:
    <<: *service
    # Every night at 03:30 UTC, which is 12,600 seconds into the day.
    command: sh -c 'while sleep $$((86400 - ($$(date +%s) - 12600) % 86400)); do sh backup.sh; done'

  proxy:
    <<: *service
    build: { context: ../.., dockerfile: deploy/container/Dockerfile, target: proxy }
    environment: { DOMAIN: "${DOMAIN:?}", GAME: "game:8080" }
    ports: ["80:80", "443:443", "443:443/udp"]
    sysctls: { net.ipv4.ip_unprivileged_port_start: 0 }
    volumes: ["certificates:/var/lib/caddy"]

volumes:
  data:
  certificates:
