#include "editor/insights/pin-marks.h"

#include "document/signals.h"
#include "editor/insights/marks.h"
#include "editor/settings.h"

#define SMALLEST_CELL 16 /* pixels */

static void
draw_cell(Painter *painter, const SkbPinSubject *subject, gboolean is_broken)
{
  Colour colour = is_broken ? painter->theme->error : painter->theme->accent;

  painter_add_cell(painter, subject->cell, 0.07, 0.12);
  painter_set_colour(painter, colour, 1);
  painter_stroke(painter, 0.04, 0.14);
  if (skb_piece_is_letter(subject->piece))
    painter_draw_label(painter, (char)subject->piece, colour, painter->theme->floor[0],
                       subject->cell.x + 0.25, subject->cell.y + 0.74, 0.28);
  mark_draw_pin(painter, subject->cell, is_broken);
}

/* A lettered box is one piece, and gets one pin. */
static void
draw_piece(Sketch *sketch, const SkbLevel *board, SkbPiece piece, gboolean is_broken)
{
  FOR_EACH_CELL (cell, sketch->cells) {
    if (skb_level_get_piece(board, cell.x, cell.y) != piece)
      continue;
    mark_draw_pin(&sketch->painter, cell, is_broken);
    if (piece != SKB_PIECE_CRATE)
      return;
  }
}

static void
draw_pin(Sketch *sketch, const Scene *scene, const char *pin, gboolean is_broken)
{
  g_autoptr(GArray) subjects = skb_pin_list_subjects(pin);

  for (guint i = 0; i < subjects->len; i++) {
    const SkbPinSubject *subject = &g_array_index(subjects, SkbPinSubject, i);

    if (subject->has_cell && cell_rect_contains(sketch->cells, subject->cell))
      draw_cell(&sketch->painter, subject, is_broken);
    else if (!subject->has_cell && scene->start == NULL)
      draw_piece(sketch, scene->board, subject->piece, is_broken);
  }
}

static gboolean
names_anything(GStrv pins)
{
  for (char **pin = pins; *pin != NULL; pin++) {
    g_autoptr(GArray) subjects = skb_pin_list_subjects(*pin);

    if (subjects->len > 0)
      return TRUE;
  }
  return FALSE;
}

static gboolean
draw_overlay(Canvas *canvas, const Scene *scene)
{
  Workspace *workspace = canvas_get_workspace(canvas);
  const SkbAnalysis *analysis = workspace_get_health(workspace)->analysis;
  g_auto(GStrv) pins = skb_level_list_pins(document_get_level(workspace_get_document(workspace)));
  gboolean is_spoiler =
      workspace_is_playing(workspace) && g_settings_get_boolean(settings_get(), "hide-verdicts");
  g_auto(Sketch) sketch = {0};

  if (scene->cell_size < SMALLEST_CELL || is_spoiler || workspace_get_idea(workspace) != NULL ||
      !names_anything(pins) || !sketch_begin(&sketch, scene, cell_rect_of_level(scene->board)))
    return FALSE;

  /* Broken pins come last, lest another on the same piece hide them. */
  for (int broken = FALSE; broken <= TRUE; broken++)
    for (char **pin = pins; *pin != NULL; pin++)
      if ((analysis != NULL && skb_analysis_get_pin(analysis, *pin) == SKB_ANSWER_NO) == broken)
        draw_pin(&sketch, scene, *pin, broken);
  return FALSE;
}

void
pin_marks_bind(Canvas *canvas, Pins *pins)
{
  g_signal_connect(canvas, "overlay", G_CALLBACK(draw_overlay), NULL);
  signal_follow(pins, "changed", gtk_widget_queue_draw, canvas);
}
