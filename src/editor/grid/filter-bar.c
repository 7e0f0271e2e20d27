#include "editor/grid/filter-bar.h"

#include "common/chapter.h"
#include "common/level-status.h"
#include "document/signals.h"
#include "editor/grid/columns.h"
#include "editor/style.h"
#include "editor/template.h"
#include "editor/user-text.h"

#include <glib/gi18n.h>

/* The first choice of each list is "any". In that of the chapters, "none" follows. */
#define FIRST_CHAPTER 2

static const struct {
  const char *label;
  guint grades;
} health_choices[] = {
    {N_("Any Health"), 0},
    {N_("With Problems"), 1U << GRADE_ERRORS | 1U << GRADE_WARNINGS | 1U << GRADE_UNKNOWN},
    {N_("With Errors"), 1U << GRADE_ERRORS},
    {N_("Not Proved"), 1U << GRADE_UNKNOWN | 1U << GRADE_UNCHECKED},
    {N_("Sound"), 1U << GRADE_SOUND},
};

struct _FilterBar {
  GtkBox parent;
  GridModel *model; /* NULL while the lists are being filled */
  GStrv chapters;

  GtkEditable *title_entry;
  GtkDropDown *health;
  GtkDropDown *mechanic;
  GtkDropDown *chapter;
  GtkDropDown *status;
};

G_DEFINE_FINAL_TYPE(FilterBar, filter_bar, GTK_TYPE_BOX)

static guint
read_choice(GtkDropDown *list)
{
  guint choice = gtk_drop_down_get_selected(list);

  style_set_class(GTK_WIDGET(list), "narrowed", choice > 0);
  return choice;
}

static guint
read_bit(GtkDropDown *list)
{
  guint choice = read_choice(list);

  return choice > 0 ? 1U << (choice - 1) : 0;
}

static void
apply(FilterBar *self)
{
  if (self->model == NULL)
    return;

  guint chapter = read_choice(self->chapter);
  LevelFilter filter = {
      .grades = health_choices[read_choice(self->health)].grades,
      .statuses = read_bit(self->status),
      .mechanics = read_bit(self->mechanic),
  };

  if (chapter > 0)
    filter.chapter =
        g_strdup(chapter >= FIRST_CHAPTER ? self->chapters[chapter - FIRST_CHAPTER] : "");
  level_filter_set_title(&filter, gtk_editable_get_text(self->title_entry));
  grid_model_take_filter(self->model, filter);
}

static void
leave_title(FilterBar *self)
{
  gtk_widget_activate_action(GTK_WIDGET(self), "grid.focus-levels", NULL);
}

static void
clear_title(FilterBar *self)
{
  gtk_editable_set_text(self->title_entry, "");
  leave_title(self);
}

static void
filter_bar_finalize(GObject *object)
{
  g_strfreev(APP_FILTER_BAR(object)->chapters);
  G_OBJECT_CLASS(filter_bar_parent_class)->finalize(object);
}

static void
filter_bar_unroot(GtkWidget *widget)
{
  APP_FILTER_BAR(widget)->model = NULL;
  GTK_WIDGET_CLASS(filter_bar_parent_class)->unroot(widget);
}

static void
filter_bar_class_init(FilterBarClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = filter_bar_finalize;
  GTK_WIDGET_CLASS(klass)->unroot = filter_bar_unroot;
  template_load(klass, "filter-bar");
  template_child(klass, FilterBar, title_entry);
  template_child(klass, FilterBar, health);
  template_child(klass, FilterBar, mechanic);
  template_child(klass, FilterBar, chapter);
  template_child(klass, FilterBar, status);
  template_callback(klass, apply);
  template_callback(klass, leave_title);
  template_callback(klass, clear_title);
}

static void
set_up_choice(GtkListItemFactory *factory, GtkListItem *item)
{
  gtk_list_item_set_child(item, g_object_new(GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END,
                                             "max-width-chars", 18, "xalign", 0.0F, NULL));
}

static void
bind_choice(GtkListItemFactory *factory, GtkListItem *item, GListModel *choices)
{
  GtkStringObject *choice = gtk_list_item_get_item(item);
  g_autoptr(GtkStringObject) any = g_list_model_get_item(choices, 0);

  gtk_label_set_text(GTK_LABEL(gtk_list_item_get_child(item)),
                     choice == any ? g_object_get_data(G_OBJECT(factory), "topic")
                                   : gtk_string_object_get_string(choice));
}

