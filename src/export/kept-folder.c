#include "export/kept-folder.h"

#include <sokenban-internal.h>

#define PARENT_NAME ".kept-by-sokenban"

/* Each output has one of its own, whose name ends in a checksum of the way there. Both paths are
 * real ones. */
static char *
dup_usual_path(const char *pack_folder, const char *output)
{
  g_autofree char *parent = g_build_filename(pack_folder, PARENT_NAME, NULL);
  g_autofree char *way = skb_file_refer(parent, output);
  g_autofree char *checksum = record_dup_checksum(way);
  g_autofree char *base = g_path_get_basename(output);

  return g_strdup_printf("%s/%.100s-%s", parent, base, checksum);
}

/* A pack from elsewhere may come with links there. */
static gboolean
is_safe(const char *kept)
{
  g_autofree char *copies = g_build_filename(kept, KEPT_COPIES_NAME, NULL);
  g_autofree char *real = skb_file_dup_real(copies);

  return g_strcmp0(copies, real) == 0;
}

static gboolean
holds_maps_of(const char *kept, const RecordEntry *pack)
{
  g_autoptr(GHashTable) record = is_safe(kept) ? record_load(kept) : NULL;
  g_autoptr(GList) entries = record != NULL ? g_hash_table_get_values(record) : NULL;

  for (const GList *entry = entries; entry != NULL; entry = entry->next)
    if (record_entry_has_same_pack(entry->data, pack))
      return TRUE;
  return FALSE;
}

static const char *
get_checksum(const char *kept)
{
  const char *dash = strrchr(kept, '-');

  return dash != NULL ? dash + 1 : kept;
}

static gboolean
is_noted(const char *kept, GHashTable *record)
{
  g_autoptr(GList) entries = g_hash_table_get_values(record);

  for (const GList *entry = entries; entry != NULL; entry = entry->next)
    if (g_str_equal(((const RecordEntry *)entry->data)->kept, get_checksum(kept)))
      return TRUE;
  return FALSE;
}

/* The record goes along when the output is renamed or moved, and so leads to its earlier folder. */
static char *
find_waiting_maps(const char *pack_folder, const char *output, GHashTable *record,
                  const RecordEntry *pack)
{
  g_autofree char *usual = dup_usual_path(pack_folder, output);
  if (holds_maps_of(usual, pack))
    return g_steal_pointer(&usual);

  g_autofree char *parent = g_path_get_dirname(usual);
  g_autoptr(GDir) others = g_dir_open(parent, 0, NULL);
  for (const char *name; others != NULL && (name = g_dir_read_name(others)) != NULL;) {
    g_autofree char *other = g_build_filename(parent, name, NULL);

    if (is_noted(name, record) && holds_maps_of(other, pack))
      return g_steal_pointer(&other);
  }
  return NULL;
}

char *
kept_folder_find(const PackPlace *place, const char *folder, GHashTable *record, RecordEntry *pack)
{
  g_autofree char *output = skb_file_dup_real(folder);
  if (place == NULL || place->file == NULL || output == NULL)
    return NULL;

  g_autofree char *kept = find_waiting_maps(place->folder, output, record, pack);

  /* After Save As, maps may still wait where the pack was, which is as a rule above its output. */
  for (g_autofree char *above = g_strdup(output);
       kept == NULL && !g_str_equal(above, G_DIR_SEPARATOR_S);) {
    g_autofree char *below = g_steal_pointer(&above);

    above = g_path_get_dirname(below);
    kept = find_waiting_maps(above, output, record, pack);
  }
  if (kept == NULL)
    kept = dup_usual_path(place->folder, output);
  g_free(pack->kept);
  pack->kept = g_strdup(get_checksum(kept));
  return is_safe(kept) ? g_steal_pointer(&kept) : NULL;
}
