#include "rules/skb-position-private.h"

/* Numbers the boxes in the reading order of their first tiles, and counts their tiles. */
static void
number_boxes(SkbPosition *self, guint letter_boxes[SKB_N_LETTERS])
{
  GArray *boxes = g_array_new(FALSE, TRUE, sizeof(SkbBox));
  gsize area = skb_level_get_area(self->level);

  g_array_set_size(boxes, 1);
  for (gsize i = 0; i < area; i++) {
    const SkbCell *cell = &self->level->cells[i];
    self->n_goals += cell->goal != SKB_GOAL_NONE;
    if (!skb_piece_is_box(cell->piece))
      continue;

    guint crate_box = SKB_NO_BOX;
    guint *box = cell->piece == SKB_PIECE_CRATE ? &crate_box : &letter_boxes[cell->piece - 'A'];
    if (*box == SKB_NO_BOX) {
      *box = boxes->len;
      g_array_append_vals(boxes, &(SkbBox){.piece = cell->piece}, 1);
    }
    g_array_index(boxes, SkbBox, *box).n_tiles++;
  }
  self->n_boxes = boxes->len - 1;
  self->boxes = (SkbBox *)g_array_free(boxes, FALSE);
}

static void
place_pieces(SkbPosition *self, const guint letter_boxes[SKB_N_LETTERS])
{
  guint crate_box = SKB_NO_BOX;

  for (int y = 0; y < self->level->height; y++) {
    for (int x = 0; x < self->level->width; x++) {
      SkbPiece piece = skb_level_cell(self->level, x, y)->piece;
      if (piece == SKB_PIECE_PUSHER)
        self->pusher = (SkbPoint){x, y};
      if (!skb_piece_is_box(piece))
        continue;

      if (piece == SKB_PIECE_CRATE)
        while (self->boxes[++crate_box].piece != SKB_PIECE_CRATE)
          continue;
      guint box = piece == SKB_PIECE_CRATE ? crate_box : letter_boxes[piece - 'A'];
      guint tile = self->boxes[box].first_tile + self->boxes[box].n_tiles++;
      self->tiles[tile].box = box;
      skb_position_drop(self, tile, (SkbPoint){x, y});
    }
  }
}

void
skb_position_init(SkbPosition *self, const SkbLevel *level)
{
  guint letter_boxes[SKB_N_LETTERS] = {0};

  *self = (SkbPosition){.level = level};
  number_boxes(self, letter_boxes);
  for (guint box = 1; box <= self->n_boxes; box++) {
    self->boxes[box].first_tile = self->n_tiles + 1;
    self->n_tiles += self->boxes[box].n_tiles;
    self->boxes[box].n_tiles = 0; /* counted again as they are placed */
  }
  self->tiles = g_new0(SkbTile, self->n_tiles + 1);
  self->grid = g_new0(guint, (gsize)(level->width + 2) * (level->height + 2));
  place_pieces(self, letter_boxes);
}

void
skb_position_clear(SkbPosition *self)
{
  g_free(self->grid);
  g_free(self->tiles);
  g_free(self->boxes);
}

static gboolean
covers_goal(const SkbPosition *self, const SkbTile *tile)
{
  SkbGoal goal = skb_level_get_goal(self->level, tile->cell.x, tile->cell.y);
  return skb_goal_accepts(goal, self->boxes[tile->box].piece);
}

void
skb_position_lift(SkbPosition *self, guint tile)
{
  *skb_position_slot(self, self->tiles[tile].cell) = SKB_NO_TILE;
  self->n_covered -= covers_goal(self, &self->tiles[tile]);
}

void
skb_position_drop(SkbPosition *self, guint tile, SkbPoint cell)
{
  guint *slot = skb_position_slot(self, cell);

  g_assert(*slot == SKB_NO_TILE);
  *slot = tile;
  self->tiles[tile].cell = cell;
  self->n_covered += covers_goal(self, &self->tiles[tile]);
}

void
skb_position_apply_step(const SkbStep *step, gpointer position)
{
  SkbPosition *self = position;

  if (step->box == SKB_NO_BOX) {
    self->pusher = step->to;
    return;
  }
  guint tile = *skb_position_slot(self, step->from);
  skb_position_lift(self, tile);
  skb_position_drop(self, tile, step->to);
}
