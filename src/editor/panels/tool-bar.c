#include "editor/panels/tool-bar.h"

#include "editor/panels/material-button.h"
#include "editor/template.h"

struct _ToolBar {
  GtkBox parent;
  GtkBox *first_materials;
  GtkBox *later_materials;
};

G_DEFINE_FINAL_TYPE(ToolBar, tool_bar, GTK_TYPE_BOX)

static void
tool_bar_class_init(ToolBarClass *klass)
{
  template_load(klass, "tool-bar");
  template_child(klass, ToolBar, first_materials);
  template_child(klass, ToolBar, later_materials);
}

static void
tool_bar_init(ToolBar *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}

void
tool_bar_bind(ToolBar *self, Workspace *workspace)
{
  for (Material material = 0; material < material_count(); material++)
    gtk_box_append(material <= MATERIAL_PUSHER ? self->first_materials : self->later_materials,
                   material_button_new(workspace, material));
}

void
tool_bar_set_compact(ToolBar *self, gboolean compact)
{
  GtkBox *groups[] = {self->first_materials, self->later_materials};

  for (gsize i = 0; i < G_N_ELEMENTS(groups); i++)
    for (GtkWidget *button = gtk_widget_get_first_child(GTK_WIDGET(groups[i])); button != NULL;
         button = gtk_widget_get_next_sibling(button))
      material_button_show_caption(APP_MATERIAL_BUTTON(button), !compact);
}