/* To fit a narrow window, its button says only @topic while any will do, and may shrink. */
static void
set_up_list(GtkDropDown *list, const char *topic)
{
  g_autoptr(GtkListItemFactory) factory = gtk_signal_list_item_factory_new();
  g_autoptr(GtkStringList) choices = gtk_string_list_new(NULL);

  g_object_set_data(G_OBJECT(factory), "topic", (gpointer)topic);
  g_signal_connect(factory, "setup", G_CALLBACK(set_up_choice), NULL);
  g_signal_connect_object(factory, "bind", G_CALLBACK(bind_choice), choices, 0);
  gtk_drop_down_set_model(list, G_LIST_MODEL(choices));
  gtk_drop_down_set_list_factory(list, gtk_drop_down_get_factory(list));
  gtk_drop_down_set_factory(list, factory);
}

static void
add_choice(GtkDropDown *list, const char *label)
{
  gtk_string_list_append(GTK_STRING_LIST(gtk_drop_down_get_model(list)), label);
}

static void
filter_bar_init(FilterBar *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  self->chapters = g_new0(char *, 1);

  set_up_list(self->health, _("Health"));
  for (gsize i = 0; i < G_N_ELEMENTS(health_choices); i++)
    add_choice(self->health, _(health_choices[i].label));

  set_up_list(self->mechanic, _("Mechanic"));
  add_choice(self->mechanic, _("Any Mechanic"));
  for (SkbMechanic mechanic = 0; mechanic < SKB_N_MECHANICS; mechanic++)
    add_choice(self->mechanic, mechanic_get_short_label(mechanic));

  set_up_list(self->chapter, _("Chapter"));
  add_choice(self->chapter, _("Any Chapter"));
  add_choice(self->chapter, _("No Chapter"));

  set_up_list(self->status, _("Status"));
  add_choice(self->status, _("Any Status"));
  for (LevelStatus status = 0; status < N_STATUSES; status++)
    add_choice(self->status, status_get_label(status));
}

/* A chosen chapter stays chosen for as long as the pack has it. */
static void
follow_chapters(FilterBar *self, PackSummary *summary)
{
  const char *const *chapters = pack_summary_get_chapters(summary);

  if (g_strv_equal(chapters, (const char *const *)self->chapters))
    return;

  GridModel *model = g_steal_pointer(&self->model);
  g_auto(GStrv) before = g_steal_pointer(&self->chapters);
  g_autoptr(GPtrArray) labels = g_ptr_array_new_null_terminated(1, g_free, TRUE);
  guint old_choice = gtk_drop_down_get_selected(self->chapter);
  guint choice = old_choice < FIRST_CHAPTER ? old_choice : 0;

  for (guint i = 0; chapters[i] != NULL; i++) {
    g_ptr_array_add(labels, user_text_dup_name(chapters[i]));
    if (old_choice >= FIRST_CHAPTER && g_str_equal(chapters[i], before[old_choice - FIRST_CHAPTER]))
      choice = FIRST_CHAPTER + i;
  }
  self->chapters = g_strdupv((GStrv)chapters);
  gtk_string_list_splice(GTK_STRING_LIST(gtk_drop_down_get_model(self->chapter)), FIRST_CHAPTER,
                         g_strv_length(before), (const char *const *)labels->pdata);
  gtk_drop_down_set_selected(self->chapter, choice);
  self->model = model;
  apply(self);
}

void
filter_bar_bind(FilterBar *self, GridModel *model)
{
  self->model = model;
  signal_follow(grid_model_get_summary(model), "changed", follow_chapters, self);
}

void
filter_bar_reset(FilterBar *self)
{
  GtkDropDown *lists[] = {self->health, self->mechanic, self->chapter, self->status};

  gtk_editable_set_text(self->title_entry, "");
  for (gsize i = 0; i < G_N_ELEMENTS(lists); i++)
    gtk_drop_down_set_selected(lists[i], 0);
  apply(self);
}

void
filter_bar_focus_title(FilterBar *self)
{
  gtk_widget_grab_focus(GTK_WIDGET(self->title_entry));
}
