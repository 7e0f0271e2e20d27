/* Moves a map's objects and image layers along with its board. */

#include "config.h"

#include "formats/tiled/skb-tmx-move-private.h"

#include <glib/gi18n-lib.h>
#include <math.h>

typedef struct {
  SkbTmx *map;
  const SkbBoardChange *change;
  SkbPixels cell;                       /* its size */
  int shifts[SKB_N_AXES][SKB_MAX_SIDE]; /* of the turned board's lines, in cells */
  GHashTable *markers;                  /* <object> to its SkbTmxObject */

  /* Where the board's corner is, before and after, as the layer under way counts. */
  SkbPixels old_corner;
  SkbPixels new_corner;
} Move;

static SkbPixels
add(SkbPixels a, SkbPixels b)
{
  return (SkbPixels){a.x + b.x, a.y + b.y};
}

static SkbPixels
subtract(SkbPixels a, SkbPixels b)
{
  return (SkbPixels){a.x - b.x, a.y - b.y};
}

static SkbPixels
halve(SkbPixels size)
{
  return (SkbPixels){size.x / 2, size.y / 2};
}

static SkbPixels
rotate(SkbPixels vector, double degrees)
{
  double angle = degrees * G_PI / 180;
  return (SkbPixels){vector.x * cos(angle) - vector.y * sin(angle),
                     vector.x * sin(angle) + vector.y * cos(angle)};
}

static gboolean
mirrors(SkbSymmetry symmetry)
{
  return symmetry.transposes ^ symmetry.flips[SKB_AXIS_X] ^ symmetry.flips[SKB_AXIS_Y];
}

/* What is in a removed line, or off the board, keeps its distance from a line that stays. */
static void
find_shifts(const SkbLineMatch *lines, int *shifts)
{
  int first_kept = 0;

  while (first_kept < lines->n_old && lines->to[first_kept] == SKB_LINE_REMOVED)
    first_kept++;
  for (int i = first_kept; i < lines->n_old; i++)
    shifts[i] = lines->to[i] != SKB_LINE_REMOVED ? lines->to[i] - i : shifts[i - 1];
  for (int i = 0; i < first_kept && first_kept < lines->n_old; i++)
    shifts[i] = shifts[first_kept];
}

static int
get_shift(const Move *move, SkbAxis axis, double line)
{
  return move->shifts[axis][(int)CLAMP(line, 0, move->change->lines[axis].n_old - 1)];
}

/* Cells need not be square, so a distance keeps its length in cells. */
static SkbPixels
turn_vector(const Move *move, SkbPixels vector)
{
  SkbSymmetry symmetry = move->change->symmetry;

  if (symmetry.transposes)
    vector =
        (SkbPixels){vector.y / move->cell.y * move->cell.x, vector.x / move->cell.x * move->cell.y};
  return (SkbPixels){symmetry.flips[SKB_AXIS_X] ? -vector.x : vector.x,
                     symmetry.flips[SKB_AXIS_Y] ? -vector.y : vector.y};
}

/* From the layer's pixels to those of the turned board. */
static SkbPixels
turn_point(const Move *move, SkbPixels point)
{
  const SkbBoardChange *change = move->change;

  return add(
      turn_vector(move, subtract(point, move->old_corner)),
      (SkbPixels){
          change->symmetry.flips[SKB_AXIS_X] ? change->lines[SKB_AXIS_X].n_old * move->cell.x : 0,
          change->symmetry.flips[SKB_AXIS_Y] ? change->lines[SKB_AXIS_Y].n_old * move->cell.y : 0});
}

/* From there to the layer's new pixels. The point goes with the cell that @guide is in. */
static SkbPixels
shift_point(const Move *move, SkbPixels point, SkbPixels guide)
{
  return add(add(point, move->new_corner),
             (SkbPixels){get_shift(move, SKB_AXIS_X, guide.x / move->cell.x) * move->cell.x,
                         get_shift(move, SKB_AXIS_Y, guide.y / move->cell.y) * move->cell.y});
}

