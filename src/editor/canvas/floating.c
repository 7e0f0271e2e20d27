#include "editor/canvas/floating.h"

#include "render/ground.h"

typedef struct {
  CellGrid pieces;
  Pose pose;
} Group;

static const Pose in_place = {0, 0, 1};

static gboolean
pose_equal(Pose a, Pose b)
{
  return a.dx == b.dx && a.dy == b.dy && a.opacity == b.opacity;
}

static CellRect
get_visible(const Scene *scene, Pose pose)
{
  CellRect visible = scene->visible;

  visible.x -= (int)pose.dx;
  visible.y -= (int)pose.dy;
  return visible;
}

/* Finds or adds the group with that pose. It holds what shows of @bounds. */
static CellGrid *
ensure_group(Floating *self, const Scene *scene, CellRect bounds, Pose pose)
{
  guint i = 0;

  while (i < self->groups->len && !pose_equal(g_array_index(self->groups, Group, i).pose, pose))
    i++;
  if (i == self->groups->len) {
    CellRect reach = cell_rect_grow(get_visible(scene, pose), PIECES_REACH + 1);
    Group group = {cell_grid_make(cell_rect_intersect(bounds, reach)), pose};

    g_array_append_val(self->groups, group);
  }
  return &g_array_index(self->groups, Group, i).pieces;
}

static void
lift_carried_box(Floating *self, const Scene *scene, const Box *box, SkbPoint shift)
{
  g_auto(Box) placed = box_shifted(box, shift.x, shift.y);
  CellGrid *pieces =
      ensure_group(self, scene, points_get_bounds(box->tiles), (Pose){shift.x, shift.y, 1});

  g_array_append_vals(self->hidden, box->tiles->data, box->tiles->len);
  for (guint i = 0; i < box->tiles->len; i++)
    cell_grid_set(pieces, points_at(box->tiles, i), box->piece);
  self->refused = !box_check_drop(scene->board, &placed, box, NULL);
}

/* Returns the bounds of its cells. */
static CellRect
lift_mid_move(Floating *self, const Scene *scene, const MidMove *mid_move)
{
  CellRect bounds = {0};

  self->mid_move = mid_move;
  for (guint i = 0; i < mid_move_get_length(mid_move); i++)
    bounds = cell_rect_include(bounds, g_array_index(mid_move->cells, MidMoveCell, i).at);

  CellGrid *pieces = ensure_group(self, scene, bounds, in_place);
  for (guint i = 0; i < mid_move_get_length(mid_move); i++) {
    MidMoveCell cell = g_array_index(mid_move->cells, MidMoveCell, i);

    cell_grid_set(pieces, cell.at, cell.piece);
    if (cell_read(scene->board, cell.at).piece != SKB_PIECE_NONE)
      g_array_append_val(self->hidden, cell.at);
  }
  return bounds;
}

static void
lift_motion(Floating *self, const Scene *scene, const Motion *motion)
{
  const SkbStepList *steps = motion_get_steps(motion);
  CellRect bounds = lift_mid_move(self, scene, &motion->mid_move);

  for (guint i = 0; steps != NULL && i < skb_step_list_get_length(steps); i++) {
    const SkbStep *step = skb_step_list_get(steps, i);

    cell_grid_set(ensure_group(self, scene, bounds, motion_get_pose(motion, step)), step->from,
                  step->piece);
  }
}

static void
lift_stage(Floating *self, const Scene *scene, Proposal *proposal)
{
  SkbPoint pusher;

  lift_mid_move(self, scene, proposal_get_mid_move(proposal));
  /* A proposal from a cell is planned as if the level's own pusher were not there. */
  if (skb_level_find_piece(scene->board, SKB_PIECE_PUSHER, &pusher))
    g_array_append_val(self->hidden, pusher);
}

Floating
floating_find(const Scene *scene, Workspace *workspace, const Motion *motion)
{
  const Gesture *gesture = toolbox_get_gesture(workspace_get_toolbox(workspace));
  const Box *box = selection_get_box(workspace_get_selection(workspace));
  Proposal *proposal = workspace_get_proposal(workspace);
  Floating floating = {points_new(), g_array_new(FALSE, FALSE, sizeof(Group))};

  if (motion->clips.length > 0) {
    lift_motion(&floating, scene, motion);
  } else if (gesture != NULL && gesture->carrying && box->tiles != NULL &&
             !point_equal(gesture->start, gesture->last)) {
    lift_carried_box(
        &floating, scene, box,
        (SkbPoint){gesture->last.x - gesture->start.x, gesture->last.y - gesture->start.y});
  } else if (proposal_get_stage_index(proposal) > 0) {
    lift_stage(&floating, scene, proposal);
  }
  return floating;
}

static void
draw_pieces(const Group *self, const Scene *scene, PieceStyle style)
{
  g_auto(Sketch) sketch = {0};

  if (style == PIECE_STYLE_SOLID && pose_equal(self->pose, in_place))
    style = PIECE_STYLE_AT_REST;
  if (sketch_begin(&sketch, scene, self->pieces.rect))
    pieces_draw(&sketch.painter, &self->pieces, sketch.cells, style);
}

static void
draw_group(const Group *self, const Scene *scene, PieceStyle style)
{
  Scene shifted = *scene;

  shifted.visible = get_visible(scene, self->pose);
  gtk_snapshot_save(scene->snapshot);
  gtk_snapshot_translate(scene->snapshot, &GRAPHENE_POINT_INIT(self->pose.dx * scene->cell_size,
                                                               self->pose.dy * scene->cell_size));
  gtk_snapshot_push_opacity(scene->snapshot, self->pose.opacity);
  draw_pieces(self, &shifted, style);
  gtk_snapshot_pop(scene->snapshot);
  gtk_snapshot_restore(scene->snapshot);
}

static void
draw_ground(const MidMoveCell *cell, const Scene *scene)
{
  static const SkbTerrain terrains[] = {
      [MID_MOVE_GROUND_PIT] = SKB_TERRAIN_PIT,
      [MID_MOVE_GROUND_FILLED_PIT] = SKB_TERRAIN_PIT,
      [MID_MOVE_GROUND_OPEN_GATE] = SKB_TERRAIN_GATE,
      [MID_MOVE_GROUND_CLOSED_GATE] = SKB_TERRAIN_GATE,
  };
  g_auto(Sketch) sketch = {0};

  if (cell->ground != MID_MOVE_GROUND_SAME &&
      sketch_begin(&sketch, scene, cell_rect_between(cell->at, cell->at)))
    ground_draw_changed(&sketch.painter, scene->board, cell->at, terrains[cell->ground],
                        cell->ground == MID_MOVE_GROUND_OPEN_GATE ||
                            cell->ground == MID_MOVE_GROUND_FILLED_PIT);
}

void
floating_draw(const Floating *self, const Scene *scene)
{
  for (guint i = 0; self->mid_move != NULL && i < mid_move_get_length(self->mid_move); i++)
    draw_ground(&g_array_index(self->mid_move->cells, MidMoveCell, i), scene);
  for (guint i = 0; i < self->groups->len; i++)
    draw_group(&g_array_index(self->groups, Group, i), scene,
               self->refused ? PIECE_STYLE_REFUSED : PIECE_STYLE_SOLID);
}

void
floating_clear(Floating *self)
{
  g_array_unref(self->hidden);
  for (guint i = 0; i < self->groups->len; i++)
    cell_grid_clear(&g_array_index(self->groups, Group, i).pieces);
  g_array_unref(self->groups);
}
