#include "editor/canvas/board-cache.h"

#include "document/history/cell.h"
#include "document/history/channels.h"
#include "render/board.h"
#include "render/high-boxes.h"
#include "render/pieces.h"

#include <math.h>

#define CHUNK_SIZE 128 /* pixels */

/* At a scale such as 125%, a chunk's edges fall between the screen's pixels and let the background
 * through. So each chunk goes on for this many pixels beneath those to its right and below it. */
#define OVERLAP 2

struct _BoardCache {
  GHashTable *chunks; /* point_to_key() of a chunk's place → GskRenderNode */
  GHashTable *hidden;
  GArray *hidden_cells;
  Channels *channels;
  HighBoxes *high_boxes;

  /* What the chunks were drawn with. */
  guint theme_id;
  guint32 high_letters;
  double cell_size;
  int scale;
  guint open_channels;
  guint weights['Z' - 'A' + 1];
};

BoardCache *
board_cache_new(void)
{
  BoardCache *self = g_new0(BoardCache, 1);

  self->chunks = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)gsk_render_node_unref);
  self->hidden = g_hash_table_new(NULL, NULL);
  self->hidden_cells = points_new();
  self->channels = channels_new();
  self->high_boxes = high_boxes_new();
  return self;
}

void
board_cache_free(BoardCache *self)
{
  g_hash_table_unref(self->chunks);
  g_hash_table_unref(self->hidden);
  g_array_unref(self->hidden_cells);
  channels_free(self->channels);
  high_boxes_free(self->high_boxes);
  g_free(self);
}

void
board_cache_forget_all(BoardCache *self)
{
  g_hash_table_remove_all(self->chunks);
  channels_forget_all(self->channels);
  high_boxes_forget_all(self->high_boxes);
}

/* The places, in a grid whose units are @ratio times as large, that a rectangle touches. */
static CellRect
regrid(CellRect rect, double ratio)
{
  return cell_rect_between((SkbPoint){floor(rect.x / ratio), floor(rect.y / ratio)},
                           (SkbPoint){ceil((rect.x + rect.width) / ratio) - 1,
                                      ceil((rect.y + rect.height) / ratio) - 1});
}

void
board_cache_forget_cell(BoardCache *self, SkbPoint cell, gboolean piece_changed)
{
  channels_forget_cell(self->channels, cell);
  high_boxes_forget_cell(self->high_boxes, cell);
  if (g_hash_table_size(self->chunks) == 0)
    return;

  CellRect cells =
      cell_rect_grow(cell_rect_between(cell, cell), piece_changed ? PIECES_REACH + 1 : 1);
  CellRect places = regrid(cells, CHUNK_SIZE / self->cell_size);
  FOR_EACH_CELL (place, places)
    g_hash_table_remove(self->chunks, point_to_key(place));
}

static void
forget_hidden_cells(BoardCache *self)
{
  for (guint i = 0; i < self->hidden_cells->len; i++)
    board_cache_forget_cell(self, points_at(self->hidden_cells, i), TRUE);
}

void
board_cache_hide(BoardCache *self, const GArray *cells)
{
  gboolean same = cells->len == self->hidden_cells->len;

  for (guint i = 0; same && i < cells->len; i++)
    same = point_equal(points_at(cells, i), points_at(self->hidden_cells, i));
  if (same)
    return;

  forget_hidden_cells(self);
  g_array_set_size(self->hidden_cells, 0);
  g_array_append_vals(self->hidden_cells, cells->data, cells->len);
  forget_hidden_cells(self);
  g_hash_table_remove_all(self->hidden);
  for (guint i = 0; i < cells->len; i++)
    g_hash_table_add(self->hidden, point_to_key(points_at(cells, i)));
}

/* A skin's floor may show through, and would be darker where chunks overlap. The board's corners
 * stay clear, since they may be round. */
