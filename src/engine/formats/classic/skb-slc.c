/* SLC: classic Sokoban as XML. */

#include "config.h"

#include "formats/classic/skb-classic-private.h"
#include "formats/common/skb-board-private.h"
#include "formats/common/skb-glyphs-private.h"
#include "formats/xml/skb-xml-private.h"

#include <glib/gi18n-lib.h>

#define ROOT "SokobanLevels"

static const SkbXmlElement elements[] = {
    {"Level", "L", .has_text = TRUE},
    {SKB_XML_ANY_PARENT, "Level", {"Id", "Copyright", "Width", "Height"}},
    {ROOT, "LevelCollection", {"Copyright", "MaxWidth", "MaxHeight"}},
    {ROOT, "Title", .has_text = TRUE},
    {ROOT, "Description", .has_text = TRUE},
    {ROOT, "Email", .has_text = TRUE},
    {ROOT, "Url", .has_text = TRUE},
    {NULL, ROOT},
    {0},
};

/* Elements that become properties of the pack, in the order that the format wants. */
static const char *const contact_elements[] = {"Email", "Url", NULL};

static SkbLevel *
read_level(SkbReader *reader, const SkbXmlNode *node, GError **error)
{
  g_auto(SkbBoard) board = skb_board_begin(reader, SKB_GLYPHS_CLASSIC);
  g_autoptr(GString) mapped = g_string_new(NULL);
  gboolean is_readable = TRUE;

  SKB_XML_FOR_EACH (child, node) {
    SkbSpan row = skb_span_of_string(skb_xml_get_text(child));
    if (skb_span_has_prefix(row, "|")) {
      skb_reader_warn(reader, child->line, _("A stray “|” before a row is ignored"));
      row.start++;
    }
    g_string_truncate(mapped, 0);
    skb_glyphs_append_mapped(reader, row, mapped);
    row = skb_span_of_string(mapped->str);
    skb_glyphs_note_foreign(reader, row);
    is_readable = is_readable && skb_board_add_row(&board, row, child->line, error);
  }
  if (!is_readable)
    return NULL;

  SkbLevel *level = skb_board_finish(&board, node->line, error);
  if (level != NULL) {
    skb_details_set_title(level->details, skb_xml_get(node, "Id", NULL));
    skb_details_set_author(level->details, skb_xml_get(node, "Copyright", NULL));
  }
  return level;
}

static SkbXmlAction
visit(SkbReader *reader, SkbXmlNode *node, gpointer unused, GError **error)
{
  if (!skb_xml_check_known(reader, elements, node))
    return SKB_XML_DROP;
  if (!skb_xml_is(node, "Level"))
    return SKB_XML_KEEP;

  GError *problem = NULL;
  SkbLevel *level = read_level(reader, node, &problem);
  return skb_reader_take_level(reader, level, problem, error) ? SKB_XML_DROP : SKB_XML_FAIL;
}

static char *
dup_text_of(SkbReader *reader, const SkbXmlNode *root, const char *name)
{
  return g_strstrip(g_strdup(skb_xml_get_text(skb_xml_find_single(reader, root, name))));
}

gboolean
skb_slc_read(SkbReader *reader, SkbSpan text, GError **error)
{
  g_autoptr(SkbXmlNode) root = skb_xml_parse(reader, text, ROOT, visit, NULL, error);
  if (root == NULL)
    return FALSE;
  skb_xml_check_known(reader, elements, root);

  SkbDetails *details = skb_pack_get_details(reader->pack);
  g_autofree char *title = dup_text_of(reader, root, "Title");
  g_autofree char *notes = dup_text_of(reader, root, "Description");
  skb_xml_keep_comments(root, details);
  skb_details_set_title(details, title);
  skb_details_set_notes(details, notes);
  skb_details_set_author(details,
                         skb_xml_get(skb_xml_find(root, "LevelCollection"), "Copyright", NULL));

  for (const char *const *name = contact_elements; *name != NULL; name++) {
    g_autofree char *value = dup_text_of(reader, root, *name);
    if (*value != '\0')
      skb_details_set_property(details, *name, value, NULL);
  }
  return TRUE;
}

