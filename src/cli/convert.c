#include "config.h"

#include "cli/json.h"
#include "cli/merge.h"
#include "cli/output.h"
#include "cli/text.h"
#include "export/target-pack.h"

#include <glib/gi18n.h>
#include <sokenban-internal.h>

typedef struct {
  const Call *call;
  gboolean skip_bad;
  gboolean with_cut;
  Merger *merger;
  PackPlace *place;
  ExportRequest request;
} Conversion;

static void
base_on_input(const Conversion *self, const Input *input, const char *path)
{
  SkbFormat format = skb_reader_get_found_format(input->reader);
  g_autofree char *mapping =
      self->call->mappings != NULL ? g_strjoinv(",", self->call->mappings) : NULL;

  if (skb_format_is_map(format) && self->call->n_arguments == 2)
    skb_writer_set_read_base(self->request.writer, input->reader, path);
  else if (skb_format_is_map(format) || format == SKB_FORMAT_FOLDER)
    skb_writer_add_origin(self->request.writer, path, mapping);
}

/* What of the input does not reach the merged pack, or NULL. */
static const char *
find_shortfall(const Conversion *self, const Input *input)
{
  if (!self->skip_bad && skb_reader_is_partial(input->reader))
    return _("The file was only partly read, so it is not replaced without --skip-bad");
  if (input_get_n_levels(input) < skb_pack_get_n_levels(input->whole))
    return _("--level leaves the other levels out.");
  if (skb_pack_get_n_levels(self->merger->pack) > 0 &&
      skb_details_get_n_targets(skb_pack_get_details(input->pack)) > 0)
    return _("Only the first pack’s export targets are kept.");
  return NULL;
}

static gboolean
add_input(Conversion *self, const char *path, GError **error)
{
  g_autoptr(Input) input =
      input_read(self->call, path, self->skip_bad ? BAD_LEVELS_WARN : BAD_LEVELS_FAIL, error);
  g_autoptr(PackPlace) own_place = pack_place_new();

  if (input == NULL)
    return FALSE;
  pack_place_add(own_place, path, input->reader);
  if (self->request.shortfall == NULL && pack_place_has(own_place, self->request.path))
    self->request.shortfall = find_shortfall(self, input);
  pack_place_add(self->place, path, input->reader);
  base_on_input(self, input, path);
  merger_add(self->merger, input);
  return TRUE;
}

/* A game goes to players, so it gets no cut levels, and a page no solution from the notes. */
static gboolean
strip_for_players(const Conversion *self, GError **error)
{
  SkbPack *pack = self->request.pack;
  SkbTargetFlags flags =
      self->with_cut || self->call->level != NULL ? SKB_TARGET_FLAGS_WITH_CUT : 0;
  g_autoptr(GPtrArray) losses = g_ptr_array_new_null_terminated(1, g_free, TRUE);
  guint n_before = skb_pack_get_n_levels(pack);

  pack_strip(pack, self->request.choice, flags, NULL, losses);
  for (guint i = n_before; i-- > 0;)
    if (!options_take_level(flags, skb_pack_get_level(pack, i)))
      skb_pack_remove_level(pack, i);
  pack_strip_unused_openings(pack);
  if (skb_pack_get_n_levels(pack) == 0) {
    g_set_error_literal(error, SKB_ERROR, SKB_ERROR_INVALID, options_explain_no_level(flags));
    return skb_file_locate(self->request.path, 0, error);
  }

  guint n_cut = n_before - skb_pack_get_n_levels(pack);
  if (n_cut > 0)
    g_ptr_array_add(
        losses,
        g_strdup_printf(ngettext("%u cut level is left out; --with-cut keeps it.",
                                 "%u cut levels are left out; --with-cut keeps them.", n_cut),
                        n_cut));
  text_print_losses(self->request.path, (const char *const *)losses->pdata);
  return TRUE;
}

