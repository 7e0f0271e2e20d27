/* Reads the designer's own sounds for the web game, from the folder that the pack names. */

#pragma once

#include <sokenban.h>

typedef struct {
  GHashTable *files;   /* GBytes by the event's name */
  GPtrArray *problems; /* sentences on what cannot be used; it ends in NULL */
  GPtrArray *outside;  /* the real paths of files that must not be exported without consent */
} PackSounds;

/* @pack_path may be NULL. */
PackSounds *pack_sounds_load(const SkbDetails *details, const char *pack_path);
void pack_sounds_free(PackSounds *self);

/* Every path at which a sound is looked for. */
GStrv pack_sounds_list_paths(const SkbDetails *details, const char *pack_path);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PackSounds, pack_sounds_free)
