#include "export/plan-levels.h"

#include "export/plan-map.h"
#include "export/unrecorded.h"

#include <sokenban-internal.h>

/* NULL unless the file is a map that loads. */
static SkbLevel *
read_map(const EarlierFile *file, GBytes *bytes)
{
  g_autoptr(SkbReader) reader = skb_reader_new();
  g_autoptr(SkbPack) pack =
      bytes != NULL ? skb_reader_read_bytes(reader, bytes, file->path, NULL) : NULL;

  if (pack == NULL || !skb_format_is_map(skb_reader_get_found_format(reader)))
    return NULL;
  return skb_level_ref(skb_pack_get_level(pack, 0));
}

/* With no record to compare with or to write, the earlier map is read only if the new one differs. */
static gboolean
plan_unrecorded_map(ExportPlan *plan, EarlierFile *file, GError **error)
{
  const ExportRequest *request = plan->request;
  g_autoptr(GBytes) picture = NULL;

  plan_offer_tileset(plan);

  g_autoptr(GBytes) bytes = skb_writer_encode_file(request->writer, request->pack, request->path,
                                                   SKB_EARLIER_BASE, &picture, error);
  if (bytes == NULL)
    return FALSE;

  g_autoptr(GBytes) earlier = skb_file_holds(file->path, bytes) ? NULL : earlier_file_read(file);
  g_autoptr(SkbLevel) in_map = read_map(file, earlier);
  if (in_map != NULL)
    plan_lose_properties(plan, file, in_map, 0, bytes);
  plan_write_tileset(plan, picture);
  export_plan_write(plan, file->name, bytes, NULL, FALSE, NULL);
  return TRUE;
}

static gboolean
plan_lone_map(ExportPlan *plan, EarlierFile *file, GError **error)
{
  const ExportRequest *request = plan->request;
  g_autoptr(GBytes) earlier = earlier_file_read(file);
  g_autoptr(SkbLevel) in_map = read_map(file, earlier);

  if (in_map != NULL && export_plan_can_take_over(plan, file) &&
      likeness_knows_level(export_plan_get_likeness(plan), in_map))
    earlier_file_take_over(file);

  plan_offer_tileset(plan);

  g_auto(MapReview) review = plan_review_map(plan, 0, file, in_map);
  g_autoptr(GBytes) picture = NULL;
  g_autoptr(GBytes) bytes =
      review.is_current ? g_bytes_ref(earlier)
                        : skb_writer_encode_file(request->writer, request->pack, request->path,
                                                 in_map == NULL    ? SKB_EARLIER_REPLACED
                                                 : review.is_plain ? SKB_EARLIER_PLAIN
                                                                   : SKB_EARLIER_BASE,
                                                 &picture, error);
  if (bytes == NULL)
    return FALSE;
  if (in_map != NULL)
    plan_lose_properties(plan, file, in_map, 0, bytes);
  plan_write_tileset(plan, picture);
  export_plan_write(plan, file->name, bytes, review.facts, review.is_plain, NULL);
  return TRUE;
}

gboolean
plan_pack_file(ExportPlan *plan, const char *name, const char *path, GError **error)
{
  const ExportRequest *request = plan->request;
  EarlierFile *file = export_plan_find(plan, name);
  g_autoptr(GBytes) bytes = skb_writer_encode_file(request->writer, request->pack, path,
                                                   SKB_EARLIER_REPLACED, NULL, error);

  if (bytes == NULL)
    return FALSE;
  if (export_plan_can_take_over(plan, file) &&
      likeness_knows_pack(export_plan_get_likeness(plan), file->path))
    earlier_file_take_over(file);
  export_plan_write(plan, name, bytes, NULL, TRUE, NULL);
  return TRUE;
}

gboolean
plan_level_file(ExportPlan *plan, const char *name, GError **error)
{
  const ExportRequest *request = plan->request;

  if (!skb_format_is_map(request->choice->format) || skb_pack_get_n_levels(request->pack) != 1)
    return plan_pack_file(plan, name, request->path, error);

  EarlierFile *file = export_plan_find(plan, name);
  return plan->output->is_recorded || file->entry != NULL ? plan_lone_map(plan, file, error)
                                                          : plan_unrecorded_map(plan, file, error);
}

static EarlierFile *
find_file_of(ExportPlan *plan, const SkbMember *member)
{
  g_autofree char *name = g_path_get_basename(member->stored_at);

  return g_str_equal(member->path, member->stored_at) ? export_plan_find(plan, name)
                                                      : export_plan_find_aside(plan, name);
}

/* Whether the earlier maps need reading, which takes most of the time. */
static gboolean
may_hold_work(ExportPlan *plan, const GPtrArray *recorded)
{
  if (recorded->len == 0 ||
      (plan->aside_record != NULL && g_hash_table_size(plan->aside_record) > 0))
    return TRUE;
  for (guint i = 0; i < recorded->len; i++) {
    const EarlierFile *file = export_plan_find(plan, recorded->pdata[i]);

    if (file->standing != STANDING_ABSENT && !earlier_file_is_untouched(file))
      return TRUE;
  }
  return FALSE;
}

