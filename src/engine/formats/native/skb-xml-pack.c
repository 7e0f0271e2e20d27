/* The XML pack, and the index of a folder. */

#include "config.h"

#include "formats/common/skb-board-private.h"
#include "formats/common/skb-move-lists-private.h"
#include "formats/common/skb-weights-private.h"
#include "formats/native/skb-native-private.h"
#include "formats/native/skb-targets-private.h"
#include "formats/xml/skb-xml-private.h"
#include "model/skb-details-private.h"
#include "model/skb-format-version-private.h"
#include "model/skb-move-list.h"

#include <glib/gi18n-lib.h>

#define ROOT SKB_XML_PACK_ROOT

static const SkbXmlElement elements[] = {
    {"level", "row", .has_text = TRUE},
    {"level", "under", {"x", "y", "is"}},
    {"level", "solution", .has_text = TRUE},
    {"level", "moves", {"name", "rule"}, .has_text = TRUE},
    {"level", "notes", .has_text = TRUE},
    {"level", "property", {"name", "value"}, .has_text = TRUE},
    {ROOT, "level", {"id", "title", "author", "push-limit", "weights", "needs", "source"}},
    {ROOT, "notes", .has_text = TRUE},
    {ROOT, "property", {"name", "value"}, .has_text = TRUE},
    {ROOT, "target", {"format", "path", "options"}},
    {NULL, ROOT, {"version", "title", "author"}},
    {0},
};

typedef struct {
  gint64 x;
  gint64 y;
  guint line;
  char hidden[SKB_UNDER_SIZE];
} Under;

/* The <under> elements of the level that is being parsed. A large board has too many for a tree. */
typedef struct {
  GArray *unders;
  GError *problem;
  guint version; /* 0 until it is checked, before the first level is read */
} Pending;

static void
warn_of_repeated_properties(SkbReader *reader, const SkbXmlNode *node)
{
  if (skb_xml_find(node, "property") == NULL)
    return;

  g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
  SKB_XML_FOR_EACH (child, node) {
    const char *name = skb_xml_get(child, "name", "");
    if (skb_xml_is(child, "property") && !g_hash_table_add(seen, (gpointer)name))
      skb_reader_warn_of_repeat(reader, name, child->line);
  }
}

static gboolean
read_details(SkbReader *reader, const SkbXmlNode *node, SkbDetails *details, GError **error)
{
  g_autoptr(GString) notes = g_string_new(NULL);

  warn_of_repeated_properties(reader, node);
  skb_xml_keep_comments(node, details);
  SKB_XML_FOR_EACH (child, node) {
    if (skb_xml_is(child, "notes"))
      g_string_append(g_string_append_c(notes, '\n'), skb_xml_get_text(child));
    else if (skb_xml_is(child, "property") &&
             !skb_reader_set_property(reader, details, skb_xml_get(child, "name", ""),
                                      skb_xml_get(child, "value", skb_xml_get_text(child)),
                                      child->line, error))
      return FALSE;
  }
  if (notes->len > 0)
    skb_details_set_notes(details, notes->str + 1);
  return TRUE;
}

static SkbLevel *
read_rows(SkbReader *reader, const SkbXmlNode *node, GError **error)
{
  g_auto(SkbBoard) board = skb_board_begin(reader, SKB_GLYPHS_SOKENBAN);

  SKB_XML_FOR_EACH (child, node) {
    if (skb_xml_is(child, "row") &&
        !skb_board_add_row(&board, skb_span_of_string(skb_xml_get_text(child)), child->line, error))
      return NULL;
  }
  return skb_board_finish(&board, node->line, error);
}

static gboolean
parse_under(SkbReader *reader, const SkbXmlNode *node, Under *under, GError **error)
{
  const char *hidden = skb_xml_get(node, "is", "");

  *under = (Under){-1, -1, node->line};
  if (!skb_xml_read_int(reader, node, "x", 0, G_MAXINT, &under->x, error) ||
      !skb_xml_read_int(reader, node, "y", 0, G_MAXINT, &under->y, error))
    return FALSE;
  if (under->x < 0 || under->y < 0 ||
      g_strlcpy(under->hidden, hidden, sizeof under->hidden) >= sizeof under->hidden)
    return skb_reader_fail(reader, node->line, error, SKB_ERROR_INVALID,
                           _("<under> needs “x”, “y”, and an “is” of one to three characters"));
  return TRUE;
}

static gboolean
apply_unders(SkbReader *reader, Pending *pending, SkbLevel *level, GError **error)
{
  if (pending->problem != NULL) {
    g_propagate_error(error, g_steal_pointer(&pending->problem));
    return FALSE;
  }
  for (guint i = 0; i < pending->unders->len; i++) {
    const Under *under = &g_array_index(pending->unders, Under, i);
    if (!skb_board_set_under(reader, level, under->x, under->y, skb_span_of_string(under->hidden),
                             under->line, error))
      return FALSE;
  }
  return TRUE;
}

