#include "editor/canvas/overlays.h"

#include "editor/health-label.h"
#include "render/ground.h"
#include "render/pieces.h"
#include "render/plan.h"

/* Below this, a mark on a cell would hide the cell. */
#define SMALLEST_MARKED_CELL 6 /* pixels */

static void
draw_tiles(const Scene *scene, const GArray *tiles, SkbPiece piece, PieceStyle style)
{
  g_auto(Sketch) sketch = {0};

  if (!sketch_begin(&sketch, scene, points_get_bounds(tiles)))
    return;

  g_auto(CellGrid) grid = cell_grid_make(cell_rect_grow(sketch.cells, 1));
  for (guint i = 0; i < tiles->len; i++)
    cell_grid_set(&grid, points_at(tiles, i), piece);
  pieces_draw(&sketch.painter, &grid, sketch.cells, style);
}

static void
draw_lit_row(Painter *painter, const PlanRow *row, SkbPoint cell)
{
  pieces_draw_one(painter, row->step != NULL ? row->step->piece : SKB_PIECE_CRATE, cell,
                  PIECE_STYLE_SELECTED);
}

/* Where the row's tile is at this stage, or else where the row ends. */
static SkbPoint
locate_row(const PlanRow *row, const Stage *stage)
{
  if (row->kind == PLAN_ROW_STEP && row->step != stage->step)
    return row->from;
  return row->to;
}

static void
draw_stand_in(Painter *painter, SkbPoint cell)
{
  cairo_push_group(painter->cr);
  pieces_draw_one(painter, SKB_PIECE_PUSHER, cell, PIECE_STYLE_SOLID);
  cairo_pop_group_to_source(painter->cr);
  cairo_paint_with_alpha(painter->cr, 0.6);
}

void
overlay_draw_plan(const Scene *scene, Proposal *proposal)
{
  const SkbPlan *plan = proposal_get_plan(proposal);
  const PlanRow *lit = proposal_get_lit(proposal);
  const Stage *stage = proposal_get_stage(proposal);
  g_auto(Sketch) sketch = {0};
  Painter *painter = &sketch.painter;

  if (plan == NULL || (stage == NULL && lit == NULL) ||
      !sketch_begin(&sketch, scene, proposal_get_bounds(proposal)))
    return;
  if (stage == NULL) {
    draw_lit_row(painter, lit, lit->to);
    return;
  }

  /* Once pieces have moved, the board shows what the ghosts and marks foretold. */
  gboolean is_before = stage->kind == STAGE_START || stage->kind == STAGE_REJECT;
  gboolean is_in_push = stage->wave == 0 && stage->kind != STAGE_EFFECT;

  if (stage->kind == STAGE_START && proposal_get_kind(proposal) == PROPOSAL_FROM_CELL)
    draw_stand_in(painter, proposal_get_cell(proposal));
  if (is_before)
    plan_draw_ghosts(painter, plan, sketch.cells);
  if (stage->kind != STAGE_MOVE_ALL && stage->kind != STAGE_RECORD)
    plan_draw_blockers(painter, plan, sketch.cells);
  if (lit != NULL)
    draw_lit_row(painter, lit, locate_row(lit, stage));
  plan_draw_paths(painter, plan, sketch.cells);
  if (is_before)
    plan_draw_effects(painter, plan, sketch.cells);
  if (stage->kind == STAGE_ARRIVE)
    plan_draw_arrivals(painter, plan, sketch.cells, stage->step);
  else if (is_in_push)
    plan_draw_arrows(painter, plan, sketch.cells, lit != NULL ? lit->step : NULL);
}

static void
draw_problem(const Scene *scene, SkbPoint cell)
{
  g_auto(Sketch) sketch = {0};

  if (!sketch_begin(&sketch, scene, cell_rect_between(cell, cell)))
    return;

  Painter *painter = &sketch.painter;
  double x = cell.x + 0.76;
  double y = cell.y + 0.76;
  cairo_move_to(painter->cr, x, y - 0.2);
  cairo_line_to(painter->cr, x + 0.21, y + 0.17);
  cairo_line_to(painter->cr, x - 0.21, y + 0.17);
  cairo_close_path(painter->cr);
  painter_set_colour(painter, theme_get(FALSE)->error, 1);
  cairo_fill_preserve(painter->cr);
  painter_set_colour(painter, 0xffffff, 1);
  painter_stroke(painter, 0.02, 0);
  painter_draw_text(painter, "!", x, y + 0.04, 0.26);
}

void
overlay_draw_problems(const Scene *scene, const GPtrArray *problems)
{
  for (guint i = 0; i < problems->len; i++) {
    SkbPoint cell;

    if (!skb_problem_get_cell(problems->pdata[i], &cell) || problem_is_hidden(problems->pdata[i]))
      continue;
    if (scene->cell_size >= 3 * SMALLEST_MARKED_CELL)
      draw_problem(scene, cell);
    else if (cell_rect_contains(scene->visible, cell))
      scene_frame(scene, cell_rect_between(cell, cell), 2, scene->theme->error, 1);
  }
}

void
overlay_draw_dead_cells(const Scene *scene, const GArray *cells)
{
  g_auto(Sketch) sketch = {0};

  if (cells == NULL || !sketch_begin(&sketch, scene, points_get_bounds(cells)))
    return;

  cairo_t *cr = sketch.painter.cr;
  for (guint i = 0; i < cells->len; i++) {
    SkbPoint cell = points_at(cells, i);

    if (!cell_rect_contains(sketch.cells, cell))
      continue;
    cairo_rectangle(cr, cell.x, cell.y, 1, 1);
    painter_set_colour(&sketch.painter, scene->theme->error, 0.14);
    cairo_fill(cr);
    for (int side = -1; side <= 1; side += 2) {
      cairo_move_to(cr, cell.x + 0.38, cell.y + 0.5 - 0.12 * side);
      cairo_rel_line_to(cr, 0.24, 0.24 * side);
    }
    painter_set_colour(&sketch.painter, scene->theme->error, 0.7);
    painter_stroke(&sketch.painter, 0.04, 0);
  }
}

