# Ambush on MySQL 8.4. There is no default password, so make one first:
#
#   echo "MYSQL_PASSWORD=$(openssl rand -hex 16)" > .env
#   docker compose up --detach --wait                      # one node
#   docker compose --profile cluster up --detach --wait    # or two, with Valkey and a proxy
#
# Take one down before starting the other. They share the data and the port.
name: ambush

x-settings: &settings
  DATABASE_URL: "mysql://ambush:${MYSQL_PASSWORD}@mysql:3306/ambush"
  AMBUSH_PUBLIC_URL: "${AMBUSH_PUBLIC_URL:-}"
  AMBUSH_TRUSTED_PROXIES: "${AMBUSH_TRUSTED_PROXIES:-}"
  AMBUSH_ALLOWED_ORIGINS: "${AMBUSH_ALLOWED_ORIGINS:-}"
  SMTP_URL: "${SMTP_URL:-}"
  AMBUSH_MAIL_FROM: "${AMBUSH_MAIL_FROM:-}"

x-node: &node
  profiles: [cluster]
  build: .
  restart: unless-stopped
  environment:
    <<: *settings
    REDIS_URL: redis://valkey:6379
    # Only the proxy can reach a node, from one of Docker's private networks.
    AMBUSH_TRUSTED_PROXIES: "10.0.0.0/8, 172.16.0.0/12, 192.168.0.0/16, ${AMBUSH_TRUSTED_PROXIES:-}"
  depends_on:
    mysql:
      condition: service_healthy
    valkey:
      condition: service_healthy

services:
  ambush:
    # It runs when no profile is named.
    profiles: [""]
    build: .
    restart: unless-stopped
    ports:
      - "${AMBUSH_PORT:-8080}:8080"
    environment: *settings
    depends_on:
      mysql:
        condition: service_healthy

  node-1: *node
  node-2: *node

  proxy:
    profiles: [cluster]
    image: haproxy:3.2
    restart: unless-stopped
    ports:
      - "${AMBUSH_PORT:-8080}:8080"
    volumes:
      - ./docs/examples/haproxy.cfg:/usr/local/etc/haproxy/haproxy.cfg:ro
    depends_on:
      node-1:
        condition: service_healthy
      node-2:
        condition: service_healthy

  valkey:
    profiles: [cluster]
    image: valkey/valkey:9
    restart: unless-stopped
    # It holds nothing that is worth saving.
    command: ["valkey-server", "--save", ""]
    healthcheck:
      test: ["CMD", "valkey-cli", "ping"]
      interval: 5s
      timeout: 5s

  mysql:
    image: mysql:8.4
    restart: unless-stopped
    # docs/operating.md gives the reason for each.
    command:
      - mysqld
      - --innodb-flush-log-at-trx-commit=1
      - --innodb-buffer-pool-size=1G
      - --innodb-log-writer-threads=OFF
    environment:
      MYSQL_DATABASE: ambush
      MYSQL_USER: ambush
      MYSQL_PASSWORD: "${MYSQL_PASSWORD:?put one of letters and digits in a file named .env}"
      MYSQL_RANDOM_ROOT_PASSWORD: "yes"
    volumes:
      - mysql-data:/var/lib/mysql
    healthcheck:
      # Over TCP, since the server that sets up a new volume answers on the socket alone.
      test: ["CMD", "mysqladmin", "ping", "--host=127.0.0.1", "--silent"]
      interval: 5s
      timeout: 5s
      start_period: 120s

volumes:
  mysql-data:
