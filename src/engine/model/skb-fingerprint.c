#include "core/fingerprint.h"
#include "model/skb-level-private.h"

G_STATIC_ASSERT(SKB_FINGERPRINT_LENGTH == CORE_FINGERPRINT_LENGTH);

static void
append_character(char character, gpointer text)
{
  g_string_append_c((GString *)text, character);
}

char *
skb_level_dup_board_text(const SkbLevel *self)
{
  CoreBoard board = skb_level_get_board(self);
  GString *text = g_string_new(NULL);

  core_spell_board(&board, append_character, text);
  return g_string_free(text, FALSE);
}

char *
skb_level_dup_fingerprint(const SkbLevel *self)
{
  CoreBoard board = skb_level_get_board(self);
  char *fingerprint = g_malloc(CORE_FINGERPRINT_LENGTH + 1);

  core_make_fingerprint(&board, fingerprint);
  return fingerprint;
}
