#include "cli/plan-json.h"

#include "cli/json.h"

#include <sokenban-internal.h>
#include <stdio.h>

static JsonObject *
make_object(const SkbStep *step)
{
  JsonObject *object = json_object_new();
  SkbPoint entry;

  json_object_set_string_member(object, "piece", (const char[]){(char)step->piece, '\0'});
  set_json_cell(object, "from", &step->from);
  set_json_cell(object, "to", &step->to);
  if (skb_step_get_portal(step, &entry))
    set_json_cell(object, "portal", &entry);
  if (skb_step_get_gap(step, &entry))
    set_json_cell(object, "gap", &entry);
  return object;
}

static JsonObject *
make_step_object(gconstpointer steps, guint index)
{
  return make_object(skb_step_list_get(steps, index));
}

static JsonObject *
make_blocker_object(gconstpointer plan, guint index)
{
  SkbBlockReason reason;
  JsonObject *object = make_object(skb_plan_get_blocker(plan, index, &reason));

  json_object_set_string_member(object, "reason", enum_get_nick(SKB_TYPE_BLOCK_REASON, reason));
  return object;
}

static void
print_fall(const SkbStepList *falls)
{
  guint n_cells = skb_step_list_get_length(falls);
  g_autofree SkbPoint *cells = g_new(SkbPoint, n_cells);

  for (guint i = 0; i < n_cells; i++)
    cells[i] = skb_step_list_get(falls, i)->to;
  print_json_cells("cells", cells, n_cells);
}

static void
print_effect(const SkbPhase *phase)
{
  if (phase->kind == SKB_EVENT_MOVE) {
    printf("{\"kind\":\"slide\"");
    print_json_array("steps", phase->steps, skb_step_list_get_length(phase->steps),
                     make_step_object);
  } else if (phase->kind == SKB_EVENT_FALL) {
    printf("{\"kind\":\"fall\"");
    print_fall(phase->steps);
  } else {
    printf("{\"kind\":\"gates\"");
    print_json_cells("opened", phase->gates, phase->n_opened);
    print_json_cells("closed", phase->gates + phase->n_opened, phase->n_events - phase->n_opened);
  }
  putchar('}');
}

/* Every phase after the push. */
static void
print_effects(const SkbPlan *plan)
{
  printf(",\"effects\":[");
  for (guint i = 1; skb_plan_is_legal(plan) && skb_plan_get_phase(plan, i) != NULL; i++) {
    if (i > 1)
      putchar(',');
    print_effect(skb_plan_get_phase(plan, i));
  }
  putchar(']');
}

void
print_plan_as_json(const SkbPlan *plan)
{
  g_autoptr(JsonObject) head = json_object_new();
  gboolean legal = skb_plan_is_legal(plan);
  const SkbStepList *steps = skb_plan_get_attempted(plan);
  guint n_steps = skb_step_list_get_length(steps);

  json_object_set_boolean_member(head, "legal", legal);
  print_json_head(head);
  print_json_array("steps", steps, legal ? n_steps : 0, make_step_object);
  print_json_array("attempted", steps, legal ? 0 : n_steps, make_step_object);
  print_json_array("blockers", plan, skb_plan_get_n_blockers(plan), make_blocker_object);
  print_effects(plan);
  print_json_end();
}
