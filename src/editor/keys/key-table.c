#include "editor/keys/key-table.h"

#include "document/tools/materials.h"
#include "editor/label.h"

#include <glib/gi18n.h>

static const Key window_keys[] = {
    {IN_WINDOW, "<Control>n", "win.new", N_("New pack")},
    {IN_WINDOW, "<Control>o", "win.open", N_("Open")},
    {IN_WINDOW, "<Control>s", "win.save", N_("Save")},
    {IN_WINDOW, "<Control><Shift>s", "win.save-as", N_("Save as")},
    {IN_WINDOW, "<Control>e", "win.export", N_("Export")},
    {IN_WINDOW, "<Control><Shift>e", "win.export-targets", N_("Export all targets")},
    {IN_WINDOW, "<Control>z", "win.undo", N_("Undo")},
    {IN_WINDOW, "<Control><Shift>z|<Control>y", "win.redo", N_("Redo")},
    {IN_WINDOW, "<Control>g|<Shift>F9", "win.pack-overview", N_("Show the whole pack, or leave it"),
     "win.mode::pack"},
    {IN_WINDOW, "F5", "win.toggle-mode", N_("Edit or play"), "win.mode"},
    {IN_WINDOW, "<Control>question", "win.shortcuts", N_("Keyboard shortcuts")},
    {IN_WINDOW, "<Control>w", "window.close", N_("Close the window")},
    {IN_WINDOW, "<Control>q", "app.quit", N_("Quit")},
    {0},
};

static const Key canvas_keys[] = {
    {IN_CANVAS, "<Shift>Left", "win.propose-from-pusher::left", N_("Propose a push"),
     "win.propose::left"},
    {IN_CANVAS, "<Shift>Right", "win.propose-from-pusher::right", SAME_LINE, "win.propose::right"},
    {IN_CANVAS, "<Shift>Up", "win.propose-from-pusher::up", NULL, "win.propose::up"},
    {IN_CANVAS, "<Shift>Down", "win.propose-from-pusher::down", NULL, "win.propose::down"},
    {IN_CANVAS, "comma", "win.step-back(-1)", N_("Step back or forward")},
    {IN_CANVAS, "period", "win.step-forward(1)", SAME_LINE},
    {IN_CANVAS, "less|<Alt>comma", "win.wave-back", N_("Step by a whole wave")},
    {IN_CANVAS, "greater|<Alt>period", "win.wave-forward", SAME_LINE},
    {IN_CANVAS, "Escape", "win.cancel", N_("Cancel or clear")},
    {IN_CANVAS, "Page_Up", "win.go-to-level(-1)", N_("Previous or next level")},
    {IN_CANVAS, "Page_Down", "win.go-to-level(1)", SAME_LINE},
    {IN_WINDOW, "<Control>plus|<Control>equal <Control>KP_Add", "win.zoom(1)",
     N_("Zoom in or out")},
    {IN_WINDOW, "<Control>minus|<Control>KP_Subtract", "win.zoom(-1)", SAME_LINE},
    {IN_WINDOW, "<Control>0|<Control>KP_0", "win.zoom(0)", N_("Fit the board")},
    {IN_WINDOW, "F6", "win.focus-canvas", N_("Go to the board")},
    {IN_WINDOW, "F3", "win.show-levels", N_("Show or hide the levels")},
    {IN_WINDOW, "F4", "win.show-pages", N_("Show or hide the side panel")},
    {IN_WINDOW, "F8", "win.problems", N_("Show the problems")},
    {IN_WINDOW, "F7", "win.verdict", N_("Show the verdict")},
    {IN_WINDOW, "F9", "win.insights", N_("Go to Insights, or leave it")},
    {IN_WINDOW, "<Control>i", "win.show-ideas", N_("Go to Ideas")},
    {IN_WINDOW, "<Control>F9", "win.show-playtests", N_("Show the playtests")},
    {0},
};

static const Key painting_keys[] = {
    {IN_EDIT, "<Shift>a...<Shift>z", NULL, N_("Pick a letter")},
    {IN_HAND, "n", "win.letter('')", N_("Fresh letters, or a goal for any box")},
    {IN_EDIT, "Left", "win.move-cursor::left", N_("Move the cursor")},
    {IN_EDIT, "Right", "win.move-cursor::right", SAME_LINE},
    {IN_EDIT, "Up", "win.move-cursor::up"},
    {IN_EDIT, "Down", "win.move-cursor::down"},
    {IN_EDIT, "space|Return KP_Enter", "win.use-tool", N_("Use the tool at the cursor")},
    {0},
};

