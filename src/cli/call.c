#include "config.h"

#include "cli/call.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <locale.h>
#include <math.h>
#include <stdio.h>

#define MAX_INPUT_MIB 64

gboolean
call_refuse(GError **error, const char *format, ...)
{
  va_list arguments;

  va_start(arguments, format);
  g_autofree char *message = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  g_set_error(error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED, "sokenban: %s", message);
  return FALSE;
}

/* GLib leaves a "--" in place if anything after it starts with a dash. */
static void
drop_separator(GStrv arguments)
{
  guint length = g_strv_length(arguments);

  for (guint i = 0; i < length; i++) {
    if (g_str_equal(arguments[i], "--")) {
      g_free(arguments[i]);
      memmove(&arguments[i], &arguments[i + 1], (length - i) * sizeof *arguments);
      return;
    }
  }
}

gboolean
call_parse(Call *self, const GOptionEntry *entries, guint min_arguments, guint max_arguments,
           GError **error)
{
  const GOptionEntry input_entries[] = {
      {"level", 0, 0, G_OPTION_ARG_STRING, &self->level, N_("Pick a level by its number or id"),
       N_("LEVEL")},
      {"format", 0, 0, G_OPTION_ARG_STRING, &self->format, N_("Name the format of the input"),
       FORMAT_CHOICES},
      {"encoding", 0, 0, G_OPTION_ARG_STRING, &self->encoding,
       N_("Name the encoding of text that is not UTF-8"), N_("ENCODING")},
      {"map", 0, 0, G_OPTION_ARG_STRING_ARRAY, &self->mappings,
       N_("Say what another game’s tiles or glyphs are"), N_("TILE=MEANING")},
      {"push-limit", 0, 0, G_OPTION_ARG_STRING, &self->push_limit,
       N_("Give every level of the input this push limit; 0 is none"), "N"},
      G_OPTION_ENTRY_NULL,
  };
  const GOptionEntry shared_entries[] = {
      {"json", 0, 0, G_OPTION_ARG_NONE, &self->json, N_("Print JSON, for programs"), NULL},
      G_OPTION_ENTRY_NULL,
  };
  g_autoptr(GOptionContext) context = g_option_context_new(self->command->parameters);
  g_autoptr(GError) cause = NULL;

  g_option_context_set_translation_domain(context, GETTEXT_PACKAGE);
  g_option_context_set_summary(context, self->command->summary);
  if (entries != NULL)
    g_option_context_add_main_entries(context, entries, GETTEXT_PACKAGE);
  if (!self->command->reads_no_pack)
    g_option_context_add_main_entries(context, input_entries, GETTEXT_PACKAGE);
  g_option_context_add_main_entries(context, shared_entries, GETTEXT_PACKAGE);

  g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
  g_strv_builder_add(builder, self->command->name);
  g_strv_builder_addv(builder, (const char **)self->arguments);
  g_auto(GStrv) words = g_strv_builder_end(builder);
  if (!g_option_context_parse_strv(context, &words, &cause))
    return call_refuse(error, "%s", cause->message);

  /* JSON is never translated, not even the engine's messages in it. */
  if (self->json)
    setlocale(LC_MESSAGES, "C");

  g_strfreev(self->arguments);
  self->arguments = g_strdupv(words + 1);
  drop_separator(self->arguments);
  self->n_arguments = g_strv_length(self->arguments);
  if (self->n_arguments < min_arguments || self->n_arguments > max_arguments)
    /* Translators: the first %s is a command, such as "plan", and the second its arguments. */
    return call_refuse(error, _("Usage: sokenban %s [OPTION…] %s"), self->command->name,
                       _(self->command->parameters));
  return TRUE;
}

void
call_clear(Call *self)
{
  g_clear_pointer(&self->arguments, g_strfreev);
  g_clear_pointer(&self->level, g_free);
  g_clear_pointer(&self->format, g_free);
  g_clear_pointer(&self->encoding, g_free);
  g_clear_pointer(&self->mappings, g_strfreev);
  g_clear_pointer(&self->push_limit, g_free);
}

gboolean
call_parse_choice(GType enum_type, const char *word, int *value, GError **error)
{
  g_autoptr(GEnumClass) choices = g_type_class_ref(enum_type);
  g_autoptr(GString) nicks = g_string_new(NULL);

  for (const GEnumValue *choice = choices->values; choice->value_nick != NULL; choice++) {
    if (g_ascii_strcasecmp(word, choice->value_nick) == 0) {
      *value = choice->value;
      return TRUE;
    }
    g_string_append_printf(nicks, "%s%s", nicks->len > 0 ? ", " : "", choice->value_nick);
  }
  return call_refuse(error, _("“%s” is not one of these: %s"), word, nicks->str);
}

gboolean
call_parse_format(const char *word, SkbFormat *format, GError **error)
{
  if (word == NULL)
    return TRUE;
  *format = skb_format_from_name(word);
  return *format != SKB_FORMAT_AUTO ||
         call_refuse(error, _("“%s” is not one of these: %s"), word, FORMAT_CHOICES);
}

gboolean
call_parse_number(const char *word, guint least, guint most, guint *number, GError **error)
{
  guint64 read = *number;

  if (word != NULL && !g_ascii_string_to_unsigned(word, 10, least, most, &read, NULL))
    return call_refuse(error, _("“%s” is not a whole number from %u to %u"), word, least, most);
  *number = read;
  return TRUE;
}

gboolean
call_parse_seconds(const char *word, double *seconds, GError **error)
{
  if (word == NULL)
    return TRUE;

  char *end = NULL;
  double number = g_strtod(word, &end);
  if (*end != '\0' || !isfinite(number) || number <= 0)
    return call_refuse(error, _("“%s” is not a number of seconds above 0"), word);
  *seconds = number;
  return TRUE;
}

static gboolean
read_standard_input(GString *text, GError **error)
{
  char buffer[BUFSIZ];
  gsize length;

  while ((length = fread(buffer, 1, sizeof buffer, stdin)) > 0) {
    if (text->len + length > (gsize)MAX_INPUT_MIB << 20)
      return call_refuse(error, _("Standard input is longer than the limit of %d MiB"),
                         MAX_INPUT_MIB);
    if (memchr(buffer, '\0', length) != NULL)
      return call_refuse(error, _("Standard input holds a zero byte, which is not a move"));
    g_string_append_len(text, buffer, (gssize)length);
  }
  if (ferror(stdin))
    return call_refuse(error, _("Standard input cannot be read: %s"), g_strerror(errno));

  static const char byte_order_mark[] = "\xef\xbb\xbf";
  if (g_str_has_prefix(text->str, byte_order_mark))
    g_string_erase(text, 0, sizeof byte_order_mark - 1);
  return TRUE;
}

char *
call_read_moves(const char *argument, GError **error)
{
  g_autoptr(GString) text = g_string_new(NULL);
  g_autoptr(GError) cause = NULL;

  if (!g_str_equal(argument, "-"))
    g_string_assign(text, argument);
  else if (!read_standard_input(text, error))
    return NULL;

  char *moves = skb_moves_expand(text->str, &cause);
  if (moves == NULL)
    call_refuse(error, "%s", cause->message);
  return moves;
}