static void
add_files_put_aside(ExportPlan *plan, SkbFolder *folder)
{
  if (plan->aside_record == NULL)
    return;

  g_autoptr(GList) names =
      g_list_sort(g_hash_table_get_keys(plan->aside_record), (GCompareFunc)strcmp);
  for (const GList *name = names; name != NULL; name = name->next) {
    const EarlierFile *file = export_plan_find_aside(plan, name->data);

    if (file->standing == STANDING_OURS || file->standing == STANDING_CHANGED)
      skb_folder_add_earlier(folder, file->name, file->path);
  }
}

/* An index without a record speaks for all the files that it lists. */
static void
add_listed_files(ExportPlan *plan, SkbFolder *folder)
{
  EarlierFile *index = export_plan_find(plan, SKB_INDEX_NAME);
  const GPtrArray *listed = skb_folder_get_earlier(folder);

  /* What is no index is an obstacle like any other file. */
  if (!skb_folder_read_index(folder, NULL) || !export_plan_can_take_over(plan, index) ||
      !likeness_knows_pack(export_plan_get_likeness(plan), index->path))
    return;
  earlier_file_take_over(index);
  for (guint i = 0; i < listed->len; i++) {
    EarlierFile *file = find_file_of(plan, listed->pdata[i]);

    if (export_plan_can_take_over(plan, file))
      earlier_file_take_over(file);
  }
}

static gboolean
is_nameless(const SkbLevel *level)
{
  return *skb_level_get_id(level) == '\0' && *skb_level_get_title(level) == '\0';
}

static void
take_over_map(SkbFolder *folder, EarlierFile *file)
{
  if (skb_folder_add_earlier(folder, file->name, NULL) != NULL)
    earlier_file_take_over(file);
}

/* An edited level with neither id nor title is known only by the company that it keeps. */
static void
add_unrecorded_files(ExportPlan *plan, SkbFolder *folder)
{
  g_autoptr(GArray) files = plan_list_unrecorded(plan);
  g_autoptr(GPtrArray) nameless = g_ptr_array_new();
  guint n_known = 0;

  for (guint i = 0; i < files->len; i++) {
    const UnrecordedFile *found = &g_array_index(files, UnrecordedFile, i);
    g_autoptr(GBytes) bytes = earlier_file_read(found->file);
    g_autoptr(SkbLevel) in_map = read_map(found->file, bytes);

    if (in_map != NULL && likeness_knows_level(export_plan_get_likeness(plan), in_map)) {
      take_over_map(folder, found->file);
      n_known++;
    } else if (in_map != NULL && found->level != NULL && is_nameless(in_map)) {
      g_ptr_array_add(nameless, found->file);
    }
  }
  for (guint i = 0; i < nameless->len && n_known >= nameless->len; i++)
    take_over_map(folder, nameless->pdata[i]);
}

/* Where a level has two maps, as after a convert into the target's folder, the one with work in it
 * must be the match. */
static void
pass_over_plain_doubles(ExportPlan *plan, SkbFolder *folder)
{
  const GPtrArray *earlier = skb_folder_get_earlier(folder);
  g_autoptr(GHashTable) worked_on = g_hash_table_new(g_str_hash, g_str_equal);

  for (guint i = 0; i < earlier->len; i++) {
    const SkbMember *member = earlier->pdata[i];
    const char *id = skb_level_get_id(member->level);

    if (*id != '\0' && !earlier_file_is_untouched(find_file_of(plan, member)))
      g_hash_table_add(worked_on, (gpointer)id);
  }
  for (guint i = 0; i < earlier->len; i++) {
    SkbMember *member = earlier->pdata[i];

    member->is_matched = earlier_file_is_untouched(find_file_of(plan, member)) &&
                         g_hash_table_contains(worked_on, skb_level_get_id(member->level));
  }
}

/* An id may be changed, or given anew where the pack was not saved after the last export. */
static void
allow_new_ids(const ExportPlan *plan, SkbFolder *folder)
{
  const SkbPack *whole = plan->request->whole;
  const GPtrArray *earlier = skb_folder_get_earlier(folder);
  g_autoptr(GHashTable) ids = g_hash_table_new(g_str_hash, g_str_equal);

  for (guint i = 0; i < skb_pack_get_n_levels(whole); i++)
    g_hash_table_add(ids, (gpointer)skb_level_get_id(skb_pack_get_level(whole, i)));
  for (guint i = 0; i < earlier->len; i++) {
    SkbMember *member = earlier->pdata[i];

    if (!g_hash_table_contains(ids, skb_level_get_id(member->level)))
      skb_folder_allow_new_id(folder, member);
  }
}

static void
add_own_files(ExportPlan *plan, SkbFolder *folder, const GPtrArray *recorded)
{
  const EarlierFile *index = export_plan_find(plan, SKB_INDEX_NAME);
  gboolean reads = may_hold_work(plan, recorded);

  if (plan->request->choice->layout == LAYOUT_INDEXED_FOLDER &&
      (reads || index->standing != STANDING_OURS))
    add_listed_files(plan, folder);
  if (recorded->len == 0 && index->standing == STANDING_ABSENT)
    add_unrecorded_files(plan, folder);
  for (guint i = 0; reads && i < recorded->len; i++)
    if (*export_plan_find(plan, recorded->pdata[i])->entry->facts != '\0')
      skb_folder_add_earlier(folder, recorded->pdata[i], NULL);
  add_files_put_aside(plan, folder);
  pass_over_plain_doubles(plan, folder);
  allow_new_ids(plan, folder);
}

