#include "tests/system/sweep.h"

enum { MAX_STEPS = 128 };

/* The first telling fails nothing, and records what the others must give. */
static struct {
    size_t failing; /* Which allocation; 0 while recording. */
    bool portraying;
    size_t step, note_count, errors;
    uint64_t pictures[MAX_STEPS], notes[MAX_STEPS];
    world_digest before;
    const char *struck; /* The call that the failure fell in. */
} sweep;

static void expect(bool holds, const char *what) {
    if (!holds)
        cr_assert_fail("allocation %zu, in %s: %s (\"%s\")", sweep.failing,
                       sweep.struck ? sweep.struck : "no step", what, lam_error_message());
}

static uint64_t portray(void) {
    lam_image *image = NULL;
    if (!lam_view_target(world.views[0]))
        return 0;
    expect(lam_view_render(world.views[0], NULL, &image) == LAM_OK, "the view cannot be drawn");
    const uint64_t hash = world_hash_image(image);
    lam_image_unref(image);
    return hash;
}

void sweep_begin_step(void) {
    expect(++sweep.step < MAX_STEPS, "the story is too long");
    if (sweep.portraying)
        sweep.pictures[sweep.step] = portray();
    if (sweep.failing > 0 && !sweep.struck)
        sweep.before = world_take_digest();
}

bool sweep_must_repeat(lam_status status, const char *call) {
    if (!test_allocation_failed()) {
        sweep.struck = status == LAM_OK ? sweep.struck : call;
        expect(status == LAM_OK, "an error without a cause");
        return false;
    }
    test_fail_allocation(0);
    sweep.struck = call;
    expect(status == LAM_OK ||
               (status == LAM_ERROR_MEMORY && strstr(lam_error_message(), "memory")),
           "the error does not say that memory ran out");
    expect(world_check() == LAM_OK, "an invariant broke");
    if (status == LAM_OK)
        return false;
    sweep.errors++;
    const char *changed = world_difference(sweep.before, world_take_digest());
    expect(!changed, changed);
    /* Drawing mends much, so every other call is repeated without it. */
    expect(sweep.failing % 2 == 0 || portray() == sweep.pictures[sweep.step],
           "the error changed the picture");
    return true;
}

void sweep_note(uint64_t result) {
    expect(++sweep.note_count < MAX_STEPS, "the story is too long");
    if (sweep.portraying)
        sweep.notes[sweep.note_count] = result;
    else if (result != sweep.notes[sweep.note_count])
        cr_assert_fail("allocation %zu, in %s: result %zu differs", sweep.failing, sweep.struck,
                       sweep.note_count);
}

void sweep_open(const char *driver) {
    STEP(lam_driver_open(LAM_DESC(lam_driver_choice, .name = driver), &world.drivers[0]));
    STEP(lam_target_create(world.drivers[0], LAM_DESC(lam_target_desc, .width = 48, .height = 48),
                           &world.targets[0]));
    STEP(lam_context_create(NULL, &world.contexts[0]));
    STEP(lam_view_create(lam_context_scene(world.contexts[0]), world.targets[0], &world.views[0]));
    STEP(lam_view_set_background(world.views[0], LAM_DESC(lam_background, LAM_BACKGROUND_SOLID)));
}

void sweep_draw(void) {
    lam_image *image;
    STEP(lam_view_refine(world.views[0]));
    STEP(lam_view_redraw(world.views[0]));
    STEP(lam_target_read(world.targets[0], &image));
    expect(!sweep.portraying || test_count_pixels(image, 0xFFFFFFFF, 0) < 48 * 48 - 20,
           "the story shows nothing");
    sweep_note(world_hash_image(image));
    lam_image_unref(image);
}

/* Returns how many allocations it took. */
static size_t tell(void (*story)(void), size_t failing) {
    const size_t live = test_live_blocks();
    const size_t first = test_allocation_count();
    sweep.failing = failing;
    sweep.step = sweep.note_count = 0;
    sweep.struck = NULL;
    test_fail_allocation(failing);
    story();
    const size_t count = test_allocation_count() - first;
    expect(failing == 0 || sweep.struck, "the failure went unnoticed");
    world_close(&(test_random){failing});
    expect(test_allocation_count() - first == count, "closing allocated");
    expect(test_live_blocks() == live, "memory leaked");
    return count;
}

void sweep_run(void (*story)(void), size_t stride) {
    sweep.portraying = true;
    tell(story, 0);
    sweep.portraying = false;
    const size_t count = tell(story, 0);
    for (size_t failing = 1; failing <= count; failing += world_is_full_test() ? 1 : stride)
        tell(story, failing);
    cr_assert_gt(sweep.errors, 0);
    cr_log_info("%zu allocations, %zu errors", count, sweep.errors);
}
