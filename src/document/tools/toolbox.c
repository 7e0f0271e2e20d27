#include "document/tools/toolbox.h"

#include "document/edits/portals.h"
#include "document/signals.h"

static const SkbPoint nowhere = {-1, -1};

struct _Toolbox {
  GObject parent;
  Document *document;
  Selection *selection;
  Proposal *proposal;

  ToolKind tool;
  ToolKind tool_before; /* to return to after a tool of one use */
  PaintSettings settings;
  gboolean filled;

  SkbPoint pointer;
  SkbDirection heading;
  SkbPoint cursor;
  SkbPoint anchor; /* the corner from which the cursor extends the selection */
  gboolean spot_is_cursor;
  gboolean spot_selected; /* the selection is only what was on the spot at an earlier command */
  gboolean resting;

  Gesture gesture;
  gboolean in_gesture;
  gboolean by_keyboard;
  guint pair_begun_step; /* the document's, after the last stroke that began a pair */
};

G_DEFINE_FINAL_TYPE(Toolbox, toolbox, G_TYPE_OBJECT)

static guint changed_signal;
static guint moved_signal;
static guint refused_signal;

static void
toolbox_finalize(GObject *object)
{
  Toolbox *self = APP_TOOLBOX(object);

  g_object_unref(self->document);
  g_object_unref(self->selection);
  g_object_unref(self->proposal);
  G_OBJECT_CLASS(toolbox_parent_class)->finalize(object);
}

static void
toolbox_class_init(ToolboxClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = toolbox_finalize;
  changed_signal = signal_declare(klass, "changed", G_TYPE_NONE);
  moved_signal = signal_declare(klass, "moved", G_TYPE_NONE);
  refused_signal = signal_declare(klass, "refused", G_TYPE_STRING);
}

static void
toolbox_init(Toolbox *self)
{
  self->settings = (PaintSettings){.material = MATERIAL_WALL, .goal = SKB_GOAL_PLAIN, .channel = 1};
  self->pointer = nowhere;
}

static CellRect
get_board(Toolbox *self)
{
  return cell_rect_of_level(document_get_level(self->document));
}

/* Something else, such as an undo in the middle of a drag, has ended the gesture's step. */
static void
drop_gesture(Toolbox *self)
{
  self->in_gesture = FALSE;
  self->cursor = cell_rect_clamp(get_board(self), self->cursor);
  g_signal_emit(self, moved_signal, 0);
}

/* What was being carried is no longer what is selected. */
static void
on_selection_changed(Toolbox *self)
{
  if (self->gesture.carrying)
    toolbox_cancel(self);
}

Toolbox *
toolbox_new(Document *document, Selection *selection, Proposal *proposal)
{
  Toolbox *self = g_object_new(TYPE_TOOLBOX, NULL);

  self->document = g_object_ref(document);
  self->selection = g_object_ref(selection);
  self->proposal = g_object_ref(proposal);
  signal_follow(document, "changed", drop_gesture, self);
  signal_follow(document, "board-changed", drop_gesture, self);
  signal_follow(selection, "changed", on_selection_changed, self);
  return self;
}

ToolKind
toolbox_get_tool(Toolbox *self)
{
  return self->tool;
}

void
toolbox_set_tool(Toolbox *self, ToolKind tool)
{
  toolbox_cancel(self);
  if (!tool_get(self->tool)->one_use)
    self->tool_before = tool == TOOL_PICKER && !tool_paints(self->tool) ? TOOL_BRUSH : self->tool;
  self->tool = tool;
  self->spot_selected = FALSE;
  proposal_unlock(self->proposal);
  g_signal_emit(self, changed_signal, 0);
}

gboolean
toolbox_get_filled(Toolbox *self)
{
  return self->filled;
}

void
toolbox_set_filled(Toolbox *self, gboolean filled)
{
  self->filled = filled;
  g_signal_emit(self, changed_signal, 0);
}

