#include "export/unrecorded.h"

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

GHashTable *
plan_list_unrecorded(ExportPlan *plan)
{
  GHashTable *files = g_hash_table_new(NULL, NULL);
  g_autoptr(GDir) entries = g_dir_open(plan->output->folder, 0, NULL);
  g_autoptr(GHashTable) stems = entries != NULL ? list_stems(plan->request->whole) : NULL;

  for (const char *name; entries != NULL && (name = g_dir_read_name(entries)) != NULL;) {
    const char *dot = strrchr(name, '.');
    if (dot == NULL || !g_str_equal(dot + 1, plan->request->choice->extension))
      continue;

    g_autofree char *stem = g_strndup(name, dot - name);
    SkbLevel *level = g_hash_table_lookup(stems, stem);
    if (level == NULL)
      level = g_hash_table_lookup(stems, skip_number(stem));
    if (level != NULL && export_plan_can_take_over(plan, export_plan_find(plan, name)))
      g_hash_table_insert(files, export_plan_find(plan, name), level);
  }
  return files;
}
