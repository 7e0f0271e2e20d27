/* The document's file: reading it, saving it, and noticing when another program changes it.
 *
 * Signal: "changed", of the file's name or of whether it has changed on disk. */

#pragma once

#include "document/history/document.h"

/* A file that has been read, but is not the document yet. */
typedef struct {
  char *path;
  char *stamp;
  SkbReader *reader; /* has the warnings, and the tiles that it did not understand */
  SkbPack *pack;     /* NULL after an error */
  GError *error;
} Opening;

/* @mapping says what another game's tiles are; it may be NULL. */
Opening *opening_read(const char *path, const char *mapping);
void opening_free(Opening *self);

/* The unreadable levels and the warnings, one a line; "" if there are none. */
char *opening_dup_warnings(const Opening *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Opening, opening_free)

#define TYPE_STORAGE (storage_get_type())
G_DECLARE_FINAL_TYPE(Storage, storage, APP, STORAGE, GObject)

/* @draw_tileset gives the PNG that lies beside a map; it may be NULL. */
Storage *storage_new(Document *document, GBytes *(*draw_tileset)(void));

/* These replace the document. */
void storage_open(Storage *self, const Opening *opening);
void storage_open_untitled(Storage *self, const SkbPack *pack);

/* Unsaved work on the file as it was when it had @stamp. Both may be NULL. */
void storage_open_recovered(Storage *self, const SkbPack *pack, const char *path,
                            const char *stamp);

/* NULL for an untitled pack. */
const char *storage_get_path(Storage *self);
const char *storage_get_stamp(Storage *self);

/* FALSE for an untitled pack, and for a folder, which is written by exporting. */
gboolean storage_has_file(Storage *self);

/* The pack's title, else the file's name, else "Untitled". */
char *storage_dup_name(Storage *self);

gboolean storage_is_changed_on_disk(Storage *self);

/* Whether @path is the open file, by whatever name. */
gboolean storage_is_at(Storage *self, const char *path);

/* What exporting to that folder would destroy, a sentence a line; "" if nothing. */
char *storage_dup_folder_risks(Storage *self, const char *folder);

/* What saving to @path would destroy or leave out, a sentence a line: "" if nothing, and NULL if the
 * pack cannot be saved there at all. Ask the designer before saving in spite of it. */
char *storage_dup_risks(Storage *self, const char *path, GError **error);

/* On an error the file is as it was, and the document stays modified. */
gboolean storage_save(Storage *self, const char *path, GError **error);
