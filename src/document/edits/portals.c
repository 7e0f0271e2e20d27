#include "document/edits/portals.h"

#include "document/refusal.h"

#include <glib/gi18n.h>

static guint
count_portals(Document *document, guint channel)
{
  return channels_count_portals(document_get_channels(document), document_get_level(document),
                                channel);
}

/* The first channel after @after with so many portals, or 0. */
static guint
find_channel(Document *document, guint n_portals, guint after)
{
  for (guint channel = after + 1; channel <= SKB_MAX_CHANNEL; channel++)
    if (count_portals(document, channel) == n_portals)
      return channel;
  return 0;
}

guint
portals_get_lone_channel(Document *document)
{
  return find_channel(document, 1, 0);
}

guint
portals_get_next_channel(Document *document)
{
  guint lone = portals_get_lone_channel(document);

  return lone != 0 ? lone : find_channel(document, 0, 0);
}

static gboolean
refuse_more_portals(GError **error)
{
  return refuse(error, _("A level has room for 9 pairs of portals. Erase a pair first."));
}

gboolean
portals_check_free_channels(Document *document, guint n_wanted, GError **error)
{
  guint n_free = 0;

  for (guint channel = 1; channel <= SKB_MAX_CHANNEL; channel++)
    n_free += count_portals(document, channel) == 0;
  return n_free >= n_wanted || refuse_more_portals(error);
}

void
portals_paint(Document *document, SkbPoint at)
{
  guint channel = portals_get_next_channel(document);

  if (channel != 0 && cell_read(document_get_level(document), at).terrain != SKB_TERRAIN_PORTAL)
    document_paint(document, at, (Ink){LAYER_TERRAIN, SKB_TERRAIN_PORTAL, channel});
}

gboolean
portals_make_room(Document *document, SkbLevel *patch, GError **error)
{
  g_autoptr(Channels) pasted = channels_new();
  CellRect rect = cell_rect_of_level(patch);
  guint moved[SKB_MAX_CHANNEL + 1] = {0};
  guint fresh = 0;

  for (guint channel = 1; channel <= SKB_MAX_CHANNEL; channel++) {
    guint n_pasted = channels_count_portals(pasted, patch, channel);
    guint n_present = count_portals(document, channel);

    moved[channel] = channel;
    if (n_pasted == 0 || n_present == 0 || n_pasted + n_present == 2)
      continue;
    do {
      fresh = find_channel(document, 0, fresh);
    } while (fresh != 0 && channels_count_portals(pasted, patch, fresh) > 0);
    if (fresh == 0)
      return refuse_more_portals(error);
    moved[channel] = fresh;
  }
  FOR_EACH_CELL (at, rect)
    if (cell_read(patch, at).terrain == SKB_TERRAIN_PORTAL)
      skb_level_set_channel(patch, at.x, at.y, moved[cell_read(patch, at).channel]);
  return TRUE;
}
