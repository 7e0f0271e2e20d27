#include "document/ideas/idea-finder.h"

#include "common/level-status.h"
#include "document/edits/pack-edits.h"
#include "document/history/command.h"
#include "document/history/locks.h"
#include "document/job.h"
#include "document/signals.h"

#include <glib/gi18n.h>

#define POLL_MILLISECONDS 100

struct _IdeaFinder {
  GObject parent;
  Workspace *workspace;
  Document *document;
  GListStore *ideas;
  IdeasState state; /* never IDEAS_OUTDATED */
  gboolean is_outdated;
  gboolean is_adding;
  char *refusal;

  /* What was asked. */
  LevelEntry *entry;
  SkbLevel *source;
  SkbAim aim;
  gboolean rests_on_cells;
  gboolean has_own_size;
  GStrv needs; /* beyond the source's pins */
  double seconds;

  JobSlot job;
  GAsyncQueue *arrivals; /* Idea; NULL unless it is working */
  gint64 start_time;
  guint timer;
};

G_DEFINE_FINAL_TYPE(IdeaFinder, idea_finder, G_TYPE_OBJECT)

static guint changed_signal;

typedef struct {
  SkbGenerator *generator;
  SkbLevel *source; /* may be NULL */
  GAsyncQueue *arrivals;
  gboolean was_cut_short;
  GError *error;
} Search;

static void
search_free(gpointer data)
{
  g_autofree Search *search = data;

  skb_generator_unref(search->generator);
  g_clear_pointer(&search->source, skb_level_unref);
  g_async_queue_unref(search->arrivals);
  g_clear_error(&search->error);
}

static void
post_idea(SkbLevel *level, SkbDifficulty *difficulty, gpointer data)
{
  const Search *search = data;

  g_async_queue_push(search->arrivals, idea_new(level, difficulty, search->source));
}

static void
run_search(gpointer data, GCancellable *cancellable)
{
  Search *search = data;
  SkbPack *found = skb_generator_run_full(search->generator, IDEAS_PER_SEARCH, post_idea, search,
                                          &search->was_cut_short, cancellable, &search->error);

  g_clear_pointer(&found, skb_pack_unref);
}

static int
compare_hardest_first(gconstpointer a, gconstpointer b, gpointer data)
{
  double first = idea_get_measure((Idea *)a, SKB_MEASURE_DIFFICULTY);
  double second = idea_get_measure((Idea *)b, SKB_MEASURE_DIFFICULTY);

  return (first < second) - (first > second);
}

static void
collect_arrivals(IdeaFinder *self)
{
  for (Idea *idea; (idea = g_async_queue_try_pop(self->arrivals)) != NULL; g_object_unref(idea))
    g_list_store_insert_sorted(self->ideas, idea, compare_hardest_first, NULL);
}

static gboolean
on_timer(gpointer data)
{
  collect_arrivals(data);
  g_signal_emit(data, changed_signal, 0);
  return G_SOURCE_CONTINUE;
}

static void
cancel_search(IdeaFinder *self)
{
  job_cancel(&self->job);
  g_clear_handle_id(&self->timer, g_source_remove);
  g_clear_pointer(&self->arrivals, g_async_queue_unref);
}

static void
end_search(IdeaFinder *self, IdeasState state)
{
  collect_arrivals(self);
  cancel_search(self);
  self->state = state;
  g_signal_emit(self, changed_signal, 0);
}

static void
on_search_done(gpointer owner, gpointer data)
{
  IdeaFinder *self = owner;
  const Search *search = data;

  if (search->error != NULL)
    self->refusal = g_strdup(search->error->message);
  end_search(self, search->error != NULL   ? IDEAS_REFUSED
                   : search->was_cut_short ? IDEAS_TIMED_OUT
                                           : IDEAS_DONE);
}

static void
forget(IdeaFinder *self)
{
  cancel_search(self);
  g_list_store_remove_all(self->ideas);
  g_clear_object(&self->entry);
  g_clear_pointer(&self->source, skb_level_unref);
  g_clear_pointer(&self->needs, g_strfreev);
  g_clear_pointer(&self->refusal, g_free);
  self->state = IDEAS_UNASKED;
  self->is_outdated = FALSE;
}

static void
idea_finder_finalize(GObject *object)
{
  IdeaFinder *self = APP_IDEA_FINDER(object);

  forget(self);
  g_object_unref(self->ideas);
  g_object_unref(self->workspace);
  G_OBJECT_CLASS(idea_finder_parent_class)->finalize(object);
}

