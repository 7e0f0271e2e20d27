/* The chosen tool and material, the pointer and the keyboard's cursor, and the gesture under way.
 *
 * Signals: "changed", of the choice; "moved", of the pointer, the cursor or the gesture;
 * "refused" (const char *reason). */

#pragma once

#include "document/tools/tool.h"

#define TYPE_TOOLBOX (toolbox_get_type())
G_DECLARE_FINAL_TYPE(Toolbox, toolbox, APP, TOOLBOX, GObject)

Toolbox *toolbox_new(Document *document, Selection *selection, Proposal *proposal);

ToolKind toolbox_get_tool(Toolbox *self);
void toolbox_set_tool(Toolbox *self, ToolKind tool);
gboolean toolbox_get_filled(Toolbox *self);
void toolbox_set_filled(Toolbox *self, gboolean filled);

const PaintSettings *toolbox_get_settings(Toolbox *self);
void toolbox_set_mirror(Toolbox *self, Mirror mirror);

/* Also switches to the brush, unless the chosen tool paints. */
void toolbox_set_material(Toolbox *self, Material material);

/* The goal's letter if Goal is chosen; else the box's, and chooses Box. SKB_PIECE_NONE means any
 * box for a goal, and fresh letters for a box. */
void toolbox_set_letter(Toolbox *self, SkbPiece letter);

/* The channel of plates and gates. Chooses Plate, unless Gate is chosen. */
void toolbox_set_channel(Toolbox *self, guint channel);

gboolean toolbox_paints_portals(Toolbox *self);

/* Undoes the last step if it painted a portal that still waits for its twin. Returns whether it did. */
gboolean toolbox_cancel_portal(Toolbox *self);

/* The cell of the pointer or of the cursor, whichever moved last. FALSE if it is off the board. */
gboolean toolbox_get_spot(Toolbox *self, SkbPoint *cell);
gboolean toolbox_spot_is_cursor(Toolbox *self);

/* NULL between gestures. */
const Gesture *toolbox_get_gesture(Toolbox *self);

/* The pointer. Its cell may lie beyond the board. */

void toolbox_point(Toolbox *self, SkbPoint cell, SkbDirection heading);
void toolbox_leave(Toolbox *self);
void toolbox_press(Toolbox *self, gboolean erasing);
void toolbox_release(Toolbox *self);

/* Takes back the gesture under way. Returns whether there was one. */
gboolean toolbox_cancel(Toolbox *self);

/* The keyboard */

void toolbox_set_cursor(Toolbox *self, SkbPoint cell);
void toolbox_move_cursor(Toolbox *self, SkbDirection direction, gboolean extend_selection);

/* Uses the tool at the cursor, or ends the gesture that an earlier call began. */
void toolbox_activate(Toolbox *self);

/* Unless the designer has selected something, selects the piece on the spot for a command. */
void toolbox_select_spot(Toolbox *self);

/* In play the pointer is followed, but no tool acts. */
void toolbox_set_resting(Toolbox *self, gboolean resting);
