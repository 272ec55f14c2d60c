/* The checksum of a file's standard JSON, by which a reader tells that another program changed the
 * scene and left the extension as it was. It is a sum over values, so spacing and the order of keys
 * make no difference. */
#pragma once
#include <cJSON.h>
#include <stddef.h>
#include <stdint.h>

/* The nodes are summed one by one, since the reader does not keep their numbers. */
uint32_t lami_checksum_of_node(const cJSON *node, size_t index);
uint32_t lami_checksum_without_nodes(const cJSON *root);
