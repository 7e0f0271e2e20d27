/* Changes to the pins in a level's needs. Words that a change does not concern stay as they are. */

#pragma once

#include "model/skb-level.h"

/* Gives the new place of a cell, or a negative one if it is gone. */
typedef SkbPoint (*SkbCellMap)(SkbPoint cell, gconstpointer data);

/* A cell that is gone gets a place that no board has, so that its pin never holds by chance. */
SKB_API void skb_level_move_pins(SkbLevel *self, SkbCellMap map, gconstpointer data);

/* With @trade, the pins of @to get the letter @from. */
SKB_API void skb_level_reletter_pins(SkbLevel *self, SkbPiece from, SkbPiece to, gboolean trade);

SKB_API void skb_level_remove_pin(SkbLevel *self, const char *pin);
