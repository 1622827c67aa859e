# shellcheck shell=bash
# Servers on free loopback ports, which end with the script that started them.

server_logs=$(mktemp -d)
server_ids=()

stop_servers() {
  if ((${#server_ids[@]})); then
    kill "${server_ids[@]}" 2>/dev/null || true
    wait "${server_ids[@]}" || true
  fi
  rm -rf "$server_logs"
}
trap stop_servers EXIT

# start_server PROGRAM [FLAG...] waits until it serves, and sets server_address.
start_server() {
  local log=$server_logs/${#server_ids[@]}
  : >"$log"
  "$@" --listen 127.0.0.1:0 --metrics-listen 127.0.0.1:0 2>"$log" &
  server_ids+=($!)
  for _ in {1..600}; do
    server_address=$(sed -n 's/.*"event":"serving".*"listen":"\([^"]*\)".*/\1/p' "$log")
    [[ -z $server_address ]] || return 0
    kill -0 "$!" 2>/dev/null || break
    sleep 0.05
  done
  cat "$log" >&2
  return 1
}

# Starts oddswright-web, and fails unless it has the console. It needs no curl.
expect_console() {
  start_server oddswright-web
  exec 3<>"/dev/tcp/${server_address/://}"
  printf 'GET / HTTP/1.0\r\nHost: localhost\r\n\r\n' >&3
  grep -F '<html' <&3
}
