# shellcheck shell=bash disable=SC2154
# Making the Python package. Source scripts/setup.sh first, for its root and build.

# Debian's own Python is the one that has its packages.
python=python3
if is_debian_12; then python=/usr/bin/python3; fi

# generate_python_package writes the package's whole source, and sets python_source to its folder.
generate_python_package() {
  require_packages wheel
  python_source=$build/python-source
  rm -rf "$python_source"
  "$python" "$root/sdk/python/generate.py" "$python_source"
}

# build_python_package FOLDER makes the sdist there, and the wheel from the sdist.
build_python_package() {
  local log=$build/python-package.log
  generate_python_package
  rm -rf "$1"
  if ! "$python" -m build --no-isolation --outdir "$1" "$python_source" &>"$log"; then
    fail "the Python package could not be built:"$'\n'"$(tail "$log")"
  fi
}
