#include "cli/json.h"

#include "export/export-json.h"

#include <stdio.h>

void
print_json(JsonObject *object)
{
  g_autofree char *text = export_dup_json(object, "");

  puts(text);
  fflush(stdout);
}

JsonObject *
json_describe_file(const char *path)
{
  JsonObject *object = json_object_new();
  g_autofree char *name = g_filename_display_name(path);

  json_object_set_string_member(object, "file", name);
  return object;
}

void
print_json_written(const char *path, guint n_levels)
{
  g_autoptr(JsonObject) object = json_describe_file(path);

  json_object_set_int_member(object, "levels", n_levels);
  print_json(object);
}

void
print_json_head(JsonObject *head)
{
  g_autofree char *text = export_dup_json(head, "");

  fwrite(text, 1, strlen(text) - strlen("}"), stdout);
}

void
print_json_array(const char *name, gconstpointer items, guint n_items, JsonItemFunc make_item)
{
  printf(",\"%s\":[", name);
  for (guint i = 0; i < n_items; i++) {
    g_autoptr(JsonObject) item = make_item(items, i);
    g_autofree char *text = export_dup_json(item, "");
    printf("%s%s", i > 0 ? "," : "", text);
  }
  putchar(']');
}

void
print_json_numbers(const char *name, const GArray *numbers)
{
  printf(",\"%s\":[", name);
  for (guint i = 0; i < numbers->len; i++)
    printf("%s%u", i > 0 ? "," : "", g_array_index(numbers, guint, i));
  putchar(']');
}

void
print_json_cells(const char *name, const SkbPoint *cells, guint n_cells)
{
  printf(",\"%s\":[", name);
  for (guint i = 0; i < n_cells; i++)
    printf("%s[%d,%d]", i > 0 ? "," : "", cells[i].x, cells[i].y);
  putchar(']');
}

void
print_json_end(void)
{
  puts("}");
}

void
set_json_cell(JsonObject *object, const char *name, const SkbPoint *cell)
{
  if (cell == NULL) {
    json_object_set_null_member(object, name);
    return;
  }

  JsonArray *pair = json_array_sized_new(2);
  json_array_add_int_element(pair, cell->x);
  json_array_add_int_element(pair, cell->y);
  json_object_set_array_member(object, name, pair);
}

void
set_json_layer(JsonObject *object, const SkbLevel *level, GlyphLayer layer)
{
  static const char *const names[] = {
      [GLYPH_LAYER_TERRAIN] = "terrain",
      [GLYPH_LAYER_GOALS] = "goals",
      [GLYPH_LAYER_PIECES] = "pieces",
      [GLYPH_LAYER_CHANNELS] = "channels",
  };
  int width = skb_level_get_width(level);
  g_autofree char *row = g_malloc0(width + 1);
  JsonArray *rows = json_array_new();

  for (int y = 0; y < skb_level_get_height(level); y++) {
    for (int x = 0; x < width; x++)
      row[x] = glyph_layer_get(level, layer, (SkbPoint){x, y});
    json_array_add_string_element(rows, row);
  }
  json_object_set_array_member(object, names[layer], rows);
}

const char *
enum_get_nick(GType enum_type, int value)
{
  g_autoptr(GEnumClass) values = g_type_class_ref(enum_type);

  return g_enum_get_value(values, value)->value_nick;
}
