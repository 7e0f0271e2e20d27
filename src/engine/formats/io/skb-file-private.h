/* The limit of a file, and how files refer to each other. */

#pragma once

#include "core/notation.h"
#include "formats/io/skb-file-internal.h"

#define SKB_MAX_FILE_MIB CORE_MAX_FILE_MIB
#define SKB_MAX_FILE_SIZE ((gsize)SKB_MAX_FILE_MIB << 20)

gboolean skb_file_check_size(gsize size, GError **error);

/* Whether this is a regular file that is neither empty nor too large. */
gboolean skb_file_is_usable(const char *path);

/* Where a chain of symbolic links ends, whether or not a file is there. */
char *skb_file_follow_links(const char *path);

/* Whether the two files lie in one folder, by whatever names. */
gboolean skb_file_shares_folder(const char *path, const char *other_path);

/* The absolute path of what the file at @path refers to. */
char *skb_file_resolve(const char *path, const char *reference);

/* Reports errno. Returns FALSE. */
gboolean skb_file_fail(GError **error);
