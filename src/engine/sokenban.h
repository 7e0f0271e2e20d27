/* libsokenban: levels, rules, formats and a solver for Sokenban. Include this header alone. */

#pragma once

#include "skb-base.h"
#include "skb-enums.h"

#include "model/skb-cell.h"
#include "model/skb-details.h"
#include "model/skb-level.h"
#include "model/skb-move-list.h"
#include "model/skb-pack.h"
#include "model/skb-problem.h"
#include "model/skb-transform.h"

#include "rules/skb-chain-planner.h"
#include "rules/skb-game.h"
#include "rules/skb-moves.h"
#include "rules/skb-plan.h"
#include "rules/skb-step.h"

#include "formats/skb-format.h"
#include "formats/skb-reader.h"
#include "formats/skb-writer.h"

#include "solver/skb-solver-result.h"
#include "solver/skb-solver.h"

#include "analysis/skb-analysis.h"
#include "analysis/skb-difficulty.h"
#include "analysis/skb-health.h"
#include "analysis/skb-mechanic.h"
#include "analysis/skb-part.h"

#include "generator/skb-generator.h"
