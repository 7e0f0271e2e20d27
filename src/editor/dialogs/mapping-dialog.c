#include "editor/dialogs/mapping-dialog.h"

#include "editor/dialogs/dialog.h"
#include "editor/dialogs/tile-row.h"
#include "editor/miniature.h"
#include "editor/template.h"

#include <glib/gi18n.h>

/* A map with more unknown tiles than this is art; the rest count as decoration. */
#define MAX_TILES 300

G_DECLARE_FINAL_TYPE(MappingDialog, mapping_dialog, APP, MAPPING_DIALOG, AdwWindow)

struct _MappingDialog {
  AdwWindow parent;
  char *path;
  char *encoding;
  gboolean is_classic; /* the question is about glyphs */
  OpenedFunc use;
  Opening *mapped; /* with the answers so far */

  GtkWidget *open_button;
  GtkLabel *intro;
  GtkListBox *tiles;
  GtkDrawingArea *preview;
  GtkLabel *preview_label;
};

G_DEFINE_FINAL_TYPE(MappingDialog, mapping_dialog, ADW_TYPE_WINDOW)

static void
use_answers(MappingDialog *self)
{
  /* An answer may have changed since the key was pressed. */
  if (!gtk_widget_get_sensitive(self->open_button))
    return;

  GtkWindow *parent = gtk_window_get_transient_for(GTK_WINDOW(self));
  g_autoptr(MappingDialog) kept = g_object_ref(self);

  gtk_window_destroy(GTK_WINDOW(self));
  kept->use(parent, kept->mapped);
}

static void
mapping_dialog_finalize(GObject *object)
{
  MappingDialog *self = APP_MAPPING_DIALOG(object);

  g_free(self->path);
  g_free(self->encoding);
  g_clear_pointer(&self->mapped, opening_free);
  G_OBJECT_CLASS(mapping_dialog_parent_class)->finalize(object);
}

static void
mapping_dialog_class_init(MappingDialogClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = mapping_dialog_finalize;
  template_load(klass, "mapping-dialog");
  template_child(klass, MappingDialog, open_button);
  template_child(klass, MappingDialog, intro);
  template_child(klass, MappingDialog, tiles);
  template_child(klass, MappingDialog, preview);
  template_child(klass, MappingDialog, preview_label);
  template_callback(klass, use_answers);
}

static void
mapping_dialog_init(MappingDialog *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}

static void
draw_preview(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const MappingDialog *self = data;

  if (self->mapped->pack != NULL)
    miniature_draw_level(GTK_WIDGET(area), cr, skb_pack_get_level(self->mapped->pack, 0));
}

static char *
dup_mapping(MappingDialog *self)
{
  GString *mapping = g_string_new(NULL);
  GtkListBoxRow *row = NULL;

  for (int i = 0; (row = gtk_list_box_get_row_at_index(self->tiles, i)) != NULL; i++) {
    g_autofree char *pair = tile_row_dup_mapping(APP_TILE_ROW(row));

    g_string_append_printf(mapping, i > 0 ? ",%s" : "%s", pair);
  }
  return g_string_free(mapping, FALSE);
}

static gboolean
is_bare(const SkbLevel *level)
{
  g_autoptr(SkbLevel) bare = skb_level_new(skb_level_get_width(level), skb_level_get_height(level));

  return skb_level_same_puzzle(level, bare);
}

static const char *
explain_no_board(MappingDialog *self)
{
  GtkListBoxRow *row = NULL;

  for (int i = 0; (row = gtk_list_box_get_row_at_index(self->tiles, i)) != NULL; i++)
    if (self->mapped->error != NULL && tile_row_has_meaning(APP_TILE_ROW(row)))
      return self->mapped->error->message;
  return self->is_classic ? _("The board appears here once its glyphs have a meaning.")
                          : _("The board appears here once a tile has a meaning.");
}

static void
read_again(MappingDialog *self)
{
  g_clear_pointer(&self->mapped, opening_free);
  self->mapped = opening_new(self->path, self->encoding);
  self->mapped->mapping = dup_mapping(self);
  opening_run(self->mapped, NULL);

  gboolean usable =
      self->mapped->pack != NULL && !is_bare(skb_pack_get_level(self->mapped->pack, 0));
  gtk_widget_set_sensitive(self->open_button, usable);
  gtk_label_set_text(self->preview_label,
                     usable ? _("The board with these answers") : explain_no_board(self));
  gtk_widget_queue_draw(GTK_WIDGET(self->preview));
}

void
mapping_dialog_show(GtkWindow *parent, const Opening *opening, OpenedFunc use)
{
  MappingDialog *self = g_object_new(mapping_dialog_get_type(), NULL);
  g_autoptr(GHashTable) pictures = tile_row_make_picture_cache();
  SkbFormat format = skb_reader_get_found_format(opening->reader);

  self->path = g_strdup(opening->path);
  self->encoding = g_strdup(opening->encoding);
  self->is_classic = format == SKB_FORMAT_SOK || format == SKB_FORMAT_SLC;
  self->use = use;
  if (self->is_classic) {
    gtk_window_set_title(GTK_WINDOW(self), _("What Are These Glyphs?"));
    gtk_label_set_text(
        self->intro,
        _("Classic Sokoban does not have these glyphs. Say what each one is; a level with an unknown one is left out."));
  }
  for (guint i = 0; i < MIN(skb_reader_get_n_foreign_tiles(opening->reader), MAX_TILES); i++) {
    const SkbForeignTile *tile = skb_reader_get_foreign_tile(opening->reader, i);
    GtkWidget *row = self->is_classic ? tile_row_new_glyph(tile) : tile_row_new(tile, pictures);

    g_signal_connect_swapped(row, "changed", G_CALLBACK(read_again), self);
    gtk_list_box_append(self->tiles, row);
  }
  gtk_drawing_area_set_draw_func(self->preview, draw_preview, self, NULL);
  read_again(self);
  dialog_present(self, parent, gtk_list_box_get_row_at_index(self->tiles, 0));
}
