/* AP242 keeps what an annotation means apart from how it is drawn, and links the two. One
 * annotation is made of each drawing, a callout or an occurrence in none, with all that is linked
 * to it. Then one is made of each semantic item that no drawing stands for.
 *
 * A saved view is a draughting model that holds a camera, and the drawings that it shows. */
#include "exchange/occt/helper/pmi.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <set>

namespace helper {
namespace {

constexpr const char *associations[] = {"DRAUGHTING_MODEL_ITEM_ASSOCIATION",
                                        "DRAUGHTING_MODEL_ITEM_ASSOCIATION_WITH_PLACEHOLDER"};

bool isCallout(const Value &entity) {
    return entity.hasTypeWith("_CALLOUT") && !entity.hasTypeWith("RELATIONSHIP");
}

bool isOccurrence(const Value &entity) {
    return entity.hasTypeWith("ANNOTATION_") && entity.hasTypeWith("_OCCURRENCE") &&
           !entity.hasTypeWith("RELATIONSHIP") && !entity.hasTypeWith("ASSOCIATIVITY") &&
           !entity.is("ANNOTATION_PLANE");
}

/* Without a link to its meaning, the name of a drawing's set says what it is. */
lam_pmi_kind kindByName(const std::string &type) {
    if (type.ends_with("dimension"))
        return LAM_PMI_DIMENSION;
    if (type.starts_with("datum"))
        return type == "datum target" ? LAM_PMI_DATUM_TARGET : LAM_PMI_DATUM;
    for (const char *word :
         {"ness", "ity", "ism", "runout", "profile", "position", "symmetry", "tolerance"})
        if (type.find(word) != std::string::npos)
            return LAM_PMI_TOLERANCE;
    return LAM_PMI_NOTE;
}

/* The first that is no note says what the annotation is, and each adds a line of text. */
void merge(Meaning &into, const Meaning &more) {
    std::string text = into.text;
    if (more.text.find_first_not_of(' ') != std::string::npos &&
        ("\n" + text + "\n").find("\n" + more.text + "\n") == std::string::npos)
        text += (text.empty() ? "" : "\n") + more.text;
    if (into.kind == LAM_PMI_NOTE)
        into = more;
    into.text = text;
}

class Reader {
  public:
    Pmi pmi;

    Reader(const StepText &from, bool withAnnotations) : file(from) {
        findProducts();
        if (withAnnotations)
            addAnnotations();
        addViews();
        for (const Value &layer : file.ofType("PRESENTATION_LAYER_ASSIGNMENT"))
            pmi.layers.push_back(
                {layer[layer[0].text().empty() ? 1 : 0].text(), membersIn(layer[2])});
    }

  private:
    const StepText &file;
    std::map<EntityId, size_t> drawn;               /* Annotations, by callout and occurrence. */
    std::set<EntityId> meant;                       /* The semantic items that have one. */
    std::map<EntityId, EntityId> productsByContext; /* 0 where several share it. */
    std::map<EntityId, Value> contexts;             /* By annotation entity. */
    std::map<EntityId, Value> planes;               /* Their placements, likewise. */
    Value usualContext;
    std::map<EntityId, GeometryReader> readers;

    GeometryReader &readerFor(const Value &context) {
        const Value known = unitOfContext(context, "LENGTH_UNIT") > 0 ? context : usualContext;
        return readers.try_emplace(known.id(), known).first->second;
    }

    void findProducts() {
        for (const Value &link : file.ofType("SHAPE_DEFINITION_REPRESENTATION")) {
            const Value context = contextOf(link[1]), product = link[0][2];
            if (!link[0].is("PRODUCT_DEFINITION_SHAPE") || product.hasTypeWith("USAGE"))
                continue;
            usualContext = usualContext ? usualContext : context;
            const auto known = productsByContext.try_emplace(context.id(), product.id()).first;
            known->second = known->second == product.id() ? product.id() : 0;
        }
    }

    [[nodiscard]] EntityId productOf(const Value &context) const {
        const auto known = productsByContext.find(context.id());
        return known == productsByContext.end() ? 0 : known->second;
    }

    /* The entities in a list, with those that its planes, layers and representations hold. */
    [[nodiscard]] static std::vector<Value> expand(const Value &list, bool opensPlanes = true) {
        std::vector<Value> all = list.entities();
        std::set<EntityId> seen;
        for (size_t i = 0; i < all.size(); i++) {
            const Value item = all[i];
            Value inner;
            if (item.is("ANNOTATION_PLANE"))
                inner = opensPlanes ? item.attribute("ANNOTATION_PLANE", 0, 3) : Value();
            else if (item.is("PRESENTATION_LAYER_ASSIGNMENT"))
                inner = item[2];
            else if (item.hasTypeWith("STYLED_ITEM") && !isOccurrence(item))
                inner = item.attribute("STYLED_ITEM", 1, 2);
            if (seen.insert(item.id()).second)
                std::ranges::copy(inner.entities(), std::back_inserter(all));
        }
        return all;
    }

