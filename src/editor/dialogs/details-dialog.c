#include "editor/dialogs/details-dialog.h"

#include "common/chapter.h"
#include "common/level-status.h"
#include "common/skin-property.h"
#include "document/edits/level-edits.h"
#include "document/edits/pack-edits.h"
#include "document/history/command.h"
#include "document/signals.h"
#include "editor/dialogs/dialog.h"
#include "editor/dialogs/long-text.h"
#include "editor/dialogs/property-row.h"
#include "editor/dialogs/property.h"
#include "editor/dialogs/text-field.h"
#include "editor/spin.h"
#include "editor/template.h"

#include <glib/gi18n.h>

/* More properties than this scroll by themselves, so that not each needs a row. */
#define MAX_UNSCROLLED 20
#define SCROLLED_HEIGHT 240

#define MAX_TEXT_FIELDS 4

/* A property that has a field of its own. */
typedef struct {
  const char *property;
  const char *label;
  const char *advice;
  gboolean has_lines;
} TextField;

/* Each list ends with an empty row. */
static const TextField level_texts[MAX_TEXT_FIELDS + 1] = {
    {PROPERTY_HINT, NC_("property", "Hint"), N_("Players see it only if they ask"), TRUE},
    {PROPERTY_REMARKS, NC_("property", "Remarks"), N_("Private: no export holds them"), TRUE},
};

static const TextField pack_texts[MAX_TEXT_FIELDS + 1] = {
    {PROPERTY_ENDING, NC_("property", "Ending"), N_("The web game shows it when all is solved"),
     TRUE},
    {PROPERTY_CREDITS, NC_("property", "Credits"), N_("They follow the ending"), TRUE},
    {PROPERTY_OPEN_LEVELS, NC_("property", "Open Levels"),
     N_("How many unsolved at once; all if empty")},
    {PROPERTY_SOUNDS, NC_("property", "Sounds"),
     N_("A folder beside the pack, with files such as push.wav")},
};

G_DECLARE_FINAL_TYPE(DetailsDialog, details_dialog, APP, DETAILS_DIALOG, AdwWindow)

struct _DetailsDialog {
  AdwWindow parent;
  Document *document;
  gboolean for_level;
  const TextField *texts;
  GtkWidget *text_entries[MAX_TEXT_FIELDS];
  LevelStatus status;     /* as it was */
  GListStore *properties; /* the list's */

  GtkLabel *error_label;
  GtkEditable *title_entry;
  GtkEditable *author_entry;
  GtkTextView *notes_view;
  GtkBox *text_fields;
  GtkWidget *level_fields;
  GtkEditable *id_entry;
  GtkSpinButton *limit_spin;
  GtkEditable *chapter_entry;
  GtkDropDown *status_list;
  GtkWidget *solution_label;
  GtkEditable *solution_entry;
  GtkListView *property_list;
};

G_DEFINE_FINAL_TYPE(DetailsDialog, details_dialog, ADW_TYPE_WINDOW)

/* A status that is some other word has none. Opening texts are in their chapters' details. */
static gboolean
has_own_field(DetailsDialog *self, const SkbDetails *details, const char *name)
{
  for (guint i = 0; self->texts[i].property != NULL; i++)
    if (g_ascii_strcasecmp(name, self->texts[i].property) == 0)
      return TRUE;
  if (!self->for_level)
    return chapter_owns_property(details, name);
  return g_ascii_strcasecmp(name, PROPERTY_CHAPTER) == 0 ||
         (g_ascii_strcasecmp(name, PROPERTY_STATUS) == 0 && self->status != STATUS_NONE);
}

static void
read_text(GtkWidget *field, const char *name, const SkbDetails *before, SkbDetails *typed)
{
  g_autofree char *text = text_field_dup_text(field, property_get(before, name));

  if (!g_str_equal(text, property_get(before, name)))
    property_set(typed, name, text);
}

/* What was not touched stays as @before spelt it. */
static void
read_own_fields(DetailsDialog *self, const SkbDetails *before, SkbDetails *typed)
{
  LevelStatus status = gtk_drop_down_get_selected(self->status_list);

  for (guint i = 0; i < skb_details_get_n_properties(before); i++) {
    const char *name = skb_details_get_property_name(before, i);

    if (has_own_field(self, before, name) && skb_details_get_property(typed, name) == NULL)
      skb_details_set_property(typed, name, skb_details_get_property(before, name), NULL);
  }
  for (guint i = 0; self->texts[i].property != NULL; i++)
    read_text(self->text_entries[i], self->texts[i].property, before, typed);
  if (!self->for_level)
    return;
  read_text(GTK_WIDGET(self->chapter_entry), PROPERTY_CHAPTER, before, typed);
  if (status != self->status)
    property_set(typed, PROPERTY_STATUS, status_get_value(status));
}

