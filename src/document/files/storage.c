#include "document/files/storage.h"

#include "common/file-stamp.h"
#include "common/skin-property.h"
#include "document/files/folder-files.h"
#include "document/history/command.h"
#include "document/signals.h"

#include <glib/gi18n.h>

struct _Storage {
  GObject parent;
  Document *document;
  SkbWriterTilesetFunc draw_tileset;

  char *path;
  char *stamp;
  char *encoding;
  SkbFormat format;
  GBytes *map; /* the TMX file, whose other layers a save keeps */
  FolderFiles *folder_files;
  gboolean partly_read;
  gboolean missing;
  GStrv accepted_losses;
  GFileMonitor *monitor;
  guint look_source;
};

G_DEFINE_FINAL_TYPE(Storage, storage, G_TYPE_OBJECT)

static guint changed_signal;
static guint opened_signal;
static guint saved_signal;

static char *
join_lines(GStrvBuilder *lines)
{
  g_auto(GStrv) all = g_strv_builder_end(lines);

  return g_strjoinv("\n", all);
}

static void
forget_file(Storage *self)
{
  if (self->monitor != NULL)
    g_file_monitor_cancel(self->monitor);
  g_clear_object(&self->monitor);
  g_clear_handle_id(&self->look_source, g_source_remove);
  g_clear_pointer(&self->path, g_free);
  g_clear_pointer(&self->encoding, g_free);
  g_clear_pointer(&self->folder_files, folder_files_free);
  g_clear_pointer(&self->stamp, g_free);
  g_clear_pointer(&self->map, g_bytes_unref);
  g_clear_pointer(&self->accepted_losses, g_strfreev);
  self->format = SKB_FORMAT_AUTO;
  self->partly_read = FALSE;
  self->missing = FALSE;
}

static void
storage_finalize(GObject *object)
{
  Storage *self = APP_STORAGE(object);

  forget_file(self);
  g_object_unref(self->document);
  G_OBJECT_CLASS(storage_parent_class)->finalize(object);
}

static void
storage_class_init(StorageClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = storage_finalize;
  changed_signal = signal_declare(klass, "changed", G_TYPE_NONE);
  opened_signal = signal_declare(klass, "opened", G_TYPE_NONE);
  saved_signal = signal_declare(klass, "saved", G_TYPE_NONE);
}

static void
storage_init(Storage *self)
{
}

Storage *
storage_new(Document *document, SkbWriterTilesetFunc draw_tileset)
{
  Storage *self = g_object_new(TYPE_STORAGE, NULL);

  self->document = g_object_ref(document);
  self->draw_tileset = draw_tileset;
  return self;
}

static void
announce(Storage *self)
{
  g_signal_emit(self, changed_signal, 0);
}

static gboolean
find_missing(Storage *self)
{
  if (self->folder_files != NULL)
    return folder_files_lack_one(self->folder_files);
  return self->path != NULL && !g_file_test(self->path, G_FILE_TEST_EXISTS);
}

static void
look_again(gpointer data)
{
  Storage *self = data;

  self->look_source = 0;
  self->missing = find_missing(self);
  announce(self);
}

/* Waits a moment, since one export can change thousands of a folder's files. */
static void
look_soon(Storage *self)
{
  if (self->look_source == 0)
    self->look_source = g_idle_add_once(look_again, self);
}

/* Without a monitor, a change is still noticed when the designer saves or closes. */
static void
watch(Storage *self)
{
  g_autoptr(GFile) file =
      g_file_new_for_path(self->folder_files != NULL ? self->folder_files->folder : self->path);

  self->missing = find_missing(self);
  self->monitor = g_file_monitor(file, G_FILE_MONITOR_NONE, NULL, NULL);
  if (self->monitor != NULL)
    signal_follow(self->monitor, "changed", look_soon, self);
}

static void
remember_file(Storage *self, const char *path, const char *stamp, SkbFormat format)
{
  forget_file(self);
  self->path = g_canonicalize_filename(path, NULL);
  self->stamp = g_strdup(stamp);
  self->format = format;
}

