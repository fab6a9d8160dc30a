# shellcheck shell=bash
# Installs what the checks need, and runs a throwaway MySQL and a small disk for them.

tools="${XDG_CACHE_HOME:-$HOME/.cache}/ambush-ci"
PATH="$tools/mysql/bin:$tools/redis/bin:$tools/compose/bin:$tools/python/bin:$tools/smtp/bin:$PATH"
PATH="$tools/openapi/bin:$tools/gecko/bin:$PATH:/usr/sbin"

install_tools() {
  local packages=(chromium-headless-shell curl fonts-noto-cjk shellcheck libaio1 libnuma1)
  # For the tests of a wrong clock, of getting a certificate, and of the load balancer.
  packages+=(libfaketime pebble haproxy)
  local browsers=(firefox-esr webkit2gtk-driver xvfb xauth)
  local install=(as_root env DEBIAN_FRONTEND=noninteractive apt-get install --yes --quiet=2)
  if ! dpkg --status "${packages[@]}" "${browsers[@]}" >/dev/null 2>&1; then
    as_root apt-get update --quiet=2
    "${install[@]}" "${packages[@]}"
    # What they recommend is most of a desktop.
    "${install[@]}" --no-install-recommends "${browsers[@]}"
  fi
  # Debian has MariaDB only, and production runs MySQL.
  from_conda_forge mysql mysqld mysql-server=8.4 mysql-client=8.4
  # Each test of several nodes starts its own.
  from_conda_forge redis redis-server redis-server
  from_conda_forge compose docker-compose docker-compose
  from_conda_forge python mypy mypy ruff
  from_conda_forge smtp aiosmtpd aiosmtpd
  if [ ! -x "$tools/openapi/bin/openapi-python-client" ]; then
    "$tools/python/bin/python3" -m venv --clear "$tools/openapi"
    "$tools/openapi/bin/pip" install --quiet openapi-spec-validator==0.9.0 openapi-python-client==0.29.1
  fi
  from_conda_forge gecko geckodriver geckodriver
}

# A download that stalls halfway can hold npm for good. A later try has the rest in its cache.
install_client_packages() {
  local install=(timeout --foreground --kill-after 10 180 npm --prefix web ci --no-audit --no-fund)
  "${install[@]}" || "${install[@]}" || "${install[@]}"
}

# Runs a command with a Rust that can build WebAssembly: this machine's, or else conda-forge's.
with_wasm_target() {
  if rustup target add wasm32-unknown-unknown 2>/dev/null; then
    "$@"
    return
  fi
  # conda-forge has no WebAssembly library for 1.95.
  from_conda_forge rust cargo --no-deps rust=1.96.0 rust-std-wasm32-unknown-unknown=1.96.0 \
    "rust-std-$(uname -m)-unknown-linux-gnu=1.96.0"
  PATH="$tools/rust/bin:$PATH" CARGO_TARGET_DIR="${CARGO_TARGET_DIR:-$PWD/target}/conda" "$@"
}

as_root() {
  if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi
}

from_conda_forge() {
  local folder="$tools/$1" program=$2
  shift 2
  [ -x "$folder/bin/$program" ] && return
  if ! command -v micromamba >/dev/null; then
    echo "$program comes from conda-forge; install micromamba first" >&2
    return 1
  fi
  rm -rf "$folder"
  micromamba create --yes --quiet --prefix "$folder" --channel conda-forge "$@"
}

# Two file systems in memory. In `memory`, making a schema for each test waits for no disk.
# `small_disk` is for the test that fills one. It fails in a container that may not mount.
mount_disks() {
  memory=$(mktemp -d)
  small_disk=$(mktemp -d)
  trap clear_up EXIT
  as_root mount -t tmpfs -o size=4g,mode=1777 tmpfs "$memory" &&
    as_root mount -t tmpfs -o size=400m,mode=1777 tmpfs "$small_disk"
}

# Sets mysql_url. The server listens on loopback only, and goes with its data when the script ends.
start_mysql() {
  local port
  # The system hands out ports from 32768 up, and could give one away while MySQL starts.
  port=$(node -e 'const probe = net.createServer();
    const listen = () => probe.listen(11000 + Math.floor(Math.random() * 1000), "127.0.0.1");
    probe.on("error", listen).on("listening", () => {
      console.log(String(probe.address().port));
      probe.close();
    });
    listen()')
  mysql_folder=$(mktemp -d --tmpdir="$memory")
  local common=(--no-defaults --user="$(id -un)" --datadir="$mysql_folder/data")
  mysqld "${common[@]}" --initialize-insecure --log-error="$mysql_folder/log"
  mysqld "${common[@]}" --bind-address=127.0.0.1 --port="$port" --mysqlx=OFF --skip-log-bin \
    --performance-schema=OFF --innodb-doublewrite=OFF --innodb-log-writer-threads=OFF \
    --max-connections=400 --socket="$mysql_folder/socket" --log-error="$mysql_folder/log" &
  mysql_pid=$!
  # shellcheck disable=SC2034 # The caller reads it.
  mysql_url="mysql://root@127.0.0.1:$port"

  for _ in $(seq 120); do
    mysqladmin --no-defaults --host=127.0.0.1 --port="$port" --user=root ping 2>/dev/null && return
    sleep 1
  done
  cat "$mysql_folder/log" >&2
  return 1
}

clear_up() {
  if [ -n "${mysql_pid:-}" ]; then
    kill "$mysql_pid" 2>/dev/null || true
    wait "$mysql_pid" || true
    rm -rf "$mysql_folder"
  fi
  if [ -n "${memory:-}" ]; then
    as_root umount --lazy "$memory" "$small_disk" || true
    rmdir "$memory" "$small_disk" || true
  fi
  # A job that is killed could leave a tool half installed, so each is left to end.
  if [ -n "$(jobs -pr)" ]; then
    echo "Waiting for the work in the background to end." >&2
    wait
  fi
}
