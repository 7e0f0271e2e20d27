#include "config.h"

#include "analysis/skb-mechanic-private.h"
#include "analysis/skb-pins-internal.h"
#include "model/skb-level-internal.h"
#include "model/skb-level-private.h"
#include "model/skb-pin-internal.h"
#include "model/skb-pin-private.h"

#include <glib/gi18n-lib.h>

const SkbMechanicInfo skb_mechanics[SKB_N_MECHANICS] = {
    [SKB_MECHANIC_CHAIN] = {"chain", N_("A chain push"), {.no_chain = TRUE}},
    [SKB_MECHANIC_BOX_ON_SPIKES] = {"box-on-spikes",
                                    N_("A box on spikes"),
                                    {.no_box_on = 1U << SKB_TERRAIN_SPIKES},
                                    SKB_TERRAIN_SPIKES},
    [SKB_MECHANIC_PUSHER_ON_POST] = {"pusher-on-post",
                                     N_("The pusher on a post"),
                                     {.no_pusher_on = 1U << SKB_TERRAIN_POST},
                                     SKB_TERRAIN_POST},
    [SKB_MECHANIC_SLIDE] = {"slide",
                            N_("A slide on ice"),
                            {.no_facts = SKB_FACT_SLIDE},
                            SKB_TERRAIN_ICE},
    [SKB_MECHANIC_PORTAL] = {"portal",
                             N_("A jump through a portal"),
                             {.no_facts = SKB_FACT_PORTAL},
                             SKB_TERRAIN_PORTAL},
    [SKB_MECHANIC_FALL] = {"fall",
                           N_("A fall into a pit"),
                           {.no_facts = SKB_FACT_FALL},
                           SKB_TERRAIN_PIT},
    [SKB_MECHANIC_GATE] = {"gate",
                           N_("A step through a gate"),
                           {.no_box_on = 1U << SKB_TERRAIN_GATE,
                            .no_pusher_on = 1U << SKB_TERRAIN_GATE},
                           SKB_TERRAIN_GATE},
};

/**
 * skb_mechanic_get_name:
 * @mechanic: a mechanic
 *
 * Gets the word for a mechanic in files, such as `box-on-spikes`.
 *
 * Returns: the word, never translated
 */
const char *
skb_mechanic_get_name(SkbMechanic mechanic)
{
  g_return_val_if_fail((guint)mechanic <= SKB_MECHANIC_OTHER, NULL);

  return mechanic == SKB_MECHANIC_OTHER ? "other" : skb_mechanics[mechanic].name;
}

/**
 * skb_mechanic_get_label:
 * @mechanic: a mechanic
 *
 * Names a mechanic for people, such as “A box on spikes”.
 *
 * Returns: the translated label
 */
const char *
skb_mechanic_get_label(SkbMechanic mechanic)
{
  g_return_val_if_fail((guint)mechanic <= SKB_MECHANIC_OTHER, NULL);

  return mechanic == SKB_MECHANIC_OTHER ? _("Another pin") : _(skb_mechanics[mechanic].label);
}

static gboolean
has_two_boxes(const SkbLevel *level)
{
  SkbPiece first = SKB_PIECE_NONE;

  for (gsize i = 0; i < skb_level_get_area(level); i++) {
    SkbPiece piece = level->cells[i].piece;

    if (!skb_piece_is_box(piece))
      continue;
    if (first != SKB_PIECE_NONE && (piece != first || piece == SKB_PIECE_CRATE))
      return TRUE;
    first = piece;
  }
  return FALSE;
}

gboolean
skb_level_allows(const SkbLevel *self, SkbMechanic mechanic)
{
  if (mechanic == SKB_MECHANIC_CHAIN)
    return self->push_limit != 1 && has_two_boxes(self);
  return skb_level_has_terrain(self, skb_mechanics[mechanic].terrain);
}

/**
 * skb_level_get_pinned:
 * @self: a level
 * @mechanic: a mechanic
 *
 * Tells whether the designer has said that every solution must use a mechanic. Whether that is
 * true is for [method@Analysis.check_pins] to say.
 *
 * Returns: whether [method@Level.get_needs] names it
 */
gboolean
skb_level_get_pinned(const SkbLevel *self, SkbMechanic mechanic)
{
  g_return_val_if_fail(self != NULL && (guint)mechanic < SKB_N_MECHANICS, FALSE);

  return skb_level_has_pin(self, skb_mechanics[mechanic].name);
}

/**
 * skb_level_set_pinned:
 * @self: a level
 * @mechanic: a mechanic
 * @pinned: whether every solution must use it
 *
 * Adds a mechanic to the level's needs, or takes it out. The other words stay, known or not.
 */
void
skb_level_set_pinned(SkbLevel *self, SkbMechanic mechanic, gboolean pinned)
{
  g_return_if_fail(self != NULL && (guint)mechanic < SKB_N_MECHANICS);

  skb_level_set_pin(self, skb_mechanics[mechanic].name, pinned);
}

gboolean
skb_mechanic_find(const char *word, SkbMechanic *mechanic)
{
  for (*mechanic = 0; *mechanic < SKB_N_MECHANICS; (*mechanic)++)
    if (g_str_equal(word, skb_mechanics[*mechanic].name))
      return TRUE;
  return FALSE;
}

static GStrv
list_pins(const SkbLevel *self, gboolean with_all_mechanics)
{
  g_auto(GStrv) words = skb_level_split_needs(self);
  g_autoptr(GStrvBuilder) pins = g_strv_builder_new();
  g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
  SkbMechanic mechanic;
  SkbPin pin;

  for (mechanic = 0; mechanic < SKB_N_MECHANICS; mechanic++)
    if (with_all_mechanics ||
        g_strv_contains((const char *const *)words, skb_mechanics[mechanic].name))
      g_strv_builder_add(pins, skb_mechanics[mechanic].name);
  for (char **word = words; *word != NULL; word++)
    if (!skb_mechanic_find(*word, &mechanic) && skb_pin_parse(&pin, *word) &&
        g_hash_table_add(seen, *word))
      g_strv_builder_add(pins, *word);
  return g_strv_builder_end(pins);
}

GStrv
skb_level_list_pins(const SkbLevel *self)
{
  return list_pins(self, FALSE);
}

GStrv
skb_level_list_needs(const SkbLevel *self)
{
  return list_pins(self, TRUE);
}

char *
skb_pin_describe(const char *word)
{
  SkbMechanic mechanic;
  SkbPin pin;

  if (skb_mechanic_find(word, &mechanic))
    return g_strdup(_(skb_mechanics[mechanic].label));
  return skb_pin_parse(&pin, word) ? skb_pin_to_sentence(&pin) : g_strdup(word);
}
