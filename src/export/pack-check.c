#include "export/pack-check.h"

#include "common/chapter.h"
#include "common/level-status.h"

#include <glib/gi18n.h>

static guint
get_number(const PackCheck *self, guint index)
{
  return self->numbers != NULL ? self->numbers[index] : index + 1;
}

/* For each level that takes up a chapter again, the number of the level at which that broke off, and
 * else 0. Cut levels are no part of the game. */
static guint *
find_chapter_breaks(const PackCheck *self)
{
  const SkbPack *pack = self->batch.pack;
  g_autoptr(GHashTable) ends = g_hash_table_new(g_str_hash, g_str_equal);
  guint *breaks = g_new0(guint, skb_pack_get_n_levels(pack));
  const char *previous = "";

  for (guint i = 0; i < skb_pack_get_n_levels(pack); i++) {
    const char *chapter = level_get_chapter(skb_pack_get_level(pack, i));

    if (level_get_status(skb_pack_get_level(pack, i)) == STATUS_CUT)
      continue;
    if (*chapter != '\0' && !g_str_equal(chapter, previous))
      breaks[i] = GPOINTER_TO_UINT(g_hash_table_lookup(ends, chapter));
    g_hash_table_insert(ends, (gpointer)chapter, GUINT_TO_POINTER(get_number(self, i)));
    previous = chapter;
  }
  return breaks;
}

static void
report_chapter_break(const PackCheck *self, guint index, guint number)
{
  g_autofree char *message = g_strdup_printf(_("Its chapter broke off after level %u"), number);

  self->found(&(Finding){index, SKB_SEVERITY_WARNING, "scattered-chapter", message}, self->data);
}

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
    g_hash_table_insert(ids, (gpointer)id, GUINT_TO_POINTER(get_number(self, index)));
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
  g_autofree guint *breaks = find_chapter_breaks(self);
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
    if (breaks[i] > 0)
      report_chapter_break(self, i, breaks[i]);
    report_problems(self, i, skb_health_get_problems(health));
    if (self->checked != NULL)
      self->checked(i, self->data);
  }
}
