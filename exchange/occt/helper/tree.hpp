#pragma once
#include "exchange/occt/helper/model.hpp"

#include <map>

namespace helper {

/* As in a lami_node_record. */
struct SentNode {
    lam_transform transform;
    uint32_t part, definition;
    bool hidden;
    std::vector<uint32_t> children;
};

struct SentTree {
    std::vector<Part> parts; /* By their numbers. */
    std::vector<SentNode> nodes;
    std::vector<uint32_t> roots;
    std::map<int, std::vector<uint32_t>> definitions; /* By the tag of their label. */

    [[nodiscard]] const std::vector<uint32_t> &childrenOf(const SentNode &node) const {
        return (node.definition == LAM_NONE ? node : nodes[node.definition]).children;
    }
};

/* Sends the nodes. The parts are still to be meshed. */
SentTree sendTree(const Model &model);

/* Gives each part the rotations with which it occurs. */
void findTurns(SentTree &tree);

} // namespace helper
