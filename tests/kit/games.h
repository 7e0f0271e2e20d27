/* What the kit's tests share. */

#pragma once

#include "sokenban-play.h"
#include "support.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SkpPack, skp_pack_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SkpGame, skp_game_free)

/* Random levels with every mechanic; always the same ones. */
SkbPack *games_make_pack(guint n_levels);

/* As the library writes it. */
char *games_dup_text(const SkbPack *pack);

/* The first level of a text. */
SkpGame *games_start(const char *text);

/* All that the game shows of its cells and pieces. */
char *games_dup_board(const SkpGame *game);

char *games_dup_events(const SkpEvent *events, int count);
