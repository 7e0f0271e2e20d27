#include "config.h"

#include "cli/input.h"
#include "cli/json.h"
#include "cli/text.h"

#include <glib/gi18n.h>
#include <sokenban-internal.h>

#define DEFAULT_SECONDS 10
#define NO_TIME 1e-9 /* a limit of 0 would be none */

typedef struct {
  SkbQuestion about;
  gboolean is_fewest; /* it asks for the fewest pushes instead */
  SkbAnswer answer;
  char *solution;
} Question;

/* All that is found out about one level. */
typedef struct {
  const SkbLevel *level;
  SkbSolver *solver;
  SkbAnalysis *analysis;
  GTimer *timer;
  double seconds;
  SkbVerdict verdict;
  guint n_pushes;
  SkbDifficulty *difficulty; /* NULL unless it is solved */
  GArray *questions;
  GStrv about; /* NULL unless it is solved */
  gboolean is_about_complete;
} Study;

static void
question_clear(gpointer question)
{
  g_free(((Question *)question)->solution);
}

static void
study_clear(Study *self)
{
  skb_analysis_unref(self->analysis);
  g_clear_pointer(&self->difficulty, skb_difficulty_unref);
  skb_solver_unref(self->solver);
  g_timer_destroy(self->timer);
  g_array_unref(self->questions);
  g_strfreev(self->about);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Study, study_clear)

static void
add_questions(Study *self, SkbTopic topic)
{
  g_autoptr(GArray) listed = skb_level_list_questions(self->level, topic);

  for (guint i = 0; i < listed->len; i++)
    g_array_append_vals(self->questions, &(Question){g_array_index(listed, SkbQuestion, i)}, 1);
}

static SkbAnswer
ask(Study *self, Question *question)
{
  if (question->is_fewest)
    return skb_analysis_find_fewest(self->analysis, &self->n_pushes, NULL, NULL) ==
                   SKB_VERDICT_SOLVED
               ? SKB_ANSWER_YES
               : SKB_ANSWER_UNKNOWN;
  return skb_analysis_ask(self->analysis, &question->about,
                          question->about.topic == SKB_TOPIC_MATTERS ? NULL : &question->solution,
                          NULL);
}

/* Shares the time that is left among the open questions from @first on, so that a hard one does
 * not starve the rest. What the easy ones save goes to the hard ones in a second round. */
static void
ask_from(Study *self, guint first)
{
  guint n_open = self->questions->len - first;

  for (int round = 0; round < 2; round++) {
    guint n_waiting = n_open;

    for (guint i = first; i < self->questions->len && n_waiting > 0; i++) {
      Question *question = &g_array_index(self->questions, Question, i);
      double left = self->seconds - g_timer_elapsed(self->timer, NULL);

      if (question->answer != SKB_ANSWER_UNKNOWN ||
          (left <= 0 && question->about.topic == SKB_TOPIC_IDLE))
        continue;
      skb_solver_set_time_limit(self->solver, MAX(left / n_waiting, NO_TIME));
      n_waiting--;
      question->answer = ask(self, question);
      n_open -= question->answer != SKB_ANSWER_UNKNOWN;
    }
  }
}

static void
study_level(Study *self, const SkbLevel *level, double seconds)
{
  *self = (Study){.level = level, .solver = skb_solver_new(), .timer = g_timer_new()};
  self->seconds = seconds;
  self->analysis = skb_analysis_new(level, self->solver);
  self->questions = g_array_new(FALSE, FALSE, sizeof(Question));
  g_array_set_clear_func(self->questions, question_clear);

  skb_solver_set_time_limit(self->solver, seconds);
  self->verdict = skb_analysis_find_verdict(self->analysis, NULL);
  if (self->verdict != SKB_VERDICT_SOLVED)
    return;

  self->difficulty = skb_analysis_estimate_difficulty(self->analysis, NULL);
  add_questions(self, SKB_TOPIC_NEED);
  g_array_append_vals(self->questions, &(Question){.is_fewest = TRUE}, 1);
  add_questions(self, SKB_TOPIC_MATTERS);
  ask_from(self, 0);

  /* The boxes and the parts keep most of the time that is left. */
  skb_solver_set_time_limit(self->solver,
                            MAX((seconds - g_timer_elapsed(self->timer, NULL)) / 3, NO_TIME));
  self->about = skb_analysis_find_about(self->analysis, &self->is_about_complete, NULL);

  guint n_asked = self->questions->len;
  add_questions(self, SKB_TOPIC_MUST_MOVE);
  add_questions(self, SKB_TOPIC_IDLE);
  ask_from(self, n_asked);
}

