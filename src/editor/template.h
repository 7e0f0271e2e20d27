/* Short names for tying a widget's class to its template in ui/. */

#pragma once

#include <adwaita.h>

#define RESOURCES "/org/sokenban/Editor/"

#define template_load(klass, name)                                                                 \
  gtk_widget_class_set_template_from_resource(GTK_WIDGET_CLASS(klass), RESOURCES name ".ui")

#define template_child(klass, Type, member)                                                        \
  gtk_widget_class_bind_template_child(GTK_WIDGET_CLASS(klass), Type, member)

#define template_callback(klass, callback)                                                         \
  gtk_widget_class_bind_template_callback(GTK_WIDGET_CLASS(klass), callback)
