#pragma once

#include "core/board.h"
#include "model/skb-cell.h"
