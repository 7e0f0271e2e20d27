#include "editor/window.h"

#include "common/property.h"
#include "document/signals.h"
#include "editor/accessible.h"
#include "editor/dialogs/message.h"
#include "editor/files/open-menu.h"
#include "editor/focus.h"
#include "editor/ideas/idea-bar.h"
#include "editor/ideas/ideas-page.h"
#include "editor/insights/pin-marks.h"
#include "editor/keys/tooltips.h"
#include "editor/label.h"
#include "editor/look.h"
#include "editor/panels/plan-panel.h"
#include "editor/panels/tool-bar.h"
#include "editor/panels/win-bar.h"
#include "editor/playtests/playtests-page.h"
#include "editor/settings.h"
#include "editor/style.h"
#include "editor/template.h"
#include "editor/user-text.h"
#include "export/export-picture.h"

#include <glib/gi18n.h>

/* A window that is narrower or lower than this has the style class "compact". */
#define ROOMY_WIDTH 1000
#define ROOMY_HEIGHT 600

struct _Window {
  AdwApplicationWindow parent;
  Workspace *workspace;
  Storage *storage;
  Recovery *recovery;
  ReportAnalysis *report_analysis;
  Notices *notices;

  AdwSplitButton *open_button;
  GtkMenuButton *menu_button;
  GtkWidget *save_button;
  GtkWidget *export_button;
  GtkWidget *undo_button;
  GtkWidget *redo_button;
  GtkLabel *name_label;
  GtkLabel *place_label;
  GtkRevealer *disk_banner;
  GtkLabel *disk_label;
  GtkWidget *reload_button;
  GtkStack *bars;
  GtkLabel *notes_label;
  AdwToastOverlay *toasts;
  Sidebar *sidebar;
  ToolBar *tool_bar;
  PlayBar *play_bar;
  GtkScrolledWindow *scroller;
  PanelLayout *panel_layout;
  GtkWidget *panel_switcher;
  GtkStack *panels;
  Canvas *canvas;
  SelectionBar *selection_bar;
  WinBar *win_bar;
  PlanPanel *plan_panel;
  InsightsPanel *insights_panel;
  IdeasPage *ideas_page;
  IdeaBar *idea_bar;
  PlaytestsPage *playtests_page;
  StatusBar *status_bar;
  AdwToastOverlay *grid_page;
};

G_DEFINE_FINAL_TYPE(Window, window, ADW_TYPE_APPLICATION_WINDOW)

static guint view_changed_signal;

static void
show_title(Window *self)
{
  Document *document = window_get_document(self);
  g_autofree char *name = storage_dup_name(self->storage);
  g_autofree char *shown = user_text_dup_name(name);
  g_autofree char *marked =
      g_strconcat(storage_has_unsaved_work(self->storage) ? "• " : "", shown, NULL);
  g_autofree char *title = user_text_dup_message(marked);
  g_autofree char *place = g_strdup_printf(_("Level %u of %u"), document_get_index(document) + 1,
                                           document_get_n_levels(document));
  const char *path = storage_get_path(self->storage);
  g_autofree char *file = path != NULL ? g_filename_display_name(path) : NULL;

  gtk_window_set_title(GTK_WINDOW(self), title);
  gtk_label_set_text(self->name_label, title);
  label_set_tooltip(self->name_label, file);
  gtk_label_set_text(self->place_label, place);
}

static void
show_history(Window *self)
{
  gboolean playing = workspace_is_playing(self->workspace);
  const char *undo = playing ? NULL : document_get_undo_label(window_get_document(self));
  const char *redo = playing ? NULL : document_get_redo_label(window_get_document(self));
  /* Translators: %s is the name of an edit, such as "Paint". */
  g_autofree char *undo_words =
      undo != NULL ? g_strdup_printf(_("Undo “%s”"), undo) : g_strdup(_("Undo"));
  /* Translators: %s is the name of an edit, such as "Paint". */
  g_autofree char *redo_words =
      redo != NULL ? g_strdup_printf(_("Redo “%s”"), redo) : g_strdup(_("Redo"));

  tooltip_set(self->undo_button, undo_words);
  tooltip_set(self->redo_button, redo_words);
}

