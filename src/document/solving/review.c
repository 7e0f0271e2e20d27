#include "document/solving/review.h"

#include "document/edits/letters.h"
#include "document/signals.h"

/* Whatever reads the whole board waits this long, so that a stroke reaches the screen first. */
#define REVIEW_DELAY 40        /* ms */
#define LARGE_REVIEW_DELAY 150 /* ms; on a large board it would hold up a stroke that follows */

struct _Review {
  GObject parent;
  Document *document;
  HealthFinder *health_finder;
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
  g_object_unref(self->health_finder);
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
}

static void
review_now(gpointer data)
{
  Review *self = data;
  LetterSet taken = document_get_letters(self->document);

  self->source = 0;
  /* Else the first stroke after a save would have to copy the board. */
  level_entry_prepare_change(document_get_entry(self->document));
  self->fresh_letter = letters_take_fresh(&taken, NULL);
  g_signal_emit(self, changed_signal, 0);
  health_finder_resume(self->health_finder);
}

static void
review_soon(Review *self)
{
  g_clear_handle_id(&self->source, g_source_remove);
  self->source = g_timeout_add_once(
      document_is_large(self->document) ? LARGE_REVIEW_DELAY : REVIEW_DELAY, review_now, self);
}

/* On a large board it waits for the stroke's end, however slowly that is drawn. */
static void
on_cells_changed(Review *self)
{
  if (document_is_large(self->document))
    g_clear_handle_id(&self->source, g_source_remove);
  else
    review_soon(self);
}

Review *
review_new(Document *document, HealthFinder *health_finder)
{
  Review *self = g_object_new(TYPE_REVIEW, NULL);

  self->document = g_object_ref(document);
  self->health_finder = g_object_ref(health_finder);
  signal_follow(document, "cells-changed", on_cells_changed, self);
  signal_follow(document, "changed", review_soon, self);
  signal_follow(document, "board-changed", review_soon, self);
  review_soon(self);
  return self;
}

SkbPiece
review_get_fresh_letter(Review *self)
{
  return self->fresh_letter;
}
