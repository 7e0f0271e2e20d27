#include "document/insights/what-if.h"

#include "document/edits/letters.h"
#include "document/edits/portals.h"
#include "document/insights/harm.h"
#include "document/signals.h"

#include <glib/gi18n.h>

#define NO_GLYPH '&' /* a box when no letter is left, or a portal when none waits for its twin */

typedef struct {
  char glyph;
  guint channel;
} Paint;

typedef struct {
  Paint chosen;
  guint gate_channel;
  guint portal_channel; /* or 0 */
} Question;

/* All zeroes is no answer. */
typedef struct {
  guint8 is_in;
  guint8 effect;
  guint8 pins;
  guint8 is_upper_bound;
  guint8 is_listed;
  guint8 harm;
  int change;
  const char *pin_word;
} Spot;

struct _WhatIf {
  Inquiry parent;
  Toolbox *toolbox;
  Paint paint; /* that the answers are about */
  CellRect board;
  Spot *spots;
  guint counts[N_EFFECTS];
  guint pin_counts[N_PIN_EFFECTS];
  GArray *notable; /* the cells that are notable, or were */
  guint *repairs;  /* for each material */
};

G_DEFINE_FINAL_TYPE(WhatIf, what_if, TYPE_INQUIRY)

typedef struct {
  InquiryTask *task;
  Material material;
  guint n_cells;
} Repairs;

typedef struct {
  Outcome outcome;
  Harm harm; /* looked for only if the outcome is notable */
} Answer;

static Paint
get_paint(Ink ink)
{
  gboolean is_portal = ink.layer == LAYER_TERRAIN && ink.value == SKB_TERRAIN_PORTAL;

  if ((ink.layer == LAYER_PIECE && ink.value == SKB_PIECE_NONE) || (is_portal && ink.channel == 0))
    return (Paint){NO_GLYPH, 1};
  return (Paint){ink_get_glyph(ink), MAX(ink.channel, 1)};
}

static Paint
get_chosen_paint(WhatIf *self)
{
  return what_if_is_erasing(self) ? (Paint){SKB_GLYPH_ERASER, 1} : get_paint(what_if_get_ink(self));
}

static guint
find_portal_channel(WhatIf *self)
{
  return portals_get_lone_channel(inquiry_get_document(APP_INQUIRY(self)));
}

static Spot *
get_spot(WhatIf *self, SkbPoint cell)
{
  return &self->spots[cell.y * self->board.width + cell.x];
}

static gboolean
is_notable(const Outcome *outcome)
{
  return outcome->change != 0 || outcome->effect == SKB_EFFECT_REPAIRS ||
         outcome->pins == SKB_PIN_EFFECT_RESTORES;
}

static void
count_spot(WhatIf *self, const Spot *spot, int step)
{
  self->pin_counts[spot->pins] += step;
  if (spot->effect != SKB_EFFECT_NONE || spot->pins == SKB_PIN_EFFECT_NONE)
    self->counts[spot->effect] += step;
}

static gboolean
is_proved(const Outcome *outcome)
{
  return outcome->effect != SKB_EFFECT_UNKNOWN && outcome->pins != SKB_PIN_EFFECT_UNKNOWN &&
         !outcome->is_upper_bound;
}

static void
take_outcome(gpointer inquiry, gpointer data)
{
  WhatIf *self = inquiry;
  const Answer *answer = data;
  const Outcome *outcome = &answer->outcome;
  Spot *spot = get_spot(self, outcome->cell);
  Outcome earlier;

  if (what_if_get_outcome(self, outcome->cell, &earlier)) {
    if (!is_proved(outcome) && (is_proved(&earlier) || outcome->effect == SKB_EFFECT_UNKNOWN))
      return;
    count_spot(self, spot, -1);
  }
  if (!spot->is_listed && is_notable(outcome))
    g_array_append_vals(self->notable, &outcome->cell, 1);
  *spot = (Spot){
      .is_in = TRUE,
      .effect = outcome->effect,
      .pins = outcome->pins,
      .pin_word = outcome->pin_word,
      .is_upper_bound = outcome->is_upper_bound,
      .is_listed = spot->is_listed || is_notable(outcome),
      .harm = answer->harm,
      .change = outcome->change,
  };
  count_spot(self, spot, 1);
}

