#include "editor/panels/material-button.h"

#include "document/signals.h"
#include "editor/keys/tooltips.h"
#include "editor/label.h"
#include "editor/miniature.h"
#include "editor/style.h"
#include "editor/template.h"

struct _MaterialButton {
  GtkToggleButton parent;
  Workspace *workspace;
  Material material;
  char *name;

  GtkOrientable *box;
  GtkDrawingArea *swatch;
  GtkLabel *label;
  GtkLabel *key_label;
};

G_DEFINE_FINAL_TYPE(MaterialButton, material_button, GTK_TYPE_TOGGLE_BUTTON)

static void
material_button_finalize(GObject *object)
{
  g_free(APP_MATERIAL_BUTTON(object)->name);
  G_OBJECT_CLASS(material_button_parent_class)->finalize(object);
}

static void
material_button_class_init(MaterialButtonClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = material_button_finalize;
  template_load(klass, "material-button");
  template_child(klass, MaterialButton, box);
  template_child(klass, MaterialButton, swatch);
  template_child(klass, MaterialButton, label);
  template_child(klass, MaterialButton, key_label);
}

static void
material_button_init(MaterialButton *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  style_redraw_on_change(GTK_WIDGET(self->swatch));
}

static void
refresh(MaterialButton *self)
{
  Ink ink = workspace_get_ink(self->workspace, self->material);
  Cell cell = cell_paint((Cell){0}, ink);
  g_autofree char *name = label_dup_ink(ink);

  if (g_strcmp0(name, self->name) == 0)
    return;
  g_free(self->name);
  self->name = g_strdup(name);

  /* The swatch shows a channel, so that the caption stays short. */
  gtk_label_set_text(self->label, cell.channel != 0 ? skb_terrain_get_label(cell.terrain) : name);
  tooltip_set(GTK_WIDGET(self), name);
  gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  miniature_show_swatch(self->swatch,
                        (Swatch){cell.terrain, cell.goal, cell.piece,
                                 ink.layer == LAYER_PIECE || cell.channel != 0, ink.channel});
}

GtkWidget *
material_button_new(Workspace *workspace, Material material)
{
  MaterialButton *self = g_object_new(TYPE_MATERIAL_BUTTON, NULL);

  self->workspace = workspace;
  self->material = material;
  gtk_actionable_set_action_target(GTK_ACTIONABLE(self), "i", material);
  gtk_actionable_set_action_name(GTK_ACTIONABLE(self), "win.material");
  if (material == MATERIAL_PORTAL) {
    signal_follow(workspace_get_document(workspace), "changed", refresh, self);
    signal_follow(workspace, "board-changed", refresh, self);
  }

  signal_follow(workspace_get_toolbox(workspace), "changed", refresh, self);
  signal_follow(workspace, "problems-changed", refresh, self);
  refresh(self);
  return GTK_WIDGET(self);
}

GtkWidget *
material_button_new_row(Workspace *workspace, Material material)
{
  MaterialButton *self = APP_MATERIAL_BUTTON(material_button_new(workspace, material));
  g_autofree char *key =
      tooltip_dup_key("win.material", gtk_actionable_get_action_target_value(GTK_ACTIONABLE(self)));

  gtk_orientable_set_orientation(self->box, GTK_ORIENTATION_HORIZONTAL);
  gtk_label_set_ellipsize(self->label, PANGO_ELLIPSIZE_NONE);
  label_show_text(self->key_label, key);
  return GTK_WIDGET(self);
}

void
material_button_show_caption(MaterialButton *self, gboolean shown)
{
  gtk_widget_set_visible(GTK_WIDGET(self->label), shown);
}
