/* A Tiled map in memory, as both reading it and changing it need. */

#pragma once

#include "formats/skb-reader-internal.h"
#include "formats/tiled/skb-meaning-private.h"
#include "formats/xml/skb-xml-private.h"
#include "model/skb-level-private.h"

/* The top four bits of a gid turn and flip the tile. */
#define SKB_GID_MASK 0x0fffffffU
#define SKB_GID_FLIP_X 0x80000000U
#define SKB_GID_FLIP_Y 0x40000000U
#define SKB_GID_TRANSPOSE 0x20000000U

#define SKB_FARTHEST_PIXEL 1e12
#define SKB_FINEST_PIXEL 1e-6
#define SKB_RECENT_TILES 1024
#define SKB_LONGEST_REFERENCE 4096
#define SKB_VERSION_PROPERTY "sokenban-format"
#define SKB_WEIGHTS_PROPERTY "sokenban-weights"
#define SKB_MOVES_PROPERTY "sokenban-moves"

typedef enum {
  SKB_LAYER_TERRAIN,
  SKB_LAYER_GOALS,
  SKB_LAYER_PIECES,
  SKB_N_LAYERS,
} SkbLayer;

extern const char *const skb_layer_names[SKB_N_LAYERS];

static inline gboolean
skb_cell_equal(SkbCell a, SkbCell b)
{
  return a.terrain == b.terrain && a.goal == b.goal && a.piece == b.piece &&
         a.channel_index == b.channel_index;
}

/* Whether a tile says something that the cell no longer has. */
static inline gboolean
skb_cell_contradicts(SkbCell tile, SkbCell cell)
{
  return (tile.terrain != 0 &&
          (tile.terrain != cell.terrain || tile.channel_index != cell.channel_index)) ||
         (tile.goal != 0 && tile.goal != cell.goal) ||
         (tile.piece != 0 && tile.piece != cell.piece);
}

/* The part of a cell that belongs to one layer. */
static inline SkbCell
skb_cell_in_layer(SkbCell cell, SkbLayer layer)
{
  return (SkbCell){layer == SKB_LAYER_TERRAIN ? cell.terrain : 0,
                   layer == SKB_LAYER_GOALS ? cell.goal : 0,
                   layer == SKB_LAYER_PIECES ? cell.piece : 0,
                   layer == SKB_LAYER_TERRAIN ? cell.channel_index : 0};
}

/* That part as one number, which is 0 for nothing. Each channel of a terrain has its own. */
static inline guint8
skb_cell_get_code(SkbCell cell, SkbLayer layer)
{
  G_STATIC_ASSERT(SKB_N_TERRAINS * SKB_MAX_CHANNEL <= G_MAXUINT8);
  return layer == SKB_LAYER_TERRAIN ? cell.terrain * SKB_MAX_CHANNEL + cell.channel_index
         : layer == SKB_LAYER_GOALS ? cell.goal
                                    : cell.piece;
}

/* The gid that stands for each code of a terrain, a goal and a piece, or 0. */
typedef struct {
  guint32 gids[SKB_N_LAYERS][256];
} SkbGidTable;

typedef struct {
  double x;
  double y;
} SkbPixels;

typedef struct {
  const SkbXmlNode *node;
  const SkbXmlNode *image; /* NULL for a collection of pictures */
  const char *path;        /* of the file that it is in, or NULL */
  char *name;
  GError *problem;   /* why its file cannot be read, or NULL */
  gboolean is_own;   /* Sokenban's */
  gint64 tile_width; /* these two are 0 if they are not stated */
  gint64 tile_height;
  SkbPixels offset;
  guint32 first_gid;     /* in the map, or 0 if only a template has it */
  GHashTable *described; /* id to <tile> */
  GHashTable *tiles;     /* id to SkbTmxTile, for those that were asked for */
} SkbTmxTileset;

typedef struct {
  guint32 first_gid;
  SkbTmxTileset *tileset;
} SkbTilesetUse;

