/** Lamina for C++17 and later: handles that own, and calls that throw.
 *
 *  There is no second API to learn. A C function is the template argument of one of three calls,
 *  and a handle converts to the pointer that the C functions take:
 *
 *      auto box = lamina::make<lam_shape_create_box>({0, 0, 0}, {4, 3, 2});
 *      lam_object *part = lamina::get<lam_context_display_shape>(context, box);
 *      lamina::call<lam_object_set_color>(part, lam_rgb(0xC08030));
 *
 *  Where a function takes a pointer to options, these also take the struct itself, and set its
 *  `struct_size`: `lamina::make<lam_target_create>(driver, {.width = 800, .height = 600})`. */
#pragma once
#include <lamina/exchange.h>
#include <lamina/lamina.h>

#include <exception>
#include <functional>
#include <stdexcept>
#include <tuple>
#include <type_traits>
#include <utility>
#include <vector>

inline bool operator==(const lam_owner &a, const lam_owner &b) {
    return lam_owner_equal(a, b);
}
inline bool operator!=(const lam_owner &a, const lam_owner &b) {
    return !lam_owner_equal(a, b);
}

namespace lamina {

/** A call that failed, and so changed nothing. what() is the text of lam_error_message(). */
class Error : public std::runtime_error {
  public:
    Error(lam_status status, const char *message) : std::runtime_error(message), code(status) {}
    [[nodiscard]] lam_status status() const noexcept {
        return code;
    }

