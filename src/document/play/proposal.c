#include "document/play/proposal.h"

#include "document/edits/letters.h"
#include "document/history/document.h"
#include "document/refusal.h"
#include "document/signals.h"

#include <glib/gi18n.h>

struct _Proposal {
  GObject parent;
  SkbLevel *board;
  ProposalKind kind;
  SkbPoint cell;
  SkbDirection direction;
  gboolean locked;

  SkbPlan *plan;
  CellRect bounds;
  GArray *rows;
  GError *obstacle;

  SkbResolver resolver;
  GArray *stages;
  guint stage;
  MidMove mid_move;
  const PlanRow *staged;
  const PlanRow *pointed;
};

G_DEFINE_FINAL_TYPE(Proposal, proposal, G_TYPE_OBJECT)

static guint planned_signal;
static guint stepped_signal;

static void
forget_plan(Proposal *self)
{
  g_clear_pointer(&self->stages, g_array_unref);
  g_clear_pointer(&self->rows, g_array_unref);
  mid_move_clear(&self->mid_move);
  g_clear_pointer(&self->plan, skb_plan_unref);
  g_clear_error(&self->obstacle);
  self->stage = 0;
  self->staged = NULL;
  self->pointed = NULL;
}

static void
proposal_finalize(GObject *object)
{
  Proposal *self = APP_PROPOSAL(object);

  forget_plan(self);
  g_clear_pointer(&self->board, skb_level_unref);
  G_OBJECT_CLASS(proposal_parent_class)->finalize(object);
}

static void
proposal_class_init(ProposalClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = proposal_finalize;
  planned_signal = signal_declare(klass, "planned", G_TYPE_NONE);
  stepped_signal = signal_declare(klass, "stepped", G_TYPE_NONE);
}

static void
proposal_init(Proposal *self)
{
}

Proposal *
proposal_new(void)
{
  return g_object_new(TYPE_PROPOSAL, NULL);
}

static void
announce(Proposal *self)
{
  g_signal_emit(self, planned_signal, 0);
  g_signal_emit(self, stepped_signal, 0);
}

static void
set_plan(Proposal *self, SkbPlan *plan)
{
  g_autoptr(GArray) cells = points_new();

  skb_plan_add_cells(plan, cells);
  self->plan = skb_plan_ref(plan);
  self->bounds = points_get_bounds(cells);
  self->rows = plan_rows_new(plan);
}

static gboolean
make_plan(Proposal *self, GError **error)
{
  /* A new plan each time, since the step list on screen still reads the last. */
  g_autoptr(SkbPlan) plan = skb_plan_new();

  if (self->kind == PROPOSAL_FROM_PUSHER &&
      !skb_level_find_piece(self->board, SKB_PIECE_PUSHER, &self->cell))
    return refuse(error,
                  _("There is no pusher. Paint one, or point at a box with the Probe tool."));
  if (!skb_level_plan_from(self->board, self->cell.x, self->cell.y, self->direction, plan, error))
    return FALSE;
  set_plan(self, plan);
  self->stages = stages_new(self->plan, self->resolver);
  return TRUE;
}

void
proposal_replan(Proposal *self)
{
  if (self->kind != PROPOSAL_FROM_PUSHER && self->kind != PROPOSAL_FROM_CELL)
    return;
  forget_plan(self);
  make_plan(self, &self->obstacle);
  announce(self);
}

/* The first cell from @at backwards that is no gap. */
static SkbPoint
back_out_of_gaps(const SkbLevel *board, SkbPoint at, SkbDirection heading)
{
  while (skb_terrain_lets_through(cell_read(board, at).terrain))
    at = point_advance(at, heading, -1);
  return at;
}

