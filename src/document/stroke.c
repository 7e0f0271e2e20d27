#include "document/stroke.h"

#include "document/letters.h"

static const Ink material_inks[N_MATERIALS] = {
    [MATERIAL_FLOOR] = {LAYER_TERRAIN, SKB_TERRAIN_FLOOR},
    [MATERIAL_WALL] = {LAYER_TERRAIN, SKB_TERRAIN_WALL},
    [MATERIAL_POST] = {LAYER_TERRAIN, SKB_TERRAIN_POST},
    [MATERIAL_SPIKES] = {LAYER_TERRAIN, SKB_TERRAIN_SPIKES},
    [MATERIAL_BOX] = {LAYER_PIECE, 'A'},
    [MATERIAL_CRATE] = {LAYER_PIECE, SKB_PIECE_CRATE},
    [MATERIAL_GOAL] = {LAYER_GOAL, SKB_GOAL_PLAIN},
    [MATERIAL_PUSHER] = {LAYER_PIECE, SKB_PIECE_PUSHER},
};

Ink
hand_get_ink(const Hand *hand, SkbPiece fresh_letter)
{
  Ink ink = material_inks[hand->material];

  if (hand->material == MATERIAL_BOX)
    ink.value = hand->box_letter != SKB_PIECE_NONE ? hand->box_letter : fresh_letter;
  else if (hand->material == MATERIAL_GOAL)
    ink.value = hand->goal;
  return ink;
}

void
hand_pick(Hand *hand, Cell cell)
{
  Layer layer = cell_get_top_layer(cell);
  guint8 value = layer == LAYER_PIECE ? cell.piece : cell.terrain;

  if (layer == LAYER_GOAL) {
    hand->material = MATERIAL_GOAL;
    hand->goal = cell.goal;
  } else if (skb_piece_is_letter(cell.piece)) {
    hand->material = MATERIAL_BOX;
    hand->box_letter = cell.piece;
  } else {
    for (Material material = 0; material < N_MATERIALS; material++)
      if (material_inks[material].layer == layer && material_inks[material].value == value)
        hand->material = material;
  }
}

SkbPoint
mirror_point(const SkbLevel *level, SkbPoint at, Mirror image)
{
  if (image & MIRROR_LEFT_RIGHT)
    at.x = skb_level_get_width(level) - 1 - at.x;
  if (image & MIRROR_TOP_BOTTOM)
    at.y = skb_level_get_height(level) - 1 - at.y;
  return at;
}

static gboolean
has_image(const Stroke *self, Mirror image)
{
  return (image & self->mirror) == image;
}

/* Each image extends the box on which it starts, or takes a fresh letter. Images that start on
 * one cell, on a mirror's axis, are one box. */
static gboolean
choose_letters(Stroke *self, const SkbLevel *level, const Hand *hand, SkbPoint start,
               GError **error)
{
  LetterSet taken = letters_of_boxes(level) | letter_set_of(hand->box_letter);

  for (Mirror image = 0; image < N_IMAGES; image++) {
    if (!has_image(self, image))
      continue;

    SkbPoint at = mirror_point(level, start, image);
    SkbPiece letter = skb_level_get_piece(level, at.x, at.y);
    if (!skb_piece_is_letter(letter))
      letter = image == 0 ? hand->box_letter : SKB_PIECE_NONE;
    for (Mirror earlier = 0; earlier < image; earlier++)
      if (has_image(self, earlier) && point_equal(at, mirror_point(level, start, earlier)))
        letter = self->inks[earlier].value;
    if (letter == SKB_PIECE_NONE)
      letter = letters_take_fresh(&taken, error);
    if (letter == SKB_PIECE_NONE)
      return FALSE;
    self->inks[image].value = letter;
  }
  return TRUE;
}

/* The mirrored goal of a box is for the box that mirrors it, where there is one. */
static void
choose_goals(Stroke *self, const SkbLevel *level, SkbGoal goal)
{
  SkbPoint tile;

  if (!skb_level_find_piece(level, goal, &tile))
    return;
  for (Mirror image = 1; image < N_IMAGES; image++) {
    SkbPoint at = mirror_point(level, tile, image);
    SkbPiece twin = skb_level_get_piece(level, at.x, at.y);

    if (skb_piece_is_letter(twin))
      self->inks[image].value = twin;
  }
}

gboolean
stroke_begin(Stroke *self, const SkbLevel *level, const Hand *hand, SkbPoint start, GError **error)
{
  Ink ink = hand_get_ink(hand, SKB_PIECE_NONE);

  *self = (Stroke){hand->material == MATERIAL_PUSHER ? 0 : hand->mirror, {ink, ink, ink, ink}};
  if (hand->material == MATERIAL_GOAL && hand->goal != SKB_GOAL_PLAIN)
    choose_goals(self, level, hand->goal);
  return hand->material != MATERIAL_BOX || choose_letters(self, level, hand, start, error);
}

void
stroke_begin_erasing(Stroke *self, const SkbLevel *level, const Hand *hand, SkbPoint start)
{
  Ink ink = {cell_get_top_layer(cell_read(level, start)), 0};

  *self = (Stroke){hand->mirror, {ink, ink, ink, ink}};
}

gboolean
stroke_is_pusher(const Stroke *self)
{
  return self->inks[0].layer == LAYER_PIECE && self->inks[0].value == SKB_PIECE_PUSHER;
}

void
remove_pushers(Document *document)
{
  SkbPoint at;

  while (skb_level_find_piece(document_get_level(document), SKB_PIECE_PUSHER, &at))
    document_paint(document, at, (Ink){LAYER_PIECE, SKB_PIECE_NONE});
}

void
stroke_paint(const Stroke *self, Document *document, const GArray *cells)
{
  const SkbLevel *level = document_get_level(document);

  if (stroke_is_pusher(self)) {
    remove_pushers(document);
    document_paint(document,
                   cell_rect_clamp(cell_rect_of_level(level), points_at(cells, cells->len - 1)),
                   self->inks[0]);
    return;
  }

  /* The stroke itself goes last, so that it wins where it meets an image. */
  for (int image = N_IMAGES - 1; image >= 0; image--)
    for (guint i = 0; has_image(self, image) && i < cells->len; i++)
      document_paint(document, mirror_point(level, points_at(cells, i), image), self->inks[image]);
}
