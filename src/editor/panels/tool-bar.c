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
