#include "config.h"

#include "cli/input.h"
#include "cli/interrupt.h"
#include "cli/json.h"
#include "cli/output.h"
#include "cli/text.h"
#include "common/cell-rect.h"

#include <glib/gi18n.h>

#define DEFAULT_COUNT 5
#define DEFAULT_SECONDS 30
#define LIST_SEPARATORS ", \t\r\n"

/* The options, as typed. */
typedef struct {
  char *size;
  char *needs;
  char *boxes;
  char *shapes;
  char *pushes;
  char *difficulty;
  char *count;
  char *seed;
  char *time_limit;
  char *jobs;
  char *from;
  char *aim;
  GStrv keep;
  gboolean exit;
  gboolean force;
} Options;

static void
options_clear(Options *self)
{
  g_free(self->size);
  g_free(self->needs);
  g_free(self->boxes);
  g_free(self->shapes);
  g_free(self->pushes);
  g_free(self->difficulty);
  g_free(self->count);
  g_free(self->seed);
  g_free(self->time_limit);
  g_free(self->jobs);
  g_free(self->from);
  g_free(self->aim);
  g_strfreev(self->keep);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Options, options_clear)

/* Reads @n whole numbers that one of @separators parts. */
static gboolean
parse_numbers(const char *word, const char *separators, guint n, int *numbers)
{
  g_auto(GStrv) parts = g_strsplit_set(word, separators, -1);
  guint64 number = 0;

  for (guint i = 0; i < n && g_strv_length(parts) == n; i++) {
    if (!g_ascii_string_to_unsigned(g_strstrip(parts[i]), 10, 0, G_MAXINT / 2, &number, NULL))
      return FALSE;
    numbers[i] = (int)number;
  }
  return g_strv_length(parts) == n;
}

static gboolean
order_size(SkbGenerator *generator, const Options *options, GError **error)
{
  int size[2] = {0};

  if (options->size == NULL)
    return TRUE;
  if (options->from != NULL)
    return call_refuse(error, _("--size and --from do not go together: the level sets the size"));
  if (!parse_numbers(options->size, "xX", 2, size))
    return call_refuse(error, _("“%s” is not a size: write the width and the height, as in 7x7"),
                       options->size);
  skb_generator_set_size(generator, size[0], size[1]);
  return TRUE;
}

static gboolean
order_pushes(SkbGenerator *generator, const char *word, GError **error)
{
  int range[2] = {0};

  if (word == NULL)
    return TRUE;
  if (parse_numbers(word, "-", 1, range))
    range[1] = range[0];
  else if (!parse_numbers(word, "-", 2, range))
    range[1] = 0;
  if (range[1] == 0)
    return call_refuse(error, _("“%s” is not a range of pushes: write it as in 8-14"), word);
  skb_generator_set_pushes(generator, MAX(range[0], 1), range[1]);
  return TRUE;
}

/* Reads a number with a point or a comma, whatever the locale. */
static gboolean
parse_decimal(char *word, double *number)
{
  char *end = NULL;

  *number = g_ascii_strtod(g_strdelimit(g_strstrip(word), ",", '.'), &end);
  return g_ascii_isdigit(*word) && *end == '\0';
}

static gboolean
order_difficulty(SkbGenerator *generator, const char *word, GError **error)
{
  double least = 0, most = 0;

  if (word == NULL)
    return TRUE;

  g_auto(GStrv) parts = g_strsplit(word, "-", -1);
  if (g_strv_length(parts) != 2 || !parse_decimal(parts[0], &least) ||
      !parse_decimal(parts[1], &most))
    return call_refuse(error, _("“%s” is not a range of difficulty: write it as in 4-6.5"), word);
  skb_generator_set_difficulty(generator, least, most);
  return TRUE;
}

static void
order_needs(SkbGenerator *generator, const char *list)
{
  g_auto(GStrv) words = g_strsplit_set(list != NULL ? list : "", LIST_SEPARATORS, -1);

  for (char **word = words; *word != NULL; word++) {
    g_autofree char *pin = skb_pin_fold_case(*word);

    if (*pin != '\0')
      skb_generator_add_pin(generator, pin);
  }
}

static gboolean
order_boxes(SkbGenerator *generator, const Options *options, GError **error)
{
  g_auto(GStrv) names =
      g_strsplit_set(options->shapes != NULL ? options->shapes : "", LIST_SEPARATORS, -1);
  guint n_boxes = 0;
  int shape = 0;

  if (!call_parse_number(options->boxes, 1, SKB_MAX_GENERATED_BOXES, &n_boxes, error))
    return FALSE;
  skb_generator_set_n_boxes(generator, n_boxes);
  for (char **name = names; *name != NULL; name++) {
    if (**name == '\0')
      continue;
    if (!call_parse_choice(SKB_TYPE_SHAPE, *name, &shape, error))
      return FALSE;
    skb_generator_add_shape(generator, shape);
  }
  return TRUE;
}

