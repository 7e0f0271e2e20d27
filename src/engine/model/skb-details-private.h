#pragma once

#include "model/skb-details-internal.h"

/* Absent text is stored as NULL and read as "". Stored text is always valid UTF-8. */
void skb_text_field_set(char **field, const char *text);

static inline const char *
skb_text_field_get(const char *field)
{
  return field != NULL ? field : "";
}

/* Whether a format uses this name as a key of its own, so that no property may bear it. */
gboolean skb_property_name_is_reserved(const char *name);

/* Details also carry what a file had around its content, so that saving it again keeps that. It is
 * copied with them, but plays no part in comparing them. */

typedef enum {
  SKB_COMMENTS_ABOVE,
  SKB_COMMENTS_BELOW,
  SKB_N_COMMENT_PLACES,
} SkbCommentPlace;

/* Adds @length bytes of comments, each but the last with a NUL after it. */
void skb_details_add_comments(SkbDetails *self, SkbCommentPlace place, const char *text,
                              gsize length);

/* The comment after @previous, or the first if that is NULL. Gives NULL at the end. */
const char *skb_details_next_comment(const SkbDetails *self, SkbCommentPlace place,
                                     const char *previous);

/* The title that the solution had in classic text. It holds only for those @moves. */
void skb_details_set_solution_title(SkbDetails *self, const char *moves, const char *title);
const char *skb_details_get_solution_title(const SkbDetails *self, const char *moves);
