oddswright_trees_in(trees .)
oddswright_library(
  core FOLDERS ${trees} OPTIMISE 3
  LINK PUBLIC oddswright_base absl::flat_hash_map absl::flat_hash_set absl::function_ref hwy::hwy
              PkgConfig::GMPXX Threads::Threads
       PRIVATE absl::inlined_vector $<BUILD_INTERFACE:Boost::headers>)

# Kernels keep vectors in arrays, which the sizeless ones of SVE and RISC-V do not allow, and they
# reinterpret lanes, which needs the 128-bit emulation as the fallback in place of the one-lane one.
target_compile_definitions(
  oddswright_core
  PUBLIC "HWY_DISABLED_TARGETS=(HWY_SSSE3|HWY_SVE|HWY_SVE2|HWY_SVE_256|HWY_SVE2_128|HWY_RVV)"
         HWY_BROKEN_EMU128=0)

# Highway's NEON target asks for the crypto extension, though no kernel uses it, and g++ cannot put
# its vectors in a std::array unless the whole file is compiled with it.
if(CMAKE_SYSTEM_PROCESSOR MATCHES "^(aarch64|arm64)$")
  target_compile_options(oddswright_core PUBLIC -march=armv8-a+crypto -Wno-psabi)
endif()
