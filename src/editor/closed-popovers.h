/* GTK makes up a motion of the pointer after a layout. If that comes to a popover that has just
 * closed, so does the next click, unless the pointer moves first. */

#pragma once

/* From now on a popover gives up its surface when it closes, and so gets no such motion. */
void closed_popovers_unrealize(void);
