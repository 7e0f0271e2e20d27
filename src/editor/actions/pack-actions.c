/* The grid, and the actions on the levels that are selected in it, or else on the open level. */

#include "common/chapter.h"
#include "common/level-status.h"
#include "document/edits/bulk-edits.h"
#include "document/edits/chapter-edits.h"
#include "document/refusal.h"
#include "editor/actions/action.h"
#include "editor/dialogs/chapter-dialog.h"

#include <glib/gi18n.h>

/* NULL unless the grid is on show. */
static GridModel *
get_grid_model(const Call *call)
{
  PackGrid *grid = window_get_shown_grid(call->window);

  return grid != NULL ? pack_grid_get_model(grid) : NULL;
}

static GPtrArray *
dup_chosen(const Call *call)
{
  if (get_grid_model(call) != NULL)
    return grid_model_dup_selected(get_grid_model(call));

  GPtrArray *entries = g_ptr_array_new_with_free_func(g_object_unref);
  g_ptr_array_add(entries, g_object_ref(document_get_entry(call->document)));
  return entries;
}

static void
toggle_grid(const Call *call)
{
  if (get_grid_model(call) != NULL)
    window_focus_canvas(call->window);
  else
    window_show_grid(call->window);
}

static void
duplicate_levels(const Call *call)
{
  g_autoptr(GPtrArray) entries = dup_chosen(call);

  if (entries->len > 0 && bulk_edit_duplicate(call->document, entries, call->error) &&
      get_grid_model(call) != NULL)
    grid_model_select_run(get_grid_model(call), document_get_index(call->document), entries->len);
}

/* It leaves Play, where Undo would take back a move and not the deletion. */
static void
delete_levels(const Call *call)
{
  g_autoptr(GPtrArray) entries = dup_chosen(call);
  guint n = entries->len;

  if (n == 0)
    return;

  g_autofree char *notice =
      n == 1 ? g_strdup_printf(_("Level %u was deleted."),
                               level_entry_get_index(entries->pdata[0]) + 1)
             : g_strdup_printf(ngettext("%u level was deleted.", "%u levels were deleted.", n), n);
  workspace_edit(call->workspace);
  bulk_edit_delete(call->document, entries);
  notices_offer_undo(window_get_notices(call->window), notice);
}

static void
revert_levels(const Call *call)
{
  g_autoptr(GPtrArray) entries = dup_chosen(call);
  gboolean has_file = storage_get_path(window_get_storage(call->window)) != NULL;

  workspace_edit(call->workspace);

  guint n = has_file && entries->len > 0 ? bulk_edit_revert(call->document, entries) : 0;
  if (n == 0) {
    refuse(call->error, _("There is no other saved state to go back to."));
    return;
  }

  g_autofree char *notice = g_strdup_printf(
      ngettext("%u level is back as it was saved.", "%u levels are back as they were saved.", n),
      n);
  notices_offer_undo(window_get_notices(call->window), notice);
}

static void
set_chapter(const Call *call)
{
  g_autoptr(GPtrArray) entries = dup_chosen(call);

  if (entries->len > 0)
    chapter_edit_assign(call->document, entries, call_get_text(call));
}

static void
name_chapter(const Call *call)
{
  chapter_dialog_show_new(GTK_WINDOW(call->window));
}

static gboolean
is_in_chapter(const Call *call)
{
  return *level_get_chapter(document_get_level(call->document)) != '\0';
}

static void
edit_chapter_details(const Call *call)
{
  chapter_dialog_show_details(GTK_WINDOW(call->window), call->document);
}

static void
move_chapter(const Call *call)
{
  chapter_edit_move(call->document, g_variant_get_int32(call->parameter) > 0);
}

/* Where no list shows the title, the details have it. */
static void
rename_level(const Call *call)
{
  PackGrid *grid = window_get_shown_grid(call->window);

  if (!(grid != NULL ? pack_grid_edit_title(grid)
                     : sidebar_edit_title(window_get_sidebar(call->window))))
    gtk_widget_activate_action(GTK_WIDGET(call->window), "win.level-details", NULL);
}

static void
set_status(const Call *call)
{
  g_autoptr(GPtrArray) entries = dup_chosen(call);

  bulk_edit_set_property(call->document, entries, PROPERTY_STATUS, call_get_text(call),
                         _("Set Status"));
}

const Action pack_actions[] = {
    {"pack-overview", toggle_grid},
    {"duplicate-level", duplicate_levels},
    {"delete-level", delete_levels},
    {"revert-level", revert_levels},
    {"set-chapter", set_chapter, NULL, "s"},
    {"new-chapter", name_chapter},
    {"set-status", set_status, NULL, "s"},
    {"chapter-details", edit_chapter_details, is_in_chapter},
    {"move-chapter", move_chapter, is_in_chapter, "i"},
    {"rename-level", rename_level},
    {NULL},
};
