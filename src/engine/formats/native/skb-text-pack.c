/* The text pack, .skb. */

#include "config.h"

#include "core/cut.h"
#include "core/prose.h"
#include "formats/common/skb-board-private.h"
#include "formats/common/skb-cut-board-private.h"
#include "formats/common/skb-move-lists-private.h"
#include "formats/common/skb-weights-private.h"
#include "formats/native/skb-native-private.h"
#include "formats/native/skb-targets-private.h"
#include "formats/skb-format-internal.h"
#include "model/skb-details-private.h"
#include "model/skb-format-version-private.h"

#include <glib/gi18n-lib.h>

#define UNDER_PER_LINE 10

/* Comments after the first row count as below. Those that @place puts below stay there. */
static void
keep_comments(SkbDetails *details, SkbLines lines, SkbCommentPlace place)
{
  if (memchr(lines.rest.start, ';', skb_span_length(lines.rest)) == NULL)
    return;

  for (SkbSpan line; skb_lines_next(&lines, &line);) {
    CoreLineKind kind = core_classify_line(line);
    const char *text = skb_span_trim(line).start + 1;

    if (kind == CORE_LINE_ROW)
      place = SKB_COMMENTS_BELOW;
    if (kind == CORE_LINE_COMMENT)
      skb_details_add_comments(details, place, text, line.end - text);
  }
}

/* At the top of a file, the comments before the last blank line are the pack's. */
static void
keep_opening_comments(SkbDetails *details, CoreBlock *block)
{
  SkbLines all = block->lead;
  SkbLines lines = all;

  for (SkbSpan line; skb_lines_next(&lines, &line);)
    if (skb_span_is_empty(line))
      block->lead = lines;
  keep_comments(details, skb_lines_before(all, block->lead), SKB_COMMENTS_ABOVE);
}

static void
keep_block_comments(SkbDetails *details, const CoreBlock *block)
{
  keep_comments(details, block->lead, SKB_COMMENTS_ABOVE);
  keep_comments(details, block->lines, SKB_COMMENTS_ABOVE);
}

/* Spaces after a row are ignored, but beside an open edge they may have been meant as floor. */
static void
warn_of_trailing_spaces(SkbReader *reader, const SkbLevel *level, SkbLines lines)
{
  for (SkbSpan line; core_take_row(&lines, &line);) {
    if (line.end < lines.rest.end && *line.end == ' ' &&
        skb_span_length(line) == (gsize)level->width && line.end[-1] != '#') {
      skb_reader_warn(reader, lines.number,
                      _("Spaces at the end of a row are ignored; write “-” for floor there"));
      return;
    }
  }
}

static void
warn_of_prose(SkbReader *reader, const SkbLevel *level, const CoreBlock *block)
{
  CoreBoard board = skb_level_get_board(level);
  guint remark = core_block_find_remark(block, &board);

  if (core_block_has_bare_title(block))
    skb_reader_warn(
        reader, block->first_row,
        _("The first row is all letters, and is read as boxes and goals; if it is a title, put “Title:” before it"));
  else if (remark > 0)
    skb_reader_warn(
        reader, remark,
        _("This row looks like words, but is read as boxes and goals; if it is a comment, put “;” before it"));
}

static SkbLevel *
read_rows(SkbReader *reader, const CoreBlock *block, GError **error)
{
  g_auto(SkbBoard) board = skb_board_begin(reader, SKB_GLYPHS_SOKENBAN);
  SkbLines lines = block->lines;

  for (SkbSpan row; core_take_row(&lines, &row);) {
    if (!skb_board_add_row(&board, row, lines.number, error))
      return NULL;
    if (lines.number == block->stray_row) {
      skb_reader_fail(reader, lines.number, error, SKB_ERROR_INVALID,
                      _("A key stands between rows; part two levels with a blank line"));
      return NULL;
    }
  }

  SkbLevel *level = skb_board_finish(&board, block->lines.number + 1, error);
  if (level != NULL) {
    warn_of_prose(reader, level, block);
    warn_of_trailing_spaces(reader, level, block->lines);
  }
  return level;
}