gboolean
proposal_is_affected(Proposal *self, const GArray *cells)
{
  if (self->plan == NULL)
    return TRUE;

  const SkbStepList *steps = skb_plan_get_attempted(self->plan);
  CellRect reach = cell_rect_grow(self->bounds, 1); /* with whatever ends a slide */
  LetterSet moving = 0;

  for (guint i = 0; i < skb_step_list_get_length(steps); i++)
    moving |= letter_set_of(skb_step_list_get(steps, i)->piece);
  for (guint i = 0; i < cells->len; i++) {
    SkbPoint at = g_array_index(cells, DirtyCell, i).at;
    Cell cell = cell_read(self->board, at);
    SkbPoint before_gaps =
        back_out_of_gaps(self->board, point_advance(at, self->direction, -1), self->direction);

    if (cell_rect_contains(reach, at) || cell_rect_contains(self->bounds, before_gaps) ||
        cell.piece == SKB_PIECE_PUSHER || (letter_set_of(cell.piece) & moving) != 0 ||
        skb_terrain_has_channel(cell.terrain))
      return TRUE;
  }
  return FALSE;
}

void
proposal_clear(Proposal *self)
{
  if (self->kind == PROPOSAL_NONE)
    return;
  self->kind = PROPOSAL_NONE;
  self->locked = FALSE;
  forget_plan(self);
  announce(self);
}

void
proposal_set_board(Proposal *self, const SkbLevel *board)
{
  SkbLevel *kept = skb_level_ref((SkbLevel *)board);

  g_clear_pointer(&self->board, skb_level_unref);
  self->board = kept;
  proposal_clear(self);
}

static void
propose(Proposal *self, ProposalKind kind, SkbPoint cell, SkbDirection direction)
{
  self->kind = kind;
  self->cell = cell;
  self->direction = direction;
  proposal_replan(self);
}

void
proposal_set_from_pusher(Proposal *self, SkbDirection direction)
{
  propose(self, PROPOSAL_FROM_PUSHER, self->cell, direction);
}

void
proposal_set_from_cell(Proposal *self, SkbPoint cell, SkbDirection direction)
{
  propose(self, PROPOSAL_FROM_CELL, cell, direction);
}

void
proposal_set_direction(Proposal *self, SkbDirection direction)
{
  propose(self, self->kind == PROPOSAL_FROM_CELL ? PROPOSAL_FROM_CELL : PROPOSAL_FROM_PUSHER,
          self->cell, direction);
}

void
proposal_set_past(Proposal *self, SkbPlan *plan)
{
  forget_plan(self);
  self->kind = PROPOSAL_PAST;
  set_plan(self, plan);
  self->direction = skb_plan_get_direction(plan);
  announce(self);
}

/* Finds the cell behind the box's tiles in this lane, and behind any gap there.
 * Returns whether the pusher can stand there. */
static gboolean
find_stand(const SkbLevel *board, SkbPoint tile, SkbDirection heading, SkbPoint *stand)
{
  SkbPiece box = cell_read(board, tile).piece;

  *stand = point_advance(tile, heading, -1);
  while (skb_piece_is_letter(box) && cell_read(board, *stand).piece == box)
    *stand = point_advance(*stand, heading, -1);
  *stand = back_out_of_gaps(board, *stand, heading);

  Cell cell = cell_read(board, *stand);
  return !skb_piece_is_box(cell.piece) && skb_terrain_admits(cell.terrain, SKB_PIECE_PUSHER);
}

gboolean
proposal_probe(Proposal *self, SkbPoint cell, SkbDirection heading, gboolean lock, GError **error)
{
  if (self->locked && !lock)
    return FALSE;
  self->locked = FALSE;
  if (!skb_piece_is_box(cell_read(self->board, cell).piece))
    return FALSE;

  for (int turns = 0; turns <= SKB_DIRECTION_DOWN; turns++) {
    SkbDirection direction = (heading + turns) % (SKB_DIRECTION_DOWN + 1);
    SkbPoint stand;

    if (find_stand(self->board, cell, direction, &stand)) {
      if (self->kind != PROPOSAL_FROM_CELL || direction != self->direction ||
          !point_equal(stand, self->cell))
        proposal_set_from_cell(self, stand, direction);
      self->locked = lock;
      return TRUE;
    }
  }
  return refuse(error, _("The pusher has nowhere to stand beside this tile."));
}

void
proposal_unlock(Proposal *self)
{
  self->locked = FALSE;
}

