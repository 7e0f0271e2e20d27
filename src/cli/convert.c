#include "config.h"

#include "cli/input.h"
#include "cli/interrupt.h"
#include "cli/json.h"
#include "cli/text.h"
#include "export/export-losses.h"
#include "export/export-web.h"
#include "export/export.h"

#include <glib/gi18n.h>

typedef struct {
  const Call *call;
  const char *out;
  gboolean skip_bad;
  SkbWriter *writer;
  SkbPack *pack;
  GHashTable *ids; /* those that earlier inputs have taken, each with its last suffix */
} Merger;

static GHashTable *
list_ids(const Input *input)
{
  GHashTable *ids = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < input_get_n_levels(input); i++)
    g_hash_table_add(ids, g_strdup(skb_level_get_id(input_get_level(input, i))));
  return ids;
}

/* A game hangs saved progress on an id, so two levels must not share one. */
static void
make_ids_unique(Merger *self, const Input *input)
{
  g_autoptr(GHashTable) own_ids = list_ids(input);

  for (guint i = 0; i < input_get_n_levels(input); i++) {
    SkbLevel *level = input_get_level(input, i);
    const char *id = skb_level_get_id(level);
    guint suffix = GPOINTER_TO_UINT(g_hash_table_lookup(self->ids, id));
    g_autofree char *fresh = NULL;

    if (*id == '\0' || suffix == 0)
      continue;
    do {
      g_free(fresh);
      fresh = g_strdup_printf("%s-%u", id, ++suffix);
    } while (g_hash_table_contains(self->ids, fresh) || g_hash_table_contains(own_ids, fresh));
    text_print_error(_("%s: level %u: An earlier level has the id “%s”, so this one gets “%s”"),
                     input->name, input_get_number(input, i), id, fresh);
    g_hash_table_insert(self->ids, g_strdup(id), GUINT_TO_POINTER(suffix));
    skb_level_set_id(level, fresh, NULL);
  }
}

static gboolean
writes_folder(const Merger *self)
{
  return g_str_has_suffix(self->out, G_DIR_SEPARATOR_S);
}

/* What was added in Tiled to a map that is written over stays, unless the input brings its own. */
static void
base_on_output(Merger *self)
{
  SkbFormat format = skb_writer_get_format(self->writer);

  if (!skb_format_is_map(format != SKB_FORMAT_AUTO ? format : skb_format_from_path(self->out)) ||
      !g_file_test(self->out, G_FILE_TEST_IS_REGULAR))
    return;

  g_autoptr(SkbReader) reader = skb_reader_new();
  g_autoptr(SkbPack) earlier = skb_reader_read_path(reader, self->out, NULL);
  if (earlier != NULL)
    skb_writer_set_base(self->writer, skb_reader_get_bytes(reader), self->out);
}

static void
base_on_input(Merger *self, const Input *input, const char *path)
{
  SkbFormat format = skb_reader_get_found_format(input->reader);
  g_autofree char *mapping =
      self->call->mappings != NULL ? g_strjoinv(",", self->call->mappings) : NULL;

  if (skb_format_is_map(format) && self->call->n_arguments == 2)
    skb_writer_set_base(self->writer, skb_reader_get_bytes(input->reader), path);
  else if (skb_format_is_map(format) || format == SKB_FORMAT_FOLDER)
    skb_writer_add_origin(self->writer, path, mapping);
}