static gboolean
read_details(DetailsDialog *self, SkbDetails *details, GError **error)
{
  g_autoptr(SkbDetails) typed = skb_details_new();
  g_autofree char *notes = long_text_dup_view(self->notes_view);
  g_autofree char *title = long_text_dup_line(self->title_entry, skb_details_get_title(details));
  g_autofree char *author = long_text_dup_line(self->author_entry, skb_details_get_author(details));

  /* The copy brings along the comments that the file had. */
  skb_details_assign(typed, details);
  for (guint n = skb_details_get_n_properties(typed); n > 0; n--)
    skb_details_remove_property(typed, skb_details_get_property_name(typed, n - 1));
  skb_details_set_title(typed, title);
  skb_details_set_author(typed, author);
  skb_details_set_notes(typed, notes);
  for (guint i = 0; i < g_list_model_get_n_items(G_LIST_MODEL(self->properties)); i++) {
    g_autoptr(Property) property = g_list_model_get_item(G_LIST_MODEL(self->properties), i);

    if (!property_add_to(property, typed, error))
      return FALSE;
  }
  read_own_fields(self, details, typed);
  skb_details_assign(details, typed);
  return TRUE;
}

static gboolean
apply_to_pack(DetailsDialog *self, GError **error)
{
  g_autoptr(SkbDetails) details = skb_details_new();
  guint n_open;

  skb_details_assign(details, document_get_details(self->document));
  if (!read_details(self, details, error) || !property_get_open_levels(details, &n_open, error))
    return FALSE;
  pack_edit_set_details(self->document, details);
  return TRUE;
}

/* Moves that were not touched stay as they are, even if they are not moves. */
static gboolean
read_solution(DetailsDialog *self, SkbLevel *metadata, GError **error)
{
  const char *typed = long_text_get_entry(self->solution_entry);

  if (g_str_equal(typed, skb_level_get_solution(metadata)))
    return TRUE;

  g_autofree char *moves = skb_moves_expand(typed, error);
  if (moves != NULL)
    skb_level_set_solution(metadata, moves);
  return moves != NULL;
}

static gboolean
apply_to_level(DetailsDialog *self, GError **error)
{
  g_autoptr(SkbLevel) metadata = metadata_new(document_get_level(self->document));

  gtk_spin_button_update(self->limit_spin);
  skb_level_set_push_limit(metadata, (guint)gtk_spin_button_get_value(self->limit_spin));
  return read_details(self, skb_level_get_details(metadata), error) &&
         skb_level_set_id(metadata, long_text_get_entry(self->id_entry), error) &&
         read_solution(self, metadata, error) &&
         level_edit_set_metadata(self->document, metadata, error);
}

static void
apply(DetailsDialog *self)
{
  g_autoptr(GError) error = NULL;

  if (self->for_level ? apply_to_level(self, &error) : apply_to_pack(self, &error))
    gtk_window_destroy(GTK_WINDOW(self));
  else
    dialog_show_error(self->error_label, error->message);
}

static void
add_empty_property(DetailsDialog *self)
{
  g_autoptr(Property) property = property_new("", "");
  guint position = g_list_model_get_n_items(G_LIST_MODEL(self->properties));

  property->wants_focus = TRUE;
  g_list_store_append(self->properties, property);
  gtk_widget_activate_action(GTK_WIDGET(self->property_list), "list.scroll-to-item", "u", position);
}

static void
fit_property_list(DetailsDialog *self)
{
  guint n_properties = g_list_model_get_n_items(G_LIST_MODEL(self->properties));
  gboolean scrolls = n_properties > MAX_UNSCROLLED;

  g_object_set(gtk_widget_get_parent(GTK_WIDGET(self->property_list)), "visible", n_properties > 0,
               "vscrollbar-policy", scrolls ? GTK_POLICY_AUTOMATIC : GTK_POLICY_NEVER,
               "height-request", scrolls ? SCROLLED_HEIGHT : -1, NULL);
}

