#include "editor/canvas/floating.h"

#include "render/ground.h"

typedef struct {
  CellGrid pieces;
  graphene_point_t offset;
} Group;

static void
lift_cells(Floating *self, const Scene *scene, const GArray *cells, graphene_point_t offset)
{
  Group group = {cell_grid_make(points_get_bounds(cells)), offset};

  g_array_append_vals(self->hidden, cells->data, cells->len);
  for (guint i = 0; i < cells->len; i++)
    cell_grid_set(&group.pieces, points_at(cells, i),
                  cell_read(scene->board, points_at(cells, i)).piece);
  g_array_append_val(self->groups, group);
}

static void
lift_carried_box(Floating *self, const Scene *scene, const Box *box, SkbPoint shift)
{
  g_auto(Box) placed = box_shifted(box, shift.x, shift.y);

  lift_cells(self, scene, box->tiles, GRAPHENE_POINT_INIT(shift.x, shift.y));
  self->refused = !box_check_drop(scene->board, &placed, box, NULL);
}

static void
lift_stage(Floating *self, const Scene *scene, Proposal *proposal)
{
  const SkbPlan *plan = proposal_get_plan(proposal);
  const SkbStepList *steps = skb_plan_get_attempted(plan);
  guint n_steps = skb_step_list_get_length(steps);
  guint n_waiting = n_steps - proposal_get_stage(proposal)->n_moved;
  Group group = {cell_grid_make(cell_rect_of_plan(plan))};
  SkbPoint pusher;

  for (guint i = 0; i < n_steps; i++) {
    const SkbStep *step = skb_step_list_get(steps, i);

    g_array_append_val(self->hidden, step->from);
    cell_grid_set(&group.pieces, i < n_waiting ? step->from : step->to, step->piece);
  }
  g_array_append_val(self->groups, group);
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

  if (motion->tracks != NULL) {
    for (guint i = 0; i < motion->tracks->len; i++) {
      const Track *track = &g_array_index(motion->tracks, Track, i);

      lift_cells(&floating, scene, track->cells, motion_get_offset(motion, track));
    }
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
draw_group(const Group *self, const Scene *scene, PieceStyle style)
{
  Scene shifted = *scene;
  g_auto(Sketch) sketch = {0};
  gboolean in_place = self->offset.x == 0 && self->offset.y == 0;

  shifted.visible.x -= (int)self->offset.x;
  shifted.visible.y -= (int)self->offset.y;
  gtk_snapshot_save(scene->snapshot);
  gtk_snapshot_translate(scene->snapshot, &GRAPHENE_POINT_INIT(self->offset.x * scene->cell_size,
                                                               self->offset.y * scene->cell_size));
  if (sketch_begin(&sketch, &shifted, self->pieces.rect)) {
    pieces_draw(&sketch.painter, &self->pieces, sketch.cells, style);
    FOR_EACH_CELL (cell, sketch.cells)
      if (in_place && cell_grid_get(&self->pieces, cell) != SKB_PIECE_NONE)
        ground_draw_under(&sketch.painter, scene->board, cell, cell_grid_get(&self->pieces, cell));
  }
  gtk_snapshot_restore(scene->snapshot);
}

void
floating_draw(const Floating *self, const Scene *scene)
{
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
