/* Parts that a level could do without: one at a time, and one on top of another. */

#include "analysis/skb-analysis-private.h"
#include "analysis/skb-mechanic-private.h"
#include "analysis/skb-mending-internal.h"
#include "analysis/skb-part-private.h"
#include "model/skb-level-private.h"
#include "model/skb-move-list.h"
#include "rules/skb-moves-private.h"

static SkbLevel *
dup_without_part(const SkbLevel *level, const SkbPart *part)
{
  SkbLevel *copy = skb_level_copy(level);
  SkbPiece piece = skb_level_get_piece(level, part->cell.x, part->cell.y);
  SkbTerrain left = part->kind == SKB_PART_KIND_FLOOR ? SKB_TERRAIN_WALL : SKB_TERRAIN_FLOOR;

  if (part->kind == SKB_PART_KIND_BOX && skb_piece_is_letter(piece))
    skb_level_set_weight(copy, piece, 1);
  for (int y = 0; y < level->height; y++) {
    for (int x = 0; x < level->width; x++) {
      if (!skb_part_has_cell(part, level, x, y))
        continue;
      if (part->kind == SKB_PART_KIND_BOX)
        skb_level_set_piece(copy, x, y, SKB_PIECE_NONE);
      else
        skb_level_set_terrain(copy, x, y, left);
    }
  }
  return copy;
}

/* Whether the part is the only plate of a gate. */
static gboolean
is_last_plate(const SkbLevel *level, const SkbPart *part)
{
  if (part->kind != SKB_PART_KIND_PLATE)
    return FALSE;

  const SkbCell *own = skb_level_cell(level, part->cell.x, part->cell.y);
  gboolean has_gate = FALSE;

  for (const SkbCell *cell = level->cells; cell < level->cells + skb_level_get_area(level);
       cell++) {
    if (cell == own || cell->channel_index != own->channel_index)
      continue;
    if (cell->terrain == SKB_TERRAIN_PLATE)
      return FALSE;
    has_gate |= cell->terrain == SKB_TERRAIN_GATE;
  }
  return has_gate;
}

/* A copy of @edited whose move lists have the pushes that they have on @source, and new walks. NULL
 * if that takes too long. */
static SkbLevel *
dup_with_mended_lists(const SkbLevel *edited, const SkbLevel *source, GCancellable *cancellable)
{
  g_autoptr(SkbLevel) copy = skb_level_copy(edited);
  g_autoptr(SkbTracks) tracks = skb_tracks_new(source, NULL, SKB_MAX_REPLAY_STEPS);
  g_autoptr(SkbTracks) mended = skb_tracks_mend(tracks, copy, SKB_MAX_REPLAY_STEPS, cancellable);

  skb_level_set_solution(copy, skb_level_get_solution(edited));
  return mended != NULL ? g_steal_pointer(&copy) : NULL;
}

static gboolean
list_holds(const SkbLevel *level, guint index, GCancellable *cancellable)
{
  const SkbMoveList *list = &g_array_index(level->move_lists, SkbMoveList, index);
  g_autoptr(SkbProblem) problem = NULL;
  g_autofree char *moves = skb_move_list_expand(list, &problem);
  g_autoptr(SkbGame) game = moves != NULL ? skb_game_new(level, NULL) : NULL;

  if (game != NULL)
    problem = skb_move_list_check(list, moves, game, cancellable);
  return game != NULL && problem == NULL;
}

/* Whether each move list that does what it must on @source still does so. */
static SkbAnswer
check_move_lists(const SkbLevel *edited, const SkbLevel *source, GCancellable *cancellable)
{
  guint n_lists = skb_level_get_n_move_lists(source);

  if (n_lists == 0)
    return SKB_ANSWER_YES;

  g_autoptr(SkbLevel) mended = dup_with_mended_lists(edited, source, cancellable);
  gboolean holds = TRUE;

  for (guint i = 0; mended != NULL && holds && i < n_lists; i++)
    holds = list_holds(mended, i, cancellable) || !list_holds(source, i, cancellable);
  if (mended == NULL || g_cancellable_is_cancelled(cancellable))
    return SKB_ANSWER_UNKNOWN;
  return holds ? SKB_ANSWER_YES : SKB_ANSWER_NO;
}

