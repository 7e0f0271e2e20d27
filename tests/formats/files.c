#include "files.h"

static SkbPack *
try_reading(SkbReader *reader, const char *name, const char *text, GError **error)
{
  g_autoptr(SkbReader) plain = skb_reader_new();
  g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
  return skb_reader_read_bytes(reader != NULL ? reader : plain, bytes, name, error);
}

SkbPack *
files_read(SkbReader *reader, const char *name, const char *text)
{
  g_autoptr(GError) error = NULL;
  SkbPack *pack = try_reading(reader, name, text, &error);

  g_assert_no_error(error);
  return pack;
}

char *
files_write(SkbWriter *writer, const SkbPack *pack, const char *name)
{
  g_autoptr(SkbWriter) plain = skb_writer_new();
  g_autoptr(GError) error = NULL;
  g_autoptr(GBytes) bytes =
      skb_writer_write_bytes(writer != NULL ? writer : plain, pack, name, &error);

  g_assert_no_error(error);
  return g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
}

SkbPack *
files_load(const char *path)
{
  g_autoptr(GError) error = NULL;
  SkbPack *pack = skb_pack_load(path, &error);

  g_assert_no_error(error);
  return pack;
}

SkbPack *
files_pack_new(const char *rows)
{
  g_autoptr(SkbLevel) level = support_level_new(rows);
  SkbPack *pack = skb_pack_new();

  skb_pack_add_level(pack, level);
  return pack;
}

void
files_assert_pack(const SkbPack *pack, const char *expected)
{
  g_autofree char *text = files_write(NULL, pack, "pack.skb");
  g_assert_cmpstr(text, ==, expected);
}

void
files_assert_board(const SkbPack *pack, const char *rows)
{
  const SkbLevel *level = skb_pack_get_level(pack, 0);
  g_autoptr(SkbLevel) expected = support_level_new(rows);
  g_autofree char *shown = support_level_dup_rows(level);
  g_autofree char *expected_shown = support_level_dup_rows(expected);

  g_assert_cmpstr(shown, ==, expected_shown);
  skb_level_set_push_limit(expected, skb_level_get_push_limit(level));
  g_assert_true(skb_level_same_puzzle(level, expected));
}

static void
assert_error(const GError *error, const char *message)
{
  support_assert_contains(error != NULL ? error->message : "No error", message);
  g_assert_null(strchr(error != NULL ? error->message : "\n", '\n'));
}

void
files_assert_unreadable(SkbReader *reader, const char *name, const char *text, const char *message)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(SkbPack) pack = try_reading(reader, name, text, &error);

  assert_error(error, message);
  g_assert_null(pack);
}

void
files_assert_unwritable(const SkbPack *pack, const char *name, const char *message)
{
  g_autoptr(SkbWriter) writer = skb_writer_new();
  g_autoptr(GError) error = NULL;
  g_autoptr(GBytes) bytes = skb_writer_write_bytes(writer, pack, name, &error);

  assert_error(error, message);
  g_assert_null(bytes);
}

void
files_assert_messages(const char *const *messages, const char *part)
{
  g_autofree char *all = g_strjoinv("\n", (char **)messages);

  if (part == NULL) {
    g_assert_cmpstr(all, ==, "");
  } else {
    support_assert_contains(all, part);
    g_assert_true(strstr(all, part) == g_strrstr(all, part));
  }
}

char *
files_replace(const char *text, const char *old, const char *fresh)
{
  GString *replaced = g_string_new(text);

  g_assert_cmpuint(g_string_replace(replaced, old, fresh, 0), ==, 1);
  return g_string_free(replaced, FALSE);
}

static int
compare_names(gconstpointer a, gconstpointer b)
{
  return strcmp(*(const char *const *)a, *(const char *const *)b);
}

void
files_assert_listing(const char *folder, const char *expected)
{
  g_autoptr(GDir) entries = g_dir_open(folder, 0, NULL);
  g_autoptr(GPtrArray) names = g_ptr_array_new_null_terminated(1, g_free, TRUE);

  for (const char *name; (name = g_dir_read_name(entries)) != NULL;)
    g_ptr_array_add(names, g_strdup(name));
  g_ptr_array_sort(names, compare_names);

  g_autofree char *listing = g_strjoinv(" ", (char **)names->pdata);
  g_assert_cmpstr(listing, ==, expected);
}
