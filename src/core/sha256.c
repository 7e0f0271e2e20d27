#include "core/sha256.h"

#include <string.h>

#define SHA_BLOCK_BYTES 64
#define SHA_ROUNDS 64

static const uint32_t round_constants[SHA_ROUNDS] = {
    0x428a2f98, 0x71374491, 0xb5c0fbcf, 0xe9b5dba5, 0x3956c25b, 0x59f111f1, 0x923f82a4, 0xab1c5ed5,
    0xd807aa98, 0x12835b01, 0x243185be, 0x550c7dc3, 0x72be5d74, 0x80deb1fe, 0x9bdc06a7, 0xc19bf174,
    0xe49b69c1, 0xefbe4786, 0x0fc19dc6, 0x240ca1cc, 0x2de92c6f, 0x4a7484aa, 0x5cb0a9dc, 0x76f988da,
    0x983e5152, 0xa831c66d, 0xb00327c8, 0xbf597fc7, 0xc6e00bf3, 0xd5a79147, 0x06ca6351, 0x14292967,
    0x27b70a85, 0x2e1b2138, 0x4d2c6dfc, 0x53380d13, 0x650a7354, 0x766a0abb, 0x81c2c92e, 0x92722c85,
    0xa2bfe8a1, 0xa81a664b, 0xc24b8b70, 0xc76c51a3, 0xd192e819, 0xd6990624, 0xf40e3585, 0x106aa070,
    0x19a4c116, 0x1e376c08, 0x2748774c, 0x34b0bcb5, 0x391c0cb3, 0x4ed8aa4a, 0x5b9cca4f, 0x682e6ff3,
    0x748f82ee, 0x78a5636f, 0x84c87814, 0x8cc70208, 0x90befffa, 0xa4506ceb, 0xbef9a3f7, 0xc67178f2};

static uint32_t
rotate_right(uint32_t word, int n_bits)
{
  return word >> n_bits | word << (32 - n_bits);
}

/* The names are the standard's. */
static void
digest_block(CoreSha256 *self)
{
  uint32_t w[SHA_ROUNDS];
  uint32_t a = self->hash[0], b = self->hash[1], c = self->hash[2], d = self->hash[3];
  uint32_t e = self->hash[4], f = self->hash[5], g = self->hash[6], h = self->hash[7];

  memcpy(w, self->block, sizeof self->block);
  for (int t = 16; t < SHA_ROUNDS; t++)
    w[t] = (rotate_right(w[t - 2], 17) ^ rotate_right(w[t - 2], 19) ^ w[t - 2] >> 10) + w[t - 7] +
           (rotate_right(w[t - 15], 7) ^ rotate_right(w[t - 15], 18) ^ w[t - 15] >> 3) + w[t - 16];
  for (int t = 0; t < SHA_ROUNDS; t++) {
    uint32_t t1 = h + (rotate_right(e, 6) ^ rotate_right(e, 11) ^ rotate_right(e, 25)) +
                  ((e & f) ^ (~e & g)) + round_constants[t] + w[t];
    uint32_t t2 = (rotate_right(a, 2) ^ rotate_right(a, 13) ^ rotate_right(a, 22)) +
                  ((a & b) ^ (a & c) ^ (b & c));
    h = g;
    g = f;
    f = e;
    e = d + t1;
    d = c;
    c = b;
    b = a;
    a = t1 + t2;
  }

  const uint32_t results[] = {a, b, c, d, e, f, g, h};
  for (int i = 0; i < 8; i++)
    self->hash[i] += results[i];
}

void
core_sha256_init(CoreSha256 *self)
{
  *self = (CoreSha256){{0x6a09e667, 0xbb67ae85, 0x3c6ef372, 0xa54ff53a, 0x510e527f, 0x9b05688c,
                        0x1f83d9ab, 0x5be0cd19}};
}

void
core_sha256_add(CoreSha256 *self, uint8_t byte)
{
  uint32_t *word = &self->block[self->n_bytes % SHA_BLOCK_BYTES / 4];

  *word = *word << 8 | byte;
  if (++self->n_bytes % SHA_BLOCK_BYTES == 0)
    digest_block(self);
}

void
core_sha256_finish(CoreSha256 *self)
{
  uint64_t n_bits = self->n_bytes * 8;

  core_sha256_add(self, 0x80);
  while (self->n_bytes % SHA_BLOCK_BYTES != SHA_BLOCK_BYTES - sizeof n_bits)
    core_sha256_add(self, 0);
  for (int shift = 56; shift >= 0; shift -= 8)
    core_sha256_add(self, (uint8_t)(n_bits >> shift));
}
