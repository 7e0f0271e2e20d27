#pragma once

#include "formats/common/skb-writer-private.h"

/* Like skb_writer_write_bytes(), as one part of a write: what the writer has noted stays. */
GBytes *skb_writer_encode(SkbWriter *self, const SkbPack *pack, const char *path, GError **error);