static SkbPixels
move_point(const Move *move, SkbPixels point)
{
  SkbPixels turned = turn_point(move, point);
  return shift_point(move, turned, turned);
}

/* A corner goes with the cell half a cell towards its shape's middle. So an area grows and shrinks
 * with the cells that it covers, and a small shape stays whole. */
static SkbPixels
shift_corner(const Move *move, SkbPixels corner, SkbPixels middle)
{
  SkbPixels inward = subtract(middle, corner);
  SkbPixels limit = halve(move->cell);

  return shift_point(move, corner,
                     add(corner, (SkbPixels){CLAMP(inward.x, -limit.x, limit.x),
                                             CLAMP(inward.y, -limit.y, limit.y)}));
}

/* An attribute that is not set stays its template's, or Tiled's default. */
static void
update(SkbXmlNode *node, const char *attribute, double old, double value)
{
  if (fabs(value - old) > SKB_FINEST_PIXEL)
    skb_tmx_set_number(node, attribute, value);
}

static SkbPixels
find_middle(const SkbTmxShape *shape)
{
  return add(shape->position, rotate(add(shape->corner, halve(shape->size)), shape->rotation));
}

static void
place(SkbXmlNode *node, const SkbTmxShape *old, SkbPixels position, double rotation)
{
  update(node, "x", old->position.x, position.x);
  update(node, "y", old->position.y, position.y);
  update(node, "rotation", old->rotation, rotation);
}

/* Moves an object that keeps its size. */
static void
move_by_middle(const Move *move, SkbXmlNode *node, const SkbTmxShape *shape, double rotation)
{
  SkbPixels arm = rotate(add(shape->corner, halve(shape->size)), rotation);

  place(node, shape, subtract(move_point(move, find_middle(shape)), arm), rotation);
}

/* A tile object has no flag that swaps x and y, so it is mirrored and then rotated. */
static void
move_tile_object(const Move *move, SkbXmlNode *node, const SkbTmxShape *shape)
{
  SkbSymmetry symmetry = move->change->symmetry;
  gboolean flips_x = symmetry.flips[SKB_AXIS_X];
  double turn = symmetry.transposes             ? (flips_x ? 90 : -90)
                : flips_x && !mirrors(symmetry) ? 180
                                                : 0;

  if (mirrors(symmetry) && (shape->gid & SKB_GID_MASK) != 0)
    skb_xml_set_int(node, "gid",
                    shape->gid ^
                        (symmetry.transposes || flips_x ? SKB_GID_FLIP_X : SKB_GID_FLIP_Y));
  move_by_middle(
      move, node, shape,
      skb_symmetry_is_none(symmetry)
          ? shape->rotation
          : remainder(turn + (mirrors(symmetry) ? -shape->rotation : shape->rotation), 360));
}

/* Many games ignore the rotation of a rectangle, so its sides change places instead. */
static void
move_box(const Move *move, SkbXmlNode *node, const SkbTmxShape *shape)
{
  double rotation = mirrors(move->change->symmetry) ? -shape->rotation : shape->rotation;
  SkbPixels middle = turn_point(move, find_middle(shape));
  SkbPixels turned = turn_vector(move, shape->size);
  SkbPixels size = {fabs(turned.x), fabs(turned.y)};
  SkbPixels position = subtract(shift_point(move, middle, middle), rotate(halve(size), rotation));

  if (rotation == 0) {
    SkbPixels start = shift_corner(move, subtract(middle, halve(size)), middle);
    SkbPixels end = shift_corner(move, add(middle, halve(size)), middle);

    if (end.x > start.x && end.y > start.y) {
      position = start;
      size = subtract(end, start);
    }
  }
  place(node, shape, position, rotation);
  /* Tiled takes a template's size unless both sides are given. */
  if (fabs(size.x - shape->size.x) + fabs(size.y - shape->size.y) > SKB_FINEST_PIXEL) {
    skb_tmx_set_number(node, "width", size.x);
    skb_tmx_set_number(node, "height", size.y);
  }
}

