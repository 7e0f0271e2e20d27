/* Tries one edit on every cell. Cells that need no search are answered first; the others are
 * shared out among threads, with a short time each before any gets the whole limit. */

#include "analysis/skb-analysis-private.h"
#include "analysis/skb-mechanic-private.h"
#include "model/skb-level-private.h"

#define FIRST_TRY_SECONDS 0.1

typedef struct {
  SkbEditOutcome outcome;
  gboolean is_settled;
} Edit;

typedef struct {
  const SkbAnalysis *base;
  SkbVerdict verdict;
  gboolean knows_fewest;
  gboolean obstacles_only_forbid;
  gboolean has_portals;
  char glyph;
  guint channel;
  GStrv pins;
  SkbEditOutcomeFunc func;
  gpointer user_data;
  GCancellable *cancellable;

  /* One round of searches */
  double seconds;
  SkbSharedMemory *shared;
  GAsyncQueue *done;
} Map;

static gboolean
is_paint(char glyph)
{
  return skb_paint_cell(glyph, &(SkbTerrain){0}, &(SkbGoal){0}, &(SkbPiece){0});
}

static SkbCell
erase(SkbCell cell)
{
  if (cell.piece != SKB_PIECE_NONE)
    cell.piece = SKB_PIECE_NONE;
  else if (cell.goal != SKB_GOAL_NONE)
    cell.goal = SKB_GOAL_NONE;
  else
    cell = (SkbCell){0};
  return cell;
}

static SkbCell
paint(const Map *map, SkbCell cell)
{
  SkbTerrain terrain = cell.terrain;
  SkbGoal goal = cell.goal;
  SkbPiece piece = cell.piece;

  if (map->glyph == SKB_GLYPH_ERASER)
    return erase(cell);
  skb_paint_cell(map->glyph, &terrain, &goal, &piece);

  SkbCell painted = {.terrain = terrain, .goal = goal, .piece = piece};
  if (skb_terrains[terrain].has_channel)
    painted.channel_index =
        skb_terrains[terrain].glyph == map->glyph ? map->channel - 1 : cell.channel_index;
  return painted;
}

static gboolean
only_plain_terrain_differs(SkbCell before, SkbCell after)
{
  return before.goal == after.goal && before.piece == after.piece &&
         skb_terrain_is_plain(before.terrain) && skb_terrain_is_plain(after.terrain);
}

/* Whether new spikes or a new post could make the second moment of an order come too soon. */
static gboolean
awaits_an_obstacle(GStrv words)
{
  SkbPin pin;

  for (char **word = words; *word != NULL && skb_pin_parse(&pin, *word); word++)
    for (guint i = 0; pin.first != 0 && i < pin.n_facts; i++)
      if (skb_fact_set_has(pin.then, i) && (pin.facts[i].verb == SKB_VERB_BOX_ON_SPIKES ||
                                            pin.facts[i].verb == SKB_VERB_PUSHER_ON_POST))
        return TRUE;
  return FALSE;
}

static gboolean
is_stricter(const Map *map, SkbCell before, SkbCell after)
{
  const SkbTerrainInfo *was = &skb_terrains[before.terrain];
  const SkbTerrainInfo *is = &skb_terrains[after.terrain];

  return map->obstacles_only_forbid && only_plain_terrain_differs(before, after) &&
         (was->admits_pusher || !is->admits_pusher) && (was->admits_box || !is->admits_box);
}

/* Whether each broken pin is broken by a solution that never comes to the cell. */
static gboolean
broken_pins_avoid(const Map *map, SkbPoint at)
{
  for (char **pin = map->pins; *pin != NULL; pin++) {
    SkbAnswer answer = skb_analysis_get_pin(map->base, *pin);

    if (answer == SKB_ANSWER_UNKNOWN ||
        (answer == SKB_ANSWER_NO &&
         !skb_witness_survives(skb_analysis_find_pin(map->base, *pin)->without, at,
                               SKB_TERRAIN_WALL)))
      return FALSE;
  }
  return TRUE;
}

static gboolean
plainly_changes_nothing(const Map *map, const SkbRegion *rooms, SkbPoint at, SkbCell before,
                        SkbCell after)
{
  /* A box that comes out of a portal may land on a cell far from any room. */
  if (!map->has_portals && only_plain_terrain_differs(before, after) &&
      !skb_region_touches(rooms, at.x, at.y))
    return TRUE;
  if (!is_stricter(map, before, after))
    return FALSE;
  return map->verdict == SKB_VERDICT_UNSOLVABLE ||
         (map->knows_fewest && skb_witness_survives(map->base->best, at, after.terrain) &&
          broken_pins_avoid(map, at));
}

