#include "editor/panels/palette-layout.h"

#define SPACING 8
#define ROOM_FOR_PICKER 96

struct _PaletteLayout {
  GtkLayoutManager parent;
};

G_DEFINE_FINAL_TYPE(PaletteLayout, palette_layout, GTK_TYPE_LAYOUT_MANAGER)

typedef struct {
  GtkWidget *widget;
  GtkRequisition least;
  GtkRequisition natural;
} Part;

typedef struct {
  Part first;
  Part second;
  Part picker;
  int row_width; /* of all three side by side */
  int row_height;
} Parts;

static Part
measure_part(GtkWidget *widget)
{
  Part part = {widget};

  gtk_widget_get_preferred_size(widget, &part.least, &part.natural);
  return part;
}

static Parts
measure_parts(GtkWidget *palette)
{
  Part first = measure_part(gtk_widget_get_first_child(palette));
  Part second = measure_part(gtk_widget_get_next_sibling(first.widget));
  Part picker = measure_part(gtk_widget_get_last_child(palette));

  return (Parts){first, second, picker,
                 first.natural.width + SPACING + second.natural.width + ROOM_FOR_PICKER,
                 MAX(first.natural.height, MAX(second.natural.height, picker.natural.height))};
}

static GtkSizeRequestMode
get_request_mode(GtkLayoutManager *manager, GtkWidget *palette)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
measure(GtkLayoutManager *manager, GtkWidget *palette, GtkOrientation orientation, int width,
        int *minimum, int *natural, int *minimum_baseline, int *natural_baseline)
{
  Parts parts = measure_parts(palette);

  if (orientation == GTK_ORIENTATION_VERTICAL) {
    *minimum = *natural = parts.row_height * (width >= 0 && width < parts.row_width ? 2 : 1);
  } else {
    *minimum = MAX(parts.first.least.width + ROOM_FOR_PICKER, parts.second.least.width);
    *natural = parts.row_width;
  }
}

static int
fit_width(Part part, int room)
{
  return CLAMP(room, part.least.width, part.natural.width);
}

static void
place(GtkWidget *child, GtkAllocation area, int palette_width)
{
  if (gtk_widget_get_direction(child) == GTK_TEXT_DIR_RTL)
    area.x = palette_width - area.x - area.width;
  gtk_widget_size_allocate(child, &area, -1);
}

static void
allocate(GtkLayoutManager *manager, GtkWidget *palette, int width, int height, int baseline)
{
  Parts parts = measure_parts(palette);
  gboolean wraps = width < parts.row_width;
  GtkAllocation first = {0, 0, fit_width(parts.first, width - ROOM_FOR_PICKER), parts.row_height};
  GtkAllocation second = {wraps ? 0 : first.width + SPACING, wraps ? parts.row_height : 0,
                          fit_width(parts.second, width), parts.row_height};
  int picker_width =
      fit_width(parts.picker, width - (wraps ? first.width : second.x + second.width));

  place(parts.first.widget, first, width);
  place(parts.second.widget, second, width);
  place(parts.picker.widget,
        (GtkAllocation){width - picker_width, 0, picker_width, parts.row_height}, width);
}

static void
palette_layout_class_init(PaletteLayoutClass *klass)
{
  GTK_LAYOUT_MANAGER_CLASS(klass)->get_request_mode = get_request_mode;
  GTK_LAYOUT_MANAGER_CLASS(klass)->measure = measure;
  GTK_LAYOUT_MANAGER_CLASS(klass)->allocate = allocate;
}

static void
palette_layout_init(PaletteLayout *self)
{
}