ProposalKind
proposal_get_kind(Proposal *self)
{
  return self->kind;
}

SkbDirection
proposal_get_direction(Proposal *self)
{
  return self->direction;
}

SkbPoint
proposal_get_cell(Proposal *self)
{
  return self->cell;
}

SkbPlan *
proposal_get_plan(Proposal *self)
{
  return self->plan;
}

const char *
proposal_get_obstacle(Proposal *self)
{
  return self->obstacle != NULL ? self->obstacle->message : NULL;
}

CellRect
proposal_get_bounds(Proposal *self)
{
  return self->bounds;
}

const GArray *
proposal_get_rows(Proposal *self)
{
  return self->rows;
}

SkbResolver
proposal_get_resolver(Proposal *self)
{
  return self->resolver;
}

void
proposal_set_resolver(Proposal *self, SkbResolver resolver)
{
  self->resolver = resolver;
  proposal_replan(self);
  g_signal_emit(self, stepped_signal, 0);
}

guint
proposal_get_n_stages(Proposal *self)
{
  return self->stages != NULL ? self->stages->len : 0;
}

guint
proposal_get_stage_index(Proposal *self)
{
  return self->stage;
}

const Stage *
proposal_get_stage(Proposal *self)
{
  return self->stages != NULL ? &g_array_index(self->stages, Stage, self->stage) : NULL;
}

static gboolean
is_row_of_stage(const PlanRow *row, const Stage *stage)
{
  if (row->kind == PLAN_ROW_STEP)
    return row->step == stage->step;
  if (stage->phase == NULL)
    return FALSE;
  if (row->kind == PLAN_ROW_SLIDE)
    return stage->phase->kind == SKB_EVENT_MOVE && row->wave >= stage->wave;
  return row->phase == stage->phase;
}

void
proposal_step(Proposal *self, int n_stages)
{
  if (self->stages == NULL)
    return;

  guint first_to_apply = n_stages > 0 && self->stage > 0 ? self->stage + 1 : 0;
  self->stage = CLAMP((gint64)self->stage + n_stages, 0, self->stages->len - 1);
  for (guint i = first_to_apply; i <= self->stage; i++)
    stage_apply(&g_array_index(self->stages, Stage, i), self->plan, &self->mid_move);

  self->pointed = self->staged = NULL;
  for (guint i = 0; self->staged == NULL && i < self->rows->len; i++)
    if (is_row_of_stage(&g_array_index(self->rows, PlanRow, i), proposal_get_stage(self)))
      self->staged = &g_array_index(self->rows, PlanRow, i);
  g_signal_emit(self, stepped_signal, 0);
}

static gboolean
is_inside_wave(const GArray *stages, int index)
{
  return index > 0 && index + 1 < (int)stages->len &&
         g_array_index(stages, Stage, index).wave == g_array_index(stages, Stage, index + 1).wave;
}

void
proposal_step_wave(Proposal *self, gboolean forwards)
{
  int stride = forwards ? 1 : -1;
  int n_stages = stride;

  while (self->stages != NULL && is_inside_wave(self->stages, (int)self->stage + n_stages))
    n_stages += stride;
  proposal_step(self, n_stages);
}

const MidMove *
proposal_get_mid_move(Proposal *self)
{
  return &self->mid_move;
}

const PlanRow *
proposal_get_lit(Proposal *self)
{
  return self->pointed != NULL ? self->pointed : self->staged;
}

void
proposal_point_at_row(Proposal *self, const PlanRow *row)
{
  if (row == self->pointed)
    return;
  self->pointed = row;
  g_signal_emit(self, stepped_signal, 0);
}

void
proposal_point_at(Proposal *self, const SkbPoint *cell)
{
  for (guint i = 0; cell != NULL && self->rows != NULL && i < self->rows->len; i++) {
    const PlanRow *row = &g_array_index(self->rows, PlanRow, i);

    if (plan_row_has_cell(row) &&
        point_equal(row->kind == PLAN_ROW_STEP ? row->from : row->to, *cell)) {
      proposal_point_at_row(self, row);
      return;
    }
  }
  proposal_point_at_row(self, NULL);
}
