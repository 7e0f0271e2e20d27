#include "rules/skb-game-private.h"

static gboolean
can_walk_on(const SkbGame *game, SkbPoint cell)
{
  return skb_terrain_admits(skb_level_get_terrain(game->level, cell.x, cell.y), SKB_PIECE_PUSHER) &&
         skb_position_box_at(&game->position, cell) == SKB_NO_BOX;
}

/**
 * skb_game_find_walk:
 * @self: a game
 * @x: any column
 * @y: any row
 *
 * Finds a shortest way for the pusher to a cell that pushes nothing, as for a click.
 *
 * Returns: (transfer full) (nullable): LURD moves, or `NULL` if there is no way
 */
char *
skb_game_find_walk(const SkbGame *self, int x, int y)
{
  g_return_val_if_fail(self != NULL, NULL);

  SkbPoint target = {x, y};
  if (!can_walk_on(self, target))
    return NULL;

  /* Spreads from the target, so that each cell learns its way there and nothing needs reversing. */
  int width = self->level->width;
  g_autofree char *way_on = g_malloc0(skb_level_get_area(self->level));
  g_autoptr(GArray) queue = g_array_new(FALSE, FALSE, sizeof(SkbPoint));
  SkbPoint at = self->position.pusher;

  way_on[y * width + x] = '.';
  g_array_append_val(queue, target);
  for (guint i = 0; i < queue->len && way_on[at.y * width + at.x] == '\0'; i++) {
    for (SkbDirection direction = 0; direction < SKB_N_DIRECTIONS; direction++) {
      SkbPoint next = skb_point_next(g_array_index(queue, SkbPoint, i), direction);
      if (can_walk_on(self, next) && way_on[next.y * width + next.x] == '\0') {
        way_on[next.y * width + next.x] = skb_direction_to_letter(skb_direction_reverse(direction));
        g_array_append_val(queue, next);
      }
    }
  }
  if (way_on[at.y * width + at.x] == '\0')
    return NULL;

  GString *moves = g_string_new(NULL);
  SkbDirection direction;
  while (skb_direction_from_letter(way_on[at.y * width + at.x], &direction)) {
    g_string_append_c(moves, skb_direction_to_letter(direction));
    at = skb_point_next(at, direction);
  }
  return g_string_free(moves, FALSE);
}
