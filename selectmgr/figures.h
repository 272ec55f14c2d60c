/* Finding a manager's figures near a probe, through their batches. */
#pragma once
#include "selectmgr/probe.h"

/* Visits those whose boxes pass the probe's tolerance and bar, roughly the best first. Unless
 * `all`, only those that batches draw: the others are in the selector's trees as well. */
lam_status lami_probe_figures(const lami_probe *probe, const lami_manager *manager, bool all,
                              lam_status (*visit)(void *user, uint32_t slot), void *user);
