#include "common/game-id.h"

#include <sokenban-internal.h>

const char *
game_id_get(const SkbDetails *details)
{
  return property_get(details, PROPERTY_GAME_ID);
}

char *
game_id_dup_new(const SkbDetails *details, const char *path)
{
  g_autofree char *slug = skb_slug_new(skb_details_get_title(details));
  g_autofree char *origin =
      path != NULL ? g_strjoin("\n", g_get_host_name(), path, skb_details_get_author(details), NULL)
                   : g_uuid_string_random();
  g_autofree char *mark = g_compute_checksum_for_string(G_CHECKSUM_SHA256, origin, -1);

  return g_strdup_printf("%s-%.8s", *slug != '\0' ? slug : "game", mark);
}
