#include "cli/playtests-json.h"

#include "cli/json.h"

static JsonObject *
describe_person(const Report *report)
{
  JsonObject *object = json_object_new();

  json_object_set_string_member(object, "tester", report->tester);
  json_object_set_string_member(object, "name", report->name);
  return object;
}

static void
set_line(JsonObject *object, const char *moves, guint n_pushes)
{
  json_object_set_string_member(object, "line", moves);
  json_object_set_int_member(object, "moves", (gint64)strlen(moves));
  json_object_set_int_member(object, "pushes", n_pushes);
}

static JsonObject *
describe_tester(gconstpointer testers, guint index)
{
  const TesterFindings *tester = ((TesterFindings *const *)testers)[index];
  const PlayedAttempt *shown = tester->first_win != NULL ? tester->first_win : tester->given_up;
  JsonObject *object = describe_person(tester->report);

  json_object_set_boolean_member(object, "solved", tester->first_win != NULL);
  json_object_set_boolean_member(object, "changed", shown == NULL || shown->is_changed);
  json_object_set_int_member(object, "attempts", tester->attempts->len);
  json_object_set_int_member(object, "seconds", (gint64)tester->effort.seconds);
  json_object_set_int_member(object, "restarts", tester->effort.n_restarts);
  json_object_set_int_member(object, "undos", tester->effort.n_undos);
  set_line(object, shown != NULL ? shown->moves : "", shown != NULL ? shown->n_pushes : 0);
  set_json_cell(object, "gave_up_at", tester->given_up != NULL ? &tester->given_up->pusher : NULL);
  return object;
}

static JsonObject *
describe_losing_move(gconstpointer moves, guint index)
{
  const LosingMove *move = ((LosingMove *const *)moves)[index];
  JsonObject *object = json_object_new();

  set_json_cell(object, "from", &move->from);
  json_object_set_string_member(object, "direction",
                                enum_get_nick(SKB_TYPE_DIRECTION, move->direction));
  json_object_set_int_member(object, "testers", move->n_testers);
  json_object_set_int_member(object, "times", move->n_times);
  json_object_set_boolean_member(object, "exact", move->is_exact);
  json_object_set_string_member(object, "line", move->moves);
  return object;
}

static JsonObject *
describe_shortcut(gconstpointer shortcuts, guint index)
{
  const Shortcut *shortcut = ((Shortcut *const *)shortcuts)[index];
  JsonObject *object = describe_person(shortcut->report);
  JsonArray *avoided = json_array_new();

  for (char **pin = shortcut->avoided_pins; *pin != NULL; pin++)
    json_array_add_string_element(avoided, *pin);
  set_line(object, shortcut->moves, shortcut->n_pushes);
  json_object_set_boolean_member(object, "shorter", shortcut->is_shorter);
  json_object_set_array_member(object, "avoids", avoided);
  return object;
}

void
print_json_findings(const LevelFindings *findings, guint number)
{
  g_autoptr(JsonObject) head = json_object_new();

  json_object_set_int_member(head, "level", number);
  json_object_set_string_member(head, "id", skb_level_get_id(findings->level));
  json_object_set_int_member(head, "testers", findings->testers->len);
  json_object_set_int_member(head, "solved", findings->n_solved);
  if (findings->n_solved > 0)
    json_object_set_int_member(head, "seconds", (gint64)findings->median_seconds);
  else
    json_object_set_null_member(head, "seconds");
  json_object_set_int_member(head, "restarts", findings->n_restarts);
  json_object_set_int_member(head, "changed", findings->n_changed);
  json_object_set_int_member(head, "unjudged", findings->n_unjudged);
  print_json_head(head);
  print_json_array("results", findings->testers->pdata, findings->testers->len, describe_tester);
  print_json_array("losing_moves", findings->losing_moves->pdata, findings->losing_moves->len,
                   describe_losing_move);
  print_json_array("shortcuts", findings->shortcuts->pdata, findings->shortcuts->len,
                   describe_shortcut);
  print_json_end();
}
