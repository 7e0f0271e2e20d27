#include "document/edits/level-edits.h"

#include "document/history/command.h"
#include "document/pack/chapters.h"
#include "document/refusal.h"

#include <glib/gi18n.h>

guint
level_count_cut_off(const SkbLevel *level, CellRect frame)
{
  CellRect board = cell_rect_of_level(level);
  guint count = 0;

  FOR_EACH_CELL (at, board)
    if (!cell_rect_contains(frame, at))
      count += (skb_level_get_piece(level, at.x, at.y) != SKB_PIECE_NONE) +
               (skb_level_get_goal(level, at.x, at.y) != SKB_GOAL_NONE);
  return count;
}

static gboolean
check_frame(CellRect frame, GError **error)
{
  if (frame.width < 1 || frame.height < 1)
    return refuse(error, _("A board needs one cell at least."));
  if (frame.width > SKB_MAX_SIDE || frame.height > SKB_MAX_SIDE || ABS(frame.x) > SKB_MAX_SIDE ||
      ABS(frame.y) > SKB_MAX_SIDE)
    return refuse(error, _("A board can be at most %d × %d cells."), SKB_MAX_SIDE, SKB_MAX_SIDE);
  return TRUE;
}

gboolean
level_edit_resize(Document *document, CellRect frame, GError **error)
{
  if (!check_frame(frame, error))
    return FALSE;
  document_begin(document, _("Resize"));
  document_resize(document, frame);
  document_commit(document);
  return TRUE;
}

static CellRect
find_bounds_without(const SkbLevel *level, CellRect area, Cell filler)
{
  CellRect bounds = {0};

  FOR_EACH_CELL (at, area)
    if (!cell_equal(cell_read(level, at), filler))
      bounds = cell_rect_include(bounds, at);
  return bounds;
}

gboolean
level_edit_crop(Document *document, GError **error)
{
  const SkbLevel *level = document_get_level(document);
  CellRect board = cell_rect_of_level(level);
  CellRect content = find_bounds_without(level, board, (Cell){0});
  CellRect inside = find_bounds_without(level, content, (Cell){.terrain = SKB_TERRAIN_WALL});

  if (!cell_rect_is_empty(inside))
    content = cell_rect_intersect(content, cell_rect_grow(inside, 1));
  if (cell_rect_is_empty(content) || cell_rect_equal(content, board))
    return refuse(error, _("There is nothing to crop."));
  document_begin(document, _("Crop"));
  document_resize(document, content);
  document_commit(document);
  return TRUE;
}

gboolean
level_edit_add_border(Document *document, GError **error)
{
  CellRect frame = cell_rect_grow(cell_rect_of_level(document_get_level(document)), 1);
  CellRect board = {0, 0, frame.width, frame.height};

  if (!check_frame(frame, error))
    return FALSE;
  document_begin(document, _("Add Border"));
  document_resize(document, frame);
  FOR_EACH_CELL (at, board)
    if (!cell_rect_contains(cell_rect_grow(board, -1), at))
      document_paint(document, at, (Ink){LAYER_TERRAIN, SKB_TERRAIN_WALL});
  document_commit(document);
  return TRUE;
}

void
level_edit_transform(Document *document, SkbTransform transform)
{
  document_begin(document, _("Turn Level"));
  document_transform(document, transform);
  document_commit(document);
}

void
level_edit_commit_metadata(Document *document, const SkbLevel *metadata, const char *label)
{
  gboolean changes_chapter =
      !g_str_equal(level_get_chapter(metadata), level_get_chapter(document_get_level(document)));

  document_begin(document, label);
  document_set_metadata(document, document_get_entry(document), metadata);
  if (changes_chapter) {
    g_autoptr(GPtrArray) entries = g_ptr_array_new();

    g_ptr_array_add(entries, document_get_entry(document));
    chapter_gather(document, entries);
  }
  document_commit(document);
}

gboolean
level_edit_set_metadata(Document *document, const SkbLevel *metadata, GError **error)
{
  const char *id = skb_level_get_id(metadata);

  if (*id != '\0' && !g_str_equal(id, skb_level_get_id(document_get_level(document)))) {
    g_autoptr(GHashTable) ids = level_list_dup_ids(document_get_levels(document));

    if (g_hash_table_contains(ids, id))
      return refuse(error, _("Another level has the id “%s”."), id);
  }
  level_edit_commit_metadata(document, metadata, _("Change Details"));
  return TRUE;
}

void
level_edit_set_push_limit(Document *document, guint push_limit)
{
  g_autoptr(SkbLevel) metadata = metadata_new(document_get_level(document));

  skb_level_set_push_limit(metadata, push_limit);
  level_edit_commit_metadata(document, metadata, _("Change Push Limit"));
}

void
level_edit_set_solution(Document *document, const char *moves)
{
  g_autoptr(SkbLevel) metadata = metadata_new(document_get_level(document));

  skb_level_set_solution(metadata, moves);
  level_edit_commit_metadata(document, metadata, _("Keep Solution"));
}

void
level_edit_set_needs(Document *document, const char *needs)
{
  g_autoptr(SkbLevel) metadata = metadata_new(document_get_level(document));

  skb_level_set_needs(metadata, needs);
  level_edit_commit_metadata(document, metadata, _("Pin Needs"));
}

void
level_edit_assign(Document *document, const SkbLevel *source, const char *label)
{
  g_autoptr(SkbLevel) metadata = metadata_new(document_get_level(document));
  CellRect board = cell_rect_of_level(source);

  skb_level_set_solution(metadata, skb_level_get_solution(source));
  document_begin(document, label);
  FOR_EACH_CELL (at, board)
    document_set_cell(document, at, cell_read(source, at));
  document_set_metadata(document, document_get_entry(document), metadata);
  document_commit(document);
}

void
level_remove_pushers(Document *document)
{
  g_autoptr(GArray) pushers = document_list_tiles(document, SKB_PIECE_PUSHER);

  for (guint i = 0; i < pushers->len; i++)
    document_paint(document, points_at(pushers, i), (Ink){LAYER_PIECE, SKB_PIECE_NONE});
}