static void
move_line(const Move *move, SkbXmlNode *node, const SkbTmxShape *shape)
{
  double rotation = mirrors(move->change->symmetry) ? -shape->rotation : shape->rotation;
  g_autoptr(GArray) points = skb_tmx_read_points(shape->line);
  g_autoptr(GString) text = g_string_new(NULL);
  SkbPixels mean = {0};
  gboolean is_changed = FALSE;

  for (guint i = 0; i < points->len; i++) {
    SkbPixels point = g_array_index(points, SkbPixels, i);
    mean = add(mean, (SkbPixels){point.x / points->len, point.y / points->len});
  }

  SkbPixels middle = turn_point(move, add(shape->position, rotate(mean, shape->rotation)));
  SkbPixels position = shift_corner(move, turn_point(move, shape->position), middle);
  for (guint i = 0; i < points->len; i++) {
    SkbPixels old = g_array_index(points, SkbPixels, i);
    SkbPixels turned = turn_point(move, add(shape->position, rotate(old, shape->rotation)));
    SkbPixels point = rotate(subtract(shift_corner(move, turned, middle), position), -rotation);
    g_autofree char *x = skb_tmx_format_number(point.x);
    g_autofree char *y = skb_tmx_format_number(point.y);

    g_string_append_printf(text, "%s%s,%s", i > 0 ? " " : "", x, y);
    is_changed |= fabs(point.x - old.x) + fabs(point.y - old.y) > SKB_FINEST_PIXEL;
  }
  place(node, shape, position, rotation);
  if (is_changed) {
    SkbXmlNode *own = skb_xml_find(node, shape->line->name);
    skb_xml_set(own != NULL ? own : skb_xml_node_new(node, shape->line->name), "points", text->str);
  }
}

/* An object that stands for something stays upright, and stands in its new cell as in its old one. */
static void
move_marker(const Move *move, SkbTmxObject *marker, const SkbTmxShape *shape)
{
  const SkbTmx *map = move->map;
  gint64 x = marker->x - map->left;
  gint64 y = marker->y - map->top;
  SkbPixels start = {(double)x * move->cell.x, (double)y * move->cell.y};
  SkbPixels middle = add(move->old_corner, add(start, halve(move->cell)));
  SkbPixels new_middle = move_point(move, middle);
  SkbPoint cell;

  place(marker->node, shape, add(shape->position, subtract(new_middle, middle)), shape->rotation);
  marker->is_homeless = x >= 0 && y >= 0 && x < map->width && y < map->height &&
                        !skb_board_change_follow(move->change, (int)x, (int)y, &cell);
  marker->x = (gint64)floor((new_middle.x - move->new_corner.x) / move->cell.x);
  marker->y = (gint64)floor((new_middle.y - move->new_corner.y) / move->cell.y);
}

static void
move_object(const Move *move, SkbXmlNode *node)
{
  SkbTmxObject *marker = g_hash_table_lookup(move->markers, node);
  SkbTmxShape shape = skb_tmx_get_shape(move->map, node);

  if (marker != NULL)
    move_marker(move, marker, &shape);
  else if (shape.tile != NULL && skb_tmx_is_art(shape.tile))
    move_tile_object(move, node, &shape);
  else if (shape.tile == NULL && shape.kind == SKB_SHAPE_BOX)
    move_box(move, node, &shape);
  else if (shape.tile == NULL && shape.kind == SKB_SHAPE_LINE)
    move_line(move, node, &shape);
  else /* Text and Sokenban's own tiles stay upright. */
    move_by_middle(move, node, &shape, shape.rotation);
}

static SkbPixels
get_own_offset(SkbTmx *map, const SkbXmlNode *layer)
{
  SkbPixels offset = {0};

  if (!skb_tmx_read_number(map, layer, "offsetx", &offset.x, NULL) ||
      !skb_tmx_read_number(map, layer, "offsety", &offset.y, NULL))
    return (SkbPixels){0};
  return offset;
}

