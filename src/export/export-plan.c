#include "export/export-plan.h"

#include "common/game-id.h"
#include "export/kept-folder.h"

#include <glib/gi18n.h>
#include <sokenban-internal.h>

static void
earlier_file_free(gpointer data)
{
  g_autofree EarlierFile *file = data;

  g_free(file->name);
  g_free(file->path);
  g_free(file->checksum);
}

void
map_edit_free(gpointer data)
{
  g_autofree MapEdit *edit = data;

  skb_level_unref(edit->in_map);
  g_strfreev(edit->keys);
  g_free(edit->obstacle);
}

static RecordEntry *
make_own_entry(const ExportRequest *request, const char *folder)
{
  const SkbDetails *details =
      skb_pack_get_details(request->whole != NULL ? request->whole : request->pack);
  const char *title = skb_details_get_title(details);
  const char *file = request->place != NULL ? request->place->file : NULL;
  g_autofree char *record = g_build_filename(folder, RECORD_NAME, NULL);
  g_autofree char *way = file != NULL ? skb_file_refer(record, file) : g_strdup("");
  g_autofree char *name = g_strconcat(title, "\n", skb_details_get_author(details), NULL);
  RecordEntry entry = {
      .content = g_strdup(""),
      .game_id = record_dup_checksum(game_id_get(details)),
      .game_name = record_dup_checksum(*title != '\0' ? name : ""),
      .game_path = record_dup_checksum(way),
      .format = g_strdup(request->is_folder ? request->choice->name : ""),
      .facts = g_strdup(""),
      .kept = g_strdup(""),
      .is_saved = request->saved_formats != NULL,
  };

  return g_memdup2(&entry, sizeof entry);
}

/* `convert` leaves no record beside a file, nor in a folder that is the designer's own copy. */
static gboolean
keeps_record(const ExportRequest *request)
{
  return request->policy == REPLACE_OWN ||
         (request->policy == REPLACE_ANY && request->is_folder && request->place != NULL &&
          !pack_place_has(request->place, request->path));
}

ExportPlan *
export_plan_new(const ExportRequest *request)
{
  g_autofree char *folder =
      request->is_folder ? g_strdup(request->path) : g_path_get_dirname(request->path);
  RecordEntry *own_entry = make_own_entry(request, folder);
  gboolean is_recorded = keeps_record(request);
  ExportPlan *self = g_new(ExportPlan, 1);

  skb_staging_recover(folder);
  *self = (ExportPlan){
      .request = request,
      .obstacles = g_ptr_array_new_null_terminated(1, g_free, TRUE),
      .edits = g_ptr_array_new_with_free_func(map_edit_free),
      .notes = g_ptr_array_new_null_terminated(1, g_free, TRUE),
      .own_entry = own_entry,
      .record = record_load(folder),
      .earlier_files = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, earlier_file_free),
      .output = file_changes_new(folder, is_recorded),
  };

  g_autofree char *kept =
      is_recorded ? kept_folder_find(request->place, folder, self->record, own_entry) : NULL;
  if (kept != NULL) {
    g_autofree char *copies = g_build_filename(kept, KEPT_COPIES_NAME, NULL);

    self->aside_record = record_load(kept);
    self->put_aside = file_changes_new(kept, TRUE);
    self->taken_back = file_changes_new(kept, TRUE);
    self->copies = file_changes_new(copies, FALSE);
  }
  return self;
}

void
export_plan_free(ExportPlan *self)
{
  g_ptr_array_unref(self->obstacles);
  g_ptr_array_unref(self->edits);
  g_ptr_array_unref(self->notes);
  record_entry_free(self->own_entry);
  g_hash_table_unref(self->record);
  g_hash_table_unref(self->earlier_files);
  g_clear_pointer(&self->likeness, likeness_free);
  g_free(self->replaced_source);
  file_changes_free(self->output);
  g_clear_pointer(&self->aside_record, g_hash_table_unref);
  g_clear_pointer(&self->put_aside, file_changes_free);
  g_clear_pointer(&self->taken_back, file_changes_free);
  g_clear_pointer(&self->copies, file_changes_free);
  g_free(self);
}

/* A picture or a page may be past the limit of a level file. */
GBytes *
earlier_file_read(const EarlierFile *file)
{
  char *content = NULL;
  gsize size = 0;

  if (!g_file_test(file->path, G_FILE_TEST_IS_REGULAR) ||
      !g_file_get_contents(file->path, &content, &size, NULL))
    return NULL;
  return g_bytes_new_take(content, size);
}

static Standing
find_standing(const ExportPlan *self, const EarlierFile *file)
{
  if (!g_file_test(file->path, G_FILE_TEST_EXISTS))
    return STANDING_ABSENT;
  if (file->entry == NULL)
    return STANDING_UNRECORDED;
  if (!record_entry_has_same_pack(file->entry, self->own_entry))
    return STANDING_THEIRS;
  return g_strcmp0(file->checksum, file->entry->content) == 0 ? STANDING_OURS : STANDING_CHANGED;
}

static EarlierFile *
find_file(ExportPlan *self, const char *folder, GHashTable *record, const char *name)
{
  g_autofree char *path = g_build_filename(folder, name, NULL);
  EarlierFile *file = g_hash_table_lookup(self->earlier_files, path);

  if (file != NULL)
    return file;

  file = g_new(EarlierFile, 1);
  *file = (EarlierFile){g_strdup(name), g_steal_pointer(&path),
                        .entry = g_hash_table_lookup(record, name),
                        .is_aside = record == self->aside_record};

  gboolean needs_content = self->output->is_recorded || file->entry != NULL;
  g_autoptr(GBytes) bytes = needs_content ? earlier_file_read(file) : NULL;
  file->checksum = bytes != NULL ? record_dup_checksum_of_bytes(bytes) : NULL;
  file->standing = find_standing(self, file);
  g_hash_table_insert(self->earlier_files, file->path, file);
  return file;
}

