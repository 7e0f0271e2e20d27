/* The files that a folder's index lists, and which level of a pack each one belongs to. */

#pragma once

#include "formats/common/skb-reader-private.h"

typedef struct {
  char *path;
  gboolean has_id;
  gboolean is_matched; /* with a level of the pack */
  gboolean keeps_name; /* a new file takes its place */
} SkbMember;

typedef struct {
  GPtrArray *all;
  GHashTable *by_name;
  GHashTable *by_identity; /* to a queue of those that are not matched yet */
} SkbMembers;

SkbMembers *skb_members_new(void);
void skb_members_free(SkbMembers *self);

/* Adds the files that @accepts, which may be NULL, lets through by name. One that does not load as
 * one level, or would lose something unknown, is never a member. @index may be NULL. Fails if it is
 * no index, or on a cancellation. */
gboolean skb_members_read(SkbMembers *self, GBytes *index, const char *index_path,
                          gboolean (*accepts)(const char *name), GCancellable *cancellable,
                          GError **error);

/* Lists for each level its member, or NULL. @names has the file that each level is to get. */
GPtrArray *skb_members_match(SkbMembers *self, const SkbPack *pack, const GPtrArray *names);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SkbMembers, skb_members_free)
