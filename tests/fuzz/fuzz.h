/* What the fuzz targets share. Each target aborts when a parser breaks a promise. */

#pragma once

#include <sokenban-internal.h>
#include <stdint.h>

#define MOST_CELLS_TO_WRITE 2000

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static inline void
fuzz_check_message(const char *message)
{
  g_assert_cmpstr(message, !=, "");
  g_assert_true(g_utf8_validate(message, -1, NULL));
  g_assert_null(strpbrk(message, "\r\n"));
}

/* A parser either succeeds, or says in one line why not. */
static inline gboolean
fuzz_check_outcome(gboolean succeeded, const GError *error)
{
  g_assert_true(succeeded == (error == NULL));
  if (error != NULL)
    fuzz_check_message(error->message);
  return succeeded;
}

static inline void
fuzz_check_reader(const SkbReader *reader)
{
  for (const char *const *warning = skb_reader_get_warnings(reader); *warning != NULL; warning++)
    fuzz_check_message(*warning);
  for (guint i = 0; i < skb_reader_get_n_bad_levels(reader); i++)
    fuzz_check_message(skb_reader_get_bad_level(reader, i, NULL));
}

static inline gboolean
fuzz_is_small(const SkbPack *pack)
{
  gsize n_cells = 0;

  for (guint i = 0; i < skb_pack_get_n_levels(pack); i++) {
    const SkbLevel *level = skb_pack_get_level(pack, i);
    n_cells += skb_level_get_width(level) * skb_level_get_height(level);
  }
  return n_cells <= MOST_CELLS_TO_WRITE;
}
