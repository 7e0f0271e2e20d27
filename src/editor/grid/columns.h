/* The columns of the grid's table. Another one takes a row in columns.c, and its functions. */

#pragma once

#include "document/pack/pack-summary.h"

/* What a row of the table is about. */
typedef struct {
  LevelEntry *entry;
  const SkbLevel *level;
  const Health *health;
  PackSummary *summary;
  const LevelFindings *findings; /* NULL unless a tester has played it */
} Subject;

typedef struct {
  char *text;
  const char *style; /* a CSS class for the text, or NULL */
  char *flag;        /* what stands out; may be NULL */
  char *tooltip;     /* may be NULL */
  double bar;        /* its length up to 1, or 0 for none */
} CellContent;

typedef enum {
  COLUMN_EXPANDS = 1 << 0,
  COLUMN_SPOILS = 1 << 1,     /* it stays empty while verdicts are hidden */
  COLUMN_OF_REPORTS = 1 << 2, /* it shows only while the pack has testers' reports */
} ColumnFlags;

typedef struct {
  const char *title; /* not yet translated; NULL ends the table */
  ColumnFlags flags;
  CellContent (*describe)(const Subject *subject); /* NULL shows the number; negative is none */

  /* It sorts by the one that it has. */
  double (*get_number)(const Subject *subject);
  const char *(*get_text)(const SkbLevel *level);
} Column;

extern const Column columns[];

CellContent column_describe(const Column *self, LevelEntry *entry, PackSummary *summary);
int column_compare(const Column *self, LevelEntry *a, LevelEntry *b, PackSummary *summary);

void cell_content_clear(CellContent *self);

/* "Chain", "Portal" */
const char *mechanic_get_short_label(SkbMechanic mechanic);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(CellContent, cell_content_clear)
