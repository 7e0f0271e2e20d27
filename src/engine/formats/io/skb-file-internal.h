/* Whole files, within the size limit. The messages leave it to the caller to name the file. */

#pragma once

#include "skb-base.h"

typedef enum {
  SKB_FILE_REGULAR,
  SKB_FILE_REGULAR_OR_PIPE,
} SkbFileKinds;

SKB_API GBytes *skb_file_read(const char *path, SkbFileKinds kinds, GError **error);

/* Whether a regular file has just these bytes. Unlike reading it, that takes no memory. */
SKB_API gboolean skb_file_holds(const char *path, GBytes *bytes);

/* Fails for a file that is read-only or not regular. */
SKB_API gboolean skb_file_check_replaceable(const char *path, GError **error);

/* The same for all names of one file, and NULL if there is no file. */
SKB_API char *skb_file_dup_identity(const char *path);

/* Where @path is once every symbolic link is followed, whether or not anything is there. NULL if
 * the links never end. */
SKB_API char *skb_file_dup_real(const char *path);

/* Whether both paths lead to one file that exists. */
SKB_API gboolean skb_file_is_same(const char *path, const char *other_path);

/* The same, whatever files exist: always from the real folder that @path lies in. */
SKB_API char *skb_file_resolve_in_real_folder(const char *path, const char *reference);

/* How the file at @path refers to @target, an absolute path. */
SKB_API char *skb_file_refer(const char *path, const char *target);

/* A file's name as one line of UTF-8. Only one that is too long for any file loses its start. */
SKB_API char *skb_file_dup_shown(const char *path);

/* Puts "PATH:LINE: " before an error's message. @path may be NULL and @line 0. Returns FALSE. */
SKB_API gboolean skb_file_locate(const char *path, guint line, GError **error);
