/* Finds the look that a pack names. A pack from elsewhere can name any picture. */

#pragma once

#include "export/export-choice.h"
#include "render/skin.h"

typedef struct {
  Skin *skin;    /* NULL for our own look */
  char *problem; /* a sentence on why it is ours, though the pack names another; or NULL */
  char *outside; /* the real path of a skin that must not be exported without consent; or NULL */
} PackSkin;

/* @pack_path may be NULL. */
PackSkin pack_skin_load(const SkbDetails *details, const char *pack_path);
void pack_skin_clear(PackSkin *self);

/* Whether such an export draws anything. */
gboolean pack_skin_is_used_by(const ExportChoice *choice);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PackSkin, pack_skin_clear)