static char *
dup_remarks_line(const SkbDetails *details)
{
  g_autofree char *line = user_text_dup_line(property_get(details, PROPERTY_REMARKS), 1000);

  /* Translators: %s is what the designer wrote about a level, which no player sees. */
  return *line != '\0' ? g_strdup_printf(_("Remarks: %s"), line) : g_strdup("");
}

static void
show_notes(Window *self)
{
  const SkbDetails *details = skb_level_get_details(document_get_level(window_get_document(self)));
  g_autofree char *notes = g_strstrip(user_text_dup_line(skb_details_get_notes(details), 1000));
  g_autofree char *remarks = dup_remarks_line(details);
  g_autofree char *text = g_strstrip(g_strjoin("\n", notes, remarks, NULL));

  gtk_label_set_text(self->notes_label, text);
  gtk_widget_set_visible(GTK_WIDGET(self->notes_label),
                         *text != '\0' && workspace_get_idea(self->workspace) == NULL &&
                             g_settings_get_boolean(settings_get(), "show-notes"));
}

static void
refresh(Window *self)
{
  show_title(self);
  show_history(self);
  show_notes(self);
  gtk_stack_set_visible_child_name(self->bars,
                                   workspace_is_playing(self->workspace) ? "play" : "edit");
}

static void
on_storage_changed(Window *self)
{
  gboolean missing = storage_is_missing(self->storage);
  gboolean changed = missing || storage_is_changed_on_disk(self->storage);

  show_title(self);
  gtk_label_set_text(self->disk_label,
                     missing ? _("The pack was deleted or moved on disk. Save it to keep it.")
                             : _("Another program has changed this file."));
  gtk_widget_set_visible(self->reload_button, !missing);
  /* A screen reader would read a banner that is merely folded away. */
  gtk_widget_set_visible(GTK_WIDGET(self->disk_banner), changed);
  gtk_revealer_set_reveal_child(self->disk_banner, changed);
}

static void
show_icon_or_label(gpointer button, gboolean as_icon, const char *icon, const char *label)
{
  g_object_set(button, as_icon ? "icon-name" : "label", as_icon ? icon : label, NULL);
}

static void
set_compact(Window *self, gboolean compact)
{
  if (compact == gtk_widget_has_css_class(GTK_WIDGET(self), "compact"))
    return;
  style_set_class(GTK_WIDGET(self), "compact", compact);
  tool_bar_set_compact(self->tool_bar, compact);
  status_bar_set_compact(self->status_bar, compact);
  show_icon_or_label(self->open_button, compact, "document-open-symbolic", _("Open"));
  show_icon_or_label(self->save_button, compact, "document-save-symbolic", _("Save"));
  show_icon_or_label(self->export_button, compact, "skb-export-symbolic", _("Export…"));
  accessible_name_controls(gtk_widget_get_ancestor(self->save_button, ADW_TYPE_HEADER_BAR));
}

static void
follow_size(Window *self)
{
  int width = 0;
  int height = 0;
  GdkSurface *surface = gtk_native_get_surface(GTK_NATIVE(self));

  gtk_window_get_default_size(GTK_WINDOW(self), &width, &height);
  if (surface != NULL && gtk_widget_get_mapped(GTK_WIDGET(self))) {
    width = gdk_surface_get_width(surface);
    height = gdk_surface_get_height(surface);
  }
  set_compact(self, width < ROOMY_WIDTH || height < ROOMY_HEIGHT);
}

static void
on_realized(Window *self)
{
  GdkSurface *surface = gtk_native_get_surface(GTK_NATIVE(self));

  signal_follow(surface, "notify::width", follow_size, self);
  signal_follow(surface, "notify::height", follow_size, self);
  follow_size(self);
}

/* A panel that goes may have had the focus. */
static void
keep_focus(Window *self)
{
  GtkWidget *focus = gtk_window_get_focus(GTK_WINDOW(self));

  if (window_get_shown_grid(self) == NULL && (focus == NULL || !gtk_widget_get_mapped(focus)))
    window_focus_canvas(self);
}