static const Key mechanics_keys[] = {
    {IN_EDIT, "<Control>1...9", NULL, N_("Pick a channel")},
    {IN_EDIT, "w", "win.choose-weight", N_("Weigh the box")},
    {IN_EDIT, "plus|equal KP_Add", "win.add-weight(1)", N_("Make it heavier or lighter")},
    {IN_EDIT, "minus|KP_Subtract", "win.add-weight(-1)", SAME_LINE},
    {0},
};

static const Key tool_keys[] = {
    {IN_EDIT, "b", "win.tool::brush", N_("Brush")},
    {IN_EDIT, "l", "win.tool::line", N_("Line")},
    {IN_EDIT, "p", "win.tool::rectangle", N_("Rectangle")},
    {IN_EDIT, "f", "win.tool::fill", N_("Fill")},
    {IN_HAND, "e", "win.tool::eraser", N_("Eraser")},
    {IN_EDIT, "r", "win.tool::select", N_("Select")},
    {IN_EDIT, "m", "win.tool::move", N_("Move")},
    {IN_EDIT, "t", "win.tool::probe", N_("Probe")},
    {IN_EDIT, "i", "win.tool::picker", N_("Picker")},
    {IN_EDIT, "q", "win.tool::lock", N_("Lock cells for ideas")},
    {0},
};

static const Key selection_keys[] = {
    {IN_EDIT, "<Control>Left", "win.extend-selection::left", N_("Extend the selection")},
    {IN_EDIT, "<Control>Right", "win.extend-selection::right", SAME_LINE},
    {IN_EDIT, "<Control>Up", "win.extend-selection::up"},
    {IN_EDIT, "<Control>Down", "win.extend-selection::down"},
    {IN_WINDOW, "<Control>a", "win.select-all", N_("Select all")},
    {IN_WINDOW, "<Control>x", "win.cut", N_("Cut, copy, paste")},
    {IN_WINDOW, "<Control>c", "win.copy", SAME_LINE},
    {IN_WINDOW, "<Control>v", "win.paste", SAME_LINE},
    {IN_EDIT, "Delete|BackSpace", "win.delete", N_("Delete")},
    {IN_EDIT, "z", "win.turn::rotate-right", N_("Rotate")},
    {IN_EDIT, "x", "win.turn::flip-horizontal", N_("Flip")},
    {IN_EDIT, "y", "win.turn::flip-vertical", SAME_LINE},
    {IN_WINDOW, "<Control>d", "win.duplicate-box", N_("Duplicate the box")},
    {IN_EDIT, "c", "win.choose-letter", N_("Change its letter")},
    {IN_EDIT, "g", "win.stamp-goals", N_("Stamp it as goals")},
    {IN_EDIT, "k", "win.split-box", N_("Split it")},
    {IN_EDIT, "j", "win.merge-box", N_("Merge it with another")},
    {IN_EDIT, "d", "win.dead-cells", N_("Show its dead places")},
    {0},
};

static const Key line_keys[] = {
    {IN_EDIT, "<Alt>Left", "win.insert-line::left", N_("Insert a column")},
    {IN_EDIT, "<Alt>Right", "win.insert-line::right", SAME_LINE},
    {IN_EDIT, "<Alt>Up", "win.insert-line::up", N_("Insert a row")},
    {IN_EDIT, "<Alt>Down", "win.insert-line::down", SAME_LINE},
    {IN_EDIT, "<Control>Delete", "win.delete-columns", N_("Delete the column")},
    {IN_EDIT, "<Shift>Delete", "win.delete-rows", N_("Delete the row")},
    {0},
};

static const Key level_keys[] = {
    {IN_WINDOW, "<Control>t", "win.add-level", N_("New level")},
    {IN_WINDOW, "<Control><Shift>v", "win.paste-level", N_("Paste as a new level")},
    {IN_WINDOW, "F2", "win.level-details", N_("Rename and details")},
    {IN_WINDOW, "<Shift>F2", "win.rename-level", N_("Edit the title in place")},
    {IN_WINDOW_FIRST, "<Control><Shift>Page_Up", "win.move-level(-1)",
     N_("Move the level up or down")},
    {IN_WINDOW_FIRST, "<Control><Shift>Page_Down", "win.move-level(1)", SAME_LINE},
    {IN_WINDOW, "<Control>f", "win.focus-filter", N_("Filter by title")},
    {IN_WINDOW, "<Control>r", "win.resize", N_("Resize the board")},
    {IN_SIDEBAR, "Delete", "win.delete-level"},
    {IN_GRID, "<Control>d", "win.duplicate-level", N_("Duplicate, in the pack view")},
    {IN_GRID, "Delete", "win.delete-level"},
    {IN_GRID, "Escape", "win.focus-canvas"},
    {0},
};

