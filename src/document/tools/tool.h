/* The tools, behind one small interface that takes cells and no toolkit's events. */

#pragma once

#include "document/edits/selection.h"
#include "document/play/proposal.h"
#include "document/tools/stroke.h"

typedef enum {
  TOOL_BRUSH,
  TOOL_LINE,
  TOOL_RECTANGLE,
  TOOL_FILL,
  TOOL_ERASER,
  TOOL_SELECT,
  TOOL_MOVE,
  TOOL_PROBE,
  TOOL_PICKER,
  TOOL_LOCK,
  TOOL_MERGE, /* chosen for one click, after the command to merge */
  N_TOOLS,
} ToolKind;

/* What a tool works with, and its state from a press to the release. */
typedef struct {
  Document *document;
  Selection *selection;
  Proposal *proposal;
  PaintSettings *settings;

  ToolKind kind;
  gboolean erasing;
  gboolean filled;      /* whether a rectangle is filled */
  SkbDirection heading; /* of a push on the side of the cell that is nearest to the pointer */
  SkbPoint start;
  SkbPoint last;

  gboolean has_step; /* it has an undo step open */
  Stroke stroke;
  gboolean carrying; /* it is moving the selection */
  CellRect carried_rect;
} Gesture;

typedef struct {
  const char *name;
  gboolean two_points; /* by keyboard, one key press starts it and the next ends it */
  gboolean one_use;    /* afterwards the previous tool returns */
  gboolean (*press)(Gesture *gesture, GError **error);
  void (*drag)(Gesture *gesture, SkbPoint at);           /* may be NULL */
  gboolean (*release)(Gesture *gesture, GError **error); /* may be NULL */
} Tool;

const Tool *tool_get(ToolKind kind);

/* The tools that paint the chosen material. */
gboolean tool_paints(ToolKind kind);
