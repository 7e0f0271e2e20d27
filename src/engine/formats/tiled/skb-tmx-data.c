/* The cells of a tile layer, in each of Tiled's encodings. */

#include "config.h"

#include "formats/tiled/skb-tmx-private.h"

#include <glib/gi18n-lib.h>
#include <zstd.h>

/* What a chunk costs against the size limit beyond its cells, so that tiny ones are bounded too. */
#define CHUNK_OVERHEAD 256

SkbXmlAction
skb_tmx_fold_tile(SkbReader *reader, SkbXmlNode *node, gpointer data, GError **error)
{
  if (!skb_xml_is(node, "tile") ||
      !(skb_xml_is(node->parent, "data") || skb_xml_is(node->parent, "chunk")))
    return SKB_XML_KEEP;

  const char *gid = skb_xml_get(node, "gid", "");
  skb_xml_append_text(node->parent, strchr(gid, ',') == NULL ? gid : "?", -1);
  skb_xml_append_text(node->parent, ",", 1);
  return SKB_XML_DROP;
}

static gboolean
fail_size(const SkbTmx *self, const SkbTmxChunk *chunk, guint line, GError **error)
{
  return skb_reader_fail(self->reader, line, error, SKB_ERROR_INVALID,
                         _("The layer’s data is damaged, or is not that of %d × %d cells"),
                         (int)chunk->width, (int)chunk->height);
}

static const char *
skip_space(const char *at, guint *line)
{
  for (; *at == '\n' || *at == ' ' || *at == '\t' || *at == '\r'; at++)
    *line += *at == '\n';
  return at;
}

/* @folded is the list that skb_tmx_fold_tile() made: each gid ends in a comma, and Tiled pads it. */
static gboolean
decode_list(const SkbTmx *self, const SkbXmlNode *node, SkbTmxChunk *chunk, gboolean folded,
            GError **error)
{
  gsize n_cells = chunk->width * chunk->height;
  const char *at = skb_xml_get_text(node);
  guint32 *gids = chunk->gids;
  guint line = node->line;

  for (gsize i = 0; i < n_cells; i++) {
    guint64 gid = 0;

    for (; i < n_cells && at[0] >= '0' && at[0] <= '9' && at[1] == ','; at += 2)
      gids[i++] = at[0] - '0'; /* as most cells of most maps are */
    if (i == n_cells)
      break;
    at = skip_space(at, &line);
    if (*at == '\0')
      return folded || fail_size(self, chunk, line, error);
    for (; *at >= '0' && *at <= '9' && gid <= G_MAXUINT32; at++)
      gid = gid * 10 + (*at - '0');
    if (*at != ',')
      at = skip_space(at, &line);
    if (gid > G_MAXUINT32 || (*at != ',' && *at != '\0'))
      return skb_reader_fail(self->reader, line, error, SKB_ERROR_INVALID,
                             _("The layer’s cell %d,%d is not a tile’s number"),
                             (int)(chunk->x + i % chunk->width),
                             (int)(chunk->y + i / chunk->width));
    gids[i] = gid;
    at += *at == ',';
  }
  return *skip_space(at, &line) == '\0' || fail_size(self, chunk, line, error);
}

/* Each of these succeeds only if the data fills @out exactly. */

static gboolean
inflate_exactly(const guchar *in, gsize in_size, guchar *out, gsize out_size)
{
  gboolean is_gzip = in_size > 0 && in[0] == 0x1f;
  g_autoptr(GZlibDecompressor) decompressor = g_zlib_decompressor_new(
      is_gzip ? G_ZLIB_COMPRESSOR_FORMAT_GZIP : G_ZLIB_COMPRESSOR_FORMAT_ZLIB);
  gsize n_read = 0;
  gsize n_written = 0;

  return g_converter_convert(G_CONVERTER(decompressor), in, in_size, out, out_size,
                             G_CONVERTER_INPUT_AT_END, &n_read, &n_written,
                             NULL) == G_CONVERTER_FINISHED &&
         n_written == out_size;
}

static gboolean
unzstd_exactly(const guchar *in, gsize in_size, guchar *out, gsize out_size)
{
  return ZSTD_decompress(out, out_size, in, in_size) == out_size;
}

static gboolean
copy_exactly(const guchar *in, gsize in_size, guchar *out, gsize out_size)
{
  if (in_size == out_size)
    memcpy(out, in, out_size);
  return in_size == out_size;
}

static gboolean
fail_unknown(const SkbTmx *self, const SkbXmlNode *node, const char *name, GError **error)
{
  g_autofree char *shown = skb_text_excerpt(name);
  return skb_reader_fail(self->reader, node->line, error, SKB_ERROR_UNSUPPORTED,
                         _("The layer’s encoding or compression “%s” is not known"), shown);
}