static gboolean
keep_rectangle(SkbGenerator *generator, const SkbLevel *level, const char *word, GError **error)
{
  int numbers[4] = {0};

  if (!parse_numbers(word, ",", 4, numbers) || numbers[2] == 0 || numbers[3] == 0)
    return call_refuse(error, _("“%s” is not a rectangle: write X,Y,WIDTH,HEIGHT, as in 0,0,3,4"),
                       word);

  CellRect rect = {numbers[0], numbers[1], numbers[2], numbers[3]};
  if (!cell_rect_equal(cell_rect_intersect(rect, cell_rect_of_level(level)), rect))
    return call_refuse(error, _("The rectangle %s does not lie within the board of %d×%d cells"),
                       word, skb_level_get_width(level), skb_level_get_height(level));
  FOR_EACH_CELL (cell, rect)
    skb_generator_keep(generator, cell.x, cell.y);
  return TRUE;
}

static gboolean
order_source(SkbGenerator *generator, const Call *call, const Options *options, PackPlace *place,
             int *aim, GError **error)
{
  if (options->from == NULL && options->aim != NULL)
    return call_refuse(error, _("--aim needs --from"));
  if (options->from == NULL)
    return (options->keep == NULL && call->level == NULL && call->push_limit == NULL) ||
           call_refuse(error, _("--keep, --level and --push-limit need --from"));
  if (options->aim != NULL && !call_parse_choice(SKB_TYPE_AIM, options->aim, aim, error))
    return FALSE;

  g_autoptr(Input) input = input_read_one(call, options->from, error);
  if (input == NULL)
    return FALSE;
  pack_place_add(place, options->from, input->reader);
  skb_generator_set_source(generator, input_get_level(input, 0), *aim);
  for (char **word = options->keep; word != NULL && *word != NULL; word++)
    if (!keep_rectangle(generator, input_get_level(input, 0), *word, error))
      return FALSE;
  return TRUE;
}

typedef struct {
  SkbGenerator *generator;
  guint count;
  guint seed;
  gboolean json;
  guint n_found;
  gboolean was_cut_short;
  SkbPack *pack;
} Job;

static void
name_level(SkbLevel *level, SkbDifficulty *difficulty, gpointer data)
{
  Job *job = data;
  g_autofree char *id = g_strdup_printf("seed%u-%u", job->seed, ++job->n_found);

  skb_level_set_id(level, id, NULL);
  if (!job->json)
    text_print_error(_("Level %u. Pushes: %.0f. Difficulty: %.1f."), job->n_found,
                     skb_difficulty_get(difficulty, SKB_MEASURE_PUSHES),
                     skb_difficulty_get(difficulty, SKB_MEASURE_DIFFICULTY));
}

/* An interrupt ends the search as the time limit does, and what was found is written. */
static gboolean
generate(gpointer data, GCancellable *cancellable, GError **error)
{
  Job *job = data;
  g_autoptr(GError) cause = NULL;

  job->pack = skb_generator_run_full(job->generator, job->count, name_level, job,
                                     &job->was_cut_short, cancellable, &cause);
  return job->pack != NULL || call_refuse(error, "%s", cause->message);
}

/* Refuses before the search what could not be written after it. */
static gboolean
check_output(ExportRequest request, guint count, gboolean is_forced, GError **error)
{
  SkbFormat format = request.choice->format;
  g_autoptr(SkbPack) stand_in = skb_pack_new();
  g_autoptr(SkbLevel) level = skb_level_new(1, 1);

  if (format == SKB_FORMAT_AUTO || format == SKB_FORMAT_SOK || format == SKB_FORMAT_SLC)
    return call_refuse(error, _("The name of the output must end in .xml, .skb or /"));
  if (!request.is_folder && skb_format_is_map(format) && count > 1)
    return call_refuse(error, _("A Tiled map holds one level: end the output in / for a folder"));
  skb_pack_add_level(stand_in, level);
  request.pack = stand_in;
  return output_check(&request, is_forced, error);
}

static ExitStatus
report(const Call *call, const Job *job, int aim)
{
  if (call->json) {
    g_autoptr(JsonObject) object = json_describe_file(call->arguments[0]);

    json_object_set_int_member(object, "levels", job->n_found);
    json_object_set_boolean_member(object, "cut_short", job->was_cut_short);
    print_json(object);
  }
  if (job->n_found == 0 && aim == SKB_AIM_START)
    text_print_error(_("No better start was found in time, so nothing was written."));
  else if (job->n_found == 0)
    text_print_error(_(
        "No level was found, so nothing was written. Allow more time or more room, or ask for less."));
  else if (job->n_found < job->count)
    text_print_error(_("Only %u of %u levels were found in time."), job->n_found, job->count);
  if (job->n_found > 0 && job->was_cut_short)
    text_print_error(
        _("The search was cut short, so the same seed may give other levels next time."));
  return job->n_found == job->count ? STATUS_YES : STATUS_UNKNOWN;
}

