#include "editor/panels/palette.h"

#include "document/signals.h"
#include "document/tools/used-materials.h"
#include "editor/panels/material-button.h"
#include "editor/panels/material-picker.h"
#include "editor/panels/palette-layout.h"
#include "editor/template.h"

#define MOST_CAPTIONS 11 /* more would need a second row in a window of the usual size */

struct _Palette {
  AdwBin parent;
  Workspace *workspace;
  UsedMaterials *used;
  GPtrArray *buttons; /* by Material */
  gboolean compact;

  GtkBox *basic_materials;
  GtkBox *further_materials;
  GtkMenuButton *more_button;
  GtkPopover *more_popover;
  GtkBox *more_rows;
  MaterialPicker *picker;
};

G_DEFINE_FINAL_TYPE(Palette, palette, ADW_TYPE_BIN)

static gboolean
is_basic(Material material)
{
  return material <= MATERIAL_PUSHER;
}

static gboolean
is_in_view(Palette *self, Material material)
{
  return is_basic(material) || used_materials_has(self->used, material) ||
         material == toolbox_get_settings(workspace_get_toolbox(self->workspace))->material;
}

static void
refresh(Palette *self)
{
  guint n_in_view = 0;

  for (Material material = 0; material < self->buttons->len; material++) {
    gtk_widget_set_visible(self->buttons->pdata[material], is_in_view(self, material));
    n_in_view += is_in_view(self, material);
  }

  gboolean has_captions = !self->compact && n_in_view <= MOST_CAPTIONS;
  for (Material material = 0; material < self->buttons->len; material++)
    material_button_show_caption(self->buttons->pdata[material], has_captions);
  material_picker_show_any_name(self->picker, !has_captions);
  gtk_widget_set_visible(GTK_WIDGET(self->more_button), n_in_view < self->buttons->len);
}

/* Before the menu shows, so that its first row gets the focus. */
static void
fill_menu(GtkMenuButton *button, gpointer palette)
{
  Palette *self = palette;

  for (GtkWidget *row; (row = gtk_widget_get_first_child(GTK_WIDGET(self->more_rows))) != NULL;)
    gtk_box_remove(self->more_rows, row);
  for (Material material = 0; material < self->buttons->len; material++) {
    if (is_in_view(self, material))
      continue;

    GtkWidget *row = material_button_new_row(self->workspace, material);
    signal_follow(row, "clicked", gtk_popover_popdown, self->more_popover);
    gtk_box_append(self->more_rows, row);
  }
}

static void
palette_finalize(GObject *object)
{
  Palette *self = APP_PALETTE(object);

  g_clear_object(&self->used);
  g_ptr_array_unref(self->buttons);
  G_OBJECT_CLASS(palette_parent_class)->finalize(object);
}

static void
palette_class_init(PaletteClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = palette_finalize;
  g_type_ensure(TYPE_MATERIAL_PICKER);
  g_type_ensure(TYPE_PALETTE_LAYOUT);
  template_load(klass, "palette");
  template_child(klass, Palette, basic_materials);
  template_child(klass, Palette, further_materials);
  template_child(klass, Palette, more_button);
  template_child(klass, Palette, more_popover);
  template_child(klass, Palette, more_rows);
  template_child(klass, Palette, picker);
}

static void
palette_init(Palette *self)
{
  self->buttons = g_ptr_array_new();
  gtk_widget_init_template(GTK_WIDGET(self));
}

void
palette_bind(Palette *self, Workspace *workspace)
{
  self->workspace = workspace;
  self->used = used_materials_new(workspace_get_document(workspace));
  for (Material material = 0; material < material_count(); material++) {
    GtkWidget *button = material_button_new(workspace, material);

    g_ptr_array_add(self->buttons, button);
    gtk_box_append(is_basic(material) ? self->basic_materials : self->further_materials, button);
  }
  gtk_menu_button_set_create_popup_func(self->more_button, fill_menu, self, NULL);
  material_picker_bind(self->picker, workspace);
  signal_follow(self->used, "changed", refresh, self);
  signal_follow(workspace_get_toolbox(workspace), "changed", refresh, self);
  refresh(self);
}

void
palette_set_compact(Palette *self, gboolean compact)
{
  self->compact = compact;
  refresh(self);
}
