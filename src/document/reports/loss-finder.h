/* Asks the solver with which moves the testers lost the open level, while somebody looks.
 *
 * Signal: "changed". */

#pragma once

#include "document/reports/report-analysis.h"

#define TYPE_LOSS_FINDER (loss_finder_get_type())
G_DECLARE_FINAL_TYPE(LossFinder, loss_finder, APP, LOSS_FINDER, GObject)

LossFinder *loss_finder_new(Document *document, ReportAnalysis *analysis);
void loss_finder_set_active(LossFinder *self, gboolean is_active);

gboolean loss_finder_is_searching(LossFinder *self);

/* Of LosingMove, the commonest first; NULL until they are known. */
const GPtrArray *loss_finder_get_moves(LossFinder *self);

/* The lines of play about which the solver found nothing in its time. */
guint loss_finder_get_n_unjudged(LossFinder *self);
