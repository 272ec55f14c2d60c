/* --self-test: a report on the driver that this machine would use. */
#pragma once
#include "apps/common/options.h"

/* Prints the report, and returns the program's exit status. */
int self_test_run(const options *o);
