/* Works out the files of a folder, and touches none:
 *
 *   add the earlier files, by skb_folder_read_index() or one by one;
 *   skb_folder_assign_files();
 *   encode each level, then the picture and the index. */

#pragma once

#include "formats/skb-writer.h"

#define SKB_INDEX_NAME "index.xml"

/* A file that holds one level. */
typedef struct {
  char *path;
  char *stored_at; /* where its bytes are, which is @path unless it has been put aside */
  SkbLevel *level;
  gboolean is_map;
  gboolean is_matched; /* with a level of the pack */
  gboolean keeps_name; /* a new file takes its place */
  gboolean is_plain;   /* the caller knows that nothing in it needs keeping */
} SkbMember;

typedef struct _SkbFolder SkbFolder;

/* Starts a write of @writer's, which notes the losses. The writer and the pack must outlive it. */
SKB_API SkbFolder *skb_folder_new(SkbWriter *writer, const SkbPack *pack, const char *path,
                                  GCancellable *cancellable, GError **error);
SKB_API void skb_folder_free(SkbFolder *self);

/* Adds the files that an index there lists under an export's names. Fails if that is no index. */
SKB_API gboolean skb_folder_read_index(SkbFolder *self, GError **error);

/* Adds a file, unless it is there already, and gives NULL if it does not load as one level.
 * @stored_at is NULL for a file that is in the folder. */
SKB_API SkbMember *skb_folder_add_earlier(SkbFolder *self, const char *name, const char *stored_at);

/* Lets an earlier file also match a level with another id, if the title and the board are the same. */
SKB_API void skb_folder_allow_new_id(SkbFolder *self, SkbMember *member);

/* Of SkbMember. */
SKB_API const GPtrArray *skb_folder_get_earlier(const SkbFolder *self);

/* Names the levels' files, and finds each level's earlier one. With @steps_around, no name is that
 * of a file that is not among the earlier ones. */
SKB_API void skb_folder_assign_files(SkbFolder *self, gboolean steps_around);

SKB_API const char *skb_folder_get_name(const SkbFolder *self, guint index);

/* NULL for a level that has no earlier file. */
SKB_API SkbMember *skb_folder_get_match(const SkbFolder *self, guint index);

SKB_API GBytes *skb_folder_encode_level(SkbFolder *self, guint index, GError **error);
SKB_API GBytes *skb_folder_encode_index(SkbFolder *self, GError **error);

/* What is to be written as SKB_TILESET_PICTURE, or NULL. */
SKB_API GBytes *skb_folder_choose_picture(SkbFolder *self);

/* Up to about 40 of a text's ASCII letters and digits, with "-" between words; "" if it has none. */
SKB_API char *skb_slug_new(const char *text);

/* The names of a pack's files, with the @extension, which has no dot. Of char *. */
SKB_API GPtrArray *skb_pack_name_files(const SkbPack *pack, const char *extension, gboolean by_id);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SkbFolder, skb_folder_free)
