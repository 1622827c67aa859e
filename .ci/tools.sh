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

# unpack_packages ARCHITECTURE PACKAGE... unpacks Debian's packages once, without installing them,
# and sets unpacked to their root.
unpack_packages() {
  local package
  unpacked=$tools_cache/$(sha256sum <<<"$*" | cut -c1-12)
  [[ ! -f $unpacked/.complete ]] || return 0
  is_debian_12 || fail "Debian 12 is needed, to unpack its ${*:2}"
  say "unpacking Debian's ${*:2}"
  rm -rf "$unpacked"
  mkdir -p "$unpacked/apt/lists/partial"
  local apt=(apt-get -qq -o "Dir::State::Lists=$unpacked/apt/lists" -o "Dir::Cache=$unpacked/apt"
    -o "APT::Architecture=$1" -o "APT::Architectures=$1")
  "${apt[@]}" update >&2
  (cd "$unpacked/apt" && "${apt[@]}" download "${@:2}") >&2
  for package in "$unpacked"/apt/*.deb; do dpkg --extract "$package" "$unpacked"; done
  rm -r "$unpacked/apt"
  touch "$unpacked/.complete"
}

# unpacked_tools PACKAGE sets tools_bin, for a package that would start a service if it were installed.
unpacked_tools() {
  unpack_packages "$(dpkg --print-architecture)" "$1"
  # shellcheck disable=SC2034
  tools_bin=$unpacked/usr/bin
}
