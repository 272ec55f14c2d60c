/* X11 and Windows do not scale our windows, so there a program finds its own pixel ratio. */
#pragma once

/* The desktop's scale, or else one that suits the density of the first screen. */
double density_on_x11(void);

/* The scale that the user has set for one of SDL's displays. */
double density_on_windows(int display);