static void
set_own_offset(SkbXmlNode *layer, SkbPixels old, SkbPixels offset)
{
  update(layer, "offsetx", old.x, offset.x);
  update(layer, "offsety", old.y, offset.y);
}

/* Tiled cannot turn the picture. One of unknown size keeps its distance from the board's corner. */
static void
move_picture(SkbWriter *writer, const Move *move, SkbXmlNode *layer)
{
  const SkbXmlNode *image = skb_xml_find(layer, "image");
  SkbPixels size = {(double)skb_tmx_get_size(image, "width"),
                    (double)skb_tmx_get_size(image, "height")};
  SkbPixels offset = get_own_offset(move->map, layer);
  SkbPixels from_corner = subtract((SkbPixels){0}, move->old_corner);
  SkbPixels step = size.x > 0 ? subtract(move_point(move, halve(size)), halve(size))
                              : shift_point(move, from_corner, from_corner);

  set_own_offset(layer, offset, add(offset, step));
  if (!skb_symmetry_is_none(move->change->symmetry) && *skb_xml_get(image, "source", "") != '\0') {
    g_autofree char *name = skb_text_excerpt(skb_xml_get(layer, "name", ""));
    skb_writer_lose(
        writer,
        _("The picture of the layer “%s” stays upright, since Tiled cannot turn or flip it."),
        name);
  }
}

static SkbPixels
find_corner(SkbTmx *map, const SkbXmlNode *layer)
{
  SkbPixels offset = {0};

  skb_tmx_read_layer_offset(map, layer, &offset, NULL);
  return subtract(map->origin, offset);
}

/* Returns where the old board's corner was for each layer. */
static GArray *
turn_offsets(const Move *move)
{
  SkbTmx *map = move->map;
  SkbPixels crop = {(double)map->left * move->cell.x, (double)map->top * move->cell.y};
  GArray *corners = g_array_new(FALSE, FALSE, sizeof(SkbPixels));

  for (const SkbXmlNode *layer = map->root; (layer = skb_tmx_next_layer(map, layer)) != NULL;) {
    SkbPixels corner = add(find_corner(map, layer), crop);
    g_array_append_val(corners, corner);
  }
  for (SkbXmlNode *layer = map->root; (layer = skb_tmx_next_layer(map, layer)) != NULL;) {
    SkbPixels offset = get_own_offset(map, layer);
    set_own_offset(layer, offset, turn_vector(move, offset));
  }
  skb_tmx_find_origin(map, NULL);
  return corners;
}

void
skb_tmx_move_objects(SkbWriter *writer, SkbTmx *map, const SkbBoardChange *change)
{
  g_autoptr(GHashTable) markers = g_hash_table_new(NULL, NULL);
  Move move = {
      map, change, {(double)map->tile_width, (double)map->tile_height}, .markers = markers};
  g_autoptr(GArray) old_corners = turn_offsets(&move);
  guint n_layers = 0;

  for (SkbAxis axis = 0; axis < SKB_N_AXES; axis++)
    find_shifts(&change->lines[axis], move.shifts[axis]);
  for (guint i = 0; i < map->objects->len; i++) {
    SkbTmxObject *marker = &g_array_index(map->objects, SkbTmxObject, i);
    if (!skb_cell_equal(marker->cell, (SkbCell){0}))
      g_hash_table_insert(markers, marker->node, marker);
  }

  for (SkbXmlNode *layer = map->root; (layer = skb_tmx_next_layer(map, layer)) != NULL;) {
    move.old_corner = g_array_index(old_corners, SkbPixels, n_layers++);
    move.new_corner = find_corner(map, layer);
    if (skb_xml_is(layer, "imagelayer"))
      move_picture(writer, &move, layer);
    SKB_XML_FOR_EACH (node, layer) {
      if (skb_xml_is(node, "object") && skb_xml_is(layer, "objectgroup"))
        move_object(&move, node);
    }
  }
}
