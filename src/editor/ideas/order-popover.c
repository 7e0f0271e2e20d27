#include "editor/ideas/order-popover.h"

#include "document/signals.h"
#include "editor/accessible.h"
#include "editor/label.h"
#include "editor/miniature.h"
#include "editor/spin.h"
#include "editor/style.h"
#include "editor/template.h"

#include <glib/gi18n.h>

#define SWATCH_SIZE 24
#define PLAIN_TERRAINS (1U << SKB_TERRAIN_WALL | 1U << SKB_TERRAIN_POST | 1U << SKB_TERRAIN_SPIKES)

static const char *const symmetry_labels[] = {
    [SKB_SYMMETRY_NONE] = N_("No symmetry"),
    [SKB_SYMMETRY_LEFT_RIGHT] = N_("Left mirrors right"),
    [SKB_SYMMETRY_TOP_BOTTOM] = N_("Top mirrors bottom"),
    [SKB_SYMMETRY_HALF_TURN] = N_("Same after a half turn"),
};

static const char *const shape_labels[SKB_N_SHAPES] = {
    [SKB_SHAPE_CRATE] = N_("Crate"),
    [SKB_SHAPE_DOMINO] = N_("Domino"),
    [SKB_SHAPE_DIAGONAL] = N_("Diagonal pair"),
    [SKB_SHAPE_TONGS] = N_("Tongs"),
    [SKB_SHAPE_CORNER] = N_("Corner of three"),
    [SKB_SHAPE_BAR] = N_("Bar of three"),
    [SKB_SHAPE_SQUARE] = N_("Square"),
    [SKB_SHAPE_TEE] = N_("T shape"),
    [SKB_SHAPE_ELL] = N_("L shape"),
    [SKB_SHAPE_ZIGZAG] = N_("Z shape"),
};

struct _OrderPopover {
  GtkPopover parent;
  Document *document;
  Order chosen;       /* the materials that the designer has switched */
  guint chosen_needs; /* a bit for each SkbMechanic */
  GString *words;     /* the needs of the last order */
  gboolean is_filling;
  GtkToggleButton
      *material_buttons[ORDER_MAX_TERRAINS]; /* NULL for a terrain that cannot be chosen */
  GtkToggleButton *exit_button;
  GtkToggleButton *shape_buttons[SKB_N_SHAPES];
  GtkCheckButton *need_buttons[SKB_N_MECHANICS];
  GtkCheckButton *symmetry_buttons[G_N_ELEMENTS(symmetry_labels)];

  GtkBox *materials;
  GtkGrid *needs;
  GtkEditable *pins_entry;
  GtkLabel *pins_label;
  GtkCheckButton *difficulty_button;
  GtkSpinButton *min_difficulty;
  GtkSpinButton *max_difficulty;
  GtkBox *shapes;
  GtkCheckButton *boxes_button;
  GtkSpinButton *n_boxes;
  GtkCheckButton *size_button;
  GtkSpinButton *width;
  GtkSpinButton *height;
  GtkCheckButton *pushes_button;
  GtkSpinButton *min_pushes;
  GtkSpinButton *max_pushes;
  GtkGrid *symmetries;
};

G_DEFINE_FINAL_TYPE(OrderPopover, order_popover, GTK_TYPE_POPOVER)

/* What the designer has not switched follows the open level. */
static void
fill(OrderPopover *self)
{
  const SkbLevel *level = document_get_level(self->document);
  guint terrains = PLAIN_TERRAINS | self->chosen.allowed;

  self->is_filling = TRUE;
  for (SkbMechanic mechanic = 0; mechanic < SKB_N_MECHANICS; mechanic++) {
    gboolean is_pinned = skb_level_get_pinned(level, mechanic);

    gtk_check_button_set_active(self->need_buttons[mechanic],
                                is_pinned || self->chosen_needs & 1U << mechanic);
    gtk_widget_set_sensitive(GTK_WIDGET(self->need_buttons[mechanic]), !is_pinned);
  }
  gtk_toggle_button_set_active(self->exit_button,
                               skb_level_has_exit(level) || self->chosen.has_exit);
  gtk_widget_set_sensitive(GTK_WIDGET(self->exit_button), !skb_level_has_exit(level));
  for (SkbTerrain terrain = 0; terrain < ORDER_MAX_TERRAINS; terrain++) {
    if (self->material_buttons[terrain] == NULL)
      continue;
    terrains |= (guint)skb_level_has_terrain(level, terrain) << terrain;
    gtk_toggle_button_set_active(self->material_buttons[terrain],
                                 (terrains & ~self->chosen.forbidden & 1U << terrain) != 0);
  }
  self->is_filling = FALSE;
}

static guint
with_bit(guint bits, int index, gboolean set)
{
  return set ? bits | 1U << index : bits & ~(1U << index);
}

