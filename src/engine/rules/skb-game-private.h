#pragma once

#include "core/game.h"
#include "rules/skb-game.h"

struct _SkbGame {
  SkbLevel *level;
  CoreGame core;
};
