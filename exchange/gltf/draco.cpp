#include "exchange/gltf/draco.h"

#include <draco/compression/decode.h>
#include <lamina/runtime.h>

struct lami_draco {
    std::unique_ptr<draco::Mesh> mesh;
    std::vector<std::vector<uint8_t>> arrays;
};

namespace {

/* No exception may reach C. */
template <typename Work> lam_status guarded(Work work) {
    try {
        return work();
    } catch (const std::bad_alloc &) {
        return lam_fail(LAM_ERROR_MEMORY, "out of memory for a Draco mesh");
    } catch (const std::exception &error) {
        return lam_fail(LAM_ERROR_FORMAT, "its Draco data is damaged (%s)", error.what());
    }
}

/* 0 for a type that glTF lacks. */
uint32_t component_type(draco::DataType type) {
    switch (type) {
    case draco::DT_INT8:
        return GLTF_BYTE;
    case draco::DT_UINT8:
        return GLTF_UNSIGNED_BYTE;
    case draco::DT_INT16:
        return GLTF_SHORT;
    case draco::DT_UINT16:
        return GLTF_UNSIGNED_SHORT;
    case draco::DT_UINT32:
        return GLTF_UNSIGNED_INT;
    default:
        return type == draco::DT_FLOAT32 ? GLTF_FLOAT : 0;
    }
}

} // namespace

lam_status lami_draco_decode(const uint8_t *bytes, size_t size, lami_draco **out) {
    return guarded([&] {
        draco::DecoderBuffer buffer;
        buffer.Init(reinterpret_cast<const char *>(bytes), size);
        auto decoded = draco::Decoder().DecodeMeshFromBuffer(&buffer);
        if (!decoded.ok())
            return lam_fail(LAM_ERROR_FORMAT, "its Draco data is damaged (%s)",
                            decoded.status().error_msg());
        *out = new lami_draco{std::move(decoded).value(), {}};
        return LAM_OK;
    });
}

void lami_draco_destroy(lami_draco *mesh) {
    delete mesh;
}

lami_draco_array lami_draco_indices(const lami_draco *mesh) {
    static_assert(sizeof(draco::Mesh::Face) == 3 * sizeof(uint32_t));
    const size_t count = mesh->mesh->num_faces();
    const void *faces = count > 0 ? &mesh->mesh->face(draco::FaceIndex(0)) : nullptr;
    return {static_cast<const uint8_t *>(faces), 3 * count, sizeof(uint32_t), GLTF_UNSIGNED_INT, 1};
}

lam_status lami_draco_attribute(lami_draco *mesh, size_t id, lami_draco_array *out) {
    const draco::PointAttribute *attribute =
        id < UINT32_MAX ? mesh->mesh->GetAttributeByUniqueId(static_cast<uint32_t>(id)) : nullptr;
    if (!attribute || component_type(attribute->data_type()) == 0)
        return lam_fail(LAM_ERROR_FORMAT, "its Draco data has no usable attribute %zu", id);
    return guarded([&] {
        const size_t count = mesh->mesh->num_points();
        const auto stride = static_cast<size_t>(attribute->byte_stride());
        uint8_t *data = mesh->arrays.emplace_back(count * stride).data();
        for (uint32_t i = 0; i < count; i++) {
            const draco::AttributeValueIndex value = attribute->mapped_index(draco::PointIndex(i));
            if (value.value() >= attribute->size())
                return lam_fail(LAM_ERROR_FORMAT, "its Draco data is damaged, at vertex %u", i);
            attribute->GetValue(value, data + i * stride);
        }
        *out = {data, count, stride, component_type(attribute->data_type()),
                static_cast<uint32_t>(attribute->num_components())};
        return LAM_OK;
    });
}
