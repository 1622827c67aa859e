# shellcheck shell=bash
# Tools that are not simply installed from Debian 12. Source scripts/setup.sh first.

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

# Makes the least that is Debian 12, once, in the folder $debian_base. It needs root.
debian_base=$tools_cache/debian-12
make_debian_base() {
  [[ ! -f $debian_base.complete ]] || return 0
  ((EUID == 0)) || fail "debootstrap needs root"
  require_packages base
  say "making a base system with debootstrap"
  rm -rf "$debian_base"
  mkdir -p "$debian_base"
  debootstrap --variant=minbase bookworm "$debian_base" >/dev/null
  rm -rf "$debian_base"/var/cache/apt/archives/*.deb "$debian_base"/var/lib/apt/lists/*
  touch "$debian_base.complete"
}

# unpacked_tools PACKAGE unpacks one of Debian's packages once, and sets tools_bin. It is for a
# package that would start a service if it were installed.
unpacked_tools() {
  local folder=$tools_cache/$1
  if [[ ! -f $folder/.complete ]]; then
    is_debian_12 || fail "Debian 12 is needed, to unpack its package $1"
    say "unpacking Debian's $1"
    rm -rf "$folder"
    mkdir -p "$folder/apt/lists/partial"
    local apt=(apt-get -qq -o "Dir::State::Lists=$folder/apt/lists" -o "Dir::Cache=$folder/apt")
    "${apt[@]}" update >&2
    (cd "$folder/apt" && "${apt[@]}" download "$1") >&2
    dpkg --extract "$folder"/apt/*.deb "$folder"
    rm -r "$folder/apt"
    touch "$folder/.complete"
  fi
  # shellcheck disable=SC2034
  tools_bin=$folder/usr/bin
}
