#include "document/tools/stroke.h"

#include "document/edits/level-edits.h"
#include "document/edits/portals.h"

SkbPoint
mirror_point(const SkbLevel *level, SkbPoint at, Mirror image)
{
  if (image & MIRROR_LEFT_RIGHT)
    at.x = skb_level_get_width(level) - 1 - at.x;
  if (image & MIRROR_TOP_BOTTOM)
    at.y = skb_level_get_height(level) - 1 - at.y;
  return at;
}

Mirror
stroke_get_mirror(Document *document, const PaintSettings *settings)
{
  if (settings->material == MATERIAL_PUSHER ||
      (settings->material == MATERIAL_PORTAL && portals_get_lone_channel(document) != 0))
    return 0;
  return settings->mirror;
}

static gboolean
has_image(const Stroke *self, Mirror image)
{
  return (image & self->mirror) == image;
}

/* The letter of the box that mirrors another, or SKB_PIECE_NONE. */
static SkbPiece
find_twin(Document *document, SkbPiece letter, Mirror image)
{
  const SkbLevel *level = document_get_level(document);
  g_autoptr(GArray) tiles = document_list_tiles(document, letter);

  if (tiles->len == 0)
    return SKB_PIECE_NONE;

  SkbPiece twin = cell_read(level, mirror_point(level, points_at(tiles, 0), image)).piece;
  return skb_piece_is_letter(twin) ? twin : SKB_PIECE_NONE;
}

/* Each image extends the box on which it starts, or takes a fresh letter. Images that start on
 * one cell, on a mirror's axis, are one box. */
static gboolean
choose_letters(Stroke *self, Document *document, const PaintSettings *settings, SkbPoint start,
               GError **error)
{
  const SkbLevel *level = document_get_level(document);
  LetterSet on_board = document_get_letters(document);
  LetterSet taken = on_board | letter_set_of(settings->box_letter);

  for (Mirror image = 0; image < N_IMAGES; image++) {
    if (!has_image(self, image))
      continue;

    SkbPoint at = mirror_point(level, start, image);
    SkbPiece letter = skb_level_get_piece(level, at.x, at.y);
    if (!skb_piece_is_letter(letter))
      letter = image == 0 ? settings->box_letter : find_twin(document, settings->box_letter, image);
    for (Mirror earlier = 0; earlier < image; earlier++)
      if (has_image(self, earlier) && point_equal(at, mirror_point(level, start, earlier)))
        letter = self->inks[earlier].value;
    if (letter == SKB_PIECE_NONE)
      letter = letters_take_fresh(&taken, error);
    if (letter == SKB_PIECE_NONE)
      return FALSE;
    self->inks[image].value = letter;
    self->new_letters |= letter_set_of(letter) & ~on_board;
  }
  return TRUE;
}

/* The mirrored goal of a box is for the box that mirrors it, where there is one. */
static void
choose_goals(Stroke *self, Document *document, SkbGoal goal)
{
  for (Mirror image = 1; image < N_IMAGES; image++) {
    SkbPiece twin = has_image(self, image) ? find_twin(document, goal, image) : SKB_PIECE_NONE;

    if (twin != SKB_PIECE_NONE)
      self->inks[image].value = twin;
  }
}

/* A new portal pairs with a lone one if there is any, and else with its mirror image or with the
 * other end of the drag. */
static gboolean
choose_twins(Stroke *self, Document *document, GError **error)
{
  self->begins_pair = portals_get_lone_channel(document) == 0;
  return !self->begins_pair ||
         portals_check_free_channels(document, has_image(self, N_IMAGES - 1) ? 2 : 1, error);
}

gboolean
stroke_begin(Stroke *self, Document *document, const PaintSettings *settings, SkbPoint start,
             GError **error)
{
  Ink ink = paint_settings_get_ink(settings, SKB_PIECE_NONE);

  *self = (Stroke){.mirror = stroke_get_mirror(document, settings),
                   .inks = {ink, ink, ink, ink},
                   .start = start};
  if (settings->material == MATERIAL_PORTAL)
    return choose_twins(self, document, error);
  if (settings->material == MATERIAL_GOAL && settings->goal != SKB_GOAL_PLAIN)
    choose_goals(self, document, settings->goal);
  return settings->material != MATERIAL_BOX ||
         choose_letters(self, document, settings, start, error);
}

void
stroke_begin_erasing(Stroke *self, const SkbLevel *level, const PaintSettings *settings,
                     SkbPoint start)
{
  Ink ink = {cell_get_top_layer(cell_read(level, start)), 0};

  *self = (Stroke){settings->mirror, {ink, ink, ink, ink}};
}

static gboolean
is_pusher(const Stroke *self)
{
  return self->inks[0].layer == LAYER_PIECE && self->inks[0].value == SKB_PIECE_PUSHER;
}

static gboolean
is_portal(const Stroke *self)
{
  return self->inks[0].layer == LAYER_TERRAIN && self->inks[0].value == SKB_TERRAIN_PORTAL;
}

gboolean
stroke_leaves_trail(const Stroke *self)
{
  return !is_pusher(self) && !is_portal(self);
}

static void
paint_portals(const Stroke *self, Document *document, SkbPoint last)
{
  if (self->begins_pair && self->mirror == 0)
    portals_paint(document, self->start);
  for (Mirror image = 0; image < N_IMAGES; image++)
    if (has_image(self, image))
      portals_paint(document, mirror_point(document_get_level(document), last, image));
}

static gboolean
has_ink(Cell cell, Ink ink)
{
  return cell_equal(cell, cell_paint(cell, ink));
}

void
stroke_paint(const Stroke *self, Document *document, const GArray *cells)
{
  const SkbLevel *level = document_get_level(document);
  SkbPoint last = cell_rect_clamp(cell_rect_of_level(level), points_at(cells, cells->len - 1));

  if (is_pusher(self)) {
    level_remove_pushers(document);
    document_paint(document, last, self->inks[0]);
    return;
  }
  if (is_portal(self)) {
    paint_portals(self, document, last);
    return;
  }

  /* A file may give a weight to a letter that has no box. */
  for (Mirror image = 0; image < N_IMAGES; image++)
    if (self->new_letters & letter_set_of(self->inks[image].value))
      document_set_weight(document, self->inks[image].value, 1);

  /* The stroke itself wins where it meets an image, whichever came first. */
  for (Mirror image = 0; image < N_IMAGES; image++) {
    for (guint i = 0; has_image(self, image) && i < cells->len; i++) {
      SkbPoint at = mirror_point(level, points_at(cells, i), image);

      if (image == 0 || !has_ink(cell_read(level, at), self->inks[0]))
        document_paint(document, at, self->inks[image]);
    }
  }
}
