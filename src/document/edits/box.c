#include "document/edits/box.h"

#include "document/edits/carried-marks.h"
#include "document/edits/letters.h"
#include "document/edits/shapes.h"
#include "document/history/command.h"
#include "document/refusal.h"

#include <glib/gi18n.h>
#include <sokenban-internal.h>

/* How far a copy looks for room. */
#define COPY_REACH 48

Box
box_find(const SkbLevel *level, SkbPoint at)
{
  Box box = {skb_level_get_piece(level, at.x, at.y), NULL};

  if (box.piece == SKB_PIECE_NONE)
    return box;

  CellRect area =
      skb_piece_is_letter(box.piece) ? cell_rect_of_level(level) : cell_rect_between(at, at);
  box.tiles = points_new();
  FOR_EACH_CELL (cell, area)
    if (skb_level_get_piece(level, cell.x, cell.y) == box.piece)
      g_array_append_val(box.tiles, cell);
  return box;
}

Box
box_shifted(const Box *self, int dx, int dy)
{
  Box box = {self->piece, g_array_copy(self->tiles)};

  for (guint i = 0; i < box.tiles->len; i++) {
    points_at(box.tiles, i).x += dx;
    points_at(box.tiles, i).y += dy;
  }
  return box;
}

void
box_clear(Box *self)
{
  g_clear_pointer(&self->tiles, g_array_unref);
  self->piece = SKB_PIECE_NONE;
}

static guint
get_weight(const SkbLevel *level, SkbPiece piece)
{
  return skb_piece_is_letter(piece) ? skb_level_get_weight(level, piece) : 1;
}

guint
box_get_weight(const Box *self, const SkbLevel *level)
{
  return get_weight(level, self->piece);
}

static gboolean
is_lifted(const Box *lifted, SkbPiece piece, SkbPoint at)
{
  return lifted != NULL && piece == lifted->piece &&
         (skb_piece_is_letter(piece) || point_equal(at, points_at(lifted->tiles, 0)));
}

static gboolean
check_tile(const SkbLevel *level, SkbPiece piece, SkbPoint at, const Box *lifted, GError **error)
{
  Cell cell = cell_read(level, at);

  if (!skb_level_contains(level, at.x, at.y))
    return refuse(error, _("It would reach beyond the edge of the board."));
  if (cell.terrain == SKB_TERRAIN_WALL)
    return refuse(error, _("The wall at %d,%d is in the way."), at.x, at.y);
  if (!skb_terrain_admits(cell.terrain, piece))
    return refuse(error,
                  /* Translators: %s is a terrain, such as "Spikes". */
                  piece == SKB_PIECE_PUSHER ? _("The pusher may not stand at %d,%d (%s).")
                                            : _("A box may not stand at %d,%d (%s)."),
                  at.x, at.y, skb_terrain_get_label(cell.terrain));
  if (cell.piece == SKB_PIECE_NONE || is_lifted(lifted, cell.piece, at))
    return TRUE;
  if (cell.piece == SKB_PIECE_PUSHER)
    return refuse(error, _("The pusher at %d,%d is in the way."), at.x, at.y);
  if (cell.piece == SKB_PIECE_CRATE)
    return refuse(error, _("The crate at %d,%d is in the way."), at.x, at.y);
  return refuse(error, _("Box %c at %d,%d is in the way."), cell.piece, at.x, at.y);
}

gboolean
box_check_drop(const SkbLevel *level, const Box *placed, const Box *lifted, GError **error)
{
  for (guint i = 0; i < placed->tiles->len; i++)
    if (!check_tile(level, placed->piece, points_at(placed->tiles, i), lifted, error))
      return FALSE;
  return !skb_level_box_would_fall(level, placed->tiles, (SkbPoint){0, 0}) ||
         refuse(error, _("It would fall into the pit."));
}

static void
paint_tiles(Document *document, const GArray *tiles, Layer layer, guint8 value)
{
  for (guint i = 0; i < tiles->len; i++)
    document_paint(document, points_at(tiles, i), (Ink){layer, value});
}

static void
become(Box *self, Box *other)
{
  box_clear(self);
  self->piece = other->piece;
  self->tiles = g_steal_pointer(&other->tiles);
}

