/* Actions on the pack, on its list of levels, and on a level as a whole. */

#include "document/edits/level-edits.h"
#include "document/edits/pack-edits.h"
#include "editor/actions/action.h"
#include "editor/dialogs/details-dialog.h"
#include "editor/dialogs/look-dialog.h"
#include "editor/dialogs/resize-dialog.h"
#include "editor/settings.h"

static gboolean
can_undo(const Call *call)
{
  return call_is_playing(call) ? play_mode_can_undo(call->play_mode)
                               : document_get_undo_label(call->document) != NULL;
}

static void
undo(const Call *call)
{
  if (call_is_playing(call))
    play_mode_undo(call->play_mode);
  else
    document_undo(call->document);
}

static gboolean
can_redo(const Call *call)
{
  return call_is_playing(call) ? skb_game_get_n_undone(play_mode_get_game(call->play_mode)) > 0
                               : document_get_redo_label(call->document) != NULL;
}

static void
redo(const Call *call)
{
  if (call_is_playing(call))
    play_mode_redo(call->play_mode);
  else
    document_redo(call->document);
}

/* The open level's index plus the parameter, kept within the pack. */
static guint
find_index(const Call *call)
{
  gint64 index = (gint64)document_get_index(call->document) + g_variant_get_int32(call->parameter);

  return CLAMP(index, 0, document_get_n_levels(call->document) - 1);
}

static void
go_to_level(const Call *call)
{
  document_open_level(call->document, find_index(call));
}

static void
move_level(const Call *call)
{
  pack_edit_move_level(call->document, document_get_index(call->document), find_index(call));
}

static void
add_level(const Call *call)
{
  int width, height;

  g_settings_get(settings_get(), "new-level-size", "(ii)", &width, &height);
  workspace_edit(call->workspace);
  pack_edit_add_blank(call->document, CLAMP(width, 3, SKB_MAX_SIDE), CLAMP(height, 3, SKB_MAX_SIDE),
                      call->error);
  window_focus_canvas(call->window);
}

static void
edit_pack_details(const Call *call)
{
  details_dialog_show_for_pack(GTK_WINDOW(call->window), call->document);
}

static void
edit_level_details(const Call *call)
{
  details_dialog_show_for_level(GTK_WINDOW(call->window), call->document);
}

static void
resize(const Call *call)
{
  resize_dialog_show(GTK_WINDOW(call->window), call->document);
}

static void
crop(const Call *call)
{
  level_edit_crop(call->document, call->error);
}

static void
add_border(const Call *call)
{
  level_edit_add_border(call->document, call->error);
}

static void
turn_level(const Call *call)
{
  level_edit_transform(call->document, call_get_enum(call, SKB_TYPE_TRANSFORM));
}

static void
change_look(const Call *call)
{
  look_dialog_show(call->window);
}

const Action level_actions[] = {
    {"undo", undo, can_undo},
    {"redo", redo, can_redo},
    {"go-to-level", go_to_level, NULL, "i"},
    {"move-level", move_level, NULL, "i"},
    {"add-level", add_level},
    {"pack-details", edit_pack_details},
    {"change-look", change_look},
    {"level-details", edit_level_details},
    {"resize", resize, call_is_editing},
    {"crop", crop, call_is_editing},
    {"add-border", add_border, call_is_editing},
    {"turn-level", turn_level, call_is_editing, "s"},
    {NULL},
};
