/* Keeps the toolkit's own leaks from LeakSanitizer, in the editor that these tests run under it.
 *
 * A suppression file cannot: GLib has no frame pointers, so nearly every stack ends at g_malloc(),
 * and the unwinder that does without them makes the editor ten times as slow. The functions that
 * have a library's name stand in for the library's. */

#define _GNU_SOURCE

#include <dlfcn.h>
#include <gtk/gtk.h>
#include <stdatomic.h>

/* From the sanitizers' headers, which not every compiler has. */
void __lsan_ignore_object(const void *object);
void __sanitizer_malloc_hook(const void *block, size_t size);

/* GLib makes its table of quarks before main(), and drops it on purpose when it is full. */
#define QUARK_TABLE_SIZE (2048 * sizeof(char *))

static atomic_bool has_quark_table;

/* The file chooser leaks in many places and threads, so nothing counts while it is open. */
static atomic_bool is_choosing;

void
__sanitizer_malloc_hook(const void *block, size_t size)
{
  if (is_choosing || (size == QUARK_TABLE_SIZE && !atomic_exchange(&has_quark_table, TRUE)))
    __lsan_ignore_object(block);
}

/* GIO drops its tables of MIME types if it has read them before it is first asked for their folders. */
__attribute__((constructor)) static void
find_mime_folders(void)
{
  g_content_type_get_mime_dirs();
}

static void
stop_choosing(void)
{
  is_choosing = FALSE;
}

/* This handler is connected before the editor's, whose leaks therefore count. */
GtkFileChooserNative *
gtk_file_chooser_native_new(const char *title, GtkWindow *parent, GtkFileChooserAction action,
                            const char *accept_label, const char *cancel_label)
{
  __typeof__(&gtk_file_chooser_native_new) make_chooser = dlsym(RTLD_NEXT, __func__);

  is_choosing = TRUE;
  GtkFileChooserNative *chooser = make_chooser(title, parent, action, accept_label, cancel_label);
  g_signal_connect(chooser, "response", stop_choosing, NULL);
  return chooser;
}

/* GDK leaks a stream whenever it asks another program for the clipboard. */
gpointer
g_object_new(GType object_type, const char *first_property_name, ...)
{
  va_list properties;

  va_start(properties, first_property_name);
  GObject *object = g_object_new_valist(object_type, first_property_name, properties);
  va_end(properties);

  if (g_str_equal(g_type_name(object_type), "GdkX11SelectionInputStream"))
    __lsan_ignore_object(object);
  return object;
}
