# Sourced by openapi/check and .ci/released. It installs the tools in this folder and puts them on PATH.

step() { printf '\n== %s\n' "$1"; }

step "Install the tools"
pushd "$(dirname "${BASH_SOURCE[0]}")" >/dev/null
if ! cmp -s requirements.txt .venv/installed; then
  python3 -m venv --clear .venv
  .venv/bin/pip install --quiet --requirement requirements.txt
  cp requirements.txt .venv/installed
fi
if ! cmp -s package-lock.json node_modules/.installed; then
  npm ci --ignore-scripts --no-audit --no-fund
  cp package-lock.json node_modules/.installed
fi
export PATH=$PWD/.venv/bin:$PWD/node_modules/.bin:$PATH
export REDOCLY_TELEMETRY=off REDOCLY_SUPPRESS_UPDATE_NOTICE=true no_proxy=127.0.0.1
popd >/dev/null

# From openapi.json in the current folder.
generate_clients() {
  rm -rf examples/kortbord_client
  openapi-python-client generate --path openapi.json --meta none --output-path examples/kortbord_client --fail-on-warning
  openapi-typescript openapi.json --output examples/kortbord.d.ts
}

# Starts the server at the path given, until the script ends. Sets `url`, and `folder` to a scratch folder.
start_server() {
  step "Start a server"
  if [[ ! -x $1 ]]; then
    echo "There is no server at $1. Run cargo build, or set KORTBORD_BIN." >&2
    exit 1
  fi
  folder=$(mktemp -d)
  mkfifo "$folder/greeting"
  env -i "$1" --listen 127.0.0.1:0 --data "$folder/data" --new-tables-per-minute 0 >"$folder/greeting" &
  server=$!
  trap 'kill $server || true; wait $server || true; rm -rf "$folder"' EXIT
  read -r -t 60 greeting <"$folder/greeting"
  echo "$greeting"
  url=http://${greeting#*http://}
}

# Those in the current folder, once they are generated and compiled.
run_examples() {
  step "Record whole games from Python"
  python examples/whole_games.py "$url" | tee "$folder/python.txt" | tail -n 1

  step "Record whole games from TypeScript"
  node examples/whole_games.js "$url" | tee "$folder/typescript.txt" | tail -n 1
  diff "$folder/python.txt" "$folder/typescript.txt"
}