const PaintSettings *
toolbox_get_settings(Toolbox *self)
{
  return &self->settings;
}

void
toolbox_set_mirror(Toolbox *self, Mirror mirror)
{
  self->settings.mirror = mirror;
  g_signal_emit(self, changed_signal, 0);
}

void
toolbox_set_material(Toolbox *self, Material material)
{
  self->settings.material = material;
  toolbox_set_tool(self, tool_paints(self->tool) ? self->tool : TOOL_BRUSH);
}

void
toolbox_set_letter(Toolbox *self, SkbPiece letter)
{
  if (self->settings.material == MATERIAL_GOAL) {
    self->settings.goal = letter != SKB_PIECE_NONE ? letter : SKB_GOAL_PLAIN;
    toolbox_set_material(self, MATERIAL_GOAL);
  } else {
    self->settings.box_letter = letter;
    toolbox_set_material(self, letter != SKB_PIECE_NONE ? MATERIAL_BOX : self->settings.material);
  }
}

void
toolbox_set_channel(Toolbox *self, guint channel)
{
  self->settings.channel = CLAMP(channel, 1, SKB_MAX_CHANNEL);
  toolbox_set_material(self,
                       self->settings.material == MATERIAL_GATE ? MATERIAL_GATE : MATERIAL_PLATE);
}

gboolean
toolbox_paints_portals(Toolbox *self)
{
  return !self->resting && tool_paints(self->tool) && self->settings.material == MATERIAL_PORTAL;
}

gboolean
toolbox_cancel_portal(Toolbox *self)
{
  if (!toolbox_paints_portals(self) ||
      self->pair_begun_step != document_get_step_number(self->document) ||
      portals_get_lone_channel(self->document) == 0)
    return FALSE;
  document_undo(self->document);
  return TRUE;
}

gboolean
toolbox_get_spot(Toolbox *self, SkbPoint *cell)
{
  *cell = self->spot_is_cursor ? self->cursor : self->pointer;
  return cell_rect_contains(get_board(self), *cell);
}

gboolean
toolbox_spot_is_cursor(Toolbox *self)
{
  return self->spot_is_cursor;
}

const Gesture *
toolbox_get_gesture(Toolbox *self)
{
  return self->in_gesture ? &self->gesture : NULL;
}

static void
report(Toolbox *self, const GError *error)
{
  if (error != NULL)
    g_signal_emit(self, refused_signal, 0, error->message);
  g_signal_emit(self, moved_signal, 0);
}

static void
begin_gesture(Toolbox *self, SkbPoint at, gboolean erasing)
{
  gboolean can_erase = tool_paints(self->tool) || self->tool == TOOL_LOCK;
  ToolKind kind = erasing && !can_erase ? TOOL_ERASER : self->tool;
  g_autoptr(GError) error = NULL;

  self->gesture = (Gesture){self->document,
                            self->selection,
                            self->proposal,
                            &self->settings,
                            kind,
                            erasing,
                            self->filled,
                            self->heading,
                            at,
                            at};
  self->cursor = self->anchor = at;
  self->spot_selected = FALSE;
  self->in_gesture = tool_get(kind)->press(&self->gesture, &error);
  if (tool_get(kind)->one_use)
    toolbox_set_tool(self, self->tool_before);
  report(self, error);
}

static void
continue_gesture(Toolbox *self, SkbPoint at)
{
  const Tool *tool = tool_get(self->gesture.kind);

  if (tool->drag == NULL || point_equal(at, self->gesture.last))
    return;
  tool->drag(&self->gesture, at);
  self->gesture.last = at;
}

static void
end_gesture(Toolbox *self)
{
  const Tool *tool = tool_get(self->gesture.kind);
  g_autoptr(GError) error = NULL;

  self->in_gesture = FALSE;
  self->cursor = cell_rect_clamp(get_board(self), self->gesture.last);
  if (tool->release != NULL)
    tool->release(&self->gesture, &error);
  if (document_commit(self->document) && self->gesture.stroke.begins_pair)
    self->pair_begun_step = document_get_step_number(self->document);
  report(self, error);
}

