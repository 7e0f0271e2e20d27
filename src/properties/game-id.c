#include "properties/game-id.h"

#include "properties/level-status.h"

const char *
game_id_get(const SkbDetails *details)
{
  const char *name = property_find_name(details, PROPERTY_GAME_ID);

  return name != NULL ? skb_details_get_property(details, name) : "";
}
