/* Expands the input as LURD moves. What comes of it must expand to itself. */

#include "fuzz.h"

int
LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
  g_autofree char *text = g_strndup((const char *)data, size);
  g_autoptr(GError) error = NULL;
  g_autofree char *moves = skb_moves_expand(text, &error);

  if (fuzz_check_outcome(moves != NULL, error)) {
    g_autofree char *again = skb_moves_expand(moves, &error);
    g_assert_cmpstr(again, ==, moves);
  }
  return 0;
}
