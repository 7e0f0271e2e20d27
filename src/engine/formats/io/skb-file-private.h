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

/* Is atomic, follows a symbolic link, and keeps the file's permissions. */
gboolean skb_file_replace(const char *path, GBytes *bytes, GError **error);

/* The absolute path of what the file at @path refers to. */
char *skb_file_resolve(const char *path, const char *reference);

/* How the file at @path refers to @target, an absolute path. */
char *skb_file_refer(const char *path, const char *target);

/* Reports errno. Returns FALSE. */
gboolean skb_file_fail(GError **error);

/* Puts "PATH:LINE: " before an error's message. @path may be NULL and @line 0. Returns FALSE. */
gboolean skb_file_locate(const char *path, guint line, GError **error);