/* If the part is idle, @rest is the analysis of the level without it. @source is the level before
 * any removal. */
static SkbAnswer
try_removal(SkbAnalysis *self, const SkbLevel *source, const SkbPart *part, SkbAnalysis **rest,
            GCancellable *cancellable)
{
  skb_analysis_begin(self, cancellable);
  if (skb_analysis_settle_fewest(self) != SKB_VERDICT_SOLVED)
    return SKB_ANSWER_UNKNOWN;
  if (is_last_plate(self->level, part))
    return SKB_ANSWER_NO;

  g_autoptr(SkbLevel) edited = dup_without_part(self->level, part);
  SkbAnswer keeps_lists = check_move_lists(edited, source, cancellable);
  if (keeps_lists != SKB_ANSWER_YES)
    return keeps_lists;

  g_auto(GStrv) needs = skb_level_list_needs(self->level);
  for (char **need = needs; *need != NULL; need++)
    skb_analysis_settle_pin(self, *need);

  gboolean is_stricter =
      part->kind == SKB_PART_KIND_FLOOR && skb_level_obstacles_only_forbid(self->level);
  g_autoptr(SkbAnalysis) child =
      skb_analysis_derive(self, g_steal_pointer(&edited), is_stricter, &self->deadline);
  SkbAnswer idle = skb_analysis_settle_exactly(child, self->at_least);

  for (char **need = needs; *need != NULL && idle != SKB_ANSWER_NO; need++) {
    SkbAnswer before = skb_analysis_get_pin(self, *need);
    SkbAnswer after = before == SKB_ANSWER_UNKNOWN ? before : skb_analysis_settle_pin(child, *need);

    if (after == SKB_ANSWER_UNKNOWN)
      idle = SKB_ANSWER_UNKNOWN;
    else if (after != before)
      idle = SKB_ANSWER_NO;
  }
  if (idle == SKB_ANSWER_YES)
    *rest = g_steal_pointer(&child);
  return idle;
}

/**
 * skb_analysis_check_idle:
 * @self: an analysis
 * @part: a part of the level, as from [method@Level.list_parts]
 * @cancellable: (nullable): stops the search from another thread
 *
 * Asks whether removing this part alone leaves the fewest pushes, and the answer for each
 * [enum@Mechanic] and each pin, as they are. Two parts may each be idle and yet not both be spared.
 * The only plate of a gate is never idle, nor is a part without which a move list, with its walks
 * found anew, would no longer do what it must.
 *
 * Returns: the answer
 */
SkbAnswer
skb_analysis_check_idle(SkbAnalysis *self, const SkbPart *part, GCancellable *cancellable)
{
  g_return_val_if_fail(self != NULL && part != NULL, SKB_ANSWER_UNKNOWN);
  g_return_val_if_fail(skb_level_has_part(self->level, part), SKB_ANSWER_UNKNOWN);

  g_autoptr(SkbAnalysis) rest = NULL;
  return try_removal(self, self->level, part, &rest, cancellable);
}

typedef struct {
  const SkbLevel *source;
  SkbAnalysis *current; /* of the level as trimmed so far */
  guint32 *settled;     /* for each cell, a bit for each kind of part that is not to be tried */
  SkbTrimFlags flags;
  SkbTrimFunc func;
  gpointer user_data;
  GCancellable *cancellable;
} Trim;

static guint32 *
settled_kinds(const Trim *trim, SkbPoint cell)
{
  return &trim->settled[cell.y * trim->current->level->width + cell.x];
}

/* Returns whether it removed any. */
static gboolean
trim_parts(Trim *trim, const GArray *parts)
{
  gboolean removed = FALSE;

  for (guint i = 0; i < parts->len && !g_cancellable_is_cancelled(trim->cancellable); i++) {
    const SkbPart *part = &g_array_index(parts, SkbPart, i);
    SkbAnalysis *rest = NULL;

    if ((*settled_kinds(trim, part->cell) & 1U << part->kind) ||
        (part->kind == SKB_PART_KIND_WALL && (trim->flags & SKB_TRIM_FLAGS_WALL_OFF)))
      continue;

    SkbAnswer idle = try_removal(trim->current, trim->source, part, &rest, trim->cancellable);
    if (idle == SKB_ANSWER_YES) {
      skb_analysis_unref(trim->current);
      trim->current = rest;
      removed = TRUE;
    } else if (idle == SKB_ANSWER_UNKNOWN) {
      *settled_kinds(trim, part->cell) |= 1U << part->kind;
    }
    if (trim->func != NULL &&
        (idle == SKB_ANSWER_YES || !g_cancellable_is_cancelled(trim->cancellable)))
      trim->func(part, idle, trim->user_data);
  }
  return removed;
}

