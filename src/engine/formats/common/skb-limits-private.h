/* The limits of a pack, which hold for reading and for writing. */

#pragma once

#include "model/skb-pack.h"

/* Beyond these, a file within the size limit could still take too much time or memory. */
#define SKB_MAX_LINES 10000000
#define SKB_MAX_PROPERTIES 1000000
#define SKB_MAX_FOLDER_MIB 2048

/* What the files of one folder add up to. */
typedef struct {
  guint64 n_file_bytes;
  guint64 n_text_bytes;
} SkbFolderSize;

gboolean skb_check_n_lines(guint n_lines, GError **error);
gboolean skb_check_pack_limits(guint n_levels, gsize n_cells, gsize n_properties, GError **error);

/* Counts a file of a folder, and its level unless that is NULL. Fails past a limit. */
gboolean skb_folder_size_add(SkbFolderSize *self, const SkbLevel *level, GBytes *file,
                             GError **error);
