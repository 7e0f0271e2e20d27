#include "editor/keys/tooltips.h"

#include "editor/keys/key-table.h"

/* A @detailed name without a target fits any target. */
static gboolean
names_action(const char *detailed, const char *action, GVariant *target)
{
  g_autofree char *name = NULL;
  g_autoptr(GVariant) wanted = NULL;

  return detailed != NULL && g_str_has_prefix(detailed, action) &&
         g_action_parse_detailed_name(detailed, &name, &wanted, NULL) &&
         g_str_equal(name, action) &&
         (wanted == NULL || (target != NULL && g_variant_equal(wanted, target)));
}

char *
tooltip_dup_key(const char *action, GVariant *target)
{
  FOR_EACH_KEY (key) {
    if (names_action(key->action, action, target) || names_action(key->button, action, target)) {
      g_autofree char *usual = g_strndup(key->keys, strcspn(key->keys, " |"));
      guint keyval = 0;
      GdkModifierType modifiers = 0;

      gtk_accelerator_parse(usual, &keyval, &modifiers);
      return gtk_accelerator_get_label(keyval, modifiers);
    }
  }
  return NULL;
}

void
tooltip_set(GtkWidget *button, const char *text)
{
  const char *action = gtk_actionable_get_action_name(GTK_ACTIONABLE(button));
  GVariant *target = gtk_actionable_get_action_target_value(GTK_ACTIONABLE(button));
  g_autofree char *key = action != NULL ? tooltip_dup_key(action, target) : NULL;
  int end = (int)strcspn(text, "\n");
  g_autofree char *tooltip =
      key != NULL ? g_strdup_printf("%.*s (%s)%s", end, text, key, text + end) : g_strdup(text);

  /* Even the same text would make GTK ask the display server where the pointer is. */
  if (g_strcmp0(tooltip, gtk_widget_get_tooltip_text(button)) != 0)
    gtk_widget_set_tooltip_text(button, tooltip);
}

void
tooltips_add_keys(GtkWidget *root) // NOLINT(misc-no-recursion): as deep as the widgets are
{
  if (GTK_IS_ACTIONABLE(root) && gtk_widget_get_tooltip_text(root) != NULL)
    tooltip_set(root, gtk_widget_get_tooltip_text(root));
  for (GtkWidget *child = gtk_widget_get_first_child(root); child != NULL;
       child = gtk_widget_get_next_sibling(child))
    tooltips_add_keys(child);
}
