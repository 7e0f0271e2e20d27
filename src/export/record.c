#include "export/record.h"

#include <sokenban-internal.h>

#define FIRST_LINE "Sokenban export record 1"
#define TEXT_CHECKSUM_LENGTH 12

/* A line has these, parted by tabs. */
enum {
  NAME,
  CONTENT,
  GAME_ID,
  GAME_NAME,
  GAME_PATH,
  FORMAT,
  FACTS,
  KEPT,
  SAVED,
  PLAIN,
  N_FIELDS
};

RecordEntry *
record_entry_copy(const RecordEntry *self)
{
  RecordEntry copy = {g_strdup(self->content),   g_strdup(self->game_id), g_strdup(self->game_name),
                      g_strdup(self->game_path), g_strdup(self->format),  g_strdup(self->facts),
                      g_strdup(self->kept),      self->is_saved,          self->is_plain};

  return g_memdup2(&copy, sizeof copy);
}

void
record_entry_free(gpointer data)
{
  g_autofree RecordEntry *self = data;

  g_free(self->content);
  g_free(self->game_id);
  g_free(self->game_name);
  g_free(self->game_path);
  g_free(self->format);
  g_free(self->facts);
  g_free(self->kept);
}

static gboolean
is_same(const char *checksum, const char *other)
{
  return *checksum != '\0' && g_str_equal(checksum, other);
}

gboolean
record_entry_has_same_pack(const RecordEntry *self, const RecordEntry *other)
{
  if (is_same(self->game_path, other->game_path))
    return TRUE;
  if (*self->game_id != '\0' && *other->game_id != '\0')
    return is_same(self->game_id, other->game_id);
  return is_same(self->game_name, other->game_name);
}

static void
read_line(GHashTable *record, const char *line)
{
  g_auto(GStrv) fields = g_strsplit(line, "\t", -1);
  if (g_strv_length(fields) < N_FIELDS)
    return;

  /* A record may come with a pack from elsewhere, and must not lead out of its folder. */
  g_autofree char *name = g_uri_unescape_string(fields[NAME], "/");
  if (name == NULL || *name == '\0' || strchr(name, '/') != NULL)
    return;

  RecordEntry entry = {fields[CONTENT],   fields[GAME_ID],       fields[GAME_NAME],
                       fields[GAME_PATH], fields[FORMAT],        fields[FACTS],
                       fields[KEPT],      *fields[SAVED] == 's', *fields[PLAIN] == 'p'};
  g_hash_table_insert(record, g_steal_pointer(&name), record_entry_copy(&entry));
}

GHashTable *
record_load(const char *folder)
{
  GHashTable *record = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, record_entry_free);
  g_autofree char *path = g_build_filename(folder, RECORD_NAME, NULL);
  g_autoptr(GBytes) bytes = skb_file_read(path, SKB_FILE_REGULAR, NULL);
  if (bytes == NULL || g_bytes_get_size(bytes) == 0)
    return record;

  g_autofree char *text = g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
  g_auto(GStrv) lines = g_strsplit_set(text, "\r\n", -1);
  if (g_strcmp0(lines[0], FIRST_LINE) == 0)
    for (char **line = lines + 1; *line != NULL; line++)
      read_line(record, *line);
  return record;
}

GBytes *
record_encode(GHashTable *record)
{
  g_autoptr(GList) names = g_list_sort(g_hash_table_get_keys(record), (GCompareFunc)strcmp);
  GString *text = g_string_new(FIRST_LINE "\n");

  for (const GList *name = names; name != NULL; name = name->next) {
    const RecordEntry *entry = g_hash_table_lookup(record, name->data);

    g_string_append_uri_escaped(text, name->data, NULL, FALSE);
    g_string_append_printf(text, "\t%s\t%s\t%s\t%s\t%s\t%s\t%s\t%s\t%s\n", entry->content,
                           entry->game_id, entry->game_name, entry->game_path, entry->format,
                           entry->facts, entry->kept, entry->is_saved ? "saved" : "once",
                           entry->is_plain ? "plain" : "worked-on");
  }
  return g_string_free_to_bytes(text);
}

char *
record_dup_checksum(const char *text)
{
  g_autofree char *sum = g_compute_checksum_for_string(G_CHECKSUM_SHA256, text, -1);

  return g_strndup(sum, *text != '\0' ? TEXT_CHECKSUM_LENGTH : 0);
}

char *
record_dup_checksum_of_bytes(GBytes *bytes)
{
  g_autoptr(GChecksum) sum = g_checksum_new(G_CHECKSUM_SHA1);
  gsize size = 0;
  const guchar *data = g_bytes_get_data(bytes, &size);

  for (gsize at = 0; at < size;) {
    const guchar *carriage_return = memchr(data + at, '\r', size - at);
    gsize end = carriage_return != NULL ? (gsize)(carriage_return - data) : size;

    g_checksum_update(sum, data + at, (gssize)(end - at));
    at = end + 1;
  }
  return g_strdup(g_checksum_get_string(sum));
}
