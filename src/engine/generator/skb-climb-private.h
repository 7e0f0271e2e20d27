/* Improves a board by small changes, and keeps each that scores no worse. */

#pragma once

#include "generator/skb-order-private.h"

/* Returns the levels that the attempt has come by, each better than the one before. They are not
 * yet proved. An aim that varies its source gives one at most. */
GPtrArray *skb_climb(const SkbOrder *order, GRand *random, GCancellable *cancellable);
