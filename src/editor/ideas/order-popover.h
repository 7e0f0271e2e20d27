/* The options of an order for ideas: what the puzzle is to be about, and what its board has. */

#pragma once

#include "document/history/document.h"
#include "document/ideas/order.h"

#include <gtk/gtk.h>

#define TYPE_ORDER_POPOVER (order_popover_get_type())
G_DECLARE_FINAL_TYPE(OrderPopover, order_popover, APP, ORDER_POPOVER, GtkPopover)

GtkWidget *order_popover_new(Document *document);

/* Its aim and seed are 0. Its needs last until the next call. */
Order order_popover_get_order(OrderPopover *self);
