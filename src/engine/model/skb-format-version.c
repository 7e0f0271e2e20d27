#include "model/skb-format-version-private.h"

#include "model/skb-details-internal.h"
#include "model/skb-level-private.h"
#include "model/skb-move-list.h"
#include "model/skb-pin-private.h"

static guint
get_version_of_needs(const SkbLevel *level)
{
  g_auto(GStrv) words = skb_level_split_needs(level);
  guint version = SKB_FIRST_VERSION;

  for (char **word = words; *word != NULL; word++) {
    guint needed = skb_pin_get_version(*word);
    version = MAX(version, needed);
  }
  return version;
}

SkbLevelUses
skb_level_get_uses(const SkbLevel *level)
{
  SkbLevelUses uses = {.move_lists = skb_level_get_n_move_lists(level) > 0};
  gsize area = skb_level_get_area(level);

  for (gsize i = 0; i < area; i++) {
    uses.terrains[level->cells[i].terrain] = TRUE;
    uses.exits |= level->cells[i].goal == SKB_GOAL_EXIT;
  }
  for (int i = 0; i < SKB_N_LETTERS; i++)
    uses.weights |= level->extra_weights[i] > 0;
  return uses;
}

static guint
get_version(const SkbLevelUses *uses)
{
  guint version = uses->weights || uses->move_lists ? SKB_SECOND_VERSION : SKB_FIRST_VERSION;

  if (uses->exits)
    version = SKB_THIRD_VERSION;
  for (int terrain = 0; terrain < SKB_N_TERRAINS; terrain++)
    if (uses->terrains[terrain])
      version = MAX(version, skb_terrains[terrain].version);
  return version;
}

guint
skb_level_get_version(const SkbLevel *level)
{
  SkbLevelUses uses = skb_level_get_uses(level);
  guint of_needs = get_version_of_needs(level);
  guint of_the_rest = get_version(&uses);

  return MAX(of_needs, of_the_rest);
}

guint
skb_pack_get_version(const SkbPack *pack)
{
  guint newest = core_get_newest_version();
  guint version = skb_details_get_n_targets(skb_pack_get_details(pack)) > 0 ? SKB_SECOND_VERSION
                                                                            : SKB_FIRST_VERSION;

  for (guint i = 0; i < skb_pack_get_n_levels(pack) && version < newest; i++) {
    guint needed = skb_level_get_version(skb_pack_get_level(pack, i));
    version = MAX(version, needed);
  }
  return version;
}
