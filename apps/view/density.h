/* X11 does not scale windows, so there a program finds its own pixel ratio. */
#pragma once

/* The desktop's scale, or else one that suits the density of the first screen. */
double density_on_x11(void);