static gboolean
replace(Box *self, Document *document, Box *placed, const char *label, GError **error)
{
  if (!box_check_drop(document_get_level(document), placed, self, error))
    return FALSE;
  document_begin(document, label);
  paint_tiles(document, self->tiles, LAYER_PIECE, SKB_PIECE_NONE);
  paint_tiles(document, placed->tiles, LAYER_PIECE, placed->piece);
  if (skb_piece_is_box(self->piece))
    carried_marks_follow_box(document, self->tiles, placed->tiles);
  document_commit(document);
  become(self, placed);
  return TRUE;
}

gboolean
box_move(Box *self, Document *document, int dx, int dy, GError **error)
{
  g_auto(Box) placed = box_shifted(self, dx, dy);

  return replace(self, document, &placed, _("Move"), error);
}

SkbLevel *
box_to_level(const Box *self, const SkbLevel *source)
{
  CellRect bounds = points_get_bounds(self->tiles);
  SkbLevel *level = skb_level_new(bounds.width, bounds.height);

  for (guint i = 0; i < self->tiles->len; i++)
    skb_level_set_piece(level, points_at(self->tiles, i).x - bounds.x,
                        points_at(self->tiles, i).y - bounds.y, self->piece);
  if (skb_piece_is_letter(self->piece))
    skb_level_set_weight(level, self->piece, box_get_weight(self, source));
  return level;
}

Box
box_from_level(const SkbLevel *level)
{
  SkbPoint first = {0};

  while (first.x < skb_level_get_width(level) && cell_read(level, first).piece == SKB_PIECE_NONE)
    first.x++;
  if (!skb_piece_is_box(cell_read(level, first).piece))
    return (Box){0};

  Box box = box_find(level, first);
  g_autoptr(SkbLevel) alone = box_to_level(&box, level);
  if (!skb_level_same_puzzle(level, alone))
    box_clear(&box);
  return box;
}

gboolean
box_transform(Box *self, Document *document, SkbTransform transform, GError **error)
{
  CellRect before = points_get_bounds(self->tiles);
  g_autoptr(SkbLevel) shape = box_to_level(self, document_get_level(document));
  SkbPoint tile = {0};

  skb_level_transform(shape, transform);
  skb_level_find_piece(shape, self->piece, &tile);

  /* Halves round toward zero, so that four turns end where they began. */
  g_auto(Box) turned = box_find(shape, tile);
  g_auto(Box) placed =
      box_shifted(&turned, before.x + (before.width - skb_level_get_width(shape)) / 2,
                  before.y + (before.height - skb_level_get_height(shape)) / 2);
  return replace(self, document, &placed, _("Turn Box"), error);
}

static gboolean
has_room(const Box *self, const SkbLevel *level, int dx, int dy)
{
  for (guint i = 0; i < self->tiles->len; i++) {
    SkbPoint at = {points_at(self->tiles, i).x + dx, points_at(self->tiles, i).y + dy};

    if (!check_tile(level, self->piece, at, NULL, NULL))
      return FALSE;
  }
  return !skb_level_box_would_fall(level, self->tiles, (SkbPoint){dx, dy});
}

static Box
find_room(const Box *self, const SkbLevel *level)
{
  for (int distance = 0; distance <= COPY_REACH; distance++)
    for (int dx = distance; dx >= -distance; dx--)
      for (int side = 1; side >= -1; side -= 2)
        if (has_room(self, level, dx, side * (distance - ABS(dx))))
          return box_shifted(self, dx, side * (distance - ABS(dx)));
  return (Box){0};
}

static gboolean
add_copy(Box *self, const Box *model, guint weight, Document *document, const char *label,
         GError **error)
{
  const SkbLevel *level = document_get_level(document);
  LetterSet taken = letters_of_boxes(level);
  g_auto(Box) placed = find_room(model, level);

  if (placed.tiles == NULL)
    return refuse(error, _("There is no room nearby for a copy."));
  if (taken & letter_set_of(placed.piece))
    placed.piece = letters_take_fresh(&taken, error);
  if (placed.piece == SKB_PIECE_NONE)
    return FALSE;

  document_begin(document, label);
  paint_tiles(document, placed.tiles, LAYER_PIECE, placed.piece);
  document_set_weight(document, placed.piece, weight);
  document_commit(document);
  become(self, &placed);
  return TRUE;
}

