#include "editor/canvas/partners.h"

#include "document/edits/portals.h"
#include "render/ground.h"

/* Below this, the frames would hide the board. */
#define SMALLEST_LIT_CELL 6 /* pixels */

static gboolean
are_partners(Cell cell, Cell other)
{
  return cell.channel == other.channel &&
         (cell.terrain == SKB_TERRAIN_PORTAL) == (other.terrain == SKB_TERRAIN_PORTAL);
}

static void
light_cell(const Scene *scene, SkbPoint at)
{
  scene_frame(scene, cell_rect_between(at, at), scene->cell_size / 5, scene->theme->accent, 0.25F);
  scene_frame(scene, cell_rect_between(at, at), 2, scene->theme->accent, 1);
}

/* A line from a portal that has no twin yet to where the next click puts it. */
static void
draw_twin_to_come(const Scene *scene, Document *document, SkbPoint spot)
{
  guint channel = portals_get_lone_channel(document);
  g_auto(Sketch) sketch = {0};
  SkbPoint lone;

  if (channel == 0 ||
      !channels_find_portal(document_get_channels(document), document_get_level(document), channel,
                            spot, &lone) ||
      !sketch_begin(&sketch, scene, cell_rect_between(lone, spot)))
    return;

  graphene_vec2_t way;
  graphene_vec2_normalize(graphene_vec2_init(&way, spot.x - lone.x, spot.y - lone.y), &way);

  double gap_x = 0.45 * graphene_vec2_get_x(&way);
  double gap_y = 0.45 * graphene_vec2_get_y(&way);
  cairo_move_to(sketch.painter.cr, lone.x + 0.5 + gap_x, lone.y + 0.5 + gap_y);
  cairo_line_to(sketch.painter.cr, spot.x + 0.5 - gap_x, spot.y + 0.5 - gap_y);
  painter_set_colour(&sketch.painter, ground_get_colour(scene->theme, SKB_TERRAIN_PORTAL, channel),
                     0.8);
  painter_stroke(&sketch.painter, 0.05, 0.25);
}

void
partners_draw(const Scene *scene, Workspace *workspace)
{
  Toolbox *toolbox = workspace_get_toolbox(workspace);
  SkbPoint spot;

  if (!toolbox_get_spot(toolbox, &spot) || scene->cell_size < SMALLEST_LIT_CELL)
    return;
  if (toolbox_paints_portals(toolbox))
    draw_twin_to_come(scene, workspace_get_document(workspace), spot);

  Cell pointed = cell_read(scene->board, spot);
  if (pointed.channel == 0)
    return;
  FOR_EACH_CELL (at, scene->visible)
    if (!point_equal(at, spot) && are_partners(pointed, cell_read(scene->board, at)))
      light_cell(scene, at);
}
