#include "editor/look.h"

#include "common/skin-property.h"
#include "document/signals.h"
#include "export/pack-place.h"

#include <sokenban-internal.h>

#define KEY "look"

/* A painting program writes its file in several steps. */
#define QUIET_MILLISECONDS 150

struct _Look {
  GObject parent;
  Document *document;
  Storage *storage;
  PackSkin skin;
  char *source; /* the property and the pack's path that the skin was loaded for */
  GFileMonitor *monitor;
  guint reload;
};

G_DEFINE_FINAL_TYPE(Look, look, G_TYPE_OBJECT)

static guint changed_signal;
static guint failed_signal;
static guint mended_signal;

static void
stop_watching(Look *self)
{
  if (self->monitor != NULL)
    g_file_monitor_cancel(self->monitor);
  g_clear_object(&self->monitor);
  g_clear_handle_id(&self->reload, g_source_remove);
}

static void
look_finalize(GObject *object)
{
  Look *self = APP_LOOK(object);

  stop_watching(self);
  pack_skin_clear(&self->skin);
  g_free(self->source);
  g_object_unref(self->storage);
  g_object_unref(self->document);
  G_OBJECT_CLASS(look_parent_class)->finalize(object);
}

static void
look_class_init(LookClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = look_finalize;
  changed_signal = signal_declare(klass, "changed", G_TYPE_NONE);
  failed_signal = signal_declare(klass, "failed", G_TYPE_STRING);
  mended_signal = signal_declare(klass, "mended", G_TYPE_STRING);
}

static void
look_init(Look *self)
{
}

static void
load(Look *self)
{
  g_autofree char *earlier_problem = g_steal_pointer(&self->skin.problem);

  pack_skin_clear(&self->skin);
  self->skin =
      pack_skin_load(document_get_details(self->document), storage_get_path(self->storage));
  g_signal_emit(self, changed_signal, 0);
  if (self->skin.problem != NULL)
    g_signal_emit(self, failed_signal, 0, self->skin.problem);
  else if (earlier_problem != NULL)
    g_signal_emit(self, mended_signal, 0, earlier_problem);
}

static void
on_quiet(gpointer data)
{
  Look *self = data;

  self->reload = 0;
  load(self);
}

static void
on_file_changed(Look *self)
{
  g_clear_handle_id(&self->reload, g_source_remove);
  self->reload = g_timeout_add_once(QUIET_MILLISECONDS, on_quiet, self);
}

static void
watch(Look *self)
{
  g_autofree char *path =
      skin_property_dup_path(document_get_details(self->document), storage_get_path(self->storage));
  g_autofree char *real = path != NULL ? skb_file_dup_real(path) : NULL;
  g_autoptr(GFile) file = real != NULL ? g_file_new_for_path(real) : NULL;

  stop_watching(self);
  self->monitor = file != NULL ? g_file_monitor_file(file, G_FILE_MONITOR_NONE, NULL, NULL) : NULL;
  if (self->monitor != NULL)
    signal_follow(self->monitor, "changed", on_file_changed, self);
}

static void
follow_pack(Look *self)
{
  const char *value = skin_property_get(document_get_details(self->document));
  g_autofree char *source =
      g_strjoin("\n", value, *value != '\0' ? storage_get_path(self->storage) : NULL, NULL);

  if (g_str_equal(source, self->source))
    return;
  g_free(self->source);
  self->source = g_steal_pointer(&source);
  watch(self);
  load(self);
}

/* GTK keeps each widget's last drawing, also inside a parent that is redrawn. */
static void
redraw_tree(GtkWidget *root)
{
  GQueue widgets = G_QUEUE_INIT;

  for (GtkWidget *widget = root; widget != NULL; widget = g_queue_pop_head(&widgets)) {
    gtk_widget_queue_draw(widget);
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child != NULL;
         child = gtk_widget_get_next_sibling(child))
      g_queue_push_tail(&widgets, child);
  }
}

Look *
look_attach(GtkWindow *window, Document *document, Storage *storage)
{
  Look *self = g_object_new(TYPE_LOOK, NULL);

  self->document = g_object_ref(document);
  self->storage = g_object_ref(storage);
  self->source = g_strdup("");
  g_object_set_data_full(G_OBJECT(window), KEY, self, g_object_unref);
  signal_follow(self, "changed", redraw_tree, window);
  signal_follow(document, "changed", follow_pack, self);
  signal_follow(storage, "changed", follow_pack, self);
  follow_pack(self);
  return self;
}

Look *
look_of_widget(GtkWidget *widget)
{
  GtkRoot *root = gtk_widget_get_root(widget);

  for (GtkWindow *window = GTK_IS_WINDOW(root) ? GTK_WINDOW(root) : NULL; window != NULL;
       window = gtk_window_get_transient_for(window))
    if (g_object_get_data(G_OBJECT(window), KEY) != NULL)
      return g_object_get_data(G_OBJECT(window), KEY);
  return NULL;
}

const PackSkin *
look_get_skin(Look *self)
{
  return &self->skin;
}
