#include "config.h"

#include "model/skb-details-private.h"

#include <glib/gi18n-lib.h>

/**
 * SkbDetails:
 *
 * The title, author, notes and free properties of a pack or a level, and a pack's export targets.
 *
 * Text is UTF-8, and text that is absent is `""`. Properties keep the order in which they were
 * first set.
 */
struct _SkbDetails {
  char *title;
  char *author;
  char *notes;
  GPtrArray *names;   /* NULL until there is a property, since most levels have none */
  GHashTable *values; /* owns the names too */
  GString *comments[SKB_N_COMMENT_PLACES]; /* each ends in a NUL; NULL until there is one */
  char *solution_title;
  char *titled_solution;
  GPtrArray *targets; /* NULL until there is one */
};

G_DEFINE_BOXED_TYPE(SkbDetails, skb_details, skb_details_ref, skb_details_unref)

void
skb_text_field_set(char **field, const char *text)
{
  char *copy = text != NULL && *text != '\0' ? g_utf8_make_valid(text, -1) : NULL;
  g_free(*field);
  *field = copy;
}

gboolean
skb_property_name_is_reserved(const char *name)
{
  static const char *const keys[] = {"author", "collection", "format",   "id",    "needs",
                                     "notes",  "push-limit", "solution", "title", "under"};
  static const char prefix[] = "sokenban-";

  for (gsize i = 0; i < G_N_ELEMENTS(keys); i++)
    if (g_ascii_strcasecmp(name, keys[i]) == 0)
      return TRUE;
  return g_ascii_strncasecmp(name, prefix, strlen(prefix)) == 0;
}

void
skb_details_add_comments(SkbDetails *self, SkbCommentPlace place, const char *text, gsize length)
{
  if (self->comments[place] == NULL)
    self->comments[place] = g_string_new(NULL);
  g_string_append_len(self->comments[place], text, (gssize)length);
  g_string_append_c(self->comments[place], '\0');
}

const char *
skb_details_next_comment(const SkbDetails *self, SkbCommentPlace place, const char *previous)
{
  const GString *comments = self->comments[place];
  if (comments == NULL)
    return NULL;

  const char *next = previous != NULL ? previous + strlen(previous) + 1 : comments->str;
  return next < comments->str + comments->len ? next : NULL;
}

void
skb_details_set_solution_title(SkbDetails *self, const char *moves, const char *title)
{
  skb_text_field_set(&self->titled_solution, moves);
  skb_text_field_set(&self->solution_title, title);
}

const char *
skb_details_get_solution_title(const SkbDetails *self, const char *moves)
{
  return g_strcmp0(self->titled_solution, moves) == 0 ? self->solution_title : NULL;
}

static void
details_clear(gpointer data)
{
  SkbDetails *self = data;
  g_clear_pointer(&self->title, g_free);
  g_clear_pointer(&self->author, g_free);
  g_clear_pointer(&self->notes, g_free);
  g_clear_pointer(&self->names, g_ptr_array_unref);
  g_clear_pointer(&self->values, g_hash_table_unref);
  g_clear_pointer(&self->solution_title, g_free);
  g_clear_pointer(&self->titled_solution, g_free);
  g_clear_pointer(&self->targets, g_ptr_array_unref);
  skb_details_remove_comments(self);
}

static void
store_property(SkbDetails *self, const char *name, const char *value)
{
  if (self->names == NULL) {
    self->names = g_ptr_array_new();
    self->values = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
  }

  char *key = g_strdup(name);
  if (!g_hash_table_contains(self->values, key))
    g_ptr_array_add(self->names, key);
  g_hash_table_insert(self->values, key, g_utf8_make_valid(value, -1));
}

/**
 * skb_details_new:
 *
 * Makes empty details that belong to no pack or level.
 *
 * Returns: (transfer full): the details
 */
SkbDetails *
skb_details_new(void)
{
  return g_atomic_rc_box_new0(SkbDetails);
}

/**
 * skb_details_ref:
 * @self: details
 *
 * Takes a reference.
 *
 * Returns: (transfer full): @self
 */
SkbDetails *
skb_details_ref(SkbDetails *self)
{
  return g_atomic_rc_box_acquire(self);
}

/**
 * skb_details_unref:
 * @self: (transfer full): details
 *
 * Drops a reference.
 */
void
skb_details_unref(SkbDetails *self)
{
  g_atomic_rc_box_release_full(self, details_clear);
}

/**
 * skb_details_assign:
 * @self: details
 * @source: the details to copy
 *
 * Replaces everything in @self with a copy of what is in @source, down to the comments that its file
 * had. So to keep those, change a copy rather than fill new details.
 */
