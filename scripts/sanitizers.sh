# shellcheck shell=bash
# Builds under sanitizers. Source scripts/setup.sh first.

ordinary_build=$build
export UBSAN_OPTIONS=print_stacktrace=1

# build_sanitized SANITIZERS TARGET... builds in a folder of their own, and sets `build` to it.
build_sanitized() {
  require_packages build test sanitize
  build=$ordinary_build/sanitize-${1%%,*}
  ODDSWRIGHT_WERROR=OFF CC=clang-19 CXX=clang++-19 \
    build_targets -DODDSWRIGHT_TESTS=ON -DODDSWRIGHT_SANITIZE="$1" "${@:2}"
}