static SkbAnalysis *
derive_edited(const Map *map, SkbPoint at)
{
  SkbLevel *level = skb_level_copy(map->base->level);
  SkbCell before = *skb_level_cell(level, at.x, at.y);
  SkbCell after = paint(map, before);
  SkbDeadline deadline = skb_deadline_in(map->seconds, map->cancellable);

  for (gsize i = 0; map->glyph == SKB_PIECE_PUSHER && i < skb_level_get_area(level); i++)
    if (level->cells[i].piece == SKB_PIECE_PUSHER)
      level->cells[i].piece = SKB_PIECE_NONE;
  *skb_level_cell(level, at.x, at.y) = after;

  SkbAnalysis *edited =
      skb_analysis_derive(map->base, level, is_stricter(map, before, after), &deadline);
  edited->shared = map->shared;
  return edited;
}

static SkbPinEffect
find_effect_on_pin(const Map *map, SkbAnalysis *edited, const char *pin)
{
  SkbAnswer before =
      map->verdict == SKB_VERDICT_SOLVED ? skb_analysis_get_pin(map->base, pin) : SKB_ANSWER_YES;
  SkbAnswer after = before == SKB_ANSWER_UNKNOWN ? before : skb_analysis_settle_pin(edited, pin);

  if (after == SKB_ANSWER_UNKNOWN)
    return SKB_PIN_EFFECT_UNKNOWN;
  if (after == before)
    return SKB_PIN_EFFECT_NONE;
  return after == SKB_ANSWER_NO ? SKB_PIN_EFFECT_BREAKS : SKB_PIN_EFFECT_RESTORES;
}

/* Of the effects on single pins, the last in their enum wins. Returns whether all are known. */
static gboolean
find_effect_on_pins(const Map *map, SkbAnalysis *edited, SkbEditOutcome *outcome)
{
  gboolean knows_all = TRUE;

  for (char **pin = map->pins; *pin != NULL; pin++) {
    SkbPinEffect effect = find_effect_on_pin(map, edited, *pin);

    knows_all &= effect != SKB_PIN_EFFECT_UNKNOWN;
    if (effect > outcome->pins) {
      outcome->pins = effect;
      outcome->pin_word = g_intern_string(*pin);
      if (!skb_mechanic_find(*pin, &outcome->pin))
        outcome->pin = SKB_MECHANIC_OTHER;
    }
  }
  return knows_all;
}

static void
find_effect(const Map *map, Edit *edit)
{
  SkbEditOutcome outcome = {.cell = edit->outcome.cell};
  g_autoptr(SkbAnalysis) edited = derive_edited(map, outcome.cell);
  gboolean was_solvable = map->verdict == SKB_VERDICT_SOLVED;
  SkbVerdict verdict =
      map->knows_fewest ? skb_analysis_settle_fewest(edited) : skb_analysis_settle_verdict(edited);
  gboolean has_solution = verdict == SKB_VERDICT_SOLVED || edited->best != NULL;
  gboolean knows_pins = !has_solution || find_effect_on_pins(map, edited, &outcome);

  if (verdict == SKB_VERDICT_UNSOLVABLE) {
    outcome.effect = was_solvable ? SKB_EFFECT_BREAKS : SKB_EFFECT_NONE;
  } else if (verdict == SKB_VERDICT_SOLVED && !was_solvable) {
    outcome.effect = SKB_EFFECT_REPAIRS;
    outcome.is_upper_bound = skb_analysis_settle_fewest(edited) != SKB_VERDICT_SOLVED;
    outcome.change = (int)skb_witness_get_n_pushes(edited->best);
  } else if (verdict == SKB_VERDICT_SOLVED && map->knows_fewest) {
    outcome.change = (int)skb_witness_get_n_pushes(edited->best) - (int)map->base->at_least;
    if (outcome.change == 0)
      outcome.effect = SKB_EFFECT_NONE;
    else
      outcome.effect = outcome.change < 0 ? SKB_EFFECT_SHORTENS : SKB_EFFECT_LENGTHENS;
  }

  /* A second try that a busy machine cuts short must not undo the first. */
  if (outcome.effect != SKB_EFFECT_UNKNOWN || edit->outcome.effect == SKB_EFFECT_UNKNOWN)
    edit->outcome = outcome;
  edit->is_settled = outcome.effect != SKB_EFFECT_UNKNOWN && knows_pins && !outcome.is_upper_bound;
}

static void
find_effect_in_thread(gpointer edit, gpointer data)
{
  const Map *map = data;

  if (!g_cancellable_is_cancelled(map->cancellable))
    find_effect(map, edit);
  g_async_queue_push(map->done, edit);
}

static void
report(const Map *map, const Edit *edit, gboolean is_final)
{
  if (!g_cancellable_is_cancelled(map->cancellable))
    map->func(&edit->outcome, is_final, map->user_data);
}

