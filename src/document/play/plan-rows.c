#include "document/play/plan-rows.h"

#include "document/history/cell.h"

#include <glib/gi18n.h>

static void
add_row(GArray *rows, PlanRow row)
{
  g_array_append_val(rows, row);
}

static void
add_push(GArray *rows, const SkbPlan *plan)
{
  const SkbStepList *steps = skb_plan_get_attempted(plan);
  g_autoptr(GHashTable) reasons = g_hash_table_new(NULL, NULL);

  /* Backwards, so that the pusher's own reason wins over the push limit. */
  for (guint i = skb_plan_get_n_blockers(plan); i > 0; i--) {
    SkbBlockReason reason = SKB_BLOCK_REASON_WALL;
    const SkbStep *step = skb_plan_get_blocker(plan, i - 1, &reason);

    g_hash_table_insert(reasons, (gpointer)step, GUINT_TO_POINTER(reason));
  }
  for (guint i = 0; i < skb_step_list_get_length(steps); i++) {
    const SkbStep *step = skb_step_list_get(steps, i);
    gpointer reason = NULL;
    gboolean is_blocked = g_hash_table_lookup_extended(reasons, step, NULL, &reason);

    add_row(rows, (PlanRow){PLAN_ROW_STEP, 0, step->from, step->to, step, i + 1, is_blocked,
                            GPOINTER_TO_UINT(reason)});
  }
}

static void
add_ended_slides(GArray *rows, const SkbPlan *plan, const SkbPhase *phase)
{
  guint n_before = rows->len;

  for (guint i = 0; i < skb_step_list_get_length(phase->steps); i++) {
    const SkbStep *step = skb_step_list_get(phase->steps, i);
    const SkbRoute *route = skb_plan_get_route(plan, step->box);

    if (route->last != step)
      continue;
    if (rows->len == n_before)
      add_row(rows, (PlanRow){PLAN_ROW_HEADING, phase->wave});
    add_row(rows, (PlanRow){PLAN_ROW_SLIDE, phase->wave, route->first->to, step->to, step});
  }
}

static void
add_falls(GArray *rows, const SkbPlan *plan, const SkbPhase *phase)
{
  for (guint i = 0; i < skb_step_list_get_length(phase->steps); i++) {
    const SkbStep *fall = skb_step_list_get(phase->steps, i);

    if (point_equal(fall->to, skb_plan_get_route(plan, fall->box)->last->to))
      add_row(rows,
              (PlanRow){PLAN_ROW_FALL, phase->wave, fall->to, fall->to, fall, .phase = phase});
  }
}

static void
add_gates(GArray *rows, const SkbPhase *phase)
{
  for (guint i = 0; i < phase->n_events; i++)
    add_row(rows, (PlanRow){i < phase->n_opened ? PLAN_ROW_GATE_OPENS : PLAN_ROW_GATE_CLOSES,
                            phase->wave, phase->gates[i], phase->gates[i], .phase = phase});
}

GArray *
plan_rows_new(const SkbPlan *plan)
{
  GArray *rows = g_array_new(FALSE, FALSE, sizeof(PlanRow));
  const SkbPhase *phase;

  if (skb_plan_has_effects(plan))
    add_row(rows, (PlanRow){PLAN_ROW_HEADING});
  add_push(rows, plan);
  for (guint i = 1; (phase = skb_plan_get_phase(plan, i)) != NULL; i++) {
    if (phase->kind == SKB_EVENT_MOVE)
      add_ended_slides(rows, plan, phase);
    else if (phase->kind == SKB_EVENT_FALL)
      add_falls(rows, plan, phase);
    else if (phase->kind == SKB_EVENT_GATE)
      add_gates(rows, phase);
  }
  if (skb_plan_is_cut_short(plan))
    add_row(rows, (PlanRow){PLAN_ROW_CUT_SHORT});
  return rows;
}

gboolean
plan_row_has_cell(const PlanRow *self)
{
  return self->kind != PLAN_ROW_HEADING && self->kind != PLAN_ROW_CUT_SHORT;
}

char *
plan_row_dup_title(const PlanRow *self)
{
  if (self->kind == PLAN_ROW_STEP || self->kind == PLAN_ROW_SLIDE)
    return g_strdup_printf("%d,%d → %d,%d", self->from.x, self->from.y, self->to.x, self->to.y);
  if (plan_row_has_cell(self))
    return g_strdup_printf("%d,%d", self->to.x, self->to.y);
  if (self->kind == PLAN_ROW_CUT_SHORT)
    return g_strdup(_("Cut short: the move goes on"));
  if (self->wave == 0)
    return g_strdup(_("Wave 1: the push"));
  return self->wave == 1 ? g_strdup(_("Wave 2: slide"))
                         : g_strdup_printf(_("Waves 2 to %u: slide"), self->wave + 1);
}

