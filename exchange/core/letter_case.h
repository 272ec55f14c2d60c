/* File names that were written where letter case does not count. The helper program uses it too. */
#pragma once
#include <lamina/base.h>
LAM_BEGIN_DECLS

/* Respells each step of an absolute path that is not there as one that differs only in case. */
void lami_match_letter_case(char *path);

LAM_END_DECLS