static gboolean
decode_base64(const SkbTmx *self, const SkbXmlNode *node, const char *compression,
              SkbTmxChunk *chunk, GError **error)
{
  static const struct {
    const char *name;
    gboolean (*unpack)(const guchar *in, gsize in_size, guchar *out, gsize out_size);
  } methods[] = {{"", copy_exactly},
                 {"zlib", inflate_exactly},
                 {"gzip", inflate_exactly},
                 {"zstd", unzstd_exactly}};
  gsize n_cells = chunk->width * chunk->height;

  for (gsize i = 0; i < G_N_ELEMENTS(methods); i++) {
    if (!g_str_equal(compression, methods[i].name))
      continue;

    gsize size = 0;
    g_autofree guchar *packed = g_base64_decode(skb_xml_get_text(node), &size);
    if (!methods[i].unpack(packed, size, (guchar *)chunk->gids, n_cells * sizeof(guint32)))
      return fail_size(self, chunk, node->line, error);
    for (gsize cell = 0; cell < n_cells; cell++)
      chunk->gids[cell] = GUINT32_FROM_LE(chunk->gids[cell]);
    return TRUE;
  }
  return fail_unknown(self, node, compression, error);
}

gboolean
skb_tmx_can_hold(gsize n_layers, gsize area)
{
  return n_layers * (area * sizeof(guint32) + CHUNK_OVERHEAD) <= SKB_MAX_FILE_SIZE;
}

static gboolean
read_bounds(SkbTmx *self, const SkbXmlNode *node, SkbTmxChunk *chunk, GError **error)
{
  if (skb_xml_is(node, "chunk") &&
      (!skb_xml_read_int(self->reader, node, "x", G_MININT, G_MAXINT, &chunk->x, error) ||
       !skb_xml_read_int(self->reader, node, "y", G_MININT, G_MAXINT, &chunk->y, error)))
    return FALSE;
  if (!skb_xml_read_int(self->reader, node, "width", 1, G_MAXINT, &chunk->width, error) ||
      !skb_xml_read_int(self->reader, node, "height", 1, G_MAXINT, &chunk->height, error))
    return FALSE;

  self->n_decoded_bytes +=
      MIN(chunk->width * chunk->height, G_MAXINT / 8) * sizeof(guint32) + CHUNK_OVERHEAD;
  return self->n_decoded_bytes <= SKB_MAX_FILE_SIZE ||
         skb_reader_fail(self->reader, node->line, error, SKB_ERROR_LIMIT,
                         _("The file expands past the limit of %d MiB"), SKB_MAX_FILE_MIB);
}

/* @node is @data itself or a chunk of it. */
static gboolean
decode_chunk(SkbTmx *self, SkbXmlNode *layer, const SkbXmlNode *data, const SkbXmlNode *node,
             GError **error)
{
  SkbTmxChunk chunk = {layer, .width = MAX(self->width, 1), .height = MAX(self->height, 1)};
  const char *encoding = skb_xml_get(data, "encoding", "");

  if (!read_bounds(self, node == data ? layer : node, &chunk, error))
    return FALSE;
  chunk.gids = g_new0(guint32, chunk.width * chunk.height);
  g_array_append_val(self->chunks, chunk);

  if (skb_span_is_blank(skb_span_of_string(skb_xml_get_text(node))))
    return TRUE;
  if (*encoding == '\0' || g_str_equal(encoding, "csv"))
    return decode_list(self, node, &chunk, *encoding == '\0', error);
  if (g_str_equal(encoding, "base64"))
    return decode_base64(self, node, skb_xml_get(data, "compression", ""), &chunk, error);
  return fail_unknown(self, data, encoding, error);
}

gboolean
skb_tmx_decode_layer(SkbTmx *self, SkbXmlNode *layer, GError **error)
{
  SkbXmlNode *data = skb_xml_find(layer, "data");

  if (data == NULL)
    return TRUE;
  if (skb_xml_find(data, "chunk") == NULL) {
    gboolean is_blank = skb_span_is_blank(skb_span_of_string(skb_xml_get_text(data)));
    return (self->infinite && is_blank) || decode_chunk(self, layer, data, data, error);
  }
  SKB_XML_FOR_EACH (child, data) {
    if (skb_xml_is(child, "chunk") && !decode_chunk(self, layer, data, child, error))
      return FALSE;
  }
  return TRUE;
}

static gboolean
is_data(const SkbXmlNode *node, gpointer unused)
{
  return skb_xml_is(node, "data");
}

/* A large map has millions of numbers, for which printf is ten times too slow. */
static char *
put_number(char *at, guint32 number)
{
  char *end = at + 1;

  for (guint32 rest = number; rest >= 10; rest /= 10)
    end++;
  for (char *digit = end; digit > at; number /= 10)
    *--digit = (char)('0' + number % 10);
  return end;
}

void
skb_tmx_encode_layer(SkbXmlNode *layer, const guint32 *gids, int width, int height)
{
  g_autofree char *row = g_malloc(width * sizeof "4294967295" + 1);

  skb_xml_remove_if(layer, is_data, NULL);
  SkbXmlNode *data = skb_xml_node_new(layer, "data");
  skb_xml_set(data, "encoding", "csv");
  skb_xml_append_text(data, "\n", 1);

  for (int y = 0; y < height; y++) {
    char *at = row;
    for (int x = 0; x < width; x++) {
      at = put_number(at, *gids++);
      *at++ = ',';
    }
    at -= y == height - 1;
    *at++ = '\n';
    skb_xml_append_text(data, row, at - row);
  }
}
