/* What only the editor and the command line need of the engine. This header and those that end in
 * -internal.h are not installed, and what they declare may change in any release. */

#pragma once

#include "sokenban.h"

#include "model/skb-cell-internal.h"
#include "model/skb-cell-map-internal.h"
#include "model/skb-details-internal.h"
#include "model/skb-kept-cells-internal.h"
#include "model/skb-level-internal.h"
#include "model/skb-pin-internal.h"
#include "model/skb-problem-internal.h"

#include "rules/skb-rules-internal.h"

#include "formats/io/skb-file-internal.h"
#include "formats/io/skb-staging-internal.h"
#include "formats/skb-folder-internal.h"
#include "formats/skb-format-internal.h"
#include "formats/skb-reader-internal.h"
#include "formats/skb-writer-internal.h"

#include "solver/skb-solver-internal.h"

#include "analysis/skb-analysis-internal.h"
#include "analysis/skb-duplicates-internal.h"
#include "analysis/skb-kept-parts-internal.h"
#include "analysis/skb-mending-internal.h"
#include "analysis/skb-pins-internal.h"
#include "analysis/skb-question-internal.h"

#include "generator/skb-generator-internal.h"
