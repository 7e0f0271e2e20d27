#pragma once

#include <glib-object.h>

/* Declares a signal with one argument, or with none for G_TYPE_NONE. */
static inline guint
signal_declare(gpointer object_class, const char *name, GType argument)
{
  return g_signal_new(name, G_TYPE_FROM_CLASS(object_class), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                      G_TYPE_NONE, argument == G_TYPE_NONE ? 0 : 1, argument);
}

/* Calls @handler with @self first, for as long as @self lives. */
#define signal_follow(source, name, handler, self)                                                 \
  g_signal_connect_object(source, name, G_CALLBACK(handler), self, G_CONNECT_SWAPPED)
