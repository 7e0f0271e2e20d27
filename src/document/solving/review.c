#include "document/solving/review.h"

#include "document/edits/letters.h"
#include "document/signals.h"

/* Whatever reads the whole board waits this long, so that a stroke reaches the screen first. */
#define REVIEW_DELAY 40 /* ms */

struct _Review {
  GObject parent;
  Document *document;
  VerdictFinder *verdict_finder;
  GPtrArray *problems;
  GPtrArray *pin_problems;
  SkbPiece fresh_letter;
  guint source;
};

G_DEFINE_FINAL_TYPE(Review, review, G_TYPE_OBJECT)

static guint changed_signal;

static void
review_finalize(GObject *object)
{
  Review *self = APP_REVIEW(object);

  g_clear_handle_id(&self->source, g_source_remove);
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

GPtrArray *
level_find_all_problems(const SkbLevel *level, const GPtrArray *others)
{
  GPtrArray *problems = skb_level_find_problems(level);
  SkbProblem *broken_solution = skb_level_check_solution(level);

  for (guint i = 0; others != NULL && i < others->len; i++)
    g_ptr_array_add(problems, skb_problem_ref(others->pdata[i]));
  if (broken_solution != NULL)
    g_ptr_array_add(problems, broken_solution);
  return problems;
}

static void
review_now(gpointer data)
{
  Review *self = data;
  const SkbLevel *level = document_get_level(self->document);
  LetterSet taken = letters_of_boxes(level);

  self->source = 0;
  self->fresh_letter = letters_take_fresh(&taken, NULL);
  g_ptr_array_unref(self->problems);
  self->problems = level_find_all_problems(level, self->pin_problems);
  g_signal_emit(self, changed_signal, 0);
  verdict_finder_resume(self->verdict_finder);
}

static void
review_soon(Review *self)
{
  g_clear_handle_id(&self->source, g_source_remove);
  self->source = g_timeout_add_once(REVIEW_DELAY, review_now, self);
}

static void
on_board_changed(Review *self)
{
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
