/* The C++ header: its handles, calls and callbacks. */
#include "tests/support/support.h"

#include <lamina/lamina.hpp>

#include <string>

using lamina::call;
using lamina::get;
using lamina::make;

static_assert(std::is_copy_constructible_v<lamina::Object> &&
              std::is_copy_assignable_v<lamina::Object>);
static_assert(!std::is_copy_constructible_v<lamina::Context> &&
              !std::is_copy_assignable_v<lamina::Context> &&
              std::is_nothrow_move_constructible_v<lamina::Context>);
static_assert(!std::is_convertible_v<lam_object *, lamina::Object>, "adopting is explicit");
static_assert(!std::is_invocable_v<decltype(make<lam_object_create>), lam_object_class>,
              "a class must outlive the call");

Test(cpp, the_last_handle_frees_what_it_holds) {
    test_watch_allocations();
    lamina::Shape shape = make<lam_shape_create_box>({0, 0, 0}, {4, 3, 2});
    lamina::Object object = make<lam_object_create_shape>(shape);
    lamina::Object copy = object;
    shape = lamina::share(lam_object_shape(copy));
    object = make<lam_object_create_group>();
    cr_near(lam_object_box(copy).max.x, 4, 0);
    copy = object;
    cr_near(lam_shape_box(shape).max.y, 3, 0);
    lam_shape_unref(shape.release());
    object.reset();
    cr_assert(!shape && !object && test_live_blocks() == 1);
    copy.reset();
    cr_assert_eq(test_live_blocks(), 0);
}

Test(cpp, a_failed_call_throws_the_status_and_the_message) {
    const lamina::Object group = make<lam_object_create_group>();
    try {
        call<lam_object_add_child>(group, group);
        cr_assert(false, "nothing was thrown");
    } catch (const lamina::Error &error) {
        cr_assert_eq(error.status(), LAM_ERROR_STATE);
        cr_assert(std::string(error.what()) == "An object cannot be its own ancestor");
    }
}

Test(cpp, options_and_results_get_their_size) {
    const lamina::Driver driver = make<lam_software_driver_create>({});
    const lamina::Target target = make<lam_target_create>(driver, {.width = 40, .height = 30});
    cr_assert_eq(lam_target_rect(target).height, 30);
    const lamina::Context context = make<lam_context_create>(nullptr);
    const lamina::View view = make<lam_view_create>(lam_context_scene(context), target);
    lam_object *ball =
        get<lam_context_display_shape>(context, make<lam_shape_create_sphere>(5, {}));
    call<lam_view_fit>(view, 0.1);
    const lam_hit whole = get<lam_context_pick>(context, view, 20, 15, nullptr);
    cr_assert(whole.owner == lam_object_owner(ball));
    const lam_hit face = get<lam_context_pick>(context, view, 20, 15, {.modes = LAM_SELECT_FACES});
    cr_assert(face.object == ball && face.owner != whole.owner);
}

Test(cpp, what_a_callback_throws_comes_out_of_the_call_once_that_is_done) {
    size_t added = 0;
    lamina::Callback<lam_selection_callback> changed([&](const lam_selection_event &event) {
        added += event.added_count;
        throw std::out_of_range("from the callback");
    });
    const lamina::Context context = make<lam_context_create>(nullptr);
    lam_selection *selection = lam_context_selection(context);
    lam_object *ball =
        get<lam_context_display_shape>(context, make<lam_shape_create_sphere>(5, {}));
    call<lam_selection_add_callback>(selection, changed.function(), &changed);
    bool caught = false;
    try {
        call<lam_selection_apply_object>(selection, LAM_SCHEME_ADD, ball);
    } catch (const std::out_of_range &) {
        caught = true;
    }
    cr_assert(caught && added == 1);
    cr_assert(lamina::owners(selection) == std::vector{lam_object_owner(ball)});
    call<lam_object_set_name>(ball, "it is thrown only once");
}

Test(cpp, describing_makes_an_annotation_once_and_then_changes_it) {
    const lamina::Object sketch = make<lam_object_create_group>();
    lamina::Object line;
    cr_assert_throw(lamina::describe(line, sketch, lam_line_desc{}), lamina::Error);
    cr_assert(!line && lam_object_child_count(sketch) == 0);
    for (const double length : {3, 5}) {
        lamina::describe(line, sketch, lam_line_desc{.to = {length, 0, 0}});
        cr_assert(lam_object_child_count(sketch) == 1 && lam_object_first_child(sketch) == line);
        cr_near(get<lam_line_get>(line).to.x, length, 0);
    }
    cr_assert_throw(lamina::describe(line, sketch, lam_point_desc{}), lamina::Error);
}
