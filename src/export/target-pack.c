#include "export/target-pack.h"

#include "properties/level-status.h"

gboolean
target_takes_level(const SkbTarget *target, const SkbLevel *level)
{
  return !(skb_target_get_flags(target) & SKB_TARGET_FLAGS_FINAL_ONLY) ||
         level_get_status(level) == STATUS_FINAL;
}

static void
strip_notes(SkbDetails *details)
{
  skb_details_set_notes(details, NULL);
  skb_details_remove_comments(details);
}

static gboolean
wins(const SkbLevel *level, const char *text)
{
  g_autofree char *moves = skb_moves_expand(text, NULL);
  g_autoptr(SkbGame) game = moves != NULL && *moves != '\0' ? skb_game_new(level, NULL) : NULL;

  return game != NULL && skb_game_replay(game, moves) == SKB_REPLAY_WON;
}

/* Classic text gives its further solutions, its saved games and their notes such names, unless the
 * moves have a title of their own. */
static void
strip_solutions(SkbLevel *level)
{
  SkbDetails *details = skb_level_get_details(level);

  skb_level_set_solution(level, NULL);
  skb_level_assign_move_lists(level, NULL);
  for (guint i = skb_details_get_n_properties(details); i-- > 0;) {
    const char *name = skb_details_get_property_name(details, i);
    g_autofree char *lower = g_ascii_strdown(name, -1);

    if (g_str_has_prefix(lower, "solution") || strstr(lower, " solution") != NULL ||
        g_str_has_prefix(lower, "saved game") ||
        wins(level, skb_details_get_property(details, name)))
      skb_details_remove_property(details, name);
  }
}

void
pack_remove_targets(SkbPack *pack)
{
  SkbDetails *details = skb_pack_get_details(pack);

  while (skb_details_get_n_targets(details) > 0)
    skb_details_remove_target(details, 0);
}

SkbPack *
target_dup_pack(const SkbTarget *target, const SkbPack *pack)
{
  SkbTargetFlags flags = skb_target_get_flags(target);
  SkbPack *copy = skb_pack_new();

  skb_details_assign(skb_pack_get_details(copy), skb_pack_get_details(pack));
  pack_remove_targets(copy);
  if (flags & SKB_TARGET_FLAGS_NO_NOTES)
    strip_notes(skb_pack_get_details(copy));

  for (guint i = 0; i < skb_pack_get_n_levels(pack); i++) {
    if (!target_takes_level(target, skb_pack_get_level(pack, i)))
      continue;

    g_autoptr(SkbLevel) level = skb_level_copy(skb_pack_get_level(pack, i));
    if (flags & SKB_TARGET_FLAGS_NO_NOTES)
      strip_notes(skb_level_get_details(level));
    if (flags & SKB_TARGET_FLAGS_NO_SOLUTIONS)
      strip_solutions(level);
    skb_pack_add_level(copy, level);
  }
  return copy;
}
