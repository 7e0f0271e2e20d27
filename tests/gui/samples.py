"""Files for the editor to open. The indentation of a text pack is dropped when it is written."""

ROOM = """
    ##########
    #--------#
    #-@------#
    #--------#
    #-----.--#
    #--------#
    ##########
"""

PARTLY_BAD_PACK = """<sokenban-pack version="1">
  <level title="Good"><row>#@$.#</row></level>
  <level title="Bad"><row>#@§.#</row></level>
</sokenban-pack>
"""

CUT_PACK = '<sokenban-pack version="1">\n  <level>\n    <row>#@$'

FOREIGN_MAP = """<map version="1.8" orientation="orthogonal" width="5" height="1" tilewidth="8"
     tileheight="8">
  <tileset firstgid="1" name="dungeon" tilewidth="8" tileheight="8" tilecount="4" columns="4">
    <image source="dungeon.png" width="32" height="8"/>
  </tileset>
  <layer name="things" width="5" height="1"><data encoding="csv">1,2,3,4,1</data></layer>
</map>
"""

CLASSIC_BOARD = "  ####\n###  #\n#@$ .#\n# *  #\n######\n"


def dedent(text):
    return "".join(line.strip() + "\n" for line in text.strip().splitlines())
