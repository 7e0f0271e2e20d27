/* The reports about the whole pack, and the ways to add more. */

#pragma once

#include "document/reports/report-analysis.h"

#include <gtk/gtk.h>

#define TYPE_REPORTS_SECTION (reports_section_get_type())
G_DECLARE_FINAL_TYPE(ReportsSection, reports_section, APP, REPORTS_SECTION, GtkBox)

void reports_section_bind(ReportsSection *self, ReportAnalysis *analysis);
