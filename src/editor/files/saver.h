/* Saving, with the questions that belong to it. */

#pragma once

#include "editor/window.h"

void saver_save(Window *window);
void saver_save_as(Window *window);

typedef void (*SettledFunc)(Window *window, const char *argument);

/* Calls @then once unsaved work has been saved or given up, and never if the designer cancels. */
void saver_settle(Window *window, SettledFunc then, const char *argument);