static gboolean
read_under(SkbReader *reader, SkbLevel *level, const char *value, guint line, GError **error)
{
  for (SkbSpan entries = skb_span_of_string(value); !skb_span_is_empty(entries);) {
    int64_t x = 0;
    int64_t y = 0;
    SkbSpan under;

    if (!core_take_under(&entries, &x, &y, &under))
      return skb_reader_fail(reader, line, error, SKB_ERROR_INVALID,
                             _("“Under” takes entries such as 3,2=^ and 4,1=a^"));
    if (!skb_board_set_under(reader, level, x, y, under, line, error))
      return FALSE;
  }
  return TRUE;
}

static gboolean
read_pack_key(SkbReader *reader, const char *name, const char *value, guint line, GError **error)
{
  SkbDetails *details = skb_pack_get_details(reader->pack);
  SkbSpan key = skb_span_of_string(name);

  if (core_key_belongs_to_level(key))
    return skb_reader_fail(reader, line, error, SKB_ERROR_INVALID,
                           _("“%s” belongs to a level, but a blank line parts it from any rows"),
                           name);
  if (skb_span_is(key, "collection") && *skb_details_get_title(details) != '\0' &&
      !g_str_equal(skb_details_get_title(details), value))
    skb_reader_warn_of_repeat(reader, name, line);
  if (skb_span_is(key, "collection") ||
      (skb_span_is(key, "title") && *skb_details_get_title(details) == '\0'))
    skb_details_set_title(details, value);
  else if (skb_span_is(key, "author"))
    skb_details_set_author(details, value);
  else if (skb_span_is(key, SKB_TARGET_KEY))
    skb_targets_read_line(reader, value, line);
  else
    return skb_reader_set_property(reader, details, name, value, line, error);
  return TRUE;
}

/* @level is NULL in the pack's own block. */
static gboolean
read_key(SkbReader *reader, SkbLevel *level, const char *name, const char *value, guint line,
         GError **error)
{
  SkbSpan key = skb_span_of_string(name);

  if (skb_span_is(key, "format"))
    return TRUE;
  if (level == NULL || skb_span_is(key, SKB_TARGET_KEY) ||
      (skb_span_is(key, "collection") && reader->numbers->len == 0))
    return read_pack_key(reader, name, value, line, error);
  if (skb_span_is(key, "under"))
    return read_under(reader, level, value, line, error);
  if (skb_span_is(key, SKB_WEIGHTS_KEY))
    return skb_weights_read(reader, level, value, line, error);
  if (skb_span_is(key, SKB_MOVES_KEY))
    return skb_move_lists_read(reader, level, value, line, error);
  return skb_reader_set_key(reader, level, name, value, line, error);
}

/* The format's own keys are the same in any letter case, but the names of properties are not. */
static char *
dup_identity(const char *name)
{
  return skb_property_name_is_reserved(name) ? g_ascii_strdown(name, -1) : g_strdup(name);
}

/* Takes the further lines of a text that has several. */
static char *
dup_value(const CoreBlock *block, SkbLines *lines, CoreKey key)
{
  GString *value = g_string_new_len(key.value.start, (gssize)skb_span_length(key.value));

  while (core_take_next_line(block, lines, &key))
    g_string_append_len(g_string_append_c(value, '\n'), key.value.start,
                        (gssize)skb_span_length(key.value));
  return g_string_free(value, FALSE);
}