static void
window_finalize(GObject *object)
{
  Window *self = APP_WINDOW(object);

  g_object_unref(self->notices);
  g_object_unref(self->report_analysis);
  g_object_unref(self->recovery);
  g_object_unref(self->storage);
  g_object_unref(self->workspace);
  G_OBJECT_CLASS(window_parent_class)->finalize(object);
}

static void
window_class_init(WindowClass *klass)
{
  const GType parts[] = {TYPE_SIDEBAR,    TYPE_TOOL_BAR,       TYPE_PLAY_BAR,
                         TYPE_CANVAS,     TYPE_SELECTION_BAR,  TYPE_WIN_BAR,
                         TYPE_PLAN_PANEL, TYPE_INSIGHTS_PANEL, TYPE_PLAYTESTS_PAGE,
                         TYPE_STATUS_BAR, TYPE_PANEL_LAYOUT,   TYPE_IDEAS_PAGE,
                         TYPE_IDEA_BAR};

  G_OBJECT_CLASS(klass)->finalize = window_finalize;
  for (gsize i = 0; i < G_N_ELEMENTS(parts); i++)
    g_type_ensure(parts[i]);

  template_load(klass, "window");
  template_child(klass, Window, open_button);
  template_child(klass, Window, menu_button);
  template_child(klass, Window, save_button);
  template_child(klass, Window, export_button);
  template_child(klass, Window, undo_button);
  template_child(klass, Window, redo_button);
  template_child(klass, Window, name_label);
  template_child(klass, Window, place_label);
  template_child(klass, Window, disk_banner);
  template_child(klass, Window, disk_label);
  template_child(klass, Window, reload_button);
  template_child(klass, Window, bars);
  template_child(klass, Window, notes_label);
  template_child(klass, Window, toasts);
  template_child(klass, Window, sidebar);
  template_child(klass, Window, tool_bar);
  template_child(klass, Window, play_bar);
  template_child(klass, Window, scroller);
  template_child(klass, Window, panel_layout);
  template_child(klass, Window, panel_switcher);
  template_child(klass, Window, panels);
  template_child(klass, Window, canvas);
  template_child(klass, Window, selection_bar);
  template_child(klass, Window, win_bar);
  template_child(klass, Window, plan_panel);
  template_child(klass, Window, insights_panel);
  template_child(klass, Window, ideas_page);
  template_child(klass, Window, idea_bar);
  template_child(klass, Window, playtests_page);
  template_child(klass, Window, status_bar);
  template_child(klass, Window, grid_page);
  view_changed_signal = signal_declare(klass, "view-changed", G_TYPE_NONE);
}

/* The menu waits until it is opened, which keeps its widgets out of the start-up time. */
static void
make_main_menu(GtkMenuButton *button, gpointer canvas)
{
  if (gtk_menu_button_get_popover(button) != NULL)
    return;

  g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource(RESOURCES "main-menu.ui");
  gtk_menu_button_set_menu_model(button,
                                 G_MENU_MODEL(gtk_builder_get_object(builder, "main_menu")));
  focus_keep_at(GTK_WIDGET(button), canvas);
}

static void
window_init(Window *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  /* The board does not mirror, so its scroll bar must not. */
  gtk_widget_set_direction(
      gtk_widget_get_first_child(gtk_scrolled_window_get_hscrollbar(self->scroller)),
      GTK_TEXT_DIR_LTR);
  /* Four tabs fit only if each is as wide as its own title. */
  gtk_box_layout_set_homogeneous(
      GTK_BOX_LAYOUT(gtk_widget_get_layout_manager(self->panel_switcher)), FALSE);
  panel_layout_start(self->panel_layout);
  signal_follow(self->panel_layout, "changed", keep_focus, self);
  g_signal_connect(self, "realize", G_CALLBACK(on_realized), NULL);
  open_menu_install(self->open_button);
  tooltips_add_keys(GTK_WIDGET(self));
}

static void
tell_report_failure(Window *self, const char *message)
{
  message_tell(GTK_WINDOW(self), _("Playtest Reports"), message);
}