static JsonObject *
add_part(JsonObject *object, const char *list, const SkbPart *part)
{
  JsonObject *item = json_object_new();

  set_json_cell(item, "cell", &part->cell);
  json_array_add_object_element(json_object_get_array_member(object, list), item);
  return item;
}

static void
add_answer(JsonObject *object, const Study *study, const Question *question)
{
  const char *answer = enum_get_nick(SKB_TYPE_ANSWER, question->answer);
  const char *name = skb_question_get_name(&question->about);
  JsonObject *item;

  if (question->is_fewest) {
    if (question->answer == SKB_ANSWER_YES)
      json_object_set_int_member(object, "fewest_pushes", study->n_pushes);
    return;
  }
  switch (question->about.topic) {
  case SKB_TOPIC_NEED:
    json_object_set_string_member(json_object_get_object_member(object, "needs"), name, answer);
    if (question->solution != NULL)
      json_object_set_string_member(json_object_get_object_member(object, "without"), name,
                                    question->solution);
    break;
  case SKB_TOPIC_MATTERS:
    json_object_set_string_member(json_object_get_object_member(object, "matters"), name, answer);
    break;
  case SKB_TOPIC_MUST_MOVE:
    item = add_part(object, "boxes", &question->about.part);
    json_object_set_string_member(item, "must_move", answer);
    if (question->solution != NULL)
      json_object_set_string_member(item, "without", question->solution);
    break;
  case SKB_TOPIC_IDLE:
    item = add_part(object, "parts", &question->about.part);
    json_object_set_string_member(item, "kind",
                                  enum_get_nick(SKB_TYPE_PART_KIND, question->about.part.kind));
    json_object_set_string_member(item, "idle", answer);
    break;
  }
}

static void
set_difficulty(JsonObject *object, const SkbDifficulty *difficulty)
{
  if (difficulty == NULL) {
    json_object_set_null_member(object, "difficulty");
    return;
  }

  JsonObject *measures = json_object_new();
  json_object_set_double_member(object, "difficulty",
                                skb_difficulty_get(difficulty, SKB_MEASURE_DIFFICULTY));
  json_object_set_boolean_member(measures, "sampled", skb_difficulty_is_sampled(difficulty));
  json_object_set_int_member(measures, "solutions",
                             (gint64)skb_difficulty_get(difficulty, SKB_MEASURE_SOLUTIONS));
  json_object_set_int_member(measures, "box_changes",
                             (gint64)skb_difficulty_get(difficulty, SKB_MEASURE_BOX_CHANGES));
  json_object_set_int_member(measures, "away_pushes",
                             (gint64)skb_difficulty_get(difficulty, SKB_MEASURE_AWAY_PUSHES));
  json_object_set_double_member(measures, "lost_share",
                                skb_difficulty_get(difficulty, SKB_MEASURE_LOST_SHARE));
  json_object_set_double_member(measures, "win_chance",
                                skb_difficulty_get(difficulty, SKB_MEASURE_WIN_CHANCE));
  json_object_set_object_member(object, "measures", measures);
}

static void
set_about(JsonObject *object, const Study *study)
{
  JsonArray *pins = json_array_new();

  for (char **pin = study->about; *pin != NULL; pin++)
    json_array_add_string_element(pins, *pin);
  json_object_set_array_member(object, "about", pins);
  json_object_set_boolean_member(object, "about_complete", study->is_about_complete);
}

static void
print_for_programs(const Study *study, guint number)
{
  g_autoptr(JsonObject) object = json_object_new();

  json_object_set_int_member(object, "level", number);
  json_object_set_string_member(object, "verdict", enum_get_nick(SKB_TYPE_VERDICT, study->verdict));
  json_object_set_null_member(object, "needs");
  json_object_set_null_member(object, "matters");
  set_difficulty(object, study->difficulty);
  if (study->verdict == SKB_VERDICT_SOLVED) {
    json_object_set_object_member(object, "needs", json_object_new());
    json_object_set_object_member(object, "matters", json_object_new());
    json_object_set_null_member(object, "fewest_pushes");
    json_object_set_object_member(object, "without", json_object_new());
    json_object_set_array_member(object, "boxes", json_array_new());
    json_object_set_array_member(object, "parts", json_array_new());
    set_about(object, study);
  }
  for (guint i = 0; i < study->questions->len; i++)
    add_answer(object, study, &g_array_index(study->questions, Question, i));
  print_json(object);
}

