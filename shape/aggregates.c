#include "shape/aggregates.h"

static size_t element_count(const lam_shape_desc *desc) {
    return desc->face_count + desc->edge_count + desc->corner_count;
}

static uint64_t membership_count(const lam_shape_desc *desc) {
    uint64_t count = 0;
    for (size_t i = 0; i < desc->aggregate_count; i++)
        count += (uint64_t)desc->aggregates[i].face_count + desc->aggregates[i].member_count;
    return count;
}

static lam_status check_aggregate(const lam_shape_desc *desc, size_t index) {
    const lam_aggregate *aggregate = &desc->aggregates[index];
    LAMI_REQUIRE(lami_is_aggregate_kind(aggregate->kind),
                 "aggregate %zu is no wire, shell or compound", index);
    LAMI_REQUIRE((uint64_t)aggregate->first_face + aggregate->face_count <= desc->face_count,
                 "the faces of aggregate %zu are out of range", index);
    LAMI_REQUIRE((uint64_t)aggregate->first_member + aggregate->member_count <=
                     desc->aggregate_member_count,
                 "the members of aggregate %zu are out of range", index);
    LAMI_REQUIRE((aggregate->kind != LAM_OWNER_WIRE || aggregate->face_count == 0) &&
                     (aggregate->kind != LAM_OWNER_SHELL || aggregate->member_count == 0),
                 "aggregate %zu is a wire with faces, or a shell with other members", index);
    return LAM_OK;
}

lam_status lami_aggregates_check(const lam_shape_desc *desc) {
    for (size_t i = 0; i < desc->aggregate_count; i++)
        LAMI_TRY(check_aggregate(desc, i));
    for (size_t i = 0; i < desc->aggregate_member_count; i++)
        LAMI_REQUIRE(desc->aggregate_members[i] >= desc->face_count &&
                         desc->aggregate_members[i] < element_count(desc),
                     "aggregate member %zu is no edge or corner", i);
    if (membership_count(desc) > INT32_MAX)
        return lam_fail(LAM_ERROR_LIMIT,
                        "a shape's aggregates hold at most 2^31 - 1 things in all");
    return LAM_OK;
}

/* Its faces, and then its other members. */
static uint32_t nth_element(const lami_aggregates *aggregates, const lam_aggregate *aggregate,
                            uint32_t n) {
    return n < aggregate->face_count
               ? aggregate->first_face + n
               : aggregates->members[aggregate->first_member + n - aggregate->face_count];
}

/* A counting sort. Each entry of `ends` is in turn a count, a start and an end. */
static void list_holders(const lami_aggregates *aggregates, const lam_shape_desc *desc) {
    const lam_aggregate *list = aggregates->list;
    for (uint32_t i = 0; i < desc->aggregate_count; i++)
        for (uint32_t n = 0; n < list[i].face_count + list[i].member_count; n++)
            aggregates->ends[nth_element(aggregates, &list[i], n)]++;
    uint32_t start = 0;
    for (size_t element = 0; element < element_count(desc); element++) {
        const uint32_t count = aggregates->ends[element];
        aggregates->ends[element] = start;
        start += count;
    }
    for (uint32_t i = 0; i < desc->aggregate_count; i++)
        for (uint32_t n = 0; n < list[i].face_count + list[i].member_count; n++)
            aggregates->holders[aggregates->ends[nth_element(aggregates, &list[i], n)]++] = i;
}

static lam_status index_ids(lami_aggregates *aggregates, size_t count) {
    uint32_t kinds_with_ids = 0;
    for (size_t i = 0; i < count; i++)
        kinds_with_ids |= (uint32_t)(aggregates->list[i].id != 0) << aggregates->list[i].kind;
    for (uint32_t i = 0; i < count; i++) {
        lam_aggregate *aggregate = &aggregates->list[i];
        if (!(kinds_with_ids >> aggregate->kind & 1U))
            aggregate->id = i;
        if (lami_aggregates_find(aggregates, aggregate->kind, aggregate->id) == LAM_NONE)
            LAMI_TRY(lami_map_insert(&aggregates->by_id, aggregate->id, i));
    }
    return LAM_OK;
}

lam_status lami_aggregates_init(lami_aggregates *aggregates, const lam_shape_desc *desc) {
    if (desc->aggregate_count == 0)
        return LAM_OK;
    const size_t members = desc->aggregate_member_count;
    const size_t holders = membership_count(desc);
    aggregates->list = lami_copy(desc->aggregates, desc->aggregate_count, sizeof(lam_aggregate));
    aggregates->members = lam_alloc(members + holders + element_count(desc) + 1, sizeof(uint32_t));
    if (!aggregates->list || !aggregates->members)
        return LAM_ERROR_MEMORY;
    if (members > 0)
        memcpy(aggregates->members, desc->aggregate_members, members * sizeof(uint32_t));
    aggregates->holders = aggregates->members + members;
    aggregates->ends = aggregates->holders + holders;
    list_holders(aggregates, desc);
    return index_ids(aggregates, desc->aggregate_count);
}

void lami_aggregates_finish(lami_aggregates *aggregates) {
    lam_free(aggregates->list);
    lam_free(aggregates->members);
    lami_map_finish(&aggregates->by_id);
}

uint32_t lami_aggregates_find(const lami_aggregates *aggregates, uint32_t kind, uint64_t id) {
    size_t cursor = 0;
    for (uint32_t i; (i = lami_map_next(&aggregates->by_id, id, &cursor)) != LAM_NONE;)
        if (aggregates->list[i].kind == kind)
            return i;
    return LAM_NONE;
}

uint32_t lami_aggregates_next_holder(const lami_aggregates *aggregates, uint32_t element,
                                     uint32_t kind, uint32_t *cursor) {
    if (!aggregates->list)
        return LAM_NONE;
    const uint32_t first = element > 0 ? aggregates->ends[element - 1] : 0;
    while (first + *cursor < aggregates->ends[element]) {
        const uint32_t holder = aggregates->holders[first + (*cursor)++];
        if (aggregates->list[holder].kind == kind)
            return holder;
    }
    return LAM_NONE;
}
