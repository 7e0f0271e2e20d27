/* Pins, each named by its word in a level's needs. docs/pins.md has the grammar. */

#pragma once

#include "analysis/skb-analysis.h"

/* The level's pins, each once: the mechanics in their order, and then the others. Words that are no
 * pin are left out. */
SKB_API GStrv skb_level_list_pins(const SkbLevel *self);

/* Those of them that LURD letters win without. */
SKB_API GStrv skb_level_list_avoided_pins(const SkbLevel *self, const char *moves,
                                          GCancellable *cancellable);

/* A pin in translated words, such as "B falls before A reaches 5,2". A word that is no pin stays. */
SKB_API char *skb_pin_describe(const char *word);

/* Asks whether every solution keeps a pin, which need not be one of the level's. With a "no",
 * @without gets a solution that does not. A word that is no pin has no answer. */
SKB_API SkbAnswer skb_analysis_check_pin(SkbAnalysis *self, const char *pin, char **without,
                                         GCancellable *cancellable);

/* Only reads what is known. */
SKB_API SkbAnswer skb_analysis_get_pin(const SkbAnalysis *self, const char *pin);

/* What the level is about: a few pins that are proved, the most telling first. None implies
 * another. The time limit is for all of them; if it cut the search short, there may be stronger
 * ones. */
SKB_API GStrv skb_analysis_find_about(SkbAnalysis *self, gboolean *is_complete,
                                      GCancellable *cancellable);
