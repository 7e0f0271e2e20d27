/* Reads the input as FUZZ_FORMAT. Whatever is read must then survive each writer. */

#include "fuzz.h"

/* A writer may refuse, and may name losses, but it never changes anything in silence. */
static void
check_written(const SkbPack *pack, SkbFormat format, GBytes *base)
{
  g_autoptr(SkbWriter) writer = skb_writer_new();
  g_autoptr(SkbReader) reader = skb_reader_new();
  g_autoptr(GError) error = NULL;

  skb_writer_set_format(writer, format);
  skb_writer_set_base(writer, base, NULL);
  g_autoptr(GBytes) bytes = skb_writer_write_bytes(writer, pack, NULL, &error);
  if (!fuzz_check_outcome(bytes != NULL, error))
    return;

  skb_reader_set_format(reader, format);
  g_autoptr(SkbPack) again = skb_reader_read_bytes(reader, bytes, NULL, &error);
  g_assert_no_error(error);
  g_assert_cmpuint(skb_pack_get_n_levels(again), ==, skb_pack_get_n_levels(pack));
  if (*skb_writer_get_losses(writer) == NULL)
    g_assert_true(skb_pack_equal(again, pack));

  /* Classic text drops the empty rows around a board, and says so. */
  for (guint i = 0; format != SKB_FORMAT_SOK && i < skb_pack_get_n_levels(pack); i++)
    g_assert_true(skb_level_same_puzzle(skb_pack_get_level(again, i), skb_pack_get_level(pack, i)));
}

static void
check_edited_map(SkbPack *pack, GBytes *base)
{
  SkbLevel *level = skb_pack_get_level(pack, 0);

  skb_level_set_terrain(level, 0, 0, SKB_TERRAIN_WALL);
  skb_level_set_piece(level, skb_level_get_width(level) / 2, 0, SKB_PIECE_CRATE);
  check_written(pack, SKB_FORMAT_TMX, base);
  check_written(pack, SKB_FORMAT_TMJ, base);
}

int
LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
  g_autoptr(GBytes) bytes = g_bytes_new_static(data, size);
  g_autoptr(SkbReader) reader = skb_reader_new();
  g_autoptr(GError) error = NULL;
  SkbFormat format = skb_format_from_name(FUZZ_FORMAT);

  /* Some inputs go through detection. Without a path, none can make the reader open a file. */
  skb_reader_set_format(reader, size % 4 == 0 ? SKB_FORMAT_AUTO : format);
  skb_reader_set_skip_bad_levels(reader, TRUE);
  g_autoptr(SkbPack) pack = skb_reader_read_bytes(reader, bytes, NULL, &error);

  fuzz_check_reader(reader);
  if (!fuzz_check_outcome(pack != NULL, error) || !fuzz_is_small(pack))
    return 0;

  check_written(pack, format, NULL);
  check_written(pack, SKB_FORMAT_XML + size % (SKB_FORMAT_SLC - SKB_FORMAT_XML + 1), NULL);
  if (skb_format_is_map(skb_reader_get_found_format(reader)))
    check_edited_map(pack, bytes);
  return 0;
}
