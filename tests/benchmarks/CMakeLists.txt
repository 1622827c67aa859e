# The baseline of every speed ratio, built as it is defined: plain -O2.
add_executable(textbook EXCLUDE_FROM_ALL textbook.cc)
target_compile_options(textbook PRIVATE -O2)
add_dependencies(benchmarks textbook)

oddswright_add_subdirectories()
