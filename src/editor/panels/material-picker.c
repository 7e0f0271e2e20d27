#include "editor/panels/material-picker.h"

#include "document/signals.h"
#include "editor/label.h"
#include "editor/panels/swatch-picker.h"

#include <glib/gi18n.h>

static const struct {
  Material material;
  Swatch model;
  const char *action;
  const char *title;
  const char *none_label;
} menus[] = {
    {MATERIAL_BOX,
     {.piece = 'A'},
     "win.letter",
     N_("Letter of the Box"),
     N_("A Fresh Letter Each Stroke")},
    {MATERIAL_GOAL, {.goal = 'A'}, "win.letter", N_("Letter of the Goal"), N_("Any Box")},
    {MATERIAL_PLATE, {.terrain = SKB_TERRAIN_PLATE}, "win.channel", N_("Channel of the Plate")},
    {MATERIAL_GATE, {.terrain = SKB_TERRAIN_GATE}, "win.channel", N_("Channel of the Gate")},
};

struct _MaterialPicker {
  GtkBox parent;
  Workspace *workspace;
  gboolean shows_any_name;
  GtkLabel *label; /* of a material that has no menu */
  GtkMenuButton *buttons[G_N_ELEMENTS(menus)];
};

G_DEFINE_FINAL_TYPE(MaterialPicker, material_picker, GTK_TYPE_BOX)

static void
material_picker_class_init(MaterialPickerClass *klass)
{
  gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(klass), "material-picker");
}

static GtkLabel *
make_label(void)
{
  return g_object_new(GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_MIDDLE, NULL);
}

static void
material_picker_init(MaterialPicker *self)
{
  self->label = make_label();
  gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->label));
  for (gsize i = 0; i < G_N_ELEMENTS(menus); i++) {
    const char *none_label = menus[i].none_label != NULL ? _(menus[i].none_label) : NULL;

    self->buttons[i] =
        g_object_new(GTK_TYPE_MENU_BUTTON, "child", make_label(), "always-show-arrow", TRUE,
                     "tooltip-text", _(menus[i].title), "popover",
                     swatch_picker_new(menus[i].action, menus[i].model, none_label), NULL);
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->buttons[i]));
  }
}

static void
refresh(MaterialPicker *self)
{
  Material chosen = toolbox_get_settings(workspace_get_toolbox(self->workspace))->material;
  g_autofree char *name = label_dup_ink(workspace_get_ink(self->workspace, chosen));
  gboolean has_menu = FALSE;

  for (gsize i = 0; i < G_N_ELEMENTS(menus); i++) {
    gboolean is_chosen = menus[i].material == chosen;

    if (is_chosen)
      label_show_text(GTK_LABEL(gtk_menu_button_get_child(self->buttons[i])), name);
    gtk_widget_set_visible(GTK_WIDGET(self->buttons[i]), is_chosen);
    has_menu |= is_chosen;
  }
  label_show_text(self->label, self->shows_any_name && !has_menu ? name : NULL);
}

void
material_picker_bind(MaterialPicker *self, Workspace *workspace)
{
  self->workspace = workspace;
  signal_follow(workspace_get_toolbox(workspace), "changed", refresh, self);
  signal_follow(workspace, "problems-changed", refresh, self);
  refresh(self);
}

void
material_picker_show_any_name(MaterialPicker *self, gboolean shown)
{
  self->shows_any_name = shown;
  refresh(self);
}
