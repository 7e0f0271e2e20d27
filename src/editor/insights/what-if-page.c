#include "editor/insights/what-if-page.h"

#include "document/signals.h"
#include "editor/insights/inquiry-bar.h"
#include "editor/insights/insight-list.h"
#include "editor/label.h"
#include "editor/template.h"

#include <glib/gi18n.h>

struct _WhatIfPage {
  GtkBox parent;
  WhatIf *map;
  Toolbox *toolbox;

  GtkLabel *title_label;
  GtkLabel *spot_label;
  GtkLabel *notice_label;
  InsightList *legend;
  InsightList *cells;
  InsightList *materials;
};

G_DEFINE_FINAL_TYPE(WhatIfPage, what_if_page, GTK_TYPE_BOX)

static void
what_if_page_class_init(WhatIfPageClass *klass)
{
  template_load(klass, "what-if-page");
  template_child(klass, WhatIfPage, title_label);
  template_child(klass, WhatIfPage, spot_label);
  template_child(klass, WhatIfPage, notice_label);
  template_child(klass, WhatIfPage, legend);
  template_child(klass, WhatIfPage, cells);
  template_child(klass, WhatIfPage, materials);
}

static void
what_if_page_init(WhatIfPage *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  insight_list_set_heading(self->legend, _("Legend"));
  insight_list_set_heading(self->cells, _("Cells to try"));
  insight_list_set_heading(self->materials, _("Other materials that repair it"));
}

static char *
describe_count(guint n_cells)
{
  return g_strdup_printf(ngettext("%u cell", "%u cells", n_cells), n_cells);
}

static gboolean
is_unsolvable(WhatIfPage *self)
{
  return inquiry_get_verdict(APP_INQUIRY(self->map))->answer == SKB_VERDICT_UNSOLVABLE;
}

static const char *
describe_obstacle(WhatIfPage *self)
{
  Ink ink = what_if_get_ink(self->map);

  if (!what_if_is_erasing(self->map) && ink.layer == LAYER_PIECE && ink.value == SKB_PIECE_NONE)
    return _("Every letter is taken. Pick the box to add to.");
  if (!what_if_is_erasing(self->map) && ink.layer == LAYER_TERRAIN &&
      ink.value == SKB_TERRAIN_PORTAL && ink.channel == 0)
    return _("Place one portal to see where its twin could go.");
  if (!is_unsolvable(self))
    return inquiry_describe_obstacle(APP_INQUIRY(self->map));
  if (inquiry_get_state(APP_INQUIRY(self->map)) == INQUIRY_STATE_DONE &&
      what_if_count(self->map, SKB_EFFECT_REPAIRS) == 0)
    return _("With this in hand, no single cell repairs the level.");
  return NULL;
}

static void
show_title(WhatIfPage *self)
{
  g_autofree char *material = label_dup_ink(what_if_get_ink(self->map));
  /* Translators: %s is a material, such as "Wall" or "Box C". */
  g_autofree char *painting = g_strdup_printf(_("Painting one cell: %s"), material);
  const char *obstacle = describe_obstacle(self);

  gtk_label_set_text(self->title_label,
                     what_if_is_erasing(self->map) ? _("Erasing one cell") : painting);
  gtk_widget_set_visible(GTK_WIDGET(self->notice_label), obstacle != NULL);
  gtk_label_set_text(self->notice_label, obstacle);
}

static char *
describe_spot(WhatIfPage *self)
{
  const SkbVerdictInfo *verdict = inquiry_get_verdict(APP_INQUIRY(self->map));
  guint n = verdict->best.n_pushes;
  SkbPoint cell;
  Outcome outcome;

  if (toolbox_get_spot(self->toolbox, &cell) && what_if_get_outcome(self->map, cell, &outcome))
    return what_if_describe(self->map, &outcome);
  if (verdict->fewest)
    return g_strdup_printf(ngettext("It takes %u push now", "It takes %u pushes now", n), n);
  return g_strdup(is_unsolvable(self) ? _("It cannot be won now") : "");
}