  private:
    lam_status code;
};

namespace detail {
/* What a Callback threw. It waits here, since no exception may pass through C. */
inline thread_local std::exception_ptr pending;
} // namespace detail

/** Throws an Error unless the status is LAM_OK. What a Callback has thrown on this thread since the
 *  last check is thrown first. */
inline void check(lam_status status) {
    if (detail::pending)
        std::rethrow_exception(std::exchange(detail::pending, nullptr));
    if (status != LAM_OK)
        throw Error(status, lam_error_message());
}

/** How a type is released and, if it is reference-counted, retained. */
template <class T> struct Ownership;

/** Owns one reference, or an object that has one owner. Only the first kind can be copied. */
template <class T> class Owned {
    template <class U, class = void> struct Copied { struct type; };
    template <class U> struct Copied<U, std::void_t<decltype(Ownership<U>::retain)>> {
        using type = Owned;
    };

  public:
    Owned() = default;
    /** Takes over what the caller owns. */
    explicit Owned(T *owned) noexcept : pointer(owned) {}
    Owned(const typename Copied<T>::type &other) noexcept
        : pointer(Ownership<T>::retain(other.pointer)) {}
    Owned(Owned &&other) noexcept : pointer(other.release()) {}
    Owned &operator=(Owned other) noexcept {
        std::swap(pointer, other.pointer);
        return *this;
    }
    ~Owned() {
        Ownership<T>::release(pointer);
    }

    operator T *() const noexcept {
        return pointer;
    }
    T *operator->() const noexcept {
        return pointer;
    }
    [[nodiscard]] T *get() const noexcept {
        return pointer;
    }

    /** Hands the ownership to the caller. */
    [[nodiscard]] T *release() noexcept {
        return std::exchange(pointer, nullptr);
    }
    void reset() noexcept {
        *this = Owned();
    }

  private:
    T *pointer = nullptr;
};

/** Takes a reference of your own to something borrowed, such as the object of a hit. */
template <class T> [[nodiscard]] Owned<T> share(T *borrowed) noexcept {
    return Owned<T>(Ownership<T>::retain(borrowed));
}

#define LAMINA_SHARED(Name, type)                                                                  \
    template <> struct Ownership<type> {                                                           \
        static constexpr auto retain = type##_ref;                                                 \
        static constexpr auto release = type##_unref;                                              \
    };                                                                                             \
    typedef Owned<type> Name
#define LAMINA_OWNED(Name, type)                                                                   \
    template <> struct Ownership<type> { static constexpr auto release = type##_destroy; };        \
    typedef Owned<type> Name

LAMINA_SHARED(Array, lam_array);
LAMINA_SHARED(Environment, lam_environment);
LAMINA_SHARED(Font, lam_font);
LAMINA_SHARED(Image, lam_image);
LAMINA_SHARED(Object, lam_object);
LAMINA_SHARED(SavedView, lam_saved_view);
LAMINA_SHARED(Shape, lam_shape);
LAMINA_SHARED(Structure, lam_structure);
LAMINA_OWNED(Caliper, lam_caliper);
LAMINA_OWNED(Camera, lam_camera);
LAMINA_OWNED(Clearance, lam_clearance);
LAMINA_OWNED(Comparison, lam_comparison);
LAMINA_OWNED(Context, lam_context);
LAMINA_OWNED(Controller, lam_controller);
LAMINA_OWNED(Drawing, lam_drawing);
LAMINA_OWNED(Driver, lam_driver);
LAMINA_OWNED(Model, lam_model);
LAMINA_OWNED(Scene, lam_scene);
LAMINA_OWNED(Section, lam_section);
LAMINA_OWNED(Sheet, lam_sheet);
LAMINA_OWNED(Target, lam_target);
LAMINA_OWNED(View, lam_view);

#undef LAMINA_SHARED
#undef LAMINA_OWNED

namespace detail {

template <class T, class = void> inline constexpr bool hasSize = false;
template <class T> inline constexpr bool hasSize<T, std::void_t<decltype(T::struct_size)>> = true;

/* Lamina copies options, but keeps the pointer to a class. */
template <class T>
inline constexpr bool isOptions =
    hasSize<T> && !std::is_same_v<T, lam_object_class> && !std::is_same_v<T, lam_driver_class>;

/* A parameter in the second form of a call, which takes options by value. */
template <class Parameter, class = void> struct ByValue {
    using type = Parameter;
    static Parameter pass(Parameter value) {
        return value;
    }
};
template <class T> struct ByValue<const T *, std::enable_if_t<isOptions<T>>> {
    using type = T;
    static const T *pass(T &options) {
        options.struct_size = sizeof options;
        return &options;
    }
};

/* The parameters are the C function's own, and not deduced, so that braces and nullptr work. */
template <class Action, class... Parameters> struct Caller {
    auto operator()(Parameters... arguments) const {
        return Action::run(arguments...);
    }
    template <class = void> auto operator()(typename ByValue<Parameters>::type... arguments) const {
        return Action::run(ByValue<Parameters>::pass(arguments)...);
    }
};

template <class Action, class Parameters, size_t... index>
Caller<Action, std::tuple_element_t<index, Parameters>...> callerOf(std::index_sequence<index...>);

template <auto function> struct Signature;
template <class... All, lam_status (*function)(All...)> struct Signature<function> {
    using Parameters = std::tuple<All...>;
    using Result = std::remove_pointer_t<std::tuple_element_t<sizeof...(All) - 1, Parameters>>;
    template <class Action, size_t results>
    using Call = decltype(callerOf<Action, Parameters>(
        std::make_index_sequence<sizeof...(All) - results>()));
};

template <auto function> struct Check {
    template <class... Arguments> static void run(Arguments... arguments) {
        check(function(arguments...));
    }
};

template <auto function> struct Get {
    template <class... Arguments> static auto run(Arguments... arguments) {
        typename Signature<function>::Result result{};
        if constexpr (hasSize<decltype(result)>)
            result.struct_size = sizeof result;
        check(function(arguments..., &result));
        return result;
    }
};

template <auto function> struct Make {
    template <class... Arguments> static auto run(Arguments... arguments) {
        typename Signature<function>::Result made = nullptr;
        const lam_status status = function(arguments..., &made);
        Owned<std::remove_pointer_t<decltype(made)>> handle(made);
        check(status);
        return handle;
    }
};

} // namespace detail

/** Calls a function that returns a status, and throws if it fails. */
template <auto function>
inline constexpr typename detail::Signature<function>::template Call<detail::Check<function>, 0>
    call{};

/** The same without the last argument, whose value it returns: a struct, a number, or a pointer
 *  that is borrowed. */
template <auto function>
inline constexpr typename detail::Signature<function>::template Call<detail::Get<function>, 1>
    get{};

/** The same for a result that the caller owns, which it returns as an Owned. */
template <auto function>
inline constexpr typename detail::Signature<function>::template Call<detail::Make<function>, 1>
    make{};

namespace detail {

template <class Description> struct Annotation;

#define LAMINA_ANNOTATION(kind, Description)                                                       \
    template <> struct Annotation<Description> {                                                   \
        static constexpr auto create = kind##_create;                                              \
        static constexpr auto set = kind##_set;                                                    \
    }
LAMINA_ANNOTATION(lam_area, lam_area_desc);
LAMINA_ANNOTATION(lam_axis, lam_axis_desc);
LAMINA_ANNOTATION(lam_circle, lam_circle_desc);
LAMINA_ANNOTATION(lam_color_scale, lam_color_scale_desc);
LAMINA_ANNOTATION(lam_constraint, lam_constraint_desc);
LAMINA_ANNOTATION(lam_dimension, lam_dimension_desc);
LAMINA_ANNOTATION(lam_ellipse, lam_ellipse_desc);
LAMINA_ANNOTATION(lam_graduated_axes, lam_graduated_axes_desc);
LAMINA_ANNOTATION(lam_grid, lam_grid_desc);
LAMINA_ANNOTATION(lam_label, lam_text_desc);
LAMINA_ANNOTATION(lam_line, lam_line_desc);
LAMINA_ANNOTATION(lam_note, lam_note_desc);
LAMINA_ANNOTATION(lam_plane, lam_plane_desc);
LAMINA_ANNOTATION(lam_point, lam_point_desc);
LAMINA_ANNOTATION(lam_point_cloud, lam_point_cloud_desc);
LAMINA_ANNOTATION(lam_polyline, lam_polyline_desc);
LAMINA_ANNOTATION(lam_scalar_mesh, lam_scalar_mesh_desc);
LAMINA_ANNOTATION(lam_spline, lam_spline_desc);
LAMINA_ANNOTATION(lam_trihedron, lam_trihedron_desc);
#undef LAMINA_ANNOTATION

} // namespace detail

/** Makes an annotation show this description. An empty handle gets a new object, which becomes a
 *  child of `parent` unless that is null. So one piece of code both builds and updates a sketch:
 *
 *      lamina::describe(side, sketch, lam_line_desc{.from = a, .to = b}); */
template <class Description>
void describe(Object &object, lam_object *parent, Description description) {
    using Kind = detail::Annotation<Description>;
    if (object) {
        call<Kind::set>(object, description);
        return;
    }
    Object made = make<Kind::create>(description);
    if (parent)
        call<lam_object_add_child>(parent, made);
    object = std::move(made);
}

/** A lambda as one of Lamina's callbacks or filters. Pass function() and the address of this
 *  object, and keep it for as long as Lamina may call it:
 *
 *      lamina::Callback<lam_selection_callback> changed([](const lam_selection_event &event) {});
 *      lamina::call<lam_selection_add_callback>(selection, changed.function(), &changed);
 *
 *  If the lambda throws, Lamina gets a result of zero, and the next check() throws instead. */
template <class Type> class Callback;
template <class Result, class Event> class Callback<Result(const Event *, void *)> {
  public:
    explicit Callback(std::function<Result(const Event &)> lambda) : body(std::move(lambda)) {}
    Callback(const Callback &) = delete;
    Callback &operator=(const Callback &) = delete;

    [[nodiscard]] auto function() const noexcept {
        return &run;
    }

  private:
    std::function<Result(const Event &)> body;

    static Result run(const Event *event, void *self) noexcept {
        try {
            return static_cast<Callback *>(self)->body(*event);
        } catch (...) {
            if (!detail::pending)
                detail::pending = std::current_exception();
            return Result();
        }
    }
};

/** A copy of a set's owners in the order added, so the set may change while you go through them. */
[[nodiscard]] inline std::vector<lam_owner> owners(lam_selection *selection) {
    const lam_owner *first = nullptr;
    const size_t count = lam_selection_owners(selection, &first);
    return {first, first + count};
}

} // namespace lamina
