#include "config.h"

#include "cli/input.h"
#include "cli/json.h"
#include "cli/text.h"
#include "export/export-losses.h"
#include "export/export.h"

#include <glib/gi18n.h>

static gboolean
draw(const Input *input, const char *path, const ExportPictureOptions *options, GError **error)
{
  g_autofree char *lower = g_ascii_strdown(path, -1);

  if (g_str_has_suffix(lower, ".gif"))
    return input_get_n_levels(input) == 1
               ? export_level_animation(input_get_level(input, 0), path, options, error)
               : call_refuse(error, _("An animation shows a single level; pick one with --level"));
  if (input_get_n_levels(input) == 1)
    return export_level_picture(input_get_level(input, 0), path, options, error);
  if (options->cell_size > 0)
    return call_refuse(error, _("--cell-size is for a single level; pick one with --level"));
  return export_contact_sheet(input->pack, &g_array_index(input->numbers, guint, 0), path, options,
                              error);
}

static Status
run(Call *call, GError **error)
{
  ExportPictureOptions options = {0};
  g_autofree char *cell_size = NULL;
  guint pixels = 0;
  const GOptionEntry entries[] = {
      {"cell-size", 0, 0, G_OPTION_ARG_STRING, &cell_size, N_("Set the scale of a single level"),
       N_("PIXELS")},
      {"dark", 0, 0, G_OPTION_ARG_NONE, &options.dark, N_("Use the dark colours"), NULL},
      G_OPTION_ENTRY_NULL,
  };

  if (!call_parse(call, entries, 2, 2, error) ||
      !call_parse_number(cell_size, 1, G_MAXINT, &pixels, error))
    return STATUS_FAILED;
  options.cell_size = (int)pixels;

  g_autoptr(Input) input = input_read(call, call->arguments[0], BAD_LEVELS_WARN, error);
  g_auto(GStrv) losses = export_list_losses(call->arguments[1], NULL);
  if (input == NULL || !draw(input, call->arguments[1], &options, error))
    return STATUS_FAILED;
  text_print_losses(call->arguments[1], (const char *const *)losses);
  if (call->json)
    print_json_written(call->arguments[1], input_get_n_levels(input));
  return STATUS_YES;
}

const Command render_command = {"render", N_("FILE OUT"),
                                N_("Draw a level or a pack as PNG or SVG, or a solution as GIF"),
                                run};
