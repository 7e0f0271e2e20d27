#include "model/skb-problem-private.h"

static const struct {
  const char *code;
  SkbProblemSubject subject;
  gboolean is_warning;
} kinds[] = {
    [SKB_PROBLEM_NO_PUSHER] = {"no-pusher", SKB_SUBJECT_BOARD},
    [SKB_PROBLEM_SEVERAL_PUSHERS] = {"several-pushers", SKB_SUBJECT_BOARD},
    [SKB_PROBLEM_MISPLACED_PIECE] = {"misplaced-piece", SKB_SUBJECT_BOARD},
    [SKB_PROBLEM_BLOCKED_GOAL] = {"blocked-goal", SKB_SUBJECT_BOARD},
    [SKB_PROBLEM_BOX_OVER_PITS] = {"box-over-pits", SKB_SUBJECT_BOARD},
    [SKB_PROBLEM_UNPAIRED_PORTAL] = {"unpaired-portal", SKB_SUBJECT_BOARD},
    [SKB_PROBLEM_NO_GOAL] = {"no-goal", SKB_SUBJECT_BOARD},
    [SKB_PROBLEM_GOAL_WITHOUT_BOX] = {"goal-without-box", SKB_SUBJECT_BOARD},
    [SKB_PROBLEM_TOO_FEW_TILES] = {"too-few-tiles", SKB_SUBJECT_BOARD},
    [SKB_PROBLEM_ALREADY_SOLVED] = {"already-solved", SKB_SUBJECT_BOARD, TRUE},
    [SKB_PROBLEM_GATE_WITHOUT_PLATE] = {"gate-without-plate", SKB_SUBJECT_BOARD, TRUE},
    [SKB_PROBLEM_PLATE_WITHOUT_GATE] = {"plate-without-gate", SKB_SUBJECT_BOARD, TRUE},
    [SKB_PROBLEM_WEIGHT_WITHOUT_LIMIT] = {"weight-without-limit", SKB_SUBJECT_BOARD, TRUE},
    [SKB_PROBLEM_SOLUTION_UNREADABLE] = {"solution-unreadable", SKB_SUBJECT_SOLUTION},
    [SKB_PROBLEM_SOLUTION_REJECTED] = {"solution-rejected", SKB_SUBJECT_SOLUTION},
    [SKB_PROBLEM_SOLUTION_UNFINISHED] = {"solution-unfinished", SKB_SUBJECT_SOLUTION},
    [SKB_PROBLEM_SOLUTION_TOO_LONG] = {"solution-too-long", SKB_SUBJECT_SOLUTION},
    [SKB_PROBLEM_MOVE_LIST_UNREADABLE] = {"move-list-unreadable", SKB_SUBJECT_MOVE_LIST},
    [SKB_PROBLEM_MOVE_LIST_REJECTED] = {"move-list-rejected", SKB_SUBJECT_MOVE_LIST},
    [SKB_PROBLEM_MOVE_LIST_UNFINISHED] = {"move-list-unfinished", SKB_SUBJECT_MOVE_LIST},
    [SKB_PROBLEM_MOVE_LIST_TOO_LONG] = {"move-list-too-long", SKB_SUBJECT_MOVE_LIST},
    [SKB_PROBLEM_MOVE_LIST_WINS] = {"move-list-wins", SKB_SUBJECT_MOVE_LIST},
    [SKB_PROBLEM_UNSOLVABLE] = {"unsolvable", SKB_SUBJECT_VERDICT},
    [SKB_PROBLEM_UNKNOWN] = {"unknown", SKB_SUBJECT_VERDICT, TRUE},
    [SKB_PROBLEM_NEED_BROKEN] = {"need-broken", SKB_SUBJECT_PIN},
    [SKB_PROBLEM_NEED_UNPROVED] = {"need-unproved", SKB_SUBJECT_PIN, TRUE},
    [SKB_PROBLEM_NEED_UNKNOWN] = {"need-unknown", SKB_SUBJECT_PIN, TRUE},
};

/**
 * SkbProblem:
 *
 * Something that is wrong with a level.
 */
struct _SkbProblem {
  SkbProblemKind kind;
  char *message;
  gboolean has_cell;
  SkbPoint cell;
  char *move_list;
};

G_DEFINE_BOXED_TYPE(SkbProblem, skb_problem, skb_problem_ref, skb_problem_unref)

SkbProblem *
skb_problem_new(SkbProblemKind kind, const SkbPoint *cell, const char *format, ...)
{
  SkbProblem *self = g_atomic_rc_box_new0(SkbProblem);
  self->kind = kind;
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
  return kinds[self->kind].is_warning ? SKB_SEVERITY_WARNING : SKB_SEVERITY_ERROR;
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
  return kinds[self->kind].code;
}

SkbProblemKind
skb_problem_get_kind(const SkbProblem *self)
{
  return self->kind;
}

SkbProblemSubject
skb_problem_get_subject(const SkbProblem *self)
{
  return kinds[self->kind].subject;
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
