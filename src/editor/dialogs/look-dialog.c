#include "editor/dialogs/look-dialog.h"

#include "common/skin-property.h"
#include "editor/dialogs/file-chooser.h"
#include "editor/dialogs/message.h"
#include "editor/export/consent.h"
#include "editor/look.h"
#include "editor/miniature.h"
#include "export/export-picture.h"
#include "export/pack-place.h"

#include <glib/gi18n.h>

#define PREVIEW_WIDTH 136
#define PREVIEW_HEIGHT 104

/* One button of the dialog. */
typedef struct {
  Window *window;
  char *value; /* of the property */
  Skin *skin;
} Card;

static void
card_free(gpointer data)
{
  g_autofree Card *card = data;

  g_free(card->value);
  g_clear_pointer(&card->skin, skin_unref);
}

static const char *
get_pack_path(Window *window)
{
  return storage_get_path(window_get_storage(window));
}

static const PackSkin *
get_skin(Window *window)
{
  return look_get_skin(look_of_widget(GTK_WIDGET(window)));
}

static gboolean
set_look(Window *window, const char *value, GError **error)
{
  Document *document = window_get_document(window);
  g_autoptr(SkbDetails) details = skb_details_new();

  skb_details_assign(details, document_get_details(document));
  if (!skin_property_set(details, value, error))
    return FALSE;
  document_begin(document, _("Change the Look"));
  document_set_details(document, details);
  document_commit(document);
  return TRUE;
}

/* A picture that the designer picks needs no further consent. */
static gboolean
use_picture(Window *window, const char *path, GError **error)
{
  g_autoptr(Skin) skin = skin_load(path, error);
  g_autofree char *value = skin_property_refer(get_pack_path(window), path);

  if (skin == NULL || !set_look(window, value, error))
    return FALSE;
  if (get_skin(window)->outside != NULL)
    consent_give(get_pack_path(window), get_skin(window)->outside);
  return TRUE;
}

static void
on_picture_chosen(gpointer window, const char *path)
{
  g_autoptr(GError) error = NULL;

  if (!use_picture(window, path, &error))
    message_tell(window, _("The Skin Cannot Be Used"), error->message);
}

static void
on_template_chosen(gpointer window, const char *path)
{
  g_autoptr(GBytes) png = export_draw_template(get_skin(window)->skin, 0);
  g_autoptr(GError) error = NULL;

  if (skb_save_bytes(png, path, &error) && use_picture(window, path, &error))
    workspace_notify(window_get_workspace(window),
                     _("Paint over the template. The board follows each time you save it."));
  else
    message_tell(window, _("The Template Cannot Be Written"), error->message);
}

static void
ask_for_file(Window *window, FileQuestion question)
{
  g_autofree char *folder =
      get_pack_path(window) != NULL ? pack_dup_folder(get_pack_path(window)) : NULL;

  question.folder = folder;
  file_chooser_show(GTK_WINDOW(window), &question, window, NULL);
}

static void
choose_picture(gpointer window)
{
  ask_for_file(window, (FileQuestion){_("Choose a Skin"), GTK_FILE_CHOOSER_ACTION_OPEN,
                                      .chosen = on_picture_chosen});
}

static void
write_template(gpointer window)
{
  ask_for_file(window, (FileQuestion){_("Write a Template"), GTK_FILE_CHOOSER_ACTION_SAVE,
                                      "skin.png", .chosen = on_template_chosen});
}

static void
draw_preview(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const Card *card = data;
  gboolean dark = adw_style_manager_get_dark(adw_style_manager_get_default());

  miniature_draw_level_in(GTK_WIDGET(area), cr,
                          document_get_level(window_get_document(card->window)),
                          skin_get_theme(card->skin, dark));
}

static void
on_card_toggled(GtkToggleButton *button, const Card *card)
{
  if (gtk_toggle_button_get_active(button))
    set_look(card->window, card->value, NULL);
}

/* It takes over @skin. */
static void
add_card(GtkGrid *grid, int index, Window *window, const char *label, const char *value, Skin *skin)
{
  const char *present = skin_property_get(document_get_details(window_get_document(window)));
  Card *card = g_memdup2(&(Card){window, g_strdup(value), skin}, sizeof *card);
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 6);
  GtkWidget *preview = g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", PREVIEW_WIDTH,
                                    "content-height", PREVIEW_HEIGHT, "margin-top", 6, NULL);
  GtkWidget *button =
      g_object_new(GTK_TYPE_TOGGLE_BUTTON, "child", box, "group", gtk_grid_get_child_at(grid, 0, 0),
                   "css-classes", (const char *[]){"flat", NULL}, NULL);

  gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(preview), draw_preview, card, card_free);
  gtk_box_append(GTK_BOX(box), preview);
  gtk_box_append(GTK_BOX(box), g_object_new(GTK_TYPE_LABEL, "label", label, "ellipsize",
                                            PANGO_ELLIPSIZE_START, "max-width-chars", 1, NULL));
  gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
  gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(button),
                               index == 0 || g_ascii_strcasecmp(value, present) == 0);
  g_signal_connect(button, "toggled", G_CALLBACK(on_card_toggled), card);
  gtk_grid_attach(grid, button, index, 0, 1, 1);
}

static GtkWidget *
make_cards(Window *window)
{
  const char *const labels[] = {C_("look", "Plain"), C_("look", "Garden"), C_("look", "Dungeon")};
  const SkbDetails *details = document_get_details(window_get_document(window));
  Skin *own = get_skin(window)->skin;
  GtkGrid *grid =
      g_object_new(GTK_TYPE_GRID, "column-spacing", 6, "halign", GTK_ALIGN_CENTER, NULL);
  int n_looks = G_N_ELEMENTS(labels);

  for (int i = 0; i < n_looks; i++)
    add_card(grid, i, window, labels[i], i > 0 ? skin_built_in_names[i] : "",
             skin_new_built_in(skin_built_in_names[i]));
  if (skin_property_names_file(details))
    add_card(grid, n_looks, window, skin_property_get(details), skin_property_get(details),
             own != NULL ? skin_ref(own) : NULL);
  return GTK_WIDGET(grid);
}

void
look_dialog_show(Window *window)
{
  const char *problem = get_skin(window)->problem;
  AdwMessageDialog *dialog = message_ask(
      GTK_WINDOW(window), _("Change the Look"),
      problem != NULL
          ? problem
          : _("The board, pictures, maps and the web game all take it. A template is the chosen look as a picture to paint over."),
      (const Answer[]){{_("_Close")},
                       {_("Choose a _Picture…"), choose_picture},
                       {_("Write a _Template…"), write_template},
                       {NULL}},
      window, NULL);

  adw_message_dialog_set_extra_child(dialog, make_cards(window));
}
