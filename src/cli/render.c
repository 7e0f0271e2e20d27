#include "config.h"

#include "cli/input.h"
#include "cli/json.h"
#include "cli/output.h"

#include <glib/gi18n.h>
#include <sokenban-internal.h>

static gboolean
choose(const Input *input, const char *path, int cell_size, ExportChoice *choice, GError **error)
{
  const char *dot = strrchr(path, '.');
  const ExportChoice *named = dot != NULL ? export_choice_find(dot + 1) : NULL;

  if (named == NULL || (named->content != CONTENT_PICTURE && named->content != CONTENT_ANIMATION)) {
    g_set_error_literal(error, SKB_ERROR, SKB_ERROR_UNSUPPORTED,
                        _("The extension names no kind of picture; use .png, .svg or .gif"));
    return skb_file_locate(path, 0, error);
  }
  *choice = *named;
  if (input_get_n_levels(input) == 1)
    return TRUE;
  if (named->content == CONTENT_ANIMATION)
    return call_refuse(error, _("An animation shows a single level; pick one with --level"));
  if (cell_size > 0)
    return call_refuse(error, _("--cell-size is for a single level; pick one with --level"));
  choice->content = CONTENT_SHEET;
  return TRUE;
}

static ExitStatus
run(Call *call, GError **error)
{
  ExportPictureOptions options = {0};
  g_autofree char *cell_size = NULL;
  guint pixels = 0;
  gboolean trust_paths = FALSE;
  g_auto(PackSkin) skin = {NULL};
  const GOptionEntry entries[] = {
      {"cell-size", 0, 0, G_OPTION_ARG_STRING, &cell_size, N_("Set the scale of a single level"),
       N_("PIXELS")},
      {"dark", 0, 0, G_OPTION_ARG_NONE, &options.dark, N_("Use the dark colours"), NULL},
      TRUST_SKIN_ENTRY(&trust_paths),
      G_OPTION_ENTRY_NULL,
  };

  if (!call_parse(call, entries, 2, 2, error) ||
      !call_parse_number(cell_size, 1, G_MAXINT, &pixels, error))
    return STATUS_FAILED;
  options.cell_size = (int)pixels;

  g_autoptr(Input) input = input_read(call, call->arguments[0], BAD_LEVELS_WARN, error);
  ExportChoice choice;
  if (input == NULL || !choose(input, call->arguments[1], options.cell_size, &choice, error))
    return STATUS_FAILED;

  g_autoptr(PackPlace) place = pack_place_new();
  g_autoptr(SkbWriter) writer = export_writer_new();
  ExportRequest request = {
      .choice = &choice,
      .path = call->arguments[1],
      .policy = REPLACE_ANY,
      .pack = input->pack,
      .place = place,
      .writer = writer,
      .picture = options,
      .numbers = &g_array_index(input->numbers, guint, 0),
  };

  pack_place_add(place, call->arguments[0], input->reader);
  if (!output_load_skin(&request, trust_paths, &skin, error) ||
      !output_write(&request, FALSE, error))
    return STATUS_FAILED;
  if (call->json)
    print_json_written(call->arguments[1], input_get_n_levels(input));
  return STATUS_YES;
}

const Command render_command = {"render", N_("FILE OUT"),
                                N_("Draw a level or a pack as PNG or SVG, or a solution as GIF"),
                                run};