/* The bare floor in the rooms that the shortest solution never enters. */
static GArray *
list_unused_floor(const SkbAnalysis *analysis)
{
  const SkbLevel *level = analysis->level;
  g_autoptr(SkbRegion) rooms = skb_region_new_rooms(level);
  GArray *parts = g_array_new(FALSE, FALSE, sizeof(SkbPart));

  for (int y = 0; y < level->height; y++) {
    for (int x = 0; x < level->width; x++) {
      SkbPart part = {SKB_PART_KIND_FLOOR, {x, y}};
      if (skb_region_has(rooms, x, y) && skb_level_has_part(level, &part) &&
          skb_witness_survives(analysis->best, part.cell, SKB_TERRAIN_WALL))
        g_array_append_val(parts, part);
    }
  }
  return parts;
}

static void
trim_all(Trim *trim)
{
  /* One removal can make another part idle, or bare a wall. */
  for (gboolean removed = TRUE; removed;) {
    g_autoptr(GArray) parts = skb_level_list_parts(trim->current->level);

    removed = trim_parts(trim, parts);
    if (!removed && (trim->flags & SKB_TRIM_FLAGS_WALL_OFF)) {
      g_autoptr(GArray) floor = list_unused_floor(trim->current);
      removed = trim_parts(trim, floor);
    }
  }
}

/**
 * skb_analysis_trim:
 * @self: an analysis
 * @flags: what to trim
 * @keep: (array length=n_keep) (nullable): parts to leave as they are
 * @n_keep: how many there are
 * @func: (scope call) (closure user_data) (nullable): hears of each part as it is tried; one that
 *   stays is tried again after others have gone
 * @user_data: its data
 * @cancellable: (nullable): stops the search from another thread
 *
 * Removes idle parts from a copy of the level until none is left. Each removal is proved on top of
 * those before it, within the time limit, so the result has the same fewest pushes and the same
 * needs even if the trim is cancelled. To refuse a removal, trim again with that part in @keep.
 *
 * If the removals spoil a stored solution that won, the copy has a new one. Its move lists keep
 * their pushes, and get new walks where they need them.
 *
 * Returns: (transfer full): the trimmed level
 */
SkbLevel *
skb_analysis_trim(SkbAnalysis *self, SkbTrimFlags flags, const SkbPart *keep, gsize n_keep,
                  SkbTrimFunc func, gpointer user_data, GCancellable *cancellable)
{
  g_return_val_if_fail(self != NULL && (keep != NULL || n_keep == 0), NULL);

  g_autofree guint32 *settled = g_new0(guint32, skb_level_get_area(self->level));
  Trim trim = {self->level, skb_analysis_ref(self), settled, flags, func, user_data, cancellable};

  for (gsize i = 0; i < n_keep; i++)
    if (skb_level_contains(self->level, keep[i].cell.x, keep[i].cell.y))
      *settled_kinds(&trim, keep[i].cell) |= 1U << keep[i].kind;
  skb_analysis_begin(self, cancellable);
  if (skb_analysis_settle_fewest(self) == SKB_VERDICT_SOLVED)
    trim_all(&trim);

  g_autoptr(SkbAnalysis) last = trim.current;
  SkbLevel *mended = skb_level_get_n_move_lists(self->level) > 0 && last != self
                         ? dup_with_mended_lists(last->level, self->level, NULL)
                         : NULL;
  SkbLevel *trimmed = mended != NULL ? mended : skb_level_copy(last->level);
  g_autoptr(SkbProblem) before = skb_level_check_solution(self->level);
  g_autoptr(SkbProblem) after = skb_level_check_solution(trimmed);

  if (before == NULL && after != NULL)
    skb_level_set_solution(trimmed, last->best->moves);
  return trimmed;
}
