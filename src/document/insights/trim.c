#include "document/insights/trim.h"

#include "document/edits/level-edits.h"

#include <glib/gi18n.h>

struct _Trim {
  Inquiry parent;
  gboolean wall_off;
  GArray *removals;
  SkbLevel *trimmed;
};

G_DEFINE_FINAL_TYPE(Trim, trim, TYPE_INQUIRY)

typedef struct {
  SkbTrimFlags flags;
  GArray *keep;
} Question;

static Removal *
get_removal(Trim *self, guint index)
{
  return &g_array_index(self->removals, Removal, index);
}

static gboolean
forms_runs(SkbPartKind kind)
{
  return kind == SKB_PART_KIND_POST || kind == SKB_PART_KIND_SPIKES || kind == SKB_PART_KIND_ICE ||
         kind == SKB_PART_KIND_PIT || kind == SKB_PART_KIND_LEDGE;
}

static void
merge_choices(Trim *self, guint first, guint second)
{
  for (guint i = 0; first != second && i < self->removals->len; i++)
    if (get_removal(self, i)->choice == MAX(first, second))
      get_removal(self, i)->choice = MIN(first, second);
}

static void
join_neighbours(Trim *self, const Removal *removal)
{
  for (guint i = 0; i < self->removals->len; i++) {
    const Removal *other = get_removal(self, i);
    int distance = ABS(other->part.cell.x - removal->part.cell.x) +
                   ABS(other->part.cell.y - removal->part.cell.y);

    if (distance == 1 && other->part.kind == removal->part.kind && other->state != REMOVAL_REFUSED)
      merge_choices(self, other->choice, removal->choice);
  }
}

static void
take_removal(gpointer inquiry, gpointer answer)
{
  Trim *self = inquiry;
  Removal found = {*(SkbPart *)answer, REMOVAL_GOES, self->removals->len};

  for (guint i = 0; i < self->removals->len; i++) {
    Removal *removal = get_removal(self, i);

    if (removal->part.kind == found.part.kind && point_equal(removal->part.cell, found.part.cell)) {
      removal->state = REMOVAL_GOES;
      return;
    }
  }
  g_array_append_val(self->removals, found);
  if (forms_runs(found.part.kind))
    join_neighbours(self, get_removal(self, found.choice));
}

static void
take_trimmed(gpointer inquiry, gpointer level)
{
  APP_TRIM(inquiry)->trimmed = skb_level_ref(level);
}

static void
on_part_checked(const SkbPart *part, SkbAnswer idle, gpointer data)
{
  InquiryTask *task = data;

  if (idle == SKB_ANSWER_YES)
    inquiry_task_post_copy(task, take_removal, part);
  task->incomplete |= idle == SKB_ANSWER_UNKNOWN;
}

static void
work(InquiryTask *task)
{
  const Question *question = task->question;

  if (!inquiry_task_find_verdict(task).fewest)
    return;

  SkbLevel *trimmed =
      skb_analysis_trim(task->analysis, question->flags, (gconstpointer)question->keep->data,
                        question->keep->len, on_part_checked, task, task->cancellable);
  inquiry_task_post(task, take_trimmed, trimmed, (GDestroyNotify)skb_level_unref);
}

static void
drop_proofs(Trim *self)
{
  g_clear_pointer(&self->trimmed, skb_level_unref);
  for (guint i = 0; i < self->removals->len; i++)
    if (get_removal(self, i)->state == REMOVAL_GOES)
      get_removal(self, i)->state = REMOVAL_UNPROVED;
}

static gpointer
prepare(Inquiry *inquiry)
{
  Trim *self = APP_TRIM(inquiry);
  Question *question = g_new(Question, 1);

  drop_proofs(self);
  question->flags = self->wall_off ? SKB_TRIM_FLAGS_WALL_OFF : SKB_TRIM_FLAGS_NONE;
  question->keep = g_array_new(FALSE, FALSE, sizeof(SkbPart));
  for (guint i = 0; i < self->removals->len; i++)
    if (get_removal(self, i)->state == REMOVAL_REFUSED)
      g_array_append_val(question->keep, get_removal(self, i)->part);
  return question;
}

static void
question_free(gpointer data)
{
  g_autofree Question *question = data;

  g_array_unref(question->keep);
}

static void
forget(Inquiry *inquiry)
{
  g_array_set_size(APP_TRIM(inquiry)->removals, 0);
  drop_proofs(APP_TRIM(inquiry));
}

