#include "document/edits/region.h"

#include "document/edits/letters.h"
#include "document/edits/level-edits.h"
#include "document/edits/portals.h"
#include "document/history/command.h"
#include "document/refusal.h"

#include <glib/gi18n.h>

void
region_clear(Region *self)
{
  g_clear_pointer(&self->beneath, skb_level_unref);
  g_clear_pointer(&self->marks, carried_marks_free);
  *self = (Region){0};
}

static SkbLevel *
copy_cells(const SkbLevel *level, CellRect rect)
{
  SkbLevel *patch = skb_level_new(rect.width, rect.height);

  FOR_EACH_CELL (at, rect) {
    Cell cell = cell_read(level, at);

    cell_write(patch, (SkbPoint){at.x - rect.x, at.y - rect.y}, cell);
    if (skb_piece_is_letter(cell.piece))
      skb_level_set_weight(patch, cell.piece, skb_level_get_weight(level, cell.piece));
  }
  return patch;
}

SkbLevel *
region_copy(const Region *self, Document *document)
{
  return copy_cells(document_get_level(document), self->rect);
}

/* A patch of NULL is bare floor. */
static void
put_cells(Document *document, const SkbLevel *patch, CellRect rect)
{
  FOR_EACH_CELL (at, rect) {
    Cell cell =
        patch != NULL ? cell_read(patch, (SkbPoint){at.x - rect.x, at.y - rect.y}) : (Cell){0};

    document_set_cell(document, at, cell);
    if (skb_piece_is_letter(cell.piece))
      document_set_weight(document, cell.piece, skb_level_get_weight(patch, cell.piece));
  }
}

static void
lift(const Region *self, Document *document)
{
  put_cells(document,
            self->beneath_step == document_get_step_number(document) ? self->beneath : NULL,
            self->rect);
}

static CellRect
fit_on_board(Document *document, const SkbLevel *patch, int x, int y)
{
  CellRect board = cell_rect_of_level(document_get_level(document));
  CellRect rect = cell_rect_of_level(patch);

  rect.x = CLAMP(x, 0, board.width - rect.width);
  rect.y = CLAMP(y, 0, board.height - rect.height);
  return rect;
}

/* Ends the open undo step, and selects the cells that the patch now covers. Takes @marks. */
static void
put_down(Region *self, Document *document, const SkbLevel *patch, CellRect rect,
         CarriedMarks *marks)
{
  SkbLevel *beneath = copy_cells(document_get_level(document), rect);

  put_cells(document, patch, rect);
  document_commit(document);
  region_clear(self);
  *self = (Region){rect, beneath, document_get_step_number(document), marks};
}

/* Ends the open undo step with @patch, which is the region after a @turn or NULL, near @x, @y. */
static void
carry(Region *self, Document *document, const SkbLevel *patch, int x, int y,
      const SkbTransform *turn)
{
  CellRect rect = fit_on_board(document, patch, x, y);
  CarriedMarks *marks =
      self->marks != NULL && self->beneath_step == document_get_step_number(document)
          ? g_steal_pointer(&self->marks)
          : carried_marks_new(document, self->rect);

  lift(self, document);
  carried_marks_move(marks, document, self->rect, rect, turn);
  put_down(self, document, patch, rect, marks);
}

CellRect
region_preview_move(const Region *self, Document *document, int dx, int dy)
{
  g_autoptr(SkbLevel) patch = region_copy(self, document);
  CellRect rect = fit_on_board(document, patch, self->rect.x + dx, self->rect.y + dy);

  lift(self, document);
  put_cells(document, patch, rect);
  return rect;
}

static gboolean
holds_every_box_and_goal(CellRect rect, const SkbLevel *level)
{
  CellRect board = cell_rect_of_level(level);

  FOR_EACH_CELL (at, board) {
    Cell cell = cell_read(level, at);

    if (!cell_rect_contains(rect, at) &&
        (skb_piece_is_box(cell.piece) ||
         (cell.goal != SKB_GOAL_NONE && cell.goal != SKB_GOAL_EXIT)))
      return FALSE;
  }
  return TRUE;
}