static void
show_spot(WhatIfPage *self)
{
  g_autofree char *words = describe_spot(self);

  if (!g_str_equal(words, gtk_label_get_text(self->spot_label)))
    gtk_label_set_text(self->spot_label, words);
}

/* A row for each kind of answer that the map has. While it is searching, more may become known. */
static void
show_legend(WhatIfPage *self)
{
  static const struct {
    const char *words;
    SkbEffect effect;
    SkbPinEffect pins;
  } entries[] = {
      {N_("Restores a pin"), SKB_EFFECT_NONE, SKB_PIN_EFFECT_RESTORES},
      {N_("Breaks a pin"), SKB_EFFECT_NONE, SKB_PIN_EFFECT_BREAKS},
      {N_("Repairs it"), SKB_EFFECT_REPAIRS},
      {N_("More pushes"), SKB_EFFECT_LENGTHENS},
      {N_("Fewer pushes"), SKB_EFFECT_SHORTENS},
      {N_("Breaks it"), SKB_EFFECT_BREAKS},
      {N_("No change"), SKB_EFFECT_NONE},
      {N_("Unknown"), SKB_EFFECT_UNKNOWN},
      {N_("Unknown for a pin"), SKB_EFFECT_UNKNOWN, SKB_PIN_EFFECT_UNKNOWN},
  };
  gboolean is_working = inquiry_get_state(APP_INQUIRY(self->map)) == INQUIRY_STATE_WORKING;
  guint n_rows = 0;

  for (gsize i = 0; i < G_N_ELEMENTS(entries); i++) {
    guint n_cells = entries[i].pins != SKB_PIN_EFFECT_NONE
                        ? what_if_count_pins(self->map, entries[i].pins)
                        : what_if_count(self->map, entries[i].effect);
    g_autofree char *count = describe_count(n_cells);
    RowContent row = {_(entries[i].words), .figure = count,
                      .mark = mark_of_effect(entries[i].effect, 0)};

    if (n_cells == 0 || (entries[i].effect == SKB_EFFECT_UNKNOWN && is_working))
      continue;
    row.mark.pins = entries[i].pins;
    insight_list_add(self->legend, &row);
    n_rows++;
  }
  insight_list_finish(self->legend, n_rows);
}

static void
list_cells(WhatIfPage *self)
{
  g_autoptr(GArray) outcomes = what_if_list_notable(self->map);

  for (guint i = 0; i < outcomes->len && !insight_list_is_full(self->cells); i++) {
    const Outcome *outcome = &g_array_index(outcomes, Outcome, i);
    g_autofree char *words = what_if_describe(self->map, outcome);
    RowContent row = {.title = words, .mark = mark_of_effect(outcome->effect, 0)};

    row.mark.pins = outcome->pins;
    row_content_link_cell(&row, outcome->cell);
    insight_list_add(self->cells, &row);
  }
  insight_list_finish(self->cells, outcomes->len);
}

static void
list_materials(WhatIfPage *self)
{
  guint n_rows = 0;

  for (Material material = 0; material < material_count(); material++) {
    PaintSettings settings = {.material = material, .goal = SKB_GOAL_PLAIN};
    guint n_cells = what_if_count_repairs(self->map, material);
    g_autofree char *name = label_dup_ink(paint_settings_get_ink(&settings, SKB_PIECE_NONE));
    g_autofree char *count = describe_count(n_cells);

    if (n_cells == 0)
      continue;
    insight_list_add(self->materials, &(RowContent){name, .figure = count, .action = "win.material",
                                                    .target = g_variant_new_int32(material)});
    n_rows++;
  }
  insight_list_finish(self->materials, n_rows);
}

static void
refresh(WhatIfPage *self)
{
  show_title(self);
  show_spot(self);
  show_legend(self);
  list_cells(self);
  list_materials(self);
}

void
what_if_page_bind(WhatIfPage *self, WhatIf *map, Toolbox *toolbox)
{
  self->map = map;
  self->toolbox = toolbox;
  signal_follow(map, "changed", refresh, self);
  signal_follow(toolbox, "moved", show_spot, self);
  refresh(self);
}
