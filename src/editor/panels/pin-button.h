/* "This Must Happen": offers the facts of a move in plain words, and pins those that are ticked. */

#pragma once

#include "document/insights/pin-offer.h"
#include "document/insights/pins.h"

#include <adwaita.h>

#define TYPE_PIN_BUTTON (pin_button_get_type())
G_DECLARE_FINAL_TYPE(PinButton, pin_button, APP, PIN_BUTTON, AdwBin)

void pin_button_bind(PinButton *self, Workspace *workspace, Pins *pins, OfferedMove move);
