#include "document/solving/dead-cells.h"

#include "document/job.h"
#include "document/signals.h"

typedef struct {
  SkbLevel *level;
  SkbPoint tile;
  GArray *cells;
} Question;

struct _DeadCells {
  GObject parent;
  Document *document;
  Selection *selection;
  gboolean enabled;
  guint push_limit; /* at the last search */
  JobSlot job;
  GArray *cells;
};

G_DEFINE_FINAL_TYPE(DeadCells, dead_cells, G_TYPE_OBJECT)

static guint changed_signal;

static void
dead_cells_finalize(GObject *object)
{
  DeadCells *self = APP_DEAD_CELLS(object);

  job_cancel(&self->job);
  g_object_unref(self->document);
  g_object_unref(self->selection);
  g_clear_pointer(&self->cells, g_array_unref);
  G_OBJECT_CLASS(dead_cells_parent_class)->finalize(object);
}

static void
dead_cells_class_init(DeadCellsClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = dead_cells_finalize;
  changed_signal = signal_declare(klass, "changed", G_TYPE_NONE);
}

static void
dead_cells_init(DeadCells *self)
{
}

static void
question_free(gpointer data)
{
  g_autofree Question *question = data;

  skb_level_unref(question->level);
  g_clear_pointer(&question->cells, g_array_unref);
}

static void
answer(gpointer data, GCancellable *cancellable)
{
  Question *question = data;

  question->cells =
      skb_level_find_dead_cells(question->level, question->tile.x, question->tile.y, cancellable);
}

static void
deliver(gpointer owner, gpointer data)
{
  DeadCells *self = owner;
  Question *question = data;

  self->cells = g_steal_pointer(&question->cells);
  g_signal_emit(self, changed_signal, 0);
}

static void
ask(DeadCells *self)
{
  const Box *box = selection_get_box(self->selection);

  job_cancel(&self->job);
  g_clear_pointer(&self->cells, g_array_unref);
  self->push_limit = skb_level_get_push_limit(document_get_level(self->document));
  if (self->enabled && skb_piece_is_box(box->piece)) {
    Question *question = g_new0(Question, 1);

    question->level = skb_level_copy(document_get_level(self->document));
    question->tile = points_at(box->tiles, 0);
    job_start(&self->job, self, answer, deliver, question, question_free);
  }
  g_signal_emit(self, changed_signal, 0);
}

static void
on_step(DeadCells *self)
{
  if (self->push_limit != skb_level_get_push_limit(document_get_level(self->document)))
    ask(self);
}

DeadCells *
dead_cells_new(Document *document, Selection *selection)
{
  DeadCells *self = g_object_new(TYPE_DEAD_CELLS, NULL);

  self->document = g_object_ref(document);
  self->selection = g_object_ref(selection);
  /* While a box is selected, the selection tells of every edit to the cells. */
  signal_follow(selection, "changed", ask, self);
  signal_follow(document, "changed", on_step, self);
  return self;
}

gboolean
dead_cells_get_enabled(DeadCells *self)
{
  return self->enabled;
}

void
dead_cells_set_enabled(DeadCells *self, gboolean enabled)
{
  self->enabled = enabled;
  ask(self);
}

const GArray *
dead_cells_get(DeadCells *self)
{
  return self->cells;
}
