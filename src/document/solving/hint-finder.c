#include "document/solving/hint-finder.h"

#include "document/job.h"
#include "document/signals.h"

#define FEWEST_SECONDS 0.5
#define SEARCH_SECONDS 3.0
#define BISECTION_SECONDS 1.0

typedef struct {
  LevelEntry *entry;
  Health health;
  SkbAnalysis *analysis; /* made by the job */
  SkbLevel *start;
  SkbLevel *position;
  char *moves;
  Advice advice;
} Question;

struct _HintFinder {
  GObject parent;
  PlayMode *play_mode;
  HealthFinder *health_finder;
  JobSlot job;
  JobSlot win_job; /* outlasts the position, and play itself */
  Advice advice;
  char *losing_moves;       /* up to the point of no return */
  const SkbGame *lost_game; /* only compared */
};

G_DEFINE_FINAL_TYPE(HintFinder, hint_finder, G_TYPE_OBJECT)

static guint changed_signal;

static void
hint_finder_finalize(GObject *object)
{
  HintFinder *self = APP_HINT_FINDER(object);

  job_cancel(&self->job);
  job_cancel(&self->win_job);
  g_object_unref(self->health_finder);
  g_object_unref(self->play_mode);
  g_free(self->losing_moves);
  G_OBJECT_CLASS(hint_finder_parent_class)->finalize(object);
}

static void
hint_finder_class_init(HintFinderClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = hint_finder_finalize;
  changed_signal = signal_declare(klass, "changed", G_TYPE_NONE);
}

static void
hint_finder_init(HintFinder *self)
{
}

static Question *
question_new(HintFinder *self, const SkbGame *game)
{
  Question *question = g_new0(Question, 1);

  question->entry = g_object_ref(health_finder_get_entry(self->health_finder));
  question->health = health_copy(level_entry_get_health(question->entry));
  question->start = skb_level_ref((SkbLevel *)play_mode_get_start(self->play_mode));
  question->position = skb_game_dup_position(game);
  question->moves = skb_game_dup_moves(game);
  return question;
}

static void
question_free(gpointer data)
{
  g_autofree Question *question = data;

  g_object_unref(question->entry);
  health_clear(&question->health);
  g_clear_pointer(&question->analysis, skb_analysis_unref);
  skb_level_unref(question->start);
  skb_level_unref(question->position);
  g_free(question->moves);
}

static void
find_hint(Advice *advice, const SkbLevel *position, const char *solution)
{
  g_autoptr(SkbGame) game = skb_game_new(position, NULL);
  gsize n_walked = strspn(solution, "lurd");

  /* With no push left, the hint is the step onto the exit. */
  if (n_walked > 0 && solution[n_walked] == '\0')
    n_walked--;

  g_autofree char *walk = g_strndup(solution, n_walked);

  advice->verdict = SKB_VERDICT_SOLVED;
  advice->has_hint = skb_direction_from_letter(solution[n_walked], &advice->hint_direction) &&
                     skb_game_play(game, walk, NULL, NULL, NULL, NULL);
  skb_game_get_pusher(game, &advice->hint_cell);
}

static SkbSolverResult *
solve(const SkbLevel *level, SkbOptimal optimal, double seconds, GCancellable *cancellable)
{
  g_autoptr(SkbSolver) solver = job_new_solver();

  skb_solver_set_optimal(solver, optimal);
  skb_solver_set_time_limit(solver, seconds);
  return skb_solver_solve(solver, level, cancellable);
}

static void
search(Question *question, GCancellable *cancellable)
{
  Advice *advice = &question->advice;
  /* Hints along fewest pushes always lead nearer to the win; others could go in circles. */
  g_autoptr(SkbSolverResult) result =
      solve(question->position, SKB_OPTIMAL_PUSHES, FEWEST_SECONDS, cancellable);

  if (skb_solver_result_get_verdict(result) == SKB_VERDICT_UNKNOWN) {
    skb_solver_result_unref(result);
    result = solve(question->position, SKB_OPTIMAL_NONE, SEARCH_SECONDS, cancellable);
  }
  advice->verdict = skb_solver_result_get_verdict(result);
  if (advice->verdict == SKB_VERDICT_SOLVED) {
    const char *rest = skb_solver_result_get_solution(result);
    g_autofree char *win = g_strconcat(question->moves, rest, NULL);

    find_hint(advice, question->position, rest);
    skb_analysis_offer(question->analysis, win, cancellable);
  } else if (advice->verdict == SKB_VERDICT_UNSOLVABLE) {
    g_autoptr(SkbSolver) solver = job_new_solver();

    skb_solver_set_time_limit(solver, BISECTION_SECONDS);
    advice->has_point_of_no_return =
        skb_solver_find_point_of_no_return(solver, question->start, question->moves,
                                           &advice->point_of_no_return, &advice->exact,
                                           cancellable) == SKB_VERDICT_UNSOLVABLE;
  }
}

