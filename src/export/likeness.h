/* Whether output that has no record is plainly a pack's own. */

#pragma once

#include <sokenban-internal.h>

typedef struct _Likeness Likeness;

/* @pack must outlive it. */
Likeness *likeness_new(const SkbPack *pack);
void likeness_free(Likeness *self);

/* Whether the pack has this level, though it may have been edited since. */
gboolean likeness_knows_level(const Likeness *self, const SkbLevel *level);

/* Whether a pack's file, a folder's index or a web game is of the same game, and at least half of its
 * levels are known. */
gboolean likeness_knows_pack(const Likeness *self, const char *path);
gboolean likeness_knows_page(const Likeness *self, GBytes *page);

gboolean pictures_are_of_one_kind(GBytes *picture, GBytes *other);

/* Whether two pictures are of one kind and size. */
gboolean pictures_look_alike(GBytes *picture, GBytes *other);
