#pragma once

#include "rules/skb-game.h"
#include "skb-event.h"

/* A run of events of one kind and wave, which are shown together. */
typedef struct {
  SkbEventKind kind;
  guint wave;
  const SkbEvent *events;
  guint n_events;
  SkbStepList *steps;    /* for each tile that moves, tries to, falls or rises */
  const SkbPoint *gates; /* for gates, the cell of each event */
  guint n_opened;
} SkbPhase;

/* The way of one piece through a move, as the steps of its leading tile. */
typedef struct {
  const SkbStep *first; /* one of the attempted steps */
  const SkbStep *last;  /* another step only if the piece slides */
  guint last_wave;
} SkbRoute;

/* All of the plan's events, phase by phase. Returns NULL after the last. */
SKB_API const SkbPhase *skb_plan_get_phase(const SkbPlan *self, guint index);

/* @box must have an attempted step. SKB_NO_BOX is the pusher. */
SKB_API const SkbRoute *skb_plan_get_route(const SkbPlan *self, guint box);

/* Adds each cell that the move leaves, enters or changes to an array of SkbPoint. Some come twice. */
SKB_API void skb_plan_add_cells(const SkbPlan *self, GArray *cells);

/* Whether anything follows the push. */
SKB_API gboolean skb_plan_has_effects(const SkbPlan *self);

/* Like skb_game_move(), skb_game_undo() and skb_game_redo(), but they fill in @plan with what
 * happened, and return whether anything moved. An undo's phases lead back, and it has no waves. */
SKB_API gboolean skb_game_move_with_plan(SkbGame *self, SkbDirection direction, SkbPlan *plan);
SKB_API gboolean skb_game_undo_with_plan(SkbGame *self, SkbPlan *plan);
SKB_API gboolean skb_game_redo_with_plan(SkbGame *self, SkbPlan *plan);
SKB_API gboolean skb_plan_is_undo(const SkbPlan *self);

/* Whether a channel with these plates holds its gates open. */
SKB_API gboolean skb_plates_open_gates(guint n_plates, guint n_pressed);

/* Whether a box with these @tiles, an array of SkbPoint, would fall once shifted by @offset. */
SKB_API gboolean skb_level_box_would_fall(const SkbLevel *self, const GArray *tiles,
                                          SkbPoint offset);

/* The facts of a legal move from a free cell, each as the word of a pin. Those that say most come
 * first. */
SKB_API GStrv skb_level_list_facts(const SkbLevel *self, SkbPoint from, SkbDirection direction);
