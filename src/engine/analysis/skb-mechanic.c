#include "config.h"

#include "analysis/skb-mechanic-private.h"
#include "analysis/skb-pins-internal.h"
#include "model/skb-level-internal.h"
#include "model/skb-pin-internal.h"
#include "model/skb-pin-private.h"

#include <glib/gi18n-lib.h>

const SkbMechanicInfo skb_mechanics[SKB_N_MECHANICS] = {
    [SKB_MECHANIC_CHAIN] =
        {
            "chain",
            {.no_chain = TRUE},
            N_("A chain push"),
            N_("The level must need a chain push, but can be won without one"),
            N_("It could not be proved that the level needs a chain push"),
        },
    [SKB_MECHANIC_BOX_ON_SPIKES] =
        {
            "box-on-spikes",
            {.no_box_on = 1U << SKB_TERRAIN_SPIKES},
            N_("A box on spikes"),
            N_("The level must need a box on spikes, but can be won without one"),
            N_("It could not be proved that the level needs a box on spikes"),
        },
    [SKB_MECHANIC_PUSHER_ON_POST] =
        {
            "pusher-on-post",
            {.no_pusher_on = 1U << SKB_TERRAIN_POST},
            N_("The pusher on a post"),
            N_("The level must need the pusher on a post, but can be won without that"),
            N_("It could not be proved that the level needs the pusher on a post"),
        },
    [SKB_MECHANIC_SLIDE] =
        {
            "slide",
            {.no_facts = SKB_FACT_SLIDE},
            N_("A slide on ice"),
            N_("The level must need a slide on ice, but can be won without one"),
            N_("It could not be proved that the level needs a slide on ice"),
            SKB_TERRAIN_ICE,
        },
    [SKB_MECHANIC_PORTAL] =
        {
            "portal",
            {.no_facts = SKB_FACT_PORTAL},
            N_("A jump through a portal"),
            N_("The level must need a jump through a portal, but can be won without one"),
            N_("It could not be proved that the level needs a jump through a portal"),
            SKB_TERRAIN_PORTAL,
        },
    [SKB_MECHANIC_FALL] =
        {
            "fall",
            {.no_facts = SKB_FACT_FALL},
            N_("A fall into a pit"),
            N_("The level must need a fall into a pit, but can be won without one"),
            N_("It could not be proved that the level needs a fall into a pit"),
            SKB_TERRAIN_PIT,
        },
    [SKB_MECHANIC_GATE] =
        {
            "gate",
            {.no_box_on = 1U << SKB_TERRAIN_GATE, .no_pusher_on = 1U << SKB_TERRAIN_GATE},
            N_("A step through a gate"),
            N_("The level must need a step through a gate, but can be won without one"),
            N_("It could not be proved that the level needs a step through a gate"),
            SKB_TERRAIN_GATE,
        },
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
  g_return_val_if_fail((guint)mechanic < SKB_N_MECHANICS, NULL);
  return skb_mechanics[mechanic].name;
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
  g_return_val_if_fail((guint)mechanic < SKB_N_MECHANICS, NULL);
  return _(skb_mechanics[mechanic].label);
}

gboolean
skb_level_involves(const SkbLevel *self, SkbMechanic mechanic)
{
  g_return_val_if_fail(self != NULL && (guint)mechanic < SKB_N_MECHANICS, FALSE);

  SkbTerrain terrain = skb_mechanics[mechanic].shown_with;
  return terrain == SKB_TERRAIN_FLOOR || skb_level_has_terrain(self, terrain) ||
         skb_level_get_pinned(self, mechanic);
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

  g_auto(GStrv) words = skb_level_split_needs(self);
  return g_strv_contains((const char *const *)words, skb_mechanics[mechanic].name);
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

  if (skb_level_get_pinned(self, mechanic) == !!pinned)
    return;

  const char *name = skb_mechanics[mechanic].name;
  g_autofree char *added = g_strconcat(skb_level_get_needs(self), " ", name, NULL);

  if (pinned)
    skb_level_set_needs(self, g_strchug(added));
  else
    skb_level_remove_pin(self, name);
}

gboolean
skb_mechanic_find(const char *word, SkbMechanic *mechanic)
{
  for (*mechanic = 0; *mechanic < SKB_N_MECHANICS; (*mechanic)++)
    if (g_str_equal(word, skb_mechanics[*mechanic].name))
      return TRUE;
  return FALSE;
}

GStrv
skb_level_list_pins(const SkbLevel *self)
{
  g_auto(GStrv) words = skb_level_split_needs(self);
  g_autoptr(GStrvBuilder) pins = g_strv_builder_new();
  g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
  SkbMechanic mechanic;
  SkbPin pin;

  for (mechanic = 0; mechanic < SKB_N_MECHANICS; mechanic++)
    if (g_strv_contains((const char *const *)words, skb_mechanics[mechanic].name))
      g_strv_builder_add(pins, skb_mechanics[mechanic].name);
  for (char **word = words; *word != NULL; word++)
    if (!skb_mechanic_find(*word, &mechanic) && skb_pin_parse(&pin, *word) &&
        g_hash_table_add(seen, *word))
      g_strv_builder_add(pins, *word);
  return g_strv_builder_end(pins);
}

const char *
skb_pin_get_label(const char *pin)
{
  SkbMechanic mechanic;

  return skb_mechanic_find(pin, &mechanic) ? skb_mechanic_get_label(mechanic) : pin;
}
