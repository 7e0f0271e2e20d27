/* One push of a solution, drawn over the board: the position before it, and an arrow. */

#pragma once

#include "editor/canvas/scene.h"

typedef struct PushPreview PushPreview;

/* @solution has its pushes in capitals, and @push counts them from 0. NULL if it has no such push,
 * or cannot be played that far. */
PushPreview *push_preview_new(const SkbLevel *level, const char *solution, guint push);
void push_preview_free(PushPreview *self);

void push_preview_draw(const PushPreview *self, const Scene *scene);
