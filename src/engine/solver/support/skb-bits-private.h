/* Sets of cells, one bit a cell. */

#pragma once

#include <glib.h>
#include <string.h>

typedef guint64 SkbBits;

static inline gboolean
skb_bits_has(const SkbBits *bits, guint cell)
{
  return (bits[cell / 64] >> (cell % 64) & 1) != 0;
}

static inline void
skb_bits_add(SkbBits *bits, guint cell)
{
  bits[cell / 64] |= (SkbBits)1 << (cell % 64);
}

static inline void
skb_bits_remove(SkbBits *bits, guint cell)
{
  bits[cell / 64] &= ~((SkbBits)1 << (cell % 64));
}

static inline void
skb_bits_copy(SkbBits *to, const SkbBits *from, int n_words)
{
  memcpy(to, from, sizeof(SkbBits) * n_words);
}

static inline void
skb_bits_empty(SkbBits *bits, int n_words)
{
  memset(bits, 0, sizeof(SkbBits) * n_words);
}

/* Returns the lowest cell, or 0, which is always wall, for an empty set. */
static inline int
skb_bits_first(const SkbBits *bits, int n_words)
{
  for (int i = 0; i < n_words; i++)
    if (bits[i] != 0)
      return i * 64 + __builtin_ctzll(bits[i]);
  return 0;
}

static inline int
skb_bits_count(const SkbBits *bits, int n_words)
{
  int count = 0;

  for (int i = 0; i < n_words; i++)
    count += __builtin_popcountll(bits[i]);
  return count;
}

static inline gboolean
skb_bits_meet(const SkbBits *a, const SkbBits *b, int n_words)
{
  for (int i = 0; i < n_words; i++)
    if ((a[i] & b[i]) != 0)
      return TRUE;
  return FALSE;
}

static inline void
skb_bits_unite(SkbBits *to, const SkbBits *other, int n_words)
{
  for (int i = 0; i < n_words; i++)
    to[i] |= other[i];
}

/* Makes @to the cells of @all that are not in @some. Returns whether there are any. */
static inline gboolean
skb_bits_subtract(SkbBits *to, const SkbBits *all, const SkbBits *some, int n_words)
{
  SkbBits any = 0;

  for (int i = 0; i < n_words; i++) {
    to[i] = all[i] & ~some[i];
    any |= to[i];
  }
  return any != 0;
}
