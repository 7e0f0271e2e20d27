/* The side panel's page of the open level's move lists, and of what testers did in it. */

#pragma once

#include "document/reports/report-analysis.h"
#include "editor/canvas/canvas.h"

#include <adwaita.h>

#define TYPE_PLAYTESTS_PAGE (playtests_page_get_type())
G_DECLARE_FINAL_TYPE(PlaytestsPage, playtests_page, APP, PLAYTESTS_PAGE, AdwBin)

void playtests_page_bind(PlaytestsPage *self, Canvas *canvas, ReportAnalysis *analysis);