static void
draw_backing(const Painter *painter, CellRect board)
{
  cairo_rectangle(painter->cr, 0.5, 0, board.width - 1, board.height);
  cairo_rectangle(painter->cr, 0, 0.5, board.width, board.height - 1);
  painter_set_colour(painter, painter->theme->paper, 1);
  cairo_fill(painter->cr);
}

/* A cairo node that holds an image: on the cairo renderer, that is several times cheaper to show
 * than a texture. */
static GskRenderNode *
draw_chunk(BoardCache *self, const Scene *scene, SkbPoint place)
{
  SkbPoint corner = {place.x * CHUNK_SIZE, place.y * CHUNK_SIZE};
  CellRect board = regrid(cell_rect_of_level(scene->board), 1 / scene->cell_size); /* in pixels */
  int width = CLAMP(board.width - corner.x, 1, CHUNK_SIZE + OVERLAP);
  int height = CLAMP(board.height - corner.y, 1, CHUNK_SIZE + OVERLAP);
  graphene_rect_t area = GRAPHENE_RECT_INIT(corner.x, corner.y, width, height);
  g_autoptr(cairo_surface_t) image =
      cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width * scene->scale, height * scene->scale);

  cairo_surface_set_device_scale(image, scene->scale, scene->scale);
  {
    g_autoptr(cairo_t) cr = cairo_create(image);

    cairo_translate(cr, -area.origin.x, -area.origin.y);

    g_auto(Painter) painter = scene_begin_painter(scene, cr);
    painter.high_letters = self->high_letters;
    draw_backing(&painter, cell_rect_of_level(scene->board));
    board_draw(&painter, scene->board,
               regrid((CellRect){corner.x, corner.y, width, height}, scene->cell_size),
               self->hidden, self->open_channels);
  }

  GskRenderNode *node = gsk_cairo_node_new(&area);
  g_autoptr(cairo_t) cr = gsk_cairo_node_get_draw_context(node);
  cairo_set_source_surface(cr, image, area.origin.x, area.origin.y);
  cairo_paint(cr);
  return node;
}

/* Gates, weights and the height of a box change without their cells. */
static void
forget_gates_and_weights(BoardCache *self, const SkbLevel *board)
{
  guint open_channels = channels_get_open(self->channels, board);
  guint32 high_letters = high_boxes_get_letters(self->high_boxes, board);
  gboolean changed = open_channels != self->open_channels || high_letters != self->high_letters;

  self->high_letters = high_letters;
  self->open_channels = open_channels;
  for (guint i = 0; i < G_N_ELEMENTS(self->weights); i++) {
    guint weight = skb_level_get_weight(board, 'A' + i);

    changed |= weight != self->weights[i];
    self->weights[i] = weight;
  }
  if (changed)
    g_hash_table_remove_all(self->chunks);
}

void
board_cache_draw(BoardCache *self, const Scene *scene)
{
  CellRect cells = cell_rect_intersect(scene->visible, cell_rect_of_level(scene->board));
  g_autoptr(GHashTable) before = self->chunks;

  forget_gates_and_weights(self, scene->board);
  if (scene->theme->id != self->theme_id || scene->cell_size != self->cell_size ||
      scene->scale != self->scale)
    g_hash_table_remove_all(before);
  self->theme_id = scene->theme->id;
  self->cell_size = scene->cell_size;
  self->scale = scene->scale;

  /* Only the chunks in view are kept, which bounds the memory. */
  self->chunks = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)gsk_render_node_unref);
  if (cell_rect_is_empty(cells))
    return;

  CellRect places = regrid(cells, CHUNK_SIZE / scene->cell_size);
  FOR_EACH_CELL (place, places) {
    GskRenderNode *node = g_hash_table_lookup(before, point_to_key(place));

    node = node != NULL ? gsk_render_node_ref(node) : draw_chunk(self, scene, place);
    g_hash_table_insert(self->chunks, point_to_key(place), node);
    gtk_snapshot_append_node(scene->snapshot, node);
  }
}
