#include "export/plan-map.h"

#include "common/property.h"
#include "export/level-facts.h"
#include "export/par.h"
#include "export/solution-text.h"

#include <glib/gi18n.h>
#include <sokenban-internal.h>

void
map_review_clear(MapReview *self)
{
  g_free(self->facts);
}

/* What the map was written with, or NULL if that is not known. */
static const char *
get_facts(const EarlierFile *file)
{
  gboolean is_own = file->standing == STANDING_OURS || file->standing == STANDING_CHANGED;

  return is_own && *file->entry->facts != '\0' ? file->entry->facts : NULL;
}

static gboolean
has_additions(const EarlierFile *file)
{
  g_autoptr(GBytes) bytes = earlier_file_read(file);

  return bytes != NULL && skb_map_has_additions(bytes, file->path);
}

static char *
dup_objection(const EarlierFile *file)
{
  g_autofree char *name = skb_file_dup_shown(file->name);

  return g_strdup_printf(_("The level in “%s” was changed after it was exported."), name);
}

static void
find_edit(ExportPlan *plan, guint index, EarlierFile *file, const SkbLevel *in_map)
{
  g_auto(GStrv) keys =
      facts_list_undone(get_facts(file), in_map, skb_pack_get_level(plan->request->pack, index));

  file->is_judged = TRUE;
  if (*keys == NULL)
    return;

  MapEdit edit = {index, skb_level_copy(in_map), g_steal_pointer(&keys), dup_objection(file)};
  g_ptr_array_add(plan->obstacles, g_strdup(edit.obstacle));
  g_ptr_array_add(plan->edits, g_memdup2(&edit, sizeof edit));
}

/* Without a record, a target keeps all but what its own options add or leave out. */
static gboolean
is_from_tiled(const ExportPlan *plan, const EarlierFile *file, const SkbLevel *in_map,
              const char *name)
{
  const ExportRequest *request = plan->request;

  if (get_facts(file) != NULL)
    return !facts_have_property(get_facts(file), name);
  return (file->is_taken_over || file->is_aside) && !par_is_property(name) &&
         !((request->flags & SKB_TARGET_FLAGS_NO_SOLUTIONS) && property_is_solution(in_map, name));
}

/* Returns whether there were any. */
static gboolean
carry_properties(const ExportPlan *plan, const EarlierFile *file, const SkbLevel *in_map,
                 SkbLevel *level)
{
  const SkbDetails *earlier = skb_level_get_details(in_map);
  SkbDetails *details = skb_level_get_details(level);
  gboolean carries = FALSE;

  for (guint i = 0; i < skb_details_get_n_properties(earlier); i++) {
    const char *name = skb_details_get_property_name(earlier, i);

    if (skb_details_get_property(details, name) == NULL && is_from_tiled(plan, file, in_map, name))
      carries |=
          skb_details_set_property(details, name, skb_details_get_property(earlier, name), NULL);
  }
  return carries;
}

/* Remarks are private, so those that were typed in Tiled do not stay in the map either. */
static void
drop_carried_remarks(const ExportPlan *plan, SkbDetails *details)
{
  for (const char *name; (name = skb_details_find_name(details, PROPERTY_REMARKS)) != NULL;) {
    skb_writer_lose(plan->request->writer, _("The property “%s” of the earlier map is not kept."),
                    name);
    property_set(details, PROPERTY_REMARKS, "");
  }
}

static gboolean
fits_picture(const ExportPlan *plan, const EarlierFile *file)
{
  g_autoptr(GBytes) map = earlier_file_read(file);

  return map != NULL && skb_writer_fits_picture(plan->request->writer, map, file->path);
}

MapReview
plan_review_map(ExportPlan *plan, guint index, EarlierFile *file, const SkbLevel *in_map)
{
  const ExportRequest *request = plan->request;
  SkbLevel *level = skb_pack_get_level(request->pack, index);
  MapReview review = {level_dup_facts(level), .is_plain = TRUE};

  if (in_map == NULL || earlier_file_is_untouched(file))
    return review;
  if (request->policy == REPLACE_OWN && file->standing == STANDING_CHANGED && get_facts(file))
    find_edit(plan, index, file, in_map);

  gboolean has_remarks =
      skb_details_find_name(skb_level_get_details(level), PROPERTY_REMARKS) != NULL;
  review.is_plain = !carry_properties(plan, file, in_map, level) && !has_additions(file);
  if (!has_remarks)
    drop_carried_remarks(plan, skb_level_get_details(level));

  if (request->policy != REPLACE_OWN || request->has_origin || review.is_plain)
    return review;

  g_autofree char *now = level_dup_facts(in_map);
  g_autofree char *next = level_dup_facts(level);
  review.is_current = get_facts(file) != NULL && !file->is_aside && g_str_equal(now, next) &&
                      fits_picture(plan, file);
  return review;
}

