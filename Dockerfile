FROM node:22-bookworm-slim AS client
WORKDIR /web
COPY web/package.json web/package-lock.json web/.npmrc ./
RUN npm ci --omit=dev --no-audit --no-fund
COPY web ./
COPY game-core/src/dou_dizhu/bots/weights.bin /game-core/src/dou_dizhu/bots/
COPY game-core/src/gomoku/bots/network/gomoku-weights.bin /game-core/src/gomoku/bots/network/
RUN npm run build

FROM rust:1.95-bookworm AS server
WORKDIR /source
COPY . .
COPY --from=client /web/dist /client
RUN AMBUSH_WEB_DIST=/client cargo build --release --locked --package ambush

FROM debian:bookworm-slim
RUN apt-get update \
    && apt-get install --yes --no-install-recommends ca-certificates curl \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --system --user-group ambush \
    && install --directory --owner=ambush --mode=700 /data
COPY --from=server /source/target/release/ambush /usr/local/bin/ambush
USER ambush
# Without DATABASE_URL, the SQLite file goes to /data.
ENV AMBUSH_LISTEN=0.0.0.0:8080 AMBUSH_DATA_DIR=/data
VOLUME /data
EXPOSE 8080
HEALTHCHECK --interval=10s --timeout=8s --start-period=60s \
    CMD ["curl", "--fail", "--silent", "http://127.0.0.1:8080/readyz"]
ENTRYPOINT ["ambush"]
CMD ["serve"]