static void
trim_finalize(GObject *object)
{
  g_array_unref(APP_TRIM(object)->removals);
  G_OBJECT_CLASS(trim_parent_class)->finalize(object);
}

static void
trim_class_init(TrimClass *klass)
{
  InquiryClass *inquiry_class = APP_INQUIRY_CLASS(klass);

  G_OBJECT_CLASS(klass)->finalize = trim_finalize;
  inquiry_class->needs_fewest = TRUE;
  inquiry_class->forget = forget;
  inquiry_class->prepare = prepare;
  inquiry_class->free_question = question_free;
  inquiry_class->work = work;
}

static void
trim_init(Trim *self)
{
  self->removals = g_array_new(FALSE, FALSE, sizeof(Removal));
}

Trim *
trim_new(Document *document)
{
  return inquiry_new(TYPE_TRIM, document);
}

const GArray *
trim_get_removals(Trim *self)
{
  return self->removals;
}

guint
trim_count_going(Trim *self)
{
  guint count = 0;

  for (guint i = 0; i < self->removals->len; i++)
    count += get_removal(self, i)->state == REMOVAL_GOES;
  return count;
}

Choice
trim_get_choice(Trim *self, guint index)
{
  Choice choice = {0};

  for (guint i = 0; i < self->removals->len; i++) {
    const Removal *removal = get_removal(self, i);

    if (removal->choice != get_removal(self, index)->choice)
      continue;
    choice.n_parts++;
    choice.n_going += removal->state == REMOVAL_GOES;
  }
  return choice;
}

char *
trim_describe_choice(Trim *self, guint index)
{
  const SkbPart *first = &get_removal(self, get_removal(self, index)->choice)->part;
  int x = first->cell.x;
  int y = first->cell.y;
  guint n = trim_get_choice(self, index).n_parts;

  if (n == 1)
    return skb_part_describe(first, inquiry_get_level(APP_INQUIRY(self)));
  switch (first->kind) {
  case SKB_PART_KIND_POST:
    return g_strdup_printf(ngettext("%u post from %d,%d", "%u posts from %d,%d", n), n, x, y);
  case SKB_PART_KIND_SPIKES:
    return g_strdup_printf(
        ngettext("%u cell of spikes from %d,%d", "%u cells of spikes from %d,%d", n), n, x, y);
  case SKB_PART_KIND_LEDGE:
    return g_strdup_printf(
        ngettext("%u cell of ledge from %d,%d", "%u cells of ledge from %d,%d", n), n, x, y);
  case SKB_PART_KIND_ICE:
    return g_strdup_printf(ngettext("%u cell of ice from %d,%d", "%u cells of ice from %d,%d", n),
                           n, x, y);
  default:
    return g_strdup_printf(ngettext("%u pit from %d,%d", "%u pits from %d,%d", n), n, x, y);
  }
}

void
trim_set_refused(Trim *self, guint index, gboolean refused)
{
  if (refused == (get_removal(self, index)->state == REMOVAL_REFUSED))
    return;
  drop_proofs(self);
  for (guint i = 0; i < self->removals->len; i++)
    if (get_removal(self, i)->choice == get_removal(self, index)->choice)
      get_removal(self, i)->state = refused ? REMOVAL_REFUSED : REMOVAL_UNPROVED;
  inquiry_ask_again(APP_INQUIRY(self));
}

static void
drop_removal(Trim *self, guint index)
{
  g_array_remove_index(self->removals, index);
  for (guint i = index; i < self->removals->len; i++)
    get_removal(self, i)->choice -= get_removal(self, i)->choice > index;
}

void
trim_set_wall_off(Trim *self, gboolean wall_off)
{
  if (self->wall_off == wall_off)
    return;
  self->wall_off = wall_off;
  for (guint i = self->removals->len; i-- > 0;)
    if (get_removal(self, i)->state != REMOVAL_REFUSED)
      drop_removal(self, i);
  drop_proofs(self);
  inquiry_ask_again(APP_INQUIRY(self));
}

gboolean
trim_can_apply(Trim *self)
{
  return self->trimmed != NULL && trim_count_going(self) > 0;
}

void
trim_apply(Trim *self)
{
  g_return_if_fail(trim_can_apply(self));

  /* The edit resets this inquiry, which drops its own reference. */
  g_autoptr(SkbLevel) trimmed = skb_level_ref(self->trimmed);
  level_edit_assign(inquiry_get_document(APP_INQUIRY(self)), trimmed, _("Trim"));
}