static void
remember_opening(Storage *self, const Opening *opening, const char *stamp)
{
  remember_file(self, opening->path, stamp, skb_reader_get_found_format(opening->reader));
  self->encoding = g_strdup(opening->encoding);
  self->partly_read = skb_reader_is_partial(opening->reader);
  if (skb_format_is_map(self->format))
    self->map = g_bytes_ref(skb_reader_get_bytes(opening->reader));
  if (self->format == SKB_FORMAT_FOLDER)
    self->folder_files = folder_files_new(opening);
  watch(self);
}

void
storage_adopt(Storage *self, const Opening *opening)
{
  remember_opening(self, opening, opening->stamp);
  g_signal_emit(self, opened_signal, 0);
  announce(self);
}

void
storage_open(Storage *self, const Opening *opening)
{
  remember_opening(self, opening, opening->stamp);
  document_reset(self->document, opening->pack);
  g_signal_emit(self, opened_signal, 0);
  announce(self);
}

void
storage_open_untitled(Storage *self, const SkbPack *pack)
{
  forget_file(self);
  document_reset(self->document, pack);
  g_signal_emit(self, opened_signal, 0);
  announce(self);
}

void
storage_open_recovered(Storage *self, const SkbPack *pack, const Opening *opening,
                       const char *stamp)
{
  forget_file(self);
  if (opening != NULL)
    remember_opening(self, opening, stamp);
  document_reset(self->document, pack);
  document_set_modified(self->document, TRUE);
  g_signal_emit(self, opened_signal, 0);
  announce(self);
}

const char *
storage_get_path(Storage *self)
{
  return self->path;
}

const char *
storage_get_stamp(Storage *self)
{
  return self->stamp;
}

const char *
storage_get_encoding(Storage *self)
{
  return self->encoding;
}

const char *
storage_get_map_path(Storage *self)
{
  return skb_format_is_map(self->format) || self->format == SKB_FORMAT_FOLDER ? self->path : NULL;
}

gboolean
storage_has_file(Storage *self)
{
  return self->path != NULL && self->format != SKB_FORMAT_FOLDER;
}

char *
storage_dup_name(Storage *self)
{
  const char *title = skb_details_get_title(document_get_details(self->document));

  if (*title != '\0')
    return g_strdelimit(g_strdup(title), "\r\n", ' ');
  return self->path != NULL ? g_filename_display_basename(self->path) : g_strdup(_("Untitled"));
}

gboolean
storage_is_changed_on_disk(Storage *self)
{
  g_autofree char *stamp = storage_has_file(self) ? file_read_stamp(self->path) : NULL;

  return stamp != NULL && g_strcmp0(stamp, self->stamp) != 0;
}

gboolean
storage_is_missing(Storage *self)
{
  return self->missing;
}

void
storage_look_for_file(Storage *self)
{
  if (find_missing(self) == self->missing)
    return;
  self->missing = !self->missing;
  announce(self);
}

gboolean
storage_has_unsaved_work(Storage *self)
{
  return self->missing || document_is_modified(self->document);
}

/* Also through a link, or when the file has gone. */
gboolean
storage_is_at(Storage *self, const char *path)
{
  g_autofree char *canonical = g_canonicalize_filename(path, NULL);

  return self->path != NULL &&
         (g_str_equal(canonical, self->path) || skb_file_is_same(self->path, path));
}

/* A folder may have been opened by its own name, or by its index's. */
static gboolean
is_own_index(Storage *self, const char *path)
{
  if (self->format != SKB_FORMAT_FOLDER)
    return FALSE;

  g_autofree char *folder = g_path_get_dirname(path);
  g_autofree char *name = g_path_get_basename(path);
  return storage_is_at(self, path) ||
         (storage_is_at(self, folder) && g_str_equal(name, SKB_INDEX_NAME));
}

gboolean
storage_is_partly_read(Storage *self)
{
  return self->partly_read;
}

static SkbFormat
choose_format(Storage *self, const char *path)
{
  SkbFormat format =
      storage_is_at(self, path) && storage_has_file(self) ? self->format : SKB_FORMAT_AUTO;

  if (format == SKB_FORMAT_AUTO)
    format = skb_format_from_path(path);
  return format != SKB_FORMAT_AUTO ? format : SKB_FORMAT_XML;
}

