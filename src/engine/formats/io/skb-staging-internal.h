/* Replaces several files of a folder, all or none. No file is ever absent or half written, and a swap
 * that a kill cuts off is finished by skb_staging_recover(). */

#pragma once

#include "skb-base.h"

typedef struct _SkbStaging SkbStaging;

/* Makes the folder if need be. Every error here names its file. With @durable, each file is on the disk
 * before it replaces anything, which is slow. */
SKB_API SkbStaging *skb_staging_new(const char *folder, gboolean durable, GError **error);

/* The file gets the permissions, owner and attributes of the one at @model, or with NULL of the one it
 * replaces. A symbolic link of that name is written through. */
SKB_API gboolean skb_staging_add(SkbStaging *self, const char *name, GBytes *bytes,
                                 const char *model, GError **error);

/* Has a file removed once the others are in their places. */
SKB_API gboolean skb_staging_remove(SkbStaging *self, const char *name, GError **error);

/* Puts the files in their places, in the order that they were added. */
SKB_API gboolean skb_staging_commit(SkbStaging *self, GError **error);

/* Without a commit that succeeded, leaves the folder as it was. */
SKB_API void skb_staging_free(SkbStaging *self);

/* Finishes the swaps that killed programs began in a folder, and removes what they left. */
SKB_API void skb_staging_recover(const char *folder);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SkbStaging, skb_staging_free)
