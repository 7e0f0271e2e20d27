#include "editor/actions/action.h"

gboolean
call_is_editing(const Call *call)
{
  return !workspace_is_playing(call->workspace) && window_get_shown_grid(call->window) == NULL;
}

gboolean
call_is_playing_design(const Call *call)
{
  return call_is_playing(call) && workspace_get_idea(call->workspace) == NULL;
}

gboolean
call_is_playing(const Call *call)
{
  return workspace_is_playing(call->workspace);
}

const char *
call_get_text(const Call *call)
{
  return g_variant_get_string(call->parameter, NULL);
}

int
call_get_enum(const Call *call, GType type)
{
  g_autoptr(GEnumClass) values = g_type_class_ref(type);
  const GEnumValue *value = g_enum_get_value_by_nick(values, call_get_text(call));

  return value != NULL ? value->value : 0;
}

GVariant *
state_from_enum(GType type, int value)
{
  g_autoptr(GEnumClass) values = g_type_class_ref(type);

  return g_variant_new_string(g_enum_get_value(values, value)->value_nick);
}
