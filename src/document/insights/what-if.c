#include "document/insights/what-if.h"

#include "document/edits/letters.h"
#include "document/signals.h"

#include <glib/gi18n.h>

#define NO_GLYPH '?' /* a box, when no letter is left */

/* All zeroes is no answer. */
typedef struct {
  guint8 is_in;
  guint8 effect;
  int change;
} Spot;

struct _WhatIf {
  Inquiry parent;
  Toolbox *toolbox;
  char glyph; /* that the answers are about */
  CellRect board;
  Spot *spots;
  guint counts[N_EFFECTS];
  GArray *notable;
  guint *repairs; /* for each material */
};

G_DEFINE_FINAL_TYPE(WhatIf, what_if, TYPE_INQUIRY)

typedef struct {
  InquiryTask *task;
  Material material;
  guint n_cells;
} Repairs;

static char
get_glyph(Ink ink)
{
  return ink.layer == LAYER_PIECE && ink.value == SKB_PIECE_NONE ? NO_GLYPH : ink_get_glyph(ink);
}

static char
get_chosen_glyph(WhatIf *self)
{
  return what_if_is_erasing(self) ? SKB_GLYPH_ERASER : get_glyph(what_if_get_ink(self));
}

static Spot *
get_spot(WhatIf *self, SkbPoint cell)
{
  return &self->spots[cell.y * self->board.width + cell.x];
}

static void
take_outcome(gpointer inquiry, gpointer answer)
{
  WhatIf *self = inquiry;
  const Outcome *outcome = answer;
  Spot *spot = get_spot(self, outcome->cell);

  if (spot->effect != SKB_EFFECT_UNKNOWN)
    return;
  self->counts[SKB_EFFECT_UNKNOWN] -= spot->is_in;
  self->counts[outcome->effect]++;
  *spot = (Spot){TRUE, outcome->effect, outcome->change};
  if (outcome->change != 0 || outcome->effect == SKB_EFFECT_REPAIRS)
    g_array_append_vals(self->notable, outcome, 1);
}

static void
hear_outcome(int x, int y, SkbEffect effect, int change, gpointer data)
{
  InquiryTask *task = data;
  Outcome outcome = {{x, y}, effect, change};

  /* A box stroke that starts on a box extends that box, so one click there changes nothing. */
  if (skb_piece_is_letter(*(char *)task->question) &&
      skb_piece_is_letter(skb_level_get_piece(task->level, x, y)))
    return;
  task->incomplete |= effect == SKB_EFFECT_UNKNOWN;
  inquiry_task_post_copy(task, take_outcome, &outcome);
}

static void
take_repairs(gpointer inquiry, gpointer answer)
{
  const Repairs *repairs = answer;

  APP_WHAT_IF(inquiry)->repairs[repairs->material] = repairs->n_cells;
}

static void
hear_repair(int x, int y, SkbEffect effect, int change, gpointer data)
{
  Repairs *repairs = data;

  repairs->task->incomplete |= effect == SKB_EFFECT_UNKNOWN;
  if (effect == SKB_EFFECT_REPAIRS) {
    repairs->n_cells++;
    inquiry_task_post_copy(repairs->task, take_repairs, repairs);
  }
}

static void
try_other_materials(InquiryTask *task, char chosen_glyph)
{
  for (Material material = 0; material < material_count() && !inquiry_task_is_cancelled(task);
       material++) {
    PaintSettings settings = {.material = material, .goal = SKB_GOAL_PLAIN};
    char glyph = get_glyph(paint_settings_get_ink(&settings, SKB_PIECE_NONE));
    Repairs repairs = {task, material};

    if (glyph != chosen_glyph && glyph != NO_GLYPH)
      skb_analysis_map_edits(task->analysis, glyph, hear_repair, &repairs, task->cancellable);
  }
}

static void
work(InquiryTask *task)
{
  char glyph = *(char *)task->question;
  SkbVerdict verdict = inquiry_task_find_baseline(task).verdict;

  if (verdict != SKB_VERDICT_UNKNOWN && glyph != NO_GLYPH)
    skb_analysis_map_edits(task->analysis, glyph, hear_outcome, task, task->cancellable);
  if (verdict == SKB_VERDICT_UNSOLVABLE)
    try_other_materials(task, glyph);
}

static gpointer
prepare(Inquiry *inquiry)
{
  WhatIf *self = APP_WHAT_IF(inquiry);

  if (self->spots == NULL) {
    self->glyph = get_chosen_glyph(self);
    self->board = cell_rect_of_level(inquiry_get_level(inquiry));
    self->spots = g_new0(Spot, (gsize)self->board.width * self->board.height);
  }
  return g_memdup2(&self->glyph, sizeof self->glyph);
}

