#include "editor/grid/difficulty-curve.h"

#include "common/chapter.h"
#include "document/signals.h"
#include "editor/grid/level-item.h"
#include "editor/style.h"

#define MARGIN 6.0       /* pixels */
#define LEAST_STEP 3     /* pixels from one point to the next; closer levels are averaged */
#define LEAST_DOT_STEP 9 /* likewise, for a dot on each level and lines between chapters */

typedef struct {
  const PackStats *stats;
  Document *document;
  int width;
  int height;
  GdkRGBA colour;
} Chart;

static const PackStats *
get_stats(GridModel *model)
{
  return pack_summary_get_stats(grid_model_get_summary(model));
}

static double
get_y(const Chart *chart, double difficulty)
{
  return chart->height - MARGIN -
         difficulty / MAX(chart->stats->hardest, 1) * (chart->height - 2 * MARGIN);
}

static void
set_colour(cairo_t *cr, const Chart *chart, double alpha)
{
  cairo_set_source_rgba(cr, chart->colour.red, chart->colour.green, chart->colour.blue, alpha);
}

/* Negative if none of those levels has an estimate. */
static double
find_mean(const GArray *curve, guint start, guint end)
{
  double sum = 0;
  guint count = 0;

  for (guint i = start; i < end; i++) {
    sum += MAX(g_array_index(curve, double, i), 0);
    count += g_array_index(curve, double, i) >= 0;
  }
  return count > 0 ? sum / count : -1;
}

static void
draw_line(cairo_t *cr, const Chart *chart)
{
  const GArray *curve = chart->stats->curve;
  guint n_points = MIN(curve->len, (guint)chart->width / LEAST_STEP);
  double first_x = -1;
  double x = 0;

  for (guint i = 0; i < n_points; i++) {
    double mean = find_mean(curve, i * curve->len / n_points, (i + 1) * curve->len / n_points);

    if (mean < 0)
      continue;
    x = (i + 0.5) * chart->width / n_points;
    first_x = first_x < 0 ? x : first_x;
    cairo_line_to(cr, x, get_y(chart, mean));
  }
  if (first_x < 0)
    return;
  set_colour(cr, chart, 1);
  cairo_set_line_width(cr, 2);
  cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
  cairo_stroke_preserve(cr);
  cairo_line_to(cr, x, chart->height);
  cairo_line_to(cr, first_x, chart->height);
  set_colour(cr, chart, 0.14);
  cairo_fill(cr);
}

static const char *
get_chapter(const Chart *chart, guint index)
{
  return level_get_chapter(
      level_entry_get_level(level_list_get(document_get_levels(chart->document), index)));
}

static void
draw_levels(cairo_t *cr, const Chart *chart, double step)
{
  for (guint i = 0; i < chart->stats->curve->len; i++) {
    double difficulty = g_array_index(chart->stats->curve, double, i);

    if (i > 0 && !g_str_equal(get_chapter(chart, i - 1), get_chapter(chart, i))) {
      cairo_rectangle(cr, (int)(i * step), 0, 1, chart->height);
      set_colour(cr, chart, 0.4);
      cairo_fill(cr);
    }
    if (difficulty >= 0) {
      cairo_arc(cr, (i + 0.5) * step, get_y(chart, difficulty), 3, 0, 2 * G_PI);
      set_colour(cr, chart, 1);
      cairo_fill(cr);
    }
  }
}

static void
draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer model)
{
  Chart chart = {get_stats(model), workspace_get_document(grid_model_get_workspace(model)), width,
                 height};

  if (chart.stats->curve->len != document_get_n_levels(chart.document))
    return;

  double step = (double)width / chart.stats->curve->len;
  gtk_style_context_get_color(gtk_widget_get_style_context(GTK_WIDGET(area)), &chart.colour);
  cairo_rectangle(cr, (document_get_index(chart.document) + 0.5) * step - CLAMP(step, 2, 16) / 2, 0,
                  CLAMP(step, 2, 16), height);
  set_colour(cr, &chart, 0.2);
  cairo_fill(cr);
  draw_line(cr, &chart);
  if (step >= LEAST_DOT_STEP)
    draw_levels(cr, &chart, step);
}

static LevelEntry *
find_level(GridModel *model, GtkWidget *area, double x)
{
  LevelList *levels = document_get_levels(workspace_get_document(grid_model_get_workspace(model)));
  double length = level_list_get_length(levels);

  return level_list_get(levels,
                        (guint)CLAMP(x / gtk_widget_get_width(area) * length, 0, length - 1));
}

static void
on_click(GridModel *model, int n_presses, double x, double y, GtkEventController *click)
{
  LevelEntry *entry = find_level(model, gtk_event_controller_get_widget(click), x);

  grid_model_select_run(model, level_entry_get_index(entry), 1);
}

static gboolean
on_tooltip(GridModel *model, int x, int y, gboolean by_key, GtkTooltip *tooltip, GtkWidget *area)
{
  LevelEntry *entry = find_level(model, area, x);
  double difficulty = health_get_difficulty(level_entry_get_health(entry));
  g_autofree char *title = level_dup_shown_title(level_entry_get_level(entry));
  g_autofree char *text =
      g_strdup_printf("%u  %s  ≈ %.1f", level_entry_get_index(entry) + 1, title, difficulty);

  gtk_tooltip_set_text(tooltip, text);
  return difficulty >= 0;
}

void
difficulty_curve_attach(GtkDrawingArea *area, GridModel *model)
{
  GtkGesture *click = gtk_gesture_click_new();

  gtk_drawing_area_set_draw_func(area, draw, g_object_ref(model), g_object_unref);
  style_redraw_on_change(GTK_WIDGET(area));
  signal_follow(model, "changed", gtk_widget_queue_draw, area);
  signal_follow(click, "pressed", on_click, model);
  gtk_widget_add_controller(GTK_WIDGET(area), GTK_EVENT_CONTROLLER(click));
  gtk_widget_set_has_tooltip(GTK_WIDGET(area), TRUE);
  signal_follow(area, "query-tooltip", on_tooltip, model);
}
