/* A hidden folder in which files are made ready, to be renamed into the folder around it. It is
 * locked while in use, which tells it from one that a killed program left. */

#pragma once

#include "skb-base.h"

/* Each file in a scratch folder has one of these before the name of the file that it is for. */
#define SKB_SCRATCH_NEW "new-"
#define SKB_SCRATCH_OLD "old-"
#define SKB_SCRATCH_STALE "stale-"

/* This file is there from the first replacement of a swap on. */
#define SKB_SCRATCH_SWAPPING "swapping"

typedef struct {
  char *path;
  int lock;
} SkbScratch;

SkbScratch *skb_scratch_new(const char *folder, GError **error);

/* NULL unless @name is a scratch folder of this user's that no program is using. */
SkbScratch *skb_scratch_claim(const char *folder, const char *name);

/* Removes the folder, unless it holds a file of some other name. */
void skb_scratch_free(SkbScratch *self);

/* Unlocks the folder and frees @self, but leaves the files. */
void skb_scratch_abandon(SkbScratch *self);

char *skb_scratch_dup_path(const SkbScratch *self, const char *prefix, const char *name);

/* The names of the files that have @prefix, without it. */
GStrv skb_scratch_list(const SkbScratch *self, const char *prefix);

/* Makes a file with the permissions, owner, group and extended attributes of the one at @model, as
 * far as the user may set them. @model may be NULL. With @durable, waits for the disk. */
gboolean skb_scratch_write(const char *path, GBytes *bytes, const char *model, gboolean durable,
                           GError **error);

/* Replaces one file atomically, through any symbolic links, unless it is read-only. */
gboolean skb_scratch_replace(const char *path, GBytes *bytes, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SkbScratch, skb_scratch_free)
