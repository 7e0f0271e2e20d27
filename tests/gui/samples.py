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


def make_report(tester, name, events):
    """About the level `room` of test-playtests.py."""
    body = (
        f"BEGIN SOKENBAN REPORT 1.\npack .\ntester {tester:016x}, {name}.\nwritten 1.\n"
        f"level 1, room, c225a66b6595b2e2.\nattempt 1, {events}.\n"
    )
    checksum = 0x811C9DC5
    for byte in "".join(body.split()).encode():
        checksum = (checksum ^ byte) * 0x01000193 % 2**32
    return f"{body}END SOKENBAN REPORT {checksum:08x}.\n"