static char *
describe_block(const PlanRow *self, const SkbLevel *board)
{
  switch (self->reason) {
  case SKB_BLOCK_REASON_EDGE:
    return g_strdup(_("leaves the board"));
  case SKB_BLOCK_REASON_PUSH_LIMIT:
    return g_strdup(_("over the push limit"));
  case SKB_BLOCK_REASON_COLLISION:
    return g_strdup(_("collides"));
  case SKB_BLOCK_REASON_LOOP:
    return g_strdup(_("caught in a loop"));
  default:
    /* Translators: %s is a terrain, such as "Wall". */
    return g_strdup_printf(_("blocked: %s"), skb_terrain_get_label(skb_level_get_terrain(
                                                 board, self->to.x, self->to.y)));
  }
}

/* Only the tile at which a box is first pushed names what pushes it. */
static char *
describe_cause(const SkbStep *step, const SkbPlan *plan)
{
  const SkbStep *cause = skb_plan_get_cause(plan, step->box);

  if (cause == NULL || !point_equal(cause->to, step->from))
    return g_strdup("");
  if (cause->piece == SKB_PIECE_PUSHER)
    return g_strdup(_("by the pusher"));
  /* Translators: this tile is pushed by the box with that letter. */
  return skb_piece_is_letter(cause->piece) ? g_strdup_printf(_("by %c"), (char)cause->piece)
                                           : g_strdup(_("by a crate"));
}

/* A squeeze takes one wave, however long it is. A portal's jump counts as one cell. */
static guint
measure_slide(const PlanRow *self, const SkbPlan *plan)
{
  SkbPoint end = skb_step_get_portal(self->step, NULL)
                     ? point_advance(self->step->from, skb_plan_get_direction(plan), 1)
                     : self->to;

  return ABS(end.x - self->from.x) + ABS(end.y - self->from.y);
}

static char *
describe_slide(const PlanRow *self, const SkbPlan *plan)
{
  guint n = measure_slide(self, plan);

  return g_strdup_printf(ngettext("slides %u cell", "slides %u cells", n), n);
}

static char *
describe_event(const PlanRow *self, const SkbPlan *plan, const SkbLevel *board)
{
  switch (self->kind) {
  case PLAN_ROW_STEP:
    return self->is_blocked ? describe_block(self, board) : describe_cause(self->step, plan);
  case PLAN_ROW_SLIDE:
    return describe_slide(self, plan);
  case PLAN_ROW_FALL:
    return g_strdup(_("falls"));
  case PLAN_ROW_GATE_OPENS:
    return g_strdup(_("the gate opens"));
  case PLAN_ROW_GATE_CLOSES:
    return g_strdup(_("the gate closes"));
  default:
    return g_strdup("");
  }
}

/* The first that the row's piece goes through. */
static gboolean
find_gap(const PlanRow *self, const SkbPlan *plan, const SkbLevel *board, SkbPoint *gap)
{
  if (self->kind != PLAN_ROW_SLIDE)
    return self->step != NULL && skb_step_get_gap(self->step, gap);
  for (guint i = 1; i < measure_slide(self, plan); i++) {
    *gap = point_advance(self->from, skb_plan_get_direction(plan), (int)i);
    if (skb_terrain_lets_through(skb_level_get_terrain(board, gap->x, gap->y)))
      return TRUE;
  }
  return FALSE;
}

char *
plan_row_dup_note(const PlanRow *self, const SkbPlan *plan, const SkbLevel *board)
{
  g_autofree char *event = describe_event(self, plan, board);
  GString *note = g_string_new(event);
  SkbPoint at;

  if (find_gap(self, plan, board, &at)) {
    g_string_append(note, note->len > 0 ? ", " : "");
    g_string_append_printf(note, _("via the gap at %d,%d"), at.x, at.y);
  }
  if (self->step != NULL && skb_step_get_portal(self->step, &at)) {
    g_string_append(note, note->len > 0 ? ", " : "");
    g_string_append_printf(note, _("via the portal at %d,%d"), at.x, at.y);
  }
  return g_string_free(note, FALSE);
}

char *
plan_row_describe(const PlanRow *self, const SkbPlan *plan, const SkbLevel *board)
{
  g_autofree char *title = plan_row_dup_title(self);
  g_autofree char *note = plan_row_dup_note(self, plan, board);
  GString *words = g_string_new(NULL);

  if (self->number > 0)
    g_string_append_printf(words, "%u. ", self->number);
  if (self->step != NULL) {
    g_autofree char *piece = piece_dup_name(self->step->piece);

    g_string_append_printf(words, "%s: ", piece);
  }
  g_string_append_printf(words, "%s %s", title, note);
  return g_strchomp(g_string_free(words, FALSE));
}
