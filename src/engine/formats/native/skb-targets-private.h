/* A pack's export targets as files have them: with options as words, and relative paths. */

#pragma once

#include "formats/common/skb-reader-private.h"
#include "formats/common/skb-writer-private.h"
#include "model/skb-target-internal.h"

/* Adds a target to the reader's pack. One that is not understood is left out with a warning. */
void skb_targets_add(SkbReader *reader, const char *format, const char *options, const char *path,
                     guint line);

/* The same for "FORMAT OPTION… = PATH". */
void skb_targets_read_line(SkbReader *reader, const char *text, guint line);

/* The words, parted by spaces. */
char *skb_target_dup_options(const SkbTarget *target);

/* The path as the file that is being written refers to it, or NULL after noting a loss. */
char *skb_target_dup_reference(const SkbTarget *target, SkbWriter *writer);
