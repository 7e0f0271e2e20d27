#include "core/waves.h"

typedef struct {
  SkbPoint cell;
  bool is_open;
} Gate;

typedef CORE_ARRAY(Gate) Gates;

void
core_waves_clear(CoreWaves *self)
{
  for (unsigned i = 0; i < self->list.capacity; i++) {
    CoreWave *wave = &self->list.items[i];
    core_steps_clear(&wave->steps);
    core_steps_clear(&wave->falls);
    free(wave->opened.items);
    free(wave->closed.items);
  }
  free(self->list.items);
}

static CoreWave *
add_wave(CoreWaves *self, const SkbStepList *steps)
{
  CoreWave *wave = &CORE_APPEND(self->list);

  core_steps_truncate(&wave->steps, 0);
  core_steps_append_all(&wave->steps, steps);
  wave->falls.length = wave->opened.length = wave->closed.length = 0;
  return wave;
}

static bool
has_effects(SkbTerrain terrain)
{
  return skb_terrains[terrain].has_effects;
}

static bool
is_plate_or_gate(SkbTerrain terrain)
{
  return terrain == SKB_TERRAIN_PLATE || terrain == SKB_TERRAIN_GATE;
}

static bool
touches(const CorePosition *position, const SkbStepList *steps, bool (*matches)(SkbTerrain terrain))
{
  for (unsigned i = 0; i < steps->length; i++)
    if (matches(core_position_terrain_at(position, steps->items[i].from)) ||
        matches(core_position_terrain_at(position, steps->items[i].to)))
      return true;
  return false;
}

static Gates
list_gates(const CorePosition *position)
{
  Gates gates = {0};

  for (SkbPoint cell = {0}; cell.y < position->board.height; cell.y++)
    for (cell.x = 0; cell.x < position->board.width; cell.x++)
      if (core_position_terrain_at(position, cell) == SKB_TERRAIN_GATE)
        CORE_APPEND(gates) = (Gate){cell, core_position_is_gate_open(position, cell)};
  return gates;
}

static void
note_gates(CoreWave *wave, const CorePosition *position, const Gates *gates)
{
  for (unsigned i = 0; i < gates->length; i++) {
    Gate *gate = &gates->items[i];
    if (core_position_is_gate_open(position, gate->cell) == gate->is_open)
      continue;
    gate->is_open = !gate->is_open;
    CoreCells *cells = gate->is_open ? &wave->opened : &wave->closed;
    CORE_APPEND(*cells) = gate->cell;
  }
}

static void
note_falls(CoreWave *wave, const CorePosition *position)
{
  for (unsigned i = 0; i < wave->steps.length; i++) {
    const SkbStep *step = &wave->steps.items[i];
    if (position->pieces[step->box].has_fallen)
      CORE_APPEND(wave->falls) = (SkbStep){step->to, step->to, step->piece, step->box};
  }
  core_steps_sort(&wave->falls, SKB_DIRECTION_DOWN);
}

static void
play_on_copy(CoreWaves *self, const CorePosition *position, SkbDirection direction)
{
  Gates gates = list_gates(position);
  CorePlan plan = {0};
  CorePosition copy;
  unsigned n_steps = 0;

  core_position_init_copy(&copy, position);
  core_plan_push(&plan, &copy, direction);
  do {
    n_steps += plan.steps.length;
    self->is_cut_short = n_steps > CORE_MAX_WAVE_STEPS;
    if (self->is_cut_short)
      break;

    CoreWave *wave = add_wave(self, &plan.steps);
    core_plan_commit(&plan, &copy);
    note_falls(wave, &copy);
    if (touches(&copy, &wave->steps, is_plate_or_gate))
      note_gates(wave, &copy, &gates);
  } while (core_plan_slide(&plan, &copy));

  core_position_clear(&copy);
  core_plan_clear(&plan);
  free(gates.items);
}

void
core_waves_list(CoreWaves *self, const CorePosition *position, const CorePlan *push)
{
  self->list.length = 0;
  self->is_cut_short = false;
  if (push->blockers.length > 0)
    return;
  if (position->has_effects && touches(position, &push->steps, has_effects))
    play_on_copy(self, position, push->direction);
  else
    add_wave(self, &push->steps);
}