    [[nodiscard]] Members membersIn(const Value &list, bool opensPlanes = true) const {
        std::set<size_t> annotations;
        std::vector<EntityId> geometry;
        for (const Value &item : expand(list, opensPlanes)) {
            if (const auto known = drawn.find(item.id()); known != drawn.end())
                annotations.insert(known->second);
            else
                geometry.push_back(item.id());
        }
        return {geometry, {annotations.begin(), annotations.end()}};
    }

    void addTargets(Annotation &annotation, const Value &aspect) const {
        for (const char *type :
             {"GEOMETRIC_ITEM_SPECIFIC_USAGE", "ITEM_IDENTIFIED_REPRESENTATION_USAGE"})
            for (const Value &usage : file.referring(type, 2, aspect.id()))
                for (const Value &item : usage[4].entities())
                    annotation.targets.push_back((item.is("ORIENTED_EDGE") ? item[3] : item).id());
        const Value shape = aspect.attribute("SHAPE_ASPECT", 2, 2);
        if (annotation.product == 0 && shape.is("PRODUCT_DEFINITION_SHAPE"))
            annotation.product = (shape[2].hasTypeWith("USAGE") ? shape[2][3] : shape[2]).id();
    }

    void link(Annotation &annotation, const Value &definition) {
        if (const std::optional<Meaning> meaning = meaningOf(file, definition)) {
            merge(annotation.meaning, *meaning);
            meant.insert(definition.id());
            if (meaning->kind == LAM_PMI_DATUM || meaning->kind == LAM_PMI_DATUM_TARGET)
                meant.insert(datumOf(file, definition).id());
        }
        for (const Value &aspect : aspectsOf(file, definition))
            addTargets(annotation, aspect);
    }

    /* The further rows of a composite frame are drawn with the first, and not linked themselves. */
    void linkWithRows(Annotation &annotation, const Value &definition) {
        link(annotation, definition);
        for (std::vector rest = {definition}; !rest.empty();) {
            const EntityId row = rest.back().id();
            rest.pop_back();
            for (const size_t side : {2, 3}) {
                for (const Value &tie :
                     file.referring("GEOMETRIC_TOLERANCE_RELATIONSHIP", side, row)) {
                    const Value other = tie[5 - side];
                    if (tie[0].text().starts_with("composite") && other && !isDrawn(other) &&
                        meant.insert(other.id()).second)
                        link(annotation, rest.emplace_back(other));
                }
            }
        }
    }

    [[nodiscard]] bool isDrawn(const Value &definition) const {
        return std::ranges::any_of(associations, [&](const char *type) {
            return !file.referring(type, 2, definition.id()).empty();
        });
    }

    /* A tolerance's feature may be a datum's too, which does not make its frame a datum. */
    void linkAll(Annotation &annotation, const std::vector<Value> &entities) {
        std::vector<Value> definitions;
        for (const Value &entity : entities)
            for (const char *type : associations)
                for (const Value &association : file.referring(type, 4, entity.id()))
                    definitions.push_back(association[2]);
        for (const Value &definition : definitions)
            if (!definition.is("DATUM_FEATURE"))
                linkWithRows(annotation, definition);
        const bool isOther = annotation.meaning.kind != LAM_PMI_NOTE;
        for (const Value &feature : definitions) {
            if (feature.is("DATUM_FEATURE") && !isOther)
                link(annotation, feature);
            else if (feature.is("DATUM_FEATURE"))
                for (const Value &aspect : aspectsOf(file, feature))
                    addTargets(annotation, aspect);
        }
    }