static void
hear_outcome(const Outcome *outcome, gboolean is_final, gpointer data)
{
  InquiryTask *task = data;
  char glyph = ((const Question *)task->question)->chosen.glyph;
  Answer answer = {*outcome};

  /* A box stroke that starts on a box extends that box, so one click there changes nothing. */
  if (skb_piece_is_letter(glyph) &&
      skb_piece_is_letter(skb_level_get_piece(task->level, outcome->cell.x, outcome->cell.y)))
    return;
  task->incomplete |= is_final && !is_proved(outcome);
  if (is_notable(outcome))
    answer.harm = harm_find(task->level, outcome->cell, glyph);
  inquiry_task_post_copy(task, take_outcome, &answer);
}

static void
take_repairs(gpointer inquiry, gpointer answer)
{
  const Repairs *repairs = answer;

  APP_WHAT_IF(inquiry)->repairs[repairs->material] = repairs->n_cells;
}

static void
hear_repair(const Outcome *outcome, gboolean is_final, gpointer data)
{
  Repairs *repairs = data;

  repairs->task->incomplete |= outcome->effect == SKB_EFFECT_UNKNOWN;
  if (is_final && outcome->effect == SKB_EFFECT_REPAIRS) {
    repairs->n_cells++;
    inquiry_task_post_copy(repairs->task, take_repairs, repairs);
  }
}

static void
try_other_materials(InquiryTask *task)
{
  const Question *question = task->question;

  for (Material material = 0; material < material_count() && !inquiry_task_is_cancelled(task);
       material++) {
    PaintSettings settings = {.material = material,
                              .goal = SKB_GOAL_PLAIN,
                              .channel = material == MATERIAL_PORTAL ? question->portal_channel
                                                                     : question->gate_channel};
    Paint paint = get_paint(paint_settings_get_ink(&settings, SKB_PIECE_NONE));
    Repairs repairs = {task, material};

    if (paint.glyph != question->chosen.glyph && paint.glyph != NO_GLYPH)
      skb_analysis_map_outcomes(task->analysis, paint.glyph, paint.channel, hear_repair, &repairs,
                                task->cancellable);
  }
}

static void
work(InquiryTask *task)
{
  const Question *question = task->question;
  SkbVerdict verdict = inquiry_task_find_verdict(task).answer;

  if (verdict != SKB_VERDICT_UNKNOWN && question->chosen.glyph != NO_GLYPH)
    skb_analysis_map_outcomes(task->analysis, question->chosen.glyph, question->chosen.channel,
                              hear_outcome, task, task->cancellable);
  if (verdict == SKB_VERDICT_UNSOLVABLE)
    try_other_materials(task);
}

static gpointer
prepare(Inquiry *inquiry)
{
  WhatIf *self = APP_WHAT_IF(inquiry);

  if (self->spots == NULL) {
    self->paint = get_chosen_paint(self);
    self->board = cell_rect_of_level(inquiry_get_level(inquiry));
    self->spots = g_new0(Spot, (gsize)self->board.width * self->board.height);
  }

  Question question = {self->paint, toolbox_get_settings(self->toolbox)->channel,
                       find_portal_channel(self)};
  return g_memdup2(&question, sizeof question);
}

static void
forget(Inquiry *inquiry)
{
  WhatIf *self = APP_WHAT_IF(inquiry);

  g_clear_pointer(&self->spots, g_free);
  self->board = (CellRect){0};
  g_array_set_size(self->notable, 0);
  memset(self->counts, 0, sizeof self->counts);
  memset(self->pin_counts, 0, sizeof self->pin_counts);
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
  inquiry_class->needs_fewest = TRUE;
  inquiry_class->forget = forget;
  inquiry_class->prepare = prepare;
  inquiry_class->free_question = g_free;
  inquiry_class->work = work;
}

static void
what_if_init(WhatIf *self)
{
  self->notable = g_array_new(FALSE, FALSE, sizeof(SkbPoint));
  self->repairs = g_new0(guint, material_count());
}

static void
on_settings_changed(WhatIf *self)
{
  Paint paint = get_chosen_paint(self);

  if (self->spots == NULL || self->paint.glyph != paint.glyph ||
      self->paint.channel != paint.channel)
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

  if (settings->material == MATERIAL_PORTAL)
    return (Ink){LAYER_TERRAIN, SKB_TERRAIN_PORTAL, find_portal_channel(self)};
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
  *outcome = (Outcome){cell,         spot->effect,
                       spot->change, spot->is_upper_bound,
                       spot->pins,   .pin_word = spot->pin_word};
  return spot->is_in;
}

guint
what_if_count(WhatIf *self, SkbEffect effect)
{
  return self->counts[effect];
}

guint
what_if_count_pins(WhatIf *self, SkbPinEffect effect)
{
  return self->pin_counts[effect];
}

