/* SHA-256, by FIPS 180-4. The kit may use no library for it. */

#pragma once

#include <stdint.h>

typedef struct {
  uint32_t hash[8];
  uint32_t block[16];
  uint64_t n_bytes;
} CoreSha256;

void core_sha256_init(CoreSha256 *self);
void core_sha256_add(CoreSha256 *self, uint8_t byte);

/* Leaves the digest in `hash`. */
void core_sha256_finish(CoreSha256 *self);
