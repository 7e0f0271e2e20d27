/* GTK makes up a motion of the pointer after a layout. If that comes to a popover that has just
 * closed, so does the next click, unless the pointer moves first. */

#pragma once

/* From now on a popover gets a new surface when it closes, to which no such motion is due. */
void closed_popovers_renew(void);
