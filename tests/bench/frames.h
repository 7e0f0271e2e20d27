/* Times the window, from an input until the X server has the pixels. */

#pragma once

#include "editor/window.h"

/* Until a button has changed its look. */
#define SETTLING 500 /* ms */

/* In milliseconds. */
typedef struct {
  double wall;
  double cpu; /* of the main thread */
} Times;

typedef void (*InputFunc)(Window *window, int frame);

Times read_clocks(void);

/* Returns the most CPU time that one turn of the main loop took. */
double run_for(guint milliseconds);

/* Returns the time from @start until the next frame is on the screen. */
Times finish_frame(Window *window, Times start);

/* Each of these prints a line. */
void measure_frames(const char *name, Window *window, InputFunc input);
void measure_action(const char *name, Window *window, const char *action, GVariant *parameter);
void report_once(const char *name, Window *window, Times start);

/* Saves @pack as @name in the scratch folder, and opens that. */
void measure_opening(Window *window, const SkbPack *pack, const char *name);
