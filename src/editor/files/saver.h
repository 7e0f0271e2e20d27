/* Saving, with the questions that belong to it. */

#pragma once

#include "editor/window.h"

void saver_save(Window *window);
void saver_save_as(Window *window);

typedef void (*ProceedFunc)(Window *window, const char *argument);

/* Calls @then once unsaved work has been saved or given up, and never if the designer cancels. */
void saver_ask_if_modified(Window *window, ProceedFunc then, const char *argument);
