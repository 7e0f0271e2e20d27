#include "editor/panels/material-button.h"

#include "document/signals.h"
#include "editor/keys/tooltips.h"
#include "editor/label.h"
#include "editor/miniature.h"
#include "editor/panels/swatch-picker.h"
#include "editor/style.h"
#include "editor/template.h"

#include <glib/gi18n.h>

struct _MaterialButton {
  GtkBox parent;
  Workspace *workspace;
  Material material;
  char *name;

  GtkWidget *button;
  GtkDrawingArea *swatch;
  GtkLabel *label;
  GtkMenuButton *picker;
};

G_DEFINE_FINAL_TYPE(MaterialButton, material_button, GTK_TYPE_BOX)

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
  gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(klass), "material");
  template_load(klass, "material-button");
  template_child(klass, MaterialButton, button);
  template_child(klass, MaterialButton, swatch);
  template_child(klass, MaterialButton, label);
  template_child(klass, MaterialButton, picker);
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
  tooltip_set(self->button, name);
  gtk_accessible_update_property(GTK_ACCESSIBLE(self->button), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                 -1);
  miniature_show_swatch(self->swatch,
                        (Swatch){cell.terrain, cell.goal, cell.piece,
                                 ink.layer == LAYER_PIECE || cell.channel != 0, ink.channel});
}

/* A pick applies to the chosen material, so opening a picker chooses its material. */
static void
take_material(MaterialButton *self)
{
  toolbox_set_material(workspace_get_toolbox(self->workspace), self->material);
}

static void
add_picker(MaterialButton *self, const char *name, GtkWidget *popover)
{
  signal_follow(popover, "show", take_material, self);
  gtk_menu_button_set_popover(self->picker, popover);
  gtk_widget_set_tooltip_text(GTK_WIDGET(self->picker), name);
  gtk_widget_set_visible(GTK_WIDGET(self->picker), TRUE);
}

GtkWidget *
material_button_new(Workspace *workspace, Material material)
{
  MaterialButton *self = g_object_new(TYPE_MATERIAL_BUTTON, NULL);

  self->workspace = workspace;
  self->material = material;
  gtk_actionable_set_action_target(GTK_ACTIONABLE(self->button), "i", material);
  gtk_actionable_set_action_name(GTK_ACTIONABLE(self->button), "win.material");
  if (material == MATERIAL_BOX)
    add_picker(
        self, _("Letter of the Box"),
        swatch_picker_new("win.letter", (Swatch){.piece = 'A'}, _("A Fresh Letter Each Stroke")));
  if (material == MATERIAL_GOAL)
    add_picker(self, _("Letter of the Goal"),
               swatch_picker_new("win.letter", (Swatch){.goal = 'A'}, _("Any Box")));
  if (material == MATERIAL_PLATE)
    add_picker(self, _("Channel of the Plate"),
               swatch_picker_new("win.channel", (Swatch){.terrain = SKB_TERRAIN_PLATE}, NULL));
  if (material == MATERIAL_GATE)
    add_picker(self, _("Channel of the Gate"),
               swatch_picker_new("win.channel", (Swatch){.terrain = SKB_TERRAIN_GATE}, NULL));
  if (material == MATERIAL_PORTAL) {
    signal_follow(workspace_get_document(workspace), "changed", refresh, self);
    signal_follow(workspace, "board-changed", refresh, self);
  }

  signal_follow(workspace_get_toolbox(workspace), "changed", refresh, self);
  signal_follow(workspace, "problems-changed", refresh, self);
  refresh(self);
  return GTK_WIDGET(self);
}

void
material_button_show_caption(MaterialButton *self, gboolean shown)
{
  gtk_widget_set_visible(GTK_WIDGET(self->label), shown);
}
