#include "editor/ideas/order-popover.h"

#include "document/signals.h"
#include "editor/accessible.h"
#include "editor/miniature.h"
#include "editor/spin.h"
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

struct _OrderPopover {
  GtkPopover parent;
  Document *document;
  Order chosen; /* the needs and materials that the designer has switched */
  gboolean is_filling;
  GtkToggleButton
      *material_buttons[ORDER_MAX_TERRAINS]; /* NULL for a terrain that cannot be chosen */
  GtkCheckButton *need_buttons[SKB_N_MECHANICS];
  GtkCheckButton *symmetry_buttons[G_N_ELEMENTS(symmetry_labels)];

  GtkBox *materials;
  GtkGrid *needs;
  GtkCheckButton *pushes_button;
  GtkSpinButton *min_pushes;
  GtkSpinButton *max_pushes;
  GtkGrid *symmetries;
};

G_DEFINE_FINAL_TYPE(OrderPopover, order_popover, GTK_TYPE_POPOVER)

static guint
list_terrains(const SkbLevel *level)
{
  CellRect board = cell_rect_of_level(level);
  guint terrains = 0;

  FOR_EACH_CELL (cell, board)
    terrains |= 1U << skb_level_get_terrain(level, cell.x, cell.y);
  return terrains;
}

/* What the designer has not switched follows the open level. */
static void
fill(OrderPopover *self)
{
  const SkbLevel *level = document_get_level(self->document);
  guint pins = order_needs_of_level(level);
  guint needs = pins | self->chosen.needs;
  guint terrains = PLAIN_TERRAINS | list_terrains(level) | self->chosen.allowed;

  self->is_filling = TRUE;
  for (SkbMechanic mechanic = 0; mechanic < SKB_N_MECHANICS; mechanic++) {
    gtk_check_button_set_active(self->need_buttons[mechanic], (needs & 1U << mechanic) != 0);
    gtk_widget_set_sensitive(GTK_WIDGET(self->need_buttons[mechanic]), !(pins & 1U << mechanic));
  }
  for (SkbTerrain terrain = 0; terrain < ORDER_MAX_TERRAINS; terrain++)
    if (self->material_buttons[terrain] != NULL)
      gtk_toggle_button_set_active(self->material_buttons[terrain],
                                   (terrains & ~self->chosen.forbidden & 1U << terrain) != 0);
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
      self->chosen.needs = with_bit(self->chosen.needs, mechanic, active);
  for (int terrain = 0; terrain < ORDER_MAX_TERRAINS; terrain++) {
    if (button == self->material_buttons[terrain]) {
      self->chosen.allowed = with_bit(self->chosen.allowed, terrain, active);
      self->chosen.forbidden = with_bit(self->chosen.forbidden, terrain, !active);
    }
  }
}

static void
order_popover_class_init(OrderPopoverClass *klass)
{
  template_load(klass, "order-popover");
  template_child(klass, OrderPopover, materials);
  template_child(klass, OrderPopover, needs);
  template_child(klass, OrderPopover, pushes_button);
  template_child(klass, OrderPopover, min_pushes);
  template_child(klass, OrderPopover, max_pushes);
  template_child(klass, OrderPopover, symmetries);
  template_callback(klass, fill);
}

static void
add_material(OrderPopover *self, SkbTerrain terrain)
{
  GtkDrawingArea *swatch =
      g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", SWATCH_SIZE, "content-height",
                   SWATCH_SIZE, "halign", GTK_ALIGN_CENTER, NULL);
  GtkWidget *button = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "child", swatch, "tooltip-text",
                                   skb_terrain_get_label(terrain), NULL);

  miniature_show_swatch(swatch, (Swatch){.terrain = terrain});
  signal_follow(button, "toggled", on_toggled, self);
  gtk_box_append(self->materials, button);
  self->material_buttons[terrain] = GTK_TOGGLE_BUTTON(button);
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

  gtk_widget_init_template(GTK_WIDGET(self));
  spin_ignore_right_click(self->min_pushes);
  spin_ignore_right_click(self->max_pushes);
  for (SkbTerrain terrain = 0; terrain < terrains->n_values; terrain++)
    if (terrain != SKB_TERRAIN_FLOOR && terrain != SKB_TERRAIN_PLATE && terrain != SKB_TERRAIN_RAMP)
      add_material(self, terrain);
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

Order
order_popover_get_order(OrderPopover *self)
{
  Order order = self->chosen;

  for (SkbSymmetry symmetry = 0; symmetry < G_N_ELEMENTS(symmetry_labels); symmetry++)
    if (gtk_check_button_get_active(self->symmetry_buttons[symmetry]))
      order.symmetry = symmetry;
  if (gtk_check_button_get_active(self->pushes_button)) {
    gtk_spin_button_update(self->min_pushes);
    gtk_spin_button_update(self->max_pushes);
    order.min_pushes = gtk_spin_button_get_value_as_int(self->min_pushes);
    order.max_pushes = gtk_spin_button_get_value_as_int(self->max_pushes);
  }
  return order;
}
