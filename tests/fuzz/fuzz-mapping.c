/* Takes the input as a tile mapping, and reads another game's map with it. */

#include "fuzz.h"

static const char map[] = "<map width='4' height='1'>"
                          "<tileset firstgid='1' name='cave'><tile id='2' type='rock'/></tileset>"
                          "<layer><data encoding='csv'>1,2,3,4</data></layer></map>";

int
LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
  g_autofree char *mapping = g_strndup((const char *)data, size);
  g_autoptr(SkbReader) reader = skb_reader_new();
  g_autoptr(GError) error = NULL;
  gboolean parsed = skb_reader_set_tile_mapping(reader, mapping, &error);

  if (fuzz_check_outcome(parsed, error)) {
    g_autoptr(GBytes) bytes = g_bytes_new_static(map, strlen(map));
    g_autoptr(SkbPack) pack = skb_reader_read_bytes(reader, bytes, NULL, &error);
    fuzz_check_outcome(pack != NULL, error);
  }
  return 0;
}