static void
idea_finder_class_init(IdeaFinderClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = idea_finder_finalize;
  changed_signal = signal_declare(klass, "changed", G_TYPE_NONE);
}

static void
idea_finder_init(IdeaFinder *self)
{
  self->ideas = g_list_store_new(TYPE_IDEA);
}

static Idea *
find_idea(IdeaFinder *self, const SkbLevel *level)
{
  for (guint i = 0; i < g_list_model_get_n_items(G_LIST_MODEL(self->ideas)); i++) {
    g_autoptr(Idea) idea = g_list_model_get_item(G_LIST_MODEL(self->ideas), i);

    if (skb_level_same_puzzle(idea_get_level(idea), level))
      return idea;
  }
  return NULL;
}

/* Whether the level has a pin that the ideas were not made for. */
static gboolean
has_new_pin(IdeaFinder *self, const SkbLevel *level)
{
  g_auto(GStrv) pins = skb_level_list_pins(level);

  for (char **pin = pins; *pin != NULL; pin++)
    if (!skb_level_has_pin(self->source, *pin) &&
        !g_strv_contains((const char *const *)self->needs, *pin))
      return TRUE;
  return FALSE;
}

static gboolean
fits_open_level(IdeaFinder *self)
{
  const SkbLevel *level = document_get_level(self->document);

  if (document_get_entry(self->document) != self->entry || has_new_pin(self, level))
    return FALSE;
  if (!self->rests_on_cells)
    return skb_level_get_push_limit(level) == skb_level_get_push_limit(self->source) &&
           (self->has_own_size ||
            cell_rect_equal(cell_rect_of_level(level), cell_rect_of_level(self->source)));
  return skb_level_same_puzzle(level, self->source) || find_idea(self, level) != NULL;
}

static void
follow_document(IdeaFinder *self)
{
  if (self->state == IDEAS_UNASKED || self->is_adding)
    return;

  self->is_outdated = !fits_open_level(self);
  if (self->is_outdated && idea_finder_get_tried(self) != NULL)
    workspace_edit(self->workspace);
  if (self->is_outdated)
    idea_finder_stop(self);
  if (self->is_outdated && g_list_model_get_n_items(G_LIST_MODEL(self->ideas)) == 0)
    forget(self);
  g_signal_emit(self, changed_signal, 0);
}

IdeaFinder *
idea_finder_new(Workspace *workspace)
{
  IdeaFinder *self = g_object_new(TYPE_IDEA_FINDER, NULL);

  self->workspace = g_object_ref(workspace);
  self->document = workspace_get_document(workspace);
  signal_follow(self->document, "changed", follow_document, self);
  signal_follow(self->document, "board-changed", follow_document, self);
  return self;
}

Workspace *
idea_finder_get_workspace(IdeaFinder *self)
{
  return self->workspace;
}

static gboolean
is_sound(IdeaFinder *self)
{
  return level_entry_get_verdict(self->entry)->answer == SKB_VERDICT_SOLVED &&
         health_reaches(level_entry_get_health(self->entry), DEPTH_CHECK) &&
         health_get_problems(level_entry_get_health(self->entry))->len == 0;
}

/* Whether the order has a demand that a sound level may fail. */
static gboolean
asks_for_more(IdeaFinder *self, const Order *order)
{
  for (char **need = self->needs; *need != NULL; need++)
    if (!skb_level_has_pin(self->source, *need))
      return TRUE;
  return order->max_pushes > 0 || order->has_difficulty || order->has_exit || order->n_boxes > 0 ||
         order->shapes != 0;
}

static void
start_search(IdeaFinder *self, const Order *order)
{
  Search *search = g_new0(Search, 1);

  self->arrivals = g_async_queue_new_full(g_object_unref);
  self->start_time = g_get_monotonic_time();
  self->timer = g_timeout_add(POLL_MILLISECONDS, on_timer, self);
  self->state = IDEAS_WORKING;

  search->generator = order_to_generator(order, self->entry);
  search->source = self->rests_on_cells ? skb_level_ref(self->source) : NULL;
  search->arrivals = g_async_queue_ref(self->arrivals);
  /* One core is left for painting. */
  skb_generator_set_limits(search->generator, self->seconds, MAX(g_get_num_processors() - 1, 1));
  job_start(&self->job, self, run_search, on_search_done, search, search_free);
}

