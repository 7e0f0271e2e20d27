#include "config.h"

#include "export/picture-size.h"

#include <glib/gi18n.h>

gboolean
picture_check_cell_size(int cell_size, int side, int longest, GError **error)
{
  if (cell_size <= longest / side)
    return TRUE;
  g_set_error(
      error, SKB_ERROR, SKB_ERROR_LIMIT,
      _("The picture would be past the limit of %d pixels a side; the largest cell size that fits is %d"),
      longest, longest / side);
  return FALSE;
}
