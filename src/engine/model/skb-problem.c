#include "model/skb-problem-private.h"

/**
 * SkbProblem:
 *
 * Something that is wrong with a level.
 */
struct _SkbProblem {
  SkbSeverity severity;
  const char *code;
  char *message;
  gboolean has_cell;
  SkbPoint cell;
  char *move_list;
};

G_DEFINE_BOXED_TYPE(SkbProblem, skb_problem, skb_problem_ref, skb_problem_unref)

SkbProblem *
skb_problem_new(SkbSeverity severity, const char *code, const SkbPoint *cell, const char *format,
                ...)
{
  SkbProblem *self = g_atomic_rc_box_new0(SkbProblem);
  self->severity = severity;
  self->code = code;
  self->has_cell = cell != NULL;
  if (cell != NULL)
    self->cell = *cell;

  va_list arguments;
  va_start(arguments, format);
  self->message = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  return self;
}

static void
problem_clear(gpointer data)
{
  SkbProblem *self = data;
  g_free(self->message);
  g_free(self->move_list);
}

/**
 * skb_problem_ref:
 * @self: a problem
 *
 * Takes a reference.
 *
 * Returns: (transfer full): @self
 */
SkbProblem *
skb_problem_ref(SkbProblem *self)
{
  return g_atomic_rc_box_acquire(self);
}

/**
 * skb_problem_unref:
 * @self: (transfer full): a problem
 *
 * Drops a reference.
 */
void
skb_problem_unref(SkbProblem *self)
{
  g_atomic_rc_box_release_full(self, problem_clear);
}

/**
 * skb_problem_get_severity:
 * @self: a problem
 *
 * Tells errors from warnings.
 *
 * Returns: the severity
 */
SkbSeverity
skb_problem_get_severity(const SkbProblem *self)
{
  g_return_val_if_fail(self != NULL, SKB_SEVERITY_ERROR);
  return self->severity;
}

/**
 * skb_problem_get_code:
 * @self: a problem
 *
 * Names the kind of problem for programs, as in `no-pusher`. Later releases may add codes.
 *
 * Returns: the code, which is never translated
 */
const char *
skb_problem_get_code(const SkbProblem *self)
{
  g_return_val_if_fail(self != NULL, "");
  return self->code;
}

/**
 * skb_problem_get_message:
 * @self: a problem
 *
 * Describes the problem for people.
 *
 * Returns: a translated sentence
 */
const char *
skb_problem_get_message(const SkbProblem *self)
{
  g_return_val_if_fail(self != NULL, "");
  return self->message;
}

/**
 * skb_problem_get_cell:
 * @self: a problem
 * @cell: (out caller-allocates): where it is
 *
 * Finds the problem on the board.
 *
 * Returns: `FALSE` for a problem of the whole level
 */
gboolean
skb_problem_get_cell(const SkbProblem *self, SkbPoint *cell)
{
  g_return_val_if_fail(self != NULL && cell != NULL, FALSE);
  *cell = self->cell;
  return self->has_cell;
}

/**
 * skb_problem_get_move_list:
 * @self: a problem
 *
 * Says which of the level's move lists has the problem.
 *
 * Returns: (nullable): the list's name, or `NULL` for a problem of something else
 *
 * Since: 1.1
 */
const char *
skb_problem_get_move_list(const SkbProblem *self)
{
  g_return_val_if_fail(self != NULL, NULL);
  return self->move_list;
}

void
skb_problem_set_move_list(SkbProblem *self, const char *name)
{
  g_free(self->move_list);
  self->move_list = g_strdup(name);
}