static void
answer(gpointer data, GCancellable *cancellable)
{
  Question *question = data;

  question->analysis = health_dup_analysis(&question->health, question->start, NULL, cancellable);
  question->advice.ready = TRUE;

  g_autofree char *rest =
      skb_analysis_find_way_on(question->analysis, question->moves, cancellable);
  if (rest != NULL)
    find_hint(&question->advice, question->position, rest);
  else if (skb_analysis_get_verdict(question->analysis).answer == SKB_VERDICT_UNSOLVABLE)
    question->advice = (Advice){.ready = TRUE,
                                .verdict = SKB_VERDICT_UNSOLVABLE,
                                .has_point_of_no_return = TRUE,
                                .exact = TRUE};
  else
    search(question, cancellable);
}

static void
merge_back(gpointer owner, gpointer data)
{
  const Question *question = data;

  level_entry_merge_analysis(question->entry, question->analysis);
}

static void
deliver(gpointer owner, gpointer data)
{
  HintFinder *self = owner;
  Question *question = data;
  Advice kept = self->advice;

  self->advice = question->advice;
  if (self->advice.has_point_of_no_return) {
    g_free(self->losing_moves);
    self->losing_moves = g_strndup(question->moves, self->advice.point_of_no_return);
    self->lost_game = play_mode_get_game(self->play_mode);
  } else {
    self->advice.has_point_of_no_return = kept.has_point_of_no_return;
    self->advice.point_of_no_return = kept.point_of_no_return;
    self->advice.exact = kept.exact;
  }
  merge_back(self, question);
  g_signal_emit(self, changed_signal, 0);
}

/* The mark stays while the designer scrubs along the timeline on which it was found. */
static gboolean
mark_still_holds(HintFinder *self, const char *moves)
{
  if (!self->advice.has_point_of_no_return)
    return FALSE;
  return g_str_has_prefix(moves, self->losing_moves) ||
         (play_mode_get_game(self->play_mode) == self->lost_game &&
          g_str_has_prefix(self->losing_moves, moves) &&
          play_mode_get_length(self->play_mode) >= strlen(self->losing_moves));
}

static void
ask(HintFinder *self, const SkbGame *game)
{
  g_autofree char *moves = skb_game_dup_moves(game);
  gboolean marked = mark_still_holds(self, moves);

  self->advice = (Advice){.has_point_of_no_return = marked,
                          .point_of_no_return = self->advice.point_of_no_return,
                          .exact = self->advice.exact};
  if (marked && g_str_has_prefix(moves, self->losing_moves)) {
    self->advice.ready = TRUE;
    self->advice.verdict = SKB_VERDICT_UNSOLVABLE;
    return;
  }

  job_start(&self->job, self, answer, deliver, question_new(self, game), question_free);
  if (skb_game_is_solved(game))
    job_start(&self->win_job, self, answer, merge_back, question_new(self, game), question_free);
}

static void
on_play_mode_changed(HintFinder *self)
{
  const SkbGame *game = play_mode_get_game(self->play_mode);

  job_cancel(&self->job);
  if (game == NULL || play_mode_get_length(self->play_mode) == 0)
    self->advice = (Advice){0};
  if (game != NULL)
    ask(self, game);
  g_signal_emit(self, changed_signal, 0);
}

HintFinder *
hint_finder_new(PlayMode *play_mode, HealthFinder *health_finder)
{
  HintFinder *self = g_object_new(TYPE_HINT_FINDER, NULL);

  self->play_mode = g_object_ref(play_mode);
  self->health_finder = g_object_ref(health_finder);
  signal_follow(play_mode, "changed", on_play_mode_changed, self);
  return self;
}

const Advice *
hint_finder_get_advice(HintFinder *self)
{
  return &self->advice;
}
