#include "exchange/occt/helper/meshing.hpp"

#include "bindings/occt/lamina_occt.hpp"
#include "exchange/occt/helper/channel.hpp"
#include "exchange/occt/helper/healing.hpp"
#include "exchange/occt/helper/properties.hpp"
#include "exchange/occt/helper/sewing.hpp"
#include "exchange/occt/helper/spheres.hpp"

#include <BRep_Builder.hxx>
#include <OSD_Parallel.hxx>
#include <TopExp_Explorer.hxx>
#include <TopoDS_Compound.hxx>

#include <algorithm>
#include <atomic>
#include <set>
#include <span>
#include <unordered_map>

namespace helper {
namespace {

struct Job {
    const Part *part;
    uint32_t number;
    size_t weight;
    bool sharesWithOthers; /* Vertices, and so perhaps edges and faces. */
    bool sharesWithin;     /* Among its own bodies. */
};

/* Healing and meshing write to faces, edges and vertices, so bodies that share any take turns. */
std::vector<Job> planJobs(const std::vector<Part> &parts) {
    std::vector<Job> jobs(parts.size());
    std::unordered_map<const void *, std::pair<Job *, const TopoDS_Shape *>> owners;
    for (uint32_t number = 0; number < parts.size(); number++) {
        Job &job = jobs[number] = {&parts[number], number, 1, false, false};
        for (const TopoDS_Shape &body : parts[number].bodies) {
            for (TopExp_Explorer it(body, TopAbs_VERTEX); it.More(); it.Next(), job.weight++) {
                const auto [owner, ownerBody] =
                    owners.try_emplace(it.Current().TShape().get(), &job, &body).first->second;
                if (owner != &job)
                    owner->sharesWithOthers = job.sharesWithOthers = true;
                job.sharesWithin |= ownerBody != &body;
            }
        }
    }
    /* A large job that started last would leave the other threads idle. */
    std::ranges::stable_sort(jobs, std::greater(), &Job::weight);
    return jobs;
}

std::string splineNumbersOf(const lam_shape_desc &desc) {
    std::string bytes;
    for (const lam_surface &surface : std::span(desc.surfaces, desc.face_count))
        bytes += bytesOf(surface.spline.numbers, lam_spline_size(&surface.spline));
    for (const lam_curve &curve : std::span(desc.curves, desc.edge_count))
        bytes += bytesOf(curve.spline.numbers, lam_spline_size(&curve.spline));
    return bytes;
}

void sendShape(uint32_t number, lam_color color, const lam_shape_desc &desc) {
    const auto count = [](size_t size) { return static_cast<uint32_t>(size); };
    const lami_part_record record{number,
                                  count(desc.vertex_count),
                                  count(desc.index_count),
                                  count(desc.solid_count),
                                  count(desc.face_count),
                                  count(desc.edge_count),
                                  count(desc.edge_point_count),
                                  count(desc.corner_count),
                                  count(desc.aggregate_count),
                                  count(desc.aggregate_member_count),
                                  color};
    send(LAMI_RECORD_PART,
         {bytesOf(&record), bytesOf(desc.double_positions, 3 * desc.vertex_count),
          bytesOf(desc.solids, desc.solid_count), bytesOf(desc.faces, desc.face_count),
          bytesOf(desc.edges, desc.edge_count), bytesOf(desc.edge_points, desc.edge_point_count),
          bytesOf(desc.corners, desc.corner_count), bytesOf(desc.aggregates, desc.aggregate_count),
          bytesOf(desc.surfaces, desc.face_count), bytesOf(desc.curves, desc.edge_count),
          splineNumbersOf(desc), bytesOf(desc.normals, 3 * desc.vertex_count),
          bytesOf(desc.indices, desc.index_count),
          bytesOf(desc.aggregate_members, desc.aggregate_member_count)});
}

std::unique_ptr<lamina::OcctShape> convert(const Part &part, const std::vector<Healed> &bodies,
                                           double quality) {
    Colors colors;
    TopoDS_Compound all;
    BRep_Builder().MakeCompound(all);
    for (const Healed &body : bodies) {
        BRep_Builder().Add(all, body.shape);
        for (const auto &[face, color] : body.colors)
            colors.Bind(face, color);
    }
    const TopoDS_Shape shape = part.hasLooseFaces ? sew(all, colors) : all;
    mendSpheres(shape);
    auto converted = std::make_unique<lamina::OcctShape>(
        shape, lamina::OcctOptions{.quality = quality, .size = part.size, .numbered = true});
    for (Colors::Iterator it(colors); it.More(); it.Next())
        converted->setColor(it.Key(), it.Value());
    return converted;
}

bool hasNegativeVolume(const lam_shape_desc &desc, const lam_solid &solid) {
    const auto corner = [&](size_t index) {
        const double *xyz = desc.double_positions + 3 * size_t{desc.indices[index]};
        return gp_XYZ(xyz[0], xyz[1], xyz[2]);
    };
    const lam_face &last = desc.faces[solid.first_face + solid.face_count - 1];
    const size_t first = 3 * size_t{desc.faces[solid.first_face].first_triangle};
    double volume = 0;
    for (size_t i = first; i < 3 * size_t{last.first_triangle + last.triangle_count}; i += 3)
        volume += (corner(i) - corner(first))
                      .DotCross(corner(i + 1) - corner(i), corner(i + 2) - corner(i));
    return volume < 0;
}

/* Reverses the solids that are inside out, and says whether there were any. */
bool turnOutward(std::vector<Healed> &bodies, const lamina::OcctShape &converted) {
    const lam_shape_desc desc = converted.desc();
    std::set<uint64_t> inward;
    for (const lam_solid &solid : std::span(desc.solids, desc.solid_count))
        if (solid.face_count > 0 && hasNegativeVolume(desc, solid))
            inward.insert(solid.id);
    bool hasTurned = false;
    for (Healed &body : bodies) {
        if (body.mayBeInsideOut && inward.contains(converted.id(body.shape))) {
            body.shape.Reverse();
            hasTurned = true;
        }
    }
    return hasTurned;
}

void noteLandmarks(uint32_t part, const std::vector<Healed> &bodies,
                   const lamina::OcctShape &converted, Landmarks &landmarks) {
    std::set<std::pair<uint32_t, uint64_t>> alone;
    for (const Healed &body : bodies)
        for (const auto &[type, unless] :
             {std::pair(TopAbs_FACE, TopAbs_SHAPE), std::pair(TopAbs_EDGE, TopAbs_FACE),
              std::pair(TopAbs_VERTEX, TopAbs_EDGE)})
            for (TopExp_Explorer it(body.shape, type, unless); it.More(); it.Next())
                alone.emplace(lamina::toOwnerKind(type), converted.id(it.Current()));
    /* A degenerate edge has an id, but is in no shape. */
    const lam_shape_desc desc = converted.desc();
    std::set<uint64_t> edges;
    for (const lam_edge &edge : std::span(desc.edges, desc.edge_count))
        edges.insert(edge.id);
    const std::scoped_lock lock(landmarks.lock);
    landmarks.pieceCounts[part] = alone.size();
    for (const Healed &body : bodies) {
        for (const auto &[original, heir] : body.landmarks) {
            const uint32_t kind = lamina::toOwnerKind(heir.ShapeType());
            const uint64_t id = converted.id(heir);
            if (id != 0 && (kind != LAM_OWNER_EDGE || edges.contains(id)))
                landmarks.pieces.at(original).push_back(
                    {id, part, kind, alone.contains({kind, id})});
        }
    }
}

/* The shape has been sent, and stands whether this works or not. */
void measure(const Job &job, const lamina::OcctShape &converted, const std::string &title) {
    try {
        sendProperties(job.number, converted, job.part->turns);
    } catch (const Standard_Failure &failure) {
        warn({"the properties of ", title, " come from its triangles: ", messageOf(failure)});
    }
}

void sendPart(const Job &job, const Request &request, Landmarks &landmarks) {
    const double quality = request.quality;
    const Part &part = *job.part;
    const std::string title = part.name.empty() ? "a part" : "\"" + part.name + "\"";
    try {
        std::vector<Healed> bodies(part.bodies.size());
        OSD_Parallel::For(
            0, static_cast<int>(bodies.size()),
            [&](int i) { bodies[i] = heal(part.bodies[i], *part.colors, landmarks); },
            job.sharesWithin);
        auto converted = convert(part, bodies, quality);
        if (turnOutward(bodies, *converted))
            converted = convert(part, bodies, quality);
        if (const size_t unmeshed = converted->unmeshedFaceCount())
            warn({"Open CASCADE could not mesh ", std::to_string(unmeshed), " of the faces of ",
                  title});
        sendShape(job.number, part.color, converted->desc());
        if (!landmarks.pieces.empty())
            noteLandmarks(job.number, bodies, *converted, landmarks);
        if (request.wantsProperties)
            measure(job, *converted, title);
    } catch (const Standard_Failure &failure) {
        warn({title, " is left out, as Open CASCADE gave up on it: ", messageOf(failure)});
        sendShape(job.number, {}, {});
    }
}

} // namespace

void sendParts(const std::vector<Part> &parts, const Request &request, Landmarks &landmarks) {
    const std::vector<Job> jobs = planJobs(parts);
    double total = 0;
    for (const Job &job : jobs)
        total += static_cast<double>(job.weight);
    std::atomic<size_t> done = 0;
    for (const bool sharing : {false, true}) {
        std::atomic<size_t> next = 0;
        const auto work = [&](int /*turn*/) {
            const Job &job = jobs[next++];
            if (job.sharesWithOthers != sharing)
                return;
            sendPart(job, request, landmarks);
            const double fraction = static_cast<double>(done += job.weight) / total;
            send(LAMI_RECORD_MESHING, {bytesOf(&fraction)});
        };
        OSD_Parallel::For(0, static_cast<int>(jobs.size()), work, sharing);
    }
}

} // namespace helper
