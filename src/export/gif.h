/* Encodes cairo surfaces as a GIF that loops. Each frame holds only what has changed. */

#pragma once

#include <cairo.h>
#include <gio/gio.h>

typedef struct _Gif Gif;

Gif *gif_new(int width, int height);
void gif_free(Gif *self);

/* @frame is an RGB24 image of the GIF's size. */
void gif_add_frame(Gif *self, cairo_surface_t *frame, int centiseconds);

/* Adds no more frames after this. */
GBytes *gif_finish(Gif *self, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Gif, gif_free)
