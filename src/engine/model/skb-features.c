#include "model/skb-features-private.h"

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

SkbFeatures
skb_level_get_features(const SkbLevel *level)
{
  SkbFeatures features = {.new_need = find_new_need(skb_level_get_needs(level)),
                          .move_lists = skb_level_get_n_move_lists(level) > 0};
  gsize area = skb_level_get_area(level);

  for (gsize i = 0; i < area; i++)
    features.terrains[level->cells[i].terrain] = TRUE;
  for (int i = 0; i < SKB_N_LETTERS; i++)
    features.weights |= level->extra_weights[i] > 0;
  return features;
}

static guint
get_version(const SkbFeatures *features)
{
  guint version = features->weights || features->move_lists || features->new_need != NULL
                      ? SKB_SECOND_VERSION
                      : SKB_FIRST_VERSION;

  for (int terrain = 0; terrain < SKB_N_TERRAINS; terrain++)
    if (features->terrains[terrain])
      version = MAX(version, skb_terrains[terrain].version);
  return version;
}

guint
skb_level_get_version(const SkbLevel *level)
{
  SkbFeatures features = skb_level_get_features(level);
  return get_version(&features);
}

guint
skb_pack_get_version(const SkbPack *pack)
{
  guint newest = skb_get_newest_version();
  guint version = skb_details_get_n_targets(skb_pack_get_details(pack)) > 0 ? SKB_SECOND_VERSION
                                                                            : SKB_FIRST_VERSION;

  for (guint i = 0; i < skb_pack_get_n_levels(pack) && version < newest; i++) {
    guint needed = skb_level_get_version(skb_pack_get_level(pack, i));
    version = MAX(version, needed);
  }
  return version;
}

guint
skb_get_newest_version(void)
{
  SkbFeatures all = {.weights = TRUE};

  for (int terrain = 0; terrain < SKB_N_TERRAINS; terrain++)
    all.terrains[terrain] = TRUE;
  return get_version(&all);
}
