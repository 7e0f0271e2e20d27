#include "editor/panels/material-button.h"

#include "document/signals.h"
#include "editor/keys/tooltips.h"
#include "editor/label.h"
#include "editor/miniature.h"
#include "editor/panels/letter-picker.h"
#include "editor/style.h"
#include "editor/template.h"

#include <glib/gi18n.h>

struct _MaterialButton {
  GtkBox parent;
  Workspace *workspace;
  Material material;

  GtkWidget *button;
  GtkDrawingArea *swatch;
  GtkLabel *label;
  GtkMenuButton *picker;
};

G_DEFINE_FINAL_TYPE(MaterialButton, material_button, GTK_TYPE_BOX)

static void
material_button_class_init(MaterialButtonClass *klass)
{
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
  PaintSettings settings = *toolbox_get_settings(workspace_get_toolbox(self->workspace));

  settings.material = self->material;

  Ink ink = paint_settings_get_ink(&settings, workspace_get_fresh_letter(self->workspace));
  Cell cell = cell_paint((Cell){0}, ink);
  g_autofree char *name = label_dup_ink(ink);
  if (g_str_equal(name, gtk_label_get_text(self->label)))
    return;

  gtk_label_set_text(self->label, name);
  tooltip_set(self->button, name);
  gtk_accessible_update_property(GTK_ACCESSIBLE(self->button), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                 -1);
  miniature_show_swatch(self->swatch,
                        (Swatch){cell.terrain, cell.goal, cell.piece, ink.layer == LAYER_PIECE});
}

/* A picked letter applies to the chosen material, so opening a picker chooses its material. */
static void
take_material(MaterialButton *self)
{
  toolbox_set_material(workspace_get_toolbox(self->workspace), self->material);
}

static void
add_picker(MaterialButton *self, const char *name, const char *none_label)
{
  GtkWidget *popover = letter_picker_new("win.letter", self->material == MATERIAL_GOAL, none_label);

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
    add_picker(self, _("Letter of the Box"), _("A Fresh Letter Each Stroke"));
  if (material == MATERIAL_GOAL)
    add_picker(self, _("Letter of the Goal"), _("Any Box"));

  signal_follow(workspace_get_toolbox(workspace), "changed", refresh, self);
  signal_follow(workspace, "problems-changed", refresh, self);
  refresh(self);
  return GTK_WIDGET(self);
}