static gboolean
read_keys(SkbReader *reader, const CoreBlock *block, SkbLevel *level, GError **error)
{
  static const char *const repeating_keys[] = {"under", SKB_MOVES_KEY, SKB_TARGET_KEY, NULL};
  g_autoptr(GString) notes = g_string_new(NULL);
  g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  SkbLines lines = block->lines;

  for (CoreKey key; core_take_key(block, &lines, &key);) {
    if (skb_span_is(key.name, "notes")) {
      g_string_append_len(g_string_append_c(notes, '\n'), key.value.start,
                          (gssize)skb_span_length(key.value));
      continue;
    }

    g_autofree char *name = skb_span_dup(key.name);
    g_autofree char *value = dup_value(block, &lines, key);
    if (key.meant != NULL)
      skb_reader_warn_of_mistyped_key(reader, name, value, lines.number);
    if (!skb_span_is_any(key.name, repeating_keys) && !g_hash_table_add(seen, dup_identity(name))) {
      g_autofree char *shown = skb_text_excerpt(name);
      return skb_reader_fail(reader, lines.number, error, SKB_ERROR_INVALID,
                             _("“%s” is given twice"), shown);
    }
    if (!read_key(reader, level, name, value, lines.number, error))
      return FALSE;
  }
  skb_details_set_notes(level != NULL ? level->details : skb_pack_get_details(reader->pack),
                        notes->len > 0 ? notes->str + 1 : NULL);
  return TRUE;
}

/* A newer version may have new glyphs, so it is refused before any row is looked at. */
static gboolean
check_version(SkbReader *reader, const CoreBlock *block, GError **error)
{
  SkbLines lines = block->lines;

  for (CoreKey key; core_take_key(block, &lines, &key);) {
    if (!skb_span_is(key.name, "format"))
      continue;

    g_autofree char *version = skb_span_dup(key.value);
    if (!skb_reader_check_version(reader, version, lines.number, error))
      return FALSE;
  }
  return TRUE;
}

static void
warn_of_cut(SkbReader *reader, const SkbLevel *level, SkbLines lines, guint last_line)
{
  CoreBoard board = skb_level_get_board(level);

  if (core_judge_last_block(&board, lines) == CORE_LOOKS_CUT)
    skb_reader_warn_of_cut(reader, last_line);
}

static gboolean
read_level(SkbReader *reader, const CoreBlock *block, SkbLines after, GError **error)
{
  GError *problem = NULL;
  SkbLevel *level = NULL;

  if (block->first_row > 0)
    level = read_rows(reader, block, &problem);
  else
    skb_reader_fail(
        reader, block->lines.number + 1, &problem, SKB_ERROR_INVALID,
        _("These keys have no rows: the file is cut, or a blank line parts them from their level"));
  if (level != NULL)
    keep_block_comments(level->details, block);
  if (level != NULL && skb_span_is_empty(after.rest))
    warn_of_cut(reader, level, block->lines, after.number);
  if (level != NULL && block->has_keys)
    read_keys(reader, block, level, &problem);
  return skb_reader_take_level(reader, level, problem, error);
}

gboolean
skb_text_pack_read(SkbReader *reader, SkbSpan text, GError **error)
{
  SkbDetails *details = skb_pack_get_details(reader->pack);
  SkbLines lines = {text};

  /* People type packs by hand, and seldom with a "Format:" line. */
  reader->version = core_get_newest_version();
  for (gboolean first = TRUE;; first = FALSE) {
    CoreBlock block = core_take_block(&lines, SKB_MAX_LINES);
    gboolean has_rows = block.first_row > 0;

    if (!skb_reader_check_line(reader, lines.number, error))
      return FALSE;
    if (!block.has_keys && !has_rows) {
      keep_comments(details, block.lead, SKB_COMMENTS_BELOW);
      return TRUE;
    }
    if (first)
      keep_opening_comments(details, &block);
    if (first && !has_rows)
      keep_block_comments(details, &block);
    if (!check_version(reader, &block, error))
      return FALSE;
    if (!(first && !has_rows ? read_keys(reader, &block, NULL, error)
                             : read_level(reader, &block, lines, error)))
      return FALSE;
  }
}

gboolean
skb_text_pack_holds_lines(const char *name)
{
  return core_key_takes_lines(skb_span_of_string(name));
}

static gboolean
has_lines(const char *value)
{
  return strpbrk(value, "\r\n") != NULL;
}

static gboolean
can_hold_property(const char *name, const char *value)
{
  return strpbrk(name, ":\r\n") == NULL && *name != ';' &&
         (!has_lines(value) || skb_text_pack_holds_lines(name)) &&
         skb_span_length(skb_span_trim(skb_span_of_string(name))) == strlen(name);
}

