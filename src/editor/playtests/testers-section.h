/* What the testers did in the open level. While it shows, the board has the map of their losses. */

#pragma once

#include "document/reports/report-analysis.h"
#include "editor/canvas/canvas.h"

#define TYPE_TESTERS_SECTION (testers_section_get_type())
G_DECLARE_FINAL_TYPE(TestersSection, testers_section, APP, TESTERS_SECTION, GtkBox)

void testers_section_bind(TestersSection *self, Canvas *canvas, ReportAnalysis *analysis);
