#include "editor/panels/tool-bar.h"

#include "editor/panels/palette.h"
#include "editor/template.h"

struct _ToolBar {
  GtkBox parent;
  Palette *palette;
};

G_DEFINE_FINAL_TYPE(ToolBar, tool_bar, GTK_TYPE_BOX)

static void
tool_bar_class_init(ToolBarClass *klass)
{
  g_type_ensure(TYPE_PALETTE);
  template_load(klass, "tool-bar");
  template_child(klass, ToolBar, palette);
}

static void
tool_bar_init(ToolBar *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}

void
tool_bar_bind(ToolBar *self, Workspace *workspace)
{
  palette_bind(self->palette, workspace);
}

void
tool_bar_set_compact(ToolBar *self, gboolean compact)
{
  palette_set_compact(self->palette, compact);
}
