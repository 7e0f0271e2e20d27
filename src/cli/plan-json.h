#pragma once

#include <sokenban.h>

void print_plan_as_json(const SkbPlan *plan);
