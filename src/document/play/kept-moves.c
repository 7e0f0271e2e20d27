#include "document/play/kept-moves.h"

#define KEY "kept-moves"

static void
kept_moves_free(gpointer data)
{
  g_autofree KeptMoves *kept = data;

  g_free(kept->moves);
}

const KeptMoves *
kept_moves_get(LevelEntry *entry)
{
  return g_object_get_data(G_OBJECT(entry), KEY);
}

void
kept_moves_set(LevelEntry *entry, const char *moves, guint n_made, gboolean has_won)
{
  KeptMoves *kept = NULL;

  if (*moves != '\0') {
    kept = g_new(KeptMoves, 1);
    *kept = (KeptMoves){g_strdup(moves), n_made, has_won};
  }
  g_object_set_data_full(G_OBJECT(entry), KEY, kept, kept != NULL ? kept_moves_free : NULL);
}
