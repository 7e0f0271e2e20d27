#pragma once

#include "document/history/level-entry.h"

#include <gtk/gtk.h>

/* GTK_INVALID_LIST_POSITION for a level that a filter hides. */
static inline guint
list_find_level(GListModel *shown, LevelEntry *entry)
{
  g_autoptr(GObject) in_place = g_list_model_get_item(shown, level_entry_get_index(entry));

  if (in_place == G_OBJECT(entry))
    return level_entry_get_index(entry);
  for (guint i = 0; i < g_list_model_get_n_items(shown); i++) {
    g_autoptr(GObject) other = g_list_model_get_item(shown, i);

    if (other == G_OBJECT(entry))
      return i;
  }
  return GTK_INVALID_LIST_POSITION;
}