static SkbWriter *
make_writer(Storage *self, const char *path)
{
  SkbWriter *writer = skb_writer_new();

  skb_writer_set_format(writer, choose_format(self, path));
  skb_writer_set_tileset_func(writer, self->draw_tileset, NULL, NULL);
  if (self->map != NULL)
    skb_writer_set_base(writer, self->map, self->path);
  if (self->format == SKB_FORMAT_FOLDER)
    skb_writer_add_origin(writer, self->path, NULL);
  return writer;
}

static char *
dup_risks(Storage *self, const char *path, const SkbWriter *writer)
{
  g_autoptr(GStrvBuilder) risks = g_strv_builder_new();
  gboolean own = storage_is_at(self, path);

  if (own && storage_is_changed_on_disk(self))
    g_strv_builder_add(
        risks, _("Another program has changed the file. Saving would replace its changes."));
  if (own && self->partly_read)
    g_strv_builder_add(risks, _("The file was only partly read. Saving would lose the rest."));
  if (is_own_index(self, path))
    g_strv_builder_add(risks, _("The file is the index of a folder, which saving would replace."));
  for (const char *const *loss = skb_writer_get_losses(writer); *loss != NULL; loss++)
    if (!own || self->accepted_losses == NULL ||
        !g_strv_contains((const char *const *)self->accepted_losses, *loss))
      g_strv_builder_add(risks, *loss);
  return join_lines(risks);
}

void
saving_free(Saving *self)
{
  g_free(self->path);
  g_free(self->risks);
  skb_writer_unref(self->writer);
  g_free(self);
}

Saving *
storage_prepare_save(Storage *self, const char *path, GError **error)
{
  document_commit(self->document);

  g_autoptr(SkbPack) pack = document_dup_pack(self->document);
  g_autoptr(SkbWriter) writer = make_writer(self, path);

  skin_property_move(skb_pack_get_details(pack), self->path, path);
  if (!skb_writer_prepare_path(writer, pack, path, error))
    return NULL;

  Saving saving = {g_strdup(path), dup_risks(self, path, writer), skb_writer_ref(writer),
                   document_get_state(self->document)};
  return g_memdup2(&saving, sizeof saving);
}

/* A map in another folder has other paths in its properties, which the next save must not undo. */
static void
take_paths_from_map(Storage *self)
{
  g_autoptr(SkbPack) saved = skb_pack_load(self->path, NULL);

  if (saved == NULL)
    return;

  const SkbDetails *moved = skb_level_get_details(skb_pack_get_level(saved, 0));
  g_autoptr(SkbLevel) metadata = metadata_new(document_get_level(self->document));
  SkbDetails *details = skb_level_get_details(metadata);

  for (guint i = 0; i < skb_details_get_n_properties(moved); i++) {
    const char *name = skb_details_get_property_name(moved, i);

    if (skb_details_get_property(details, name) != NULL)
      skb_details_set_property(details, name, skb_details_get_property(moved, name), NULL);
  }
  document_begin(self->document, _("Change Details"));
  document_set_metadata(self->document, document_get_entry(self->document), metadata);
  document_commit(self->document);
}

gboolean
storage_commit_save(Storage *self, const Saving *saving, GError **error)
{
  gboolean map_moves = storage_get_map_path(self) != NULL && !storage_is_at(self, saving->path);
  gboolean edited_since = document_get_state(self->document) != saving->state;

  if (!skb_writer_commit(saving->writer, error))
    return FALSE;

  g_autoptr(GFile) file = g_file_new_for_path(saving->path);
  g_autofree char *stamp = file_read_stamp(saving->path);
  g_autofree char *old_path = g_strdup(self->path);
  remember_file(self, saving->path, stamp, skb_writer_get_format(saving->writer));
  watch(self);
  self->accepted_losses = g_strdupv((GStrv)skb_writer_get_losses(saving->writer));
  if (skb_format_is_map(self->format))
    self->map = g_file_load_bytes(file, NULL, NULL, NULL);
  if (skb_format_is_map(self->format) && map_moves && !edited_since)
    take_paths_from_map(self);
  document_move_skin(self->document, old_path, saving->path);
  document_set_modified(self->document, edited_since);
  g_signal_emit(self, saved_signal, 0);
  announce(self);
  return TRUE;
}
