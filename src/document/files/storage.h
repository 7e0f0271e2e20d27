/* The document's file: saving it, and noticing when another program changes it.
 *
 * Signal: "changed", when there is another file, or it changes on disk. */

#pragma once

#include "document/files/opening.h"
#include "document/history/document.h"

#define TYPE_STORAGE (storage_get_type())
G_DECLARE_FINAL_TYPE(Storage, storage, APP, STORAGE, GObject)

/* @draw_tileset gives the PNG that lies beside a map; it may be NULL. */
Storage *storage_new(Document *document, GBytes *(*draw_tileset)(void));

/* For a document that was made from the pack of @opening. */
void storage_adopt(Storage *self, const Opening *opening);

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