gboolean
box_duplicate(Box *self, Document *document, GError **error)
{
  if (self->piece == SKB_PIECE_PUSHER)
    return refuse(error, _("A level has only one pusher."));
  return add_copy(self, self, box_get_weight(self, document_get_level(document)), document,
                  _("Duplicate Box"), error);
}

gboolean
box_paste(Box *self, Document *document, const Box *copied, guint weight, SkbPoint at,
          GError **error)
{
  g_auto(Box) model = box_shifted(copied, at.x, at.y);

  return add_copy(self, &model, weight, document, _("Paste"), error);
}

static guint8
rename_letter(guint8 value, SkbPiece from, SkbPiece to, gboolean trade)
{
  if (value == from)
    return to;
  return trade && value == to ? from : value;
}

static void
rename_in_pins(Document *document, SkbPiece from, SkbPiece to, gboolean trade)
{
  g_autoptr(SkbLevel) metadata = metadata_new(document_get_level(document));

  skb_level_reletter_pins(metadata, from, to, trade);
  document_set_metadata(document, document_get_entry(document), metadata);
}

/* The pins about a crate go with the last one. */
static void
give_letter(Document *document, const GArray *tiles, SkbPiece from, SkbPiece letter)
{
  paint_tiles(document, tiles, LAYER_PIECE, letter);
  if (from == SKB_PIECE_CRATE && !skb_level_find_piece(document_get_level(document), from, NULL))
    rename_in_pins(document, from, letter, FALSE);
}

static void
rename_everywhere(Document *document, SkbPiece from, SkbPiece to, gboolean trade)
{
  const SkbLevel *level = document_get_level(document);
  CellRect board = cell_rect_of_level(level);

  FOR_EACH_CELL (at, board) {
    Cell cell = cell_read(level, at);

    cell.piece = rename_letter(cell.piece, from, to, trade);
    cell.goal = rename_letter(cell.goal, from, to, trade);
    document_set_cell(document, at, cell);
  }
  rename_in_pins(document, from, to, trade);
}

gboolean
box_reletter(Box *self, Document *document, SkbPiece letter, GError **error)
{
  gboolean taken = skb_level_find_piece(document_get_level(document), letter, NULL);
  guint weight = box_get_weight(self, document_get_level(document));

  if (self->piece == SKB_PIECE_PUSHER)
    return refuse(error, _("The pusher is not a box."));
  if (!skb_piece_is_letter(letter))
    return refuse(error, _("A box takes a letter from A to Z."));
  if (self->piece == SKB_PIECE_CRATE && taken)
    return refuse(error, _("The letter %c is taken."), (char)letter);

  document_begin(document, _("Change Letter"));
  if (self->piece == SKB_PIECE_CRATE)
    give_letter(document, self->tiles, self->piece, letter);
  else
    rename_everywhere(document, self->piece, letter, taken);
  document_set_weight(document, self->piece,
                      taken ? get_weight(document_get_level(document), letter) : 1);
  document_set_weight(document, letter, weight);
  document_commit(document);
  self->piece = letter;
  return TRUE;
}

static gboolean
same_piece(Cell start, Cell other)
{
  return start.piece == other.piece;
}

/* The parts of a box, each an array of cells; at most one more than there are letters. */
static GPtrArray *
find_parts(const Box *self, const SkbLevel *level)
{
  GPtrArray *parts = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
  g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);

  for (guint i = 0; i < self->tiles->len && parts->len <= 'Z' - 'A' + 1; i++) {
    if (g_hash_table_contains(seen, point_to_key(points_at(self->tiles, i))))
      continue;

    GArray *part = shape_flood(level, points_at(self->tiles, i), same_piece);
    for (guint j = 0; j < part->len; j++)
      g_hash_table_add(seen, point_to_key(points_at(part, j)));
    g_ptr_array_add(parts, part);
  }
  return parts;
}