/* The pushes of the level's moves go with its boxes and goals, if those all move together. */
static void
shift_pushes(Document *document, CellRect from, CellRect to)
{
  LevelEntry *entry = document_get_entry(document);
  SkbCellShift shift = {{SKB_NO_SEAM, SKB_NO_SEAM}, {to.x - from.x, to.y - from.y}};

  if (level_entry_get_tracks(entry) == NULL ||
      !holds_every_box_and_goal(from, document_get_level(document)))
    return;

  g_autoptr(SkbTracks) tracks =
      skb_tracks_dup_moved(level_entry_get_tracks(entry), skb_cell_shift_map, &shift);
  level_entry_set_tracks(entry, tracks);
}

void
region_move(Region *self, Document *document, int dx, int dy)
{
  g_autoptr(SkbLevel) patch = region_copy(self, document);

  document_begin(document, _("Move"));
  shift_pushes(document, self->rect,
               fit_on_board(document, patch, self->rect.x + dx, self->rect.y + dy));
  carry(self, document, patch, self->rect.x + dx, self->rect.y + dy, NULL);
}

gboolean
region_transform(Region *self, Document *document, SkbTransform transform, GError **error)
{
  CellRect board = cell_rect_of_level(document_get_level(document));
  g_autoptr(SkbLevel) patch = region_copy(self, document);

  skb_level_transform(patch, transform);

  CellRect turned = cell_rect_of_level(patch);
  if (cell_rect_equal(self->rect, board)) {
    level_edit_transform(document, transform);
    region_clear(self);
    self->rect = turned;
    return TRUE;
  }
  if (turned.width > board.width || turned.height > board.height)
    return refuse(error, _("Turned, the selection would not fit on the board."));

  document_begin(document, _("Turn Selection"));
  carry(self, document, patch, self->rect.x + (self->rect.width - turned.width) / 2,
        self->rect.y + (self->rect.height - turned.height) / 2, &transform);
  return TRUE;
}

void
region_delete(Region *self, Document *document)
{
  document_begin(document, _("Delete"));
  lift(self, document);
  document_commit(document);
  g_clear_pointer(&self->beneath, skb_level_unref);
}

static gboolean
reletter(SkbLevel *patch, LetterSet on_board, GError **error)
{
  LetterSet pasted = letters_of_boxes(patch);
  LetterSet taken = on_board | pasted;
  CellRect rect = cell_rect_of_level(patch);
  guint8 renamed[G_MAXUINT8 + 1];

  for (guint value = 0; value < G_N_ELEMENTS(renamed); value++) {
    renamed[value] = value;
    if (!(letter_set_of(value) & on_board & pasted))
      continue;
    renamed[value] = letters_take_fresh(&taken, error);
    if (renamed[value] == SKB_PIECE_NONE)
      return FALSE;
    skb_level_set_weight(patch, renamed[value], skb_level_get_weight(patch, value));
  }
  FOR_EACH_CELL (at, rect) {
    Cell cell = cell_read(patch, at);

    cell_write(patch, at,
               (Cell){cell.terrain, renamed[cell.goal], renamed[cell.piece], cell.channel});
  }
  return TRUE;
}

gboolean
region_paste(Region *self, Document *document, const SkbLevel *patch, SkbPoint at, GError **error)
{
  const SkbLevel *level = document_get_level(document);
  CellRect size = cell_rect_of_level(patch);
  CellRect frame =
      cell_rect_include(cell_rect_of_level(level), (SkbPoint){size.width - 1, size.height - 1});
  gboolean covers_all = cell_rect_equal(frame, size);
  g_autoptr(SkbLevel) pasted = copy_cells(patch, size);

  if (!covers_all && !reletter(pasted, letters_of_boxes(level), error))
    return FALSE;
  if (!covers_all && !portals_make_room(document, pasted, error))
    return FALSE;

  document_begin(document, _("Paste"));
  document_resize(document, frame);
  if (skb_level_find_piece(pasted, SKB_PIECE_PUSHER, NULL))
    level_remove_pushers(document);
  if (covers_all && skb_level_get_push_limit(patch) != 0) {
    g_autoptr(SkbLevel) metadata = metadata_new(level);

    skb_level_set_push_limit(metadata, skb_level_get_push_limit(patch));
    document_set_metadata(document, document_get_entry(document), metadata);
  }
  put_down(self, document, pasted, fit_on_board(document, pasted, at.x, at.y),
           carried_marks_new(document, (CellRect){0}));
  if (covers_all)
    g_clear_pointer(&self->beneath, skb_level_unref);
  return TRUE;
}
