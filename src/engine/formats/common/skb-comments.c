/* Names what a file had around its content, where another format has no place for it. */

#include "config.h"

#include "formats/common/skb-writer-private.h"
#include "model/skb-details-private.h"

#include <glib/gi18n-lib.h>

static gboolean
has_comments(const SkbDetails *details)
{
  return skb_details_next_comment(details, SKB_COMMENTS_ABOVE, NULL) != NULL ||
         skb_details_next_comment(details, SKB_COMMENTS_BELOW, NULL) != NULL;
}

/* A title such as "Solution/Moves 96/25" says nothing that the moves do not. */
static gboolean
has_telling_solution_title(const SkbLevel *level)
{
  const char *title =
      skb_details_get_solution_title(skb_level_get_details(level), skb_level_get_solution(level));

  return title != NULL && !g_regex_match_simple("^(best|solution|moves|pushes|[^a-z])*+$", title,
                                                G_REGEX_CASELESS, 0);
}

void
skb_writer_lose_comments(SkbWriter *self, const SkbPack *pack, SkbFormat format)
{
  gboolean any_comment = has_comments(skb_pack_get_details(pack));
  gboolean any_title = FALSE;

  for (guint i = 0; i < skb_pack_get_n_levels(pack); i++) {
    const SkbLevel *level = skb_pack_get_level(pack, i);
    any_comment |= has_comments(skb_level_get_details(level));
    any_title = any_title || has_telling_solution_title(level);
  }
  if (any_comment && format != SKB_FORMAT_XML && format != SKB_FORMAT_SKB)
    skb_writer_lose(self,
                    _("Comments are dropped: only the XML pack and the text pack keep them."));
  if (any_title && format != SKB_FORMAT_SOK && format != SKB_FORMAT_SLC)
    skb_writer_lose(
        self, _("The title above a level’s solution is dropped: only classic text keeps it."));
}