static void
on_toggled(OrderPopover *self, gpointer button)
{
  gboolean active = FALSE;

  if (self->is_filling)
    return;
  g_object_get(button, "active", &active, NULL);
  for (int mechanic = 0; mechanic < SKB_N_MECHANICS; mechanic++)
    if (button == self->need_buttons[mechanic])
      self->chosen_needs = with_bit(self->chosen_needs, mechanic, active);
  if (button == self->exit_button)
    self->chosen.has_exit = active;
  for (int terrain = 0; terrain < ORDER_MAX_TERRAINS; terrain++) {
    if (button == self->material_buttons[terrain]) {
      self->chosen.allowed = with_bit(self->chosen.allowed, terrain, active);
      self->chosen.forbidden = with_bit(self->chosen.forbidden, terrain, !active);
    }
  }
}

/* Says in words what has been typed, so that a slip shows before the search. */
static void
describe_pins(OrderPopover *self)
{
  g_auto(GStrv) words =
      order_list_needs(&(Order){.needs = gtk_editable_get_text(self->pins_entry)});
  g_autoptr(SkbLevel) trial = skb_level_new(1, 1);
  g_autoptr(GString) lines = g_string_new(NULL);
  gboolean has_slip = FALSE;

  for (char **word = words; *word != NULL; word++) {
    skb_level_set_needs(trial, *word);

    g_auto(GStrv) pins = skb_level_list_pins(trial);
    g_autofree char *line =
        pins[0] != NULL ? skb_pin_describe(*word) : g_strdup_printf(_("“%s” is not a pin"), *word);
    g_string_append_printf(lines, "%s%s", lines->len > 0 ? "\n" : "", line);
    has_slip |= pins[0] == NULL;
  }
  label_show_text(self->pins_label, lines->len > 0 ? lines->str : NULL);
  style_set_class(GTK_WIDGET(self->pins_label), "error", has_slip);
}

static void
order_popover_finalize(GObject *object)
{
  g_string_free(APP_ORDER_POPOVER(object)->words, TRUE);
  G_OBJECT_CLASS(order_popover_parent_class)->finalize(object);
}

static void
order_popover_class_init(OrderPopoverClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = order_popover_finalize;
  template_load(klass, "order-popover");
  template_child(klass, OrderPopover, materials);
  template_child(klass, OrderPopover, needs);
  template_child(klass, OrderPopover, pins_entry);
  template_child(klass, OrderPopover, pins_label);
  template_child(klass, OrderPopover, difficulty_button);
  template_child(klass, OrderPopover, min_difficulty);
  template_child(klass, OrderPopover, max_difficulty);
  template_child(klass, OrderPopover, shapes);
  template_child(klass, OrderPopover, boxes_button);
  template_child(klass, OrderPopover, n_boxes);
  template_child(klass, OrderPopover, size_button);
  template_child(klass, OrderPopover, width);
  template_child(klass, OrderPopover, height);
  template_child(klass, OrderPopover, pushes_button);
  template_child(klass, OrderPopover, min_pushes);
  template_child(klass, OrderPopover, max_pushes);
  template_child(klass, OrderPopover, symmetries);
  template_callback(klass, fill);
  template_callback(klass, describe_pins);
}

/* Gives the button, and in @picture its face. */
static GtkToggleButton *
add_picture_button(GtkBox *row, const char *label, GtkDrawingArea **picture)
{
  *picture = g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", SWATCH_SIZE, "content-height",
                          SWATCH_SIZE, "halign", GTK_ALIGN_CENTER, NULL);

  GtkWidget *button =
      g_object_new(GTK_TYPE_TOGGLE_BUTTON, "child", *picture, "tooltip-text", label, NULL);
  gtk_box_append(row, button);
  return GTK_TOGGLE_BUTTON(button);
}

static GtkToggleButton *
add_material(OrderPopover *self, const char *label, Swatch swatch)
{
  GtkDrawingArea *picture;
  GtkToggleButton *button = add_picture_button(self->materials, label, &picture);

  miniature_show_swatch(picture, swatch);
  signal_follow(button, "toggled", on_toggled, self);
  return button;
}

static void
draw_shape(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer shape)
{
  const int side = SWATCH_SIZE / 3;
  int n_tiles = 0;
  const SkbPoint *tiles = skb_shape_get_tiles(GPOINTER_TO_UINT(shape), &n_tiles);
  CellRect bounds = {0};
  GdkRGBA colour;

  for (int i = 0; i < n_tiles; i++)
    bounds = cell_rect_include(bounds, tiles[i]);

  SkbPoint corner = {(width - side * bounds.width) / 2, (height - side * bounds.height) / 2};
  for (int i = 0; i < n_tiles; i++)
    cairo_rectangle(cr, corner.x + side * tiles[i].x, corner.y + side * tiles[i].y, side - 1,
                    side - 1);
  gtk_style_context_get_color(gtk_widget_get_style_context(GTK_WIDGET(area)), &colour);
  gdk_cairo_set_source_rgba(cr, &colour);
  cairo_fill(cr);
}

