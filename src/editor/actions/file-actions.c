#include "editor/actions/action.h"
#include "editor/export/browser.h"
#include "editor/export/export-dialog.h"
#include "editor/files/opener.h"
#include "editor/files/saver.h"

static void
new_pack(const Call *call)
{
  opener_open_blank(call->window);
}

static void
choose_pack(const Call *call)
{
  opener_choose(call->window);
}

static void
open_file(const Call *call)
{
  opener_open(call->window, g_variant_get_bytestring(call->parameter));
}

static void
open_shipped(const Call *call)
{
  opener_open_shipped(call->window, call_get_text(call));
}

static void
reload(const Call *call)
{
  opener_reload(call->window);
}

static void
add_levels(const Call *call)
{
  opener_choose_levels(call->window);
}

static void
save(const Call *call)
{
  saver_save(call->window);
}

static void
save_as(const Call *call)
{
  saver_save_as(call->window);
}

static void
export_pack(const Call *call)
{
  toolbox_cancel(call->toolbox);
  export_dialog_show(call->window);
}

static void
export_targets(const Call *call)
{
  toolbox_cancel(call->toolbox);
  export_dialog_run_targets(call->window);
}

static void
play_in_browser(const Call *call)
{
  toolbox_cancel(call->toolbox);
  browser_play(call->window, call->error);
}

const Action file_actions[] = {
    {"new", new_pack},
    {"open", choose_pack},
    {"open-file", open_file, NULL, "ay"},
    {"open-shipped", open_shipped, NULL, "s"},
    {"reload", reload},
    {"add-levels", add_levels},
    {"save", save},
    {"save-as", save_as},
    {"export", export_pack},
    {"export-targets", export_targets},
    {"play-in-browser", play_in_browser},
    {NULL},
};
