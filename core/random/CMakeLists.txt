oddswright_library(random PUBLIC oddswright_base hwy::hwy)

# Kernels keep vectors in arrays, which the sizeless ones of SVE and RISC-V do not allow, and they
# reinterpret lanes, which needs the 128-bit emulation as the fallback in place of the one-lane one.
target_compile_definitions(
  oddswright_random
  PUBLIC "HWY_DISABLED_TARGETS=(HWY_SSSE3|HWY_SVE|HWY_SVE2|HWY_SVE_256|HWY_SVE2_128|HWY_RVV)"
         HWY_BROKEN_EMU128=0)
