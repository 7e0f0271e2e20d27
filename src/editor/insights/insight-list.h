/* A short list of answers. It is filled anew at each change, in place, so that the focus stays. */

#pragma once

#include "editor/insights/insight-row.h"

#define TYPE_INSIGHT_LIST (insight_list_get_type())
G_DECLARE_FINAL_TYPE(InsightList, insight_list, APP, INSIGHT_LIST, GtkBox)

void insight_list_set_heading(InsightList *self, const char *heading);

/* Whether more rows would only be counted. */
gboolean insight_list_is_full(InsightList *self);

/* Fills the next row. */
void insight_list_add(InsightList *self, const RowContent *content);

/* Ends a filling, which had @n_wanted rows to show. An empty list hides, with its heading. */
void insight_list_finish(InsightList *self, guint n_wanted);