void
skb_details_assign(SkbDetails *self, const SkbDetails *source)
{
  g_return_if_fail(self != NULL && source != NULL);

  if (self == source)
    return;
  details_clear(self);
  self->title = g_strdup(source->title);
  self->author = g_strdup(source->author);
  self->notes = g_strdup(source->notes);
  skb_details_set_solution_title(self, source->titled_solution, source->solution_title);
  for (int place = 0; place < SKB_N_COMMENT_PLACES; place++)
    if (source->comments[place] != NULL)
      skb_details_add_comments(self, place, source->comments[place]->str,
                               source->comments[place]->len - 1);
  for (guint i = 0; i < skb_details_get_n_properties(source); i++) {
    const char *name = skb_details_get_property_name(source, i);
    store_property(self, name, skb_details_get_property(source, name));
  }
  for (guint i = 0; i < skb_details_get_n_targets(source); i++)
    skb_details_set_target(self, i, skb_details_get_target(source, i), NULL);
}

static gboolean
have_same_targets(const SkbDetails *self, const SkbDetails *other)
{
  if (skb_details_get_n_targets(self) != skb_details_get_n_targets(other))
    return FALSE;

  for (guint i = 0; i < skb_details_get_n_targets(self); i++) {
    const SkbTarget *one = skb_details_get_target(self, i);
    const SkbTarget *another = skb_details_get_target(other, i);

    if (skb_target_get_flags(one) != skb_target_get_flags(another) ||
        !g_str_equal(skb_target_get_format(one), skb_target_get_format(another)) ||
        !g_str_equal(skb_target_get_path(one), skb_target_get_path(another)))
      return FALSE;
  }
  return TRUE;
}

/**
 * skb_details_equal:
 * @self: details
 * @other: other details
 *
 * Compares all the text and the targets. The order of the properties plays no part.
 *
 * Returns: whether they say the same
 */
gboolean
skb_details_equal(const SkbDetails *self, const SkbDetails *other)
{
  g_return_val_if_fail(self != NULL && other != NULL, FALSE);

  guint n_properties = skb_details_get_n_properties(self);
  if (g_strcmp0(self->title, other->title) != 0 || g_strcmp0(self->author, other->author) != 0 ||
      g_strcmp0(self->notes, other->notes) != 0 ||
      n_properties != skb_details_get_n_properties(other) || !have_same_targets(self, other))
    return FALSE;

  for (guint i = 0; i < n_properties; i++) {
    const char *name = skb_details_get_property_name(self, i);
    if (g_strcmp0(skb_details_get_property(self, name), skb_details_get_property(other, name)) != 0)
      return FALSE;
  }
  return TRUE;
}

/**
 * skb_details_get_title:
 * @self: details
 *
 * Gets the title.
 *
 * Returns: the title, or `""`
 */
const char *
skb_details_get_title(const SkbDetails *self)
{
  g_return_val_if_fail(self != NULL, "");
  return skb_text_field_get(self->title);
}

/**
 * skb_details_set_title:
 * @self: details
 * @title: (nullable): the title
 *
 * Sets or clears the title.
 */
void
skb_details_set_title(SkbDetails *self, const char *title)
{
  g_return_if_fail(self != NULL);
  skb_text_field_set(&self->title, title);
}

/**
 * skb_details_get_author:
 * @self: details
 *
 * Gets the author.
 *
 * Returns: the author, or `""`
 */
const char *
skb_details_get_author(const SkbDetails *self)
{
  g_return_val_if_fail(self != NULL, "");
  return skb_text_field_get(self->author);
}

/**
 * skb_details_set_author:
 * @self: details
 * @author: (nullable): the author
 *
 * Sets or clears the author.
 */
void
skb_details_set_author(SkbDetails *self, const char *author)
{
  g_return_if_fail(self != NULL);
  skb_text_field_set(&self->author, author);
}

/**
 * skb_details_get_notes:
 * @self: details
 *
 * Gets the notes.
 *
 * Returns: the notes, or `""`
 */
const char *
skb_details_get_notes(const SkbDetails *self)
{
  g_return_val_if_fail(self != NULL, "");
  return skb_text_field_get(self->notes);
}

/**
 * skb_details_set_notes:
 * @self: details
 * @notes: (nullable): the notes
 *
 * Sets or clears the notes.
 */
void
skb_details_set_notes(SkbDetails *self, const char *notes)
{
  g_return_if_fail(self != NULL);
  skb_text_field_set(&self->notes, notes);
}

/**
 * skb_details_get_n_properties:
 * @self: details
 *
 * Counts the free properties.
 *
 * Returns: their number
 */
guint
skb_details_get_n_properties(const SkbDetails *self)
{
  g_return_val_if_fail(self != NULL, 0);
  return self->names != NULL ? self->names->len : 0;
}

/**
 * skb_details_get_property_name:
 * @self: details
 * @index: which property, from 0
 *
 * Lists the properties.
 *
 * Returns: the property's name
 */
