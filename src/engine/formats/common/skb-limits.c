#include "config.h"

#include "formats/common/skb-limits-private.h"
#include "formats/io/skb-file-private.h"
#include "model/skb-details-private.h"
#include "model/skb-move-list.h"

#include <glib/gi18n-lib.h>

gboolean
skb_check_n_lines(guint n_lines, GError **error)
{
  if (n_lines <= SKB_MAX_LINES)
    return TRUE;
  g_set_error(error, SKB_ERROR, SKB_ERROR_LIMIT, _("The file has more lines than the limit of %d"),
              SKB_MAX_LINES);
  return FALSE;
}

gboolean
skb_check_pack_limits(guint n_levels, gsize n_cells, gsize n_properties, GError **error)
{
  if (n_levels > SKB_MAX_LEVELS)
    g_set_error(error, SKB_ERROR, SKB_ERROR_LIMIT,
                _("The pack has more levels than the limit of %d"), SKB_MAX_LEVELS);
  else if (n_cells > SKB_MAX_PACK_CELLS)
    g_set_error(error, SKB_ERROR, SKB_ERROR_LIMIT,
                _("The pack has more cells than the limit of %d"), SKB_MAX_PACK_CELLS);
  else if (n_properties > SKB_MAX_PROPERTIES)
    g_set_error(error, SKB_ERROR, SKB_ERROR_LIMIT,
                _("The pack has more properties than the limit of %d"), SKB_MAX_PROPERTIES);
  else
    return TRUE;
  return FALSE;
}

static gsize
measure_text(const SkbLevel *level)
{
  const SkbDetails *details = skb_level_get_details(level);
  gsize size = strlen(skb_level_get_id(level)) + strlen(skb_level_get_needs(level)) +
               strlen(skb_level_get_solution(level)) + strlen(skb_details_get_title(details)) +
               strlen(skb_details_get_author(details)) + strlen(skb_details_get_notes(details));

  for (guint i = 0; i < skb_details_get_n_properties(details); i++) {
    const char *name = skb_details_get_property_name(details, i);
    size += strlen(name) + strlen(skb_details_get_property(details, name));
  }
  for (guint i = 0; i < skb_level_get_n_move_lists(level); i++) {
    const char *name = NULL;
    size += strlen(skb_level_get_move_list(level, i, &name, NULL));
    size += strlen(name);
  }
  for (int place = 0; place < SKB_N_COMMENT_PLACES; place++)
    for (const char *comment = NULL;
         (comment = skb_details_next_comment(details, place, comment)) != NULL;)
      size += strlen(comment) + 1;
  return size;
}

/* The levels' size as text is limited to bound the memory, and the files' size to bound the time. */
gboolean
skb_folder_size_add(SkbFolderSize *self, const SkbLevel *level, GBytes *file, GError **error)
{
  self->n_file_bytes += g_bytes_get_size(file);
  self->n_text_bytes += level != NULL ? measure_text(level) : 0;
  if (self->n_text_bytes <= SKB_MAX_FILE_SIZE && self->n_file_bytes <= (guint64)SKB_MAX_FOLDER_MIB
                                                                           << 20)
    return TRUE;
  g_set_error(error, SKB_ERROR, SKB_ERROR_LIMIT,
              _("The folder is past the limit of %d MiB of text or of %d MiB of files"),
              SKB_MAX_FILE_MIB, SKB_MAX_FOLDER_MIB);
  return FALSE;
}