/* Other programs indent these texts, so a reader trims them. */
static void
add_trimmed(SkbWriter *writer, SkbXmlNode *root, const char *name, const char *text)
{
  g_autofree char *trimmed = g_strstrip(g_strdup(text));

  if (!g_str_equal(trimmed, text))
    skb_writer_lose(writer, _("Spaces at the ends of “%s” are dropped."), name);
  skb_xml_append_text(skb_xml_node_new(root, name), trimmed, -1);
}

static SkbXmlNode *
new_root(SkbWriter *writer, const SkbDetails *details)
{
  SkbXmlNode *root = skb_xml_node_new(NULL, ROOT);
  guint n_kept = 0;

  add_trimmed(writer, root, "Title", skb_details_get_title(details));
  add_trimmed(writer, root, "Description", skb_details_get_notes(details));
  for (const char *const *name = contact_elements; *name != NULL; name++) {
    const char *value = skb_details_get_property(details, *name);
    if (value != NULL && *value != '\0') {
      add_trimmed(writer, root, *name, value);
      n_kept++;
    }
  }
  if (n_kept < skb_details_get_n_properties(details))
    skb_writer_lose(writer, _("SLC does not keep the pack’s properties, except Email and Url."));
  return root;
}

static SkbXmlNode *
new_collection(const SkbPack *pack)
{
  SkbXmlNode *collection = skb_xml_node_new(NULL, "LevelCollection");
  int width = 0;
  int height = 0;

  for (guint i = 0; i < skb_pack_get_n_levels(pack); i++) {
    width = MAX(width, skb_pack_get_level(pack, i)->width);
    height = MAX(height, skb_pack_get_level(pack, i)->height);
  }
  skb_xml_set(collection, "Copyright", skb_details_get_author(skb_pack_get_details(pack)));
  skb_xml_set_int(collection, "MaxWidth", width);
  skb_xml_set_int(collection, "MaxHeight", height);
  return collection;
}

static SkbXmlNode *
new_level_node(const SkbLevel *level)
{
  SkbXmlNode *node = skb_xml_node_new(NULL, "Level");
  gboolean trim = skb_classic_reaches_right_edge(level);

  skb_xml_set(node, "Id", skb_level_get_title(level));
  skb_xml_set_int(node, "Width", level->width);
  skb_xml_set_int(node, "Height", level->height);
  skb_xml_set_unless_empty(node, "Copyright", skb_details_get_author(level->details));
  for (int y = 0; y < level->height; y++) {
    SkbXmlNode *row = skb_xml_node_new(node, "L");
    row->text = g_string_sized_new(level->width);
    skb_classic_append_row(row->text, level, y, ' ', trim);
  }
  return node;
}

static void
note_losses(SkbWriter *writer, const SkbLevel *level)
{
  if (level->solution != NULL)
    skb_writer_lose(writer, _("SLC does not keep solutions."));
  if (level->id != NULL)
    skb_writer_lose(writer, _("SLC does not keep the levels’ ids."));
  if (level->needs != NULL)
    skb_writer_lose(writer, _("SLC does not keep pinned mechanics."));
  if (*skb_details_get_notes(level->details) != '\0' ||
      skb_details_get_n_properties(level->details) > 0)
    skb_writer_lose(writer, _("SLC does not keep the levels’ notes and properties."));
}

gboolean
skb_slc_write(SkbWriter *writer, const SkbPack *pack, GString *out, GError **error)
{
  g_autoptr(SkbXmlNode) root = new_root(writer, skb_pack_get_details(pack));
  g_autoptr(SkbXmlNode) collection = new_collection(pack);
  g_autoptr(SkbXmlOutput) output = skb_xml_output_new(writer, out);

  skb_xml_output_open(output, root);
  skb_xml_output_open(output, collection);
  for (guint i = 0; i < skb_pack_get_n_levels(pack) && out->len <= SKB_MAX_FILE_SIZE; i++) {
    if (!skb_classic_check(writer, pack, i, error))
      return FALSE;

    g_autoptr(SkbXmlNode) node = new_level_node(skb_pack_get_level(pack, i));
    skb_xml_output_add(output, node);
    note_losses(writer, skb_pack_get_level(pack, i));
  }
  return TRUE;
}
