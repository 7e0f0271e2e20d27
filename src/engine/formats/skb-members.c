#include "config.h"

#include "formats/skb-members-private.h"

#include "formats/native/skb-native-private.h"
#include "formats/skb-format-internal.h"
#include "formats/skb-format-private.h"
#include "formats/tiled/skb-tiled-private.h"
#include "formats/xml/skb-xml-private.h"
#include "model/skb-level-private.h"

#include <glib/gi18n-lib.h>

/* The ways to tell a level's file, best first. */
typedef enum {
  KEY_ID_AND_TEXT,
  KEY_TEXT, /* for origins alone: merging may have given the level another id */
  KEY_ID,
  /* These hold only where the level or the file has no id. */
  KEY_TITLE_AND_BOARD,
  KEY_TITLE,
  KEY_BOARD,
  N_KEYS,
} KeyKind;

#define FIRST_LOOSE_KEY KEY_TITLE_AND_BOARD

static void
member_free(gpointer data)
{
  SkbMember *member = data;
  g_free(member->path);
  g_free(member->stored_at);
  skb_level_unref(member->level);
  g_free(member);
}

SkbMembers *
skb_members_new(void)
{
  SkbMembers *self = g_new0(SkbMembers, 1);
  self->all = g_ptr_array_new_with_free_func(member_free);
  self->by_name = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  self->by_key =
      g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_queue_free);
  return self;
}

void
skb_members_free(SkbMembers *self)
{
  g_ptr_array_unref(self->all);
  g_hash_table_unref(self->by_name);
  g_hash_table_unref(self->by_key);
  g_free(self);
}

static gboolean
has_id(const SkbLevel *level)
{
  return *skb_level_get_id(level) != '\0';
}

/* A key of each kind, which is empty if it does not apply. */
static GStrv
dup_keys(const SkbMembers *self, const SkbLevel *level)
{
  const char *id = skb_level_get_id(level);
  g_autoptr(SkbLevel) nameless = skb_level_copy(level);
  skb_level_set_id(nameless, "", NULL);
  g_autofree char *text = skb_level_to_text(nameless);
  g_autofree char *sum = g_compute_checksum_for_string(G_CHECKSUM_SHA256, text, -1);
  g_autofree char *cells = g_compute_checksum_for_data(
      G_CHECKSUM_SHA256, (const guchar *)level->cells, skb_level_get_area(level) * sizeof(SkbCell));
  const char *title = skb_level_get_title(level);
  GStrv keys = g_new0(char *, N_KEYS + 1);

  keys[KEY_ID_AND_TEXT] = g_strconcat(sum, " ", id, NULL);
  keys[KEY_TEXT] = g_strdup(self->are_origins ? sum : "");
  keys[KEY_ID] = *id != '\0' ? g_strconcat("id ", id, NULL) : g_strdup("");
  keys[KEY_TITLE_AND_BOARD] = g_strdup_printf("both %d %s %s", level->width, cells, title);
  keys[KEY_TITLE] = *title != '\0' ? g_strconcat("title ", title, NULL) : g_strdup("");
  keys[KEY_BOARD] = g_strdup_printf("board %d %s", level->width, cells);
  return keys;
}

static void
add_key(SkbMembers *self, const char *key, SkbMember *member)
{
  GQueue *alike = g_hash_table_lookup(self->by_key, key);

  if (alike == NULL) {
    alike = g_queue_new();
    g_hash_table_insert(self->by_key, g_strdup(key), alike);
  }
  g_queue_push_tail(alike, member);
}

static char *
dup_key_without_id(const char *key)
{
  return g_strconcat("no id ", key, NULL);
}

static void
add_keys(SkbMembers *self, SkbMember *member)
{
  g_auto(GStrv) keys = dup_keys(self, member->level);

  for (KeyKind kind = 0; kind < N_KEYS; kind++) {
    g_autofree char *without_id = dup_key_without_id(keys[kind]);

    if (*keys[kind] == '\0')
      continue;
    add_key(self, keys[kind], member);
    if (kind >= FIRST_LOOSE_KEY && !has_id(member->level))
      add_key(self, without_id, member);
  }
}