static gboolean
fill_level(SkbReader *reader, const SkbXmlNode *node, SkbLevel *level, GError **error)
{
  static const char *const keys[] = {"id", "title", "author", "push-limit", "needs"};

  for (gsize i = 0; i < G_N_ELEMENTS(keys); i++) {
    const char *value = skb_xml_get(node, keys[i], NULL);
    if (value != NULL && !skb_reader_set_key(reader, level, keys[i], value, node->line, error))
      return FALSE;
  }

  const char *weights = skb_xml_get(node, "weights", NULL);
  if (weights != NULL && !skb_weights_read(reader, level, weights, node->line, error))
    return FALSE;

  const SkbXmlNode *solution = skb_xml_find_single(reader, node, "solution");
  if (solution != NULL)
    skb_level_set_solution(level, skb_xml_get_text(solution));
  SKB_XML_FOR_EACH (child, node) {
    if (skb_xml_is(child, "moves") &&
        !skb_move_lists_add(reader, level, skb_xml_get(child, "rule", ""),
                            skb_xml_get(child, "name", ""), skb_xml_get_text(child), child->line,
                            error))
      return FALSE;
  }
  return read_details(reader, node, level->details, error);
}

static gboolean
read_level(SkbReader *reader, const SkbXmlNode *node, Pending *pending, GError **error)
{
  const char *source = skb_xml_get(node, "source", NULL);
  GError *problem = NULL;
  SkbLevel *level = NULL;

  if (source == NULL)
    level = read_rows(reader, node, &problem);
  else if (skb_xml_find(node, "row") == NULL)
    level = reader->read_member(reader, source, node->line, &problem);
  else
    skb_reader_fail(reader, node->line, &problem, SKB_ERROR_INVALID,
                    _("A level has either a source or rows, not both"));
  reader->version = pending->version; /* a source has its own */
  if (level != NULL && apply_unders(reader, pending, level, &problem))
    fill_level(reader, node, level, &problem);
  g_array_set_size(pending->unders, 0);
  g_clear_error(&pending->problem);
  return skb_reader_take_level(reader, level, problem, error);
}

static gboolean
check_version(SkbReader *reader, const SkbXmlNode *root, GError **error)
{
  const char *version = skb_xml_get(root, "version", NULL);

  if (version == NULL)
    return skb_reader_fail(reader, root->line, error, SKB_ERROR_INVALID,
                           _("<%s> needs the attribute “version”"), ROOT);
  return skb_reader_check_version(reader, version, root->line, error);
}

static SkbXmlAction
visit(SkbReader *reader, SkbXmlNode *node, gpointer data, GError **error)
{
  Pending *pending = data;
  Under under;

  if (!skb_xml_check_known(reader, elements, node))
    return SKB_XML_DROP;
  if (skb_xml_is(node, "under")) {
    if (node->parent->parent->parent == NULL && pending->problem == NULL &&
        parse_under(reader, node, &under, &pending->problem))
      g_array_append_val(pending->unders, under);
    return SKB_XML_DROP;
  }
  if (!skb_xml_is(node, "level"))
    return SKB_XML_KEEP;
  if (node->parent->parent != NULL)
    return SKB_XML_DROP;
  if (pending->version == 0 && !check_version(reader, node->parent, error))
    return SKB_XML_FAIL;
  pending->version = reader->version;
  return read_level(reader, node, pending, error) ? SKB_XML_DROP : SKB_XML_FAIL;
}

gboolean
skb_xml_pack_read(SkbReader *reader, SkbSpan text, GError **error)
{
  g_autoptr(GArray) unders = g_array_new(FALSE, FALSE, sizeof(Under));
  Pending pending = {unders};
  g_autoptr(SkbXmlNode) root = skb_xml_parse(reader, text, ROOT, visit, &pending, error);
  SkbDetails *details = skb_pack_get_details(reader->pack);

  g_clear_error(&pending.problem);

  if (root == NULL || !check_version(reader, root, error))
    return FALSE;
  skb_xml_check_known(reader, elements, root);
  skb_details_set_title(details, skb_xml_get(root, "title", NULL));
  skb_details_set_author(details, skb_xml_get(root, "author", NULL));
  SKB_XML_FOR_EACH (child, root) {
    if (skb_xml_is(child, "target"))
      skb_targets_add(reader, skb_xml_get(child, "format", ""), skb_xml_get(child, "options", ""),
                      skb_xml_get(child, "path", ""), child->line);
  }
  return read_details(reader, root, details, error);
}

static void
set_title_and_author(SkbXmlNode *node, const SkbDetails *details)
{
  skb_xml_set_unless_empty(node, "title", skb_details_get_title(details));
  skb_xml_set_unless_empty(node, "author", skb_details_get_author(details));
}

static void
add_notes_and_properties(SkbXmlNode *node, const SkbDetails *details)
{
  skb_xml_add_text_element(node, "notes", skb_details_get_notes(details));
  for (guint i = 0; i < skb_details_get_n_properties(details); i++) {
    const char *name = skb_details_get_property_name(details, i);
    SkbXmlNode *property = skb_xml_node_new(node, "property");
    skb_xml_set(property, "name", name);
    skb_xml_set(property, "value", skb_details_get_property(details, name));
  }
}

