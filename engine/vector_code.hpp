// Vector code that runs on any machine. The compiler lowers it to what the target has: NEON on Arm, and on
// x86-64 both SSE2 and AVX2, of which the program picks one as it starts.
#pragma once

#include <cstdint>

#if defined(__x86_64__) && defined(__GLIBC__) && __has_attribute(target_clones)
#define DUELDOKU_VECTOR_CODE __attribute__((target_clones("avx2", "default")))
#else
#define DUELDOKU_VECTOR_CODE
#endif

namespace dueldoku {

struct alignas(32) Bits256 {
  using Words = std::uint64_t __attribute__((vector_size(32)));

  Words bits;

  bool empty() const { return (bits[0] | bits[1] | bits[2] | bits[3]) == 0; }
  bool has(int index) const { return ((bits[index / 64] >> (index % 64)) & 1U) != 0; }
  void add(int index) { bits[index / 64] |= std::uint64_t{1} << (index % 64); }
};

}  // namespace dueldoku