typedef struct {
  const SkbTmxTileset *tileset; /* NULL for a class of shapes, which is mapped like a tile */
  const SkbXmlNode *node;       /* or NULL */
  SkbTileNames names;
  SkbTileProperties properties;
  SkbMeaning meaning;
  gboolean is_mapped;
  guint n_uses; /* exact only if the meaning is unknown */
} SkbTmxTile;

typedef struct {
  guint32 gid;
  SkbTmxTile *tile;
} SkbRecentTile;

/* A rectangle of cells: one <chunk> of a layer, or a whole layer that has none. */
typedef struct {
  SkbXmlNode *layer;
  gint64 x;
  gint64 y;
  gint64 width;
  gint64 height;
  guint32 *gids;
  gboolean is_changed;
} SkbTmxChunk;

/* An object that stands for a terrain, a goal or a piece. */
typedef struct {
  SkbXmlNode *node;
  gint64 x;
  gint64 y;
  SkbCell cell;
  gboolean is_shape;
  gboolean is_homeless; /* its row or column was removed */
} SkbTmxObject;

typedef enum {
  SKB_SHAPE_BOX, /* a rectangle, or what is drawn in one */
  SKB_SHAPE_POINT,
  SKB_SHAPE_LINE, /* a polygon or a polyline */
  SKB_SHAPE_TEXT,
} SkbShapeKind;

/* How Tiled draws an object, with all that it has from its template. */
typedef struct {
  SkbTmxTile *tile; /* or NULL, and then `kind` counts */
  guint32 gid;      /* with its flags; only those if the map lacks the template's tileset */
  SkbShapeKind kind;
  const SkbXmlNode *line;
  SkbPixels position;
  double rotation;
  SkbPixels corner; /* the top left one, from `position` and before the rotation */
  SkbPixels size;
} SkbTmxShape;

typedef struct {
  SkbReader *reader;
  char *path; /* or NULL */
  SkbXmlNode *root;
  gboolean infinite;
  SkbPixels origin; /* where Tiled draws the corner of the cell 0,0 */
  gint64 tile_width;
  gint64 tile_height;
  gint64 left; /* these four are the board, in the map's cells */
  gint64 top;
  gint64 width;
  gint64 height;
  GArray *chunks;
  GArray *objects;
  gsize n_decoded_bytes;

  GArray *uses; /* the map's tilesets, by first gid */
  GPtrArray *tilesets;
  GHashTable *files; /* path to root element, for tilesets and templates */
  GHashTable *templates;
  gsize n_file_bytes;
  guint n_tiles;
  GPtrArray *used_tiles;
  GHashTable *unknown_shapes; /* class to SkbTmxTile */
  SkbTmxTile no_tile;         /* stands for gid 0, so that an empty cell needs no branch */
  SkbRecentTile recent_tiles[SKB_RECENT_TILES]; /* spares each cell the search */
} SkbTmx;

/* The map */

SkbTmx *skb_tmx_open(SkbReader *reader, SkbSpan text, GError **error);
void skb_tmx_free(SkbTmx *self);
SkbLevel *skb_tmx_make_board(SkbTmx *self, GError **error);

/* The layer or group after @node, from the bottom up. The first is the one after the root. */
SkbXmlNode *skb_tmx_next_layer(const SkbTmx *self, const SkbXmlNode *node);

guint skb_tmx_count_tile_layers(const SkbTmx *self);
gboolean skb_tmx_is_named(const SkbXmlNode *layer, SkbLayer name);

/* NULL for a property that is not text, being a class or a list. */
const char *skb_tmx_get_value(const SkbXmlNode *property);

/* The text of the property of a tile or an object, or "". */
const char *skb_tmx_get_property(const SkbXmlNode *node, const char *name);
const char *skb_tmx_get_class(const SkbXmlNode *node);