static void
add_board(SkbXmlNode *node, const SkbLevel *level)
{
  for (int y = 0; y < level->height; y++) {
    SkbXmlNode *row = skb_xml_node_new(node, "row");
    row->text = g_string_sized_new(level->width);
    skb_board_append_row(row->text, level, y);
  }
  for (int y = 0; y < level->height; y++) {
    for (int x = 0; x < level->width; x++) {
      char hidden[SKB_UNDER_SIZE];
      if (!skb_board_get_under(*skb_level_cell(level, x, y), hidden))
        continue;

      SkbXmlNode *under = skb_xml_node_new(node, "under");
      skb_xml_set_int(under, "x", x);
      skb_xml_set_int(under, "y", y);
      skb_xml_set(under, "is", hidden);
    }
  }
}

static void
add_move_lists(SkbXmlNode *node, const SkbLevel *level)
{
  for (guint i = 0; i < skb_level_get_n_move_lists(level); i++) {
    SkbXmlNode *list = skb_xml_node_new(node, "moves");
    const char *name = NULL;
    gboolean must_win = FALSE;

    skb_xml_append_text(list, skb_level_get_move_list(level, i, &name, &must_win), -1);
    skb_xml_set(list, "name", name);
    skb_xml_set(list, "rule", skb_move_lists_get_rule(must_win));
  }
}

static void
add_targets(SkbWriter *writer, SkbXmlNode *root, const SkbDetails *details)
{
  for (guint i = 0; i < skb_details_get_n_targets(details); i++) {
    const SkbTarget *target = skb_details_get_target(details, i);
    g_autofree char *options = skb_target_dup_options(target);
    g_autofree char *path = skb_target_dup_reference(target, writer);
    if (path == NULL)
      continue;

    SkbXmlNode *node = skb_xml_node_new(root, "target");
    skb_xml_set(node, "format", skb_target_get_format(target));
    skb_xml_set(node, "path", path);
    skb_xml_set_unless_empty(node, "options", options);
  }
}

static SkbXmlNode *
new_level_node(const SkbLevel *level)
{
  SkbXmlNode *node = skb_xml_node_new(NULL, "level");
  g_autofree char *weights = skb_weights_dup_text(level);

  skb_xml_set_unless_empty(node, "id", skb_level_get_id(level));
  set_title_and_author(node, level->details);
  if (level->push_limit > 0)
    skb_xml_set_int(node, "push-limit", level->push_limit);
  skb_xml_set_unless_empty(node, "weights", weights);
  skb_xml_set_unless_empty(node, "needs", skb_level_get_needs(level));
  add_board(node, level);
  skb_xml_add_text_element(node, "solution", skb_level_get_solution(level));
  add_move_lists(node, level);
  add_notes_and_properties(node, level->details);
  return node;
}

static void
write_comments(SkbXmlOutput *output, const SkbDetails *details, SkbCommentPlace place)
{
  for (const char *comment = NULL;
       (comment = skb_details_next_comment(details, place, comment)) != NULL;)
    skb_xml_output_add_comment(output, comment);
}

static SkbXmlOutput *
open_pack(SkbWriter *writer, const SkbPack *pack, GString *out)
{
  g_autoptr(SkbXmlNode) root = skb_xml_node_new(NULL, ROOT);
  SkbXmlOutput *output = skb_xml_output_new(writer, out);

  skb_xml_set_int(root, "version", skb_pack_get_version(pack));
  set_title_and_author(root, skb_pack_get_details(pack));
  add_notes_and_properties(root, skb_pack_get_details(pack));
  add_targets(writer, root, skb_pack_get_details(pack));
  write_comments(output, skb_pack_get_details(pack), SKB_COMMENTS_ABOVE);
  skb_xml_output_open(output, root);
  return output;
}

gboolean
skb_xml_pack_write(SkbWriter *writer, const SkbPack *pack, GString *out, GError **error)
{
  g_autoptr(SkbXmlOutput) output = open_pack(writer, pack, out);

  for (guint i = 0; i < skb_pack_get_n_levels(pack) && out->len <= SKB_MAX_FILE_SIZE; i++) {
    const SkbLevel *level = skb_pack_get_level(pack, i);
    g_autoptr(SkbXmlNode) node = new_level_node(level);

    write_comments(output, level->details, SKB_COMMENTS_ABOVE);
    skb_xml_output_open(output, node);
    write_comments(output, level->details, SKB_COMMENTS_BELOW);
    skb_xml_output_close(output);
  }
  write_comments(output, skb_pack_get_details(pack), SKB_COMMENTS_BELOW);
  return TRUE;
}

void
skb_xml_pack_write_index(SkbWriter *writer, const SkbPack *pack, const GPtrArray *sources,
                         GString *out)
{
  g_autoptr(SkbXmlOutput) output = open_pack(writer, pack, out);

  for (guint i = 0; i < sources->len; i++) {
    g_autoptr(SkbXmlNode) node = skb_xml_node_new(NULL, "level");
    skb_xml_set(node, "source", g_ptr_array_index(sources, i));
    skb_xml_output_add(output, node);
  }
  write_comments(output, skb_pack_get_details(pack), SKB_COMMENTS_BELOW);
}