/* Names a property that the format cannot hold, for a message. */
static char *
dup_unfit_property(const SkbDetails *details)
{
  for (guint i = 0; i < skb_details_get_n_properties(details); i++) {
    const char *name = skb_details_get_property_name(details, i);
    if (!can_hold_property(name, skb_details_get_property(details, name)))
      return skb_text_excerpt(name);
  }
  return NULL;
}

static guint
get_version_of_properties(const SkbDetails *details)
{
  for (guint i = 0; i < skb_details_get_n_properties(details); i++) {
    const char *name = skb_details_get_property_name(details, i);

    if (skb_text_pack_holds_lines(name) && has_lines(skb_details_get_property(details, name)))
      return SKB_THIRD_VERSION;
  }
  return SKB_FIRST_VERSION;
}

guint
skb_text_pack_get_level_version(const SkbLevel *level)
{
  guint of_properties = get_version_of_properties(level->details);
  guint of_the_rest = skb_level_get_version(level);

  return MAX(of_properties, of_the_rest);
}

guint
skb_text_pack_get_version(const SkbPack *pack)
{
  guint of_properties = get_version_of_properties(skb_pack_get_details(pack));
  guint of_the_rest = skb_pack_get_version(pack);

  for (guint i = 0; i < skb_pack_get_n_levels(pack) && of_properties == SKB_FIRST_VERSION; i++)
    of_properties = get_version_of_properties(skb_pack_get_level(pack, i)->details);
  return MAX(of_properties, of_the_rest);
}

static void
write_properties(SkbWriter *writer, const SkbDetails *details, GString *out)
{
  for (guint i = 0; i < skb_details_get_n_properties(details); i++) {
    const char *name = skb_details_get_property_name(details, i);
    const char *value = skb_details_get_property(details, name);

    if (!can_hold_property(name, value))
      continue;
    if (has_lines(value)) {
      skb_writer_append_lines(writer, out, name, value);
      continue;
    }
    if (*value == '\0')
      g_string_append_printf(out, "%s:\n", name);

    const char *meant =
        core_find_meant_key(skb_span_of_string(name), skb_span_trim(skb_span_of_string(value)));
    g_autofree char *marked =
        meant != NULL ? g_strdup_printf("%s%c", name, CORE_PROPERTY_MARK) : NULL;
    skb_writer_append_key(writer, out, marked != NULL ? marked : name, value);
  }
}

static void
write_comments(const SkbDetails *details, SkbCommentPlace place, GString *out)
{
  for (const char *comment = NULL;
       (comment = skb_details_next_comment(details, place, comment)) != NULL;) {
    SkbLines lines = {skb_span_of_string(*comment != '\0' ? comment : " ")};

    for (SkbSpan line; skb_lines_next(&lines, &line);)
      g_string_append_printf(out, ";%.*s\n", (int)skb_span_length(line), line.start);
  }
}

static void
write_under(const SkbLevel *level, GString *out)
{
  int n_entries = 0;

  for (int y = 0; y < level->height; y++) {
    for (int x = 0; x < level->width; x++) {
      char under[SKB_UNDER_SIZE];
      if (!skb_board_get_under(*skb_level_cell(level, x, y), under))
        continue;
      if (n_entries % UNDER_PER_LINE == 0)
        g_string_append(out, n_entries > 0 ? "\nUnder:" : "Under:");
      g_string_append_printf(out, " %d,%d=%s", x, y, under);
      n_entries++;
    }
  }
  if (n_entries > 0)
    g_string_append_c(out, '\n');
}

static void
write_move_lists(const SkbLevel *level, GString *out)
{
  g_autofree char *text = skb_move_lists_dup_text(level);
  SkbLines lines = {skb_span_of_string(text)};

  for (SkbSpan line; skb_lines_next(&lines, &line);)
    g_string_append_printf(out, SKB_MOVES_KEY ": %.*s\n", (int)skb_span_length(line), line.start);
}

