# shellcheck shell=bash
# Installing and building, for ./run, tests/run and CI. All messages go to standard error.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
build=${ODDSWRIGHT_BUILD_DIR:-$root/build}

say() { printf 'oddswright: %s\n' "$*" >&2; }

fail() {
  say "$@"
  exit 1
}

is_debian_12() { grep -qsx 'VERSION_CODENAME=bookworm' /etc/os-release; }

# Prints "package test" for each package of the given purposes.
packages_for() {
  local purpose package test
  while read -r purpose package test; do
    if [[ " $* " == *" $purpose "* ]]; then echo "$package $test"; fi
  done <"$root/scripts/packages.txt"
}

apt_install() {
  local package missing=() as_root=()
  for package in "$@"; do
    [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] ||
      missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  if ((EUID != 0)); then
    command -v sudo >/dev/null || fail "as root, run: apt-get install ${missing[*]}"
    as_root=(sudo)
  fi
  say "installing with ${as_root[*]:+sudo }apt-get: ${missing[*]}"
  "${as_root[@]}" apt-get update -qq >&2 </dev/null
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2 </dev/null
}

# Prints what is wrong with one package on a system that is not Debian 12, if anything is.
problem_with() {
  local package=$1 test=$2 program=${2%>=*} version prefix prefixes includes=()
  case $test in
    -) ;;
    \<*)
      IFS=: read -ra prefixes <<<"${CMAKE_PREFIX_PATH:-}"
      for prefix in "${prefixes[@]}"; do includes+=("-I$prefix/include"); done
      printf '#if !__has_include(%s)\n#error\n#endif\n' "$test" |
        "${CXX:-c++}" -x c++ -E "${includes[@]}" - &>/dev/null ||
        echo "the header $test is missing (Debian's $package)"
      ;;
    *)
      [[ $program != c++ ]] || program=${CXX:-c++}
      if ! command -v "$program" >/dev/null; then
        echo "$program is missing (Debian's $package)"
      elif [[ $test == *'>='* ]]; then
        version=$("$program" --version | grep -oE '[0-9]+(\.[0-9]+)+' | head -n 1)
        printf '%s\n' "${test#*>=}" "$version" | sort -CV ||
          echo "$program $version is too old: ${test#*>=} or later is needed"
      fi
      ;;
  esac
}

# Installs the packages for the given purposes on Debian 12, and elsewhere names those it lacks.
require_packages() {
  local package test names=() problems
  if is_debian_12; then
    while read -r package test; do names+=("$package"); done < <(packages_for "$@")
    apt_install "${names[@]}"
    return
  fi
  problems=$(packages_for "$@" | while read -r package test; do problem_with "$package" "$test"; done)
  [[ -z $problems ]] || fail "this is not Debian 12, so nothing is installed for you:"$'\n'"$problems"
}

# Only the console needs Node, and any from version 18 will do.
require_node() { command -v npm >/dev/null || require_packages console; }

# From the processor time of a cold build of the programs, and of the tests besides.
first_build_minutes() {
  local seconds=750 cores
  [[ $1 != all ]] || seconds=1020
  cores=$(nproc)
  ((cores < 12)) || cores=12 # The largest units leave any more idle.
  echo $((seconds / cores / 60 + 1))
}

# build_targets [-DOPTION=VALUE...] TARGET... Commands that share the build folder take turns.
build_targets() {
  local options=()
  while [[ $1 == -D* ]]; do options+=("$1") && shift; done
  [[ -z ${ODDSWRIGHT_WERROR:-} ]] || options+=("-DODDSWRIGHT_WERROR=$ODDSWRIGHT_WERROR")
  mkdir -p "$build"
  (
    flock 9
    if [[ ! -f $build/build.ninja ]]; then
      say "compiling in $build: about $(first_build_minutes "$@") min on these $(nproc) cores," \
        "this first time only"
      options=(-G Ninja -DODDSWRIGHT_TESTS=OFF "${options[@]}")
    else
      say "bringing $build up to date"
    fi
    if ((${#options[@]})); then
      cmake -S "$root" -B "$build" --log-level=WARNING "${options[@]}" || exit
    fi
    cmake --build "$build" --parallel "$(nproc)" --target "$@"
  ) 9>"$build/.lock" >&2 </dev/null
}

# ensure_built [-DOPTION=VALUE] PROGRAM... builds them, unless no source has changed since they were
# last built.
ensure_built() {
  local program=${*: -1} sources=(CMakeLists.txt cmake base core proto services sdk)
  local stamp=$build/.built-$program
  [[ $program != oddswright-web ]] || sources+=(web)
  if [[ -x $build/bin/$program && -f $stamp ]] &&
    [[ -z $(cd "$root" && find "${sources[@]}" -name node_modules -prune -o -newer "$stamp" -print -quit) ]]; then
    return
  fi
  require_packages build
  mkdir -p "$build"
  touch "$stamp.$$"
  build_targets "$@"
  mv "$stamp.$$" "$stamp"
}
