#include "editor/dialogs/tile-row.h"

#include "document/signals.h"
#include "editor/label.h"
#include "editor/template.h"

#include <glib/gi18n.h>

#define MAX_PICTURE_SIDE 8192

struct _TileRow {
  AdwActionRow parent;
  char *key;
  GPtrArray *meanings; /* one for each choice */

  GtkImage *picture;
  GtkDropDown *choice;
};

G_DEFINE_FINAL_TYPE(TileRow, tile_row, ADW_TYPE_ACTION_ROW)

static guint changed_signal;

static void
on_chosen(TileRow *self)
{
  g_signal_emit(self, changed_signal, 0);
}

static void
tile_row_finalize(GObject *object)
{
  g_free(APP_TILE_ROW(object)->key);
  g_ptr_array_unref(APP_TILE_ROW(object)->meanings);
  G_OBJECT_CLASS(tile_row_parent_class)->finalize(object);
}

static void
tile_row_class_init(TileRowClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = tile_row_finalize;
  changed_signal = signal_declare(klass, "changed", G_TYPE_NONE);
  template_load(klass, "tile-row");
  template_child(klass, TileRow, picture);
  template_child(klass, TileRow, choice);
  template_callback(klass, on_chosen);
}

static void
add_choice(TileRow *self, GtkStringList *labels, const char *meaning, const char *label)
{
  g_ptr_array_add(self->meanings, g_strdup(meaning));
  gtk_string_list_append(labels, label);
}

static void
add_letter_choices(TileRow *self, GtkStringList *labels, Layer layer, const char *meaning)
{
  for (int letter = 'A'; letter <= 'Z'; letter++) {
    g_ptr_array_add(self->meanings, g_strdup_printf("%s:%c", meaning, letter));
    gtk_string_list_take(labels, label_dup_ink((Ink){.layer = layer, .value = letter}));
  }
}

static void
add_terrain_choices(TileRow *self, GtkStringList *labels, SkbTerrain first, SkbTerrain last)
{
  g_autoptr(GEnumClass) terrains = g_type_class_ref(SKB_TYPE_TERRAIN);

  for (SkbTerrain terrain = first; terrain <= MIN(last, (SkbTerrain)terrains->maximum); terrain++) {
    const char *name = g_enum_get_value(terrains, terrain)->value_nick;

    if (!skb_terrain_has_channel(terrain)) {
      add_choice(self, labels, name, skb_terrain_get_label(terrain));
      continue;
    }
    for (guint channel = 1; channel <= SKB_MAX_CHANNEL; channel++) {
      g_ptr_array_add(self->meanings, g_strdup_printf("%s:%u", name, channel));
      gtk_string_list_take(labels, label_dup_ink((Ink){LAYER_TERRAIN, terrain, channel}));
    }
  }
}

static void
add_piece_choices(TileRow *self, GtkStringList *labels)
{
  add_choice(self, labels, "goal", _("Goal"));
  add_choice(self, labels, "crate", _("Crate"));
  add_choice(self, labels, "pusher", _("Pusher"));
  add_choice(self, labels, "crate+goal", _("Crate on a Goal"));
  add_choice(self, labels, "pusher+goal", _("Pusher on a Goal"));
}

static void
tile_row_init(TileRow *self)
{
  self->meanings = g_ptr_array_new_with_free_func(g_free);
  gtk_widget_init_template(GTK_WIDGET(self));
}

GHashTable *
tile_row_make_picture_cache(void)
{
  return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_object_unref);
}

/* The map names the file, so it may be anything at all. */
static GdkPixbuf *
load_picture(const char *path, GHashTable *pictures)
{
  GdkPixbuf *picture = g_hash_table_lookup(pictures, path);
  int width = 0;
  int height = 0;

  if (picture != NULL)
    return picture;
  if (!g_file_test(path, G_FILE_TEST_IS_REGULAR) ||
      gdk_pixbuf_get_file_info(path, &width, &height) == NULL ||
      MAX(width, height) > MAX_PICTURE_SIDE)
    return NULL;
  picture = gdk_pixbuf_new_from_file(path, NULL);
  if (picture != NULL)
    g_hash_table_insert(pictures, g_strdup(path), picture);
  return picture;
}

