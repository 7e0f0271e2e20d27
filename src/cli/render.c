#include "config.h"

#include "cli/input.h"
#include "cli/json.h"
#include "export/export.h"

#include <glib/gi18n.h>

static gboolean
parse_cell_size(const char *word, int *cell_size, GError **error)
{
  guint64 value = 0;

  if (word != NULL && !g_ascii_string_to_unsigned(word, 10, 1, G_MAXINT, &value, NULL))
    return call_refuse(error, _("“%s” is not a number of pixels above 0"), word);
  *cell_size = (int)value;
  return TRUE;
}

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
  const GOptionEntry entries[] = {
      {"cell-size", 0, 0, G_OPTION_ARG_STRING, &cell_size, N_("Set the scale of a single level"),
       N_("PIXELS")},
      {"dark", 0, 0, G_OPTION_ARG_NONE, &options.dark, N_("Use the dark colours"), NULL},
      G_OPTION_ENTRY_NULL,
  };

  if (!call_parse(call, entries, 2, 2, error) ||
      !parse_cell_size(cell_size, &options.cell_size, error))
    return STATUS_FAILED;

  g_autoptr(Input) input = input_read(call, call->arguments[0], BAD_LEVELS_WARN, error);
  if (input == NULL || !draw(input, call->arguments[1], &options, error))
    return STATUS_FAILED;
  if (call->json)
    print_json_written(call->arguments[1], input_get_n_levels(input));
  return STATUS_YES;
}

const Command render_command = {"render", N_("FILE OUT"),
                                N_("Draw a level or a pack as PNG or SVG, or a solution as GIF"),
                                run};
