/* Which of the AVX kernels this processor and its operating system can run. */
#pragma once

/* 16 for AVX-512, 8 for AVX2, or else 4. */
unsigned lami_avx_lanes(void);
