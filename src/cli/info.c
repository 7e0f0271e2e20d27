#include "config.h"

#include "cli/input.h"
#include "cli/json.h"
#include "cli/text.h"

#include <glib/gi18n.h>
#include <stdio.h>

static void
set_details(JsonObject *object, const SkbDetails *details)
{
  JsonObject *properties = json_object_new();

  for (guint i = 0; i < skb_details_get_n_properties(details); i++) {
    const char *name = skb_details_get_property_name(details, i);
    json_object_set_string_member(properties, name, skb_details_get_property(details, name));
  }
  json_object_set_string_member(object, "title", skb_details_get_title(details));
  json_object_set_string_member(object, "author", skb_details_get_author(details));
  json_object_set_string_member(object, "notes", skb_details_get_notes(details));
  json_object_set_object_member(object, "properties", properties);
}

static void
set_weights(JsonObject *object, const SkbLevel *level)
{
  JsonObject *weights = json_object_new();

  for (char letter[] = "A"; *letter <= 'Z'; (*letter)++)
    if (skb_level_get_weight(level, *letter) > 1)
      json_object_set_int_member(weights, letter, skb_level_get_weight(level, *letter));
  json_object_set_object_member(object, "weights", weights);
}

static void
set_move_lists(JsonObject *object, const SkbLevel *level)
{
  JsonArray *lists = json_array_new();

  for (guint i = 0; i < skb_level_get_n_move_lists(level); i++) {
    JsonObject *list = json_object_new();
    const char *name = NULL;
    gboolean must_win = FALSE;
    const char *moves = skb_level_get_move_list(level, i, &name, &must_win);

    json_object_set_string_member(list, "name", name);
    json_object_set_boolean_member(list, "must_win", must_win);
    json_object_set_string_member(list, "moves", moves);
    json_array_add_object_element(lists, list);
  }
  json_object_set_array_member(object, "move_lists", lists);
}

static JsonArray *
list_options(const SkbTarget *target)
{
  g_autoptr(GFlagsClass) flags = g_type_class_ref(SKB_TYPE_TARGET_FLAGS);
  JsonArray *options = json_array_new();

  for (guint i = 0; i < flags->n_values; i++)
    if (skb_target_get_flags(target) & flags->values[i].value)
      json_array_add_string_element(options, flags->values[i].value_nick);
  return options;
}

static void
set_targets(JsonObject *object, const SkbDetails *details)
{
  JsonArray *targets = json_array_new();

  for (guint i = 0; i < skb_details_get_n_targets(details); i++) {
    const SkbTarget *target = skb_details_get_target(details, i);
    JsonObject *item = json_describe_file(skb_target_get_path(target));

    json_object_set_string_member(item, "format", skb_target_get_format(target));
    json_object_set_array_member(item, "options", list_options(target));
    json_array_add_object_element(targets, item);
  }
  json_object_set_array_member(object, "targets", targets);
}

static JsonObject *
make_level_object(gconstpointer input, guint index)
{
  const SkbLevel *level = input_get_level(input, index);
  JsonObject *object = json_object_new();

  json_object_set_int_member(object, "level", input_get_number(input, index));
  json_object_set_string_member(object, "id", skb_level_get_id(level));
  set_details(object, skb_level_get_details(level));
  json_object_set_string_member(object, "solution", skb_level_get_solution(level));
  json_object_set_string_member(object, "needs", skb_level_get_needs(level));
  json_object_set_int_member(object, "push_limit", skb_level_get_push_limit(level));
  json_object_set_int_member(object, "width", skb_level_get_width(level));
  json_object_set_int_member(object, "height", skb_level_get_height(level));
  set_json_layer(object, level, GLYPH_LAYER_TERRAIN);
  set_json_layer(object, level, GLYPH_LAYER_GOALS);
  set_json_layer(object, level, GLYPH_LAYER_PIECES);
  set_json_layer(object, level, GLYPH_LAYER_CHANNELS);
  set_weights(object, level);
  set_move_lists(object, level);
  return object;
}

static void
print_for_programs(const Input *input)
{
  g_autoptr(JsonObject) head = json_object_new();

  set_details(head, skb_pack_get_details(input->pack));
  set_targets(head, skb_pack_get_details(input->pack));
  print_json_head(head);
  print_json_array("levels", input, input_get_n_levels(input), make_level_object);
  print_json_end();
}

/* Prints nothing for an empty value. */
static void
print_field(const char *name, const char *value)
{
  g_auto(GStrv) lines = g_strsplit(value, "\n", -1);

  for (guint i = 0; lines[i] != NULL; i++)
    /* Translators: a field's name and its value, as in "Author: Ada". */
    text_print(C_("field", "%s: %s"), name, lines[i]);
}

static void
print_details(const SkbDetails *details)
{
  print_field(_("Author"), skb_details_get_author(details));
  print_field(_("Notes"), skb_details_get_notes(details));
  for (guint i = 0; i < skb_details_get_n_properties(details); i++) {
    const char *name = skb_details_get_property_name(details, i);
    print_field(name, skb_details_get_property(details, name));
  }
}

static void
print_level(guint number, const SkbLevel *level)
{
  text_print_heading(number, level);
  print_field(_("Id"), skb_level_get_id(level));
  text_print(_("Size: %d×%d"), skb_level_get_width(level), skb_level_get_height(level));
  if (skb_level_get_push_limit(level) > 0)
    text_print(_("Push limit: %u"), skb_level_get_push_limit(level));
  for (SkbPiece letter = 'A'; letter <= 'Z'; letter++)
    if (skb_level_get_weight(level, letter) > 1)
      text_print(_("Weight of %c: %u"), (char)letter, skb_level_get_weight(level, letter));
  print_field(_("Needs"), skb_level_get_needs(level));
  print_details(skb_level_get_details(level));
  text_print_board(level);
  print_field(_("Solution"), skb_level_get_solution(level));
  for (guint i = 0; i < skb_level_get_n_move_lists(level); i++) {
    const char *name = NULL;
    gboolean must_win = FALSE;
    const char *moves = skb_level_get_move_list(level, i, &name, &must_win);

    text_print(must_win ? _("“%s” must win: %s") : _("“%s” must not win: %s"), name, moves);
  }
}

static void
print_for_people(const Input *input)
{
  const SkbDetails *details = skb_pack_get_details(input->pack);
  guint n_levels = input_get_n_levels(input);

  print_field(_("Pack"), skb_details_get_title(details));
  print_details(details);
  for (guint i = 0; i < skb_details_get_n_targets(details); i++) {
    const SkbTarget *target = skb_details_get_target(details, i);
    g_autofree char *file = g_filename_display_name(skb_target_get_path(target));

    text_print(_("Export target: %s (%s)"), file, skb_target_get_format(target));
  }
  text_print(ngettext("%u level", "%u levels", n_levels), n_levels);
  for (guint i = 0; i < n_levels; i++) {
    putchar('\n');
    print_level(input_get_number(input, i), input_get_level(input, i));
  }
}

static ExitStatus
run(Call *call, GError **error)
{
  if (!call_parse(call, NULL, 1, 1, error))
    return STATUS_FAILED;

  g_autoptr(Input) input = input_read(call, call->arguments[0], BAD_LEVELS_WARN, error);
  if (input == NULL)
    return STATUS_FAILED;
  if (call->json)
    print_for_programs(input);
  else
    print_for_people(input);
  return STATUS_YES;
}

const Command info_command = {"info", N_("FILE"), N_("Show a pack and its boards"), run};
