#include "kit/pack.h"

#include "core/span.h"

#include <string.h>

void
skp_pack_free(SkpPack *pack)
{
  if (pack == NULL)
    return;
  for (unsigned i = 0; i < pack->levels.length; i++)
    core_free(pack->levels.items[i].cells);
  core_free(pack->levels.items);
  core_free(pack->texts.items);
  core_free(pack->characters);
  core_free(pack);
}

int
skp_pack_count(const SkpPack *pack)
{
  return (int)pack->levels.length;
}

/* The first text of that level or a later one. */
static unsigned
find_first_text(const SkpPack *pack, int level)
{
  unsigned first = 0;

  for (unsigned end = pack->texts.length; first < end;) {
    unsigned middle = first + (end - first) / 2;
    if (pack->texts.items[middle].level < level)
      first = middle + 1;
    else
      end = middle;
  }
  return first;
}

const char *
skp_pack_text(const SkpPack *pack, int level, const char *key)
{
  const char *found = "";

  for (unsigned i = find_first_text(pack, level);
       i < pack->texts.length && pack->texts.items[i].level == level; i++) {
    const KitText *text = &pack->texts.items[i];

    /* Two properties may differ by letter case alone. */
    if (strcmp(text->key, key) == 0)
      return text->value;
    if (skb_span_is(skb_span_of_string(text->key), key))
      found = text->value;
  }
  return found;
}

const char *
skp_pack_key(const SkpPack *pack, int level, int index)
{
  unsigned at = find_first_text(pack, level) + (unsigned)index;

  return index >= 0 && at < pack->texts.length && pack->texts.items[at].level == level
             ? pack->texts.items[at].key
             : NULL;
}
