#pragma once

#include "model/skb-pack.h"

G_BEGIN_DECLS

SKB_API GArray *skb_pack_find_duplicates(const SkbPack *self, GCancellable *cancellable);

G_END_DECLS