void
skb_members_allow_new_id(SkbMembers *self, SkbMember *member)
{
  g_auto(GStrv) keys = dup_keys(self, member->level);
  g_autofree char *without_id = dup_key_without_id(keys[KEY_TITLE_AND_BOARD]);

  add_key(self, without_id, member);
}

static SkbMember *
add_file(SkbMembers *self, const char *path, const char *stored_at, const char *name,
         SkbMemberFilter accepts)
{
  g_autoptr(GBytes) bytes = skb_file_read(stored_at, SKB_FILE_REGULAR, NULL);
  if (bytes == NULL)
    return NULL;

  g_autoptr(SkbReader) reader = skb_reader_new();
  skb_reader_set_tile_mapping(reader, self->mapping, NULL);
  g_autoptr(SkbPack) pack = skb_reader_read_bytes(reader, bytes, path, NULL);
  gboolean is_map = skb_format_is_map(reader->found_format);
  /* A partly read map still counts: writing keeps its unknown parts, or reports them as lost. */
  if (pack == NULL || skb_pack_get_n_levels(pack) != 1 ||
      ((reader->partial || self->are_origins) && !is_map))
    return NULL;

  SkbLevel *level = skb_pack_get_level(pack, 0);
  if (accepts != NULL && !accepts(name, level))
    return NULL;

  SkbMember *member = g_new(SkbMember, 1);
  *member = (SkbMember){g_strdup(path), g_strdup(stored_at), skb_level_ref(level), is_map};
  g_ptr_array_add(self->all, member);
  add_keys(self, member);
  return member;
}

static SkbMember *
add_member(SkbMembers *self, const char *folder, const char *name, SkbMemberFilter accepts)
{
  g_autofree char *path =
      g_path_is_absolute(name) ? g_strdup(name) : g_build_filename(folder, name, NULL);
  SkbMember *member = g_hash_table_lookup(self->by_name, name);

  if (member == NULL && (member = add_file(self, path, path, name, accepts)) != NULL)
    g_hash_table_insert(self->by_name, g_strdup(name), member);
  return member;
}

SkbMember *
skb_members_add(SkbMembers *self, const char *folder, const char *name, const char *stored_at)
{
  g_autofree char *path = g_build_filename(folder, name, NULL);

  return stored_at != NULL ? add_file(self, path, stored_at, name, NULL)
                           : add_member(self, folder, name, NULL);
}

gboolean
skb_members_read(SkbMembers *self, GBytes *index, const char *index_path, SkbMemberFilter accepts,
                 GCancellable *cancellable, GError **error)
{
  g_autoptr(SkbReader) reader = skb_reader_new();
  g_autoptr(GBytes) text = index != NULL ? skb_text_decode(index, NULL) : NULL;
  g_autoptr(SkbXmlNode) root = text != NULL ? skb_xml_parse(reader, skb_span_of_bytes(text),
                                                            SKB_XML_PACK_ROOT, NULL, NULL, NULL)
                                            : NULL;
  g_autofree char *folder = g_path_get_dirname(index_path);
  gboolean is_index =
      root != NULL && skb_reader_check_version(reader, skb_xml_get(root, "version", ""), 0, NULL);

  for (const SkbXmlNode *node = is_index ? root->first : NULL; is_index && node != NULL;
       node = node->next) {
    const char *source = skb_xml_get(node, "source", NULL);
    is_index = source != NULL || !skb_xml_is(node, "level");
    if (g_cancellable_set_error_if_cancelled(cancellable, error))
      return FALSE;
    if (source != NULL && (accepts == NULL || strchr(source, G_DIR_SEPARATOR) == NULL))
      add_member(self, folder, source, accepts);
  }
  if (!is_index)
    g_set_error_literal(
        error, G_IO_ERROR, G_IO_ERROR_EXISTS,
        _("This is not the index of an exported pack, so it is left alone; pick another folder"));
  return is_index || skb_file_locate(index_path, 0, error);
}

