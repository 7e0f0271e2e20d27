#include "export/unrecorded.h"

#include <glib/gi18n.h>
#include <sokenban-internal.h>

#define DIGITS "0123456789"

/* "001-hook" and "042-hook" both give "-hook". */
static const char *
skip_number(const char *stem)
{
  gsize n_digits = strspn(stem, DIGITS);

  return n_digits >= 3 && stem[n_digits] == '-' ? stem + n_digits : stem;
}

/* From the stems of the levels' files, with and without their numbers, to the levels. */
static GHashTable *
list_stems(const SkbPack *pack)
{
  GHashTable *stems = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < skb_pack_get_n_levels(pack); i++) {
    SkbLevel *level = skb_pack_get_level(pack, i);
    char *numbered = skb_level_dup_file_stem(level, i + 1, FALSE);

    g_hash_table_insert(stems, g_strdup(skip_number(numbered)), level);
    g_hash_table_insert(stems, numbered, level);
    g_hash_table_insert(stems, skb_level_dup_file_stem(level, i + 1, TRUE), level);
  }
  return stems;
}

static int
compare_names(gconstpointer a, gconstpointer b)
{
  return strcmp(((const UnrecordedFile *)a)->file->name, ((const UnrecordedFile *)b)->file->name);
}

GArray *
plan_list_unrecorded(ExportPlan *plan)
{
  GArray *files = g_array_new(FALSE, FALSE, sizeof(UnrecordedFile));
  g_autoptr(GDir) entries = g_dir_open(plan->output->folder, 0, NULL);
  g_autoptr(GHashTable) stems = entries != NULL ? list_stems(plan->request->whole) : NULL;

  for (const char *name; entries != NULL && (name = g_dir_read_name(entries)) != NULL;) {
    const char *dot = strrchr(name, '.');
    if (dot == NULL || !g_str_equal(dot + 1, plan->request->choice->extension))
      continue;

    g_autofree char *stem = g_strndup(name, dot - name);
    const SkbLevel *level = g_hash_table_lookup(stems, stem);
    if (level == NULL)
      level = g_hash_table_lookup(stems, skip_number(stem));
    if (level == NULL && skip_number(stem) == stem)
      continue;

    UnrecordedFile found = {export_plan_find(plan, name), level};
    if (export_plan_can_take_over(plan, found.file))
      g_array_append_val(files, found);
  }
  g_array_sort(files, compare_names);
  return files;
}

void
plan_note_leftovers(ExportPlan *plan)
{
  if (plan->copies == NULL || plan->copies->all->len == 0)
    return;

  g_autoptr(GArray) files = plan_list_unrecorded(plan);
  for (guint i = 0; i < files->len; i++) {
    const EarlierFile *file = g_array_index(files, UnrecordedFile, i).file;
    g_autofree char *name = skb_file_dup_shown(file->name);

    if (!file->is_settled)
      g_ptr_array_add(
          plan->notes,
          g_strdup_printf(
              _("“%s” is left alone. If it is from an earlier export of this pack, delete it."),
              name));
  }
}
