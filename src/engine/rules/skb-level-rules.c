/* What the rules say of a level that is not being played. */

#include "core/position.h"
#include "model/skb-level-private.h"
#include "rules/skb-rules-internal.h"

/**
 * skb_level_get_open_channels:
 * @self: a level, which need not be playable
 *
 * Finds the channels that have plates and all of them pressed, by reading the whole board. Their
 * gates are open, as is any gate under a piece.
 *
 * Returns: a mask with the bit `1 << channel` for each
 *
 * Since: 1.1
 */
guint
skb_level_get_open_channels(const SkbLevel *self)
{
  g_return_val_if_fail(self != NULL, 0);

  CorePosition position;
  guint mask = 0;

  core_position_init(&position, skb_level_get_board(self));
  for (guint i = 0; i < SKB_MAX_CHANNEL; i++)
    mask |= (guint)core_position_is_channel_open(&position, i) << (i + 1);
  core_position_clear(&position);
  return mask;
}

gboolean
skb_plates_open_gates(guint n_plates, guint n_pressed)
{
  return core_plates_open_gates(n_plates, n_pressed);
}

gboolean
skb_level_box_would_fall(const SkbLevel *self, const GArray *tiles, SkbPoint offset)
{
  for (guint i = 0; i < tiles->len; i++) {
    SkbPoint cell = skb_point_add(g_array_index(tiles, SkbPoint, i), offset);
    if (!skb_terrains[skb_level_get_terrain(self, cell.x, cell.y)].swallows_boxes)
      return FALSE;
  }
  return TRUE;
}
