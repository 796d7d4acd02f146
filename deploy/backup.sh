#!/bin/sh
# Copies the database at DATABASE_URL into `backups` beside it, and keeps the last seven copies.
set -eu
umask 077
folder="$(dirname "$DATABASE_URL")/backups"
mkdir -p "$folder"
shut-the-box backup "$folder/$(date -u +%Y-%m-%d-%H%M%S).db"
cd "$folder"
printf '%s\n' ????-??-??-??????.db | head -n -7 | xargs rm -f
