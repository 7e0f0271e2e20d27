#include "export/export-choice.h"

#include <glib/gi18n.h>

/* clang-format off */
const ExportChoice export_choices[] = {
    {"html", "html", CONTENT_WEB_GAME, LAYOUT_FILE, SKB_FORMAT_AUTO,
     N_("Web Game"), N_("One page that plays every level, for testers and players")},
    {"kit", "skb", CONTENT_LEVELS, LAYOUT_KIT, SKB_FORMAT_SKB,
     N_("Game Kit"), N_("The levels with their rules, to put into a game of your own")},
    {"xml", "xml", CONTENT_LEVELS, LAYOUT_FILE, SKB_FORMAT_XML,
     N_("XML Pack"), N_("Every level in one file, for games")},
    {"folder", "tmx", CONTENT_LEVELS, LAYOUT_INDEXED_FOLDER, SKB_FORMAT_TMX,
     N_("Folder of Tiled Maps"), N_("A map for each level, the tileset and an index, for games")},
    {"tmj-folder", "tmj", CONTENT_LEVELS, LAYOUT_INDEXED_FOLDER, SKB_FORMAT_TMJ,
     N_("Folder of JSON Maps"), N_("A TMJ map for each level, for Phaser and other web engines")},
    {"tmx", "tmx", CONTENT_LEVELS, LAYOUT_FILE_PER_LEVEL, SKB_FORMAT_TMX,
     N_("Tiled Map"), N_("A level as TMX, with the tileset beside it")},
    {"tmj", "tmj", CONTENT_LEVELS, LAYOUT_FILE_PER_LEVEL, SKB_FORMAT_TMJ,
     N_("JSON Map"), N_("A level as TMJ, with the tileset beside it")},
    {"skb", "skb", CONTENT_LEVELS, LAYOUT_FILE, SKB_FORMAT_SKB,
     N_("Text Pack"), N_("Every level as plain text")},
    {"sok", "sok", CONTENT_LEVELS, LAYOUT_FILE, SKB_FORMAT_SOK,
     N_("Sokoban Text"), N_("Classic levels as SOK, for Sokoban programs")},
    {"slc", "slc", CONTENT_LEVELS, LAYOUT_FILE, SKB_FORMAT_SLC,
     N_("Sokoban Collection"), N_("Classic levels as SLC, for Sokoban programs")},
    {"png", "png", CONTENT_PICTURE, LAYOUT_FILE_PER_LEVEL, SKB_FORMAT_AUTO,
     N_("Picture"), N_("A level as PNG")},
    {"svg", "svg", CONTENT_PICTURE, LAYOUT_FILE_PER_LEVEL, SKB_FORMAT_AUTO,
     N_("Drawing"), N_("A level as SVG")},
    {"gif", "gif", CONTENT_ANIMATION, LAYOUT_FILE_PER_LEVEL, SKB_FORMAT_AUTO,
     N_("Animation"), N_("The playtest, the proposed move or else the solution, as GIF")},
    {"sheet", "png", CONTENT_SHEET, LAYOUT_FILE, SKB_FORMAT_AUTO,
     N_("Contact Sheet"), N_("Every level in one PNG")},
    {NULL},
};
/* clang-format on */

const ExportChoice *
export_choice_find(const char *name)
{
  for (const ExportChoice *choice = export_choices; choice->name != NULL; choice++)
    if (g_ascii_strcasecmp(choice->name, name) == 0)
      return choice;
  return NULL;
}

gboolean
export_choice_writes_pack(const ExportChoice *choice)
{
  return choice->content == CONTENT_LEVELS &&
         (choice->layout == LAYOUT_FILE || choice->layout == LAYOUT_KIT);
}
