#include "config.h"

#include "formats/skb-members-private.h"

#include "formats/native/skb-native-private.h"
#include "formats/xml/skb-xml-private.h"

#include <glib/gi18n-lib.h>

static void
member_free(gpointer data)
{
  SkbMember *member = data;
  g_free(member->path);
  g_free(member);
}

SkbMembers *
skb_members_new(void)
{
  SkbMembers *self = g_new(SkbMembers, 1);
  self->all = g_ptr_array_new_with_free_func(member_free);
  self->by_name = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  self->by_identity =
      g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_queue_free);
  return self;
}

void
skb_members_free(SkbMembers *self)
{
  g_ptr_array_unref(self->all);
  g_hash_table_unref(self->by_name);
  g_hash_table_unref(self->by_identity);
  g_free(self);
}

/* A level is identified by its id or, if it has none, by a checksum of its text. */
static char *
dup_identity(const SkbLevel *level)
{
  if (*skb_level_get_id(level) != '\0')
    return g_strconcat("id ", skb_level_get_id(level), NULL);

  g_autofree char *text = skb_level_to_text(level);
  return g_compute_checksum_for_string(G_CHECKSUM_SHA256, text, -1);
}

static void
add_member(SkbMembers *self, const char *index_path, const char *name)
{
  g_autofree char *folder = g_path_get_dirname(index_path);
  g_autofree char *path =
      g_path_is_absolute(name) ? g_strdup(name) : g_build_filename(folder, name, NULL);

  if (g_hash_table_contains(self->by_name, name) || !g_file_test(path, G_FILE_TEST_IS_REGULAR))
    return;

  g_autoptr(SkbReader) reader = skb_reader_new();
  g_autoptr(SkbPack) pack = skb_reader_read_path(reader, path, NULL);
  /* A partly read map still counts: writing keeps its unknown parts, or reports them as lost. */
  if (pack == NULL || skb_pack_get_n_levels(pack) != 1 ||
      (reader->partial && reader->found_format != SKB_FORMAT_TMX))
    return;

  const SkbLevel *level = skb_pack_get_level(pack, 0);
  g_autofree char *identity = dup_identity(level);
  GQueue *alike = g_hash_table_lookup(self->by_identity, identity);
  SkbMember *member = g_new(SkbMember, 1);

  *member = (SkbMember){g_steal_pointer(&path), *skb_level_get_id(level) != '\0'};
  g_ptr_array_add(self->all, member);
  g_hash_table_insert(self->by_name, g_strdup(name), member);
  if (alike == NULL) {
    alike = g_queue_new();
    g_hash_table_insert(self->by_identity, g_steal_pointer(&identity), alike);
  }
  g_queue_push_tail(alike, member);
}

gboolean
skb_members_read(SkbMembers *self, GBytes *index, const char *index_path,
                 gboolean (*accepts)(const char *name), GCancellable *cancellable, GError **error)
{
  g_autoptr(SkbReader) reader = skb_reader_new();
  g_autoptr(GBytes) text = index != NULL ? skb_text_decode(index, NULL, NULL) : NULL;
  g_autoptr(SkbXmlNode) root = text != NULL
                                   ? skb_xml_parse(reader, skb_xml_choose_text(index, text),
                                                   SKB_XML_PACK_ROOT, NULL, NULL, NULL)
                                   : NULL;
  gboolean is_index =
      root != NULL && skb_reader_check_version(reader, skb_xml_get(root, "version", ""), 0, NULL);

  for (const SkbXmlNode *node = is_index ? root->first : NULL; is_index && node != NULL;
       node = node->next) {
    const char *source = skb_xml_get(node, "source", NULL);
    is_index = source != NULL || !skb_xml_is(node, "level");
    if (g_cancellable_set_error_if_cancelled(cancellable, error))
      return FALSE;
    if (source != NULL && (accepts == NULL || accepts(source)))
      add_member(self, index_path, source);
  }
  if (!is_index)
    g_set_error_literal(
        error, G_IO_ERROR, G_IO_ERROR_EXISTS,
        _("This is not the index of an exported pack, so it is left alone; pick another folder"));
  return is_index || skb_file_locate(index_path, 0, error);
}

GPtrArray *
skb_members_match(SkbMembers *self, const SkbPack *pack, const GPtrArray *names)
{
  GPtrArray *matches = g_ptr_array_sized_new(names->len);

  g_ptr_array_set_size(matches, (int)names->len);
  for (guint i = 0; i < names->len && self->all->len > 0; i++) {
    g_autofree char *identity = dup_identity(skb_pack_get_level(pack, i));
    GQueue *alike = g_hash_table_lookup(self->by_identity, identity);
    SkbMember *member = alike != NULL ? g_queue_pop_head(alike) : NULL;

    if (member != NULL) {
      member->is_matched = TRUE;
      matches->pdata[i] = member;
    }
  }

  /* A file without an id, whose level has been edited since, still has that level's name. */
  for (guint i = 0; i < names->len; i++) {
    SkbMember *member = g_hash_table_lookup(self->by_name, names->pdata[i]);

    if (matches->pdata[i] == NULL && member != NULL && !member->has_id && !member->is_matched) {
      member->is_matched = TRUE;
      matches->pdata[i] = member;
    }
  }
  return matches;
}
