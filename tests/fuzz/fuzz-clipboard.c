/* Pastes the input. A level that comes of it must survive being copied and pasted. */

#include "fuzz.h"

int
LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
  g_autofree char *text = g_strndup((const char *)data, size);
  g_autoptr(GError) error = NULL;
  g_autoptr(SkbLevel) level = skb_level_new_from_text(text, &error);

  if (fuzz_check_outcome(level != NULL, error)) {
    g_autofree char *copied = skb_level_to_text(level);
    g_autoptr(SkbLevel) pasted = skb_level_new_from_text(copied, &error);
    g_assert_no_error(error);
    g_assert_true(skb_level_same_puzzle(pasted, level));
  }
  return 0;
}
