#pragma once

#include "model/skb-details.h"

/* The comments that its file had around these details, parted by line breaks. */
SKB_API char *skb_details_dup_comments(const SkbDetails *self);
