#include "editor/ideas/idea-bar.h"

#include "document/signals.h"
#include "editor/template.h"

#include <glib/gi18n.h>

struct _IdeaBar {
  GtkBox parent;
  IdeaFinder *finder;
};

G_DEFINE_FINAL_TYPE(IdeaBar, idea_bar, GTK_TYPE_BOX)

static void
take(IdeaBar *self)
{
  Idea *idea = idea_finder_get_tried(self->finder);

  gtk_widget_activate_action(GTK_WIDGET(self), "win.focus-canvas", NULL);
  if (idea != NULL)
    idea_finder_take(self->finder, idea);
}

static void
add_draft(IdeaBar *self)
{
  Idea *idea = idea_finder_get_tried(self->finder);
  Workspace *workspace = idea_finder_get_workspace(self->finder);
  g_autoptr(GError) error = NULL;

  gtk_widget_activate_action(GTK_WIDGET(self), "win.focus-canvas", NULL);
  if (idea != NULL && idea_finder_add_draft(self->finder, idea, &error))
    workspace_notify(workspace, _("The idea was added after this level, as a draft."));
  workspace_report(workspace, error);
}

static void
idea_bar_finalize(GObject *object)
{
  g_clear_object(&APP_IDEA_BAR(object)->finder);
  G_OBJECT_CLASS(idea_bar_parent_class)->finalize(object);
}

static void
idea_bar_class_init(IdeaBarClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = idea_bar_finalize;
  template_load(klass, "idea-bar");
  template_callback(klass, take);
  template_callback(klass, add_draft);
}

static void
idea_bar_init(IdeaBar *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}

static void
refresh(IdeaBar *self)
{
  gtk_widget_set_visible(GTK_WIDGET(self), idea_finder_get_tried(self->finder) != NULL);
}

void
idea_bar_bind(IdeaBar *self, IdeaFinder *finder)
{
  self->finder = g_object_ref(finder);
  signal_follow(idea_finder_get_workspace(finder), "board-changed", refresh, self);
}
