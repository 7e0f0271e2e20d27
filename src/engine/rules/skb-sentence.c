#include "rules/skb-sentence-private.h"

static void
add_sentence(GString *text, const char *sentence)
{
  if (text->len > 0)
    g_string_append_c(text, ' ');
  g_string_append(text, sentence);
}

void
skb_sentence_add_step(GString *text, const char *sentence, const SkbStep *step, SkbPiece pushed)
{
  g_autofree char *cell = g_strdup_printf("%d,%d", step->to.x, step->to.y);
  g_autofree char *origin = g_strdup_printf("%d,%d", step->from.x, step->from.y);

  add_sentence(text, sentence);
  g_string_replace(text, "{box}", (const char[]){(char)step->piece, '\0'}, 0);
  g_string_replace(text, "{pushed}", (const char[]){(char)pushed, '\0'}, 0);
  g_string_replace(text, "{cell}", cell, 0);
  g_string_replace(text, "{origin}", origin, 0);

  SkbPoint entry;
  gboolean has_portal = skb_step_get_portal(step, &entry);
  if (has_portal || skb_step_get_gap(step, &entry)) {
    g_autofree char *passage = g_strdup_printf("%d,%d", entry.x, entry.y);
    g_string_replace(text, has_portal ? "{portal}" : "{gap}", passage, 0);
  }
}

void
skb_sentence_add_count(GString *text, const char *sentence, guint count)
{
  g_autofree char *number = g_strdup_printf("%u", count);
  add_sentence(text, sentence);
  g_string_replace(text, "{count}", number, 0);
}

const char *
skb_sentence_for_piece(SkbPiece piece, const char *pusher, const char *letter, const char *crate)
{
  if (piece == SKB_PIECE_PUSHER)
    return pusher;
  return piece == SKB_PIECE_CRATE ? crate : letter;
}