static gboolean
merge_file(Merger *self, const char *path, GError **error)
{
  g_autoptr(Input) input =
      input_read(self->call, path, self->skip_bad ? BAD_LEVELS_WARN : BAD_LEVELS_FAIL, error);

  if (input == NULL)
    return FALSE;
  if (!self->skip_bad && skb_reader_is_partial(input->reader) &&
      input_is_same_file(path, self->out)) {
    g_set_error(error, SKB_ERROR, SKB_ERROR_LOSSY,
                _("%s: The file was only partly read, so it is not replaced without --skip-bad"),
                input->name);
    return FALSE;
  }

  if (skb_pack_get_n_levels(self->pack) == 0)
    skb_details_assign(skb_pack_get_details(self->pack), skb_pack_get_details(input->pack));
  base_on_input(self, input, path);

  make_ids_unique(self, input);
  for (guint i = 0; i < input_get_n_levels(input); i++) {
    SkbLevel *level = input_get_level(input, i);

    g_hash_table_insert(self->ids, g_strdup(skb_level_get_id(level)), GUINT_TO_POINTER(1));
    skb_pack_add_level(self->pack, level);
  }
  return TRUE;
}

static gboolean
prepare(const Merger *self, GCancellable *cancellable, GError **error)
{
  if (writes_folder(self))
    return skb_writer_prepare_folder(self->writer, self->pack, self->out, NULL, NULL, cancellable,
                                     error);
  return skb_writer_prepare_path(self->writer, self->pack, self->out, error) &&
         !g_cancellable_set_error_if_cancelled(cancellable, error);
}

static gboolean
write_pack(gpointer data, GCancellable *cancellable, GError **error)
{
  const Merger *self = data;
  g_autofree char *name = g_filename_display_name(self->out);

  if (!prepare(self, cancellable, error)) {
    if (g_error_matches(*error, G_IO_ERROR, G_IO_ERROR_CANCELLED)) {
      g_clear_error(error);
      g_set_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED,
                  _("%s: Interrupted, so nothing was written"), name);
    }
    return FALSE;
  }
  text_print_losses(self->out, skb_writer_get_losses(self->writer));
  return skb_writer_commit(self->writer, error);
}

static gboolean
write_web_game(gpointer data, GCancellable *cancellable, GError **error)
{
  const Merger *self = data;
  g_auto(GStrv) losses = export_list_losses(self->out, self->pack);

  if (!export_web_game(self->pack, self->out, cancellable, error))
    return FALSE;
  text_print_losses(self->out, (const char *const *)losses);
  return TRUE;
}

static Status
run(Call *call, GError **error)
{
  g_autofree char *to = NULL;
  gboolean skip_bad = FALSE;
  const GOptionEntry entries[] = {
      {"to", 0, 0, G_OPTION_ARG_STRING, &to, N_("Name the format of the output"),
       FORMAT_CHOICES "|html"},
      {"skip-bad", 0, 0, G_OPTION_ARG_NONE, &skip_bad,
       N_("Leave out the levels that cannot be read"), NULL},
      G_OPTION_ENTRY_NULL,
  };
  SkbFormat format = SKB_FORMAT_AUTO;

  if (!call_parse(call, entries, 2, G_MAXUINT, error))
    return STATUS_FAILED;

  const char *out = call->arguments[call->n_arguments - 1];
  gboolean is_web_game = to != NULL ? g_ascii_strcasecmp(to, "html") == 0 : export_web_is_page(out);
  if (!is_web_game && !call_parse_format(to, &format, error))
    return STATUS_FAILED;

  g_autoptr(SkbWriter) writer = export_writer_new();
  g_autoptr(SkbPack) pack = skb_pack_new();
  g_autoptr(GHashTable) ids = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  Merger merger = {call, out, skip_bad, writer, pack, ids};

  skb_writer_set_format(writer, format);
  base_on_output(&merger);
  for (guint i = 0; i + 1 < call->n_arguments; i++)
    if (!merge_file(&merger, call->arguments[i], error))
      return STATUS_FAILED;
  if (!interrupt_run(is_web_game ? write_web_game : write_pack, &merger, error))
    return STATUS_FAILED;
  if (call->json)
    print_json_written(merger.out, skb_pack_get_n_levels(pack));
  return STATUS_YES;
}

const Command convert_command = {"convert", N_("IN… OUT"),
                                 N_("Merge packs, and write them as a file or a folder/"), run};
