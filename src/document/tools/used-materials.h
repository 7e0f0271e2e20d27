/* The materials that the open pack uses. One that is erased still counts until another pack is
 * opened, so that the palette stays still, and an edit costs no more than its cells.
 *
 * Signal: "changed". */

#pragma once

#include "document/history/document.h"
#include "document/tools/materials.h"

#define TYPE_USED_MATERIALS (used_materials_get_type())
G_DECLARE_FINAL_TYPE(UsedMaterials, used_materials, APP, USED_MATERIALS, GObject)

UsedMaterials *used_materials_new(Document *document);
gboolean used_materials_has(UsedMaterials *self, Material material);