    void addDrawing(const Value &whole) {
        std::vector<Value> entities = {whole};
        if (isCallout(whole))
            std::ranges::copy(whole.attribute("DRAUGHTING_CALLOUT", 0, 1).entities(),
                              std::back_inserter(entities));
        Annotation annotation{whole.name()};
        Value context, plane;
        std::string type;
        for (const Value &entity : entities) {
            context = context ? context : contexts[entity.id()];
            plane = plane ? plane : planes[entity.id()];
            if (type.empty() && isOccurrence(entity))
                type = entity.attribute("STYLED_ITEM", 1, 2).name();
            drawn.emplace(entity.id(), pmi.annotations.size());
        }
        readerFor(context).draw(whole, annotation.drawing);
        if (plane) {
            const Frame axes = readerFor(context).frame(plane);
            annotation.drawing.right = axes.x;
            annotation.drawing.up = axes.y;
        }
        linkAll(annotation, entities);
        Meaning &meaning = annotation.meaning;
        meaning.kind = meaning.kind == LAM_PMI_NOTE ? kindByName(type) : meaning.kind;
        meaning.type = meaning.type.empty() ? type : meaning.type;
        meaning.text = meaning.text.empty() ? annotation.drawing.text : meaning.text;
        annotation.product = annotation.product != 0 ? annotation.product : productOf(context);
        pmi.annotations.push_back(std::move(annotation));
    }

    void addAnnotations() {
        for (const Value &model : file.ofType("DRAUGHTING_MODEL"))
            for (const Value &item : expand(itemsOf(model)))
                contexts.emplace(item.id(), contextOf(model));
        for (const Value &holder : file.ofType("ANNOTATION_PLANE")) {
            const Value plane = holder.attribute("STYLED_ITEM", 1, 2);
            for (const Value &item : holder.attribute("ANNOTATION_PLANE", 0, 3).entities())
                planes.emplace(item.id(), plane[plane.is("PLANAR_BOX") ? 3 : 1]);
        }
        for (const Value &callout : file.withWord("_CALLOUT"))
            if (isCallout(callout))
                addDrawing(callout);
        for (const Value &occurrence : file.withWord("_OCCURRENCE"))
            if (isOccurrence(occurrence) && !drawn.contains(occurrence.id()))
                addDrawing(occurrence);
        /* A datum's targets stand for it, so they come first. */
        for (const bool datums : {false, true})
            for (const Value &item : semanticItems(file))
                if (item.is("DATUM") == datums && !meant.contains(item.id()))
                    linkWithRows(pmi.annotations.emplace_back(), item);
        for (const Value &invisibility : file.ofType("INVISIBILITY"))
            for (const size_t number : membersIn(invisibility[0]).annotations)
                pmi.annotations[number].hidden = true;
        noteLosses();
    }

    void noteLosses() {
        size_t incomplete = 0, empty = 0;
        std::string unread;
        for (const Annotation &annotation : pmi.annotations) {
            const Drawing &drawing = annotation.drawing;
            incomplete += drawing.unread.empty() ? 0 : 1;
            unread = unread.empty() ? drawing.unread : unread;
            empty += drawing.lines.empty() && drawing.triangles.empty() &&
                             annotation.meaning.text.empty()
                         ? 1
                         : 0;
        }
        const std::string ofAll = " of the annotations (PMI) ";
        if (incomplete > 0)
            pmi.losses.push_back("pieces such as a " + unread + " are left out of " +
                                 std::to_string(incomplete) + ofAll + "that have drawings");
        if (empty > 0)
            pmi.losses.push_back(std::to_string(empty) + ofAll +
                                 "cannot be shown, for lack of both a drawing and a value");
    }

    /* A union keeps what any of its planes keeps, which is a chain. False if that cannot say it. */
    bool addPlanes(const Value &list, bool isUnion, int depth, const GeometryReader &geometry,
                   std::vector<lam_clip_plane> &out) const {
        const size_t first = out.size();
        for (const Value &item : list.entities()) {
            if (item.is("PLANE")) {
                const Frame at = geometry.frame(item[1]);
                out.push_back({{at.z.X(), at.z.Y(), at.z.Z(), -at.z.Dot(at.origin)},
                               isUnion && out.size() > first});
            } else if (isUnion || depth > 4 ||
                       !addPlanes(item[1], item.hasTypeWith("_UNION"), depth + 1, geometry, out)) {
                return false;
            }
        }
        return out.size() <= LAM_MAX_CLIP_PLANES;
    }

    void addSection(const Value &camera, const GeometryReader &geometry, SavedView &view) {
        const Value planes = camera.attribute("CAMERA_MODEL_D3_MULTI_CLIPPING", 0, 3);
        if (!addPlanes(planes, false, 0, geometry, view.planes)) {
            pmi.losses.push_back("the section of the view \"" + view.name + "\" is left out");
            view.planes.clear();
        }
        /* Writers differ on which side a plane keeps, but a section is looked into. */
        double facing = 0;
        for (const lam_clip_plane &one : view.planes)
            facing += (view.target - view.eye).Dot({one.plane.a, one.plane.b, one.plane.c});
        for (lam_clip_plane &one : view.planes)
            if (facing < -1e-6)
                one.plane = {-one.plane.a, -one.plane.b, -one.plane.c, -one.plane.d};
    }

