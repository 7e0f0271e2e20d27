#pragma once

#include "model/skb-cell.h"
#include "model/skb-details.h"

G_BEGIN_DECLS

#define SKB_TYPE_LEVEL (skb_level_get_type())

typedef struct _SkbLevel SkbLevel;

SKB_API GType skb_level_get_type(void) G_GNUC_CONST;
SKB_API SkbLevel *skb_level_new(int width, int height);
SKB_API SkbLevel *skb_level_copy(const SkbLevel *self);
SKB_API SkbLevel *skb_level_ref(SkbLevel *self);
SKB_API void skb_level_unref(SkbLevel *self);
SKB_API gboolean skb_level_equal(const SkbLevel *self, const SkbLevel *other);
SKB_API gboolean skb_level_same_puzzle(const SkbLevel *self, const SkbLevel *other);

SKB_API int skb_level_get_width(const SkbLevel *self);
SKB_API int skb_level_get_height(const SkbLevel *self);
SKB_API gboolean skb_level_contains(const SkbLevel *self, int x, int y);
SKB_API SkbTerrain skb_level_get_terrain(const SkbLevel *self, int x, int y);
SKB_API void skb_level_set_terrain(SkbLevel *self, int x, int y, SkbTerrain terrain);
SKB_API guint skb_level_get_channel(const SkbLevel *self, int x, int y);
SKB_API void skb_level_set_channel(SkbLevel *self, int x, int y, guint channel);
SKB_API SkbGoal skb_level_get_goal(const SkbLevel *self, int x, int y);
SKB_API void skb_level_set_goal(SkbLevel *self, int x, int y, SkbGoal goal);
SKB_API SkbPiece skb_level_get_piece(const SkbLevel *self, int x, int y);
SKB_API void skb_level_set_piece(SkbLevel *self, int x, int y, SkbPiece piece);
SKB_API char skb_level_get_glyph(const SkbLevel *self, int x, int y);
SKB_API gboolean skb_level_find_piece(const SkbLevel *self, SkbPiece piece, SkbPoint *cell);

SKB_API SkbDetails *skb_level_get_details(const SkbLevel *self);
SKB_API const char *skb_level_get_title(const SkbLevel *self);
SKB_API const char *skb_level_get_id(const SkbLevel *self);
SKB_API gboolean skb_level_set_id(SkbLevel *self, const char *id, GError **error);
SKB_API guint skb_level_get_push_limit(const SkbLevel *self);
SKB_API void skb_level_set_push_limit(SkbLevel *self, guint push_limit);
SKB_API guint skb_level_get_weight(const SkbLevel *self, SkbPiece box);
SKB_API void skb_level_set_weight(SkbLevel *self, SkbPiece letter, guint weight);
SKB_API const char *skb_level_get_solution(const SkbLevel *self);
SKB_API void skb_level_set_solution(SkbLevel *self, const char *solution);
SKB_API const char *skb_level_get_needs(const SkbLevel *self);
SKB_API void skb_level_set_needs(SkbLevel *self, const char *needs);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SkbLevel, skb_level_unref)

G_END_DECLS
