#include "editor/label.h"

#include <glib/gi18n.h>

#define TOOLTIP_KEY "label-tooltip"

void
label_show_text(GtkLabel *label, const char *text)
{
  if (text != NULL && !g_str_equal(text, gtk_label_get_text(label)))
    gtk_label_set_text(label, text);
  gtk_widget_set_visible(GTK_WIDGET(label), text != NULL);
}

static gboolean
fill_tooltip(GObject *widget, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
  gtk_tooltip_set_text(tooltip, g_object_get_data(widget, TOOLTIP_KEY));
  return TRUE;
}

void
label_set_tooltip(gpointer widget, const char *text)
{
  const char *old = g_object_get_data(widget, TOOLTIP_KEY);

  if (g_strcmp0(text, old) == 0)
    return;
  if (old == NULL)
    g_signal_connect(widget, "query-tooltip", G_CALLBACK(fill_tooltip), NULL);
  else if (text == NULL)
    g_signal_handlers_disconnect_by_func(widget, fill_tooltip, NULL);
  g_object_set_data_full(widget, TOOLTIP_KEY, g_strdup(text), g_free);
  gtk_widget_set_has_tooltip(widget, text != NULL && *text != '\0');
  gtk_accessible_update_property(widget, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                 text != NULL ? text : "", -1);
}

char *
label_dup_size(int width, int height)
{
  const char *mark = gtk_widget_get_default_direction() == GTK_TEXT_DIR_RTL ? "\u200e" : "";

  return g_strdup_printf("%s%d × %d", mark, width, height);
}

char *
label_dup_score(guint n_pushes, guint n_moves)
{
  g_autofree char *pushes = g_strdup_printf(ngettext("%u push", "%u pushes", n_pushes), n_pushes);
  g_autofree char *moves = g_strdup_printf(ngettext("%u move", "%u moves", n_moves), n_moves);

  /* Translators: a count of pushes and a count of moves, as in "12 pushes, 40 moves". */
  return g_strdup_printf(C_("score", "%s, %s"), pushes, moves);
}

char *
label_dup_ink(Ink ink)
{
  if (ink.layer == LAYER_TERRAIN && skb_terrain_has_channel(ink.value) && ink.channel != 0)
    return g_strdup_printf("%s %d", skb_terrain_get_label(ink.value), ink.channel);
  if (ink.layer == LAYER_TERRAIN)
    return g_strdup(skb_terrain_get_label(ink.value));
  if (ink.layer == LAYER_PIECE)
    return ink.value != SKB_PIECE_NONE ? piece_dup_name(ink.value) : g_strdup(_("Box"));
  if (ink.value == SKB_GOAL_EXIT)
    return g_strdup(_("Exit"));
  return skb_piece_is_letter(ink.value) ? g_strdup_printf(_("Goal %c"), ink.value)
                                        : g_strdup(_("Goal"));
}
