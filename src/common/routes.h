/* The way that each piece takes through all the waves of a plan. */

#pragma once

#include "common/cell-rect.h"

/* A piece is rigid, so its leading tile stands for all of it. */
typedef struct {
  const SkbStep *first; /* in the push */
  const SkbStep *last;  /* another step only if the piece slides */
  guint last_wave;
} Route;

/* It is valid as long as its plan. */
typedef struct {
  const SkbPlan *plan;
  GArray *list;        /* Route, from the farthest piece to the nearest */
  GHashTable *indices; /* a box's id → 1 + its index in the list */
  CellRect bounds;     /* of every cell that the move leaves, enters or changes */
} Routes;

/* NULL for a box that stays. */
static inline Route *
routes_find(const Routes *self, guint box)
{
  guint found = GPOINTER_TO_UINT(g_hash_table_lookup(self->indices, GUINT_TO_POINTER(box)));

  return found > 0 ? &g_array_index(self->list, Route, found - 1) : NULL;
}

static inline void
routes_add_steps(Routes *self, const SkbStepList *steps, guint wave)
{
  for (guint i = skb_step_list_get_length(steps); i > 0; i--) {
    const SkbStep *step = skb_step_list_get(steps, i - 1);
    Route *route = routes_find(self, step->box);
    SkbPoint portal;

    self->bounds = cell_rect_include(cell_rect_include(self->bounds, step->from), step->to);
    if (skb_step_get_portal(step, &portal))
      self->bounds = cell_rect_include(self->bounds, portal);
    if (route == NULL) {
      g_array_append_vals(self->list, &(Route){step, step}, 1);
      g_hash_table_insert(self->indices, GUINT_TO_POINTER(step->box),
                          GUINT_TO_POINTER(self->list->len));
    } else if (route->last_wave < wave && point_equal(route->last->to, step->from)) {
      *route = (Route){route->first, step, wave};
    }
  }
}

static inline Routes
routes_make(const SkbPlan *plan)
{
  Routes routes = {plan, g_array_new(FALSE, FALSE, sizeof(Route)), g_hash_table_new(NULL, NULL)};

  routes_add_steps(&routes, skb_plan_get_attempted(plan), 0);
  for (guint wave = 0; wave < skb_plan_get_n_waves(plan); wave++) {
    if (wave > 0)
      routes_add_steps(&routes, skb_plan_get_wave_steps(plan, wave), wave);
    for (gboolean opened = FALSE; opened <= TRUE; opened++) {
      guint n_gates;
      const SkbPoint *gates = skb_plan_get_wave_gates(plan, wave, opened, &n_gates);

      for (guint i = 0; i < n_gates; i++)
        routes.bounds = cell_rect_include(routes.bounds, gates[i]);
    }
  }
  return routes;
}

static inline void
routes_clear(Routes *self)
{
  g_clear_pointer(&self->list, g_array_unref);
  g_clear_pointer(&self->indices, g_hash_table_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Routes, routes_clear)

static inline gboolean
wave_changes_gates(const SkbPlan *plan, guint wave)
{
  guint n_opened;
  guint n_closed;

  skb_plan_get_wave_gates(plan, wave, TRUE, &n_opened);
  skb_plan_get_wave_gates(plan, wave, FALSE, &n_closed);
  return n_opened + n_closed > 0;
}

static inline gboolean
wave_has_falls(const SkbPlan *plan, guint wave)
{
  return skb_step_list_get_length(skb_plan_get_wave_falls(plan, wave)) > 0;
}

/* Whether anything follows the push. */
static inline gboolean
plan_has_effects(const SkbPlan *plan)
{
  guint n_waves = skb_plan_get_n_waves(plan);

  return n_waves > 1 || (n_waves == 1 && (wave_has_falls(plan, 0) || wave_changes_gates(plan, 0)));
}
