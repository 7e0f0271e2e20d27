#include "config.h"

#include "cli/call.h"
#include "cli/json.h"
#include "export/export-picture.h"
#include "render/sheet-png.h"

#include <glib/gi18n.h>
#include <sokenban-internal.h>

static gboolean
load_look(const char *look, Skin **skin, GError **error)
{
  if (look == NULL)
    return TRUE;

  g_autofree char *name = g_ascii_strdown(look, -1);
  if (g_strv_contains(skin_built_in_names, name)) {
    *skin = skin_new_built_in(name);
    return TRUE;
  }
  *skin = skin_load(look, error);
  return *skin != NULL;
}

static gboolean
check_output(const char *path, gboolean is_forced, GError **error)
{
  g_autofree char *lower = g_ascii_strdown(path, -1);

  if (!g_str_has_suffix(lower, ".png"))
    g_set_error_literal(error, SKB_ERROR, SKB_ERROR_UNSUPPORTED,
                        _("A skin is a PNG picture, so its name ends in .png"));
  else if (!is_forced && g_file_test(path, G_FILE_TEST_EXISTS))
    g_set_error_literal(
        error, G_IO_ERROR, G_IO_ERROR_EXISTS,
        _("The file is there already. Name another, or give --force to replace it"));
  else
    return TRUE;
  return skb_file_locate(path, 0, error);
}

static ExitStatus
run(Call *call, GError **error)
{
  g_autofree char *look = NULL;
  g_autofree char *tile_size = NULL;
  gboolean force = FALSE;
  const GOptionEntry entries[] = {
      {"from", 0, 0, G_OPTION_ARG_FILENAME, &look,
       N_("Start from plain, garden, dungeon or a skin’s file"), N_("LOOK")},
      {"tile-size", 0, 0, G_OPTION_ARG_STRING, &tile_size, N_("Set the side of a tile"),
       N_("PIXELS")},
      {"force", 0, 0, G_OPTION_ARG_NONE, &force, N_("Replace the file if it is there"), NULL},
      G_OPTION_ENTRY_NULL,
  };
  g_autoptr(Skin) skin = NULL;
  guint pixels = 0;

  if (!call_parse(call, entries, 1, 1, error) ||
      !call_parse_number(tile_size, SMALLEST_TILE, LARGEST_TILE, &pixels, error) ||
      !check_output(call->arguments[0], force, error) || !load_look(look, &skin, error))
    return STATUS_FAILED;

  g_autoptr(GBytes) png = export_draw_template(skin, (int)pixels);
  if (!skb_save_bytes(png, call->arguments[0], error))
    return STATUS_FAILED;
  if (call->json) {
    g_autoptr(JsonObject) object = json_describe_file(call->arguments[0]);

    print_json(object);
  }
  return STATUS_YES;
}

const Command skin_command = {"skin", N_("OUT.png"),
                              N_("Write a labelled sheet of tiles, to paint a skin over"), run,
                              .reads_no_pack = TRUE};
