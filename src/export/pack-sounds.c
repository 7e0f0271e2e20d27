#include "config.h"

#include "export/pack-sounds.h"

#include "common/skin-property.h"
#include "export/pack-place.h"

#include <glib/gi18n.h>
#include <sokenban-internal.h>

#define LARGEST_SOUND_MIB 2

/* As in src/player/script/sounds.js. */
static const char *const events[] = {"step", "push", "blocked", "slide", "portal", "fall",
                                     "gate", "goal", "undo",    "win",   "ending", NULL};
static const char *const extensions[] = {".wav", ".mp3", ".ogg", NULL};

static void
add_problem(PackSounds *self, const char *cause)
{
  /* Translators: %s says why. */
  g_ptr_array_add(self->problems,
                  g_strdup_printf(_("The page keeps a sound of its own. %s"), cause));
}

static GBytes *
read_sound(const char *path, GError **error)
{
  g_autoptr(GBytes) bytes = skb_file_read(path, SKB_FILE_REGULAR, error);

  if (bytes == NULL || g_bytes_get_size(bytes) <= (gsize)LARGEST_SOUND_MIB << 20)
    return g_steal_pointer(&bytes);
  g_set_error(error, SKB_ERROR, SKB_ERROR_INVALID, _("A sound may have %d MiB at most"),
              LARGEST_SOUND_MIB);
  skb_file_locate(path, 0, error);
  return NULL;
}

static void
add_sound(PackSounds *self, const char *event, const char *path, const char *pack_path)
{
  g_autoptr(GError) error = NULL;
  GBytes *bytes = read_sound(path, &error);

  if (bytes == NULL) {
    add_problem(self, error->message);
    return;
  }

  char *outside = pack_dup_if_outside(path, pack_path);
  g_hash_table_insert(self->files, (gpointer)event, bytes);
  if (outside != NULL)
    g_ptr_array_add(self->outside, outside);
}

/* Of the file that has this name in any letter case, or that would have it. */
static char *
make_path(const char *folder, const char *event, const char *extension)
{
  g_autofree char *name = g_strconcat(event, extension, NULL);
  g_autofree char *path = g_build_filename(folder, name, NULL);
  g_autoptr(GDir) files =
      g_file_test(path, G_FILE_TEST_EXISTS) ? NULL : g_dir_open(folder, 0, NULL);

  for (const char *file; files != NULL && (file = g_dir_read_name(files)) != NULL;)
    if (g_ascii_strcasecmp(file, name) == 0)
      return g_build_filename(folder, file, NULL);
  return g_steal_pointer(&path);
}

GStrv
pack_sounds_list_paths(const SkbDetails *details, const char *pack_path)
{
  g_autofree char *folder = sounds_property_dup_path(details, pack_path);
  GPtrArray *paths = g_ptr_array_new_null_terminated(1, NULL, TRUE);

  for (const char *const *event = events; folder != NULL && *event != NULL; event++)
    for (const char *const *extension = extensions; *extension != NULL; extension++)
      g_ptr_array_add(paths, make_path(folder, *event, *extension));
  return (GStrv)g_ptr_array_free(paths, FALSE);
}

static char *
find_file(const char *folder, const char *event)
{
  for (const char *const *extension = extensions; *extension != NULL; extension++) {
    g_autofree char *path = make_path(folder, event, *extension);

    if (g_file_test(path, G_FILE_TEST_EXISTS))
      return g_steal_pointer(&path);
  }
  return NULL;
}

PackSounds *
pack_sounds_load(const SkbDetails *details, const char *pack_path)
{
  PackSounds *self = g_new(PackSounds, 1);
  const char *value = property_get(details, PROPERTY_SOUNDS);
  g_autofree char *folder = sounds_property_dup_path(details, pack_path);

  *self = (PackSounds){
      g_hash_table_new_full(g_str_hash, g_str_equal, NULL, (GDestroyNotify)g_bytes_unref),
      g_ptr_array_new_null_terminated(1, g_free, TRUE), g_ptr_array_new_with_free_func(g_free)};
  for (const char *const *event = events; folder != NULL && *event != NULL; event++) {
    g_autofree char *path = find_file(folder, *event);

    if (path != NULL)
      add_sound(self, *event, path, pack_path);
  }
  if (*value != '\0' && g_hash_table_size(self->files) == 0 && self->problems->len == 0) {
    g_autofree char *shown = skb_file_dup_shown(value);
    g_ptr_array_add(
        self->problems,
        g_strdup_printf(
            _("The page keeps its own sounds, since “%s” is no folder with a file such as push.wav."),
            shown));
  }
  return self;
}

void
pack_sounds_free(PackSounds *self)
{
  g_hash_table_unref(self->files);
  g_ptr_array_unref(self->problems);
  g_ptr_array_unref(self->outside);
  g_free(self);
}
