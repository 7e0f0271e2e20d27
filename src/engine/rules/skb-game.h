#pragma once

#include "rules/skb-plan.h"

G_BEGIN_DECLS

#define SKB_TYPE_GAME (skb_game_get_type())

typedef struct _SkbGame SkbGame;

SKB_API GType skb_game_get_type(void) G_GNUC_CONST;
SKB_API SkbGame *skb_game_new(const SkbLevel *level, GError **error);
SKB_API SkbGame *skb_game_ref(SkbGame *self);
SKB_API void skb_game_unref(SkbGame *self);
SKB_API void skb_game_set_resolver(SkbGame *self, SkbResolver resolver);

SKB_API gboolean skb_game_plan(const SkbGame *self, SkbDirection direction, SkbPlan *plan);
SKB_API gboolean skb_game_plan_from(const SkbGame *self, int x, int y, SkbDirection direction,
                                    SkbPlan *plan, GError **error);
SKB_API gboolean skb_game_plan_last(SkbGame *self, SkbPlan *plan);
SKB_API const SkbStepList *skb_game_move(SkbGame *self, SkbDirection direction);
SKB_API const SkbStepList *skb_game_undo(SkbGame *self);
SKB_API const SkbStepList *skb_game_redo(SkbGame *self);
SKB_API char *skb_game_find_walk(const SkbGame *self, int x, int y);

SKB_API gboolean skb_game_is_solved(const SkbGame *self);
SKB_API guint skb_game_get_n_moves(const SkbGame *self);
SKB_API guint skb_game_get_n_pushes(const SkbGame *self);
SKB_API guint skb_game_get_n_undone(const SkbGame *self);
SKB_API char *skb_game_dup_moves(const SkbGame *self);

SKB_API void skb_game_get_pusher(const SkbGame *self, SkbPoint *cell);
SKB_API SkbTerrain skb_game_get_terrain(const SkbGame *self, int x, int y);
SKB_API gboolean skb_game_is_gate_open(const SkbGame *self, int x, int y);
SKB_API SkbPiece skb_game_get_piece(const SkbGame *self, int x, int y);
SKB_API guint skb_game_get_box(const SkbGame *self, int x, int y);
SKB_API guint skb_game_get_n_boxes(const SkbGame *self);
SKB_API SkbLevel *skb_game_dup_position(const SkbGame *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SkbGame, skb_game_unref)

G_END_DECLS