static void
show_picture(TileRow *self, const SkbForeignTile *tile, GHashTable *pictures)
{
  GdkRectangle part = {0};
  const char *path =
      skb_foreign_tile_get_picture(tile, &part.x, &part.y, &part.width, &part.height);
  GdkPixbuf *whole = path != NULL ? load_picture(path, pictures) : NULL;

  if (whole == NULL)
    return;

  GdkRectangle bounds = {0, 0, gdk_pixbuf_get_width(whole), gdk_pixbuf_get_height(whole)};
  if (!gdk_rectangle_intersect(&bounds, part.width > 0 ? &part : &bounds, &part))
    return;

  int size = gtk_image_get_pixel_size(self->picture);
  g_autoptr(GdkPixbuf) cut =
      gdk_pixbuf_new_subpixbuf(whole, part.x, part.y, part.width, part.height);
  g_autoptr(GdkPixbuf) scaled = gdk_pixbuf_scale_simple(
      cut, size, size, part.width < size ? GDK_INTERP_NEAREST : GDK_INTERP_BILINEAR);
  gtk_image_set_from_gicon(self->picture, G_ICON(scaled));
}

static TileRow *
make_row(const SkbForeignTile *tile)
{
  TileRow *self = g_object_new(TYPE_TILE_ROW, NULL);
  const char *name = skb_foreign_tile_get_name(tile);
  guint n_uses = skb_foreign_tile_get_n_uses(tile);
  g_autofree char *uses =
      g_strdup_printf(ngettext("Used %u time", "Used %u times", n_uses), n_uses);

  self->key = g_strdup(skb_foreign_tile_get_key(tile));
  adw_preferences_row_set_title(ADW_PREFERENCES_ROW(self),
                                name != NULL && *name != '\0' ? name : self->key);
  adw_action_row_set_subtitle(ADW_ACTION_ROW(self), uses);
  /* It is the button inside that takes the focus. */
  gtk_accessible_update_property(
      GTK_ACCESSIBLE(gtk_widget_get_first_child(GTK_WIDGET(self->choice))),
      GTK_ACCESSIBLE_PROPERTY_LABEL, adw_preferences_row_get_title(ADW_PREFERENCES_ROW(self)), -1);
  return self;
}

GtkWidget *
tile_row_new(const SkbForeignTile *tile, GHashTable *pictures)
{
  TileRow *self = make_row(tile);
  g_autoptr(GtkStringList) labels = gtk_string_list_new(NULL);

  add_choice(self, labels, "none", _("Decoration"));
  add_terrain_choices(self, labels, SKB_TERRAIN_FLOOR, SKB_TERRAIN_SPIKES);
  add_piece_choices(self, labels);
  add_choice(self, labels, "exit", _("Exit"));
  add_terrain_choices(self, labels, SKB_TERRAIN_ICE, G_MAXINT);
  add_letter_choices(self, labels, LAYER_PIECE, "box");
  add_letter_choices(self, labels, LAYER_GOAL, "goal");
  gtk_drop_down_set_model(self->choice, G_LIST_MODEL(labels));
  show_picture(self, tile, pictures);
  return GTK_WIDGET(self);
}

GtkWidget *
tile_row_new_glyph(const SkbForeignTile *glyph)
{
  TileRow *self = make_row(glyph);
  g_autoptr(GtkStringList) labels = gtk_string_list_new(NULL);
  g_autofree char *title = g_strdup_printf(_("Glyph “%s”"), skb_foreign_tile_get_name(glyph));

  add_choice(self, labels, NULL, _("Unknown"));
  add_terrain_choices(self, labels, SKB_TERRAIN_FLOOR, SKB_TERRAIN_WALL);
  add_piece_choices(self, labels);
  gtk_drop_down_set_model(self->choice, G_LIST_MODEL(labels));
  adw_preferences_row_set_title(ADW_PREFERENCES_ROW(self), title);
  gtk_widget_set_visible(GTK_WIDGET(self->picture), FALSE);
  return GTK_WIDGET(self);
}

gboolean
tile_row_has_meaning(TileRow *self)
{
  return gtk_drop_down_get_selected(self->choice) > 0;
}

char *
tile_row_dup_mapping(TileRow *self)
{
  const char *meaning = self->meanings->pdata[gtk_drop_down_get_selected(self->choice)];

  return meaning != NULL ? g_strconcat(self->key, "=", meaning, NULL) : g_strdup("");
}
