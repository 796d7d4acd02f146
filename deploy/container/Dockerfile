FROM node:24-bookworm-slim AS build
WORKDIR /opt/shut-the-box
COPY . .
RUN npm ci && npm prune --omit=dev --ignore-scripts

FROM node:24-bookworm-slim AS game
WORKDIR /opt/shut-the-box
COPY --from=build /opt/shut-the-box/node_modules node_modules
COPY --from=build /opt/shut-the-box/dist dist
COPY package.json deploy/backup.sh ./
RUN ln -s /opt/shut-the-box/dist/cli/main.js /usr/local/bin/shut-the-box
RUN install -d -o node -m 700 /var/lib/shut-the-box
ENV DATABASE_URL=/var/lib/shut-the-box/tables.db
# For a machine with 1 GB of memory.
ENV NODE_OPTIONS=--max-old-space-size=512
USER node
CMD ["shut-the-box", "serve", "--host"]

FROM debian:bookworm-slim AS proxy
RUN apt-get update && apt-get install -y --no-install-recommends caddy ca-certificates
COPY deploy/Caddyfile /etc/caddy/Caddyfile
USER caddy
CMD ["caddy", "run", "--config", "/etc/caddy/Caddyfile"]
