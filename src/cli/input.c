#include "config.h"

#include "cli/input.h"

#include "cli/text.h"

#include <glib/gi18n.h>

#define ALL_LEVELS 0

static gboolean
configure_reader(SkbReader *reader, const Call *call, GError **error)
{
  g_autofree char *mapping = call->mappings != NULL ? g_strjoinv(",", call->mappings) : NULL;
  g_autoptr(GError) cause = NULL;
  SkbFormat format = SKB_FORMAT_AUTO;

  if (!call_parse_format(call->format, &format, error))
    return FALSE;
  if (!skb_reader_set_tile_mapping(reader, mapping, &cause) ||
      !skb_reader_set_encoding(reader, call->encoding, &cause))
    return call_refuse(error, "%s", cause->message);
  skb_reader_set_format(reader, format);
  skb_reader_set_skip_bad_levels(reader, TRUE);
  return TRUE;
}

/* Finds the number in the file of the level that @word names. */
static gboolean
find_level(const Input *self, const SkbPack *whole, const char *word, guint *number, GError **error)
{
  guint n_levels = skb_pack_get_n_levels(whole) + skb_reader_get_n_bad_levels(self->reader);
  guint64 value = 0;
  guint index = 0;

  if (g_ascii_string_to_unsigned(word, 10, 1, n_levels, &value, NULL)) {
    *number = value;
    return TRUE;
  }
  if (*word != '\0' && skb_pack_find_level(whole, word, &index)) {
    *number = skb_reader_get_level_number(self->reader, index);
    return TRUE;
  }
  g_set_error(error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
              ngettext("%s: No level has the number or id “%s”; the pack has %u level",
                       "%s: No level has the number or id “%s”; the pack has %u levels", n_levels),
              self->name, word, n_levels);
  return FALSE;
}

static void
take_levels(Input *self, const SkbPack *whole, guint picked)
{
  skb_details_assign(skb_pack_get_details(self->pack), skb_pack_get_details(whole));
  for (guint i = 0; i < skb_pack_get_n_levels(whole); i++) {
    guint number = skb_reader_get_level_number(self->reader, i);
    if (picked == ALL_LEVELS || picked == number) {
      skb_pack_add_level(self->pack, skb_pack_get_level(whole, i));
      g_array_append_val(self->numbers, number);
    }
  }
}

static BadLevel
get_bad_level(const Input *self, guint index)
{
  BadLevel bad;

  bad.message = skb_reader_get_bad_level(self->reader, index, &bad.number);
  return bad;
}

static gboolean
check_bad_levels(const Input *self, guint picked, BadLevels policy, GError **error)
{
  for (guint i = 0; policy != BAD_LEVELS_LIST && i < skb_reader_get_n_bad_levels(self->reader);
       i++) {
    BadLevel bad = get_bad_level(self, i);

    if (bad.number == picked) {
      g_set_error_literal(error, SKB_ERROR, SKB_ERROR_INVALID, bad.message);
      return FALSE;
    }
    if (policy == BAD_LEVELS_FAIL) {
      /* Translators: %s says why the level cannot be read. */
      g_set_error(error, SKB_ERROR, SKB_ERROR_INVALID, _("%s (--skip-bad leaves level %u out)"),
                  bad.message, bad.number);
      return FALSE;
    }
  }
  return TRUE;
}

static void
report_omissions(Input *self, guint picked, BadLevels policy)
{
  for (const char *const *warning = skb_reader_get_warnings(self->reader); *warning != NULL;
       warning++) {
    if (*warning == skb_reader_get_encoding_warning(self->reader))
      /* Translators: %s says which encoding was assumed. */
      text_print_error(_("%s (--encoding names another)"), *warning);
    else
      text_print_error("%s", *warning);
  }

  for (guint i = 0; i < skb_reader_get_n_bad_levels(self->reader); i++) {
    BadLevel bad = get_bad_level(self, i);

    if (policy == BAD_LEVELS_LIST && (picked == ALL_LEVELS || picked == bad.number))
      g_array_append_val(self->bad_levels, bad);
    else
      /* Translators: %s says why the level cannot be read. */
      text_print_error(_("%s (level %u is left out)"), bad.message, bad.number);
  }
}

static Input *
read_levels(const Call *call, const char *path, const char *level, BadLevels policy, GError **error)
{
  g_autoptr(Input) self = g_new0(Input, 1);
  guint picked = ALL_LEVELS;
  guint push_limit = 0;

  self->name = g_filename_display_name(path);
  self->reader = skb_reader_new();
  self->pack = skb_pack_new();
  self->numbers = g_array_new(FALSE, FALSE, sizeof(guint));
  self->bad_levels = g_array_new(FALSE, FALSE, sizeof(BadLevel));
  if (!configure_reader(self->reader, call, error) ||
      !call_parse_number(call->push_limit, 0, G_MAXINT, &push_limit, error))
    return NULL;

  g_autoptr(SkbPack) whole = skb_reader_read_path(self->reader, path, error);
  if (whole == NULL || (level != NULL && !find_level(self, whole, level, &picked, error)) ||
      !check_bad_levels(self, picked, policy, error))
    return NULL;
  for (guint i = 0; call->push_limit != NULL && i < skb_pack_get_n_levels(whole); i++)
    skb_level_set_push_limit(skb_pack_get_level(whole, i), push_limit);
  self->whole = skb_pack_ref(whole);
  take_levels(self, whole, picked);
  report_omissions(self, picked, policy);
  return g_steal_pointer(&self);
}

Input *
input_read(const Call *call, const char *path, BadLevels bad_levels, GError **error)
{
  return read_levels(call, path, call->level, bad_levels, error);
}

Input *
input_read_one(const Call *call, const char *path, GError **error)
{
  return read_levels(call, path, call->level != NULL ? call->level : "1", BAD_LEVELS_WARN, error);
}

void
input_free(Input *self)
{
  g_free(self->name);
  skb_reader_unref(self->reader);
  g_clear_pointer(&self->whole, skb_pack_unref);
  skb_pack_unref(self->pack);
  g_array_unref(self->numbers);
  g_array_unref(self->bad_levels);
  g_free(self);
}

guint
input_get_n_levels(const Input *self)
{
  return self->numbers->len;
}

SkbLevel *
input_get_level(const Input *self, guint index)
{
  return skb_pack_get_level(self->pack, index);
}

guint
input_get_number(const Input *self, guint index)
{
  return g_array_index(self->numbers, guint, index);
}

void
input_place_error(const Input *self, guint index, GError **error)
{
  /* Translators: a file and a level's number. What is wrong follows. */
  g_prefix_error(error, _("%s: level %u: "), self->name, input_get_number(self, index));
}

void
input_print_progress(guint index, guint seconds, guint64 n_positions, gpointer input)
{
  const Input *self = input;

  text_print_error(_("%s: level %u: still searching. Seconds: %u. Positions: %llu."), self->name,
                   input_get_number(self, index), seconds, (unsigned long long)n_positions);
}
