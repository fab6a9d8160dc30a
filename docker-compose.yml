# Ambush on MySQL 8.4. There is no default password, so make one first:
#
#   echo "MYSQL_PASSWORD=$(openssl rand -hex 16)" > .env
#   docker compose up --detach --wait
name: ambush

services:
  ambush:
    build: .
    restart: unless-stopped
    ports:
      - "${AMBUSH_PORT:-8080}:8080"
    environment:
      DATABASE_URL: "mysql://ambush:${MYSQL_PASSWORD}@mysql:3306/ambush"
      AMBUSH_PUBLIC_URL: "${AMBUSH_PUBLIC_URL:-}"
      AMBUSH_TRUSTED_PROXIES: "${AMBUSH_TRUSTED_PROXIES:-}"
      AMBUSH_ALLOWED_ORIGINS: "${AMBUSH_ALLOWED_ORIGINS:-}"
      SMTP_URL: "${SMTP_URL:-}"
      AMBUSH_MAIL_FROM: "${AMBUSH_MAIL_FROM:-}"
    depends_on:
      mysql:
        condition: service_healthy
    healthcheck:
      test: ["CMD", "curl", "--fail", "--silent", "http://127.0.0.1:8080/readyz"]
      interval: 10s
      timeout: 8s
      start_period: 60s

  mysql:
    image: mysql:8.4
    restart: unless-stopped
    command: ["mysqld", "--innodb-flush-log-at-trx-commit=1"]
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
