/* The names that the editor suggests for files. @extension has its dot, and may be NULL. */

#pragma once

#include "document/files/storage.h"

/* After the pack's file if it has one, else after its title. */
char *name_after_pack(Document *document, Storage *storage, const char *extension);

/* After the pack, or else after its open level, but never the name of the pack's own file. */
char *name_for_export(Document *document, Storage *storage, gboolean whole_pack,
                      const char *extension);

/* The folder that the pack lies in. NULL if it is untitled, or the folder has gone. */
char *name_folder_of_pack(Storage *storage);
