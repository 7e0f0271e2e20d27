/* Questions about the open level, answered bit by bit on another thread. While an inquiry is
 * active it asks again after each edit. While it is not, or has its answers, it does nothing.
 *
 * Signals: "changed", when its answers or its state have; "continued". */

#pragma once

#include "document/history/document.h"

#define TYPE_INQUIRY (inquiry_get_type())
G_DECLARE_DERIVABLE_TYPE(Inquiry, inquiry, APP, INQUIRY, GObject)

typedef enum {
  INQUIRY_STATE_UNASKED,
  INQUIRY_STATE_WORKING,
  INQUIRY_STATE_DONE,
  INQUIRY_STATE_INCOMPLETE, /* some answers are unknown */
  INQUIRY_STATE_STOPPED,
} InquiryState;

/* One run of an inquiry: all that its thread may touch. */
typedef struct {
  SkbLevel *level;
  SkbSolver *solver;
  SkbAnalysis *analysis; /* a copy of the level's, which is merged back */
  gboolean needs_fewest;
  double seconds; /* for one question */
  gpointer question;
  GCancellable *cancellable;
  GAsyncQueue *posts;
  gboolean incomplete;
} InquiryTask;

struct _InquiryClass {
  GObjectClass parent;

  /* Its questions rest on the fewest pushes, and not just on the verdict. */
  gboolean needs_fewest;

  /* Drops the answers. */
  void (*forget)(Inquiry *self);

  /* Whether the answers are void though the puzzle is the same. By default, if the pins differ. */
  gboolean (*is_stale)(Inquiry *self);

  /* Optional. Makes the task's question. */
  gpointer (*prepare)(Inquiry *self);
  GDestroyNotify free_question;

  /* Runs on another thread. After a longer search, it may post answers that it posted before. */
  void (*work)(InquiryTask *task);
};

void inquiry_set_active(Inquiry *self, gboolean active);
InquiryState inquiry_get_state(Inquiry *self);
Document *inquiry_get_document(Inquiry *self);

/* That of the open level, on which the answers rest. */
const SkbVerdictInfo *inquiry_get_verdict(Inquiry *self);

/* Ends the work soon, and keeps the answers so far. */
void inquiry_stop(Inquiry *self);

/* Asks again what was stopped or, with more time, what is unknown. */
void inquiry_continue(Inquiry *self);

/* For subclasses */

gpointer inquiry_new(GType type, Document *document);

/* The level that the answers are about; NULL while there are none. */
const SkbLevel *inquiry_get_level(Inquiry *self);

/* Asks again because the question has changed, with or without forgetting first. */
void inquiry_reset(Inquiry *self);
void inquiry_ask_again(Inquiry *self);

/* Runs on the main thread, unless the answer is out of date by then. */
typedef void (*InquiryTaskTakeFunc)(gpointer inquiry, gpointer answer);

void inquiry_task_post(InquiryTask *self, InquiryTaskTakeFunc take, gpointer answer,
                       GDestroyNotify free_answer);

#define inquiry_task_post_copy(self, take, answer)                                                 \
  inquiry_task_post(self, take, g_memdup2(answer, sizeof *(answer)), g_free)

gboolean inquiry_task_is_cancelled(const InquiryTask *self);

/* Finds the verdict and, if the inquiry needs them, the fewest pushes. */
SkbVerdictInfo inquiry_task_find_verdict(InquiryTask *self);

/* Asks one of a list of questions, and posts the answer if it has one or if @is_last_try. Returns
 * whether it has one. */
typedef gboolean (*InquiryTaskAskFunc)(InquiryTask *task, guint index, gboolean is_last_try,
                                       gpointer data);

/* Gives every question a short try before any gets its full time, so that a hard one does not
 * hold up the rest. */
void inquiry_task_ask_each(InquiryTask *self, guint n_questions, InquiryTaskAskFunc ask,
                           gpointer data);