void
toolbox_point(Toolbox *self, SkbPoint cell, SkbDirection heading)
{
  gboolean moved = !point_equal(cell, self->pointer);

  if (!moved && heading == self->heading)
    return;
  self->pointer = cell;
  self->heading = heading;
  if (self->in_gesture && self->by_keyboard)
    return;

  self->spot_is_cursor = FALSE;
  if (self->in_gesture)
    continue_gesture(self, cell);
  else if (self->tool == TOOL_PROBE && !self->resting)
    proposal_probe(self->proposal, cell, heading, FALSE, NULL);
  if (moved)
    g_signal_emit(self, moved_signal, 0);
}

void
toolbox_leave(Toolbox *self)
{
  if (self->in_gesture)
    return;
  self->pointer = nowhere;
  g_signal_emit(self, moved_signal, 0);
}

void
toolbox_press(Toolbox *self, gboolean erasing)
{
  toolbox_cancel(self);
  self->spot_is_cursor = self->by_keyboard = FALSE;
  if (cell_rect_contains(get_board(self), self->pointer))
    begin_gesture(self, self->pointer, erasing);
  else
    selection_clear(self->selection);
}

void
toolbox_release(Toolbox *self)
{
  if (self->in_gesture && !self->by_keyboard)
    end_gesture(self);
}

gboolean
toolbox_cancel(Toolbox *self)
{
  if (!self->in_gesture)
    return FALSE;
  self->in_gesture = FALSE;
  if (self->gesture.has_step) {
    document_roll_back(self->document);
    document_commit(self->document);
  }
  g_signal_emit(self, moved_signal, 0);
  return TRUE;
}

void
toolbox_set_cursor(Toolbox *self, SkbPoint cell)
{
  if (self->in_gesture && !self->by_keyboard)
    return;
  self->cursor = self->anchor = cell_rect_clamp(get_board(self), cell);
  self->spot_is_cursor = TRUE;
  if (self->in_gesture)
    continue_gesture(self, self->cursor);
  g_signal_emit(self, moved_signal, 0);
}

void
toolbox_move_cursor(Toolbox *self, SkbDirection direction, gboolean extend_selection)
{
  SkbPoint anchor = cell_rect_clamp(get_board(self), self->anchor);

  toolbox_set_cursor(self, point_advance(self->cursor, direction, 1));
  if (extend_selection && !self->in_gesture) {
    self->anchor = anchor;
    selection_set_rect(self->selection, cell_rect_between(anchor, self->cursor));
  }
}

void
toolbox_activate(Toolbox *self)
{
  if (self->in_gesture) {
    if (self->by_keyboard)
      end_gesture(self);
    return;
  }

  /* The cursor has no nearest side, so each press probes the next. */
  self->heading = (self->heading + 1) % (SKB_DIRECTION_DOWN + 1);
  self->spot_is_cursor = self->by_keyboard = TRUE;
  begin_gesture(self, self->cursor, FALSE);
  if (self->in_gesture && !tool_get(self->gesture.kind)->two_points)
    end_gesture(self);
}

void
toolbox_select_spot(Toolbox *self)
{
  SkbPoint spot;

  toolbox_cancel(self);
  if (!toolbox_get_spot(self, &spot) ||
      cell_read(document_get_level(self->document), spot).piece == SKB_PIECE_NONE)
    return;
  if (selection_is_empty(self->selection) ||
      (self->spot_selected && selection_get_box(self->selection)->tiles != NULL)) {
    selection_set_box(self->selection, spot);
    self->spot_selected = TRUE;
  }
}

void
toolbox_set_resting(Toolbox *self, gboolean resting)
{
  toolbox_cancel(self);
  self->resting = resting;
}
