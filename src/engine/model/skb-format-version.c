#include "model/skb-format-version-private.h"

#include "model/skb-details-internal.h"
#include "model/skb-level-private.h"
#include "model/skb-move-list.h"

static const char *
find_new_need(const char *needs)
{
  static const char *const names[] = {"slide", "portal", "fall", "gate"};

  while (*needs != '\0') {
    gsize length = strcspn(needs, " \t\r\n");
    for (gsize i = 0; i < G_N_ELEMENTS(names); i++)
      if (strlen(names[i]) == length && strncmp(needs, names[i], length) == 0)
        return names[i];
    needs += MAX(length, 1);
  }
  return NULL;
}

SkbLevelUses
skb_level_get_uses(const SkbLevel *level)
{
  SkbLevelUses uses = {.new_need = find_new_need(skb_level_get_needs(level)),
                       .move_lists = skb_level_get_n_move_lists(level) > 0};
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
  guint version = uses->weights || uses->move_lists || uses->new_need != NULL ? SKB_SECOND_VERSION
                                                                              : SKB_FIRST_VERSION;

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
  return get_version(&uses);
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