static void
show_properties(DetailsDialog *self, const SkbDetails *details)
{
  self->properties = g_list_store_new(TYPE_PROPERTY);
  for (guint i = 0; i < skb_details_get_n_properties(details); i++) {
    const char *name = skb_details_get_property_name(details, i);
    g_autoptr(Property) property = property_new(name, skb_details_get_property(details, name));

    if (!has_own_field(self, details, name))
      g_list_store_append(self->properties, property);
  }

  g_autoptr(GtkListItemFactory) factory = property_row_make_factory(self->properties);
  g_autoptr(GtkNoSelection) model = gtk_no_selection_new(G_LIST_MODEL(self->properties));
  signal_follow(self->properties, "items-changed", fit_property_list, self);
  fit_property_list(self);
  gtk_list_view_set_factory(self->property_list, factory);
  gtk_list_view_set_model(self->property_list, GTK_SELECTION_MODEL(model));
}

static GtkWidget *
add_text_field(DetailsDialog *self, const TextField *field, const SkbDetails *details)
{
  return text_field_add(self->text_fields, g_dpgettext2(NULL, "property", field->label),
                        _(field->advice), field->has_lines, property_get(details, field->property));
}

static void
details_dialog_class_init(DetailsDialogClass *klass)
{
  template_load(klass, "details-dialog");
  template_child(klass, DetailsDialog, error_label);
  template_child(klass, DetailsDialog, title_entry);
  template_child(klass, DetailsDialog, author_entry);
  template_child(klass, DetailsDialog, notes_view);
  template_child(klass, DetailsDialog, text_fields);
  template_child(klass, DetailsDialog, level_fields);
  template_child(klass, DetailsDialog, id_entry);
  template_child(klass, DetailsDialog, limit_spin);
  template_child(klass, DetailsDialog, chapter_entry);
  template_child(klass, DetailsDialog, status_list);
  template_child(klass, DetailsDialog, solution_label);
  template_child(klass, DetailsDialog, solution_entry);
  template_child(klass, DetailsDialog, property_list);
  template_callback(klass, apply);
  template_callback(klass, add_empty_property);
}

static void
details_dialog_init(DetailsDialog *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  spin_ignore_right_click(self->limit_spin);
}

static DetailsDialog *
make_dialog(Document *document, const char *title, const SkbDetails *details, gboolean for_level)
{
  DetailsDialog *self = g_object_new(details_dialog_get_type(), "title", title, NULL);

  self->document = document;
  self->for_level = for_level;
  self->status = status_parse(property_get(details, PROPERTY_STATUS));
  long_text_set_entry(self->title_entry, skb_details_get_title(details));
  long_text_set_entry(self->author_entry, skb_details_get_author(details));
  long_text_set_view(self->notes_view, skb_details_get_notes(details));
  self->texts = for_level ? level_texts : pack_texts;
  for (guint i = 0; self->texts[i].property != NULL; i++)
    self->text_entries[i] = add_text_field(self, &self->texts[i], details);
  show_properties(self, details);
  return self;
}

void
details_dialog_show_for_pack(GtkWindow *parent, Document *document)
{
  DetailsDialog *self =
      make_dialog(document, _("Pack Details"), document_get_details(document), FALSE);

  gtk_widget_set_visible(self->level_fields, FALSE);
  gtk_widget_set_visible(self->solution_label, FALSE);
  gtk_widget_set_visible(GTK_WIDGET(self->solution_entry), FALSE);
  dialog_present(self, parent, self->title_entry);
}

void
details_dialog_show_for_level(GtkWindow *parent, Document *document)
{
  const SkbLevel *level = document_get_level(document);
  const char *solution = skb_level_get_solution(level);
  DetailsDialog *self =
      make_dialog(document, _("Level Details"), skb_level_get_details(level), TRUE);
  g_autoptr(GtkStringList) statuses = gtk_string_list_new(NULL);

  for (LevelStatus status = 0; status < N_STATUSES; status++)
    gtk_string_list_append(statuses, status_get_label(status));
  gtk_drop_down_set_model(self->status_list, G_LIST_MODEL(statuses));
  gtk_drop_down_set_selected(self->status_list, self->status);
  long_text_set_entry(self->chapter_entry, level_get_chapter(level));
  long_text_set_entry(self->id_entry, skb_level_get_id(level));
  gtk_spin_button_set_value(self->limit_spin, skb_level_get_push_limit(level));
  long_text_set_entry(self->solution_entry, solution);
  dialog_present(self, parent, self->title_entry);
}
