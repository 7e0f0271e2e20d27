#include "document/insights/harm.h"

#include "document/edits/shapes.h"

#include <glib/gi18n.h>
#include <sokenban-internal.h>

static gboolean
same_piece(Cell start, Cell other)
{
  return start.piece == other.piece;
}

/* Of taking away the tile of a lettered box. */
static Harm
find_harm_to_box(const SkbLevel *level, SkbPoint at)
{
  SkbPiece letter = skb_level_get_piece(level, at.x, at.y);
  g_autoptr(SkbLevel) without = skb_level_copy(level);
  g_autoptr(GArray) whole = shape_flood(level, at, same_piece);
  SkbPoint other;

  skb_level_set_piece(without, at.x, at.y, SKB_PIECE_NONE);
  if (whole->len == 1)
    return skb_level_find_piece(without, letter, &other) ? HARM_CHIPS_BOX : HARM_REMOVES_BOX;

  other = points_at(whole, point_equal(points_at(whole, 0), at) ? 1 : 0);
  g_autoptr(GArray) rest = shape_flood(without, other, same_piece);
  return rest->len == whole->len - 1 ? HARM_CHIPS_BOX : HARM_SAWS_BOX;
}

Harm
harm_find(const SkbLevel *level, SkbPoint at, char glyph)
{
  Cell before = cell_read(level, at);
  SkbTerrain terrain = before.terrain;
  SkbGoal goal = before.goal;
  SkbPiece piece = before.piece;

  /* The eraser is meant to take things away. */
  if (glyph == SKB_GLYPH_ERASER)
    return skb_piece_is_letter(piece) ? find_harm_to_box(level, at) & HARM_SAWS_BOX : HARM_NONE;
  skb_paint_cell(glyph, &terrain, &goal, &piece);

  Harm harm = goal != before.goal && goal == SKB_GOAL_NONE ? HARM_BURIES_GOAL : HARM_NONE;
  if (piece == before.piece || !skb_piece_is_box(before.piece))
    return harm;
  return harm | (before.piece == SKB_PIECE_CRATE ? HARM_REMOVES_BOX : find_harm_to_box(level, at));
}

char *
harm_describe(Harm harm, const char *words)
{
  /* Translators: in these four, %s is such as "4,2: 6 pushes more". */
  g_autofree char *first =
      g_strdup_printf(harm & HARM_BURIES_GOAL ? _("%s; buries a goal") : "%s", words);

  if (harm & HARM_SAWS_BOX)
    return g_strdup_printf(_("%s; saws a box in two"), first);
  if (harm & HARM_CHIPS_BOX)
    return g_strdup_printf(_("%s; takes a tile off a box"), first);
  if (harm & HARM_REMOVES_BOX)
    return g_strdup_printf(_("%s; removes a box"), first);
  return g_steal_pointer(&first);
}
