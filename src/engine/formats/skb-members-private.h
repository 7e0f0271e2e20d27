/* The files that a folder's index lists or that a pack came from, and which level of a pack each one belongs to. */

#pragma once

#include "formats/common/skb-reader-private.h"
#include "formats/common/skb-writer-private.h"
#include "formats/skb-folder-internal.h"

typedef struct {
  GPtrArray *all;
  GHashTable *by_name;
  GHashTable *by_key; /* to a queue, in which those that are matched are skipped */
  gboolean are_origins;
  const char *mapping; /* for the files that are being added, or NULL */
} SkbMembers;

/* Whether a file beside the index counts. With a filter, no file in another folder does. */
typedef gboolean (*SkbMemberFilter)(const char *name, const SkbLevel *level);

SkbMembers *skb_members_new(void);
void skb_members_free(SkbMembers *self);

/* As skb_folder_add_earlier(). */
SkbMember *skb_members_add(SkbMembers *self, const char *folder, const char *name,
                           const char *stored_at);

/* As skb_folder_allow_new_id(). */
void skb_members_allow_new_id(SkbMembers *self, SkbMember *member);

/* Adds the files that @accepts, which may be NULL, lets through. One that does not load as
 * one level, or would lose something unknown, is never a member. @index may be NULL. Fails if it is
 * no index, or on a cancellation. */
gboolean skb_members_read(SkbMembers *self, GBytes *index, const char *index_path,
                          SkbMemberFilter accepts, GCancellable *cancellable, GError **error);

/* Adds the maps of a writer's origins, and those of its base if that is an index. */
void skb_members_read_origins(SkbMembers *self, const SkbWriter *writer, GCancellable *cancellable);

/* Lists for each level its member, or NULL. @names, which may be NULL, has the file that each level
 * is to get. */
GPtrArray *skb_members_match(SkbMembers *self, const SkbPack *pack, const GPtrArray *names);

/* Offers the file to the writer, as skb_tmx_offer_base() does. */
void skb_member_use_as_base(const SkbMember *member, SkbWriter *writer);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SkbMembers, skb_members_free)