static void
forget(Inquiry *inquiry)
{
  WhatIf *self = APP_WHAT_IF(inquiry);

  g_clear_pointer(&self->spots, g_free);
  self->board = (CellRect){0};
  g_array_set_size(self->notable, 0);
  memset(self->counts, 0, sizeof self->counts);
  memset(self->repairs, 0, material_count() * sizeof *self->repairs);
}

static void
what_if_finalize(GObject *object)
{
  g_object_unref(APP_WHAT_IF(object)->toolbox);
  g_array_unref(APP_WHAT_IF(object)->notable);
  g_free(APP_WHAT_IF(object)->repairs);
  G_OBJECT_CLASS(what_if_parent_class)->finalize(object);
}

static void
what_if_class_init(WhatIfClass *klass)
{
  InquiryClass *inquiry_class = APP_INQUIRY_CLASS(klass);

  G_OBJECT_CLASS(klass)->finalize = what_if_finalize;
  inquiry_class->forget = forget;
  inquiry_class->prepare = prepare;
  inquiry_class->free_question = g_free;
  inquiry_class->work = work;
}

static void
what_if_init(WhatIf *self)
{
  self->notable = g_array_new(FALSE, FALSE, sizeof(Outcome));
  self->repairs = g_new0(guint, material_count());
}

static void
on_settings_changed(WhatIf *self)
{
  if (self->spots == NULL || self->glyph != get_chosen_glyph(self))
    inquiry_reset(APP_INQUIRY(self));
}

WhatIf *
what_if_new(Document *document, Toolbox *toolbox)
{
  WhatIf *self = inquiry_new(TYPE_WHAT_IF, document);

  self->toolbox = g_object_ref(toolbox);
  signal_follow(toolbox, "changed", on_settings_changed, self);
  return self;
}

gboolean
what_if_is_erasing(WhatIf *self)
{
  return toolbox_get_tool(self->toolbox) == TOOL_ERASER;
}

Ink
what_if_get_ink(WhatIf *self)
{
  const PaintSettings *settings = toolbox_get_settings(self->toolbox);

  if (settings->material != MATERIAL_BOX)
    return paint_settings_get_ink(settings, SKB_PIECE_NONE);

  LetterSet taken = letters_of_boxes(document_get_level(inquiry_get_document(APP_INQUIRY(self))));
  return paint_settings_get_ink(settings, letters_take_fresh(&taken, NULL));
}

gboolean
what_if_get_outcome(WhatIf *self, SkbPoint cell, Outcome *outcome)
{
  if (!cell_rect_contains(self->board, cell))
    return FALSE;

  const Spot *spot = get_spot(self, cell);
  *outcome = (Outcome){cell, spot->effect, spot->change};
  return spot->is_in;
}

guint
what_if_count(WhatIf *self, SkbEffect effect)
{
  return self->counts[effect];
}

static int
compare_outcomes(gconstpointer first, gconstpointer second)
{
  const Outcome *a = first;
  const Outcome *b = second;

  if (a->change != b->change)
    return b->change - a->change;
  return a->cell.y != b->cell.y ? a->cell.y - b->cell.y : a->cell.x - b->cell.x;
}

GArray *
what_if_list_notable(WhatIf *self)
{
  GArray *outcomes = g_array_copy(self->notable);

  g_array_sort(outcomes, compare_outcomes);
  return outcomes;
}

guint
what_if_count_repairs(WhatIf *self, Material material)
{
  return self->repairs[material];
}

char *
outcome_describe(const Outcome *outcome)
{
  int x = outcome->cell.x;
  int y = outcome->cell.y;
  int n = ABS(outcome->change);

  switch (outcome->effect) {
  case SKB_EFFECT_NONE:
    return g_strdup_printf(_("%d,%d: no change"), x, y);
  case SKB_EFFECT_BREAKS:
    return g_strdup_printf(_("%d,%d: breaks the level"), x, y);
  case SKB_EFFECT_REPAIRS:
    return g_strdup_printf(_("%d,%d: repairs the level"), x, y);
  case SKB_EFFECT_SHORTENS:
    return g_strdup_printf(ngettext("%d,%d: %d push fewer", "%d,%d: %d pushes fewer", n), x, y, n);
  case SKB_EFFECT_LENGTHENS:
    return g_strdup_printf(ngettext("%d,%d: %d push more", "%d,%d: %d pushes more", n), x, y, n);
  default:
    return g_strdup_printf(_("%d,%d: unknown"), x, y);
  }
}
