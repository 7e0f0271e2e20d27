#include "config.h"

#include "render/skin.h"

#include "render/looks-resources.h"
#include "render/sheet-png.h"

#include <glib/gi18n.h>
#include <sokenban-internal.h>

#define DARKEST_LIGHT_FLOOR 135 /* of 255 */

struct _Skin {
  Sheet *sheet;
  Theme themes[2];
};

const char *const skin_built_in_names[] = {"plain", "garden", "dungeon", NULL};

/* A zero byte follows the data. NULL if there is no such file. */
static GBytes *
load_look(const char *name, const char *extension)
{
  g_autofree char *path = g_strconcat("/org/sokenban/looks/", name, extension, NULL);

  return g_resource_lookup_data(looks_get_resource(), path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
}

static Sheet *
get_own_sheet(gboolean dark)
{
  static Sheet *sheets[2];

  if (g_once_init_enter(&sheets[dark])) {
    g_autoptr(GBytes) file = load_look(skin_built_in_names[0], ".svg");
    g_autoptr(GString) svg = g_string_new(g_bytes_get_data(file, NULL));

    if (dark)
      g_string_replace(svg, "class=\"light\"", "class=\"dark\"", 1);
    g_once_init_leave(&sheets[dark], sheet_new_from_svg(svg->str));
  }
  return sheets[dark];
}

static Art
find_in_sheet(Sheet *sheet, Tile tile)
{
  for (; tile.slot != SLOT_NONE; tile = tile_get_stand_in(tile)) {
    TileFacts facts = sheet_get_facts(sheet, tile);

    if (facts.is_painted)
      return (Art){sheet, tile, facts};
  }
  return (Art){NULL};
}

Art
skin_find_art(const Theme *theme, Tile tile)
{
  Art art = theme->skin != NULL ? find_in_sheet(theme->skin->sheet, tile) : (Art){NULL};

  return art.sheet != NULL ? art : find_in_sheet(get_own_sheet(theme->dark), tile);
}

static gboolean
is_dark(Colour colour)
{
  return (3 * (colour >> 16) + 6 * (colour >> 8 & 0xff) + (colour & 0xff)) / 10 <
         DARKEST_LIGHT_FLOOR;
}

static Theme
make_theme(const Skin *self, gboolean dark)
{
  static guint n_themes;
  Art floor = find_in_sheet(self->sheet, tile_of_terrain(SKB_TERRAIN_FLOOR, SLOT_ALONE));
  Theme theme = *theme_get(dark);

  theme.id = N_OWN_THEMES + g_atomic_int_add(&n_themes, 1);
  theme.skin = self;
  if (floor.sheet != NULL) {
    theme.dark = is_dark(floor.facts.colour);
    theme.goal = theme_get(theme.dark)->goal;
    theme.halo = theme.dark ? theme.ink : 0xffffff;
    theme.floor[0] = floor.facts.colour;
    theme.floor[1] =
        skin_find_art(&theme, tile_of_terrain(SKB_TERRAIN_FLOOR, SLOT_OTHER)).facts.colour;
  }

  Art wall = find_in_sheet(self->sheet, tile_of_terrain(SKB_TERRAIN_WALL, SLOT_ALONE));
  theme.wall = wall.sheet != NULL ? wall.facts.colour : theme_get(theme.dark)->wall;
  return theme;
}

static Skin *
skin_new(Sheet *sheet)
{
  Skin *self = g_atomic_rc_box_new0(Skin);

  self->sheet = sheet;
  for (gboolean dark = FALSE; dark <= TRUE; dark++)
    self->themes[dark] = make_theme(self, dark);
  return self;
}

Skin *
skin_new_built_in(const char *name)
{
  if (!g_strv_contains(skin_built_in_names + 1, name))
    return NULL;

  g_autoptr(GBytes) svg = load_look(name, ".svg");
  g_autoptr(GBytes) png = load_look(name, ".png");
  return skin_new(svg != NULL ? sheet_new_from_svg(g_bytes_get_data(svg, NULL))
                              : sheet_read_png(png, NULL));
}

Skin *
skin_load(const char *path, GError **error)
{
  g_autoptr(GBytes) png = skb_file_read(path, SKB_FILE_REGULAR, error);
  Sheet *sheet = png != NULL ? sheet_read_png(png, error) : NULL;

  if (sheet != NULL)
    return skin_new(sheet);
  skb_file_locate(path, 0, error);
  return NULL;
}

Skin *
skin_ref(Skin *self)
{
  return g_atomic_rc_box_acquire(self);
}

static void
skin_clear(gpointer data)
{
  Skin *self = data;

  sheet_free(self->sheet);
}

void
skin_unref(Skin *self)
{
  g_atomic_rc_box_release_full(self, skin_clear);
}

const Theme *
skin_get_theme(const Skin *self, gboolean dark)
{
  return self != NULL ? &self->themes[dark != FALSE] : theme_get(dark);
}

const Sheet *
skin_get_sheet(const Skin *self)
{
  return self != NULL ? self->sheet : get_own_sheet(FALSE);
}

int
skin_get_tile_size(const Skin *self)
{
  cairo_surface_t *image = self != NULL ? sheet_get_image(self->sheet) : NULL;

  return image != NULL ? cairo_image_surface_get_width(image) / SHEET_COLUMNS
                       : SKB_TILESET_TILE_SIZE;
}

int
skin_fit_cell_size(const Skin *self, int cell_size)
{
  int tile_size = skin_get_tile_size(self);

  if (self == NULL || !sheet_is_pixel_art(self->sheet) || cell_size < tile_size)
    return cell_size;
  return cell_size - cell_size % tile_size;
}