void
plan_lose_properties(ExportPlan *plan, const EarlierFile *file, const SkbLevel *in_map, guint index,
                     GBytes *bytes)
{
  const SkbDetails *earlier = skb_level_get_details(in_map);
  const SkbDetails *details = skb_level_get_details(skb_pack_get_level(plan->request->pack, index));
  g_autoptr(SkbReader) reader = NULL;
  g_autoptr(SkbPack) written = NULL;

  if (get_facts(file) != NULL || plan->request->policy == REPLACE_OWN)
    return;
  for (guint i = 0; i < skb_details_get_n_properties(earlier); i++) {
    const char *name = skb_details_get_property_name(earlier, i);
    if (skb_details_get_property(details, name) != NULL)
      continue;

    /* The writer keeps some by itself, such as those with a type. */
    if (reader == NULL) {
      reader = skb_reader_new();
      written = skb_reader_read_bytes(reader, bytes, file->path, NULL);
    }
    if (written == NULL ||
        !skb_details_get_property(skb_level_get_details(skb_pack_get_level(written, 0)), name))
      skb_writer_lose(plan->request->writer, _("The property “%s” of the earlier map is not kept."),
                      name);
  }
}

static gboolean
has_gained_properties(const ExportPlan *plan, const EarlierFile *file, const SkbLevel *in_map)
{
  g_autoptr(SkbLevel) bare = skb_level_new(1, 1);

  return carry_properties(plan, file, in_map, bare);
}

/* Whether the level itself is no longer the one that was written. */
static gboolean
is_edited(const EarlierFile *file, const SkbLevel *in_map)
{
  g_autoptr(SkbLevel) nothing = skb_level_new(1, 1);
  g_auto(GStrv) keys = facts_list_undone(get_facts(file), in_map, nothing);

  return *keys != NULL;
}

void
plan_retire_map(ExportPlan *plan, EarlierFile *file, const SkbLevel *in_map, gboolean is_replaced)
{
  if (file->standing == STANDING_ABSENT || earlier_file_is_untouched(file))
    return;

  gboolean has_work = in_map == NULL || has_additions(file) ||
                      (get_facts(file) != NULL && has_gained_properties(plan, file, in_map));
  if (file->standing == STANDING_CHANGED && in_map != NULL && get_facts(file) != NULL) {
    gboolean edited = is_edited(file, in_map);

    /* What is put aside loses nothing, but a map that is replaced must not be undone unasked. */
    file->is_judged = plan->put_aside != NULL ? !(edited && is_replaced) : !edited;
    has_work |= edited;
  }
  if (has_work)
    export_plan_put_aside(plan, file);
}

static gboolean
owns_picture(const ExportPlan *plan, const EarlierFile *file)
{
  return plan->output->is_recorded && file->standing == STANDING_OURS;
}

void
plan_offer_tileset(ExportPlan *plan)
{
  const EarlierFile *file = export_plan_find(plan, SKB_TILESET_PICTURE);

  skb_writer_set_owns_picture(plan->request->writer, owns_picture(plan, file));
}

static void
note_unused_skin(ExportPlan *plan, const EarlierFile *file)
{
  const Skin *skin = plan->request->picture.skin;

  if (skin == NULL || file->standing == STANDING_ABSENT || owns_picture(plan, file))
    return;

  g_autoptr(GBytes) drawn = export_draw_tileset(skin);
  if (drawn != NULL && !skb_file_holds(file->path, drawn))
    g_ptr_array_add(
        plan->notes,
        g_strdup_printf(
            _("“%s” may have been repainted, so it stays. Delete it to have it drawn with the skin."),
            SKB_TILESET_PICTURE));
}

/* Any other picture only gains the tiles that it lacks, and stays off the record. */
void
plan_write_tileset(ExportPlan *plan, GBytes *picture)
{
  const EarlierFile *file = export_plan_find(plan, SKB_TILESET_PICTURE);

  note_unused_skin(plan, file);
  if (picture == NULL)
    return;

  g_autoptr(RecordEntry) entry = record_entry_copy(plan->own_entry);
  gboolean is_own = file->standing == STANDING_ABSENT || file->standing == STANDING_OURS;

  g_free(entry->content);
  entry->content = record_dup_checksum_of_bytes(picture);
  *entry->format = '\0'; /* maps of several targets may share it */
  file_changes_write(plan->output, SKB_TILESET_PICTURE, picture, NULL, is_own ? entry : NULL);
}