const char *
skb_details_get_property_name(const SkbDetails *self, guint index)
{
  g_return_val_if_fail(index < skb_details_get_n_properties(self), "");
  return g_ptr_array_index(self->names, index);
}

const char *
skb_details_find_name(const SkbDetails *self, const char *name)
{
  for (guint i = 0; i < skb_details_get_n_properties(self); i++)
    if (g_ascii_strcasecmp(skb_details_get_property_name(self, i), name) == 0)
      return skb_details_get_property_name(self, i);
  return NULL;
}

/**
 * skb_details_get_property:
 * @self: details
 * @name: a property's exact name
 *
 * Looks up a property.
 *
 * Returns: (nullable): its text, or `NULL` if there is no such property
 */
const char *
skb_details_get_property(const SkbDetails *self, const char *name)
{
  g_return_val_if_fail(self != NULL && name != NULL, NULL);
  return self->values != NULL ? g_hash_table_lookup(self->values, name) : NULL;
}

/**
 * skb_details_set_property:
 * @self: details
 * @name: the property's name
 * @value: its text
 * @error: return location for an error
 *
 * Adds or replaces a property. Its name must not be empty, be a key of one of the file formats
 * in any letter case, or start with `sokenban-`.
 *
 * Returns: whether the name is allowed
 */
gboolean
skb_details_set_property(SkbDetails *self, const char *name, const char *value, GError **error)
{
  g_return_val_if_fail(self != NULL && name != NULL && value != NULL, FALSE);

  if (*name == '\0') {
    g_set_error_literal(error, SKB_ERROR, SKB_ERROR_INVALID, _("A property needs a name"));
    return FALSE;
  }
  g_autofree char *valid_name = g_utf8_make_valid(name, -1);
  if (skb_property_name_is_reserved(valid_name)) {
    g_set_error(error, SKB_ERROR, SKB_ERROR_INVALID,
                _("A property cannot be named “%s”: the file formats use that name"), valid_name);
    return FALSE;
  }
  store_property(self, valid_name, value);
  return TRUE;
}

/**
 * skb_details_remove_property:
 * @self: details
 * @name: a property's exact name
 *
 * Removes a property, if there is one of that name.
 */
void
skb_details_remove_property(SkbDetails *self, const char *name)
{
  g_return_if_fail(self != NULL && name != NULL);

  gpointer key = NULL;
  if (self->values != NULL && g_hash_table_lookup_extended(self->values, name, &key, NULL)) {
    g_ptr_array_remove(self->names, key);
    g_hash_table_remove(self->values, key);
  }
}

char *
skb_details_dup_comments(const SkbDetails *self)
{
  GString *text = g_string_new(NULL);

  for (SkbCommentPlace place = 0; place < SKB_N_COMMENT_PLACES; place++)
    for (const char *at = NULL; (at = skb_details_next_comment(self, place, at)) != NULL;)
      g_string_append_printf(text, "%s\n", at);
  return g_string_free(text, FALSE);
}

void
skb_details_remove_comments(SkbDetails *self)
{
  g_return_if_fail(self != NULL);

  for (int place = 0; place < SKB_N_COMMENT_PLACES; place++)
    if (self->comments[place] != NULL)
      g_string_free(g_steal_pointer(&self->comments[place]), TRUE);
}

guint
skb_details_get_n_targets(const SkbDetails *self)
{
  g_return_val_if_fail(self != NULL, 0);
  return self->targets != NULL ? self->targets->len : 0;
}

SkbTarget *
skb_details_get_target(const SkbDetails *self, guint index)
{
  g_return_val_if_fail(index < skb_details_get_n_targets(self), NULL);
  return g_ptr_array_index(self->targets, index);
}

gboolean
skb_details_set_target(SkbDetails *self, guint index, SkbTarget *target, GError **error)
{
  g_return_val_if_fail(self != NULL && target != NULL, FALSE);
  g_return_val_if_fail(index <= skb_details_get_n_targets(self), FALSE);

  if (index >= SKB_MAX_TARGETS) {
    g_set_error(error, SKB_ERROR, SKB_ERROR_LIMIT,
                _("The pack has more export targets than the limit of %d"), SKB_MAX_TARGETS);
    return FALSE;
  }
  if (self->targets == NULL)
    self->targets = g_ptr_array_new_with_free_func((GDestroyNotify)skb_target_unref);
  g_ptr_array_insert(self->targets, (int)index, skb_target_ref(target));
  if (index + 1 < self->targets->len)
    g_ptr_array_remove_index(self->targets, index + 1);
  return TRUE;
}

void
skb_details_remove_target(SkbDetails *self, guint index)
{
  g_return_if_fail(index < skb_details_get_n_targets(self));
  g_ptr_array_remove_index(self->targets, index);
}
