#include "config.h"

#include "formats/native/skb-targets-private.h"
#include "model/skb-details-internal.h"
#include "skb-enums.h"

#include <glib/gi18n-lib.h>

#define SPACES " \t\r\n"

static gboolean
parse_options(const char *options, SkbTargetFlags *flags, GError **error)
{
  g_autoptr(GFlagsClass) known = g_type_class_ref(SKB_TYPE_TARGET_FLAGS);

  while (*(options += strspn(options, SPACES ",")) != '\0') {
    gsize length = strcspn(options, SPACES ",");
    g_autofree char *word = g_ascii_strdown(options, (gssize)length);
    const GFlagsValue *flag = g_flags_get_value_by_nick(known, word);

    if (flag == NULL) {
      g_autofree char *shown = skb_text_excerpt(word);
      g_set_error(error, SKB_ERROR, SKB_ERROR_INVALID, _("The option “%s” is not known"), shown);
      return FALSE;
    }
    *flags |= flag->value;
    options += length;
  }
  return TRUE;
}

static gboolean
add_target(SkbReader *reader, const char *format, const char *options, const char *path,
           GError **error)
{
  SkbDetails *details = skb_pack_get_details(reader->pack);
  SkbTargetFlags flags = SKB_TARGET_FLAGS_NONE;

  if (!parse_options(options, &flags, error))
    return FALSE;

  g_autofree char *place = reader->path != NULL && *path != '\0'
                               ? skb_file_resolve_in_real_folder(reader->path, path)
                               : g_strdup(path);
  g_autoptr(SkbTarget) target = skb_target_new(format, place, flags, error);
  return target != NULL &&
         skb_details_set_target(details, skb_details_get_n_targets(details), target, error);
}

void
skb_targets_add(SkbReader *reader, const char *format, const char *options, const char *path,
                guint line)
{
  g_autoptr(GError) error = NULL;

  if (add_target(reader, format, options, path, &error))
    return;
  reader->partial = TRUE;
  /* Translators: %s says why. */
  skb_reader_warn(reader, line, _("This export target is left out: %s"), error->message);
}

void
skb_targets_read_line(SkbReader *reader, const char *text, guint line)
{
  gsize head_length = strcspn(text, "=");
  gsize format_length = strcspn(text, SPACES ",=");
  g_autofree char *format = g_strndup(text, format_length);
  g_autofree char *options = g_strndup(text + format_length, head_length - format_length);
  const char *path = text[head_length] == '=' ? text + head_length + 1 : "";

  if (*path != '\0') {
    skb_targets_add(reader, format, options, path + strspn(path, SPACES), line);
    return;
  }
  reader->partial = TRUE;
  skb_reader_warn(reader, line, _("This export target is left out: %s"),
                  _("It is written as in “html final-only = build/game.html”"));
}

char *
skb_target_dup_options(const SkbTarget *target)
{
  g_autoptr(GFlagsClass) known = g_type_class_ref(SKB_TYPE_TARGET_FLAGS);
  GString *words = g_string_new(NULL);

  for (guint i = 0; i < known->n_values; i++)
    if (skb_target_get_flags(target) & known->values[i].value)
      g_string_append_printf(words, "%s%s", words->len > 0 ? " " : "", known->values[i].value_nick);
  return g_string_free(words, FALSE);
}

/* With a slash after it, the pack's own folder is found to be "." and not "../NAME". */
static char *
refer(const char *pack_path, const char *path)
{
  g_autofree char *as_folder = g_build_filename(path, G_DIR_SEPARATOR_S, NULL);
  g_autofree char *reference = skb_file_refer(pack_path, as_folder);

  return *reference != '\0' ? g_strndup(reference, strlen(reference) - 1) : g_strdup(".");
}

char *
skb_target_dup_reference(const SkbTarget *target, SkbWriter *writer)
{
  const char *path = skb_target_get_path(target);
  g_autofree char *reference =
      writer->path != NULL && g_path_is_absolute(path) ? refer(writer->path, path) : g_strdup(path);

  if (!g_utf8_validate(reference, -1, NULL)) {
    g_autofree char *shown = skb_file_dup_shown(path);
    skb_writer_lose(writer, _("The export target “%s” is dropped: its path is not UTF-8."), shown);
    return NULL;
  }
  /* A text pack would not keep a space at the start. */
  return g_strconcat(g_ascii_isspace(*reference) ? "./" : "", reference, NULL);
}