    /* Many writers give a window of no meaning. It counts if the view's annotations fill it. */
    [[nodiscard]] bool isFramed(const SavedView &view, const Frame &axes, double size) const {
        double low[2] = {HUGE_VAL, HUGE_VAL}, high[2] = {-HUGE_VAL, -HUGE_VAL};
        for (const size_t number : view.members.annotations) {
            file.spend(pmi.annotations[number].drawing.lines.size() / 16);
            for (const gp_XYZ &point : pmi.annotations[number].drawing.lines) {
                for (int k = 0; k < 2; k++) {
                    const double share = (point - view.target).Dot(k == 0 ? axes.x : axes.y) / size;
                    low[k] = std::min(low[k], share);
                    high[k] = std::max(high[k], share);
                }
            }
        }
        return std::max({-low[0], -low[1], high[0], high[1]}) <= 0.5 &&
               std::max(high[0] - low[0], high[1] - low[1]) > 0.7;
    }

    /* The camera looks along its z, with its y up. */
    void aim(const Value &camera, const GeometryReader &geometry, SavedView &view) const {
        const Frame axes = geometry.frame(camera.attribute("CAMERA_MODEL_D3", 0, 1));
        const Value volume = camera.attribute("CAMERA_MODEL_D3", 1, 2), window = volume[8];
        const double width = geometry.length(window[1]), height = geometry.length(window[2]);
        const double distance = std::max(std::abs(geometry.length(volume[2])), 1.0);
        const gp_XYZ corner = geometry.frame(window[3]).origin;
        view.eye = axes.place({corner.X() + width / 2, corner.Y() + height / 2, 0});
        view.target = view.eye + axes.z * distance;
        view.up = axes.y;
        view.height = height > 0 && isFramed(view, axes, height) ? height : 0;
        if (volume[0].written() == ".CENTRAL.")
            view.fov =
                std::clamp(std::atan2(height / 2, distance) * 360 / std::numbers::pi, 5., 120.);
    }

    void addView(const Value &model, const Value &camera, std::string name) {
        SavedView view{std::move(name), productOf(contextOf(model))};
        /* Some list each plane beside those of its annotations that show. */
        view.members.annotations = membersIn(itemsOf(model), false).annotations;
        if (view.members.annotations.empty())
            view.members.annotations = membersIn(itemsOf(model)).annotations;
        for (size_t number = 0; drawn.empty() && number < pmi.annotations.size(); number++)
            view.members.annotations.push_back(number); /* It has no way to list them. */
        for (const Value &hiding :
             file.referring("CONTEXT_DEPENDENT_INVISIBILITY", 1, model.id())) {
            const Members hidden = membersIn(hiding[0]);
            std::ranges::copy(hidden.geometry, std::back_inserter(view.members.geometry));
            std::erase_if(view.members.annotations, [&](size_t number) {
                return std::ranges::binary_search(hidden.annotations, number);
            });
        }
        for (const size_t number : view.members.annotations)
            if (productOf(contextOf(model)) == 0)
                view.product = view.product == 0 ? pmi.annotations[number].product : view.product;
        const GeometryReader &geometry = readerFor(contextOf(model));
        aim(camera, geometry, view);
        addSection(camera, geometry, view);
        pmi.views.push_back(std::move(view));
    }

    void addViews() {
        for (const Value &model : file.ofType("DRAUGHTING_MODEL")) {
            std::vector<Value> cameras = itemsOf(model).entities();
            std::erase_if(cameras,
                          [](const Value &item) { return !item.hasTypeWith("CAMERA_MODEL_D3"); });
            for (const Value &camera : cameras) {
                const bool goesByModel = cameras.size() == 1 && !model.name().empty();
                addView(model, camera, goesByModel ? model.name() : camera.name());
            }
        }
    }
};

} // namespace

bool mayHavePmi(std::string_view text) {
    return std::ranges::any_of(
        std::array{"ANNOTATION_", "DIMENSIONAL_SIZE", "_LOCATION", "ANGULAR_SIZE", "_TOLERANCE",
                   "DATUM", "semantic text", "CAMERA_MODEL", "_LAYER_ASSIGNMENT", "TESSELLATED_"},
        [&](const char *word) { return text.find(word) != std::string_view::npos; });
}

Pmi readPmi(const StepText &file, bool withAnnotations) {
    return Reader(file, withAnnotations).pmi;
}

} // namespace helper