static void
draw_selection(const Scene *scene, Selection *selection, const Gesture *gesture)
{
  gboolean carrying =
      gesture != NULL && gesture->carrying && !point_equal(gesture->start, gesture->last);
  CellRect rect =
      carrying && gesture->has_step ? gesture->carried_rect : selection_get_region(selection)->rect;
  const Box *box = selection_get_box(selection);
  double size = scene->cell_size;

  if (box->tiles != NULL) {
    draw_tiles(scene, box->tiles, box->piece, carrying ? PIECE_STYLE_GHOST : PIECE_STYLE_SELECTED);
  } else if (!cell_rect_is_empty(rect)) {
    scene_fill(
        scene,
        GRAPHENE_RECT_INIT(rect.x * size, rect.y * size, rect.width * size, rect.height * size),
        scene->theme->accent, 0.16F);
    scene_frame(scene, rect, 2, scene->theme->accent, 1);
  }
}

static void
draw_mirrors(const Scene *scene, Mirror mirror)
{
  float width = skb_level_get_width(scene->board) * scene->cell_size;
  float height = skb_level_get_height(scene->board) * scene->cell_size;

  if (mirror & MIRROR_LEFT_RIGHT)
    scene_fill(scene, GRAPHENE_RECT_INIT(width / 2 - 1, -12, 2, height + 24), scene->theme->accent,
               0.7F);
  if (mirror & MIRROR_TOP_BOTTOM)
    scene_fill(scene, GRAPHENE_RECT_INIT(-12, height / 2 - 1, width + 24, 2), scene->theme->accent,
               0.7F);
}

/* The parts of a box light up together. */
static void
light_box(const Scene *scene, SkbPiece letter)
{
  CellRect cells =
      cell_rect_intersect(cell_rect_grow(scene->visible, 1), cell_rect_of_level(scene->board));
  g_autoptr(GArray) tiles = points_new();

  FOR_EACH_CELL (cell, cells)
    if (skb_level_get_piece(scene->board, cell.x, cell.y) == letter)
      g_array_append_val(tiles, cell);
  draw_tiles(scene, tiles, letter, PIECE_STYLE_LIT);
}

static void
preview_ink(const Scene *scene, SkbPoint cell, Ink ink)
{
  g_auto(Sketch) sketch = {0};

  if (!sketch_begin(&sketch, scene, cell_rect_between(cell, cell)))
    return;

  Painter *painter = &sketch.painter;
  cairo_rectangle(painter->cr, cell.x, cell.y, 1, 1);
  cairo_clip(painter->cr);
  cairo_push_group(painter->cr);
  if (ink.layer == LAYER_TERRAIN)
    ground_draw_terrain(painter, ink.value, ink.channel, cell);
  else if (ink.layer == LAYER_GOAL)
    ground_draw_goal(painter, ink.value, cell);
  else if (ink.value != SKB_PIECE_NONE)
    pieces_draw_one(painter, ink.value, cell, PIECE_STYLE_SOLID);
  cairo_pop_group_to_source(painter->cr);
  cairo_paint_with_alpha(painter->cr, 0.45);
}

static void
preview_material(const Scene *scene, Workspace *workspace, SkbPoint spot)
{
  Toolbox *toolbox = workspace_get_toolbox(workspace);
  const PaintSettings *settings = toolbox_get_settings(toolbox);
  Ink ink = workspace_get_ink(workspace, settings->material);
  Mirror mirror = stroke_get_mirror(workspace_get_document(workspace), settings);

  if (settings->material == MATERIAL_BOX &&
      skb_piece_is_letter(cell_read(scene->board, spot).piece))
    return;
  if (settings->material == MATERIAL_PORTAL &&
      (ink.channel == 0 || cell_read(scene->board, spot).terrain == SKB_TERRAIN_PORTAL))
    return;
  for (Mirror image = 0; image < N_IMAGES; image++)
    if ((image & mirror) == image)
      preview_ink(scene, mirror_point(scene->board, spot, image), ink);
}

void
overlay_draw_tools(const Scene *scene, Workspace *workspace)
{
  Toolbox *toolbox = workspace_get_toolbox(workspace);
  const Gesture *gesture = toolbox_get_gesture(toolbox);
  SkbPoint spot;

  draw_mirrors(scene, toolbox_get_settings(toolbox)->mirror);
  draw_selection(scene, workspace_get_selection(workspace), gesture);
  if (!toolbox_get_spot(toolbox, &spot))
    return;

  if (gesture == NULL && scene->cell_size >= SMALLEST_MARKED_CELL &&
      proposal_get_stage_index(workspace_get_proposal(workspace)) == 0) {
    if (skb_piece_is_letter(cell_read(scene->board, spot).piece))
      light_box(scene, cell_read(scene->board, spot).piece);
    if (tool_paints(toolbox_get_tool(toolbox)))
      preview_material(scene, workspace, spot);
  }
  scene_frame(scene, cell_rect_between(spot, spot), toolbox_spot_is_cursor(toolbox) ? 4 : 2,
              scene->theme->accent, toolbox_spot_is_cursor(toolbox) ? 1 : 0.6F);
}
