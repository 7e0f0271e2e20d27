#include "export/pack-check.h"

#include <glib/gi18n.h>

/* A game hangs saved progress on an id. @ids has the number of the first level with each. */
static void
check_id(const PackCheck *self, GHashTable *ids, guint index)
{
  const char *id = skb_level_get_id(skb_pack_get_level(self->batch.pack, index));
  guint first = GPOINTER_TO_UINT(g_hash_table_lookup(ids, id));

  if (first > 0) {
    g_autofree char *message = g_strdup_printf(_("Level %u has the same id"), first);
    self->found(&(Finding){index, SKB_SEVERITY_ERROR, "duplicate-id", message}, self->data);
  } else if (*id != '\0') {
    guint number = self->numbers != NULL ? self->numbers[index] : index + 1;
    g_hash_table_insert(ids, (gpointer)id, GUINT_TO_POINTER(number));
  }
}

static void
report_problems(const PackCheck *self, guint index, const GPtrArray *problems)
{
  for (guint i = 0; i < problems->len; i++) {
    const SkbProblem *problem = g_ptr_array_index(problems, i);
    SkbPoint cell;

    self->found(&(Finding){index, skb_problem_get_severity(problem), skb_problem_get_code(problem),
                           skb_problem_get_message(problem),
                           skb_problem_get_cell(problem, &cell) ? &cell : NULL},
                self->data);
  }
}

void
pack_check_run(const PackCheck *self)
{
  const SkbPack *pack = self->batch.pack;
  g_autoptr(GHashTable) ids = g_hash_table_new(g_str_hash, g_str_equal);
  g_autoptr(Batch) batch =
      self->batch.solver != NULL ? batch_new_checking(&self->batch, self->wanted) : NULL;

  for (guint i = 0; i < skb_pack_get_n_levels(pack); i++) {
    if (self->wanted != NULL && !self->wanted[i])
      continue;

    g_autoptr(SkbHealth) health =
        batch != NULL ? batch_take_health(batch, i)
                      : skb_health_new(skb_pack_get_level(pack, i), NULL, self->batch.cancellable);
    if (health == NULL)
      return;
    check_id(self, ids, i);
    report_problems(self, i, skb_health_get_problems(health));
    if (self->checked != NULL)
      self->checked(i, self->data);
  }
}