typedef struct {
  GBytes *bytes;
  MapReview review;
} NewFile;

static void
new_file_clear(gpointer data)
{
  NewFile *file = data;

  g_bytes_unref(file->bytes);
  map_review_clear(&file->review);
}

static gboolean
encode_level(ExportPlan *plan, SkbFolder *folder, guint index, NewFile *new_file, GError **error)
{
  SkbMember *match = skb_folder_get_match(folder, index);
  EarlierFile *file = match != NULL ? find_file_of(plan, match) : NULL;
  const SkbLevel *in_map = match != NULL && match->is_map ? match->level : NULL;

  new_file->review = plan_review_map(plan, index, file, in_map);
  if (in_map != NULL)
    match->is_plain = new_file->review.is_plain;
  if (file != NULL && new_file->review.is_current &&
      g_str_equal(file->name, skb_folder_get_name(folder, index)))
    new_file->bytes = earlier_file_read(file);
  if (new_file->bytes == NULL)
    new_file->bytes = skb_folder_encode_level(folder, index, error);
  if (new_file->bytes != NULL && in_map != NULL)
    plan_lose_properties(plan, file, in_map, index, new_file->bytes);
  return new_file->bytes != NULL;
}

static void
retire_unmatched(ExportPlan *plan, SkbFolder *folder)
{
  const GPtrArray *earlier = skb_folder_get_earlier(folder);

  for (guint i = 0; i < earlier->len; i++) {
    const SkbMember *member = earlier->pdata[i];
    EarlierFile *file = find_file_of(plan, member);

    if (!member->is_matched && member->is_map && !file->is_aside)
      plan_retire_map(plan, file, member->level, member->keeps_name);
  }
}

/* Every earlier file is judged before any is written over, since a level may take another's name. */
static gboolean
plan_levels(ExportPlan *plan, SkbFolder *folder, GError **error)
{
  const ExportRequest *request = plan->request;
  guint n_levels = skb_pack_get_n_levels(request->pack);
  g_autoptr(GArray) new_files = g_array_new(FALSE, TRUE, sizeof(NewFile));

  g_array_set_clear_func(new_files, new_file_clear);
  g_array_set_size(new_files, n_levels);
  for (guint i = 0; i < n_levels; i++) {
    if (!encode_level(plan, folder, i, &g_array_index(new_files, NewFile, i), error))
      return FALSE;
    if (request->progress != NULL)
      request->progress(i + 1, n_levels, request->progress_data);
  }
  retire_unmatched(plan, folder);
  for (guint i = 0; i < n_levels; i++) {
    const NewFile *file = &g_array_index(new_files, NewFile, i);
    const SkbMember *match = skb_folder_get_match(folder, i);

    export_plan_write(plan, skb_folder_get_name(folder, i), file->bytes, file->review.facts,
                      file->review.is_plain, match != NULL ? match->stored_at : NULL);
  }
  return TRUE;
}

static void
remove_earlier_files(ExportPlan *plan, SkbFolder *folder)
{
  const GPtrArray *earlier = skb_folder_get_earlier(folder);

  for (guint i = 0; i < earlier->len; i++) {
    const SkbMember *member = earlier->pdata[i];
    EarlierFile *file = find_file_of(plan, member);

    if (!file->is_aside)
      export_plan_remove(plan, file, member->is_matched);
    else if (member->is_matched)
      file_changes_remove(plan->taken_back, file->name);
  }
}

gboolean
plan_level_folder(ExportPlan *plan, GError **error)
{
  const ExportRequest *request = plan->request;
  g_autoptr(GPtrArray) recorded = export_plan_list_recorded(plan);
  g_autoptr(SkbFolder) folder =
      skb_folder_new(request->writer, request->pack, request->path, request->cancellable, error);

  if (folder == NULL)
    return FALSE;
  if (request->policy == REPLACE_OWN)
    add_own_files(plan, folder, recorded);
  else if (skb_folder_read_index(folder, error))
    add_files_put_aside(plan, folder);
  else
    return FALSE;
  skb_folder_assign_files(folder, request->policy != REPLACE_OWN);
  plan_offer_tileset(plan);
  if (!plan_levels(plan, folder, error))
    return FALSE;

  g_autoptr(GBytes) picture = skb_folder_choose_picture(folder);
  plan_write_tileset(plan, picture);
  if (request->choice->layout == LAYOUT_INDEXED_FOLDER) {
    g_autoptr(GBytes) index = skb_folder_encode_index(folder, error);
    if (index == NULL)
      return FALSE;
    export_plan_write(plan, SKB_INDEX_NAME, index, NULL, TRUE, NULL);
  }
  remove_earlier_files(plan, folder);
  return TRUE;
}