static int
compare_outcomes(gconstpointer first, gconstpointer second, gpointer self)
{
  const Outcome *a = first;
  const Outcome *b = second;
  static const int ranks[N_PIN_EFFECTS] = {
      [SKB_PIN_EFFECT_RESTORES] = -1, [SKB_PIN_EFFECT_BREAKS] = 1};

  if (ranks[a->pins] != ranks[b->pins])
    return ranks[a->pins] - ranks[b->pins];

  gboolean a_harms = get_spot(self, a->cell)->harm != HARM_NONE;
  gboolean b_harms = get_spot(self, b->cell)->harm != HARM_NONE;
  if (a_harms != b_harms)
    return a_harms - b_harms;
  if (a->change != b->change)
    return b->change - a->change;
  return a->cell.y != b->cell.y ? a->cell.y - b->cell.y : a->cell.x - b->cell.x;
}

GArray *
what_if_list_notable(WhatIf *self)
{
  GArray *outcomes = g_array_new(FALSE, FALSE, sizeof(Outcome));
  Outcome outcome;

  for (guint i = 0; i < self->notable->len; i++)
    if (what_if_get_outcome(self, g_array_index(self->notable, SkbPoint, i), &outcome) &&
        is_notable(&outcome))
      g_array_append_val(outcomes, outcome);
  g_array_sort_with_data(outcomes, compare_outcomes, self);
  return outcomes;
}

guint
what_if_count_repairs(WhatIf *self, Material material)
{
  return self->repairs[material];
}

static char *
describe_effect(const Outcome *outcome)
{
  int x = outcome->cell.x;
  int y = outcome->cell.y;
  int n = ABS(outcome->change);

  switch (outcome->effect) {
  case SKB_EFFECT_NONE:
    return g_strdup_printf(outcome->pins == SKB_PIN_EFFECT_NONE ? _("%d,%d: no change")
                                                                : _("%d,%d: as many pushes"),
                           x, y);
  case SKB_EFFECT_BREAKS:
    return g_strdup_printf(_("%d,%d: breaks the level"), x, y);
  case SKB_EFFECT_REPAIRS:
    return g_strdup_printf(
        outcome->is_upper_bound
            ? ngettext("%d,%d: repairs it, in at most %d push",
                       "%d,%d: repairs it, in at most %d pushes", n)
            : ngettext("%d,%d: repairs it, in %d push", "%d,%d: repairs it, in %d pushes", n),
        x, y, n);
  case SKB_EFFECT_SHORTENS:
    return g_strdup_printf(ngettext("%d,%d: %d push fewer", "%d,%d: %d pushes fewer", n), x, y, n);
  case SKB_EFFECT_LENGTHENS:
    return g_strdup_printf(ngettext("%d,%d: %d push more", "%d,%d: %d pushes more", n), x, y, n);
  default:
    return g_strdup_printf(_("%d,%d: unknown"), x, y);
  }
}

static char *
describe_with_pins(const Outcome *outcome)
{
  g_autofree char *effect = describe_effect(outcome);
  g_autofree char *pin = outcome->pin_word != NULL ? skb_pin_describe(outcome->pin_word) : NULL;

  switch (outcome->pins) {
  case SKB_PIN_EFFECT_BREAKS:
    /* Translators: in these three, the first %s is such as "4,2: 6 pushes more". */
    return g_strdup_printf(_("%s; breaks the pin “%s”"), effect, pin);
  case SKB_PIN_EFFECT_RESTORES:
    return g_strdup_printf(_("%s; restores the pin “%s”"), effect, pin);
  case SKB_PIN_EFFECT_UNKNOWN:
    return g_strdup_printf(_("%s; unknown for the pin “%s”"), effect, pin);
  default:
    return g_steal_pointer(&effect);
  }
}

char *
what_if_describe(WhatIf *self, const Outcome *outcome)
{
  g_autofree char *words = describe_with_pins(outcome);

  return harm_describe(get_spot(self, outcome->cell)->harm, words);
}

gboolean
outcome_is_marked(const Outcome *outcome, const SkbLevel *level)
{
  if (outcome->effect != SKB_EFFECT_NONE)
    return outcome->effect != SKB_EFFECT_UNKNOWN;
  if (outcome->pins != SKB_PIN_EFFECT_NONE)
    return outcome->pins != SKB_PIN_EFFECT_UNKNOWN;
  return cell_read(level, outcome->cell).terrain != SKB_TERRAIN_WALL;
}