static void
read_origin(SkbMembers *self, const SkbOrigin *origin, GCancellable *cancellable)
{
  gboolean is_folder = g_file_test(origin->path, G_FILE_TEST_IS_DIR);
  g_autofree char *path = g_build_filename(origin->path, is_folder ? SKB_INDEX_NAME : NULL, NULL);
  g_autoptr(GBytes) bytes = skb_file_read(path, SKB_FILE_REGULAR, NULL);

  /* Two folders may have files of one name. */
  g_hash_table_remove_all(self->by_name);
  self->mapping = origin->mapping;
  if (!skb_members_read(self, bytes, path, NULL, cancellable, NULL) &&
      !g_cancellable_is_cancelled(cancellable))
    add_file(self, path, path, NULL, NULL);
  self->mapping = NULL;
}

void
skb_members_read_origins(SkbMembers *self, const SkbWriter *writer, GCancellable *cancellable)
{
  self->are_origins = TRUE;
  if (writer->base != NULL && writer->base_path != NULL)
    skb_members_read(self, writer->base, writer->base_path, NULL, cancellable, NULL);
  for (guint i = 0; i < writer->origins->len; i++)
    read_origin(self, &g_array_index(writer->origins, SkbOrigin, i), cancellable);

  /* Among several origins, a name does not say whose level has it. */
  if (writer->origins->len > 1)
    g_hash_table_remove_all(self->by_name);
}

void
skb_member_use_as_base(const SkbMember *member, SkbWriter *writer)
{
  g_autoptr(GBytes) bytes = skb_file_read(member->stored_at, SKB_FILE_REGULAR, NULL);

  if (bytes != NULL)
    skb_tmx_offer_base(writer, bytes, member->path);
}

static SkbMember *
take_member(SkbMembers *self, const char *key)
{
  GQueue *alike = g_hash_table_lookup(self->by_key, key);

  while (alike != NULL && !g_queue_is_empty(alike)) {
    SkbMember *member = g_queue_pop_head(alike);
    if (!member->is_matched) {
      member->is_matched = TRUE;
      return member;
    }
  }
  return NULL;
}

static SkbMember *
take_member_of(SkbMembers *self, const SkbLevel *level, KeyKind kind, const char *key)
{
  g_autofree char *without_id = dup_key_without_id(key);

  return take_member(self, kind >= FIRST_LOOSE_KEY && has_id(level) ? without_id : key);
}

GPtrArray *
skb_members_match(SkbMembers *self, const SkbPack *pack, const GPtrArray *names)
{
  guint n_levels = skb_pack_get_n_levels(pack);
  GPtrArray *matches = g_ptr_array_sized_new(n_levels);
  g_autoptr(GPtrArray) keys = g_ptr_array_new_with_free_func((GDestroyNotify)g_strfreev);

  g_ptr_array_set_size(matches, (int)n_levels);
  for (guint i = 0; i < n_levels && self->all->len > 0; i++)
    g_ptr_array_add(keys, dup_keys(self, skb_pack_get_level(pack, i)));
  for (KeyKind kind = 0; kind < N_KEYS; kind++)
    for (guint i = 0; i < keys->len; i++)
      if (matches->pdata[i] == NULL)
        matches->pdata[i] =
            take_member_of(self, skb_pack_get_level(pack, i), kind, ((GStrv)keys->pdata[i])[kind]);

  /* A file without an id, whose level has been edited since, still has that level's name. */
  for (guint i = 0; names != NULL && i < n_levels; i++) {
    SkbMember *member = g_hash_table_lookup(self->by_name, names->pdata[i]);

    if (matches->pdata[i] == NULL && member != NULL && !has_id(member->level) &&
        !member->is_matched) {
      member->is_matched = TRUE;
      matches->pdata[i] = member;
    }
  }
  return matches;
}
