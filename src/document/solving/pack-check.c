#include "document/solving/pack-check.h"

#include <glib/gi18n.h>

#define MAX_LISTED_LEVELS 100
#define MAX_LISTED_PROBLEMS 3 /* of a level */

PackCheck *
pack_check_new(SkbPack *pack)
{
  PackCheck check = {pack, 0, g_string_new(NULL)};

  return g_memdup2(&check, sizeof check);
}

void
pack_check_free(gpointer data)
{
  g_autofree PackCheck *self = data;

  skb_pack_unref(self->pack);
  g_string_free(self->report, TRUE);
}

static void
check_level(PackCheck *self, guint index)
{
  const SkbLevel *level = skb_pack_get_level(self->pack, index);
  g_autoptr(GPtrArray) problems = skb_level_find_problems(level);
  SkbProblem *broken_solution = skb_level_check_solution(level);

  if (broken_solution != NULL)
    g_ptr_array_add(problems, broken_solution);
  if (problems->len == 0 || ++self->n_troubled > MAX_LISTED_LEVELS)
    return;
  for (guint i = 0; i < MIN(problems->len, MAX_LISTED_PROBLEMS); i++) {
    if (self->report->len > 0)
      g_string_append_c(self->report, '\n');
    /* Translators: %s is a problem of that level. */
    g_string_append_printf(self->report, _("Level %u: %s"), index + 1,
                           skb_problem_get_message(problems->pdata[i]));
  }
}

void
pack_check_run(gpointer data, GCancellable *cancellable)
{
  PackCheck *self = data;

  for (guint i = 0;
       i < skb_pack_get_n_levels(self->pack) && !g_cancellable_is_cancelled(cancellable); i++)
    check_level(self, i);
}
