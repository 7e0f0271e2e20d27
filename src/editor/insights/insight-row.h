/* One answer in a list. */

#pragma once

#include "editor/insights/marks.h"

#define TYPE_INSIGHT_ROW (insight_row_get_type())
G_DECLARE_FINAL_TYPE(InsightRow, insight_row, APP, INSIGHT_ROW, GtkListBoxRow)

typedef enum {
  TONE_QUIET,
  TONE_GOOD,
  TONE_BAD,
} Tone;

typedef enum {
  SWITCH_NONE,
  SWITCH_PIN,
  SWITCH_CHECK,
} SwitchKind;

/* Everything but the title is optional. */
typedef struct {
  const char *title;
  const char *subtitle;
  Tone tone; /* of the subtitle */
  Mark mark;
  const char *figure;
  const char *moves; /* that a button plays */

  /* Flipping the switch activates "page.switch" with the row's index and the new state. */
  SwitchKind switch_kind;
  gboolean switched_on;

  /* What activating the row does. The target may be floating. */
  const char *action;
  GVariant *target;
} RowContent;

void insight_row_fill(InsightRow *self, const RowContent *content);

/* Makes a row take the cursor to a cell. */
void row_content_link_cell(RowContent *content, SkbPoint cell);