/* NULL for what is not worth a line. */
static const char *
describe_answer(const Question *question)
{
  static const char *const words[][3] = {
      [SKB_TOPIC_NEED] = {N_("unknown"), N_("not needed"), N_("needed")},
      [SKB_TOPIC_MATTERS] = {N_("unknown"), N_("keeps the fewest pushes"),
                             N_("changes the fewest pushes")},
      [SKB_TOPIC_MUST_MOVE] = {N_("unknown if it must move"), N_("need not move"), N_("must move")},
      [SKB_TOPIC_IDLE] = {N_("unknown if idle"), NULL, N_("idle")},
  };
  const char *text = words[question->about.topic][question->answer];

  return text != NULL ? _(text) : NULL;
}

static void
print_about(const Study *study)
{
  g_autoptr(GPtrArray) rows = g_ptr_array_new_with_free_func(g_free);

  for (char **pin = study->about; *pin != NULL; pin++) {
    g_autofree char *words = skb_pin_describe(*pin);
    g_ptr_array_add(rows, g_strjoin("\t", words, *pin, NULL));
  }
  if (rows->len > 0) {
    text_print("%s", _("In every solution:"));
    text_print_table(rows);
  }
  if (!study->is_about_complete)
    text_print("%s", _("The time ran out before all that it is about was found."));
}

static void
print_for_people(const Study *study, guint number)
{
  g_autoptr(GPtrArray) rows = g_ptr_array_new_with_free_func(g_free);

  text_print_heading(number, study->level);
  if (study->verdict != SKB_VERDICT_SOLVED) {
    text_print("%s", study->verdict == SKB_VERDICT_UNSOLVABLE
                         ? _("It cannot be won.")
                         : _("It is not known whether it can be won."));
    return;
  }
  for (guint i = 0; i < study->questions->len; i++) {
    const Question *question = &g_array_index(study->questions, Question, i);

    if (question->is_fewest) {
      text_print(question->answer == SKB_ANSWER_YES
                     ? ngettext("It takes %u push.", "It takes %u pushes.", study->n_pushes)
                     : ngettext("It takes at most %u push.", "It takes at most %u pushes.",
                                study->n_pushes),
                 study->n_pushes);
    } else if (describe_answer(question) != NULL &&
               skb_question_is_worth_listing(&question->about, study->level,
                                             (const char *const *)study->about)) {
      g_autofree char *subject = skb_question_describe(&question->about, study->level);
      g_ptr_array_add(
          rows, g_strjoin("\t", subject, describe_answer(question), question->solution, NULL));
    }
  }
  text_print(_("Its difficulty is about %.1f."),
             skb_difficulty_get(study->difficulty, SKB_MEASURE_DIFFICULTY));
  print_about(study);
  if (study->about[0] != NULL && rows->len > 0)
    text_print("%s", _("Other answers:"));
  text_print_table(rows);
}

static ExitStatus
run(Call *call, GError **error)
{
  g_autofree char *time_limit = NULL;
  const GOptionEntry entries[] = {
      {"time-limit", 0, 0, G_OPTION_ARG_STRING, &time_limit,
       N_("Work on each level for at most this long"), N_("SECONDS")},
      G_OPTION_ENTRY_NULL,
  };
  double seconds = DEFAULT_SECONDS;

  if (!call_parse(call, entries, 1, 1, error) || !call_parse_seconds(time_limit, &seconds, error))
    return STATUS_FAILED;

  g_autoptr(Input) input = input_read(call, call->arguments[0], BAD_LEVELS_WARN, error);
  if (input == NULL)
    return STATUS_FAILED;

  for (guint i = 0; i < input_get_n_levels(input); i++) {
    g_auto(Study) study;

    study_level(&study, input_get_level(input, i), seconds);
    if (!call->json && i > 0)
      text_print("%s", "");
    if (call->json)
      print_for_programs(&study, input_get_number(input, i));
    else
      print_for_people(&study, input_get_number(input, i));
  }
  return STATUS_YES;
}

const Command analyze_command = {"analyze", N_("FILE"),
                                 N_("Report what each level needs, and what is idle in it"), run};