gboolean
box_split(const Box *self, Document *document, GError **error)
{
  g_autoptr(GPtrArray) parts = find_parts(self, document_get_level(document));
  LetterSet taken = document_get_letters(document);
  gboolean enough = TRUE;

  if (parts->len < 2)
    return refuse(error, _("This box is all in one part. Erase a tile to cut it first."));

  document_begin(document, _("Split Box"));
  for (guint i = 1; enough && i < parts->len; i++) {
    SkbPiece letter = letters_take_fresh(&taken, error);

    enough = letter != SKB_PIECE_NONE;
    paint_tiles(document, g_ptr_array_index(parts, i), LAYER_PIECE, letter);
    document_set_weight(document, letter, box_get_weight(self, document_get_level(document)));
  }
  if (!enough)
    document_roll_back(document);
  document_commit(document);
  return enough;
}

gboolean
box_merge(Box *self, Document *document, SkbPoint at, GError **error)
{
  const SkbLevel *level = document_get_level(document);
  SkbPiece other = skb_level_get_piece(level, at.x, at.y);
  LetterSet taken = letters_of_boxes(level);
  SkbPiece letter = skb_piece_is_letter(self->piece) ? self->piece : other;

  if (!skb_piece_is_box(self->piece) || !skb_piece_is_box(other) || is_lifted(self, other, at))
    return refuse(error, _("Merging takes two different boxes."));
  if (!skb_piece_is_letter(letter))
    letter = letters_take_fresh(&taken, error);
  if (letter == SKB_PIECE_NONE)
    return FALSE;

  document_begin(document, _("Merge Boxes"));
  document_set_weight(document, letter, MAX(box_get_weight(self, level), get_weight(level, other)));
  paint_tiles(document, self->tiles, LAYER_PIECE, letter);
  document_paint(document, at, (Ink){LAYER_PIECE, letter});
  if (skb_piece_is_letter(other))
    rename_everywhere(document, other, letter, FALSE);
  document_commit(document);

  g_auto(Box) merged = box_find(level, at);
  become(self, &merged);
  return TRUE;
}

gboolean
box_weigh(Box *self, Document *document, int weight, GError **error)
{
  SkbPiece letter = self->piece;

  if (self->piece == SKB_PIECE_PUSHER)
    return refuse(error, _("The pusher is not a box."));
  if (weight < 1 || weight > SKB_MAX_WEIGHT)
    return refuse(error, _("A box weighs from 1 to %d."), SKB_MAX_WEIGHT);
  if (self->piece == SKB_PIECE_CRATE && weight > 1) {
    LetterSet taken = document_get_letters(document);

    letter = letters_take_fresh(&taken, error);
    if (letter == SKB_PIECE_NONE)
      return FALSE;
  }

  document_begin(document, _("Change Weight"));
  give_letter(document, self->tiles, self->piece, letter);
  document_set_weight(document, letter, weight);
  document_commit(document);
  self->piece = letter;
  return TRUE;
}

void
box_delete(const Box *self, Document *document)
{
  document_begin(document, _("Delete Box"));
  paint_tiles(document, self->tiles, LAYER_PIECE, SKB_PIECE_NONE);
  document_commit(document);
}

static void
remove_goals(Document *document, SkbGoal goal)
{
  const SkbLevel *level = document_get_level(document);
  CellRect board = cell_rect_of_level(level);

  FOR_EACH_CELL (at, board)
    if (skb_level_get_goal(level, at.x, at.y) == goal)
      document_paint(document, at, (Ink){LAYER_GOAL, SKB_GOAL_NONE});
}

gboolean
box_stamp_goals(const Box *self, Document *document, GError **error)
{
  if (self->piece == SKB_PIECE_PUSHER)
    return refuse(error, _("The pusher is not a box."));
  document_begin(document, _("Stamp Goals"));
  if (skb_piece_is_letter(self->piece))
    remove_goals(document, self->piece);
  paint_tiles(document, self->tiles, LAYER_GOAL,
              skb_piece_is_letter(self->piece) ? self->piece : SKB_GOAL_PLAIN);
  document_commit(document);
  return TRUE;
}
