#include "editor/insights/pack-cell.h"

#include "document/signals.h"
#include "editor/label.h"
#include "editor/style.h"
#include "editor/template.h"
#include "editor/user-text.h"

#include <glib/gi18n.h>

#define FIGURE_SPACE "\u2007"

struct _PackCell {
  GtkBox parent;
  PackAnalysis *pack_analysis;
  PackColumn column;
  LevelEntry *entry;

  GtkLabel *label;
  GtkLabel *flag_label;
  GtkProgressBar *bar;
};

G_DEFINE_FINAL_TYPE(PackCell, pack_cell, GTK_TYPE_BOX)

typedef struct {
  char *text;
  char *flag;    /* what stands out */
  double length; /* of the bar, from 0 to 1 */
  gboolean has_bar;
  gboolean dim;
} Content;

static void
pack_cell_finalize(GObject *object)
{
  g_clear_object(&APP_PACK_CELL(object)->entry);
  g_clear_object(&APP_PACK_CELL(object)->pack_analysis);
  G_OBJECT_CLASS(pack_cell_parent_class)->finalize(object);
}

static void
pack_cell_class_init(PackCellClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = pack_cell_finalize;
  template_load(klass, "pack-cell");
  template_child(klass, PackCell, label);
  template_child(klass, PackCell, flag_label);
  template_child(klass, PackCell, bar);
}

static void
pack_cell_init(PackCell *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}

const char *
pack_column_get_title(PackColumn column)
{
  static const char *const titles[N_PACK_COLUMNS] = {
      N_("Level"), N_("Size"),   N_("Boxes"),         N_("Pushes"),
      N_("Moves"), N_("Chain"),  N_("Box on Spikes"), N_("Pusher on Post"),
      N_("Slide"), N_("Portal"), N_("Fall"),          N_("Gate"),
  };

  return _(titles[column]);
}

static Content
describe_level(PackCell *self, guint index)
{
  const char *title = skb_level_get_title(level_entry_get_level(self->entry));
  guint original = pack_analysis_get_original(self->pack_analysis, index);
  g_autofree char *heading =
      user_text_dup_heading(index + 1, *title != '\0' ? title : _("Untitled"));

  return (Content){
      .text = g_strconcat(index < 9 ? FIGURE_SPACE : "", heading, NULL),
      /* Translators: %u is the number of a level. */
      .flag = original != index ? g_strdup_printf(_("Duplicate of %u"), original + 1) : NULL,
  };
}

static Content
describe_score(PackCell *self, const LevelStats *stats)
{
  gboolean pushes = self->column == PACK_COLUMN_PUSHES;
  Score most = pack_analysis_get_pack_stats(self->pack_analysis)->most;
  guint count = pushes ? stats->score.n_pushes : stats->score.n_moves;

  if (stats->verdict == SKB_VERDICT_UNSOLVABLE)
    return (Content){.flag = pushes ? g_strdup(_("Unsolvable")) : NULL};
  if (stats->verdict == SKB_VERDICT_UNKNOWN)
    return (Content){g_strdup("?"), .dim = TRUE};
  return (Content){
      .text = g_strdup_printf("%s%u", pushes && !stats->fewest ? "≤ " : "", count),
      .length = (double)count / MAX(pushes ? most.n_pushes : most.n_moves, 1),
      .has_bar = TRUE,
  };
}

static Content
describe_need(PackCell *self, const LevelStats *stats, guint index)
{
  SkbMechanic mechanic = self->column - PACK_COLUMN_NEEDS;
  const PackStats *pack = pack_analysis_get_pack_stats(self->pack_analysis);

  if (stats->verdict == SKB_VERDICT_UNSOLVABLE || stats->needs[mechanic] == SKB_ANSWER_NO)
    return (Content){g_strdup("–"), .dim = TRUE};
  if (stats->needs[mechanic] == SKB_ANSWER_UNKNOWN)
    return (Content){g_strdup("?"), .dim = TRUE};
  if (pack->first_needed[mechanic] != index)
    return (Content){g_strdup(_("Needed"))};
  return (Content){
      .flag = g_strdup(pack->first_proved[mechanic] ? _("First needed") : _("First known"))};
}

static Content
describe(PackCell *self)
{
  const SkbLevel *level = level_entry_get_level(self->entry);
  guint index = level_entry_get_index(self->entry);
  const LevelStats *stats = pack_analysis_get_level_stats(self->pack_analysis, index);

  if (self->column == PACK_COLUMN_LEVEL)
    return describe_level(self, index);
  if (self->column == PACK_COLUMN_SIZE)
    return (Content){label_dup_size(skb_level_get_width(level), skb_level_get_height(level))};
  if (!stats->is_in)
    return (Content){g_strdup("…"), .dim = TRUE};
  if (self->column == PACK_COLUMN_BOXES)
    return (Content){g_strdup_printf("%u", stats->n_boxes)};
  return self->column < PACK_COLUMN_NEEDS ? describe_score(self, stats)
                                          : describe_need(self, stats, index);
}

static void
refresh(PackCell *self)
{
  if (self->entry == NULL)
    return;

  Content content = describe(self);
  label_show_text(self->label, content.text);
  label_show_text(self->flag_label, content.flag);
  g_free(content.text);
  g_free(content.flag);
  style_set_class(GTK_WIDGET(self->label), "dim-label", content.dim);
  gtk_widget_set_visible(GTK_WIDGET(self->bar), content.has_bar);
  if (content.length != gtk_progress_bar_get_fraction(self->bar))
    gtk_progress_bar_set_fraction(self->bar, content.length);
}

GtkWidget *
pack_cell_new(PackAnalysis *pack_analysis, PackColumn column)
{
  PackCell *self = g_object_new(TYPE_PACK_CELL, NULL);

  self->pack_analysis = g_object_ref(pack_analysis);
  self->column = column;
  if (column == PACK_COLUMN_LEVEL)
    g_object_set(self->label, "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", 24, NULL);
  else if (column >= PACK_COLUMN_BOXES && column < PACK_COLUMN_NEEDS)
    g_object_set(self->label, "xalign", 1.0F, "width-chars", 4, NULL);
  gtk_widget_add_css_class(GTK_WIDGET(self->flag_label),
                           column < PACK_COLUMN_NEEDS ? "error" : "accent");
  signal_follow(pack_analysis, "changed", refresh, self);
  return GTK_WIDGET(self);
}

void
pack_cell_set_entry(PackCell *self, LevelEntry *entry)
{
  g_set_object(&self->entry, entry);
  refresh(self);
}
