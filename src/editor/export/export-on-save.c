#include "editor/export/export-on-save.h"

#include "common/game-id.h"
#include "document/edits/pack-edits.h"
#include "editor/export/export-dialog.h"
#include "editor/export/outcome-row.h"
#include "editor/export/target-export.h"
#include "editor/settings.h"

#include <glib/gi18n.h>

#define STATE_KEY "export-on-save"

typedef struct {
  Window *window;
  TargetExport *export; /* while it runs */
  gboolean has_asked;   /* the dialog has told why, and no export has succeeded since */
  Sequel sequel;        /* all zeroes if nothing waits */
} State;

static void
sequel_clear(Sequel *sequel)
{
  if (sequel->run != NULL)
    sequel->free_data(sequel->data);
  *sequel = (Sequel){NULL};
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Sequel, sequel_clear)

static void
cancel(State *self)
{
  g_clear_pointer(&self->export, target_export_free);
  sequel_clear(&self->sequel);
}

static void
forget_pack(State *self)
{
  cancel(self);
  self->has_asked = FALSE;
}

static State *
get_state(Window *window)
{
  State *self = g_object_get_data(G_OBJECT(window), STATE_KEY);

  if (self == NULL) {
    self = g_new0(State, 1);
    self->window = window;
    g_object_set_data_full(G_OBJECT(window), STATE_KEY, self, g_free);
    g_signal_connect_swapped(window, "unrealize", G_CALLBACK(cancel), self);
    g_signal_connect_swapped(window_get_storage(window), "opened", G_CALLBACK(forget_pack), self);
  }
  return self;
}

static gboolean
is_wanted(Window *window)
{
  return g_settings_get_boolean(settings_get(), "export-on-save") &&
         skb_details_get_n_targets(document_get_details(window_get_document(window))) > 0;
}

static gboolean
has_dialog(Window *window)
{
  g_autoptr(GList) toplevels = gtk_window_list_toplevels();

  for (const GList *link = toplevels; link != NULL; link = link->next)
    if (gtk_window_get_transient_for(link->data) == GTK_WINDOW(window))
      return TRUE;
  return FALSE;
}

/* A designer may save an unfinished level many times, so the dialog comes only at the first. */
static void
tell_of_stop(State *self, gboolean is_leaving)
{
  if ((self->has_asked && !is_leaving) || has_dialog(self->window)) {
    workspace_notify(window_get_workspace(self->window),
                     _("Saved, but not every target was exported. Ctrl+Shift+E tells why."));
    return;
  }
  self->has_asked = TRUE;
  toolbox_cancel(workspace_get_toolbox(window_get_workspace(self->window)));
  export_dialog_run_targets(self->window);
}

static void
on_exported(gpointer owner, TargetRun *run)
{
  State *self = owner;
  g_auto(Sequel) sequel = self->sequel;
  gboolean is_whole = target_run_count(run, TARGET_WRITTEN) == run->outcomes->len;
  g_autofree char *notice = outcome_dup_notice(run);

  self->sequel = (Sequel){NULL};
  cancel(self);
  if (!is_whole) {
    tell_of_stop(self, sequel.run != NULL);
    return;
  }
  self->has_asked = FALSE;
  workspace_notify(window_get_workspace(self->window), notice);
  if (sequel.run != NULL)
    sequel.run(sequel.data);
}

void
export_on_save_prepare(Window *window, const char *path)
{
  Document *document = window_get_document(window);

  if (is_wanted(window)) {
    g_autofree char *game_id = game_id_dup_new(document_get_details(document), path);

    pack_edit_give_ids(document, game_id);
  }
}

void
export_on_save_start(Window *window)
{
  if (!is_wanted(window))
    return;

  State *self = get_state(window);
  cancel(self);
  self->export = target_export_start(&(TargetOrder){window, .done = on_exported, .owner = self});
}

gboolean
export_on_save_defer(Window *window, Sequel sequel)
{
  State *self = get_state(window);

  if (self->export == NULL || self->sequel.run != NULL) {
    sequel_clear(&sequel);
    cancel(self);
    return FALSE;
  }
  self->sequel = sequel;
  workspace_notify(window_get_workspace(window),
                   _("Waiting for the export. To give it up, do the same again."));
  return TRUE;
}
