#include "document/solving/review.h"

#include "document/edits/letters.h"
#include "document/job.h"
#include "document/play/replay.h"
#include "document/signals.h"

/* Whatever reads the whole board waits this long, so that a stroke reaches the screen first. */
#define REVIEW_DELAY 40 /* ms */

typedef struct {
  SkbLevel *level;
  SkbProblem *problem;
} SolutionCheck;

struct _Review {
  GObject parent;
  Document *document;
  VerdictFinder *verdict_finder;
  GPtrArray *problems;
  GPtrArray *pin_problems;
  SkbPiece fresh_letter;
  guint source;

  JobSlot solution_job;
  SkbProblem *broken_solution; /* it stays until the next check is in, lest it flicker */
  gboolean has_begun_check;
  guint checked_revision;
};

G_DEFINE_FINAL_TYPE(Review, review, G_TYPE_OBJECT)

static guint changed_signal;

static void
review_finalize(GObject *object)
{
  Review *self = APP_REVIEW(object);

  g_clear_handle_id(&self->source, g_source_remove);
  job_cancel(&self->solution_job);
  g_clear_pointer(&self->broken_solution, skb_problem_unref);
  g_ptr_array_unref(self->problems);
  g_ptr_array_unref(self->pin_problems);
  g_object_unref(self->verdict_finder);
  g_object_unref(self->document);
  G_OBJECT_CLASS(review_parent_class)->finalize(object);
}

static void
review_class_init(ReviewClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = review_finalize;
  changed_signal = signal_declare(klass, "changed", G_TYPE_NONE);
}

static void
review_init(Review *self)
{
  self->problems = g_ptr_array_new();
  self->pin_problems = g_ptr_array_new_with_free_func((GDestroyNotify)skb_problem_unref);
}

static void
list_problems(Review *self)
{
  g_ptr_array_unref(self->problems);
  self->problems = skb_level_find_problems(document_get_level(self->document));
  for (guint i = 0; i < self->pin_problems->len; i++)
    g_ptr_array_add(self->problems, skb_problem_ref(self->pin_problems->pdata[i]));
  if (self->broken_solution != NULL)
    g_ptr_array_add(self->problems, skb_problem_ref(self->broken_solution));
  g_signal_emit(self, changed_signal, 0);
}

SkbProblem *
level_check_solution(const SkbLevel *level, GCancellable *cancellable)
{
  const char *solution = skb_level_get_solution(level);
  g_autoptr(SkbGame) game = *solution != '\0' ? skb_game_new(level, NULL) : NULL;

  /* The engine's check cannot be cancelled, so it is asked only for the words. */
  if (game != NULL && (replay_to_win(game, solution, cancellable) == SKB_REPLAY_WON ||
                       g_cancellable_is_cancelled(cancellable)))
    return NULL;
  g_clear_pointer(&game, skb_game_unref);
  return skb_level_check_solution(level);
}

static void
solution_check_free(gpointer data)
{
  g_autofree SolutionCheck *check = data;

  skb_level_unref(check->level);
  g_clear_pointer(&check->problem, skb_problem_unref);
}

static void
run_solution_check(gpointer data, GCancellable *cancellable)
{
  SolutionCheck *check = data;

  check->problem = level_check_solution(check->level, cancellable);
}

static void
finish_solution_check(gpointer owner, gpointer data)
{
  Review *self = owner;
  SolutionCheck *check = data;

  if (check->problem == NULL && self->broken_solution == NULL)
    return;
  g_clear_pointer(&self->broken_solution, skb_problem_unref);
  self->broken_solution = g_steal_pointer(&check->problem);
  list_problems(self);
}

static guint
get_revision(Review *self)
{
  return level_entry_get_revision(document_get_entry(self->document));
}

static void
check_solution(Review *self, const SkbLevel *level)
{
  if (self->has_begun_check)
    return;
  self->has_begun_check = TRUE;
  self->checked_revision = get_revision(self);
  if (*skb_level_get_solution(level) == '\0') {
    g_clear_pointer(&self->broken_solution, skb_problem_unref);
    return;
  }

  SolutionCheck *check = g_new0(SolutionCheck, 1);
  check->level = skb_level_copy(level);
  job_start(&self->solution_job, self, run_solution_check, finish_solution_check, check,
            solution_check_free);
}

static void
drop_solution_check(Review *self)
{
  job_cancel(&self->solution_job);
  self->has_begun_check = FALSE;
}

static void
review_now(gpointer data)
{
  Review *self = data;
  const SkbLevel *level = document_get_level(self->document);
  LetterSet taken = letters_of_boxes(level);

  self->source = 0;
  self->fresh_letter = letters_take_fresh(&taken, NULL);
  check_solution(self, level);
  list_problems(self);
  verdict_finder_resume(self->verdict_finder);
}

static void
review_soon(Review *self)
{
  if (get_revision(self) != self->checked_revision)
    drop_solution_check(self);
  g_clear_handle_id(&self->source, g_source_remove);
  self->source = g_timeout_add_once(REVIEW_DELAY, review_now, self);
}

static void
on_board_changed(Review *self)
{
  drop_solution_check(self);
  g_clear_pointer(&self->broken_solution, skb_problem_unref);
  review_soon(self);
  if (self->problems->len == 0)
    return;
  g_ptr_array_set_size(self->problems, 0);
  g_signal_emit(self, changed_signal, 0);
}

Review *
review_new(Document *document, VerdictFinder *verdict_finder)
{
  Review *self = g_object_new(TYPE_REVIEW, NULL);

  self->document = g_object_ref(document);
  self->verdict_finder = g_object_ref(verdict_finder);
  signal_follow(document, "cells-changed", review_soon, self);
  signal_follow(document, "changed", review_soon, self);
  signal_follow(document, "board-changed", on_board_changed, self);
  review_soon(self);
  return self;
}

const GPtrArray *
review_get_problems(Review *self)
{
  return self->problems;
}

void
review_set_pin_problems(Review *self, const GPtrArray *problems)
{
  if (problems->len == 0 && self->pin_problems->len == 0)
    return;
  g_ptr_array_set_size(self->pin_problems, 0);
  for (guint i = 0; i < problems->len; i++)
    g_ptr_array_add(self->pin_problems, skb_problem_ref(problems->pdata[i]));
  review_soon(self);
}

SkbPiece
review_get_fresh_letter(Review *self)
{
  return self->fresh_letter;
}