EarlierFile *
export_plan_find(ExportPlan *self, const char *name)
{
  return find_file(self, self->output->folder, self->record, name);
}

EarlierFile *
export_plan_find_aside(ExportPlan *self, const char *name)
{
  return find_file(self, self->put_aside->folder, self->aside_record, name);
}

const Likeness *
export_plan_get_likeness(ExportPlan *self)
{
  if (self->likeness == NULL)
    self->likeness = likeness_new(self->request->whole);
  return self->likeness;
}

/* A saved target also inherits the files of one that had its place and has gone or changed format. */
static gboolean
is_of_this_target(const ExportPlan *self, const RecordEntry *entry)
{
  const char *const *saved = self->request->saved_formats;

  return *entry->format != '\0' && record_entry_has_same_pack(entry, self->own_entry) &&
         (g_str_equal(entry->format, self->own_entry->format) ||
          (saved != NULL && entry->is_saved && !g_strv_contains(saved, entry->format)));
}

GPtrArray *
export_plan_list_recorded(const ExportPlan *self)
{
  g_autoptr(GList) all = g_list_sort(g_hash_table_get_keys(self->record), (GCompareFunc)strcmp);
  GPtrArray *names = g_ptr_array_new();

  for (const GList *name = all; name != NULL; name = name->next)
    if (self->request->policy == REPLACE_OWN &&
        is_of_this_target(self, g_hash_table_lookup(self->record, name->data)))
      g_ptr_array_add(names, name->data);
  return names;
}

gboolean
export_plan_can_take_over(const ExportPlan *self, const EarlierFile *file)
{
  return self->request->policy == REPLACE_OWN && file->standing == STANDING_UNRECORDED &&
         file->checksum != NULL && self->copies != NULL;
}

gboolean
earlier_file_is_untouched(const EarlierFile *file)
{
  return file->standing == STANDING_OURS && file->entry->is_plain;
}

void
earlier_file_take_over(EarlierFile *file)
{
  file->is_taken_over = file->is_judged = TRUE;
}

static void
object_to(ExportPlan *self, const EarlierFile *file)
{
  g_autofree char *name = skb_file_dup_shown(file->name);
  char *sentence = NULL;

  if (self->request->policy == REPLACE_NOTHING)
    sentence = g_strdup_printf(_("“%s” is there already."), name);
  else if (file->standing == STANDING_CHANGED)
    sentence = g_strdup_printf(_("“%s” was changed after it was exported."), name);
  else if (file->standing == STANDING_THEIRS)
    sentence = g_strdup_printf(_("“%s” was exported from another pack."), name);
  else
    sentence = g_strdup_printf(_("“%s” is not an export of this pack."), name);
  g_ptr_array_add(self->obstacles, sentence);
}

/* All that must be said or done before a file that is there gets replaced or removed. */
static void
give_up(ExportPlan *self, EarlierFile *file)
{
  const ExportRequest *request = self->request;

  if (self->replaced_source == NULL && request->place != NULL &&
      pack_place_has(request->place, file->path))
    self->replaced_source = g_strdup(file->path);
  if (request->policy == REPLACE_NOTHING ||
      (request->policy == REPLACE_OWN && file->standing != STANDING_OURS && !file->is_judged))
    object_to(self, file);

  g_autoptr(GBytes) bytes = file->is_taken_over ? earlier_file_read(file) : NULL;
  if (bytes != NULL)
    file_changes_write(self->copies, file->name, bytes, file->path, NULL);
}

void
export_plan_write(ExportPlan *self, const char *name, GBytes *bytes, const char *facts,
                  gboolean is_plain, const char *model)
{
  EarlierFile *file = export_plan_find(self, name);
  g_autofree char *checksum =
      self->output->is_recorded ? record_dup_checksum_of_bytes(bytes) : g_strdup("");
  gboolean stays = self->request->policy == REPLACE_OWN && g_strcmp0(checksum, file->checksum) == 0;
  RecordEntry entry = *self->own_entry;

  entry.content = checksum;
  entry.facts = facts != NULL ? (char *)facts : entry.facts;
  entry.is_plain = is_plain;
  file->is_settled = TRUE;
  if (file->standing != STANDING_ABSENT && !stays)
    give_up(self, file);
  file_changes_write(self->output, name, stays ? NULL : bytes, model, &entry);
}

void
export_plan_remove(ExportPlan *self, EarlierFile *file, gboolean has_successor)
{
  if (file->is_settled)
    return;
  file->is_settled = TRUE;
  if (file->standing == STANDING_ABSENT) {
    file_changes_write(self->output, file->name, NULL, NULL, NULL);
    return;
  }
  give_up(self, file);
  skb_writer_lose_removed(self->request->writer, file->path, has_successor);
  file_changes_remove(self->output, file->name);
}

void
export_plan_put_aside(ExportPlan *self, const EarlierFile *file)
{
  g_autoptr(GBytes) bytes = self->put_aside != NULL ? earlier_file_read(file) : NULL;

  if (bytes == NULL) {
    skb_writer_lose_map(self->request->writer, file->path);
    return;
  }

  /* Two levels may leave under one name, so the checksum is a part of this one. */
  g_autofree char *name = g_strdup_printf("%.8s-%s", file->checksum, file->name);
  g_autofree char *shown = skb_file_dup_shown(file->name);

  file_changes_write(self->put_aside, name, bytes, file->path,
                     file->entry != NULL ? file->entry : self->own_entry);
  g_ptr_array_add(
      self->notes,
      g_strdup_printf(_("“%s” is put aside with its work from Tiled, until its level returns."),
                      shown));
}