/* Those of a tile or an object, and where it has none the @inherited ones. */
SkbTileProperties skb_tmx_read_properties(const SkbXmlNode *node, SkbTileProperties inherited);
gboolean skb_tmx_is_layer(const SkbXmlNode *node);

/* 0 for anything but a size. A picture's geometry is not worth refusing a map for. */
gint64 skb_tmx_get_size(const SkbXmlNode *node, const char *attribute);

/* The SkbPixels of a polygon or a polyline. */
GArray *skb_tmx_read_points(const SkbXmlNode *line);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SkbTmx, skb_tmx_free)

/* Layer data */

/* Turns the <tile> elements of a layer into its text as they are parsed. */
SkbXmlAction skb_tmx_fold_tile(SkbReader *reader, SkbXmlNode *node, gpointer data, GError **error);
gboolean skb_tmx_decode_layer(SkbTmx *self, SkbXmlNode *layer, GError **error);

/* Whether a map with so many tile layers of that size could be read. */
gboolean skb_tmx_can_hold(gsize n_layers, gsize area);
void skb_tmx_encode_layer(SkbXmlNode *layer, const guint32 *gids, int width, int height);

/* Offsets */

/* Leaves @value alone if the attribute is absent. */
gboolean skb_tmx_read_number(SkbTmx *self, const SkbXmlNode *node, const char *attribute,
                             double *value, GError **error);

/* Both round to SKB_FINEST_PIXEL. */
char *skb_tmx_format_number(double value);
void skb_tmx_set_number(SkbXmlNode *node, const char *attribute, double value);

/* With those of its groups. */
gboolean skb_tmx_read_layer_offset(SkbTmx *self, const SkbXmlNode *layer, SkbPixels *offset,
                                   GError **error);

/* Sets `origin` from the tile layers, and warns of those that are drawn on other cells. */
gboolean skb_tmx_find_origin(SkbTmx *self, GError **error);

/* Tilesets and templates */

/* Parses a file, XML or JSON, that @referrer, in the file at @from, names. Each is read once. */
const SkbXmlNode *skb_tmx_load_file(SkbTmx *self, const char *from, const SkbXmlNode *referrer,
                                    const char *attribute, const char *root_name, const char **path,
                                    GError **error);

/* Lists the tilesets of a map or a template, which is in the file at @path. */
gboolean skb_tmx_load_tilesets(SkbTmx *self, const SkbXmlNode *parent, const char *path,
                               GArray *uses, GError **error);
void skb_tmx_tileset_free(SkbTmxTileset *tileset);
gboolean skb_tmx_has_own_tileset(const SkbTmx *self);

/* @gid is masked and not 0. @line is that of its use. */
SkbTmxTile *skb_tmx_find_tile(SkbTmx *self, const GArray *uses, guint32 gid, guint line,
                              GError **error);
SkbForeignTile *skb_tmx_describe_tile(const SkbTmx *self, const SkbTmxTile *tile);

SkbPixels skb_tmx_measure_tile(const SkbTmx *self, const SkbTmxTile *tile);

/* Whether the level cannot give the tile back, as it can those of Sokenban's that mean something. */
static inline gboolean
skb_tmx_is_art(const SkbTmxTile *tile)
{
  return tile->tileset != NULL &&
         (!tile->tileset->is_own || tile->meaning.kind != SKB_MEANING_CELL);
}

/* The tile in a layer's cell, which may be empty or flipped. */
static inline SkbTmxTile *
skb_tmx_find_cell_tile(SkbTmx *self, guint32 gid, guint line, GError **error)
{
  guint32 plain = gid & SKB_GID_MASK;
  SkbRecentTile *recent = &self->recent_tiles[plain % SKB_RECENT_TILES];

  if (recent->gid != plain || recent->tile == NULL)
    *recent = (SkbRecentTile){plain, plain == 0
                                         ? &self->no_tile
                                         : skb_tmx_find_tile(self, self->uses, plain, line, error)};
  return recent->tile;
}

