/* Whole files, within the size limit. The messages leave it to the caller to name the file. */

#pragma once

#include "skb-base.h"

#define SKB_MAX_FILE_MIB 64
#define SKB_MAX_FILE_SIZE ((gsize)SKB_MAX_FILE_MIB << 20)

typedef enum {
  SKB_FILE_REGULAR,
  SKB_FILE_REGULAR_OR_PIPE,
} SkbFileKinds;

gboolean skb_file_check_size(gsize size, GError **error);
GBytes *skb_file_read(const char *path, SkbFileKinds kinds, GError **error);

/* Whether this is a regular file that is neither empty nor too large. */
gboolean skb_file_is_usable(const char *path);

/* Fails for a file that is read-only or not regular. */
gboolean skb_file_check_replaceable(const char *path, GError **error);

/* Where a chain of symbolic links ends, whether or not a file is there. */
char *skb_file_follow_links(const char *path);

/* Whether the two files lie in one folder, by whatever names. */
gboolean skb_file_shares_folder(const char *path, const char *other_path);

/* A file's name as one line of UTF-8. Only one that is too long for any file loses its start. */
char *skb_file_dup_shown(const char *path);

/* The absolute path of what the file at @path refers to. */
char *skb_file_resolve(const char *path, const char *reference);

/* The same, whatever files exist: always from the real folder that @path lies in. */
char *skb_file_resolve_in_real_folder(const char *path, const char *reference);

/* How the file at @path refers to @target, an absolute path. */
char *skb_file_refer(const char *path, const char *target);

/* Reports errno. Returns FALSE. */
gboolean skb_file_fail(GError **error);

/* Puts "PATH:LINE: " before an error's message. @path may be NULL and @line 0. Returns FALSE. */
gboolean skb_file_locate(const char *path, guint line, GError **error);
