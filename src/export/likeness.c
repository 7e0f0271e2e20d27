#include "export/likeness.h"

#include "common/game-id.h"
#include "export/export-web.h"

#include <sokenban-internal.h>

struct _Likeness {
  const SkbDetails *details;
  GHashTable *pairs;  /* any two of a level's id, title and fingerprint */
  GHashTable *titles; /* each to the id of a level that has it */
};

typedef struct {
  const char *id;
  const char *title;
  const char *fingerprint;
} Marks;

static GStrv
dup_pairs(Marks marks)
{
  GStrv pairs = g_new0(char *, 4);

  pairs[0] = g_strconcat("title ", marks.fingerprint, marks.title, NULL);
  if (*marks.id != '\0') {
    pairs[1] = g_strconcat("id ", marks.fingerprint, marks.id, NULL);
    pairs[2] = g_strconcat("both ", marks.id, "\n", marks.title, NULL);
  }
  return pairs;
}

Likeness *
likeness_new(const SkbPack *pack)
{
  Likeness *self = g_new(Likeness, 1);

  *self = (Likeness){skb_pack_get_details(pack),
                     g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
                     g_hash_table_new(g_str_hash, g_str_equal)};
  for (guint i = 0; i < skb_pack_get_n_levels(pack); i++) {
    const SkbLevel *level = skb_pack_get_level(pack, i);
    g_autofree char *fingerprint = skb_level_dup_fingerprint(level);
    Marks marks = {skb_level_get_id(level), skb_level_get_title(level), fingerprint};
    g_auto(GStrv) pairs = dup_pairs(marks);

    for (char **pair = pairs; *pair != NULL; pair++)
      g_hash_table_add(self->pairs, g_strdup(*pair));
    if (*marks.title != '\0')
      g_hash_table_insert(self->titles, (gpointer)marks.title, (gpointer)marks.id);
  }
  return self;
}

void
likeness_free(Likeness *self)
{
  g_hash_table_unref(self->pairs);
  g_hash_table_unref(self->titles);
  g_free(self);
}

static gboolean
knows(const Likeness *self, Marks marks)
{
  g_auto(GStrv) pairs = dup_pairs(marks);
  const char *id = g_hash_table_lookup(self->titles, marks.title);

  for (char **pair = pairs; *pair != NULL; pair++)
    if (g_hash_table_contains(self->pairs, *pair))
      return TRUE;
  return id != NULL && (*id == '\0' || *marks.id == '\0');
}

gboolean
likeness_knows_level(const Likeness *self, const SkbLevel *level)
{
  g_autofree char *fingerprint = skb_level_dup_fingerprint(level);

  return knows(self, (Marks){skb_level_get_id(level), skb_level_get_title(level), fingerprint});
}

static gboolean
is_same_game(const Likeness *self, const char *id, const char *title, const char *author)
{
  const char *own_id = game_id_get(self->details);

  if (*id != '\0' && *own_id != '\0')
    return g_str_equal(id, own_id);
  return g_str_equal(title, skb_details_get_title(self->details)) &&
         g_str_equal(author, skb_details_get_author(self->details));
}

gboolean
likeness_knows_pack(const Likeness *self, const char *path)
{
  g_autoptr(SkbReader) reader = skb_reader_new();
  skb_reader_set_skip_bad_levels(reader, TRUE);

  g_autoptr(SkbPack) pack =
      g_file_test(path, G_FILE_TEST_IS_REGULAR) ? skb_reader_read_path(reader, path, NULL) : NULL;
  if (pack == NULL)
    return FALSE;

  const SkbDetails *details = skb_pack_get_details(pack);
  guint n_known = 0;
  for (guint i = 0; i < skb_pack_get_n_levels(pack); i++)
    n_known += likeness_knows_level(self, skb_pack_get_level(pack, i));

  /* What is exported has no targets, so a pack with some is somebody's source. */
  return skb_details_get_n_targets(details) == 0 && n_known > 0 &&
         2 * n_known >= skb_pack_get_n_levels(pack) &&
         is_same_game(self, game_id_get(details), skb_details_get_title(details),
                      skb_details_get_author(details));
}

static const char *
read_text(JsonReader *reader, const char *name)
{
  const char *text =
      json_reader_read_member(reader, name) ? json_reader_get_string_value(reader) : NULL;

  json_reader_end_member(reader);
  return text != NULL ? text : "";
}

gboolean
likeness_knows_page(const Likeness *self, GBytes *page)
{
  g_autoptr(JsonNode) data = export_web_read_data(page);
  g_autoptr(JsonReader) reader = data != NULL ? json_reader_new(data) : NULL;

  if (reader == NULL || !json_reader_read_member(reader, "pack") ||
      !is_same_game(self, read_text(reader, "id"), read_text(reader, "title"),
                    read_text(reader, "author")) ||
      !json_reader_read_member(reader, "levels"))
    return FALSE;

  int n_levels = json_reader_count_elements(reader);
  int n_known = 0;
  for (int i = 0; i < n_levels; i++) {
    json_reader_read_element(reader, i);
    n_known += knows(self, (Marks){read_text(reader, "id"), read_text(reader, "title"),
                                   read_text(reader, "fingerprint")});
    json_reader_end_element(reader);
  }
  return n_known > 0 && 2 * n_known >= n_levels;
}

/* How much of its start says a picture's kind and size. */
static gsize
measure_header(const char *data, gsize size)
{
  static const gsize png_header = 24, gif_header = 10;

  if (*data != '<')
    return *data == 'G' ? gif_header : png_header;

  const char *end = g_strstr_len(data, (gssize)size, "viewBox");
  return end != NULL ? (gsize)(end - data) : size;
}

static gboolean
start_alike(GBytes *a, GBytes *b, gsize length)
{
  return length > 0 && length <= MIN(g_bytes_get_size(a), g_bytes_get_size(b)) &&
         memcmp(g_bytes_get_data(a, NULL), g_bytes_get_data(b, NULL), length) == 0;
}

gboolean
pictures_are_of_one_kind(GBytes *picture, GBytes *other)
{
  static const gsize signature = 6;

  return start_alike(picture, other, signature);
}

gboolean
pictures_look_alike(GBytes *picture, GBytes *other)
{
  gsize size = 0;
  const char *data = g_bytes_get_data(picture, &size);

  return size > 0 && start_alike(picture, other, measure_header(data, size));
}