static inline void
skb_tmx_count_use(SkbTmx *self, SkbTmxTile *tile)
{
  if (tile->n_uses++ == 0)
    g_ptr_array_add(self->used_tiles, tile);
}

/* Objects */

gboolean skb_tmx_read_objects(SkbTmx *self, const SkbXmlNode *group, GError **error);

/* For an object that skb_tmx_read_objects() has accepted. */
SkbTmxShape skb_tmx_get_shape(SkbTmx *self, const SkbXmlNode *object);

/* Writing */

/* Loaders such as Excalibur's refuse a map that names no release of Tiled. */
#define SKB_TILED_VERSION "1.8.2"

SkbXmlNode *skb_tmx_new_map(const SkbLevel *level);
/* Adds its tiles to @gid_table. */
SkbXmlNode *skb_tmx_new_tileset(guint32 first_gid, SkbGidTable *gid_table);
SkbXmlNode *skb_tmx_new_properties(const SkbLevel *level);
SkbXmlNode *skb_tmx_add_layer(SkbXmlNode *map, const char *name, gint64 id, const SkbLevel *level);
void skb_gid_table_add(SkbGidTable *gid_table, SkbCell cell, guint32 gid);
guint32 skb_gid_table_get(const SkbGidTable *gid_table, SkbCell cell, SkbLayer layer);

/* @map has Sokenban's tileset. Returns FALSE if it has tiles that cannot be read. */
gboolean skb_tmx_add_later_tiles(SkbTmx *map);

/* The properties that are a level's own fields. */
extern const char *const skb_tmx_level_keys[];

/* Whether a level has no place for the property, so that only the map can carry it along. */
gboolean skb_tmx_is_map_only_property(const SkbXmlNode *property);

/* Whether the property has a type that a new map would not give it. */
gboolean skb_tmx_is_typed_property(const SkbXmlNode *property);

/* Names what the map has beyond its level, if anything, after the @obstacle to keeping it. What
 * its @successor, which may be NULL, has too is no loss. */
void skb_tmx_lose_additions(SkbWriter *writer, const SkbTmx *map, const SkbTmx *successor,
                            const char *obstacle);

void skb_tmx_lose_comments(SkbWriter *writer, const SkbTmx *map);

/* What a map declares for the picture beside it; 0 if it is not drawn with that. */
gint64 skb_tmx_get_own_tile_size(const SkbXmlNode *map);

/* Declares the picture's true size. The grid follows, unless other art would shift on it. */
void skb_tmx_fit_picture(SkbWriter *writer, SkbXmlNode *map);

/* NULL if @bytes are no map, or a map that cannot be read, which is a loss. */
SkbTmx *skb_tmx_open_earlier(SkbWriter *writer, SkbReader *reader, GBytes *bytes);

/* Notes whether the writer's base, @map, is drawn with the picture beside it. */
void skb_tmx_note_picture(SkbWriter *writer, const SkbTmx *map);

/* Has the paths in the writer's base name the same files from where it is being written. */
void skb_tmx_move_references(SkbWriter *writer, SkbXmlNode *map);

/* Copies the tilesets that are in files of their own into the writer's base, @map. */
void skb_tmx_embed_tilesets(SkbWriter *writer, SkbTmx *map);

/* Removes or moves the objects whose cells no longer have what they stand for. */
void skb_tmx_merge_objects(SkbWriter *writer, SkbTmx *map, const SkbLevel *level);
void skb_tmx_merge_properties(SkbWriter *writer, SkbXmlNode *map, const SkbLevel *level);

/* The writer's base with @level in it. If that cannot be, notes the losses and gives NULL.
 * @for_json gives it plain lists of cells and embedded tilesets, which is all that Phaser reads. */
SkbXmlNode *skb_tmx_merge_into_base(SkbWriter *writer, const SkbLevel *level, gboolean for_json);
