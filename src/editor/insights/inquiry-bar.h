/* Says how an inquiry stands, and stops or continues it. */

#pragma once

#include "document/insights/inquiry.h"

#include <gtk/gtk.h>

#define TYPE_INQUIRY_BAR (inquiry_bar_get_type())
G_DECLARE_FINAL_TYPE(InquiryBar, inquiry_bar, APP, INQUIRY_BAR, GtkBox)

/* To be called at each change of the inquiry. */
void inquiry_bar_show(InquiryBar *self, Inquiry *inquiry);

/* What about the verdict keeps the inquiry from answering; NULL if nothing does. */
const char *inquiry_describe_obstacle(Inquiry *inquiry);
