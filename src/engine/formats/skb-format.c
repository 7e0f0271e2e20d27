#include "formats/classic/skb-classic-private.h"
#include "formats/native/skb-native-private.h"
#include "formats/skb-format-internal.h"
#include "formats/skb-format-private.h"
#include "formats/tiled/skb-tiled-private.h"
#include "formats/xml/skb-xml-private.h"

static const SkbFormatInfo formats[] = {
    [SKB_FORMAT_XML] = {{"xml"}, SKB_XML_PACK_ROOT, skb_xml_pack_read, skb_xml_pack_write},
    [SKB_FORMAT_SKB] = {{"skb"}, NULL, skb_text_pack_read, skb_text_pack_write},
    [SKB_FORMAT_TMX] = {{"tmx"}, SKB_TMX_ROOT, skb_tmx_read, skb_tmx_write},
    [SKB_FORMAT_SOK] = {{"sok", "xsb", "txt"}, NULL, skb_sok_read, skb_sok_write},
    [SKB_FORMAT_SLC] = {{"slc"}, "SokobanLevels", skb_slc_read, skb_slc_write},
    [SKB_FORMAT_FOLDER] = {{NULL}, SKB_XML_PACK_ROOT, skb_xml_pack_read},
    [SKB_FORMAT_TMJ] = {{"tmj", "json"}, NULL, skb_tmx_read, skb_tmj_write},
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
  g_autofree char *root = skb_xml_dup_root_name(text);

  for (guint i = 0; root != NULL && i < G_N_ELEMENTS(formats); i++)
    if (formats[i].xml_root != NULL && g_ascii_strcasecmp(root, formats[i].xml_root) == 0)
      return i;
  return SKB_FORMAT_AUTO;
}

SkbFormat
skb_format_from_name(const char *name)
{
  g_return_val_if_fail(name != NULL, SKB_FORMAT_AUTO);

  for (guint i = 0; i < G_N_ELEMENTS(formats); i++)
    if (skb_span_is_any(skb_span_of_string(name), formats[i].extensions))
      return i;
  return SKB_FORMAT_AUTO;
}

SkbFormat
skb_format_from_path(const char *path)
{
  g_return_val_if_fail(path != NULL, SKB_FORMAT_AUTO);

  const char *dot = strrchr(path, '.');
  return dot != NULL ? skb_format_from_name(dot + 1) : SKB_FORMAT_AUTO;
}

const char *const *
skb_format_get_extensions(SkbFormat format)
{
  return skb_format_get_info(format)->extensions;
}

gboolean
skb_format_is_map(SkbFormat format)
{
  return format == SKB_FORMAT_TMX || format == SKB_FORMAT_TMJ;
}