/* Gives each of the edits that are not settled this long. */
static void
search_round(Map *map, GArray *edits, double seconds, gboolean is_last)
{
  g_autoptr(GAsyncQueue) done = g_async_queue_new();
  guint n_pending = 0;

  map->seconds = seconds;
  map->done = done;

  GThreadPool *pool =
      g_thread_pool_new(find_effect_in_thread, map, (int)g_get_num_processors(), FALSE, NULL);
  for (guint i = 0; i < edits->len && !g_cancellable_is_cancelled(map->cancellable); i++) {
    Edit *edit = &g_array_index(edits, Edit, i);
    if (!edit->is_settled) {
      g_thread_pool_push(pool, edit, NULL);
      n_pending++;
    }
  }
  for (; n_pending > 0 && !g_cancellable_is_cancelled(map->cancellable); n_pending--) {
    const Edit *edit = g_async_queue_pop(done);
    if (is_last || edit->outcome.effect != SKB_EFFECT_UNKNOWN)
      report(map, edit, is_last || edit->is_settled);
  }
  g_thread_pool_free(pool, TRUE, TRUE);
  map->done = NULL;
}

/* Reports the edits that need no search, and returns the others, those in solid rock last. */
static GArray *
report_plain_edits(const Map *map)
{
  const SkbLevel *level = map->base->level;
  g_autoptr(SkbRegion) rooms = skb_region_new_rooms(level);
  GArray *edits = g_array_new(FALSE, FALSE, sizeof(Edit));
  g_autoptr(GArray) remote = g_array_new(FALSE, FALSE, sizeof(Edit));

  for (int y = 0; y < level->height; y++) {
    for (int x = 0; x < level->width; x++) {
      Edit edit = {.outcome.cell = {x, y}};
      SkbCell before = *skb_level_cell(level, x, y);
      SkbCell after = paint(map, before);

      if (memcmp(&before, &after, sizeof before) == 0)
        continue;
      if (plainly_changes_nothing(map, rooms, edit.outcome.cell, before, after))
        edit.outcome.effect = SKB_EFFECT_NONE;
      if (edit.outcome.effect == SKB_EFFECT_NONE || map->verdict == SKB_VERDICT_UNKNOWN)
        report(map, &edit, TRUE);
      else
        g_array_append_val(skb_region_touches(rooms, x, y) ? edits : remote, edit);
    }
  }
  return g_array_append_vals(edits, remote->data, remote->len);
}

/**
 * skb_analysis_map_outcomes:
 * @self: an analysis
 * @glyph: what to paint, as in a board row: a terrain, a goal or a piece; or [const@GLYPH_ERASER]
 * @channel: from 1 to [const@MAX_CHANNEL], for a portal, a plate or a gate
 * @func: (scope call) (closure user_data): hears of each cell that the edit would change, quick
 *   answers first; twice, if its effect is known long before the rest
 * @user_data: its data
 * @cancellable: (nullable): stops the search from another thread; @func then hears no more
 *
 * Finds what painting one cell would do to the fewest pushes and to the pins, for every cell, on
 * all processors. Each cell has the time limit to itself.
 *
 * A piece and terrain that it may not enter replace one another, as do a wall and a goal. A letter
 * adds a tile to that box, and the pusher leaves the cell where it stood. A portal without a twin
 * breaks a level, so on a level that has one this maps the places for its twin. A level that cannot
 * be won has no broken pin, so a repair can only break one.
 *
 * Since: 1.1
 */
void
skb_analysis_map_outcomes(SkbAnalysis *self, char glyph, guint channel, SkbEditOutcomeFunc func,
                          gpointer user_data, GCancellable *cancellable)
{
  g_return_if_fail(self != NULL && func != NULL);
  g_return_if_fail(channel >= 1 && channel <= SKB_MAX_CHANNEL);
  g_return_if_fail(glyph == SKB_GLYPH_ERASER || is_paint(glyph));

  double limit = self->solver->time_limit;
  g_auto(GStrv) pins = skb_level_list_pins(self->level);
  SkbSharedMemory shared = {0};
  Map map = {
      .base = self,
      .obstacles_only_forbid =
          skb_level_obstacles_only_forbid(self->level) && !awaits_an_obstacle(pins),
      .has_portals = skb_level_has_terrain(self->level, SKB_TERRAIN_PORTAL),
      .glyph = glyph,
      .channel = channel,
      .pins = pins,
      .func = func,
      .user_data = user_data,
      .cancellable = cancellable,
      .shared = &shared,
  };

  map.knows_fewest = skb_analysis_find_fewest(self, NULL, NULL, cancellable) == SKB_VERDICT_SOLVED;
  map.verdict = skb_analysis_find_verdict(self, cancellable);
  for (char **pin = pins; *pin != NULL; pin++)
    skb_analysis_check_pin(self, *pin, NULL, cancellable);

  g_autoptr(GArray) edits = report_plain_edits(&map);
  if (limit == 0 || limit > FIRST_TRY_SECONDS)
    search_round(&map, edits, FIRST_TRY_SECONDS, FALSE);
  search_round(&map, edits, limit, TRUE);
}