static gboolean
load_sounds(ExportRequest *request, gboolean is_trusted, PackSounds **sounds, GError **error)
{
  *sounds = pack_sounds_load(skb_pack_get_details(request->pack), request->place->file);
  request->sounds = *sounds;
  text_print_losses(request->path, (const char *const *)request->sounds->problems->pdata);
  if (request->sounds->outside->len == 0 || is_trusted)
    return TRUE;

  g_autofree char *name = g_filename_display_name(request->path);
  g_autofree char *shown = g_filename_display_name(request->sounds->outside->pdata[0]);
  g_set_error(error, SKB_ERROR, SKB_ERROR_INVALID, OUTSIDE_MESSAGE, name, shown);
  return FALSE;
}

/* The web game or the kit, if that is what is asked for. */
static const ExportChoice *
find_game_choice(const char *to, const char *path)
{
  g_autofree char *lower = g_ascii_strdown(path, -1);

  if (to == NULL && (g_str_has_suffix(lower, ".html") || g_str_has_suffix(lower, ".htm")))
    to = "html";
  return to != NULL && (g_ascii_strcasecmp(to, "html") == 0 || g_ascii_strcasecmp(to, "kit") == 0)
             ? export_choice_find(to)
             : NULL;
}

static ExitStatus
run(Call *call, GError **error)
{
  g_autofree char *to = NULL;
  gboolean trust_paths = FALSE;
  gboolean release = FALSE;
  g_auto(PackSkin) skin = {NULL};
  g_autoptr(PackSounds) sounds = NULL;
  g_auto(Merger) merger = merger_make();
  g_autoptr(PackPlace) place = pack_place_new();
  Conversion self = {call, .merger = &merger, .place = place};
  const GOptionEntry entries[] = {
      {"to", 0, 0, G_OPTION_ARG_STRING, &to, N_("Name the format of the output"),
       FORMAT_CHOICES "|html|kit"},
      {"skip-bad", 0, 0, G_OPTION_ARG_NONE, &self.skip_bad,
       N_("Leave out the levels that cannot be read"), NULL},
      {"with-cut", 0, 0, G_OPTION_ARG_NONE, &self.with_cut,
       N_("Also put the levels whose status is “cut” into a web game or a kit"), NULL},
      {"release", 0, 0, G_OPTION_ARG_NONE, &release,
       N_("Make a web game for players, with no recording and no report"), NULL},
      TRUST_SKIN_ENTRY(&trust_paths),
      G_OPTION_ENTRY_NULL,
  };
  SkbFormat format = SKB_FORMAT_AUTO;

  if (!call_parse(call, entries, 2, G_MAXUINT, error))
    return STATUS_FAILED;

  const char *out = call->arguments[call->n_arguments - 1];
  const ExportChoice *game = find_game_choice(to, out);
  if (game == NULL && !call_parse_format(to, &format, error))
    return STATUS_FAILED;

  ExportChoice choice = game != NULL ? *game : output_choose(out, format);
  if (release && choice.content != CONTENT_WEB_GAME) {
    call_refuse(
        error,
        _("Only a web game has --release; to leave solutions out, export a target with “no-solutions”"));
    return STATUS_FAILED;
  }

  g_autoptr(SkbWriter) writer = export_writer_new();
  self.request = (ExportRequest){
      &choice, out, choice.layout != LAYOUT_FILE, REPLACE_ANY, merger.pack, place, writer};
  self.request.flags = release ? SKB_TARGET_FLAGS_RELEASE : SKB_TARGET_FLAGS_NONE;
  for (guint i = 0; i + 1 < call->n_arguments; i++)
    if (!add_input(&self, call->arguments[i], error))
      return STATUS_FAILED;
  if ((game != NULL && !strip_for_players(&self, error)) ||
      !output_load_skin(&self.request, trust_paths, &skin, error) ||
      (choice.content == CONTENT_WEB_GAME &&
       !load_sounds(&self.request, trust_paths, &sounds, error)) ||
      !output_write(&self.request, FALSE, error))
    return STATUS_FAILED;
  if (call->json)
    print_json_written(out, skb_pack_get_n_levels(merger.pack));
  return STATUS_YES;
}

const Command convert_command = {"convert", N_("IN… OUT"),
                                 N_("Merge packs, and write them as a file or a folder/"), run};