static void
bind_reports(Window *self)
{
  g_autoptr(ReportStore) store = report_store_new(window_get_document(self), self->storage);

  self->report_analysis = report_analysis_new(window_get_document(self), store);
  playtests_page_bind(self->playtests_page, self->canvas, self->report_analysis);
  signal_follow(store, "added", window_show_playtests, self);
  signal_follow(store, "added", notices_show, self->notices);
  signal_follow(store, "failed", tell_report_failure, self);
}

static void
bind_look(Window *self)
{
  Look *look = look_attach(GTK_WINDOW(self), window_get_document(self), self->storage);

  signal_follow(look, "failed", notices_show, self->notices);
  signal_follow(look, "mended", notices_withdraw, self->notices);
}

static void
show_ideas_page(Window *self)
{
  panel_layout_show(self->panel_layout, PANEL_PAGES, TRUE);
  gtk_stack_set_visible_child_name(self->panels, "ideas");
}

/* The lock brush has its button on that page. */
static void
on_tool_changed(Window *self, Toolbox *toolbox)
{
  if (toolbox_get_tool(toolbox) == TOOL_LOCK)
    show_ideas_page(self);
}

static void
bind_ideas(Window *self)
{
  g_autoptr(IdeaFinder) finder = idea_finder_new(self->workspace);

  ideas_page_bind(self->ideas_page, self->canvas, finder);
  idea_bar_bind(self->idea_bar, finder);
  signal_follow(workspace_get_toolbox(self->workspace), "changed", on_tool_changed, self);
}

/* While an idea is tried out, the list of the others stays. */
static void
on_bumped(Window *self)
{
  if (workspace_get_idea(self->workspace) == NULL)
    window_show_plan(self);
}

/* On another page, nothing would say why the board is in mid-move. */
static void
end_stepping(Window *self)
{
  Proposal *proposal = workspace_get_proposal(self->workspace);

  if (proposal_get_stage_index(proposal) > 0)
    proposal_step(proposal, -G_MAXINT);
}

static void
bind_pack(Window *self, const SkbPack *pack)
{
  self->workspace = workspace_new(pack);
  self->storage = storage_new(window_get_document(self), export_complete_tileset);
  self->recovery = recovery_new(window_get_document(self), self->storage);
  self->notices = notices_new(self->workspace, self->toasts);

  g_autoptr(Pins) pins = pins_new(self->workspace);
  canvas_bind(self->canvas, self->workspace);
  sidebar_bind(self->sidebar, self->workspace);
  tool_bar_bind(self->tool_bar, self->workspace);
  play_bar_bind(self->play_bar, self->workspace, pins);
  selection_bar_bind(self->selection_bar, self->workspace);
  win_bar_bind(self->win_bar, self->workspace);
  plan_panel_bind(self->plan_panel, self->workspace, pins);
  insights_panel_bind(self->insights_panel, self->canvas, pins);
  bind_ideas(self);
  bind_reports(self);
  pin_marks_bind(self->canvas, pins);
  status_bar_bind(self->status_bar, self->workspace);
  gtk_menu_button_set_create_popup_func(self->menu_button, make_main_menu, self->canvas, NULL);
  accessible_name_controls(GTK_WIDGET(self));
  focus_keep_at(GTK_WIDGET(self), GTK_WIDGET(self->canvas));

  signal_follow(self->workspace, "board-changed", refresh, self);
  signal_follow(window_get_document(self), "changed", refresh, self);
  signal_follow(settings_get(), "changed::show-notes", show_notes, self);
  signal_follow(self->storage, "changed", on_storage_changed, self);
  signal_follow(self, "notify::is-active", storage_look_for_file, self->storage);
  signal_follow(self->workspace, "notice", notices_show, self->notices);
  bind_look(self);
  signal_follow(self->recovery, "failed", notices_show, self->notices);
  signal_follow(workspace_get_play_mode(self->workspace), "bumped", on_bumped, self);
  signal_follow(self->panels, "notify::visible-child", end_stepping, self);
  signal_follow(self, "view-changed", end_stepping, self);
  signal_follow(self->sidebar, "level-chosen", window_focus_canvas, self);
  refresh(self);
}

