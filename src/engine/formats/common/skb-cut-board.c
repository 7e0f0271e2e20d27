#include "config.h"

#include "core/cut.h"
#include "formats/common/skb-cut-board-private.h"
#include "model/skb-level-private.h"

#include <glib/gi18n-lib.h>

gboolean
skb_board_looks_cut(const SkbLevel *level)
{
  CoreBoard board = skb_level_get_board(level);

  return core_judge_board(&board) == CORE_LOOKS_CUT;
}

void
skb_reader_warn_of_cut(SkbReader *self, guint line)
{
  skb_reader_warn(
      self, line,
      _("The file ends in a board that looks unfinished, so it may be cut short; if it is whole, add an empty line"));
}

void
skb_board_mark_whole(const SkbLevel *level, GString *out)
{
  if (skb_board_looks_cut(level))
    g_string_append_c(out, '\n');
}