static void
write_targets(SkbWriter *writer, const SkbDetails *details, GString *out)
{
  for (guint i = 0; i < skb_details_get_n_targets(details); i++) {
    const SkbTarget *target = skb_details_get_target(details, i);
    g_autofree char *options = skb_target_dup_options(target);
    g_autofree char *path = skb_target_dup_reference(target, writer);
    if (path == NULL)
      continue;

    g_autofree char *value = g_strdup_printf("%s%s%s = %s", skb_target_get_format(target),
                                             *options != '\0' ? " " : "", options, path);
    skb_writer_append_key(writer, out, SKB_TARGET_KEY, value);
  }
}

void
skb_text_pack_write_level(SkbWriter *writer, const SkbLevel *level, GString *out)
{
  g_autofree char *weights = skb_weights_dup_text(level);

  write_comments(level->details, SKB_COMMENTS_ABOVE, out);
  skb_writer_append_key(writer, out, "Title", skb_level_get_title(level));
  skb_writer_append_key(writer, out, "Author", skb_details_get_author(level->details));
  skb_writer_append_id(writer, out, skb_level_get_id(level));
  if (level->push_limit > 0)
    g_string_append_printf(out, "Push-limit: %u\n", level->push_limit);
  skb_writer_append_key(writer, out, SKB_WEIGHTS_KEY, weights);
  skb_writer_append_key(writer, out, "Needs", skb_level_get_needs(level));
  for (int y = 0; y < level->height; y++) {
    skb_board_append_row(out, level, y);
    g_string_append_c(out, '\n');
  }
  write_under(level, out);
  skb_writer_append_key(writer, out, "Solution", skb_level_get_solution(level));
  write_move_lists(level, out);
  skb_writer_append_notes(writer, out, skb_details_get_notes(level->details));
  write_properties(writer, level->details, out);
  write_comments(level->details, SKB_COMMENTS_BELOW, out);
}

static void
write_end(const SkbPack *pack, GString *out)
{
  const SkbDetails *details = skb_pack_get_details(pack);
  SkbSpan last_line = {out->str + out->len - 1, out->str + out->len - 1};

  while (last_line.start > out->str && last_line.start[-1] != '\n')
    last_line.start--;
  if (skb_details_next_comment(details, SKB_COMMENTS_BELOW, NULL) != NULL)
    write_comments(details, SKB_COMMENTS_BELOW, g_string_append_c(out, '\n'));
  else if (core_classify_line(last_line) == CORE_LINE_ROW)
    skb_board_mark_whole(skb_pack_get_level(pack, skb_pack_get_n_levels(pack) - 1), out);
}

#define UNFIT_PROPERTY                                                                             \
  _("A text pack cannot hold the property “%s”: it needs a plain name without a colon, and one line of text")

gboolean
skb_text_pack_write(SkbWriter *writer, const SkbPack *pack, GString *out, GError **error)
{
  const SkbDetails *details = skb_pack_get_details(pack);
  g_autofree char *unfit = dup_unfit_property(details);

  if (unfit != NULL) {
    g_set_error(error, SKB_ERROR, SKB_ERROR_LOSSY, UNFIT_PROPERTY, unfit);
    return FALSE;
  }
  write_comments(details, SKB_COMMENTS_ABOVE, out);
  skb_writer_append_key(writer, out, "Collection", skb_details_get_title(details));
  skb_writer_append_key(writer, out, "Author", skb_details_get_author(details));
  skb_writer_append_notes(writer, out, skb_details_get_notes(details));
  write_properties(writer, details, out);
  write_targets(writer, details, out);

  for (guint i = 0; i < skb_pack_get_n_levels(pack) && out->len <= SKB_MAX_FILE_SIZE; i++) {
    const SkbLevel *level = skb_pack_get_level(pack, i);
    unfit = dup_unfit_property(level->details);
    if (unfit != NULL)
      return skb_writer_refuse(writer, pack, i, error, UNFIT_PROPERTY, unfit);
    if (out->len > 0)
      g_string_append_c(out, '\n');
    skb_text_pack_write_level(writer, level, out);
  }
  write_end(pack, out);
  return TRUE;
}