Window *
window_new(GtkApplication *application, const SkbPack *pack)
{
  GSettings *settings = settings_get();
  Window *self = g_object_new(TYPE_WINDOW, "application", application, "default-width",
                              g_settings_get_int(settings, "window-width"), "default-height",
                              g_settings_get_int(settings, "window-height"), "maximized",
                              g_settings_get_boolean(settings, "window-maximized"), NULL);

  /* A dialog blocks only the windows of its group. */
  g_autoptr(GtkWindowGroup) group = gtk_window_group_new();
  gtk_window_group_add_window(group, GTK_WINDOW(self));

  bind_pack(self, pack);
  window_focus_canvas(self);
  return self;
}

Workspace *
window_get_workspace(Window *self)
{
  return self->workspace;
}

Storage *
window_get_storage(Window *self)
{
  return self->storage;
}

Recovery *
window_get_recovery(Window *self)
{
  return self->recovery;
}

ReportStore *
window_get_report_store(Window *self)
{
  return report_analysis_get_store(self->report_analysis);
}

ReportAnalysis *
window_get_report_analysis(Window *self)
{
  return self->report_analysis;
}

Canvas *
window_get_canvas(Window *self)
{
  return self->canvas;
}

InsightsPanel *
window_get_insights_panel(Window *self)
{
  return self->insights_panel;
}

PanelLayout *
window_get_panel_layout(Window *self)
{
  return self->panel_layout;
}

PlayBar *
window_get_play_bar(Window *self)
{
  return self->play_bar;
}

SelectionBar *
window_get_selection_bar(Window *self)
{
  return self->selection_bar;
}

Sidebar *
window_get_sidebar(Window *self)
{
  return self->sidebar;
}

StatusBar *
window_get_status_bar(Window *self)
{
  return self->status_bar;
}

Document *
window_get_document(Window *self)
{
  return workspace_get_document(self->workspace);
}

Notices *
window_get_notices(Window *self)
{
  return self->notices;
}

GtkWidget *
window_get_grid_page(Window *self)
{
  return GTK_WIDGET(self->grid_page);
}

PackGrid *
window_get_shown_grid(Window *self)
{
  return gtk_widget_get_visible(GTK_WIDGET(self->grid_page))
             ? APP_PACK_GRID(adw_toast_overlay_get_child(self->grid_page))
             : NULL;
}

static void
set_grid_shown(Window *self, gboolean shown)
{
  GtkWidget *panels = GTK_WIDGET(self->panel_layout);

  if (shown == (window_get_shown_grid(self) != NULL))
    return;
  notices_set_overlay(self->notices, shown ? self->grid_page : self->toasts);
  gtk_widget_set_visible(panels, !shown);
  /* A menu that closes would give the keys to the hidden board. */
  gtk_widget_set_can_focus(panels, !shown);
  gtk_widget_set_visible(GTK_WIDGET(self->status_bar), !shown);
  gtk_widget_set_visible(GTK_WIDGET(self->grid_page), shown);
  g_signal_emit(self, view_changed_signal, 0);
}

void
window_show_grid(Window *self)
{
  workspace_edit(self->workspace);
  toolbox_cancel(workspace_get_toolbox(self->workspace));
  if (adw_toast_overlay_get_child(self->grid_page) == NULL)
    adw_toast_overlay_set_child(self->grid_page,
                                GTK_WIDGET(pack_grid_new(self->workspace, self->report_analysis)));
  set_grid_shown(self, TRUE);
}

void
window_show_plan(Window *self)
{
  gtk_stack_set_visible_child_name(self->panels, "plan");
}

void
window_show_ideas(Window *self)
{
  window_focus_canvas(self);
  show_ideas_page(self);
  ideas_page_focus(self->ideas_page);
}

void
window_show_playtests(Window *self)
{
  panel_layout_show(self->panel_layout, PANEL_PAGES, TRUE);
  gtk_stack_set_visible_child_name(self->panels, "playtests");
}

void
window_focus_canvas(Window *self)
{
  set_grid_shown(self, FALSE);
  gtk_widget_grab_focus(GTK_WIDGET(self->canvas));
}
