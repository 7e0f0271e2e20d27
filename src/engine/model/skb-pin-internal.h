/* The pins in a level's needs, and changes to them. Words that a change does not concern stay as they are. */

#pragma once

#include "model/skb-cell-map-internal.h"

/* A cell that is gone gets a place that no board has, so that its pin never holds by chance. */
SKB_API void skb_level_move_pins(SkbLevel *self, SkbCellMap map, gconstpointer data);

/* With @trade, the pins of @to get the letter @from. */
SKB_API void skb_level_reletter_pins(SkbLevel *self, SkbPiece from, SkbPiece to, gboolean trade);

SKB_API gboolean skb_level_has_pin(const SkbLevel *self, const char *pin);
SKB_API void skb_level_set_pin(SkbLevel *self, const char *pin, gboolean pinned);

/* Keeps only the pins that name a mechanic, and the words that are no pins. */
SKB_API void skb_level_remove_detailed_pins(SkbLevel *self);

/* For a pin that was typed in any letter case, its word. Anything else stays as it is. */
SKB_API char *skb_pin_fold_case(const char *typed);

/* The word of a pin, with any box in place of each that it names. */
SKB_API char *skb_pin_for_any_box(const char *word);

/* A piece that a pin names, or a cell that one must reach. */
typedef struct {
  SkbPiece piece; /* with a cell, SKB_PIECE_NONE for any box */
  gboolean has_cell;
  SkbPoint cell;
} SkbPinSubject;

/* An array of them, which is empty for a word that is no pin. */
SKB_API GArray *skb_pin_list_subjects(const char *word);
