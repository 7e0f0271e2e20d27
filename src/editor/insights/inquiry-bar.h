/* Says how an inquiry stands, and stops or continues it. */

#pragma once

#include "document/insights/inquiry.h"

#include <gtk/gtk.h>

#define TYPE_INQUIRY_BAR (inquiry_bar_get_type())
G_DECLARE_FINAL_TYPE(InquiryBar, inquiry_bar, APP, INQUIRY_BAR, GtkBox)

/* To be called at each change of the inquiry. */
void inquiry_bar_show(InquiryBar *self, Inquiry *inquiry);

/* Why there are no answers that rest on the fewest pushes; NULL if nothing is in their way. */
const char *inquiry_describe_obstacle(Inquiry *inquiry);
