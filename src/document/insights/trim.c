#include "document/insights/trim.h"

#include "document/edits/level-edits.h"
#include "document/edits/shapes.h"
#include "document/history/command.h"
#include "document/signals.h"

#include <glib/gi18n.h>

struct _Trim {
  Inquiry parent;
  gboolean wall_off;
  GArray *removals;
  GHashTable *indices; /* of the removals, by get_key() */
  SkbLevel *trimmed;
  char *kept_cells; /* as the refusals reflect them */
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

static gpointer
get_key(SkbPart part)
{
  /* With room for the cells round the board. */
  return GINT_TO_POINTER((part.kind * 2 * SKB_MAX_SIDE + part.cell.y) * 2 * SKB_MAX_SIDE +
                         part.cell.x);
}

static Removal *
find_removal(Trim *self, SkbPart part)
{
  gpointer index = NULL;

  if (!g_hash_table_lookup_extended(self->indices, get_key(part), NULL, &index))
    return NULL;
  return get_removal(self, GPOINTER_TO_UINT(index));
}

static void
merge_choices(Trim *self, guint first, guint second)
{
  for (guint i = MAX(first, second); first != second && i < self->removals->len; i++)
    if (get_removal(self, i)->choice == MAX(first, second))
      get_removal(self, i)->choice = MIN(first, second);
}

static void
join_neighbours(Trim *self, const Removal *removal)
{
  for (SkbDirection side = SKB_DIRECTION_LEFT; side <= SKB_DIRECTION_DOWN; side++) {
    const Removal *other = find_removal(
        self, (SkbPart){removal->part.kind, point_advance(removal->part.cell, side, 1)});

    if (other != NULL && (other->state == REMOVAL_REFUSED) == (removal->state == REMOVAL_REFUSED))
      merge_choices(self, other->choice, removal->choice);
  }
}

static void
set_state(Trim *self, const SkbPart *part, RemovalState state)
{
  if (find_removal(self, *part) == NULL) {
    g_hash_table_insert(self->indices, get_key(*part), GUINT_TO_POINTER(self->removals->len));
    g_array_append_vals(self->removals, &(Removal){*part, .choice = self->removals->len}, 1);
  }

  Removal *removal = find_removal(self, *part);
  removal->state = state;
  if (forms_runs(part->kind))
    join_neighbours(self, removal);
}

static void
take_removal(gpointer self, gpointer part)
{
  set_state(self, part, REMOVAL_GOES);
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

static const SkbLevel *
get_level(Trim *self)
{
  return document_get_level(inquiry_get_document(APP_INQUIRY(self)));
}

/* Drops the proofs, and refuses what the level keeps. Returns those parts. */
static GArray *
start_afresh(Trim *self)
{
  GArray *kept = skb_level_list_kept_parts(get_level(self));

  g_clear_pointer(&self->trimmed, skb_level_unref);
  g_free(self->kept_cells);
  self->kept_cells = g_strdup(skb_level_get_kept_cells(get_level(self)));
  for (guint i = 0; i < self->removals->len; i++)
    get_removal(self, i)->state = REMOVAL_UNPROVED;
  for (guint i = 0; i < kept->len; i++)
    if (self->wall_off || g_array_index(kept, SkbPart, i).kind != SKB_PART_KIND_FLOOR)
      set_state(self, &g_array_index(kept, SkbPart, i), REMOVAL_REFUSED);
  return kept;
}

static gpointer
prepare(Inquiry *inquiry)
{
  Trim *self = APP_TRIM(inquiry);
  Question question = {self->wall_off ? SKB_TRIM_FLAGS_WALL_OFF : SKB_TRIM_FLAGS_NONE,
                       start_afresh(self)};

  return g_memdup2(&question, sizeof question);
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
  g_hash_table_remove_all(APP_TRIM(inquiry)->indices);
  g_clear_pointer(&APP_TRIM(inquiry)->trimmed, skb_level_unref);
  g_clear_pointer(&APP_TRIM(inquiry)->kept_cells, g_free);
}

static gboolean
has_other_claims(Inquiry *inquiry)
{
  return metadata_compare(inquiry_get_level(inquiry), get_level(APP_TRIM(inquiry))) !=
         CHANGE_OF_DETAILS;
}

static void
trim_finalize(GObject *object)
{
  g_array_unref(APP_TRIM(object)->removals);
  g_hash_table_unref(APP_TRIM(object)->indices);
  G_OBJECT_CLASS(trim_parent_class)->finalize(object);
}

static void
trim_class_init(TrimClass *klass)
{
  InquiryClass *inquiry_class = APP_INQUIRY_CLASS(klass);

  G_OBJECT_CLASS(klass)->finalize = trim_finalize;
  inquiry_class->needs_fewest = TRUE;
  inquiry_class->forget = forget;
  inquiry_class->is_stale = has_other_claims;
  inquiry_class->prepare = prepare;
  inquiry_class->free_question = question_free;
  inquiry_class->work = work;
}

static void
trim_init(Trim *self)
{
  self->removals = g_array_new(FALSE, FALSE, sizeof(Removal));
  self->indices = g_hash_table_new(NULL, NULL);
}

/* The removals stay in their places, so that no row moves under the pointer. */
static void
follow_kept_cells(Trim *self)
{
  if (self->kept_cells == NULL ||
      g_str_equal(self->kept_cells, skb_level_get_kept_cells(get_level(self))))
    return;
  g_array_unref(start_afresh(self));
  inquiry_ask_again(APP_INQUIRY(self));
}

Trim *
trim_new(Document *document)
{
  Trim *self = inquiry_new(TYPE_TRIM, document);

  signal_follow(document, "changed", follow_kept_cells, self);
  return self;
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
    choice.n_kept += removal->state == REMOVAL_REFUSED;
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

static gboolean
same_terrain(Cell start, Cell other)
{
  return start.terrain == other.terrain;
}

/* Its cells that are not idle yet might become so, once the others stay. */
static void
add_whole_run(GArray *parts, const SkbLevel *level, SkbPart start)
{
  g_autoptr(GArray) cells = shape_flood(level, start.cell, same_terrain);

  for (guint i = 0; i < cells->len; i++)
    g_array_append_vals(parts, &(SkbPart){start.kind, points_at(cells, i)}, 1);
}

void
trim_set_refused(Trim *self, guint index, gboolean refused)
{
  g_autoptr(SkbLevel) marked = skb_level_copy(get_level(self));
  g_autoptr(GArray) parts = g_array_new(FALSE, FALSE, sizeof(SkbPart));

  for (guint i = 0; i < self->removals->len; i++)
    if (get_removal(self, i)->choice == get_removal(self, index)->choice)
      g_array_append_val(parts, get_removal(self, i)->part);
  if (refused && forms_runs(get_removal(self, index)->part.kind))
    add_whole_run(parts, marked, get_removal(self, index)->part);
  skb_level_set_parts_kept(marked, parts, refused);
  level_edit_commit_metadata(inquiry_get_document(APP_INQUIRY(self)), marked,
                             _("Change Kept Parts"));
}

void
trim_set_wall_off(Trim *self, gboolean wall_off)
{
  if (self->wall_off == wall_off)
    return;
  self->wall_off = wall_off;
  inquiry_reset(APP_INQUIRY(self));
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
