/* Replaces several files of a folder, all or none. */

#pragma once

#include "skb-base.h"

typedef struct _SkbStaging SkbStaging;

/* Makes the folder if need be. Every error here names its file. With @durable, each file is on the disk
 * before it replaces anything, which is slow. */
SkbStaging *skb_staging_new(const char *folder, gboolean durable, GError **error);

/* The file gets the permissions of the one at @permissions_from, or with NULL of the one it replaces. */
gboolean skb_staging_add(SkbStaging *self, const char *name, GBytes *bytes,
                         const char *permissions_from, GError **error);

/* Puts the files in their places, in the order that they were added. */
gboolean skb_staging_commit(SkbStaging *self, GError **error);

/* Without a commit that succeeded, leaves the folder as it was. */
void skb_staging_free(SkbStaging *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SkbStaging, skb_staging_free)