static ExitStatus
run(Call *call, GError **error)
{
  g_auto(Options) options = {0};
  const GOptionEntry entries[] = {
      {"size", 0, 0, G_OPTION_ARG_STRING, &options.size,
       N_("Make boards of this size, with their outer wall"), "WxH"},
      {"needs", 0, 0, G_OPTION_ARG_STRING, &options.needs,
       N_("Make levels that cannot be won without these"), N_("PIN,PIN")},
      {"boxes", 0, 0, G_OPTION_ARG_STRING, &options.boxes, N_("Give each level this many boxes"),
       "N"},
      {"shapes", 0, 0, G_OPTION_ARG_STRING, &options.shapes,
       N_("Give the boxes these shapes, such as crate,domino,corner"), "A,B"},
      {"exit", 0, 0, G_OPTION_ARG_NONE, &options.exit, N_("Give each level an exit"), NULL},
      {"pushes", 0, 0, G_OPTION_ARG_STRING, &options.pushes,
       N_("Keep the fewest pushes in this range"), "MIN-MAX"},
      {"difficulty", 0, 0, G_OPTION_ARG_STRING, &options.difficulty,
       N_("Keep the difficulty in this range"), "MIN-MAX"},
      {"count", 0, 0, G_OPTION_ARG_STRING, &options.count, N_("Make this many levels"), "N"},
      {"seed", 0, 0, G_OPTION_ARG_STRING, &options.seed, N_("Pick other levels for the same order"),
       "N"},
      {"time-limit", 0, 0, G_OPTION_ARG_STRING, &options.time_limit,
       N_("Work on the whole order for at most this long"), N_("SECONDS")},
      {"jobs", 0, 0, G_OPTION_ARG_STRING, &options.jobs, N_("Use at most this many threads"), "N"},
      {"from", 0, 0, G_OPTION_ARG_FILENAME, &options.from, N_("Vary a level of this file"),
       N_("FILE")},
      {"aim", 0, 0, G_OPTION_ARG_STRING, &options.aim, N_("Say what to make of it"),
       "new|vary|harder|smaller|repair|start"},
      {"keep", 0, 0, G_OPTION_ARG_STRING_ARRAY, &options.keep,
       N_("Leave this rectangle of it as it is"), "X,Y,W,H"},
      {"force", 0, 0, G_OPTION_ARG_NONE, &options.force, N_("Replace what the output holds now"),
       NULL},
      G_OPTION_ENTRY_NULL,
  };
  g_autoptr(SkbGenerator) generator = skb_generator_new();
  g_autoptr(PackPlace) place = pack_place_new();
  Job job = {generator, DEFAULT_COUNT};
  double seconds = DEFAULT_SECONDS;
  guint n_threads = 0;
  int aim = SKB_AIM_VARY;

  if (!call_parse(call, entries, 1, 1, error) || !order_size(generator, &options, error) ||
      !order_boxes(generator, &options, error) ||
      !order_difficulty(generator, options.difficulty, error) ||
      !order_pushes(generator, options.pushes, error) ||
      !call_parse_number(options.count, 1, SKB_MAX_LEVELS, &job.count, error) ||
      !call_parse_number(options.seed, 0, G_MAXUINT, &job.seed, error) ||
      !call_parse_number(options.jobs, 1, G_MAXUINT, &n_threads, error) ||
      !call_parse_seconds(options.time_limit, &seconds, error) ||
      !order_source(generator, call, &options, place, &aim, error))
    return STATUS_FAILED;

  ExportChoice choice = output_choose(call->arguments[0], SKB_FORMAT_AUTO);
  g_autoptr(SkbWriter) writer = export_writer_new();
  ExportRequest request = {
      .choice = &choice,
      .path = call->arguments[0],
      .is_folder = choice.layout != LAYOUT_FILE,
      .policy = REPLACE_NOTHING,
      .place = place,
      .writer = writer,
      .shortfall = _("The new levels would replace the file of --from."),
  };
  if (!check_output(request, job.count, options.force, error))
    return STATUS_FAILED;

  job.json = call->json;
  order_needs(generator, options.needs);
  if (options.exit)
    skb_generator_add_exit(generator);
  skb_generator_set_seed(generator, job.seed);
  skb_generator_set_limits(generator, seconds, n_threads);
  if (!interrupt_run(generate, &job, error))
    return STATUS_FAILED;

  g_autoptr(SkbPack) pack = job.pack;
  request.pack = pack;
  if (job.n_found > 0 && !output_write(&request, options.force, error))
    return STATUS_FAILED;
  return report(call, &job, aim);
}

const Command generate_command = {"generate", N_("OUT"), N_("Make levels to order"), run};
