# shellcheck shell=bash
# Tools that Debian 12 lacks, from conda-forge. Source scripts/setup.sh first.

tools_cache=${XDG_CACHE_HOME:-$HOME/.cache}/oddswright

# conda_tools PACKAGE... installs them once, in a folder of their own, and sets tools_bin.
conda_tools() {
  local folder
  folder=$tools_cache/$(sha256sum <<<"$*" | cut -c1-12)
  if [[ ! -f $folder/.complete ]]; then
    command -v micromamba >/dev/null || fail "micromamba is needed, to install $* from conda-forge"
    say "installing from conda-forge: $*"
    rm -rf "$folder"
    micromamba create --yes --quiet --prefix "$folder" --override-channels --channel conda-forge "$@" >&2
    touch "$folder/.complete"
  fi
  tools_bin=$folder/bin
}
