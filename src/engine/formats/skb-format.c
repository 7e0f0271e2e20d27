#include "formats/skb-format-private.h"
#include "formats/skb-xml-private.h"

static const SkbFormatInfo formats[] = {
    [SKB_FORMAT_XML] = {{"xml"}, "sokenban-pack", skb_xml_pack_read, skb_xml_pack_write},
    [SKB_FORMAT_SKB] = {{"skb"}, NULL, skb_text_pack_read, skb_text_pack_write},
    [SKB_FORMAT_TMX] = {{"tmx"}, "map", skb_tmx_read, skb_tmx_write},
    [SKB_FORMAT_SOK] = {{"sok", "xsb", "txt"}, NULL, skb_sok_read, skb_sok_write},
    [SKB_FORMAT_SLC] = {{"slc"}, "SokobanLevels", skb_slc_read, skb_slc_write},
    [SKB_FORMAT_FOLDER] = {{NULL}, NULL, skb_xml_pack_read},
};

const SkbFormatInfo *
skb_format_get_info(SkbFormat format)
{
  g_return_val_if_fail((guint)format < G_N_ELEMENTS(formats), &formats[SKB_FORMAT_AUTO]);
  return &formats[format];
}

SkbFormat
skb_format_from_xml_root(SkbSpan text)
{
  SkbSpan root = skb_xml_find_root(text);

  for (guint i = 0; i < G_N_ELEMENTS(formats); i++)
    if (formats[i].xml_root != NULL && skb_span_is(root, formats[i].xml_root))
      return i;
  return SKB_FORMAT_AUTO;
}

/**
 * skb_format_from_name:
 * @name: a format's name or one of its extensions, in any letter case
 *
 * Looks up a format as a user names it.
 *
 * Returns: the format, or `SKB_FORMAT_AUTO` if there is none of that name
 */
SkbFormat
skb_format_from_name(const char *name)
{
  g_return_val_if_fail(name != NULL, SKB_FORMAT_AUTO);

  for (guint i = 0; i < G_N_ELEMENTS(formats); i++)
    if (skb_span_is_any(skb_span_of_string(name), formats[i].extensions))
      return i;
  return SKB_FORMAT_AUTO;
}

/**
 * skb_format_from_path:
 * @path: (type filename): a file's name
 *
 * Looks up a format by extension, in any letter case.
 *
 * Returns: the format, or `SKB_FORMAT_AUTO` if the extension is not known
 */
SkbFormat
skb_format_from_path(const char *path)
{
  g_return_val_if_fail(path != NULL, SKB_FORMAT_AUTO);

  const char *dot = strrchr(path, '.');
  return dot != NULL ? skb_format_from_name(dot + 1) : SKB_FORMAT_AUTO;
}

/**
 * skb_format_get_extensions:
 * @format: a format
 *
 * Lists the extensions that files of a format have.
 *
 * Returns: (array zero-terminated=1) (transfer none): the extensions without their dots
 */
const char *const *
skb_format_get_extensions(SkbFormat format)
{
  return skb_format_get_info(format)->extensions;
}

/**
 * skb_pack_load:
 * @path: (type filename): a file of any format, or a folder with an index
 * @error: return location for an error
 *
 * Loads a pack. One unreadable level fails it all, and warnings are dropped, also those of
 * something left out; [struct@Reader] has other ways.
 *
 * Returns: (transfer full): the pack, or `NULL` with the message `FILE:LINE: what is wrong`
 */
SkbPack *
skb_pack_load(const char *path, GError **error)
{
  g_autoptr(SkbReader) reader = skb_reader_new();
  return skb_reader_read_path(reader, path, error);
}

/**
 * skb_pack_save:
 * @self: a pack
 * @path: (type filename): the file, whose extension picks the format
 * @error: return location for an error
 *
 * Saves a pack atomically, as [method@Writer.write_path] does. What the format cannot keep is
 * dropped without a word; [method@Writer.get_losses] tells of it.
 *
 * Returns: whether it was saved
 */
gboolean
skb_pack_save(const SkbPack *self, const char *path, GError **error)
{
  g_autoptr(SkbWriter) writer = skb_writer_new();
  return skb_writer_write_path(writer, self, path, error);
}
