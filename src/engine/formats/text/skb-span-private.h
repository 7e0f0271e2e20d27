/* What the formats need of spans besides the core's. */

#pragma once

#include "core/span.h"
#include "skb-base.h"

/* The start of @text on one line, for a message. */
char *skb_text_excerpt(const char *text);

SkbSpan skb_span_of_bytes(GBytes *bytes);
gboolean skb_span_is_blank(SkbSpan span);
char *skb_span_dup(SkbSpan span);

/* How many of its bytes are among @characters. */
guint skb_span_count(SkbSpan span, const char *characters);

/* Whether it is one digit or more, and nothing else. */
gboolean skb_span_is_digits(SkbSpan span);

gboolean skb_span_equal(SkbSpan span, SkbSpan other);