static void
add_shape(OrderPopover *self, SkbShape shape)
{
  GtkDrawingArea *picture;

  self->shape_buttons[shape] = add_picture_button(self->shapes, _(shape_labels[shape]), &picture);
  gtk_drawing_area_set_draw_func(picture, draw_shape, GUINT_TO_POINTER(shape), NULL);
}

static void
add_need(OrderPopover *self, int mechanic)
{
  GtkWidget *button = gtk_check_button_new_with_label(skb_mechanic_get_label(mechanic));

  signal_follow(button, "toggled", on_toggled, self);
  gtk_grid_attach(self->needs, button, mechanic % 2, mechanic / 2, 1, 1);
  self->need_buttons[mechanic] = GTK_CHECK_BUTTON(button);
}

static void
add_symmetry(OrderPopover *self, int symmetry)
{
  GtkCheckButton *button =
      g_object_new(GTK_TYPE_CHECK_BUTTON, "label", _(symmetry_labels[symmetry]), "active",
                   symmetry == SKB_SYMMETRY_NONE, "group", self->symmetry_buttons[0], NULL);

  gtk_grid_attach(self->symmetries, GTK_WIDGET(button), symmetry % 2, symmetry / 2, 1, 1);
  self->symmetry_buttons[symmetry] = button;
}

static void
order_popover_init(OrderPopover *self)
{
  g_autoptr(GEnumClass) terrains = g_type_class_ref(SKB_TYPE_TERRAIN);

  self->words = g_string_new(NULL);
  gtk_widget_init_template(GTK_WIDGET(self));

  GtkSpinButton *spins[] = {self->min_difficulty, self->max_difficulty, self->min_pushes,
                            self->max_pushes,     self->n_boxes,        self->width,
                            self->height};
  for (gsize i = 0; i < G_N_ELEMENTS(spins); i++)
    spin_ignore_right_click(spins[i]);
  for (SkbTerrain terrain = 0; terrain < terrains->n_values; terrain++)
    if (terrain != SKB_TERRAIN_FLOOR && terrain != SKB_TERRAIN_PLATE && terrain != SKB_TERRAIN_RAMP)
      self->material_buttons[terrain] =
          add_material(self, skb_terrain_get_label(terrain), (Swatch){.terrain = terrain});
  self->exit_button = add_material(self, _("Exit"), (Swatch){.goal = SKB_GOAL_EXIT});
  for (SkbShape shape = 0; shape < SKB_N_SHAPES; shape++)
    add_shape(self, shape);
  for (int mechanic = 0; mechanic < SKB_N_MECHANICS; mechanic++)
    add_need(self, mechanic);
  for (SkbSymmetry symmetry = 0; symmetry < G_N_ELEMENTS(symmetry_labels); symmetry++)
    add_symmetry(self, symmetry);
  accessible_name_controls(GTK_WIDGET(self));
}

GtkWidget *
order_popover_new(Document *document)
{
  OrderPopover *self = g_object_new(TYPE_ORDER_POPOVER, NULL);

  self->document = document;
  return GTK_WIDGET(self);
}

/* Gives 0 for a row that is switched off. */
static double
read_number(GtkCheckButton *is_on, GtkSpinButton *spin)
{
  gtk_spin_button_update(spin);
  return gtk_check_button_get_active(is_on) ? gtk_spin_button_get_value(spin) : 0;
}

Order
order_popover_get_order(OrderPopover *self)
{
  Order order = self->chosen;

  for (SkbSymmetry symmetry = 0; symmetry < G_N_ELEMENTS(symmetry_labels); symmetry++)
    if (gtk_check_button_get_active(self->symmetry_buttons[symmetry]))
      order.symmetry = symmetry;
  for (SkbShape shape = 0; shape < SKB_N_SHAPES; shape++)
    order.shapes = with_bit(order.shapes, (int)shape,
                            gtk_toggle_button_get_active(self->shape_buttons[shape]));
  g_string_assign(self->words, gtk_editable_get_text(self->pins_entry));
  for (SkbMechanic mechanic = 0; mechanic < SKB_N_MECHANICS; mechanic++)
    if (self->chosen_needs & 1U << mechanic)
      g_string_append_printf(self->words, " %s", skb_mechanic_get_name(mechanic));
  order.needs = self->words->str;
  order.n_boxes = (guint)read_number(self->boxes_button, self->n_boxes);
  order.width = (int)read_number(self->size_button, self->width);
  order.height = (int)read_number(self->size_button, self->height);
  order.min_pushes = (guint)read_number(self->pushes_button, self->min_pushes);
  order.max_pushes = (guint)read_number(self->pushes_button, self->max_pushes);
  order.has_difficulty = gtk_check_button_get_active(self->difficulty_button);
  order.min_difficulty = read_number(self->difficulty_button, self->min_difficulty);
  order.max_difficulty = read_number(self->difficulty_button, self->max_difficulty);
  return order;
}