void
idea_finder_ask(IdeaFinder *self, const Order *order, double seconds)
{
  if (idea_finder_get_tried(self) != NULL)
    workspace_edit(self->workspace);
  forget(self);
  self->entry = g_object_ref(document_get_entry(self->document));
  self->source = skb_level_copy(document_get_level(self->document));
  self->needs = order_list_needs(order);
  self->aim = order->aim;
  self->rests_on_cells = order->aim != SKB_AIM_NEW || locks_count(self->entry) > 0;
  self->has_own_size = order->width > 0;
  self->seconds = seconds;

  if (order->aim == SKB_AIM_REPAIR && !asks_for_more(self, order) && is_sound(self)) {
    self->refusal =
        g_strdup(_("There is nothing to repair: the level can be won, and its pins hold"));
    self->state = IDEAS_REFUSED;
  } else {
    start_search(self, order);
  }
  g_signal_emit(self, changed_signal, 0);
}

void
idea_finder_stop(IdeaFinder *self)
{
  if (self->state == IDEAS_WORKING)
    end_search(self, IDEAS_STOPPED);
}

SkbAim
idea_finder_get_aim(IdeaFinder *self)
{
  return self->aim;
}

IdeasState
idea_finder_get_state(IdeaFinder *self)
{
  return self->is_outdated ? IDEAS_OUTDATED : self->state;
}

const char *
idea_finder_get_refusal(IdeaFinder *self)
{
  return self->refusal;
}

double
idea_finder_get_progress(IdeaFinder *self)
{
  if (self->state != IDEAS_WORKING)
    return 0;

  double elapsed = (double)(g_get_monotonic_time() - self->start_time) / G_TIME_SPAN_SECOND;
  double n_found = g_list_model_get_n_items(G_LIST_MODEL(self->ideas));
  return CLAMP(elapsed / self->seconds, n_found / IDEAS_PER_SEARCH, 1);
}

GListModel *
idea_finder_get_ideas(IdeaFinder *self)
{
  return G_LIST_MODEL(self->ideas);
}

Idea *
idea_finder_get_tried(IdeaFinder *self)
{
  const SkbLevel *tried = workspace_get_idea(self->workspace);

  return tried != NULL ? find_idea(self, tried) : NULL;
}

void
idea_finder_take(IdeaFinder *self, Idea *idea)
{
  g_return_if_fail(!self->is_outdated);

  const SkbLevel *level = idea_get_level(idea);
  CellRect board = cell_rect_of_level(level);
  g_autoptr(SkbLevel) metadata = skb_level_copy(document_get_level(self->document));
  g_autoptr(GArray) scenery = skb_level_list_kept_parts(metadata);

  /* On a board that is drawn anew, those marks would fall on other things. */
  if (!self->rests_on_cells)
    skb_level_set_parts_kept(metadata, scenery, FALSE);
  skb_level_set_solution(metadata, skb_level_get_solution(level));
  for (char **need = self->needs; *need != NULL; need++)
    skb_level_set_pin(metadata, *need, TRUE);
  for (SkbPiece letter = 'A'; letter <= 'Z'; letter++)
    skb_level_set_weight(metadata, letter, skb_level_get_weight(level, letter));

  workspace_edit(self->workspace);
  document_begin(self->document, _("Take Idea"));
  if (!cell_rect_equal(board, cell_rect_of_level(document_get_level(self->document))))
    document_resize(self->document, board);
  FOR_EACH_CELL (cell, board)
    document_set_cell(self->document, cell, cell_read(level, cell));
  document_set_metadata(self->document, self->entry, metadata);
  document_commit(self->document);
}

gboolean
idea_finder_add_draft(IdeaFinder *self, Idea *idea, GError **error)
{
  g_return_val_if_fail(!self->is_outdated, FALSE);

  g_autoptr(SkbLevel) draft = skb_level_copy(idea_get_level(idea));
  SkbDetails *details = skb_level_get_details(draft);

  property_set(details, PROPERTY_STATUS, status_get_value(STATUS_DRAFT));

  workspace_edit(self->workspace);
  self->is_adding = TRUE;
  gboolean added = pack_edit_add_level(self->document, draft, error);
  document_open_level(self->document, level_entry_get_index(self->entry));
  self->is_adding = FALSE;
  return added;
}
