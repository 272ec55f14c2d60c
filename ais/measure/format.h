#pragma once
#include <lamina/measure.h>

lam_status lami_check_format(const lam_value_format *format);
