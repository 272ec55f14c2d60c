/* The helper's records that say something of its parts. A zero byte follows each record. `pieces`
 * has the document's pieces by part number. */
#pragma once
#include "exchange/core/reader.h"

lam_status lami_receive_properties(lami_reader *reader, const lami_map *pieces, lami_bytes rest);
lam_status lami_receive_annotation(lami_reader *reader, const lami_map *pieces, lami_bytes rest);
lam_status lami_receive_view(lami_reader *reader, lami_bytes rest);
lam_status lami_receive_layer(lami_reader *reader, lami_bytes rest);
lam_status lami_receive_hidden(lami_reader *reader, const lami_map *pieces, lami_bytes rest);
