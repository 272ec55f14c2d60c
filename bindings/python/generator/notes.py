"""What the generator needs to know and the headers say only in words. Names lack `lam_`.

A new function needs a line here only if it breaks the conventions that kinds.py lists.
"""

# The length of an array, by its struct or function, and its name there. "n" or "n * 3" makes `n`
# follow from the array. Any other expression is a length that the array must have.
MESH = {"positions": "vertex_count * 3", "double_positions": "vertex_count * 3",
        "normals": "vertex_count * 3", "colors": "vertex_count * 4", "uvs": "vertex_count * 2"}
PRIMITIVES = "((index_count if indices else vertex_count) // (3 - min(primitive, 2)))"
LENGTHS = {
    "array_desc": MESH | {"elements": PRIMITIVES, "facet_normals": "6 * " + PRIMITIVES},
    "array_data": MESH | {
        "normals": "vertex_count", "elements": "primitive_count", "distances": "primitive_count",
        "facet_normals": "primitive_count * 2", "indices": "(3 - primitive) * primitive_count"},
    "shape_desc": MESH | {"surfaces": "face_count", "curves": "edge_count"},
    "spline": {"numbers": "u_count and u_count + u_degree + 1 + 4 * u_count * (v_count or 1)"
                          " + (v_count and v_count + v_degree + 1)"},
    "spline_desc": {"weights": "count", "knots": "count + (degree or min(3, count - 1)) + 1"},
    "image_desc": {"pixels": "width * height * {0: 4, 1: 1, 2: 3}.get(format, 0)"},
    "volume_desc": {"voxels": "size[0] * size[1] * size[2]"},
    "region": {"lasso": "lasso_count * 2"},
    "section": {"indices": "triangle_count * 3"},
    "results_desc": {"positions": "node_count", "node_ids": "node_count",
                     "element_ids": "element_count", "kinds": "element_count"},
    "results_arrows": {"vectors": "count * 3"},
    "results_set_displacements": {"displacements": "count * 3"},
    "selection_builder_add_triangles": {"corners": "count * 3"},
    "topology": {"aggregate_members": "max((a.first_member + a.member_count"
                                      " for a in given['aggregates'] or ()), default=0)"},
    "polygon_triangulate": {"indices": "triangle_count * 3"},
}

# The room for its results that a function takes for granted.
CAPACITIES = {"polygon_triangulate": "3 * count"}

# The type of the numbers behind a `void *`, in the letters of the module `struct`.
LETTERS = {
    "array_data.indices": "'H' if index_size == 2 else 'I'",
    "image_desc.pixels": "'f' if format == 2 else 'B'",
    "volume_desc.voxels": "{0: 'B', 1: 'H', 2: 'h'}.get(format, 'f')",
}

# Functions and fields that Python does not get, by the reason. So are the headers for drivers.
LEFT_OUT = {
    "Python has its own": """
        alloc realloc free set_allocator parallel_for fail error_message object_set_user object_user
        builder_check""",
    "It is written by hand": """
        object_create object_data image_pixels view_read_depth view_read_ids
        object_class.finalize""",
    "It takes or gives an address that nothing can check": """
        target_native target_desc.surface target_desc.surface_name pass_surface view_add_pass
        view_remove_pass opengl_desc.loader opengl_desc.user opengl_driver_lose_context
        opengl_driver_replace_context image_desc.stride driver_choice.reason
        driver_choice.reason_size environment_get_data object_class.bound_view""",
    "It would call Python on the library's threads, while the caller holds the lock": """
        font_set_finder curve.evaluate curve.user surface.evaluate surface.user
        shape_desc.release_kernel shape_desc.kernel""",
    "Nothing gives its length": """
        results_displacements change.faces_before change.faces_after""",
}

# The first argument keeps the second alive.
KEEPING = {"view_set_target"}

# Their callbacks are not kept past the call, though they are setters.
PASSING = {"object_set_shape"}

# The struct whose `user` a function takes.
USERS = {"controller_remove_tool": "tool"}

# Types that never change, so that calls which take no other need no lock.
IMMUTABLE = {"environment", "font", "image", "shape"}

# For type hints: the functions that return a pointer, but never NULL.
NEVER_NULL = set("""
    context_scene context_defaults context_selection context_hover view_camera model_root
    model_get_info shape_mesh array_get_data object_name selection_name font_family version
    builder_material""".split())

# Classes whose usual names the package has given to others.
RENAMED = {"stage": "FrameStage"}

# Classes with more methods in _extras.py.
EXTENDED = {"image", "view"}