static const Key play_keys[] = {
    {IN_PLAY, "Up w", "win.move::up", N_("Move")},
    {IN_PLAY, "Left a", "win.move::left"},
    {IN_PLAY, "Down s", "win.move::down"},
    {IN_PLAY, "Right d", "win.move::right"},
    {IN_PLAY, "Return|KP_Enter", "win.commit", N_("Make the proposed move")},
    {IN_PLAY, "z u|BackSpace", "win.undo", N_("Undo a move")},
    {IN_PLAY, "y", "win.redo", N_("Redo a move")},
    {IN_PLAY, "r", "win.restart", N_("Restart")},
    {IN_PLAY, "h", "win.hint", N_("Hint")},
    {IN_PLAY, "space", "win.replay", N_("Replay the timeline")},
    {IN_PLAY, "<Control>c <Control>v", NULL, N_("Copy or paste moves")},
    {0},
};

/* The table lives as long as the program, and so do its strings. */
static void
add_row(GArray *rows, const char *keys, const char *action, const char *title)
{
  Key row = {IN_HAND, g_intern_string(keys), g_intern_string(action), g_intern_string(title)};

  g_array_append_val(rows, row);
}

/* In the palette's order. Few letters are free, so the later materials have Alt and a digit. Those
 * are on every layout, which the terrains' glyphs are not. */
static const char material_keys[] = "1234567890osh";

#define N_PLAIN_KEYS (sizeof material_keys - 1)
#define N_MATERIAL_KEYS (N_PLAIN_KEYS + 9)

static char *
dup_material_keys(Material material)
{
  if (material >= N_PLAIN_KEYS) {
    int digit = (int)(material - N_PLAIN_KEYS) + 1;

    return g_strdup_printf("<Alt>%d|<Alt>KP_%d", digit, digit);
  }

  char key = material_keys[material];
  return g_ascii_isdigit(key) ? g_strdup_printf("%c|KP_%c", key, key) : g_strdup_printf("%c", key);
}

static void
add_material_row(GArray *rows, Material material)
{
  PaintSettings settings = {.material = material, .goal = SKB_GOAL_PLAIN};
  g_autofree char *title = label_dup_ink(paint_settings_get_ink(&settings, SKB_PIECE_NONE));
  g_autofree char *action = g_strdup_printf("win.material(%d)", material);
  g_autofree char *keys = dup_material_keys(material);

  add_row(rows, keys, action, title);
}

static const Key *
make_material_keys(void)
{
  GArray *rows = g_array_new(TRUE, TRUE, sizeof(Key));

  for (Material material = 0; material < MIN(material_count(), N_MATERIAL_KEYS); material++)
    add_material_row(rows, material);
  for (int letter = 'A'; letter <= 'Z'; letter++) {
    g_autofree char *keys = g_strdup_printf("<Shift>%c", g_ascii_tolower(letter));
    g_autofree char *action = g_strdup_printf("win.letter::%c", letter);

    add_row(rows, keys, action, NULL);
  }
  for (int channel = 1; channel <= SKB_MAX_CHANNEL; channel++) {
    g_autofree char *keys = g_strdup_printf("<Control>%d|<Control>KP_%d", channel, channel);
    g_autofree char *action = g_strdup_printf("win.channel::%d", channel);

    add_row(rows, keys, action, NULL);
  }
  return (const Key *)g_array_free(rows, FALSE);
}

const KeyGroup *
key_table_get(void)
{
  static KeyGroup groups[] = {
      {N_("Window"), window_keys},
      {N_("Canvas"), canvas_keys},
      {N_("Materials")},
      {N_("Mechanics"), mechanics_keys},
      {N_("Painting"), painting_keys},
      {N_("Tools"), tool_keys},
      {N_("Selection"), selection_keys},
      {N_("Rows and Columns"), line_keys},
      {N_("Levels"), level_keys},
      {N_("Playing"), play_keys},
      {NULL},
  };

  for (KeyGroup *group = groups; group->title != NULL; group++)
    if (group->rows == NULL)
      group->rows = make_material_keys();
  return groups;
}
