#pragma once

#include "skb-base.h"

/* Expands counts and nested groups, as in "2(3lU)". Every other character stands for itself.
 * A result longer than @max_length is a SKB_ERROR_LIMIT, before the memory is taken. */
char *skb_run_length_expand(const char *text, gsize max_length, GError **error);
