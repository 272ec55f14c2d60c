<abi-corpus version='2.1' architecture='elf-amd-x86_64'>
  <elf-function-symbols>
    <elf-symbol name='lam_alloc' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_array_box' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_array_create' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_array_get_clusters' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_array_get_data' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_array_levels' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_array_ref' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_array_replace' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_array_set_levels' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_array_unref' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_array_update' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_axis_create' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_axis_get' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_axis_set' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_base_color' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_box_empty' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_box_is_empty' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_box_union' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_builder_add' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_builder_add_polyline' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_builder_add_primitives' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_builder_begin_part' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_builder_check' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_builder_color' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_builder_line_width' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_builder_material' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_builder_world_transform' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_camera_copy' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_camera_create' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_camera_destroy' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_camera_direction' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_camera_eye' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_camera_fit_box' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_camera_fov' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_camera_get_matrix' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_camera_get_z_range' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_camera_height' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_camera_look_at' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_camera_orbit' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_camera_pan' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_camera_pixel_size' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_camera_project' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_camera_projection' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_camera_ray' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_camera_revision' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_camera_right' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_camera_set_fov' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_camera_set_height' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_camera_set_projection' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_camera_set_standard_view' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_camera_set_up_axis' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_camera_set_viewport' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_camera_set_z_range' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_camera_target' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_camera_unproject' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_camera_up' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_camera_up_axis' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_camera_viewport' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_camera_zoom' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_circle_create' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_circle_get' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_circle_set' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_clock' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_color_scale_create' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_color_scale_get' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_color_scale_set' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_conformance_run' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_context_add_filter' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_context_add_immediate' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_context_add_selection' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_context_begin_immediate' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_context_begin_selection_batch' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_context_create' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_context_create_drawing' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_context_cycle_hover' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_context_defaults' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_context_destroy' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_context_display' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_context_display_all' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_context_display_mode' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_context_display_shape' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_context_drawing_object' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_context_end_immediate' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_context_end_selection_batch' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_context_erase' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_context_erase_all' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_context_find' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_context_find_selection' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_context_get_cut' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_context_get_cut_count' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_context_get_hit' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_context_get_hovered' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_context_get_section_style' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_context_has_section' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_context_hover' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_context_hover_at' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_context_load' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_context_next' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_context_object_count' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_context_owner_index' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_context_owner_object' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_context_pick' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_context_pick_all' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_context_pick_ray' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_context_pick_ray_all' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_context_pick_region' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_context_pick_tolerance' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_context_remove' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_context_remove_all' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_context_remove_filter' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_context_remove_selection' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_context_scene' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_context_select_at' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_context_select_region' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_context_selection' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_context_selection_modes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_context_set_display_mode' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_context_set_pick_tolerance' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_context_set_section' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_context_set_section_style' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_context_set_selection_modes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_context_snap' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_context_status' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_context_update' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_controller_add_tool' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_controller_animate_camera' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_controller_animate_object' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_controller_bind' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_controller_binding' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_controller_create' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_controller_destroy' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_controller_get_settings' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_controller_key' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_controller_pointer' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_controller_remove_tool' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_controller_run' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_controller_set_settings' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_controller_tick' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_controller_timeout' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_controller_view' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_dimension_create' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_dimension_get' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_dimension_set' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_dimension_text' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_dimension_value' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_drawing_create' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_drawing_destroy' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_driver_create' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_driver_data' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_driver_destroy' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_driver_get_info' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_driver_invalidate' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_driver_open' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_environment_create' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_environment_create_cube' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_environment_get_data' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_environment_ref' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_environment_unref' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_error_message' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_fail' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_file_replace' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_font_decode' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_font_family' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_font_load' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_font_load_default' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_font_ref' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_font_unref' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_frame_has_passes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_frame_plan_occlusion' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_frame_plan_volume' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_frame_run_passes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_frame_walk' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_free' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_grid_create' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_grid_get' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_grid_set' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_grid_snap' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_grid_snap_at' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_grid_spacing' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_image_create' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_image_decode' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_image_format' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_image_height' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_image_load' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_image_pixels' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_image_ref' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_image_save' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_image_unref' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_image_width' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_instance_element' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_label_create' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_label_get' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_label_get_persistence' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_label_set' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_label_set_persistence' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_line_create' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_line_get' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_line_set' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_linear_to_srgb' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_manipulator_attach' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_manipulator_attach_plane' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_manipulator_create' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_manipulator_get' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_manipulator_set' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_material_named' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_model_conversion' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_model_destroy' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_model_get_info' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_model_read' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_model_read_memory' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_model_root' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_model_warning' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_model_warning_count' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_object_add_child' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_object_back_face_culling' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_object_box' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_object_child_count' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_object_clip_planes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_object_color' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_object_context' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_object_create' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_object_create_group' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_object_create_instance' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_object_create_shape' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_object_create_volume' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_object_data' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_object_detach' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_object_display_mode' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_object_element_color' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_object_explosion' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_object_first_child' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_object_get_edge_style' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_object_get_selection_modes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_object_has' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_object_id' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_object_invalidate' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_object_is_element_hidden' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_object_is_hidden_in' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_object_is_picked_whole' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_object_is_unclipped' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_object_layer' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_object_line_width' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_object_material' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_object_name' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_object_next' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_object_next_sibling' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_object_original' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_object_owner' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_object_parent' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_object_part_owner' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_object_priority' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_object_redisplay' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_object_ref' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_object_reset_elements' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_object_set_back_face_culling' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_object_set_clip_planes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_object_set_color' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_object_set_display_mode' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_object_set_edge_style' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_object_set_element_color' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_object_set_element_hidden' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_object_set_explosion' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_object_set_hidden_in' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_object_set_id' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_object_set_layer' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_object_set_line_width' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_object_set_material' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_object_set_name' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_object_set_picked_whole' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_object_set_priority' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_object_set_selection_modes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_object_set_shading' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_object_set_shape' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_object_set_transform' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_object_set_transparency' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_object_set_unclipped' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_object_set_user' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_object_set_volume' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_object_shading' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_object_shape' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_object_transform' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_object_transparency' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_object_unref' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_object_unset' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_object_unset_selection_modes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_object_user' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_object_volume' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_object_world_transform' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_opengl_driver_create' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_opengl_driver_lose_context' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_opengl_driver_replace_context' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_owner_equal' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_parallel_for' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_pass_surface' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_plane_create' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_plane_get' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_plane_set' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_point_cloud_create' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_point_cloud_get' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_point_cloud_set' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_point_create' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_point_get' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_point_set' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_polygon_triangulate' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_polyline_create' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_polyline_get' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_polyline_set' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_realloc' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_rgb' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_scalar_mesh_create' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_scalar_mesh_get' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_scalar_mesh_set' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_scene_create' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_scene_destroy' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_scene_get_layer_settings' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_scene_insert_layer_after' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_scene_insert_layer_before' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_scene_layer' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_scene_layer_count' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_scene_remove_layer' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_scene_set_layer_settings' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_scene_view' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_scene_view_count' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_section_create' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_section_destroy' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_selection_add_callback' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_selection_apply' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_selection_apply_object' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_selection_builder_add_array' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_selection_builder_add_box' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_selection_builder_add_elements' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_selection_builder_add_label' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_selection_builder_add_point' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_selection_builder_add_polyline' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_selection_builder_add_presentation' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_selection_builder_add_segment' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_selection_builder_add_sphere' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_selection_builder_add_triangles' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_selection_builder_follow_part' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_selection_builder_set_owner' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_selection_clear' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_selection_contains' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_selection_count' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_selection_erase' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_selection_fit' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_selection_get_box' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_selection_get_style' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_selection_isolate' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_selection_name' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_selection_owners' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_selection_remove_callback' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_selection_set_style' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_set_allocator' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_set_thread_count' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_shape_box' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_shape_crease_angle' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_shape_create' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_shape_create_box' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_shape_create_cone' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_shape_create_cylinder' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_shape_create_extrusion' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_shape_create_revolution' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_shape_create_sphere' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_shape_create_torus' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_shape_get_array' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_shape_get_closure' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_shape_get_kind' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_shape_get_topology' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_shape_mesh' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_shape_ref' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_shape_triangle_count' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_shape_unref' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_software_driver_create' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_srgb_to_linear' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_structure_add_group' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_structure_box' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_structure_child' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_structure_child_count' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_structure_clear' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_structure_clear_element_styles' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_structure_clip_planes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_structure_connect' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_structure_create' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_structure_disconnect' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_structure_display' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_structure_erase' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_structure_get_aspect' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_structure_get_element_style' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_structure_get_persistence' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_structure_group_array' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_structure_group_count' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_structure_has_flag' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_structure_highlight' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_structure_id' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_structure_is_displayed' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_structure_is_hidden_in' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_structure_layer' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_structure_priority' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_structure_ref' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_structure_set_aspect' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_structure_set_clip_planes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_structure_set_element_style' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_structure_set_flag' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_structure_set_hidden_in' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_structure_set_highlight' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_structure_set_id' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_structure_set_layer' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_structure_set_persistence' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_structure_set_priority' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_structure_set_transform' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_structure_set_view' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_structure_transform' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_structure_unref' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_structure_view' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_target_configure' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_target_create' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_target_destroy' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_target_driver' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_target_finish' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_target_native' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_target_read' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_target_rect' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_text_create' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_text_measure' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_thread_count' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_topology_find' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_transform_box' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_transform_identity' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_transform_invert' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_transform_multiply' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_transform_point' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_transform_rotation' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_transform_scaling' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_transform_translation' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_transform_vector' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_trihedron_create' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_trihedron_get' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_trihedron_set' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_version' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_view_add_light' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_view_add_pass' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_view_camera' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_view_clear_lights' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_view_clip_planes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_view_context' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_view_create' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_view_cube_create' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_view_destroy' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_view_fit' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_view_get_background' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_view_get_box' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_view_get_effects' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_view_get_light' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_view_get_options' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_view_get_stats' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_view_invalidate' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_view_is_active' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_view_is_moving' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_view_is_stale' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_view_light_count' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_view_light_transform' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_view_pixel_ratio' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_view_read_depth' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_view_read_ids' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_view_redraw' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_view_remove_light' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_view_remove_pass' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_view_render' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_view_scene' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_view_set_active' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_view_set_background' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_view_set_clip_planes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_view_set_effects' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_view_set_light' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_view_set_light_transform' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_view_set_moving' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_view_set_options' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_view_set_pixel_ratio' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_view_set_stale_callback' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_view_set_target' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_view_set_viewport' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_view_target' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_view_viewport' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_viewpoint_model_view' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_volume_create' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='lam_volume_create_variant' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uses_lam_allocator' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uses_lam_alpha_mode' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uses_lam_antialiasing' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uses_lam_array_data' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uses_lam_array_desc' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uses_lam_aspect' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uses_lam_attribute' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uses_lam_axis_desc' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uses_lam_background' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uses_lam_background_kind' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uses_lam_batch' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uses_lam_box' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uses_lam_button' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uses_lam_camera_matrix' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uses_lam_capability' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uses_lam_check_event' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uses_lam_check_outcome' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uses_lam_circle_desc' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uses_lam_clip_plane' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uses_lam_closure' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uses_lam_cluster_node' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uses_lam_clusters' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uses_lam_color' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uses_lam_color_scale_desc' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uses_lam_color_stop' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uses_lam_command' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uses_lam_conformance_desc' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uses_lam_context_desc' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uses_lam_controller_settings' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uses_lam_corner' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uses_lam_cut' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uses_lam_depth_mode' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uses_lam_dimension_desc' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uses_lam_dimension_kind' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uses_lam_display_mode' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uses_lam_display_status' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uses_lam_drag_phase' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uses_lam_drawing' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uses_lam_drawing_desc' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uses_lam_drawing_line' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uses_lam_driver_choice' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uses_lam_driver_class' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uses_lam_driver_info' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uses_lam_edge' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uses_lam_edge_class' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uses_lam_edge_style' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uses_lam_edge_weight' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uses_lam_effects' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uses_lam_element_row' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uses_lam_element_style' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uses_lam_environment_data' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uses_lam_face' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uses_lam_facet_desc' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uses_lam_file_access' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uses_lam_filter_event' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uses_lam_frame' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uses_lam_frame_layer' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uses_lam_frame_light' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uses_lam_frame_shadow' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uses_lam_frame_stats' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uses_lam_geometry_row' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uses_lam_grid_desc' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uses_lam_hatch' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uses_lam_highlight_style' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uses_lam_hit' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uses_lam_image_desc' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uses_lam_instance_row' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uses_lam_item' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uses_lam_key_event' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uses_lam_layer_settings' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uses_lam_level' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uses_lam_light' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uses_lam_light_kind' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uses_lam_line_desc' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uses_lam_line_source' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uses_lam_manipulator_desc' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uses_lam_manipulator_event' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uses_lam_map' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uses_lam_marker' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uses_lam_material' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uses_lam_matrix' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uses_lam_model_info' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uses_lam_object_class' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uses_lam_occlusion_plan' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uses_lam_opacity_stop' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uses_lam_opengl_desc' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uses_lam_opengl_framebuffer' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uses_lam_opengl_surface' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uses_lam_owner' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uses_lam_owner_kind' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uses_lam_palette' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uses_lam_panorama' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uses_lam_part_desc' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uses_lam_pass_desc' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uses_lam_pass_event' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uses_lam_pass_point' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uses_lam_persistence' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uses_lam_persistence_mode' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uses_lam_pick_desc' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uses_lam_pixel_format' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uses_lam_placed_shape' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uses_lam_plane' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uses_lam_plane_desc' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uses_lam_point_cloud_desc' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uses_lam_point_desc' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uses_lam_pointer_action' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uses_lam_polyline_desc' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uses_lam_primitive' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uses_lam_profile' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uses_lam_profile_point' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uses_lam_projection' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uses_lam_ray' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uses_lam_read_desc' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uses_lam_read_event' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uses_lam_read_kind' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uses_lam_read_request' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uses_lam_rect' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uses_lam_region' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uses_lam_render_desc' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uses_lam_scalar_mesh_desc' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uses_lam_scheme' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uses_lam_section' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uses_lam_section_loop' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uses_lam_section_style' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uses_lam_selection_event' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uses_lam_shading' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uses_lam_shadow_lookup' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uses_lam_shape_array' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uses_lam_shape_desc' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uses_lam_shape_kind' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uses_lam_snap' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uses_lam_snap_desc' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uses_lam_snap_kind' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uses_lam_software_desc' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uses_lam_software_surface' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uses_lam_solid' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uses_lam_stage' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uses_lam_stale_event' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uses_lam_standard_view' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uses_lam_status' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uses_lam_stereo' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uses_lam_structure_flag' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uses_lam_style_row' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uses_lam_surface_kind' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uses_lam_table' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uses_lam_target_desc' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uses_lam_text_align' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uses_lam_text_desc' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uses_lam_text_metrics' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uses_lam_text_run' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uses_lam_text_valign' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uses_lam_texture_row' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uses_lam_tone_mapping' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uses_lam_tool' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uses_lam_topology' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uses_lam_transfer' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uses_lam_transform' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uses_lam_transparency' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uses_lam_trigger' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uses_lam_trihedron_desc' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uses_lam_up_axis' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uses_lam_vanished_event' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uses_lam_vec3' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uses_lam_vertex' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uses_lam_view_cube_desc' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uses_lam_view_options' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uses_lam_view_update' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uses_lam_viewpoint' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uses_lam_volume_data' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uses_lam_volume_desc' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uses_lam_volume_plan' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uses_lam_voxel_format' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uses_lam_walk' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='uses_lam_wrap' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
  </elf-function-symbols>
  <abi-instr address-size='64' path='interface.c' language='LANG_C11'>
    <type-decl name='bool' size-in-bits='8' id='c894953d'/>
    <type-decl name='char' size-in-bits='8' id='a84c031d'/>
    <array-type-def dimensions='1' type-id='80f4b756' size-in-bits='384' id='35d7790a'>
      <subrange length='6' type-id='f0981eeb' id='52fa524b'/>
    </array-type-def>
    <array-type-def dimensions='2' type-id='73f3791e' size-in-bits='2048' id='2b75ee97'>
      <subrange length='32' type-id='f0981eeb' id='ae5bde82'/>
      <subrange length='2' type-id='f0981eeb' id='52efc4ef'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='73f3791e' size-in-bits='128' id='e33be004'>
      <subrange length='4' type-id='f0981eeb' id='16fe7105'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='9f7200cf' size-in-bits='1024' id='a84615ca'>
      <subrange length='16' type-id='f0981eeb' id='848d0938'/>
    </array-type-def>
    <type-decl name='double' size-in-bits='64' id='a0eb0f08'/>
    <array-type-def dimensions='1' type-id='a0eb0f08' size-in-bits='1024' id='9ed8d905'>
      <subrange length='16' type-id='f0981eeb' id='848d0938'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a0eb0f08' size-in-bits='128' id='a60463d4'>
      <subrange length='2' type-id='f0981eeb' id='52efc4ef'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a0eb0f08' size-in-bits='192' id='ea00fd49'>
      <subrange length='3' type-id='f0981eeb' id='56f209d2'/>
    </array-type-def>
    <array-type-def dimensions='2' type-id='a0eb0f08' size-in-bits='768' id='96873381'>
      <subrange length='3' type-id='f0981eeb' id='56f209d2'/>
      <subrange length='4' type-id='f0981eeb' id='16fe7105'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a0eb0f08' size-in-bits='256' id='ea094c0e'>
      <subrange length='4' type-id='f0981eeb' id='16fe7105'/>
    </array-type-def>
    <array-type-def dimensions='2' type-id='a0eb0f08' size-in-bits='1024' id='1ee46534'>
      <subrange length='4' type-id='f0981eeb' id='16fe7105'/>
      <subrange length='4' type-id='f0981eeb' id='16fe7105'/>
    </array-type-def>
    <enum-decl name='lam_alpha_mode' id='e6d869ad'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='LAM_ALPHA_AUTO' value='0'/>
      <enumerator name='LAM_ALPHA_OPAQUE' value='1'/>
      <enumerator name='LAM_ALPHA_MASK' value='2'/>
      <enumerator name='LAM_ALPHA_BLEND' value='3'/>
    </enum-decl>
    <enum-decl name='lam_antialiasing' id='b63199a7'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='LAM_AA_NONE' value='0'/>
      <enumerator name='LAM_AA_FXAA' value='1'/>
      <enumerator name='LAM_AA_MSAA' value='2'/>
    </enum-decl>
    <enum-decl name='lam_attribute' id='7d233191'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='LAM_ATTRIBUTE_COLOR' value='1'/>
      <enumerator name='LAM_ATTRIBUTE_MATERIAL' value='2'/>
      <enumerator name='LAM_ATTRIBUTE_TRANSPARENCY' value='4'/>
      <enumerator name='LAM_ATTRIBUTE_LINE_WIDTH' value='8'/>
      <enumerator name='LAM_ATTRIBUTE_SHADING' value='16'/>
      <enumerator name='LAM_ATTRIBUTE_BACK_FACE_CULLING' value='32'/>
      <enumerator name='LAM_ATTRIBUTE_EDGE_STYLE' value='64'/>
      <enumerator name='LAM_ATTRIBUTE_DISPLAY_MODE' value='128'/>
      <enumerator name='LAM_ATTRIBUTE_LAYER' value='256'/>
      <enumerator name='LAM_ATTRIBUTE_PRIORITY' value='512'/>
      <enumerator name='LAM_ATTRIBUTE_CLIP_PLANES' value='1024'/>
      <enumerator name='LAM_ATTRIBUTE_UNCLIPPED' value='2048'/>
      <enumerator name='LAM_ATTRIBUTE_ALL' value='4095'/>
    </enum-decl>
    <enum-decl name='lam_background_kind' id='3cc1582a'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='LAM_BACKGROUND_SOLID' value='0'/>
      <enumerator name='LAM_BACKGROUND_VERTICAL' value='1'/>
      <enumerator name='LAM_BACKGROUND_HORIZONTAL' value='2'/>
      <enumerator name='LAM_BACKGROUND_RADIAL' value='3'/>
      <enumerator name='LAM_BACKGROUND_RADIAL_CORNER' value='4'/>
      <enumerator name='LAM_BACKGROUND_IMAGE' value='5'/>
      <enumerator name='LAM_BACKGROUND_ENVIRONMENT' value='6'/>
      <enumerator name='LAM_BACKGROUND_TRANSPARENT' value='7'/>
    </enum-decl>
    <enum-decl name='lam_button' id='d1a65073'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='LAM_BUTTON_NONE' value='0'/>
      <enumerator name='LAM_BUTTON_LEFT' value='1'/>
      <enumerator name='LAM_BUTTON_MIDDLE' value='2'/>
      <enumerator name='LAM_BUTTON_RIGHT' value='3'/>
    </enum-decl>
    <enum-decl name='lam_camera_matrix' id='300a74a0'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='LAM_MATRIX_VIEW' value='0'/>
      <enumerator name='LAM_MATRIX_PROJECTION' value='1'/>
      <enumerator name='LAM_MATRIX_COMBINED' value='2'/>
      <enumerator name='LAM_MATRIX_NORMAL' value='3'/>
    </enum-decl>
    <enum-decl name='lam_capability' id='85aef395'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='LAM_CAN_TRIANGLES' value='1'/>
      <enumerator name='LAM_CAN_LINES' value='2'/>
      <enumerator name='LAM_CAN_SPRITES' value='4'/>
      <enumerator name='LAM_CAN_VOLUMES' value='8'/>
      <enumerator name='LAM_CAN_DEPTH' value='16'/>
      <enumerator name='LAM_CAN_PIXELS' value='32'/>
      <enumerator name='LAM_CAN_IDS' value='64'/>
      <enumerator name='LAM_CAN_LIGHTING' value='128'/>
      <enumerator name='LAM_CAN_TEXTURES' value='256'/>
      <enumerator name='LAM_CAN_CLIPPING' value='512'/>
      <enumerator name='LAM_CAN_HATCHING' value='1024'/>
      <enumerator name='LAM_CAN_TRANSPARENCY' value='2048'/>
      <enumerator name='LAM_CAN_BACKGROUNDS' value='4096'/>
      <enumerator name='LAM_CAN_PBR' value='8192'/>
      <enumerator name='LAM_CAN_SHADOWS' value='16384'/>
      <enumerator name='LAM_CAN_SSAO' value='32768'/>
      <enumerator name='LAM_CAN_FXAA' value='65536'/>
      <enumerator name='LAM_CAN_MSAA' value='131072'/>
      <enumerator name='LAM_CAN_STEREO' value='262144'/>
      <enumerator name='LAM_CAN_PASSES' value='524288'/>
      <enumerator name='LAM_CAN_TEXT_RUNS' value='1048576'/>
    </enum-decl>
    <enum-decl name='lam_check_outcome' id='fb8ff9a2'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='LAM_CHECK_PASSED' value='0'/>
      <enumerator name='LAM_CHECK_FAILED' value='1'/>
      <enumerator name='LAM_CHECK_SKIPPED' value='2'/>
    </enum-decl>
    <enum-decl name='lam_closure' id='b2534284'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='LAM_OPEN' value='0'/>
      <enumerator name='LAM_CLOSED' value='1'/>
      <enumerator name='LAM_INSIDE_OUT' value='2'/>
    </enum-decl>
    <enum-decl name='lam_command' id='60127688'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='LAM_COMMAND_NONE' value='0'/>
      <enumerator name='LAM_COMMAND_ORBIT' value='1'/>
      <enumerator name='LAM_COMMAND_PAN' value='2'/>
      <enumerator name='LAM_COMMAND_ZOOM' value='3'/>
      <enumerator name='LAM_COMMAND_ZOOM_WINDOW' value='4'/>
      <enumerator name='LAM_COMMAND_BAND' value='5'/>
      <enumerator name='LAM_COMMAND_BAND_TOGGLE' value='6'/>
      <enumerator name='LAM_COMMAND_LASSO' value='7'/>
      <enumerator name='LAM_COMMAND_LASSO_TOGGLE' value='8'/>
      <enumerator name='LAM_COMMAND_SELECT' value='32'/>
      <enumerator name='LAM_COMMAND_SELECT_TOGGLE' value='33'/>
      <enumerator name='LAM_COMMAND_SELECT_ADD' value='34'/>
      <enumerator name='LAM_COMMAND_SELECT_REMOVE' value='35'/>
      <enumerator name='LAM_COMMAND_CANCEL' value='36'/>
      <enumerator name='LAM_COMMAND_NEXT_HIT' value='37'/>
      <enumerator name='LAM_COMMAND_PREVIOUS_HIT' value='38'/>
      <enumerator name='LAM_COMMAND_FIT' value='39'/>
      <enumerator name='LAM_COMMAND_FIT_SELECTION' value='40'/>
      <enumerator name='LAM_COMMAND_VIEW' value='64'/>
    </enum-decl>
    <enum-decl name='lam_corner' id='76a36dca'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='LAM_CORNER_BOTTOM_LEFT' value='0'/>
      <enumerator name='LAM_CORNER_BOTTOM_RIGHT' value='1'/>
      <enumerator name='LAM_CORNER_TOP_LEFT' value='2'/>
      <enumerator name='LAM_CORNER_TOP_RIGHT' value='3'/>
      <enumerator name='LAM_CORNER_CENTER' value='4'/>
    </enum-decl>
    <enum-decl name='lam_depth_mode' id='c8fa194e'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='LAM_DEPTH_NORMAL' value='0'/>
      <enumerator name='LAM_DEPTH_ONLY' value='1'/>
      <enumerator name='LAM_DEPTH_IGNORED' value='2'/>
    </enum-decl>
    <enum-decl name='lam_dimension_kind' id='1d14b638'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='LAM_DIMENSION_LENGTH' value='0'/>
      <enumerator name='LAM_DIMENSION_ANGLE' value='1'/>
      <enumerator name='LAM_DIMENSION_RADIUS' value='2'/>
      <enumerator name='LAM_DIMENSION_DIAMETER' value='3'/>
    </enum-decl>
    <enum-decl name='lam_display_mode' id='aff32a8f'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='LAM_DISPLAY_SHADED_EDGES' value='0'/>
      <enumerator name='LAM_DISPLAY_SHADED' value='1'/>
      <enumerator name='LAM_DISPLAY_WIREFRAME' value='2'/>
      <enumerator name='LAM_DISPLAY_BOX' value='3'/>
      <enumerator name='LAM_DISPLAY_GHOST' value='4'/>
      <enumerator name='LAM_DISPLAY_HIDDEN_LINE' value='5'/>
      <enumerator name='LAM_DISPLAY_CUSTOM' value='16'/>
      <enumerator name='LAM_DISPLAY_LAST' value='31'/>
    </enum-decl>
    <enum-decl name='lam_display_status' id='6a245636'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='LAM_OBJECT_ABSENT' value='0'/>
      <enumerator name='LAM_OBJECT_ERASED' value='1'/>
      <enumerator name='LAM_OBJECT_DISPLAYED' value='2'/>
    </enum-decl>
    <enum-decl name='lam_drag_phase' id='272e9fe9'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='LAM_DRAG_BEGIN' value='0'/>
      <enumerator name='LAM_DRAG_MOVE' value='1'/>
      <enumerator name='LAM_DRAG_END' value='2'/>
      <enumerator name='LAM_DRAG_CANCEL' value='3'/>
    </enum-decl>
    <enum-decl name='lam_edge_class' id='b62f049d'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='LAM_EDGE_SHARP' value='0'/>
      <enumerator name='LAM_EDGE_TANGENT' value='1'/>
      <enumerator name='LAM_EDGE_SEAM' value='2'/>
      <enumerator name='LAM_EDGE_FREE' value='3'/>
    </enum-decl>
    <enum-decl name='lam_edge_weight' id='933a4ae7'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='LAM_EDGES_DEFAULT' value='0'/>
      <enumerator name='LAM_EDGES_FULL' value='1'/>
      <enumerator name='LAM_EDGES_THIN' value='2'/>
      <enumerator name='LAM_EDGES_HIDDEN' value='3'/>
    </enum-decl>
    <enum-decl name='lam_file_access' id='ee8e26e8'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='LAM_FILES_IN_FOLDER' value='0'/>
      <enumerator name='LAM_FILES_ANYWHERE' value='1'/>
      <enumerator name='LAM_FILES_NONE' value='2'/>
    </enum-decl>
    <enum-decl name='lam_hatch' id='f29f9a07'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='LAM_HATCH_NONE' value='0'/>
      <enumerator name='LAM_HATCH_RISING' value='1'/>
      <enumerator name='LAM_HATCH_FALLING' value='2'/>
      <enumerator name='LAM_HATCH_CROSSED' value='3'/>
    </enum-decl>
    <enum-decl name='lam_light_kind' id='b481ebb0'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='LAM_LIGHT_DIRECTIONAL' value='0'/>
      <enumerator name='LAM_LIGHT_AMBIENT' value='1'/>
      <enumerator name='LAM_LIGHT_POINT' value='2'/>
      <enumerator name='LAM_LIGHT_SPOT' value='3'/>
    </enum-decl>
    <enum-decl name='lam_line_source' id='ed35e747'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='LAM_FROM_EDGE' value='0'/>
      <enumerator name='LAM_FROM_SILHOUETTE' value='1'/>
      <enumerator name='LAM_FROM_SECTION' value='2'/>
    </enum-decl>
    <enum-decl name='lam_map' id='5c5929bb'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='LAM_MAP_COLOR' value='0'/>
      <enumerator name='LAM_MAP_EMISSIVE' value='1'/>
      <enumerator name='LAM_MAP_METALLIC_ROUGHNESS' value='2'/>
      <enumerator name='LAM_MAP_NORMAL' value='3'/>
      <enumerator name='LAM_MAP_OCCLUSION' value='4'/>
    </enum-decl>
    <enum-decl name='lam_marker' id='ae885249'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='LAM_MARKER_SQUARE' value='0'/>
      <enumerator name='LAM_MARKER_DISC' value='1'/>
      <enumerator name='LAM_MARKER_RING' value='2'/>
      <enumerator name='LAM_MARKER_DIAMOND' value='3'/>
      <enumerator name='LAM_MARKER_PLUS' value='4'/>
      <enumerator name='LAM_MARKER_CROSS' value='5'/>
    </enum-decl>
    <enum-decl name='lam_owner_kind' id='b1e9cd49'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='LAM_OWNER_OBJECT' value='0'/>
      <enumerator name='LAM_OWNER_SOLID' value='1'/>
      <enumerator name='LAM_OWNER_FACE' value='2'/>
      <enumerator name='LAM_OWNER_EDGE' value='3'/>
      <enumerator name='LAM_OWNER_VERTEX' value='4'/>
      <enumerator name='LAM_OWNER_PART' value='8'/>
    </enum-decl>
    <enum-decl name='lam_palette' id='5a19d132'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='LAM_PALETTE_ORDERED' value='0'/>
      <enumerator name='LAM_PALETTE_RAINBOW' value='1'/>
      <enumerator name='LAM_PALETTE_DIVERGING' value='2'/>
    </enum-decl>
    <enum-decl name='lam_pass_point' id='7f38250b'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='LAM_PASS_FINISHED' value='0'/>
      <enumerator name='LAM_PASS_BEFORE_LAYER' value='1'/>
      <enumerator name='LAM_PASS_AFTER_LAYER' value='2'/>
      <enumerator name='LAM_PASS_BEFORE_STAGE' value='3'/>
      <enumerator name='LAM_PASS_AFTER_STAGE' value='4'/>
      <enumerator name='LAM_PASS_INSTEAD' value='5'/>
    </enum-decl>
    <enum-decl name='lam_persistence_mode' id='212a3d4c'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='LAM_PERSIST_NONE' value='0'/>
      <enumerator name='LAM_PERSIST_ZOOM' value='1'/>
      <enumerator name='LAM_PERSIST_ROTATE' value='2'/>
      <enumerator name='LAM_PERSIST_ZOOM_ROTATE' value='3'/>
      <enumerator name='LAM_PERSIST_TRIHEDRON' value='4'/>
      <enumerator name='LAM_PERSIST_2D' value='5'/>
    </enum-decl>
    <enum-decl name='lam_pixel_format' id='7beaa741'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='LAM_PIXEL_RGBA8' value='0'/>
      <enumerator name='LAM_PIXEL_ALPHA8' value='1'/>
      <enumerator name='LAM_PIXEL_RGB32F' value='2'/>
    </enum-decl>
    <enum-decl name='lam_pointer_action' id='7dc5e107'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='LAM_POINTER_MOVE' value='0'/>
      <enumerator name='LAM_POINTER_PRESS' value='1'/>
      <enumerator name='LAM_POINTER_RELEASE' value='2'/>
      <enumerator name='LAM_POINTER_WHEEL' value='3'/>
      <enumerator name='LAM_POINTER_LEAVE' value='4'/>
      <enumerator name='LAM_POINTER_CANCEL' value='5'/>
      <enumerator name='LAM_POINTER_CLICK' value='6'/>
    </enum-decl>
    <enum-decl name='lam_primitive' id='142fd2a8'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='LAM_TRIANGLES' value='0'/>
      <enumerator name='LAM_LINES' value='1'/>
      <enumerator name='LAM_POINTS' value='2'/>
    </enum-decl>
    <enum-decl name='lam_projection' id='85bcb91e'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='LAM_ORTHOGRAPHIC' value='0'/>
      <enumerator name='LAM_PERSPECTIVE' value='1'/>
    </enum-decl>
    <enum-decl name='lam_read_kind' id='5cd084e2'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='LAM_READ_COLOR' value='0'/>
      <enumerator name='LAM_READ_DEPTH' value='1'/>
      <enumerator name='LAM_READ_INSTANCES' value='2'/>
    </enum-decl>
    <enum-decl name='lam_scheme' id='c7b09730'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='LAM_SCHEME_REPLACE' value='0'/>
      <enumerator name='LAM_SCHEME_ADD' value='1'/>
      <enumerator name='LAM_SCHEME_REMOVE' value='2'/>
      <enumerator name='LAM_SCHEME_TOGGLE' value='3'/>
    </enum-decl>
    <enum-decl name='lam_shading' id='33fe638b'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='LAM_SHADING_DEFAULT' value='0'/>
      <enumerator name='LAM_SHADING_UNLIT' value='1'/>
      <enumerator name='LAM_SHADING_FLAT' value='2'/>
      <enumerator name='LAM_SHADING_GOURAUD' value='3'/>
      <enumerator name='LAM_SHADING_PHONG' value='4'/>
      <enumerator name='LAM_SHADING_PBR' value='5'/>
    </enum-decl>
    <enum-decl name='lam_shape_array' id='62d307da'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='LAM_SHAPE_SHARP_EDGES' value='0'/>
      <enumerator name='LAM_SHAPE_TANGENT_EDGES' value='1'/>
      <enumerator name='LAM_SHAPE_SEAM_EDGES' value='2'/>
      <enumerator name='LAM_SHAPE_FREE_EDGES' value='3'/>
      <enumerator name='LAM_SHAPE_SILHOUETTES' value='4'/>
      <enumerator name='LAM_SHAPE_CORNERS' value='5'/>
      <enumerator name='LAM_SHAPE_INNER_SILHOUETTES' value='6'/>
    </enum-decl>
    <enum-decl name='lam_shape_kind' id='87b0f7ef'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='LAM_SHAPE_MESH' value='0'/>
      <enumerator name='LAM_SHAPE_BREP' value='1'/>
      <enumerator name='LAM_SHAPE_POINT_CLOUD' value='2'/>
    </enum-decl>
    <enum-decl name='lam_snap_kind' id='5ae2526e'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='LAM_SNAP_NONE' value='0'/>
      <enumerator name='LAM_SNAP_END' value='1'/>
      <enumerator name='LAM_SNAP_MIDDLE' value='2'/>
      <enumerator name='LAM_SNAP_CENTER' value='4'/>
      <enumerator name='LAM_SNAP_EDGE' value='8'/>
      <enumerator name='LAM_SNAP_SURFACE' value='16'/>
      <enumerator name='LAM_SNAP_GRID' value='32'/>
    </enum-decl>
    <enum-decl name='lam_stage' id='d4839747'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='LAM_STAGE_SHADOWS' value='0'/>
      <enumerator name='LAM_STAGE_OPAQUE' value='1'/>
      <enumerator name='LAM_STAGE_OCCLUSION' value='2'/>
      <enumerator name='LAM_STAGE_TRANSLUCENT' value='3'/>
      <enumerator name='LAM_STAGE_ANTIALIASING' value='4'/>
      <enumerator name='LAM_STAGE_OVERLAY' value='5'/>
      <enumerator name='LAM_STAGE_CUSTOM' value='6'/>
    </enum-decl>
    <enum-decl name='lam_standard_view' id='640eb35a'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='LAM_VIEW_ISO' value='0'/>
      <enumerator name='LAM_VIEW_FRONT' value='1'/>
      <enumerator name='LAM_VIEW_BACK' value='2'/>
      <enumerator name='LAM_VIEW_LEFT' value='3'/>
      <enumerator name='LAM_VIEW_RIGHT' value='4'/>
      <enumerator name='LAM_VIEW_TOP' value='5'/>
      <enumerator name='LAM_VIEW_BOTTOM' value='6'/>
    </enum-decl>
    <enum-decl name='lam_status' id='e469a7bd'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='LAM_OK' value='0'/>
      <enumerator name='LAM_ERROR_ARGUMENT' value='1'/>
      <enumerator name='LAM_ERROR_MEMORY' value='2'/>
      <enumerator name='LAM_ERROR_STATE' value='3'/>
      <enumerator name='LAM_ERROR_UNSUPPORTED' value='4'/>
      <enumerator name='LAM_ERROR_DEVICE' value='5'/>
      <enumerator name='LAM_ERROR_IO' value='6'/>
      <enumerator name='LAM_ERROR_FORMAT' value='7'/>
      <enumerator name='LAM_ERROR_LIMIT' value='8'/>
      <enumerator name='LAM_ERROR_CANCELLED' value='9'/>
    </enum-decl>
    <enum-decl name='lam_stereo' id='4cb836c7'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='LAM_STEREO_NONE' value='0'/>
      <enumerator name='LAM_STEREO_ANAGLYPH' value='1'/>
      <enumerator name='LAM_STEREO_SIDE_BY_SIDE' value='2'/>
    </enum-decl>
    <enum-decl name='lam_structure_flag' id='9a7fb99f'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='LAM_STRUCTURE_HIDDEN' value='1'/>
      <enumerator name='LAM_STRUCTURE_INFINITE' value='2'/>
      <enumerator name='LAM_STRUCTURE_MUTABLE' value='4'/>
      <enumerator name='LAM_STRUCTURE_UNCLIPPED' value='8'/>
      <enumerator name='LAM_STRUCTURE_STYLED_ONLY' value='16'/>
    </enum-decl>
    <enum-decl name='lam_surface_kind' id='54317831'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='LAM_SURFACE_OTHER' value='0'/>
      <enumerator name='LAM_SURFACE_PLANE' value='1'/>
      <enumerator name='LAM_SURFACE_CYLINDER' value='2'/>
      <enumerator name='LAM_SURFACE_CONE' value='3'/>
      <enumerator name='LAM_SURFACE_SPHERE' value='4'/>
      <enumerator name='LAM_SURFACE_TORUS' value='5'/>
    </enum-decl>
    <enum-decl name='lam_text_align' id='28b1fa12'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='LAM_ALIGN_LEFT' value='0'/>
      <enumerator name='LAM_ALIGN_CENTER' value='1'/>
      <enumerator name='LAM_ALIGN_RIGHT' value='2'/>
    </enum-decl>
    <enum-decl name='lam_text_valign' id='237159b6'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='LAM_ALIGN_BASELINE' value='0'/>
      <enumerator name='LAM_ALIGN_TOP' value='1'/>
      <enumerator name='LAM_ALIGN_MIDDLE' value='2'/>
      <enumerator name='LAM_ALIGN_BOTTOM' value='3'/>
    </enum-decl>
    <enum-decl name='lam_tone_mapping' id='a4bbcab6'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='LAM_TONE_DEFAULT' value='0'/>
      <enumerator name='LAM_TONE_NONE' value='1'/>
      <enumerator name='LAM_TONE_NEUTRAL' value='2'/>
      <enumerator name='LAM_TONE_FILMIC' value='3'/>
    </enum-decl>
    <enum-decl name='lam_transparency' id='27f5ecf5'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='LAM_TRANSPARENCY_DEFAULT' value='0'/>
      <enumerator name='LAM_TRANSPARENCY_BLEND' value='1'/>
      <enumerator name='LAM_TRANSPARENCY_WEIGHTED' value='2'/>
      <enumerator name='LAM_TRANSPARENCY_PEEL' value='3'/>
      <enumerator name='LAM_TRANSPARENCY_DUAL_PEEL' value='4'/>
      <enumerator name='LAM_TRANSPARENCY_SORTED' value='5'/>
    </enum-decl>
    <enum-decl name='lam_trigger' id='3e0dfff5'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='LAM_TRIGGER_DRAG' value='0'/>
      <enumerator name='LAM_TRIGGER_CLICK' value='1'/>
      <enumerator name='LAM_TRIGGER_KEY' value='2'/>
    </enum-decl>
    <enum-decl name='lam_up_axis' id='fada469e'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='LAM_UP_Z' value='0'/>
      <enumerator name='LAM_UP_Y' value='1'/>
    </enum-decl>
    <enum-decl name='lam_view_update' id='40cb7dd2'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='LAM_UPDATE_WHEN_SETTLED' value='0'/>
      <enumerator name='LAM_UPDATE_EVERY_MOVE' value='1'/>
    </enum-decl>
    <enum-decl name='lam_voxel_format' id='090d81a1'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='LAM_VOXEL_UINT8' value='0'/>
      <enumerator name='LAM_VOXEL_UINT16' value='1'/>
      <enumerator name='LAM_VOXEL_INT16' value='2'/>
      <enumerator name='LAM_VOXEL_FLOAT' value='3'/>
    </enum-decl>
    <enum-decl name='lam_wrap' id='8b34845b'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='LAM_WRAP_REPEAT' value='0'/>
      <enumerator name='LAM_WRAP_CLAMP' value='1'/>
      <enumerator name='LAM_WRAP_MIRROR' value='2'/>
    </enum-decl>
    <type-decl name='float' size-in-bits='32' id='a6c45d85'/>
    <array-type-def dimensions='2' type-id='a6c45d85' size-in-bits='2048' id='76e245ae'>
      <subrange length='16' type-id='f0981eeb' id='848d0938'/>
      <subrange length='4' type-id='f0981eeb' id='16fe7105'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a6c45d85' size-in-bits='64' id='83214edf'>
      <subrange length='2' type-id='f0981eeb' id='52efc4ef'/>
    </array-type-def>
    <array-type-def dimensions='2' type-id='a6c45d85' size-in-bits='4096' id='8941e890'>
      <subrange length='32' type-id='f0981eeb' id='ae5bde82'/>
      <subrange length='4' type-id='f0981eeb' id='16fe7105'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a6c45d85' size-in-bits='96' id='c723f882'>
      <subrange length='3' type-id='f0981eeb' id='56f209d2'/>
    </array-type-def>
    <array-type-def dimensions='2' type-id='a6c45d85' size-in-bits='288' id='3a9f573f'>
      <subrange length='3' type-id='f0981eeb' id='56f209d2'/>
      <subrange length='3' type-id='f0981eeb' id='56f209d2'/>
    </array-type-def>
    <array-type-def dimensions='2' type-id='a6c45d85' size-in-bits='384' id='3ab0a060'>
      <subrange length='3' type-id='f0981eeb' id='56f209d2'/>
      <subrange length='4' type-id='f0981eeb' id='16fe7105'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a6c45d85' size-in-bits='128' id='87305fb5'>
      <subrange length='4' type-id='f0981eeb' id='16fe7105'/>
    </array-type-def>
    <array-type-def dimensions='2' type-id='a6c45d85' size-in-bits='864' id='c2662b5d'>
      <subrange length='9' type-id='f0981eeb' id='12e4273c'/>
      <subrange length='3' type-id='f0981eeb' id='56f209d2'/>
    </array-type-def>
    <type-decl name='int' size-in-bits='32' id='95e97e5e'/>
    <array-type-def dimensions='1' type-id='3ff5601b' size-in-bits='128' id='a85e133a'>
      <subrange length='4' type-id='f0981eeb' id='16fe7105'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='88653de0' size-in-bits='768' id='088ccaa7'>
      <subrange length='6' type-id='f0981eeb' id='52fa524b'/>
    </array-type-def>
    <class-decl name='lam_allocator' size-in-bits='256' is-struct='yes' visibility='default' id='b1e74ea3'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='reallocate' type-id='b3d6475a' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='release' type-id='debb4ee8' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='user' type-id='eaa32e2f' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='lam_array_data' size-in-bits='1216' is-struct='yes' visibility='default' id='a52d6c54'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='primitive' type-id='a2dd2094' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='vertex_count' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='primitive_count' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='index_size' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='origin' type-id='fa187188' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='min' type-id='c723f882' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='480'>
        <var-decl name='max' type-id='c723f882' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='576'>
        <var-decl name='positions' type-id='bc47ccdc' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='640'>
        <var-decl name='normals' type-id='a6798dcc' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='704'>
        <var-decl name='colors' type-id='9f7200cf' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='768'>
        <var-decl name='uvs' type-id='bc47ccdc' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='832'>
        <var-decl name='indices' type-id='eaa32e2f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='896'>
        <var-decl name='elements' type-id='a6798dcc' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='960'>
        <var-decl name='facet_normals' type-id='a6798dcc' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1024'>
        <var-decl name='distances' type-id='bc47ccdc' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1088'>
        <var-decl name='dynamic' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1096'>
        <var-decl name='translucent' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1120'>
        <var-decl name='revision' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1152'>
        <var-decl name='changed_first' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1184'>
        <var-decl name='changed_count' type-id='8f92235e' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='lam_array_desc' size-in-bits='960' is-struct='yes' visibility='default' id='59299bcd'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='primitive' type-id='a2dd2094' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='dynamic' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='vertex_count' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='positions' type-id='bc47ccdc' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='double_positions' type-id='a6370261' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='normals' type-id='bc47ccdc' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='colors' type-id='9f7200cf' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='uvs' type-id='bc47ccdc' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='index_count' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='576'>
        <var-decl name='indices' type-id='a6798dcc' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='640'>
        <var-decl name='elements' type-id='a6798dcc' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='704'>
        <var-decl name='facet_normals' type-id='bc47ccdc' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='768'>
        <var-decl name='origin' type-id='fa187188' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='lam_aspect' size-in-bits='832' is-struct='yes' visibility='default' id='91fd7502'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='material' type-id='c71a82b4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='color' type-id='70e9a66e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='shading' type-id='b98f589f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='288'>
        <var-decl name='depth' type-id='55107a72' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='width' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='352'>
        <var-decl name='dash_scale' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='dashes' type-id='149c6638' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='400'>
        <var-decl name='jagged' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='408'>
        <var-decl name='cull_back_faces' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='416'>
        <var-decl name='ignore_vertex_colors' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='424'>
        <var-decl name='no_shadow' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='432'>
        <var-decl name='untinted' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='440'>
        <var-decl name='reserved' type-id='0f44e2af' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='marker' type-id='94d21cfd' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='480'>
        <var-decl name='hatch' type-id='d402da0b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='hatch_spacing' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='544'>
        <var-decl name='sprite_height' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='576'>
        <var-decl name='sprite_offset' type-id='83214edf' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='640'>
        <var-decl name='hatch_color' type-id='70e9a66e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='768'>
        <var-decl name='sprite' type-id='e472c0f7' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='lam_axis_desc' size-in-bits='512' is-struct='yes' visibility='default' id='ffb61131'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='origin' type-id='fa187188' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='direction' type-id='fa187188' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='length' type-id='a0eb0f08' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='lam_background' size-in-bits='448' is-struct='yes' visibility='default' id='14c703fa'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='kind' type-id='54ccddd6' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='blur' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='color' type-id='70e9a66e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='second_color' type-id='70e9a66e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='image' type-id='e472c0f7' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='lam_batch' size-in-bits='384' is-struct='yes' visibility='default' id='6be15e26'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='items' type-id='6df03da6' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='count' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='priority' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='viewpoint' type-id='320baa52' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='clip_planes' type-id='5f55c2ca' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='clip_plane_count' type-id='b59d7dce' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='lam_box' size-in-bits='384' is-struct='yes' visibility='default' id='8e0d0187'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='min' type-id='fa187188' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='max' type-id='fa187188' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='lam_check_event' size-in-bits='256' is-struct='yes' visibility='default' id='c7c9c7ad'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='name' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='reason' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='outcome' type-id='2c13f09e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='224'>
        <var-decl name='reserved' type-id='8f92235e' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='lam_circle_desc' size-in-bits='960' is-struct='yes' visibility='default' id='a91fd442'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='center' type-id='fa187188' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='normal' type-id='fa187188' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='right' type-id='fa187188' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='640'>
        <var-decl name='radius' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='704'>
        <var-decl name='start' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='768'>
        <var-decl name='sweep' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='832'>
        <var-decl name='deflection' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='896'>
        <var-decl name='dashes' type-id='149c6638' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='912'>
        <var-decl name='reserved' type-id='0f562bd0' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='lam_clip_plane' size-in-bits='320' is-struct='yes' visibility='default' id='1a78d149'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='plane' type-id='db14c267' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='chained' type-id='c894953d' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='lam_cluster_node' size-in-bits='416' is-struct='yes' visibility='default' id='e9b38e81'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='min' type-id='c723f882' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='max' type-id='c723f882' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='first' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='224'>
        <var-decl name='count' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='next' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='288'>
        <var-decl name='cone_axis' type-id='c723f882' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='cone_sine' type-id='a6c45d85' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='lam_clusters' size-in-bits='256' is-struct='yes' visibility='default' id='aa17503d'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='nodes' type-id='7ebc98d2' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='order' type-id='a6798dcc' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='node_count' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='224'>
        <var-decl name='cluster_count' type-id='8f92235e' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='lam_color' size-in-bits='128' is-struct='yes' visibility='default' id='b52e8ead'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='r' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='g' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='b' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='a' type-id='a6c45d85' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='lam_color_scale_desc' size-in-bits='704' is-struct='yes' visibility='default' id='fc42c69c'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='min' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='max' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='colors' type-id='117157dc' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='color_count' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='palette' type-id='6636c596' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='352'>
        <var-decl name='bands' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='title' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='height' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='offset' type-id='a60463d4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='640'>
        <var-decl name='corner' type-id='db2a7eb6' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='672'>
        <var-decl name='reserved' type-id='8f92235e' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='lam_color_stop' size-in-bits='192' is-struct='yes' visibility='default' id='6c0492be'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='value' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='color' type-id='70e9a66e' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='lam_conformance_desc' size-in-bits='256' is-struct='yes' visibility='default' id='3e3454fd'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='report' type-id='bea86ac1' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='picture' type-id='cd0da174' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='user' type-id='eaa32e2f' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='lam_context_desc' size-in-bits='128' is-struct='yes' visibility='default' id='99633dcf'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='display_mode' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='reserved' type-id='8f92235e' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='lam_controller_settings' size-in-bits='576' is-struct='yes' visibility='default' id='dbaebada'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='orbit_speed' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='zoom_step' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='min_pitch' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='max_pitch' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='min_height' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='max_height' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='turn_seconds' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='free_orbit' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='520'>
        <var-decl name='no_animation' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='528'>
        <var-decl name='no_hover' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='536'>
        <var-decl name='visible_only' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='544'>
        <var-decl name='reserved' type-id='8f92235e' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='lam_cut' size-in-bits='448' is-struct='yes' visibility='default' id='00d5f19a'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='object' type-id='8b2a86a9' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='plane' type-id='db14c267' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='section' type-id='1fa3d0e0' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='lam_dimension_desc' size-in-bits='1856' is-struct='yes' visibility='default' id='28ab69c2'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='from' type-id='fa187188' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='to' type-id='fa187188' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='center' type-id='fa187188' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='640'>
        <var-decl name='offset' type-id='fa187188' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='832'>
        <var-decl name='direction' type-id='fa187188' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1024'>
        <var-decl name='normal' type-id='fa187188' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1216'>
        <var-decl name='reach' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1280'>
        <var-decl name='scale' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1344'>
        <var-decl name='unit' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1408'>
        <var-decl name='text' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1472'>
        <var-decl name='font' type-id='31f504db' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1536'>
        <var-decl name='text_size' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1600'>
        <var-decl name='arrow_size' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1664'>
        <var-decl name='backing' type-id='70e9a66e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1792'>
        <var-decl name='kind' type-id='264b4804' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1824'>
        <var-decl name='precision' type-id='b96825af' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1832'>
        <var-decl name='has_precision' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1840'>
        <var-decl name='decimal_comma' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1848'>
        <var-decl name='no_backing' type-id='c894953d' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='lam_drawing' size-in-bits='320' is-struct='yes' visibility='default' id='4c964a94'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='line_count' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='point_count' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='lines' type-id='7d5a9c54' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='points' type-id='47160516' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='lam_drawing_desc' size-in-bits='448' is-struct='yes' visibility='default' id='1b2b2cfc'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='parts' type-id='83fc0872' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='part_count' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='camera' type-id='9102819e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='clip_planes' type-id='5f55c2ca' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='clip_plane_count' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='skip_hidden' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='392'>
        <var-decl name='skip_tangent' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='400'>
        <var-decl name='uncapped' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='408'>
        <var-decl name='reserved' type-id='0f4ddd0b' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='lam_drawing_line' size-in-bits='192' is-struct='yes' visibility='default' id='b7cc618b'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='first_point' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='point_count' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='part' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='source' type-id='45f1320b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='index' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='visible' type-id='c894953d' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='lam_driver_choice' size-in-bits='320' is-struct='yes' visibility='default' id='2b14cd42'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='name' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='opengl' type-id='40ba1d96' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='reason' type-id='26a90f95' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='reason_size' type-id='b59d7dce' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='lam_driver_class' size-in-bits='704' is-struct='yes' visibility='default' id='e5031ccb'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='get_info' type-id='d2cb3c46' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='configure_target' type-id='3e96b587' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='destroy_target' type-id='debb4ee8' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='draw' type-id='36a4f3b3' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='finish' type-id='b966f07a' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='read' type-id='f37c5156' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='native' type-id='8b75f467' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='release_view' type-id='debb4ee8' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='576'>
        <var-decl name='release_scene' type-id='debb4ee8' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='640'>
        <var-decl name='destroy' type-id='b7f9d8e6' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='lam_driver_info' size-in-bits='512' is-struct='yes' visibility='default' id='fd2bc479'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='name' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='vendor' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='device' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='version' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='capabilities' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='max_size' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='416'>
        <var-decl name='accelerated' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='424'>
        <var-decl name='reserved' type-id='d3490169' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='geometry_bytes' type-id='9c313c2d' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='lam_edge' size-in-bits='704' is-struct='yes' visibility='default' id='4c22d193'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='id' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='first_point' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='point_count' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='edge_class' type-id='aa203121' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='face_count' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='faces' type-id='337c1cdd' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='center' type-id='fa187188' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='axis' type-id='fa187188' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='640'>
        <var-decl name='radius' type-id='a0eb0f08' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='lam_edge_style' size-in-bits='320' is-struct='yes' visibility='default' id='d346ada9'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='color' type-id='70e9a66e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='tangent' type-id='4d62a6bb' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='224'>
        <var-decl name='seam' type-id='4d62a6bb' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='no_silhouettes' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='264'>
        <var-decl name='dash_hidden' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='272'>
        <var-decl name='reserved' type-id='0f562bd0' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='lam_effects' size-in-bits='1088' is-struct='yes' visibility='default' id='c6434ddc'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='shading' type-id='b98f589f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='antialiasing' type-id='082c0523' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='samples' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='fxaa_threshold' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='fxaa_min_threshold' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='224'>
        <var-decl name='transparency' type-id='76952969' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='peel_limit' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='288'>
        <var-decl name='peel_threshold' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='shadows' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='328'>
        <var-decl name='ground' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='336'>
        <var-decl name='ssao' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='344'>
        <var-decl name='ssao_unblurred' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='352'>
        <var-decl name='shadow_size' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='ssao_samples' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='416'>
        <var-decl name='ssao_strength' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='ssao_radius' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='ssao_bias' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='576'>
        <var-decl name='fog_color' type-id='70e9a66e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='704'>
        <var-decl name='fog_start' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='768'>
        <var-decl name='fog_end' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='832'>
        <var-decl name='tone_mapping' type-id='1f7fd14a' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='864'>
        <var-decl name='exposure' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='896'>
        <var-decl name='environment' type-id='3e8a336f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='960'>
        <var-decl name='environment_intensity' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='992'>
        <var-decl name='environment_turn' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1024'>
        <var-decl name='stereo' type-id='73239d6b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1056'>
        <var-decl name='eye_separation' type-id='a6c45d85' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='lam_element_row' size-in-bits='128' is-struct='yes' visibility='default' id='6ef29de5'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='element' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='color' type-id='d351502e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='tint' type-id='d351502e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='hidden' type-id='8f92235e' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='lam_element_style' size-in-bits='384' is-struct='yes' visibility='default' id='dde8dd48'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='color' type-id='70e9a66e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='tint' type-id='70e9a66e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='hidden' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='352'>
        <var-decl name='reserved' type-id='8f92235e' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='lam_environment_data' size-in-bits='1984' is-struct='yes' visibility='default' id='933f9a30'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='id' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='source' type-id='88653de0' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='specular' type-id='088ccaa7' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1024'>
        <var-decl name='irradiance' type-id='c2662b5d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1920'>
        <var-decl name='brdf' type-id='27a6d387' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='lam_face' size-in-bits='768' is-struct='yes' visibility='default' id='cc9902b3'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='id' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='first_triangle' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='triangle_count' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='surface' type-id='5d9bc3d5' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='reserved' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='origin' type-id='fa187188' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='direction' type-id='fa187188' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='576'>
        <var-decl name='radius' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='640'>
        <var-decl name='color' type-id='70e9a66e' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='lam_facet_desc' size-in-bits='128' is-struct='yes' visibility='default' id='4830584f'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='facet_angle' type-id='a0eb0f08' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='lam_filter_event' size-in-bits='384' is-struct='yes' visibility='default' id='69d8cacb'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='owner' type-id='f86e8f2a' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='object' type-id='8b2a86a9' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='index' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='352'>
        <var-decl name='reserved' type-id='8f92235e' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='lam_frame' size-in-bits='1920' is-struct='yes' visibility='default' id='f2fae80b'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='scene_state' type-id='63e171df' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='view_state' type-id='63e171df' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='instances' type-id='d13fe811' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='geometries' type-id='d13fe811' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='styles' type-id='d13fe811' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='textures' type-id='d13fe811' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='viewport' type-id='cf3a2c61' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='576'>
        <var-decl name='scissor' type-id='cf3a2c61' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='704'>
        <var-decl name='picture' type-id='cf3a2c61' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='832'>
        <var-decl name='pixel_ratio' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='896'>
        <var-decl name='viewpoint' type-id='320baa52' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='960'>
        <var-decl name='layers' type-id='09b2ea9b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1024'>
        <var-decl name='layer_count' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1056'>
        <var-decl name='first_immediate' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1088'>
        <var-decl name='clip_planes' type-id='5f55c2ca' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1152'>
        <var-decl name='clip_plane_count' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1184'>
        <var-decl name='shadow_count' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1216'>
        <var-decl name='shadows' type-id='f09ade6d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1280'>
        <var-decl name='effects' type-id='20a06bc3' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1344'>
        <var-decl name='background' type-id='0667fb4b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1408'>
        <var-decl name='background_texture' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1440'>
        <var-decl name='eye_to_environment' type-id='3a9f573f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1728'>
        <var-decl name='model_near' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1792'>
        <var-decl name='model_far' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1856'>
        <var-decl name='color_mask' type-id='b96825af' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1864'>
        <var-decl name='immediate_only' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1872'>
        <var-decl name='keep_color' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1880'>
        <var-decl name='keep_depth' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1888'>
        <var-decl name='no_culling' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1896'>
        <var-decl name='wants_ids' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1904'>
        <var-decl name='has_passes' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1912'>
        <var-decl name='reserved' type-id='b96825af' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='lam_frame_layer' size-in-bits='576' is-struct='yes' visibility='default' id='ae4c4bf9'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='id' type-id='402a4410' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='kinds' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='settings' type-id='d71c1b4e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='viewpoint' type-id='320baa52' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='lights' type-id='06d67dc3' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='light_count' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='352'>
        <var-decl name='ambient' type-id='c723f882' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='structure_count' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='revision' type-id='9c313c2d' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='lam_frame_light' size-in-bits='512' is-struct='yes' visibility='default' id='2357dfa0'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='kind' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='shadow' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='color' type-id='c723f882' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='direction' type-id='c723f882' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='position' type-id='c723f882' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='352'>
        <var-decl name='attenuation' type-id='c723f882' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='cone_cosine' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='480'>
        <var-decl name='cone_exponent' type-id='a6c45d85' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='lam_frame_shadow' size-in-bits='2880' is-struct='yes' visibility='default' id='c83fab38'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='viewpoint' type-id='19d9ab7c' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2240'>
        <var-decl name='lookup' type-id='900a611e' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='lam_frame_stats' size-in-bits='1664' is-struct='yes' visibility='default' id='23a2b197'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='structures_drawn' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='structures_culled' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='triangles' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='draw_calls' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='bvh_nodes_updated' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='boxes_recomputed' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='update_ms' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='draw_ms' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='576'>
        <var-decl name='stage_ms' type-id='9ed8d905' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1600'>
        <var-decl name='transparency' type-id='76952969' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1632'>
        <var-decl name='immediate_only' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1640'>
        <var-decl name='reserved' type-id='d3490169' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='lam_geometry_row' size-in-bits='320' is-struct='yes' visibility='default' id='fba81e19'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='generation' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='reserved' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='array' type-id='251bde4b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='data' type-id='39d42e29' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='text' type-id='660ee780' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='volume' type-id='159741e8' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='lam_grid_desc' size-in-bits='768' is-struct='yes' visibility='default' id='12617412'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='origin' type-id='fa187188' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='normal' type-id='fa187188' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='right' type-id='fa187188' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='640'>
        <var-decl name='spacing' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='704'>
        <var-decl name='subdivisions' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='736'>
        <var-decl name='reserved' type-id='8f92235e' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='lam_highlight_style' size-in-bits='320' is-struct='yes' visibility='default' id='8bc6d09c'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='color' type-id='70e9a66e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='line_width' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='224'>
        <var-decl name='point_size' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='show_through' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='264'>
        <var-decl name='invisible' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='272'>
        <var-decl name='reserved' type-id='0f562bd0' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='lam_hit' size-in-bits='896' is-struct='yes' visibility='default' id='04be4c7b'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='object' type-id='8b2a86a9' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='owner' type-id='f86e8f2a' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='point' type-id='fa187188' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='normal' type-id='fa187188' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='704'>
        <var-decl name='depth' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='768'>
        <var-decl name='distance' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='832'>
        <var-decl name='index' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='864'>
        <var-decl name='hidden' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='872'>
        <var-decl name='on_cap' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='880'>
        <var-decl name='reserved' type-id='0f4b9e74' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='lam_image_desc' size-in-bits='320' is-struct='yes' visibility='default' id='8b617881'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='width' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='height' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='pixels' type-id='eaa32e2f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='stride' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='format' type-id='ddd42b3d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='288'>
        <var-decl name='reserved' type-id='8f92235e' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='lam_instance_row' size-in-bits='1536' is-struct='yes' visibility='default' id='dcbbfee2'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='generation' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='mirrored' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='40'>
        <var-decl name='styled_only' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='transform' type-id='0d14f3a1' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='832'>
        <var-decl name='box' type-id='c8d5c640' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1216'>
        <var-decl name='order' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1280'>
        <var-decl name='tint' type-id='87305fb5' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1408'>
        <var-decl name='elements' type-id='64f74594' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1472'>
        <var-decl name='element_count' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1504'>
        <var-decl name='reserved' type-id='8f92235e' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='lam_item' size-in-bits='128' is-struct='yes' visibility='default' id='9bd13ab1'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='instance' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='geometry' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='style' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='group' type-id='149c6638' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='112'>
        <var-decl name='flags' type-id='149c6638' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='lam_key_event' size-in-bits='128' is-struct='yes' visibility='default' id='11150ce6'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='key' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='modifiers' type-id='8f92235e' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='lam_layer_settings' size-in-bits='448' is-struct='yes' visibility='default' id='35a59625'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='name' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='no_depth_test' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='136'>
        <var-decl name='no_depth_write' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='144'>
        <var-decl name='keep_depth' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='152'>
        <var-decl name='immediate' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='overlay' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='offset_factor' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='224'>
        <var-decl name='offset_units' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='reserved' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='cull_size' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='cull_distance' type-id='a0eb0f08' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='lam_level' size-in-bits='128' is-struct='yes' visibility='default' id='7ce96c58'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='array' type-id='251bde4b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='error' type-id='a0eb0f08' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='lam_light' size-in-bits='960' is-struct='yes' visibility='default' id='3a2fea3e'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='kind' type-id='89a53c04' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='off' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='104'>
        <var-decl name='follows_camera' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='112'>
        <var-decl name='no_shadow' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='120'>
        <var-decl name='has_layer' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='layer' type-id='402a4410' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='intensity' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='color' type-id='70e9a66e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='direction' type-id='fa187188' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='position' type-id='fa187188' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='704'>
        <var-decl name='attenuation' type-id='ea00fd49' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='896'>
        <var-decl name='cone_angle' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='928'>
        <var-decl name='cone_exponent' type-id='a6c45d85' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='lam_line_desc' size-in-bits='512' is-struct='yes' visibility='default' id='7d440ec0'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='from' type-id='fa187188' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='to' type-id='fa187188' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='dashes' type-id='149c6638' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='464'>
        <var-decl name='reserved' type-id='0f562bd0' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='lam_manipulator_desc' size-in-bits='512' is-struct='yes' visibility='default' id='ee4b27aa'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='size' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='move_step' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='turn_step' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='scale_step' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='callback' type-id='e9650951' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='user' type-id='eaa32e2f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='handles' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='480'>
        <var-decl name='reserved' type-id='8f92235e' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='lam_manipulator_event' size-in-bits='960' is-struct='yes' visibility='default' id='c2fe7b9d'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='manipulator' type-id='8b2a86a9' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='phase' type-id='6f8ba69d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='status' type-id='a99671c9' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='motion' type-id='0d14f3a1' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='lam_material' size-in-bits='1088' is-struct='yes' visibility='default' id='e7e9e4ff'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='color' type-id='70e9a66e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='specular' type-id='70e9a66e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='emissive' type-id='70e9a66e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='shininess' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='480'>
        <var-decl name='metallic' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='roughness' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='544'>
        <var-decl name='alpha_mode' type-id='90c85101' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='576'>
        <var-decl name='alpha_cutoff' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='608'>
        <var-decl name='normal_scale' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='640'>
        <var-decl name='occlusion_strength' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='672'>
        <var-decl name='wrap_u' type-id='1e999547' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='704'>
        <var-decl name='wrap_v' type-id='1e999547' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='736'>
        <var-decl name='nearest' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='744'>
        <var-decl name='reserved' type-id='d3490169' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='768'>
        <var-decl name='color_map' type-id='e472c0f7' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='832'>
        <var-decl name='emissive_map' type-id='e472c0f7' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='896'>
        <var-decl name='metallic_roughness_map' type-id='e472c0f7' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='960'>
        <var-decl name='normal_map' type-id='e472c0f7' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1024'>
        <var-decl name='occlusion_map' type-id='e472c0f7' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='lam_matrix' size-in-bits='1024' is-struct='yes' visibility='default' id='fc6502b7'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='m' type-id='1ee46534' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='lam_model_info' size-in-bits='1088' is-struct='yes' visibility='default' id='360743a4'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='format' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='unit' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='box' type-id='c8d5c640' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='576'>
        <var-decl name='objects' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='640'>
        <var-decl name='shapes' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='704'>
        <var-decl name='solids' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='768'>
        <var-decl name='faces' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='832'>
        <var-decl name='triangles' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='896'>
        <var-decl name='lines' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='960'>
        <var-decl name='points' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1024'>
        <var-decl name='up' type-id='35d974da' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1056'>
        <var-decl name='reserved' type-id='8f92235e' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='lam_object_class' size-in-bits='576' is-struct='yes' visibility='default' id='0deec29a'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='name' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='data_size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='compute' type-id='06fc1909' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='compute_selection' type-id='e11f96ca' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='finalize' type-id='0534b330' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='compute_view' type-id='9c8c948d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='handle_pointer' type-id='89537914' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='modes' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='544'>
        <var-decl name='view_update' type-id='9ae4983e' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='lam_occlusion_plan' size-in-bits='2688' is-struct='yes' visibility='default' id='68ebe153'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='distance' type-id='87305fb5' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='center' type-id='83214edf' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='pixel_size' type-id='83214edf' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='bounds' type-id='a85e133a' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='fog' type-id='c723f882' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='480'>
        <var-decl name='bias' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='gain' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='544'>
        <var-decl name='sample_count' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='576'>
        <var-decl name='perspective' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='608'>
        <var-decl name='blurred' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='640'>
        <var-decl name='spirals' type-id='76e245ae' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='lam_opacity_stop' size-in-bits='128' is-struct='yes' visibility='default' id='e21eaab4'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='value' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='opacity' type-id='a0eb0f08' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='lam_opengl_desc' size-in-bits='256' is-struct='yes' visibility='default' id='d4662883'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='loader' type-id='6bff8c1d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='user' type-id='eaa32e2f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='debug' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='200'>
        <var-decl name='baseline' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='208'>
        <var-decl name='reserved' type-id='0f562bd0' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='lam_opengl_framebuffer' size-in-bits='128' is-struct='yes' visibility='default' id='548eada9'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='framebuffer' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='texture' type-id='8f92235e' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='lam_opengl_surface' size-in-bits='448' is-struct='yes' visibility='default' id='d2d7f0b1'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='framebuffer' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='color_texture' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='depth_texture' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='width' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='height' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='224'>
        <var-decl name='samples' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='zero_to_one_depth' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='264'>
        <var-decl name='reserved' type-id='d3538ec5' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='loader' type-id='6bff8c1d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='user' type-id='eaa32e2f' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='lam_owner' size-in-bits='192' is-struct='yes' visibility='default' id='a7126fa5'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='object' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='id' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='kind' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='reserved' type-id='8f92235e' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='lam_panorama' size-in-bits='128' is-struct='yes' visibility='default' id='f4b8da91'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='width' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='height' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='pixels' type-id='bc47ccdc' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='lam_part_desc' size-in-bits='256' is-struct='yes' visibility='default' id='395b3f2d'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='persistence' type-id='65e166d8' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='flags' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='layer' type-id='402a4410' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='priority' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='224'>
        <var-decl name='has_priority' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='232'>
        <var-decl name='reserved' type-id='d3490169' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='lam_pass_desc' size-in-bits='256' is-struct='yes' visibility='default' id='97bee83d'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='point' type-id='bd7ab0bf' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='which' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='draw' type-id='b482f8f4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='user' type-id='eaa32e2f' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='lam_pass_event' size-in-bits='1344' is-struct='yes' visibility='default' id='70810d94'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='view' type-id='7efbf233' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='world_to_clip' type-id='b37935e2' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1152'>
        <var-decl name='camera' type-id='5a0a20b1' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1216'>
        <var-decl name='surface_name' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1280'>
        <var-decl name='surface' type-id='eaa32e2f' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='lam_persistence' size-in-bits='448' is-struct='yes' visibility='default' id='47bde2a9'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='mode' type-id='04dacff0' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='corner' type-id='db2a7eb6' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='anchor' type-id='fa187188' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='offset' type-id='a60463d4' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='lam_pick_desc' size-in-bits='448' is-struct='yes' visibility='default' id='b4e705dd'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='tolerance' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='objects' type-id='1f3b0084' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='object_count' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='filter' type-id='7288c862' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='filter_user' type-id='eaa32e2f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='modes' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='416'>
        <var-decl name='has_tolerance' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='424'>
        <var-decl name='through' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='432'>
        <var-decl name='ignore_filters' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='440'>
        <var-decl name='model_only' type-id='c894953d' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='lam_placed_shape' size-in-bits='960' is-struct='yes' visibility='default' id='ec3f6d19'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='shape' type-id='3837b90f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='transform' type-id='0d14f3a1' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='832'>
        <var-decl name='clip_planes' type-id='5f55c2ca' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='896'>
        <var-decl name='clip_plane_count' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='928'>
        <var-decl name='unclipped' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='936'>
        <var-decl name='occluder_only' type-id='c894953d' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='lam_plane' size-in-bits='256' is-struct='yes' visibility='default' id='661827ac'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='a' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='b' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='c' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='d' type-id='a0eb0f08' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='lam_plane_desc' size-in-bits='832' is-struct='yes' visibility='default' id='bc31f1f4'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='center' type-id='fa187188' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='normal' type-id='fa187188' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='right' type-id='fa187188' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='640'>
        <var-decl name='width' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='704'>
        <var-decl name='height' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='768'>
        <var-decl name='label' type-id='80f4b756' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='lam_point_cloud_desc' size-in-bits='192' is-struct='yes' visibility='default' id='6a8b5e7a'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='points' type-id='251bde4b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='marker' type-id='94d21cfd' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='size' type-id='a6c45d85' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='lam_point_desc' size-in-bits='320' is-struct='yes' visibility='default' id='f4c3fad4'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='position' type-id='fa187188' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='marker' type-id='94d21cfd' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='288'>
        <var-decl name='size' type-id='a6c45d85' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='lam_pointer_event' size-in-bits='640' is-struct='yes' visibility='default' id='9497ce84'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='action' type-id='b9d518eb' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='button' type-id='f7759d0f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='modifiers' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='reserved' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='x' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='y' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='wheel' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='target' type-id='b2fdb4cb' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='view' type-id='7efbf233' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='hit' type-id='220ef02e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='576'>
        <var-decl name='controller' type-id='6dc8a170' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='lam_polyline_desc' size-in-bits='256' is-struct='yes' visibility='default' id='c0d2b6fe'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='points' type-id='47160516' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='count' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='dashes' type-id='149c6638' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='208'>
        <var-decl name='closed' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='216'>
        <var-decl name='reserved' type-id='0f4ddd0b' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='lam_profile' size-in-bits='128' is-struct='yes' visibility='default' id='9168dcb7'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='points' type-id='b81fd129' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='count' type-id='b59d7dce' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='lam_profile_point' size-in-bits='192' is-struct='yes' visibility='default' id='891ba4ae'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='x' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='y' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='arc' type-id='a0eb0f08' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='lam_ray' size-in-bits='384' is-struct='yes' visibility='default' id='b9694006'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='origin' type-id='fa187188' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='direction' type-id='fa187188' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='lam_read_desc' size-in-bits='704' is-struct='yes' visibility='default' id='a8a0d712'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='progress' type-id='76fe0bd5' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='user' type-id='eaa32e2f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='format' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='folder' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='helper' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='quality' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='max_bytes' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='max_primitives' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='576'>
        <var-decl name='max_objects' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='608'>
        <var-decl name='max_depth' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='640'>
        <var-decl name='files' type-id='082c476c' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='672'>
        <var-decl name='reserved' type-id='8f92235e' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='lam_read_event' size-in-bits='192' is-struct='yes' visibility='default' id='243c0ae5'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='fraction' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='stage' type-id='80f4b756' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='lam_read_request' size-in-bits='384' is-struct='yes' visibility='default' id='33e8e898'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='kind' type-id='14ae5046' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='rect' type-id='cf3a2c61' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='view_state' type-id='eaa32e2f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='pixels' type-id='eaa32e2f' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='lam_rect' size-in-bits='128' is-struct='yes' visibility='default' id='13205fe8'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='x' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='y' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='width' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='height' type-id='95e97e5e' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='lam_region' size-in-bits='384' is-struct='yes' visibility='default' id='d1e91226'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='rect' type-id='cf3a2c61' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='lasso' type-id='a6370261' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='lasso_count' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='overlap' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='328'>
        <var-decl name='visible_only' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='336'>
        <var-decl name='reserved' type-id='0f562bd0' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='lam_render_desc' size-in-bits='256' is-struct='yes' visibility='default' id='5102cebe'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='width' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='height' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='pixel_ratio' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='tile_size' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='224'>
        <var-decl name='reserved' type-id='8f92235e' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='lam_scalar_mesh_desc' size-in-bits='320' is-struct='yes' visibility='default' id='e179ab12'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='mesh' type-id='251bde4b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='values' type-id='bc47ccdc' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='value_count' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='scale' type-id='86042a75' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='lam_section' size-in-bits='704' is-struct='yes' visibility='default' id='f6e5a235'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='point_count' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='loop_count' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='triangle_count' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='points' type-id='47160516' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='loops' type-id='e491595d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='indices' type-id='a6798dcc' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='normal' type-id='fa187188' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='640'>
        <var-decl name='area' type-id='a0eb0f08' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='lam_section_loop' size-in-bits='192' is-struct='yes' visibility='default' id='08e8d584'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='first_point' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='point_count' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='solid' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='closed' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='area' type-id='a0eb0f08' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='lam_section_style' size-in-bits='576' is-struct='yes' visibility='default' id='42a8a4d3'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='cap_color' type-id='70e9a66e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='hatch_color' type-id='70e9a66e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='outline_color' type-id='70e9a66e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='hatch_spacing' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='480'>
        <var-decl name='outline_width' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='no_caps' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='520'>
        <var-decl name='no_hatching' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='528'>
        <var-decl name='no_outline' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='536'>
        <var-decl name='reserved' type-id='0f4ddd0b' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='lam_selection_event' size-in-bits='512' is-struct='yes' visibility='default' id='1cc3d273'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='context' type-id='ce379fc5' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='selection' type-id='1300e8ba' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='added' type-id='542d50b0' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='removed' type-id='542d50b0' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='added_count' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='removed_count' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='vanished_count' type-id='b59d7dce' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='lam_shadow_lookup' size-in-bits='640' is-struct='yes' visibility='default' id='ba383d21'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='rows' type-id='3ab0a060' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='axis' type-id='83214edf' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='depth' type-id='83214edf' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='texel_size' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='544'>
        <var-decl name='cone_cosine' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='576'>
        <var-decl name='perspective' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='608'>
        <var-decl name='reserved' type-id='8f92235e' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='lam_shape_desc' size-in-bits='1472' is-struct='yes' visibility='default' id='5890d009'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='vertex_count' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='positions' type-id='bc47ccdc' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='double_positions' type-id='a6370261' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='normals' type-id='bc47ccdc' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='colors' type-id='9f7200cf' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='uvs' type-id='bc47ccdc' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='index_count' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='indices' type-id='a6798dcc' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='576'>
        <var-decl name='point_cloud' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='640'>
        <var-decl name='crease_angle' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='704'>
        <var-decl name='color' type-id='70e9a66e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='832'>
        <var-decl name='solid_count' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='896'>
        <var-decl name='solids' type-id='a533dbd0' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='960'>
        <var-decl name='face_count' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1024'>
        <var-decl name='faces' type-id='4031b2c4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1088'>
        <var-decl name='edge_count' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1152'>
        <var-decl name='edges' type-id='08b05480' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1216'>
        <var-decl name='edge_point_count' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1280'>
        <var-decl name='edge_points' type-id='47160516' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1344'>
        <var-decl name='corner_count' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1408'>
        <var-decl name='corners' type-id='df5d64a1' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='lam_snap' size-in-bits='576' is-struct='yes' visibility='default' id='cb30927e'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='kind' type-id='080fd67a' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='index' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='point' type-id='fa187188' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='owner' type-id='f86e8f2a' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='object' type-id='8b2a86a9' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='lam_snap_desc' size-in-bits='320' is-struct='yes' visibility='default' id='5c6dca2e'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='pick' type-id='f088f068' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='grid_frame' type-id='85aff501' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='grid_step' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='kinds' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='288'>
        <var-decl name='reserved' type-id='8f92235e' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='lam_software_desc' size-in-bits='128' is-struct='yes' visibility='default' id='c636a045'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='portable' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='72'>
        <var-decl name='reserved' type-id='d3538ec5' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='lam_software_surface' size-in-bits='448' is-struct='yes' visibility='default' id='fd76bf1f'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='pixels' type-id='ae3e8ca6' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='stride' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='width' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='224'>
        <var-decl name='height' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='depths' type-id='361f7a7d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='depth_stride' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='samples' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='416'>
        <var-decl name='reserved' type-id='8f92235e' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='lam_solid' size-in-bits='128' is-struct='yes' visibility='default' id='723d0b7d'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='id' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='first_face' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='face_count' type-id='8f92235e' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='lam_stale_event' size-in-bits='128' is-struct='yes' visibility='default' id='0554a2f0'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='view' type-id='7efbf233' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='lam_style_row' size-in-bits='1344' is-struct='yes' visibility='default' id='715946d4'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='generation' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='shading' type-id='b98f589f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='color' type-id='87305fb5' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='specular' type-id='c723f882' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='288'>
        <var-decl name='emissive' type-id='c723f882' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='shininess' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='416'>
        <var-decl name='metallic' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='roughness' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='480'>
        <var-decl name='normal_scale' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='occlusion_strength' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='544'>
        <var-decl name='alpha_mode' type-id='90c85101' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='576'>
        <var-decl name='alpha_cutoff' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='608'>
        <var-decl name='maps' type-id='736fb5aa' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='768'>
        <var-decl name='wrap_u' type-id='1e999547' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='800'>
        <var-decl name='wrap_v' type-id='1e999547' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='832'>
        <var-decl name='depth' type-id='55107a72' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='864'>
        <var-decl name='hatch' type-id='d402da0b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='896'>
        <var-decl name='hatch_spacing' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='928'>
        <var-decl name='hatch_color' type-id='87305fb5' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1056'>
        <var-decl name='line_width' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1088'>
        <var-decl name='dash_scale' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1120'>
        <var-decl name='sprite_size' type-id='83214edf' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1184'>
        <var-decl name='sprite_offset' type-id='83214edf' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1248'>
        <var-decl name='dashes' type-id='149c6638' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1264'>
        <var-decl name='nearest' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1272'>
        <var-decl name='jagged' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1280'>
        <var-decl name='cull_back_faces' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1288'>
        <var-decl name='ignore_vertex_colors' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1296'>
        <var-decl name='no_shadow' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1304'>
        <var-decl name='shadow_catcher' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1312'>
        <var-decl name='untinted' type-id='c894953d' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='lam_table' size-in-bits='320' is-struct='yes' visibility='default' id='a5a1a9ae'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='rows' type-id='eaa32e2f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='stride' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='count' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='changed_count' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='changed' type-id='a6798dcc' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='all_changed' type-id='c894953d' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='lam_target_desc' size-in-bits='256' is-struct='yes' visibility='default' id='754a974d'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='width' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='height' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='surface_name' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='surface' type-id='eaa32e2f' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='lam_text_desc' size-in-bits='1408' is-struct='yes' visibility='default' id='e2d0422b'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='text' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='font' type-id='31f504db' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='position' type-id='fa187188' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='right' type-id='fa187188' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='576'>
        <var-decl name='up' type-id='fa187188' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='768'>
        <var-decl name='size' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='832'>
        <var-decl name='line_spacing' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='896'>
        <var-decl name='padding' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='960'>
        <var-decl name='offset' type-id='a60463d4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1088'>
        <var-decl name='color' type-id='70e9a66e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1216'>
        <var-decl name='backing' type-id='70e9a66e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1344'>
        <var-decl name='align' type-id='baacd94e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1376'>
        <var-decl name='valign' type-id='4a7993d2' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='lam_text_metrics' size-in-bits='576' is-struct='yes' visibility='default' id='0c678767'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='width' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='height' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='left' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='bottom' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='ascent' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='descent' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='line_height' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='line_count' type-id='b59d7dce' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='lam_text_run' size-in-bits='1600' is-struct='yes' visibility='default' id='03cd6eeb'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='text' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='family' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='position' type-id='fa187188' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='right' type-id='fa187188' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='576'>
        <var-decl name='up' type-id='fa187188' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='768'>
        <var-decl name='size' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='832'>
        <var-decl name='line_spacing' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='896'>
        <var-decl name='offset' type-id='a60463d4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1024'>
        <var-decl name='alignment' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1088'>
        <var-decl name='bounds' type-id='ea094c0e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1344'>
        <var-decl name='color' type-id='70e9a66e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1472'>
        <var-decl name='backing' type-id='70e9a66e' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='lam_texture_row' size-in-bits='1216' is-struct='yes' visibility='default' id='d9b19c0a'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='generation' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='width' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='height' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='level_count' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='srgb' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='levels' type-id='a84615ca' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='lam_tool' size-in-bits='256' is-struct='yes' visibility='default' id='366a8234'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='pointer' type-id='dbfa294e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='key' type-id='de1b2618' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='user' type-id='eaa32e2f' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='lam_topology' size-in-bits='640' is-struct='yes' visibility='default' id='bbe9a25f'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='solid_count' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='face_count' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='edge_count' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='corner_count' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='solids' type-id='a533dbd0' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='faces' type-id='4031b2c4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='edges' type-id='08b05480' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='corners' type-id='df5d64a1' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='edge_points' type-id='47160516' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='edge_point_count' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='576'>
        <var-decl name='triangles' type-id='251bde4b' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='lam_transfer' size-in-bits='512' is-struct='yes' visibility='default' id='ec160551'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='colors' type-id='89b9db63' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='color_count' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='opacities' type-id='69502f59' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='opacity_count' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='unit_length' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='step' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='maximum_intensity' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='456'>
        <var-decl name='reserved' type-id='d3538ec5' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='lam_transform' size-in-bits='768' is-struct='yes' visibility='default' id='7457bb82'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='m' type-id='96873381' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='lam_trihedron_desc' size-in-bits='384' is-struct='yes' visibility='default' id='a4ff92e9'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='origin' type-id='fa187188' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='size' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='corner' type-id='db2a7eb6' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='352'>
        <var-decl name='in_corner' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='360'>
        <var-decl name='no_letters' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='368'>
        <var-decl name='reserved' type-id='0f4b9e74' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='lam_vanished_event' size-in-bits='256' is-struct='yes' visibility='default' id='7cbf75eb'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='object' type-id='8b2a86a9' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='id' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='kind' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='224'>
        <var-decl name='was_styled' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='232'>
        <var-decl name='reserved' type-id='d3490169' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='lam_vec3' size-in-bits='192' is-struct='yes' visibility='default' id='7c0a6f39'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='x' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='y' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='z' type-id='a0eb0f08' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='lam_vertex' size-in-bits='256' is-struct='yes' visibility='default' id='27a64ba8'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='id' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='point' type-id='fa187188' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='lam_view_cube_desc' size-in-bits='704' is-struct='yes' visibility='default' id='bc295663'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='size' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='margin' type-id='a60463d4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='labels' type-id='35d7790a' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='640'>
        <var-decl name='corner' type-id='db2a7eb6' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='672'>
        <var-decl name='reserved' type-id='8f92235e' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='lam_view_options' size-in-bits='384' is-struct='yes' visibility='default' id='5dc1e71a'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='detail_error' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='cull_size' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='scissor' type-id='cf3a2c61' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='keep_color' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='328'>
        <var-decl name='keep_depth' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='336'>
        <var-decl name='no_culling' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='344'>
        <var-decl name='no_lines' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='352'>
        <var-decl name='reserved' type-id='8f92235e' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='lam_viewpoint' size-in-bits='2240' is-struct='yes' visibility='default' id='3f73c1fb'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='eye' type-id='fa187188' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='rotation' type-id='0d14f3a1' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='960'>
        <var-decl name='projection' type-id='b37935e2' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1984'>
        <var-decl name='z_near' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2048'>
        <var-decl name='z_far' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2112'>
        <var-decl name='pixel_size' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2176'>
        <var-decl name='perspective' type-id='c894953d' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='lam_volume_data' size-in-bits='512' is-struct='yes' visibility='default' id='1e8fb4b9'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='size' type-id='6f7eb9e8' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='maximum_intensity' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='voxels' type-id='1b7d11c6' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='voxels_id' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='transfer' type-id='e541e86a' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='unit_length' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='step' type-id='a0eb0f08' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='lam_volume_desc' size-in-bits='704' is-struct='yes' visibility='default' id='9ffb5f54'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='size' type-id='6f7eb9e8' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='format' type-id='c03a392d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='voxels' type-id='eaa32e2f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='origin' type-id='fa187188' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='spacing' type-id='fa187188' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='640'>
        <var-decl name='transfer' type-id='d144d37a' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='lam_volume_plan' size-in-bits='5888' is-struct='yes' visibility='default' id='f5070ef6'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='origin' type-id='3ab0a060' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='direction' type-id='3ab0a060' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='768'>
        <var-decl name='distance' type-id='87305fb5' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='896'>
        <var-decl name='center' type-id='83214edf' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='960'>
        <var-decl name='center_distance' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='992'>
        <var-decl name='step' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1024'>
        <var-decl name='bounds' type-id='a85e133a' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1152'>
        <var-decl name='last_voxel' type-id='c723f882' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1248'>
        <var-decl name='plane_count' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1280'>
        <var-decl name='spacing' type-id='c723f882' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1376'>
        <var-decl name='chain_ends' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1408'>
        <var-decl name='tint' type-id='87305fb5' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1536'>
        <var-decl name='fog_color' type-id='87305fb5' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1664'>
        <var-decl name='fog' type-id='87305fb5' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1792'>
        <var-decl name='planes' type-id='8941e890' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='lam_walk' size-in-bits='640' is-struct='yes' visibility='default' id='4a057ad3'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='draw' type-id='ba33ef18' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='is_visible' type-id='4545044b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='user' type-id='eaa32e2f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='light' type-id='320baa52' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='region' type-id='cf3a2c61' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='kinds' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='480'>
        <var-decl name='batch_size' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='unculled' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='520'>
        <var-decl name='partial' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='528'>
        <var-decl name='reserved' type-id='0f4b9e74' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='544'>
        <var-decl name='instance_count' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='576'>
        <var-decl name='instances' type-id='a6798dcc' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='__int32_t' type-id='95e97e5e' id='33f57a65'/>
    <typedef-decl name='__uint16_t' type-id='f0981eec' id='253c2d2a'/>
    <typedef-decl name='__uint32_t' type-id='f0981eed' id='62f1140c'/>
    <typedef-decl name='__uint64_t' type-id='f0981eeb' id='8910171f'/>
    <typedef-decl name='__uint8_t' type-id='002ac4a6' id='c51d6389'/>
    <typedef-decl name='int32_t' type-id='33f57a65' id='3ff5601b'/>
    <typedef-decl name='lam_allocator' type-id='b1e74ea3' id='310f4da8'/>
    <typedef-decl name='lam_alpha_mode' type-id='e6d869ad' id='90c85101'/>
    <typedef-decl name='lam_antialiasing' type-id='b63199a7' id='082c0523'/>
    <typedef-decl name='lam_array' type-id='5513b39b' id='e11ed65c'/>
    <typedef-decl name='lam_array_data' type-id='a52d6c54' id='7e8f8e69'/>
    <typedef-decl name='lam_array_desc' type-id='59299bcd' id='c2753d44'/>
    <typedef-decl name='lam_aspect' type-id='91fd7502' id='d21520ab'/>
    <typedef-decl name='lam_axis_desc' type-id='ffb61131' id='6a21d39a'/>
    <typedef-decl name='lam_background' type-id='14c703fa' id='d099eb53'/>
    <typedef-decl name='lam_background_kind' type-id='3cc1582a' id='54ccddd6'/>
    <typedef-decl name='lam_batch' type-id='6be15e26' id='1bb86ed1'/>
    <typedef-decl name='lam_box' type-id='8e0d0187' id='c8d5c640'/>
    <typedef-decl name='lam_builder' type-id='7ba83d35' id='da02eea6'/>
    <typedef-decl name='lam_button' type-id='d1a65073' id='f7759d0f'/>
    <typedef-decl name='lam_camera' type-id='8c80a089' id='a32a9e30'/>
    <typedef-decl name='lam_camera_matrix' type-id='300a74a0' id='5b157854'/>
    <typedef-decl name='lam_check_event' type-id='c7c9c7ad' id='00737a86'/>
    <typedef-decl name='lam_check_outcome' type-id='fb8ff9a2' id='2c13f09e'/>
    <typedef-decl name='lam_circle_desc' type-id='a91fd442' id='984478f9'/>
    <typedef-decl name='lam_clip_plane' type-id='1a78d149' id='80909ed4'/>
    <typedef-decl name='lam_closure' type-id='b2534284' id='826f9aa0'/>
    <typedef-decl name='lam_cluster_node' type-id='e9b38e81' id='9451853c'/>
    <typedef-decl name='lam_clusters' type-id='aa17503d' id='97b2fdb4'/>
    <typedef-decl name='lam_color' type-id='b52e8ead' id='70e9a66e'/>
    <typedef-decl name='lam_color_scale_desc' type-id='fc42c69c' id='eb5f51ed'/>
    <typedef-decl name='lam_color_stop' type-id='6c0492be' id='671683cb'/>
    <typedef-decl name='lam_command' type-id='60127688' id='6363f15c'/>
    <typedef-decl name='lam_conformance_desc' type-id='3e3454fd' id='3f6d9ec0'/>
    <typedef-decl name='lam_context' type-id='9fa80bc5' id='861bd0a6'/>
    <typedef-decl name='lam_context_desc' type-id='99633dcf' id='11475936'/>
    <typedef-decl name='lam_controller' type-id='e6023d62' id='987cafe3'/>
    <typedef-decl name='lam_controller_settings' type-id='dbaebada' id='b8912eb9'/>
    <typedef-decl name='lam_corner' type-id='76a36dca' id='db2a7eb6'/>
    <typedef-decl name='lam_cut' type-id='00d5f19a' id='5be22ba5'/>
    <typedef-decl name='lam_depth_mode' type-id='c8fa194e' id='55107a72'/>
    <typedef-decl name='lam_dimension_desc' type-id='28ab69c2' id='1497b5b3'/>
    <typedef-decl name='lam_dimension_kind' type-id='1d14b638' id='264b4804'/>
    <typedef-decl name='lam_display_status' type-id='6a245636' id='7f4b214a'/>
    <typedef-decl name='lam_drag_phase' type-id='272e9fe9' id='6f8ba69d'/>
    <typedef-decl name='lam_drawing' type-id='4c964a94' id='a7eadce3'/>
    <typedef-decl name='lam_drawing_desc' type-id='1b2b2cfc' id='08a1e635'/>
    <typedef-decl name='lam_drawing_line' type-id='b7cc618b' id='62e157e6'/>
    <typedef-decl name='lam_driver' type-id='92970264' id='f34540b5'/>
    <typedef-decl name='lam_driver_choice' type-id='2b14cd42' id='5522d5bd'/>
    <typedef-decl name='lam_driver_class' type-id='e5031ccb' id='192cc3be'/>
    <typedef-decl name='lam_driver_info' type-id='fd2bc479' id='39f32d9e'/>
    <typedef-decl name='lam_edge' type-id='4c22d193' id='bff4513a'/>
    <typedef-decl name='lam_edge_class' type-id='b62f049d' id='aa203121'/>
    <typedef-decl name='lam_edge_style' type-id='d346ada9' id='7c9af0a0'/>
    <typedef-decl name='lam_edge_weight' type-id='933a4ae7' id='4d62a6bb'/>
    <typedef-decl name='lam_effects' type-id='c6434ddc' id='fdebceab'/>
    <typedef-decl name='lam_element_row' type-id='6ef29de5' id='fd26d5a6'/>
    <typedef-decl name='lam_element_style' type-id='dde8dd48' id='e93c490f'/>
    <typedef-decl name='lam_environment' type-id='9f3c3a67' id='86f4be28'/>
    <typedef-decl name='lam_environment_data' type-id='933f9a30' id='36c79215'/>
    <typedef-decl name='lam_face' type-id='cc9902b3' id='75950b16'/>
    <typedef-decl name='lam_facet_desc' type-id='4830584f' id='5024b596'/>
    <typedef-decl name='lam_file_access' type-id='ee8e26e8' id='082c476c'/>
    <typedef-decl name='lam_filter' type-id='984f8f27' id='4a2d4f39'/>
    <typedef-decl name='lam_filter_event' type-id='69d8cacb' id='fd7c69ae'/>
    <typedef-decl name='lam_font' type-id='7b2ad7eb' id='d716d6c6'/>
    <typedef-decl name='lam_frame' type-id='f2fae80b' id='a847f6a4'/>
    <typedef-decl name='lam_frame_layer' type-id='ae4c4bf9' id='ffb781ba'/>
    <typedef-decl name='lam_frame_light' type-id='2357dfa0' id='70b4048b'/>
    <typedef-decl name='lam_frame_shadow' type-id='c83fab38' id='e559f7a5'/>
    <typedef-decl name='lam_frame_stats' type-id='23a2b197' id='5c09de10'/>
    <typedef-decl name='lam_grid_desc' type-id='12617412' id='b59f9465'/>
    <typedef-decl name='lam_hatch' type-id='f29f9a07' id='d402da0b'/>
    <typedef-decl name='lam_highlight_style' type-id='8bc6d09c' id='2ca8a14b'/>
    <typedef-decl name='lam_hit' type-id='04be4c7b' id='377c7740'/>
    <typedef-decl name='lam_image' type-id='4448eb0f' id='c390f544'/>
    <typedef-decl name='lam_image_desc' type-id='8b617881' id='087d890c'/>
    <typedef-decl name='lam_instance_row' type-id='dcbbfee2' id='89ebc317'/>
    <typedef-decl name='lam_item' type-id='9bd13ab1' id='53195d18'/>
    <typedef-decl name='lam_key_event' type-id='11150ce6' id='17eabb49'/>
    <typedef-decl name='lam_layer' type-id='3ff5601b' id='402a4410'/>
    <typedef-decl name='lam_layer_settings' type-id='35a59625' id='3f255300'/>
    <typedef-decl name='lam_level' type-id='7ce96c58' id='1b32cc9f'/>
    <typedef-decl name='lam_light' type-id='3a2fea3e' id='39de4659'/>
    <typedef-decl name='lam_light_kind' type-id='b481ebb0' id='89a53c04'/>
    <typedef-decl name='lam_line_desc' type-id='7d440ec0' id='2058a747'/>
    <typedef-decl name='lam_line_source' type-id='ed35e747' id='45f1320b'/>
    <typedef-decl name='lam_manipulator_desc' type-id='ee4b27aa' id='f2f78b1b'/>
    <typedef-decl name='lam_manipulator_event' type-id='c2fe7b9d' id='42cde956'/>
    <typedef-decl name='lam_marker' type-id='ae885249' id='94d21cfd'/>
    <typedef-decl name='lam_material' type-id='e7e9e4ff' id='6faa2026'/>
    <typedef-decl name='lam_matrix' type-id='fc6502b7' id='b37935e2'/>
    <typedef-decl name='lam_model' type-id='3456b5f7' id='d0b0291c'/>
    <typedef-decl name='lam_model_info' type-id='360743a4' id='ebbc0c21'/>
    <typedef-decl name='lam_object' type-id='9115c831' id='4df3e29c'/>
    <typedef-decl name='lam_object_class' type-id='0deec29a' id='a69b1763'/>
    <typedef-decl name='lam_occlusion_plan' type-id='68ebe153' id='6237393a'/>
    <typedef-decl name='lam_opacity_stop' type-id='e21eaab4' id='c08057b9'/>
    <typedef-decl name='lam_opengl_desc' type-id='d4662883' id='c9e490c8'/>
    <typedef-decl name='lam_opengl_function' type-id='953b12f8' id='6a50cdd1'/>
    <typedef-decl name='lam_opengl_loader' type-id='9bb96428' id='29fa718a'/>
    <typedef-decl name='lam_owner' type-id='a7126fa5' id='f86e8f2a'/>
    <typedef-decl name='lam_palette' type-id='5a19d132' id='6636c596'/>
    <typedef-decl name='lam_panorama' type-id='f4b8da91' id='88653de0'/>
    <typedef-decl name='lam_part_desc' type-id='395b3f2d' id='9effeea2'/>
    <typedef-decl name='lam_pass_desc' type-id='97bee83d' id='24b11992'/>
    <typedef-decl name='lam_pass_event' type-id='70810d94' id='f1d4ba65'/>
    <typedef-decl name='lam_pass_point' type-id='7f38250b' id='bd7ab0bf'/>
    <typedef-decl name='lam_persistence' type-id='47bde2a9' id='4c4da572'/>
    <typedef-decl name='lam_persistence_mode' type-id='212a3d4c' id='04dacff0'/>
    <typedef-decl name='lam_pick_desc' type-id='b4e705dd' id='51f2c6e2'/>
    <typedef-decl name='lam_pixel_format' type-id='7beaa741' id='ddd42b3d'/>
    <typedef-decl name='lam_placed_shape' type-id='ec3f6d19' id='ccc11f3c'/>
    <typedef-decl name='lam_plane' type-id='661827ac' id='db14c267'/>
    <typedef-decl name='lam_plane_desc' type-id='bc31f1f4' id='1c11b139'/>
    <typedef-decl name='lam_point_cloud_desc' type-id='6a8b5e7a' id='91a05e13'/>
    <typedef-decl name='lam_point_desc' type-id='f4c3fad4' id='fb74e929'/>
    <typedef-decl name='lam_pointer_action' type-id='7dc5e107' id='b9d518eb'/>
    <typedef-decl name='lam_pointer_event' type-id='9497ce84' id='f717b563'/>
    <typedef-decl name='lam_polyline_desc' type-id='c0d2b6fe' id='4135d469'/>
    <typedef-decl name='lam_primitive' type-id='142fd2a8' id='a2dd2094'/>
    <typedef-decl name='lam_profile' type-id='9168dcb7' id='04534190'/>
    <typedef-decl name='lam_profile_point' type-id='891ba4ae' id='7ecd4b09'/>
    <typedef-decl name='lam_projection' type-id='85bcb91e' id='7e141fea'/>
    <typedef-decl name='lam_ray' type-id='b9694006' id='fe291a21'/>
    <typedef-decl name='lam_read_desc' type-id='a8a0d712' id='7cfbaf55'/>
    <typedef-decl name='lam_read_event' type-id='243c0ae5' id='f072c5ec'/>
    <typedef-decl name='lam_read_kind' type-id='5cd084e2' id='14ae5046'/>
    <typedef-decl name='lam_read_request' type-id='33e8e898' id='cefa006d'/>
    <typedef-decl name='lam_rect' type-id='13205fe8' id='cf3a2c61'/>
    <typedef-decl name='lam_region' type-id='d1e91226' id='ea7c5437'/>
    <typedef-decl name='lam_render_desc' type-id='5102cebe' id='f6a03385'/>
    <typedef-decl name='lam_scalar_mesh_desc' type-id='e179ab12' id='f0f31ac3'/>
    <typedef-decl name='lam_scene' type-id='06acd0ca' id='d79c7e5d'/>
    <typedef-decl name='lam_scheme' type-id='c7b09730' id='24d52ccc'/>
    <typedef-decl name='lam_section' type-id='f6e5a235' id='bba859fa'/>
    <typedef-decl name='lam_section_loop' type-id='08e8d584' id='b0bd5a35'/>
    <typedef-decl name='lam_section_style' type-id='42a8a4d3' id='3792e660'/>
    <typedef-decl name='lam_selection' type-id='044e559c' id='1ebd0f2b'/>
    <typedef-decl name='lam_selection_builder' type-id='020c84fc' id='6bbe804b'/>
    <typedef-decl name='lam_selection_callback' type-id='0cbcdd3b' id='624a2537'/>
    <typedef-decl name='lam_selection_event' type-id='1cc3d273' id='c7c42954'/>
    <typedef-decl name='lam_shading' type-id='33fe638b' id='b98f589f'/>
    <typedef-decl name='lam_shadow_lookup' type-id='ba383d21' id='900a611e'/>
    <typedef-decl name='lam_shape' type-id='9a1add17' id='5ca55928'/>
    <typedef-decl name='lam_shape_array' type-id='62d307da' id='a1f3a1f6'/>
    <typedef-decl name='lam_shape_desc' type-id='5890d009' id='bedac090'/>
    <typedef-decl name='lam_shape_kind' type-id='87b0f7ef' id='0f87efd3'/>
    <typedef-decl name='lam_snap' type-id='cb30927e' id='c39ad227'/>
    <typedef-decl name='lam_snap_desc' type-id='5c6dca2e' id='7a36a1f9'/>
    <typedef-decl name='lam_snap_kind' type-id='5ae2526e' id='080fd67a'/>
    <typedef-decl name='lam_software_desc' type-id='c636a045' id='4411085e'/>
    <typedef-decl name='lam_solid' type-id='723d0b7d' id='6c0c43aa'/>
    <typedef-decl name='lam_stale_callback' type-id='7b91c7e6' id='8ba919d6'/>
    <typedef-decl name='lam_stale_event' type-id='0554a2f0' id='b7adf9cf'/>
    <typedef-decl name='lam_standard_view' type-id='640eb35a' id='37cedee6'/>
    <typedef-decl name='lam_status' type-id='e469a7bd' id='a99671c9'/>
    <typedef-decl name='lam_stereo' type-id='4cb836c7' id='73239d6b'/>
    <typedef-decl name='lam_structure' type-id='91b5b053' id='f6831c94'/>
    <typedef-decl name='lam_structure_flag' type-id='9a7fb99f' id='32fabd6b'/>
    <typedef-decl name='lam_style_row' type-id='715946d4' id='c82adf03'/>
    <typedef-decl name='lam_surface_kind' type-id='54317831' id='5d9bc3d5'/>
    <typedef-decl name='lam_table' type-id='a5a1a9ae' id='4e4c77b1'/>
    <typedef-decl name='lam_target' type-id='39aa921b' id='cc3c94c2'/>
    <typedef-decl name='lam_target_desc' type-id='754a974d' id='9e9d6632'/>
    <typedef-decl name='lam_text_align' type-id='28b1fa12' id='baacd94e'/>
    <typedef-decl name='lam_text_desc' type-id='e2d0422b' id='f302ebd0'/>
    <typedef-decl name='lam_text_metrics' type-id='0c678767' id='e09e1086'/>
    <typedef-decl name='lam_text_run' type-id='03cd6eeb' id='87763e3a'/>
    <typedef-decl name='lam_text_valign' type-id='237159b6' id='4a7993d2'/>
    <typedef-decl name='lam_tone_mapping' type-id='a4bbcab6' id='1f7fd14a'/>
    <typedef-decl name='lam_tool' type-id='366a8234' id='2380a1d9'/>
    <typedef-decl name='lam_topology' type-id='bbe9a25f' id='11f8a6ee'/>
    <typedef-decl name='lam_transfer' type-id='ec160551' id='5f9a70c4'/>
    <typedef-decl name='lam_transform' type-id='7457bb82' id='0d14f3a1'/>
    <typedef-decl name='lam_transparency' type-id='27f5ecf5' id='76952969'/>
    <typedef-decl name='lam_trigger' type-id='3e0dfff5' id='ebcca0e1'/>
    <typedef-decl name='lam_trihedron_desc' type-id='a4ff92e9' id='38823d74'/>
    <typedef-decl name='lam_up_axis' type-id='fada469e' id='35d974da'/>
    <typedef-decl name='lam_vanished_callback' type-id='f3616c41' id='d966f54d'/>
    <typedef-decl name='lam_vanished_event' type-id='7cbf75eb' id='17958a26'/>
    <typedef-decl name='lam_vec3' type-id='7c0a6f39' id='fa187188'/>
    <typedef-decl name='lam_vertex' type-id='27a64ba8' id='f1ba3a21'/>
    <typedef-decl name='lam_view' type-id='db74d453' id='a2a51eaa'/>
    <typedef-decl name='lam_view_cube_desc' type-id='bc295663' id='b4887c12'/>
    <typedef-decl name='lam_view_options' type-id='5dc1e71a' id='32b2230b'/>
    <typedef-decl name='lam_view_update' type-id='40cb7dd2' id='9ae4983e'/>
    <typedef-decl name='lam_viewpoint' type-id='3f73c1fb' id='19d9ab7c'/>
    <typedef-decl name='lam_volume_data' type-id='1e8fb4b9' id='a880cfc2'/>
    <typedef-decl name='lam_volume_desc' type-id='9ffb5f54' id='30874753'/>
    <typedef-decl name='lam_volume_plan' type-id='f5070ef6' id='46def739'/>
    <typedef-decl name='lam_voxel_format' type-id='090d81a1' id='c03a392d'/>
    <typedef-decl name='lam_walk' type-id='4a057ad3' id='88730d5a'/>
    <typedef-decl name='lam_wrap' type-id='8b34845b' id='1e999547'/>
    <typedef-decl name='size_t' type-id='f0981eeb' id='b59d7dce'/>
    <typedef-decl name='uint16_t' type-id='253c2d2a' id='149c6638'/>
    <typedef-decl name='uint32_t' type-id='62f1140c' id='8f92235e'/>
    <typedef-decl name='uint64_t' type-id='8910171f' id='9c313c2d'/>
    <typedef-decl name='uint8_t' type-id='c51d6389' id='b96825af'/>
    <array-type-def dimensions='1' type-id='8f92235e' size-in-bits='64' id='337c1cdd'>
      <subrange length='2' type-id='f0981eeb' id='52efc4ef'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='8f92235e' size-in-bits='96' id='6f7eb9e8'>
      <subrange length='3' type-id='f0981eeb' id='56f209d2'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='8f92235e' size-in-bits='160' id='736fb5aa'>
      <subrange length='5' type-id='f0981eeb' id='53010e10'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='b96825af' size-in-bits='8' id='0f44e2af'>
      <subrange length='1' type-id='f0981eeb' id='52f813b4'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='b96825af' size-in-bits='16' id='0f4b9e74'>
      <subrange length='2' type-id='f0981eeb' id='52efc4ef'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='b96825af' size-in-bits='24' id='d3490169'>
      <subrange length='3' type-id='f0981eeb' id='56f209d2'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='b96825af' size-in-bits='32' id='d351502e'>
      <subrange length='4' type-id='f0981eeb' id='16fe7105'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='b96825af' size-in-bits='40' id='0f4ddd0b'>
      <subrange length='5' type-id='f0981eeb' id='53010e10'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='b96825af' size-in-bits='48' id='0f562bd0'>
      <subrange length='6' type-id='f0981eeb' id='52fa524b'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='b96825af' size-in-bits='56' id='d3538ec5'>
      <subrange length='7' type-id='f0981eeb' id='16fc326e'/>
    </array-type-def>
    <type-decl name='unnamed-enum-underlying-type-32' is-anonymous='yes' size-in-bits='32' alignment-in-bits='32' id='9cac1fee'/>
    <type-decl name='unsigned char' size-in-bits='8' id='002ac4a6'/>
    <type-decl name='unsigned int' size-in-bits='32' id='f0981eed'/>
    <type-decl name='unsigned long int' size-in-bits='64' id='f0981eeb'/>
    <type-decl name='unsigned short int' size-in-bits='16' id='f0981eec'/>
    <pointer-type-def type-id='967d22e6' size-in-bits='64' id='de1b2618'/>
    <pointer-type-def type-id='aae7ba6c' size-in-bits='64' id='dbfa294e'/>
    <pointer-type-def type-id='7d88fe31' size-in-bits='64' id='76fe0bd5'/>
    <pointer-type-def type-id='2d79cf1a' size-in-bits='64' id='89537914'/>
    <pointer-type-def type-id='a76350b7' size-in-bits='64' id='4545044b'/>
    <pointer-type-def type-id='c894953d' size-in-bits='64' id='d8e6b335'/>
    <pointer-type-def type-id='a84c031d' size-in-bits='64' id='26a90f95'/>
    <qualified-type-def type-id='a84c031d' const='yes' id='9b45d938'/>
    <pointer-type-def type-id='9b45d938' size-in-bits='64' id='80f4b756'/>
    <qualified-type-def type-id='a0eb0f08' const='yes' id='c80c3491'/>
    <pointer-type-def type-id='c80c3491' size-in-bits='64' id='a6370261'/>
    <qualified-type-def type-id='a6c45d85' const='yes' id='73f3791e'/>
    <pointer-type-def type-id='73f3791e' size-in-bits='64' id='bc47ccdc'/>
    <pointer-type-def type-id='2b75ee97' size-in-bits='64' id='27a6d387'/>
    <pointer-type-def type-id='e33be004' size-in-bits='64' id='e541e86a'/>
    <qualified-type-def type-id='310f4da8' const='yes' id='66177db8'/>
    <pointer-type-def type-id='66177db8' size-in-bits='64' id='48faacd6'/>
    <qualified-type-def type-id='e11ed65c' const='yes' id='d088c08c'/>
    <pointer-type-def type-id='d088c08c' size-in-bits='64' id='ed474552'/>
    <qualified-type-def type-id='7e8f8e69' const='yes' id='fdb6d6f9'/>
    <pointer-type-def type-id='fdb6d6f9' size-in-bits='64' id='39d42e29'/>
    <qualified-type-def type-id='c2753d44' const='yes' id='819b5794'/>
    <pointer-type-def type-id='819b5794' size-in-bits='64' id='c58b201a'/>
    <qualified-type-def type-id='d21520ab' const='yes' id='d7dd01bb'/>
    <pointer-type-def type-id='d7dd01bb' size-in-bits='64' id='61e97743'/>
    <qualified-type-def type-id='6a21d39a' const='yes' id='39da0aea'/>
    <pointer-type-def type-id='39da0aea' size-in-bits='64' id='d23eec40'/>
    <qualified-type-def type-id='d099eb53' const='yes' id='28691243'/>
    <pointer-type-def type-id='28691243' size-in-bits='64' id='0667fb4b'/>
    <qualified-type-def type-id='1bb86ed1' const='yes' id='c1c88b41'/>
    <pointer-type-def type-id='c1c88b41' size-in-bits='64' id='79b37971'/>
    <qualified-type-def type-id='c8d5c640' const='yes' id='0ad6c3b0'/>
    <pointer-type-def type-id='0ad6c3b0' size-in-bits='64' id='aa15eb6e'/>
    <qualified-type-def type-id='da02eea6' const='yes' id='34e16876'/>
    <pointer-type-def type-id='34e16876' size-in-bits='64' id='9ad748d4'/>
    <qualified-type-def type-id='a32a9e30' const='yes' id='293a7280'/>
    <pointer-type-def type-id='293a7280' size-in-bits='64' id='9102819e'/>
    <qualified-type-def type-id='00737a86' const='yes' id='af94b776'/>
    <pointer-type-def type-id='af94b776' size-in-bits='64' id='c31ca5d4'/>
    <qualified-type-def type-id='984478f9' const='yes' id='4f54e6a9'/>
    <pointer-type-def type-id='4f54e6a9' size-in-bits='64' id='65a6e039'/>
    <qualified-type-def type-id='80909ed4' const='yes' id='05c29864'/>
    <pointer-type-def type-id='05c29864' size-in-bits='64' id='5f55c2ca'/>
    <pointer-type-def type-id='5f55c2ca' size-in-bits='64' id='f401c6a0'/>
    <qualified-type-def type-id='9451853c' const='yes' id='6ec04f0c'/>
    <pointer-type-def type-id='6ec04f0c' size-in-bits='64' id='7ebc98d2'/>
    <qualified-type-def type-id='97b2fdb4' const='yes' id='36f2dd44'/>
    <pointer-type-def type-id='36f2dd44' size-in-bits='64' id='ee52942a'/>
    <pointer-type-def type-id='ee52942a' size-in-bits='64' id='2bfefc00'/>
    <qualified-type-def type-id='70e9a66e' const='yes' id='c106a21e'/>
    <pointer-type-def type-id='c106a21e' size-in-bits='64' id='117157dc'/>
    <qualified-type-def type-id='eb5f51ed' const='yes' id='5818c8fd'/>
    <pointer-type-def type-id='5818c8fd' size-in-bits='64' id='86042a75'/>
    <qualified-type-def type-id='671683cb' const='yes' id='f12220db'/>
    <pointer-type-def type-id='f12220db' size-in-bits='64' id='89b9db63'/>
    <qualified-type-def type-id='3f6d9ec0' const='yes' id='914e7c10'/>
    <pointer-type-def type-id='914e7c10' size-in-bits='64' id='f88d8f4e'/>
    <qualified-type-def type-id='861bd0a6' const='yes' id='4331ea16'/>
    <pointer-type-def type-id='4331ea16' size-in-bits='64' id='0393bc74'/>
    <qualified-type-def type-id='11475936' const='yes' id='50fb8d46'/>
    <pointer-type-def type-id='50fb8d46' size-in-bits='64' id='e7ffa104'/>
    <qualified-type-def type-id='987cafe3' const='yes' id='a04204b3'/>
    <pointer-type-def type-id='a04204b3' size-in-bits='64' id='e0ed3cdb'/>
    <qualified-type-def type-id='b8912eb9' const='yes' id='c174d249'/>
    <pointer-type-def type-id='c174d249' size-in-bits='64' id='ede731d9'/>
    <qualified-type-def type-id='1497b5b3' const='yes' id='033bf703'/>
    <pointer-type-def type-id='033bf703' size-in-bits='64' id='4066158b'/>
    <qualified-type-def type-id='08a1e635' const='yes' id='c9b994a5'/>
    <pointer-type-def type-id='c9b994a5' size-in-bits='64' id='1e24dd1d'/>
    <qualified-type-def type-id='62e157e6' const='yes' id='9e92f6f6'/>
    <pointer-type-def type-id='9e92f6f6' size-in-bits='64' id='7d5a9c54'/>
    <qualified-type-def type-id='f34540b5' const='yes' id='f4b82245'/>
    <pointer-type-def type-id='f4b82245' size-in-bits='64' id='acde34bd'/>
    <qualified-type-def type-id='5522d5bd' const='yes' id='b1db514d'/>
    <pointer-type-def type-id='b1db514d' size-in-bits='64' id='63412525'/>
    <qualified-type-def type-id='192cc3be' const='yes' id='20749f2e'/>
    <pointer-type-def type-id='20749f2e' size-in-bits='64' id='1b96534c'/>
    <qualified-type-def type-id='bff4513a' const='yes' id='173529aa'/>
    <pointer-type-def type-id='173529aa' size-in-bits='64' id='08b05480'/>
    <qualified-type-def type-id='7c9af0a0' const='yes' id='aba09ed0'/>
    <pointer-type-def type-id='aba09ed0' size-in-bits='64' id='27da438e'/>
    <qualified-type-def type-id='fdebceab' const='yes' id='67950b3b'/>
    <pointer-type-def type-id='67950b3b' size-in-bits='64' id='20a06bc3'/>
    <qualified-type-def type-id='fd26d5a6' const='yes' id='da6270b6'/>
    <pointer-type-def type-id='da6270b6' size-in-bits='64' id='64f74594'/>
    <qualified-type-def type-id='e93c490f' const='yes' id='bd36513f'/>
    <pointer-type-def type-id='bd36513f' size-in-bits='64' id='f181a40f'/>
    <qualified-type-def type-id='86f4be28' const='yes' id='e437d618'/>
    <pointer-type-def type-id='e437d618' size-in-bits='64' id='75e630b6'/>
    <qualified-type-def type-id='36c79215' const='yes' id='1223d6a5'/>
    <pointer-type-def type-id='1223d6a5' size-in-bits='64' id='1d6ac31d'/>
    <qualified-type-def type-id='75950b16' const='yes' id='95034c86'/>
    <pointer-type-def type-id='95034c86' size-in-bits='64' id='4031b2c4'/>
    <qualified-type-def type-id='5024b596' const='yes' id='cb377c66'/>
    <pointer-type-def type-id='cb377c66' size-in-bits='64' id='3458aba4'/>
    <qualified-type-def type-id='fd7c69ae' const='yes' id='6bdce4fe'/>
    <pointer-type-def type-id='6bdce4fe' size-in-bits='64' id='a0bc39bc'/>
    <qualified-type-def type-id='d716d6c6' const='yes' id='15e5e6d6'/>
    <pointer-type-def type-id='15e5e6d6' size-in-bits='64' id='74ea9eb4'/>
    <qualified-type-def type-id='a847f6a4' const='yes' id='52ab7f94'/>
    <pointer-type-def type-id='52ab7f94' size-in-bits='64' id='e1fa181a'/>
    <qualified-type-def type-id='ffb781ba' const='yes' id='4b92d6ca'/>
    <pointer-type-def type-id='4b92d6ca' size-in-bits='64' id='d82842a0'/>
    <qualified-type-def type-id='d82842a0' const='yes' id='731937f3'/>
    <pointer-type-def type-id='731937f3' size-in-bits='64' id='09b2ea9b'/>
    <qualified-type-def type-id='70b4048b' const='yes' id='1f19f13b'/>
    <pointer-type-def type-id='1f19f13b' size-in-bits='64' id='06d67dc3'/>
    <qualified-type-def type-id='e559f7a5' const='yes' id='ec459fd5'/>
    <pointer-type-def type-id='ec459fd5' size-in-bits='64' id='f09ade6d'/>
    <qualified-type-def type-id='b59f9465' const='yes' id='b874da95'/>
    <pointer-type-def type-id='b874da95' size-in-bits='64' id='1ef45aad'/>
    <qualified-type-def type-id='2ca8a14b' const='yes' id='f3e3ffbb'/>
    <pointer-type-def type-id='f3e3ffbb' size-in-bits='64' id='80eb5143'/>
    <qualified-type-def type-id='377c7740' const='yes' id='78dfa3f0'/>
    <pointer-type-def type-id='78dfa3f0' size-in-bits='64' id='220ef02e'/>
    <qualified-type-def type-id='c390f544' const='yes' id='cc2ba954'/>
    <pointer-type-def type-id='cc2ba954' size-in-bits='64' id='e6bbd15a'/>
    <qualified-type-def type-id='e6bbd15a' const='yes' id='5abcd5a5'/>
    <pointer-type-def type-id='5abcd5a5' size-in-bits='64' id='6644301d'/>
    <qualified-type-def type-id='087d890c' const='yes' id='aa9a87bc'/>
    <pointer-type-def type-id='aa9a87bc' size-in-bits='64' id='27437122'/>
    <qualified-type-def type-id='89ebc317' const='yes' id='8c43c727'/>
    <pointer-type-def type-id='8c43c727' size-in-bits='64' id='dbb25977'/>
    <qualified-type-def type-id='53195d18' const='yes' id='4ffd6ba8'/>
    <pointer-type-def type-id='4ffd6ba8' size-in-bits='64' id='6df03da6'/>
    <qualified-type-def type-id='17eabb49' const='yes' id='be9989d9'/>
    <pointer-type-def type-id='be9989d9' size-in-bits='64' id='feb42989'/>
    <qualified-type-def type-id='3f255300' const='yes' id='7ecd4010'/>
    <pointer-type-def type-id='7ecd4010' size-in-bits='64' id='d71c1b4e'/>
    <qualified-type-def type-id='1b32cc9f' const='yes' id='c141560f'/>
    <pointer-type-def type-id='c141560f' size-in-bits='64' id='5eda9c3f'/>
    <pointer-type-def type-id='5eda9c3f' size-in-bits='64' id='6723b50f'/>
    <qualified-type-def type-id='39de4659' const='yes' id='423a4b89'/>
    <pointer-type-def type-id='423a4b89' size-in-bits='64' id='e4c51199'/>
    <qualified-type-def type-id='2058a747' const='yes' id='f9e0e957'/>
    <pointer-type-def type-id='f9e0e957' size-in-bits='64' id='da0f8fc7'/>
    <qualified-type-def type-id='f2f78b1b' const='yes' id='1229f80b'/>
    <pointer-type-def type-id='1229f80b' size-in-bits='64' id='b9119bf3'/>
    <qualified-type-def type-id='42cde956' const='yes' id='a3e8d286'/>
    <pointer-type-def type-id='a3e8d286' size-in-bits='64' id='b383a4c4'/>
    <qualified-type-def type-id='6faa2026' const='yes' id='8174f2d6'/>
    <pointer-type-def type-id='8174f2d6' size-in-bits='64' id='c71a82b4'/>
    <qualified-type-def type-id='d0b0291c' const='yes' id='8370286c'/>
    <pointer-type-def type-id='8370286c' size-in-bits='64' id='2f8f6632'/>
    <qualified-type-def type-id='ebbc0c21' const='yes' id='5bd1ba71'/>
    <pointer-type-def type-id='5bd1ba71' size-in-bits='64' id='e6285d41'/>
    <qualified-type-def type-id='4df3e29c' const='yes' id='43ad82ac'/>
    <pointer-type-def type-id='43ad82ac' size-in-bits='64' id='102478f2'/>
    <qualified-type-def type-id='a69b1763' const='yes' id='193c8493'/>
    <pointer-type-def type-id='193c8493' size-in-bits='64' id='7344ef3b'/>
    <qualified-type-def type-id='c08057b9' const='yes' id='575c4ec9'/>
    <pointer-type-def type-id='575c4ec9' size-in-bits='64' id='69502f59'/>
    <qualified-type-def type-id='c9e490c8' const='yes' id='b5f3c1f8'/>
    <pointer-type-def type-id='b5f3c1f8' size-in-bits='64' id='40ba1d96'/>
    <qualified-type-def type-id='f86e8f2a' const='yes' id='9c1e9aba'/>
    <pointer-type-def type-id='9c1e9aba' size-in-bits='64' id='542d50b0'/>
    <pointer-type-def type-id='542d50b0' size-in-bits='64' id='1d55e26e'/>
    <qualified-type-def type-id='9effeea2' const='yes' id='86cc1612'/>
    <pointer-type-def type-id='86cc1612' size-in-bits='64' id='6b46fa28'/>
    <qualified-type-def type-id='24b11992' const='yes' id='ef9f6d02'/>
    <pointer-type-def type-id='ef9f6d02' size-in-bits='64' id='5ff8d5f8'/>
    <qualified-type-def type-id='f1d4ba65' const='yes' id='c66e3595'/>
    <pointer-type-def type-id='c66e3595' size-in-bits='64' id='1e7e9bad'/>
    <qualified-type-def type-id='4c4da572' const='yes' id='f26aa4e2'/>
    <pointer-type-def type-id='f26aa4e2' size-in-bits='64' id='65e166d8'/>
    <qualified-type-def type-id='51f2c6e2' const='yes' id='0a252ed2'/>
    <pointer-type-def type-id='0a252ed2' size-in-bits='64' id='f088f068'/>
    <qualified-type-def type-id='ccc11f3c' const='yes' id='9b4f652c'/>
    <pointer-type-def type-id='9b4f652c' size-in-bits='64' id='83fc0872'/>
    <qualified-type-def type-id='1c11b139' const='yes' id='bca973c9'/>
    <pointer-type-def type-id='bca973c9' size-in-bits='64' id='e1c16e59'/>
    <qualified-type-def type-id='91a05e13' const='yes' id='92691243'/>
    <pointer-type-def type-id='92691243' size-in-bits='64' id='e467fb4b'/>
    <qualified-type-def type-id='fb74e929' const='yes' id='37145399'/>
    <pointer-type-def type-id='37145399' size-in-bits='64' id='67ffc2c9'/>
    <qualified-type-def type-id='f717b563' const='yes' id='3c6f5fb3'/>
    <pointer-type-def type-id='3c6f5fb3' size-in-bits='64' id='bc537ddb'/>
    <qualified-type-def type-id='4135d469' const='yes' id='d1341939'/>
    <pointer-type-def type-id='d1341939' size-in-bits='64' id='680378e9'/>
    <qualified-type-def type-id='04534190' const='yes' id='93d893a0'/>
    <pointer-type-def type-id='93d893a0' size-in-bits='64' id='47f0423e'/>
    <qualified-type-def type-id='7ecd4b09' const='yes' id='e0ce87f9'/>
    <pointer-type-def type-id='e0ce87f9' size-in-bits='64' id='b81fd129'/>
    <qualified-type-def type-id='7cfbaf55' const='yes' id='11085e05'/>
    <pointer-type-def type-id='11085e05' size-in-bits='64' id='ff2c43fd'/>
    <qualified-type-def type-id='f072c5ec' const='yes' id='86feff1c'/>
    <pointer-type-def type-id='86feff1c' size-in-bits='64' id='b96bc202'/>
    <qualified-type-def type-id='cefa006d' const='yes' id='c47f2ebd'/>
    <pointer-type-def type-id='c47f2ebd' size-in-bits='64' id='eb3657b5'/>
    <qualified-type-def type-id='ea7c5437' const='yes' id='f1f3b087'/>
    <pointer-type-def type-id='f1f3b087' size-in-bits='64' id='8f9f2057'/>
    <qualified-type-def type-id='f6a03385' const='yes' id='6eb67a15'/>
    <pointer-type-def type-id='6eb67a15' size-in-bits='64' id='8842712d'/>
    <qualified-type-def type-id='f0f31ac3' const='yes' id='bddd15f3'/>
    <pointer-type-def type-id='bddd15f3' size-in-bits='64' id='bc09649b'/>
    <qualified-type-def type-id='d79c7e5d' const='yes' id='7388664d'/>
    <pointer-type-def type-id='7388664d' size-in-bits='64' id='46b93425'/>
    <qualified-type-def type-id='bba859fa' const='yes' id='542af78a'/>
    <pointer-type-def type-id='542af78a' size-in-bits='64' id='1fa3d0e0'/>
    <qualified-type-def type-id='b0bd5a35' const='yes' id='b569cf65'/>
    <pointer-type-def type-id='b569cf65' size-in-bits='64' id='e491595d'/>
    <qualified-type-def type-id='3792e660' const='yes' id='b33ec1f0'/>
    <pointer-type-def type-id='b33ec1f0' size-in-bits='64' id='05cb2a2e'/>
    <qualified-type-def type-id='1ebd0f2b' const='yes' id='8112b97b'/>
    <pointer-type-def type-id='8112b97b' size-in-bits='64' id='8179ba83'/>
    <qualified-type-def type-id='c7c42954' const='yes' id='19b03484'/>
    <pointer-type-def type-id='19b03484' size-in-bits='64' id='1e62edea'/>
    <qualified-type-def type-id='5ca55928' const='yes' id='b842bd78'/>
    <pointer-type-def type-id='b842bd78' size-in-bits='64' id='63100816'/>
    <qualified-type-def type-id='bedac090' const='yes' id='8481a5c0'/>
    <pointer-type-def type-id='8481a5c0' size-in-bits='64' id='82182f5e'/>
    <qualified-type-def type-id='7a36a1f9' const='yes' id='8b09b9c9'/>
    <pointer-type-def type-id='8b09b9c9' size-in-bits='64' id='c34fa059'/>
    <qualified-type-def type-id='4411085e' const='yes' id='f3fbafae'/>
    <pointer-type-def type-id='f3fbafae' size-in-bits='64' id='99354ccc'/>
    <qualified-type-def type-id='6c0c43aa' const='yes' id='cf8956da'/>
    <pointer-type-def type-id='cf8956da' size-in-bits='64' id='a533dbd0'/>
    <qualified-type-def type-id='b7adf9cf' const='yes' id='9430d33f'/>
    <pointer-type-def type-id='9430d33f' size-in-bits='64' id='5ddc4a0f'/>
    <qualified-type-def type-id='f6831c94' const='yes' id='42d30104'/>
    <pointer-type-def type-id='42d30104' size-in-bits='64' id='602adb6a'/>
    <qualified-type-def type-id='c82adf03' const='yes' id='052dbb53'/>
    <pointer-type-def type-id='052dbb53' size-in-bits='64' id='9ffe1f7b'/>
    <qualified-type-def type-id='4e4c77b1' const='yes' id='9ab20661'/>
    <pointer-type-def type-id='9ab20661' size-in-bits='64' id='d13fe811'/>
    <qualified-type-def type-id='cc3c94c2' const='yes' id='33877292'/>
    <pointer-type-def type-id='33877292' size-in-bits='64' id='d63997a8'/>
    <qualified-type-def type-id='9e9d6632' const='yes' id='549d83a2'/>
    <pointer-type-def type-id='549d83a2' size-in-bits='64' id='bbf60f18'/>
    <qualified-type-def type-id='f302ebd0' const='yes' id='0e913e80'/>
    <pointer-type-def type-id='0e913e80' size-in-bits='64' id='98a5a59e'/>
    <qualified-type-def type-id='87763e3a' const='yes' id='52842aaa'/>
    <pointer-type-def type-id='52842aaa' size-in-bits='64' id='660ee780'/>
    <qualified-type-def type-id='2380a1d9' const='yes' id='02239829'/>
    <pointer-type-def type-id='02239829' size-in-bits='64' id='61084cb9'/>
    <qualified-type-def type-id='11f8a6ee' const='yes' id='5b0c28fe'/>
    <pointer-type-def type-id='5b0c28fe' size-in-bits='64' id='282445bc'/>
    <pointer-type-def type-id='282445bc' size-in-bits='64' id='c7198b22'/>
    <qualified-type-def type-id='5f9a70c4' const='yes' id='1d3072f4'/>
    <pointer-type-def type-id='1d3072f4' size-in-bits='64' id='d144d37a'/>
    <qualified-type-def type-id='0d14f3a1' const='yes' id='30399bb1'/>
    <pointer-type-def type-id='30399bb1' size-in-bits='64' id='85aff501'/>
    <qualified-type-def type-id='38823d74' const='yes' id='b3647b04'/>
    <pointer-type-def type-id='b3647b04' size-in-bits='64' id='952de96a'/>
    <qualified-type-def type-id='17958a26' const='yes' id='cd976036'/>
    <pointer-type-def type-id='cd976036' size-in-bits='64' id='c14c4c14'/>
    <qualified-type-def type-id='fa187188' const='yes' id='8b16ec78'/>
    <pointer-type-def type-id='8b16ec78' size-in-bits='64' id='47160516'/>
    <qualified-type-def type-id='f1ba3a21' const='yes' id='b362b151'/>
    <pointer-type-def type-id='b362b151' size-in-bits='64' id='df5d64a1'/>
    <qualified-type-def type-id='a2a51eaa' const='yes' id='b3a2d01a'/>
    <pointer-type-def type-id='b3a2d01a' size-in-bits='64' id='f94dbb90'/>
    <qualified-type-def type-id='b4887c12' const='yes' id='46aa7c02'/>
    <pointer-type-def type-id='46aa7c02' size-in-bits='64' id='666172f8'/>
    <qualified-type-def type-id='32b2230b' const='yes' id='3c4951bb'/>
    <pointer-type-def type-id='3c4951bb' size-in-bits='64' id='786b6743'/>
    <qualified-type-def type-id='19d9ab7c' const='yes' id='2a45e78c'/>
    <pointer-type-def type-id='2a45e78c' size-in-bits='64' id='320baa52'/>
    <qualified-type-def type-id='a880cfc2' const='yes' id='71768752'/>
    <pointer-type-def type-id='71768752' size-in-bits='64' id='159741e8'/>
    <qualified-type-def type-id='30874753' const='yes' id='397d63a3'/>
    <pointer-type-def type-id='397d63a3' size-in-bits='64' id='0963b0ab'/>
    <qualified-type-def type-id='88730d5a' const='yes' id='27159eea'/>
    <pointer-type-def type-id='27159eea' size-in-bits='64' id='4708e840'/>
    <qualified-type-def type-id='149c6638' const='yes' id='b01a5ac8'/>
    <pointer-type-def type-id='b01a5ac8' size-in-bits='64' id='1b7d11c6'/>
    <qualified-type-def type-id='8f92235e' const='yes' id='b9930aae'/>
    <pointer-type-def type-id='b9930aae' size-in-bits='64' id='a6798dcc'/>
    <qualified-type-def type-id='b96825af' const='yes' id='2b61797f'/>
    <pointer-type-def type-id='2b61797f' size-in-bits='64' id='9f7200cf'/>
    <pointer-type-def type-id='a0eb0f08' size-in-bits='64' id='7408d286'/>
    <pointer-type-def type-id='a6c45d85' size-in-bits='64' id='361f7a7d'/>
    <pointer-type-def type-id='87305fb5' size-in-bits='64' id='7026874d'/>
    <pointer-type-def type-id='b1e74ea3' size-in-bits='64' id='6afeee03'/>
    <pointer-type-def type-id='e6d869ad' size-in-bits='64' id='e831fa76'/>
    <pointer-type-def type-id='b63199a7' size-in-bits='64' id='002bf544'/>
    <pointer-type-def type-id='e11ed65c' size-in-bits='64' id='251bde4b'/>
    <pointer-type-def type-id='251bde4b' size-in-bits='64' id='cbdf12b3'/>
    <pointer-type-def type-id='a52d6c54' size-in-bits='64' id='86a07ee2'/>
    <pointer-type-def type-id='59299bcd' size-in-bits='64' id='058f24ed'/>
    <pointer-type-def type-id='91fd7502' size-in-bits='64' id='13943820'/>
    <pointer-type-def type-id='d21520ab' size-in-bits='64' id='13943821'/>
    <pointer-type-def type-id='7d233191' size-in-bits='64' id='5a3b448c'/>
    <pointer-type-def type-id='ffb61131' size-in-bits='64' id='15317089'/>
    <pointer-type-def type-id='6a21d39a' size-in-bits='64' id='1531708a'/>
    <pointer-type-def type-id='14c703fa' size-in-bits='64' id='8a6a0108'/>
    <pointer-type-def type-id='d099eb53' size-in-bits='64' id='8a6a0109'/>
    <pointer-type-def type-id='3cc1582a' size-in-bits='64' id='67e15515'/>
    <pointer-type-def type-id='6be15e26' size-in-bits='64' id='5ca8772c'/>
    <pointer-type-def type-id='8e0d0187' size-in-bits='64' id='d7d8d5af'/>
    <pointer-type-def type-id='c8d5c640' size-in-bits='64' id='d7d8d5b0'/>
    <pointer-type-def type-id='da02eea6' size-in-bits='64' id='8dea7585'/>
    <pointer-type-def type-id='d1a65073' size-in-bits='64' id='d8181140'/>
    <pointer-type-def type-id='a32a9e30' size-in-bits='64' id='5a0a20b1'/>
    <pointer-type-def type-id='5a0a20b1' size-in-bits='64' id='58f15401'/>
    <pointer-type-def type-id='300a74a0' size-in-bits='64' id='a1f427c7'/>
    <pointer-type-def type-id='85aef395' size-in-bits='64' id='7f094756'/>
    <pointer-type-def type-id='c7c9c7ad' size-in-bits='64' id='c61cf69d'/>
    <pointer-type-def type-id='fb8ff9a2' size-in-bits='64' id='6a167645'/>
    <pointer-type-def type-id='a91fd442' size-in-bits='64' id='16256ba0'/>
    <pointer-type-def type-id='984478f9' size-in-bits='64' id='16256ba1'/>
    <pointer-type-def type-id='1a78d149' size-in-bits='64' id='f82e4b71'/>
    <pointer-type-def type-id='b2534284' size-in-bits='64' id='6864be8b'/>
    <pointer-type-def type-id='826f9aa0' size-in-bits='64' id='6864be8c'/>
    <pointer-type-def type-id='e9b38e81' size-in-bits='64' id='c03a88b9'/>
    <pointer-type-def type-id='aa17503d' size-in-bits='64' id='fe4e906d'/>
    <pointer-type-def type-id='b52e8ead' size-in-bits='64' id='6e12464d'/>
    <pointer-type-def type-id='fc42c69c' size-in-bits='64' id='2ba1348a'/>
    <pointer-type-def type-id='eb5f51ed' size-in-bits='64' id='2ba1348b'/>
    <pointer-type-def type-id='6c0492be' size-in-bits='64' id='517b5494'/>
    <pointer-type-def type-id='60127688' size-in-bits='64' id='21a4ea6b'/>
    <pointer-type-def type-id='3e3454fd' size-in-bits='64' id='12c6201d'/>
    <pointer-type-def type-id='861bd0a6' size-in-bits='64' id='ce379fc5'/>
    <pointer-type-def type-id='ce379fc5' size-in-bits='64' id='9090c53d'/>
    <pointer-type-def type-id='99633dcf' size-in-bits='64' id='c5438e07'/>
    <pointer-type-def type-id='987cafe3' size-in-bits='64' id='6dc8a170'/>
    <pointer-type-def type-id='6dc8a170' size-in-bits='64' id='2cd600ae'/>
    <pointer-type-def type-id='dbaebada' size-in-bits='64' id='f1281ca8'/>
    <pointer-type-def type-id='b8912eb9' size-in-bits='64' id='f1281ca9'/>
    <pointer-type-def type-id='76a36dca' size-in-bits='64' id='445ddf4b'/>
    <pointer-type-def type-id='00d5f19a' size-in-bits='64' id='9f85e8e8'/>
    <pointer-type-def type-id='5be22ba5' size-in-bits='64' id='9f85e8e9'/>
    <pointer-type-def type-id='c8fa194e' size-in-bits='64' id='0eacc7df'/>
    <pointer-type-def type-id='28ab69c2' size-in-bits='64' id='38ad1190'/>
    <pointer-type-def type-id='1497b5b3' size-in-bits='64' id='38ad1191'/>
    <pointer-type-def type-id='1d14b638' size-in-bits='64' id='a88eb87d'/>
    <pointer-type-def type-id='aff32a8f' size-in-bits='64' id='acc452d8'/>
    <pointer-type-def type-id='6a245636' size-in-bits='64' id='2663de6f'/>
    <pointer-type-def type-id='272e9fe9' size-in-bits='64' id='13e94632'/>
    <pointer-type-def type-id='4c964a94' size-in-bits='64' id='1e14d1b2'/>
    <pointer-type-def type-id='a7eadce3' size-in-bits='64' id='1e14d1b3'/>
    <pointer-type-def type-id='1e14d1b3' size-in-bits='64' id='f2c5f248'/>
    <pointer-type-def type-id='1b2b2cfc' size-in-bits='64' id='847a913a'/>
    <pointer-type-def type-id='b7cc618b' size-in-bits='64' id='02beee3b'/>
    <pointer-type-def type-id='f34540b5' size-in-bits='64' id='ec94df82'/>
    <pointer-type-def type-id='ec94df82' size-in-bits='64' id='165c1578'/>
    <pointer-type-def type-id='2b14cd42' size-in-bits='64' id='12363280'/>
    <pointer-type-def type-id='e5031ccb' size-in-bits='64' id='2bbccaeb'/>
    <pointer-type-def type-id='fd2bc479' size-in-bits='64' id='332f13d1'/>
    <pointer-type-def type-id='39f32d9e' size-in-bits='64' id='332f13d2'/>
    <pointer-type-def type-id='4c22d193' size-in-bits='64' id='b7fe73e3'/>
    <pointer-type-def type-id='b62f049d' size-in-bits='64' id='82c92b5a'/>
    <pointer-type-def type-id='d346ada9' size-in-bits='64' id='86a81ad1'/>
    <pointer-type-def type-id='7c9af0a0' size-in-bits='64' id='86a81ad2'/>
    <pointer-type-def type-id='933a4ae7' size-in-bits='64' id='c9c8eda2'/>
    <pointer-type-def type-id='c6434ddc' size-in-bits='64' id='f005d47a'/>
    <pointer-type-def type-id='fdebceab' size-in-bits='64' id='f005d47b'/>
    <pointer-type-def type-id='6ef29de5' size-in-bits='64' id='f5dbe065'/>
    <pointer-type-def type-id='dde8dd48' size-in-bits='64' id='00ca339e'/>
    <pointer-type-def type-id='e93c490f' size-in-bits='64' id='00ca339f'/>
    <pointer-type-def type-id='86f4be28' size-in-bits='64' id='3e8a336f'/>
    <pointer-type-def type-id='3e8a336f' size-in-bits='64' id='b88eb59f'/>
    <pointer-type-def type-id='933f9a30' size-in-bits='64' id='f7ec14c6'/>
    <pointer-type-def type-id='cc9902b3' size-in-bits='64' id='fe4c7583'/>
    <pointer-type-def type-id='4830584f' size-in-bits='64' id='c69998b7'/>
    <pointer-type-def type-id='ee8e26e8' size-in-bits='64' id='5f3bfcbf'/>
    <pointer-type-def type-id='4a2d4f39' size-in-bits='64' id='7288c862'/>
    <pointer-type-def type-id='69d8cacb' size-in-bits='64' id='b11c24bb'/>
    <pointer-type-def type-id='d716d6c6' size-in-bits='64' id='31f504db'/>
    <pointer-type-def type-id='31f504db' size-in-bits='64' id='95b6c763'/>
    <pointer-type-def type-id='f2fae80b' size-in-bits='64' id='a414853b'/>
    <pointer-type-def type-id='ae4c4bf9' size-in-bits='64' id='396ed961'/>
    <pointer-type-def type-id='2357dfa0' size-in-bits='64' id='e63b1bc6'/>
    <pointer-type-def type-id='c83fab38' size-in-bits='64' id='86ff8f1e'/>
    <pointer-type-def type-id='23a2b197' size-in-bits='64' id='2919117f'/>
    <pointer-type-def type-id='5c09de10' size-in-bits='64' id='29191180'/>
    <pointer-type-def type-id='fba81e19' size-in-bits='64' id='5c5152c1'/>
    <pointer-type-def type-id='12617412' size-in-bits='64' id='8c4d0860'/>
    <pointer-type-def type-id='b59f9465' size-in-bits='64' id='8c4d0861'/>
    <pointer-type-def type-id='f29f9a07' size-in-bits='64' id='dbf8583e'/>
    <pointer-type-def type-id='8bc6d09c' size-in-bits='64' id='981a1a8a'/>
    <pointer-type-def type-id='2ca8a14b' size-in-bits='64' id='981a1a8b'/>
    <pointer-type-def type-id='04be4c7b' size-in-bits='64' id='815a487b'/>
    <pointer-type-def type-id='377c7740' size-in-bits='64' id='815a487c'/>
    <pointer-type-def type-id='c390f544' size-in-bits='64' id='e472c0f7'/>
    <pointer-type-def type-id='e472c0f7' size-in-bits='64' id='7da59be7'/>
    <pointer-type-def type-id='8b617881' size-in-bits='64' id='4c7d62a9'/>
    <pointer-type-def type-id='dcbbfee2' size-in-bits='64' id='6f5285f0'/>
    <pointer-type-def type-id='9bd13ab1' size-in-bits='64' id='81dcbd69'/>
    <pointer-type-def type-id='11150ce6' size-in-bits='64' id='031f79dc'/>
    <pointer-type-def type-id='402a4410' size-in-bits='64' id='5c4feddf'/>
    <pointer-type-def type-id='35a59625' size-in-bits='64' id='e749a4b5'/>
    <pointer-type-def type-id='3f255300' size-in-bits='64' id='e749a4b6'/>
    <pointer-type-def type-id='7ce96c58' size-in-bits='64' id='87f4c74e'/>
    <pointer-type-def type-id='3a2fea3e' size-in-bits='64' id='e5e70924'/>
    <pointer-type-def type-id='39de4659' size-in-bits='64' id='e5e70925'/>
    <pointer-type-def type-id='b481ebb0' size-in-bits='64' id='ce18d321'/>
    <pointer-type-def type-id='7d440ec0' size-in-bits='64' id='1e350f76'/>
    <pointer-type-def type-id='2058a747' size-in-bits='64' id='1e350f77'/>
    <pointer-type-def type-id='ed35e747' size-in-bits='64' id='067007de'/>
    <pointer-type-def type-id='ee4b27aa' size-in-bits='64' id='412bc068'/>
    <pointer-type-def type-id='f2f78b1b' size-in-bits='64' id='412bc069'/>
    <pointer-type-def type-id='c2fe7b9d' size-in-bits='64' id='df6a151d'/>
    <pointer-type-def type-id='5c5929bb' size-in-bits='64' id='d0192c92'/>
    <pointer-type-def type-id='ae885249' size-in-bits='64' id='d0c32056'/>
    <pointer-type-def type-id='e7e9e4ff' size-in-bits='64' id='8d4d89c7'/>
    <pointer-type-def type-id='fc6502b7' size-in-bits='64' id='52ac091f'/>
    <pointer-type-def type-id='d0b0291c' size-in-bits='64' id='69a333cf'/>
    <pointer-type-def type-id='69a333cf' size-in-bits='64' id='30eab17f'/>
    <pointer-type-def type-id='360743a4' size-in-bits='64' id='b0ac19e2'/>
    <pointer-type-def type-id='4df3e29c' size-in-bits='64' id='8b2a86a9'/>
    <qualified-type-def type-id='8b2a86a9' const='yes' id='394c5fc6'/>
    <pointer-type-def type-id='394c5fc6' size-in-bits='64' id='1f3b0084'/>
    <pointer-type-def type-id='8b2a86a9' size-in-bits='64' id='96f1c039'/>
    <pointer-type-def type-id='0deec29a' size-in-bits='64' id='b03adbb8'/>
    <pointer-type-def type-id='68ebe153' size-in-bits='64' id='9c7a5da3'/>
    <pointer-type-def type-id='6237393a' size-in-bits='64' id='9c7a5da4'/>
    <pointer-type-def type-id='e21eaab4' size-in-bits='64' id='b69129d2'/>
    <pointer-type-def type-id='d4662883' size-in-bits='64' id='e57394a3'/>
    <pointer-type-def type-id='548eada9' size-in-bits='64' id='395b96d1'/>
    <pointer-type-def type-id='29fa718a' size-in-bits='64' id='6bff8c1d'/>
    <pointer-type-def type-id='d2d7f0b1' size-in-bits='64' id='2f749989'/>
    <pointer-type-def type-id='a7126fa5' size-in-bits='64' id='b514e2b5'/>
    <pointer-type-def type-id='b1e9cd49' size-in-bits='64' id='ee622866'/>
    <pointer-type-def type-id='5a19d132' size-in-bits='64' id='c5eb9a05'/>
    <pointer-type-def type-id='f4b8da91' size-in-bits='64' id='6f428d39'/>
    <pointer-type-def type-id='395b3f2d' size-in-bits='64' id='b470d56d'/>
    <pointer-type-def type-id='97bee83d' size-in-bits='64' id='30e157dd'/>
    <pointer-type-def type-id='70810d94' size-in-bits='64' id='983c7262'/>
    <pointer-type-def type-id='7f38250b' size-in-bits='64' id='026e2bd0'/>
    <pointer-type-def type-id='47bde2a9' size-in-bits='64' id='9b3b5571'/>
    <pointer-type-def type-id='4c4da572' size-in-bits='64' id='9b3b5572'/>
    <pointer-type-def type-id='212a3d4c' size-in-bits='64' id='d722a2f1'/>
    <pointer-type-def type-id='b4e705dd' size-in-bits='64' id='8f952f1d'/>
    <pointer-type-def type-id='7beaa741' size-in-bits='64' id='6ca367fa'/>
    <pointer-type-def type-id='ec3f6d19' size-in-bits='64' id='96db1041'/>
    <pointer-type-def type-id='661827ac' size-in-bits='64' id='9d7a558a'/>
    <pointer-type-def type-id='bc31f1f4' size-in-bits='64' id='387a4af2'/>
    <pointer-type-def type-id='1c11b139' size-in-bits='64' id='387a4af3'/>
    <pointer-type-def type-id='6a8b5e7a' size-in-bits='64' id='ca21c988'/>
    <pointer-type-def type-id='91a05e13' size-in-bits='64' id='ca21c989'/>
    <pointer-type-def type-id='f4c3fad4' size-in-bits='64' id='87cd4ba2'/>
    <pointer-type-def type-id='fb74e929' size-in-bits='64' id='87cd4ba3'/>
    <pointer-type-def type-id='7dc5e107' size-in-bits='64' id='57475b54'/>
    <pointer-type-def type-id='c0d2b6fe' size-in-bits='64' id='1e4e4b84'/>
    <pointer-type-def type-id='4135d469' size-in-bits='64' id='1e4e4b85'/>
    <pointer-type-def type-id='142fd2a8' size-in-bits='64' id='187f982f'/>
    <pointer-type-def type-id='9168dcb7' size-in-bits='64' id='d6c44b4f'/>
    <pointer-type-def type-id='891ba4ae' size-in-bits='64' id='38ee5f74'/>
    <pointer-type-def type-id='85bcb91e' size-in-bits='64' id='fbc0e1c7'/>
    <pointer-type-def type-id='b9694006' size-in-bits='64' id='2b65396c'/>
    <pointer-type-def type-id='a8a0d712' size-in-bits='64' id='4d0984d0'/>
    <pointer-type-def type-id='243c0ae5' size-in-bits='64' id='9285a6a5'/>
    <pointer-type-def type-id='5cd084e2' size-in-bits='64' id='bceb2bbd'/>
    <pointer-type-def type-id='33e8e898' size-in-bits='64' id='a2e6814e'/>
    <pointer-type-def type-id='13205fe8' size-in-bits='64' id='fbcb328e'/>
    <pointer-type-def type-id='d1e91226' size-in-bits='64' id='3258de9c'/>
    <pointer-type-def type-id='5102cebe' size-in-bits='64' id='ee0ffe54'/>
    <pointer-type-def type-id='e179ab12' size-in-bits='64' id='1bc56160'/>
    <pointer-type-def type-id='f0f31ac3' size-in-bits='64' id='1bc56161'/>
    <pointer-type-def type-id='d79c7e5d' size-in-bits='64' id='a1076a08'/>
    <pointer-type-def type-id='a1076a08' size-in-bits='64' id='a0ac1386'/>
    <pointer-type-def type-id='c7b09730' size-in-bits='64' id='f8baef91'/>
    <pointer-type-def type-id='f6e5a235' size-in-bits='64' id='e5ca8a95'/>
    <pointer-type-def type-id='bba859fa' size-in-bits='64' id='e5ca8a96'/>
    <pointer-type-def type-id='e5ca8a96' size-in-bits='64' id='7cd86aad'/>
    <pointer-type-def type-id='08e8d584' size-in-bits='64' id='497baf02'/>
    <pointer-type-def type-id='42a8a4d3' size-in-bits='64' id='cbadc013'/>
    <pointer-type-def type-id='3792e660' size-in-bits='64' id='cbadc014'/>
    <pointer-type-def type-id='1ebd0f2b' size-in-bits='64' id='1300e8ba'/>
    <pointer-type-def type-id='1300e8ba' size-in-bits='64' id='7a6e1ab0'/>
    <pointer-type-def type-id='6bbe804b' size-in-bits='64' id='380287ea'/>
    <pointer-type-def type-id='624a2537' size-in-bits='64' id='81ca2368'/>
    <pointer-type-def type-id='1cc3d273' size-in-bits='64' id='9bce9013'/>
    <pointer-type-def type-id='33fe638b' size-in-bits='64' id='dab201e2'/>
    <pointer-type-def type-id='ba383d21' size-in-bits='64' id='875ee6d9'/>
    <pointer-type-def type-id='5ca55928' size-in-bits='64' id='3837b90f'/>
    <pointer-type-def type-id='3837b90f' size-in-bits='64' id='a4b8753f'/>
    <pointer-type-def type-id='62d307da' size-in-bits='64' id='2a100515'/>
    <pointer-type-def type-id='5890d009' size-in-bits='64' id='c78e75e1'/>
    <pointer-type-def type-id='87b0f7ef' size-in-bits='64' id='4f6f6998'/>
    <pointer-type-def type-id='cb30927e' size-in-bits='64' id='c518b314'/>
    <pointer-type-def type-id='c39ad227' size-in-bits='64' id='c518b315'/>
    <pointer-type-def type-id='5c6dca2e' size-in-bits='64' id='68ff1e64'/>
    <pointer-type-def type-id='5ae2526e' size-in-bits='64' id='04921e51'/>
    <pointer-type-def type-id='c636a045' size-in-bits='64' id='08760555'/>
    <pointer-type-def type-id='fd76bf1f' size-in-bits='64' id='8a39c137'/>
    <pointer-type-def type-id='723d0b7d' size-in-bits='64' id='5642b01d'/>
    <pointer-type-def type-id='d4839747' size-in-bits='64' id='00536512'/>
    <pointer-type-def type-id='8ba919d6' size-in-bits='64' id='a365d4b3'/>
    <pointer-type-def type-id='0554a2f0' size-in-bits='64' id='2ed75f56'/>
    <pointer-type-def type-id='640eb35a' size-in-bits='64' id='4885f935'/>
    <pointer-type-def type-id='e469a7bd' size-in-bits='64' id='5c045c12'/>
    <pointer-type-def type-id='4cb836c7' size-in-bits='64' id='d7763538'/>
    <pointer-type-def type-id='f6831c94' size-in-bits='64' id='bfb95953'/>
    <pointer-type-def type-id='bfb95953' size-in-bits='64' id='49c7d97b'/>
    <pointer-type-def type-id='9a7fb99f' size-in-bits='64' id='789bbd24'/>
    <pointer-type-def type-id='715946d4' size-in-bits='64' id='76d04832'/>
    <pointer-type-def type-id='54317831' size-in-bits='64' id='af0a8052'/>
    <pointer-type-def type-id='a5a1a9ae' size-in-bits='64' id='fbf72894'/>
    <pointer-type-def type-id='cc3c94c2' size-in-bits='64' id='b2fdb4cb'/>
    <pointer-type-def type-id='b2fdb4cb' size-in-bits='64' id='a663be33'/>
    <pointer-type-def type-id='754a974d' size-in-bits='64' id='a893086d'/>
    <pointer-type-def type-id='28b1fa12' size-in-bits='64' id='10db64fb'/>
    <pointer-type-def type-id='e2d0422b' size-in-bits='64' id='0aec224b'/>
    <pointer-type-def type-id='f302ebd0' size-in-bits='64' id='0aec224c'/>
    <pointer-type-def type-id='0c678767' size-in-bits='64' id='cca72fff'/>
    <pointer-type-def type-id='e09e1086' size-in-bits='64' id='cca73000'/>
    <pointer-type-def type-id='03cd6eeb' size-in-bits='64' id='705fd02b'/>
    <pointer-type-def type-id='237159b6' size-in-bits='64' id='3c75dbd9'/>
    <pointer-type-def type-id='d9b19c0a' size-in-bits='64' id='c7483948'/>
    <pointer-type-def type-id='a4bbcab6' size-in-bits='64' id='d124786b'/>
    <pointer-type-def type-id='366a8234' size-in-bits='64' id='a1ef5772'/>
    <pointer-type-def type-id='bbe9a25f' size-in-bits='64' id='9f210fa7'/>
    <pointer-type-def type-id='ec160551' size-in-bits='64' id='bbb8e259'/>
    <pointer-type-def type-id='7457bb82' size-in-bits='64' id='cdfdc2e0'/>
    <pointer-type-def type-id='0d14f3a1' size-in-bits='64' id='cdfdc2e1'/>
    <pointer-type-def type-id='27f5ecf5' size-in-bits='64' id='05ff2846'/>
    <pointer-type-def type-id='3e0dfff5' size-in-bits='64' id='df36b258'/>
    <pointer-type-def type-id='a4ff92e9' size-in-bits='64' id='65806a31'/>
    <pointer-type-def type-id='38823d74' size-in-bits='64' id='65806a32'/>
    <pointer-type-def type-id='fada469e' size-in-bits='64' id='f9c30731'/>
    <pointer-type-def type-id='d966f54d' size-in-bits='64' id='30b77e70'/>
    <pointer-type-def type-id='7cbf75eb' size-in-bits='64' id='f2e1d06b'/>
    <pointer-type-def type-id='7c0a6f39' size-in-bits='64' id='b3fa05f1'/>
    <pointer-type-def type-id='fa187188' size-in-bits='64' id='b3fa05f2'/>
    <pointer-type-def type-id='27a64ba8' size-in-bits='64' id='e092e97e'/>
    <pointer-type-def type-id='a2a51eaa' size-in-bits='64' id='7efbf233'/>
    <pointer-type-def type-id='7efbf233' size-in-bits='64' id='ff9e1d5b'/>
    <pointer-type-def type-id='bc295663' size-in-bits='64' id='a6ebebc3'/>
    <pointer-type-def type-id='5dc1e71a' size-in-bits='64' id='1c6dbf38'/>
    <pointer-type-def type-id='32b2230b' size-in-bits='64' id='1c6dbf39'/>
    <pointer-type-def type-id='40cb7dd2' size-in-bits='64' id='d5321eb5'/>
    <pointer-type-def type-id='3f73c1fb' size-in-bits='64' id='e1d5d9db'/>
    <pointer-type-def type-id='1e8fb4b9' size-in-bits='64' id='e5391201'/>
    <pointer-type-def type-id='9ffb5f54' size-in-bits='64' id='ec185552'/>
    <pointer-type-def type-id='f5070ef6' size-in-bits='64' id='df9108cc'/>
    <pointer-type-def type-id='46def739' size-in-bits='64' id='df9108cd'/>
    <pointer-type-def type-id='090d81a1' size-in-bits='64' id='4d782926'/>
    <pointer-type-def type-id='4a057ad3' size-in-bits='64' id='c7406563'/>
    <pointer-type-def type-id='8b34845b' size-in-bits='64' id='8b359204'/>
    <pointer-type-def type-id='b59d7dce' size-in-bits='64' id='78c01427'/>
    <pointer-type-def type-id='baeadf9a' size-in-bits='64' id='b482f8f4'/>
    <pointer-type-def type-id='b4ce6fa5' size-in-bits='64' id='06fc1909'/>
    <pointer-type-def type-id='848bacc8' size-in-bits='64' id='e11f96ca'/>
    <pointer-type-def type-id='2b7939f1' size-in-bits='64' id='9c8c948d'/>
    <pointer-type-def type-id='005f1b92' size-in-bits='64' id='cd0da174'/>
    <pointer-type-def type-id='37781576' size-in-bits='64' id='ba33ef18'/>
    <pointer-type-def type-id='4173684b' size-in-bits='64' id='3e96b587'/>
    <pointer-type-def type-id='7ba08a70' size-in-bits='64' id='b966f07a'/>
    <pointer-type-def type-id='d1edae87' size-in-bits='64' id='36a4f3b3'/>
    <pointer-type-def type-id='48f8154c' size-in-bits='64' id='f37c5156'/>
    <pointer-type-def type-id='8f92235e' size-in-bits='64' id='90421557'/>
    <pointer-type-def type-id='9c313c2d' size-in-bits='64' id='5d6479ae'/>
    <pointer-type-def type-id='b96825af' size-in-bits='64' id='ae3e8ca6'/>
    <pointer-type-def type-id='ee076206' size-in-bits='64' id='953b12f8'/>
    <pointer-type-def type-id='0d641d35' size-in-bits='64' id='bea86ac1'/>
    <pointer-type-def type-id='f8d2a0dd' size-in-bits='64' id='e9650951'/>
    <pointer-type-def type-id='c88fc9f6' size-in-bits='64' id='0534b330'/>
    <pointer-type-def type-id='c5c76c9c' size-in-bits='64' id='b7f9d8e6'/>
    <pointer-type-def type-id='348b72a4' size-in-bits='64' id='d2cb3c46'/>
    <pointer-type-def type-id='7c5064e4' size-in-bits='64' id='8052541e'/>
    <pointer-type-def type-id='c039af2e' size-in-bits='64' id='debb4ee8'/>
    <pointer-type-def type-id='48b5725f' size-in-bits='64' id='eaa32e2f'/>
    <pointer-type-def type-id='973835b3' size-in-bits='64' id='8b75f467'/>
    <pointer-type-def type-id='696fd3b0' size-in-bits='64' id='b3d6475a'/>
    <pointer-type-def type-id='eaa32e2f' size-in-bits='64' id='63e171df'/>
    <class-decl name='lam_array' is-struct='yes' visibility='default' is-declaration-only='yes' id='5513b39b'/>
    <class-decl name='lam_builder' is-struct='yes' visibility='default' is-declaration-only='yes' id='7ba83d35'/>
    <class-decl name='lam_camera' is-struct='yes' visibility='default' is-declaration-only='yes' id='8c80a089'/>
    <class-decl name='lam_context' is-struct='yes' visibility='default' is-declaration-only='yes' id='9fa80bc5'/>
    <class-decl name='lam_controller' is-struct='yes' visibility='default' is-declaration-only='yes' id='e6023d62'/>
    <class-decl name='lam_driver' is-struct='yes' visibility='default' is-declaration-only='yes' id='92970264'/>
    <class-decl name='lam_environment' is-struct='yes' visibility='default' is-declaration-only='yes' id='9f3c3a67'/>
    <class-decl name='lam_font' is-struct='yes' visibility='default' is-declaration-only='yes' id='7b2ad7eb'/>
    <class-decl name='lam_image' is-struct='yes' visibility='default' is-declaration-only='yes' id='4448eb0f'/>
    <class-decl name='lam_model' is-struct='yes' visibility='default' is-declaration-only='yes' id='3456b5f7'/>
    <class-decl name='lam_object' is-struct='yes' visibility='default' is-declaration-only='yes' id='9115c831'/>
    <class-decl name='lam_scene' is-struct='yes' visibility='default' is-declaration-only='yes' id='06acd0ca'/>
    <class-decl name='lam_selection' is-struct='yes' visibility='default' is-declaration-only='yes' id='044e559c'/>
    <class-decl name='lam_selection_builder' is-struct='yes' visibility='default' is-declaration-only='yes' id='020c84fc'/>
    <class-decl name='lam_shape' is-struct='yes' visibility='default' is-declaration-only='yes' id='9a1add17'/>
    <class-decl name='lam_structure' is-struct='yes' visibility='default' is-declaration-only='yes' id='91b5b053'/>
    <class-decl name='lam_target' is-struct='yes' visibility='default' is-declaration-only='yes' id='39aa921b'/>
    <class-decl name='lam_view' is-struct='yes' visibility='default' is-declaration-only='yes' id='db74d453'/>
    <type-decl name='variadic parameter type' id='2c1145c5'/>
    <type-decl name='void' id='48b5725f'/>
    <function-decl name='lam_error_message' mangled-name='lam_error_message' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_error_message'>
      <return type-id='80f4b756'/>
    </function-decl>
    <function-decl name='lam_version' mangled-name='lam_version' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_version'>
      <return type-id='80f4b756'/>
    </function-decl>
    <function-decl name='lam_rgb' mangled-name='lam_rgb' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_rgb'>
      <parameter type-id='8f92235e'/>
      <return type-id='70e9a66e'/>
    </function-decl>
    <function-decl name='lam_srgb_to_linear' mangled-name='lam_srgb_to_linear' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_srgb_to_linear'>
      <parameter type-id='a6c45d85'/>
      <return type-id='a6c45d85'/>
    </function-decl>
    <function-decl name='lam_linear_to_srgb' mangled-name='lam_linear_to_srgb' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_linear_to_srgb'>
      <parameter type-id='a6c45d85'/>
      <return type-id='a6c45d85'/>
    </function-decl>
    <function-decl name='lam_transform_identity' mangled-name='lam_transform_identity' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_transform_identity'>
      <return type-id='0d14f3a1'/>
    </function-decl>
    <function-decl name='lam_transform_translation' mangled-name='lam_transform_translation' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_transform_translation'>
      <parameter type-id='fa187188'/>
      <return type-id='0d14f3a1'/>
    </function-decl>
    <function-decl name='lam_transform_scaling' mangled-name='lam_transform_scaling' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_transform_scaling'>
      <parameter type-id='fa187188'/>
      <return type-id='0d14f3a1'/>
    </function-decl>
    <function-decl name='lam_transform_rotation' mangled-name='lam_transform_rotation' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_transform_rotation'>
      <parameter type-id='fa187188'/>
      <parameter type-id='a0eb0f08'/>
      <return type-id='0d14f3a1'/>
    </function-decl>
    <function-decl name='lam_transform_multiply' mangled-name='lam_transform_multiply' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_transform_multiply'>
      <parameter type-id='0d14f3a1'/>
      <parameter type-id='0d14f3a1'/>
      <return type-id='0d14f3a1'/>
    </function-decl>
    <function-decl name='lam_transform_invert' mangled-name='lam_transform_invert' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_transform_invert'>
      <parameter type-id='0d14f3a1'/>
      <parameter type-id='cdfdc2e1'/>
      <return type-id='c894953d'/>
    </function-decl>
    <function-decl name='lam_transform_point' mangled-name='lam_transform_point' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_transform_point'>
      <parameter type-id='0d14f3a1'/>
      <parameter type-id='fa187188'/>
      <return type-id='fa187188'/>
    </function-decl>
    <function-decl name='lam_transform_vector' mangled-name='lam_transform_vector' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_transform_vector'>
      <parameter type-id='0d14f3a1'/>
      <parameter type-id='fa187188'/>
      <return type-id='fa187188'/>
    </function-decl>
    <function-decl name='lam_transform_box' mangled-name='lam_transform_box' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_transform_box'>
      <parameter type-id='0d14f3a1'/>
      <parameter type-id='c8d5c640'/>
      <return type-id='c8d5c640'/>
    </function-decl>
    <function-decl name='lam_box_empty' mangled-name='lam_box_empty' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_box_empty'>
      <return type-id='c8d5c640'/>
    </function-decl>
    <function-decl name='lam_box_is_empty' mangled-name='lam_box_is_empty' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_box_is_empty'>
      <parameter type-id='c8d5c640'/>
      <return type-id='c894953d'/>
    </function-decl>
    <function-decl name='lam_box_union' mangled-name='lam_box_union' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_box_union'>
      <parameter type-id='c8d5c640'/>
      <parameter type-id='c8d5c640'/>
      <return type-id='c8d5c640'/>
    </function-decl>
    <function-decl name='lam_array_create' mangled-name='lam_array_create' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_array_create'>
      <parameter type-id='c58b201a'/>
      <parameter type-id='cbdf12b3'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_array_ref' mangled-name='lam_array_ref' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_array_ref'>
      <parameter type-id='251bde4b'/>
      <return type-id='251bde4b'/>
    </function-decl>
    <function-decl name='lam_array_unref' mangled-name='lam_array_unref' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_array_unref'>
      <parameter type-id='251bde4b'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='lam_array_update' mangled-name='lam_array_update' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_array_update'>
      <parameter type-id='251bde4b'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='c58b201a'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_array_replace' mangled-name='lam_array_replace' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_array_replace'>
      <parameter type-id='251bde4b'/>
      <parameter type-id='c58b201a'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_array_set_levels' mangled-name='lam_array_set_levels' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_array_set_levels'>
      <parameter type-id='251bde4b'/>
      <parameter type-id='5eda9c3f'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_array_levels' mangled-name='lam_array_levels' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_array_levels'>
      <parameter type-id='ed474552'/>
      <parameter type-id='6723b50f'/>
      <return type-id='b59d7dce'/>
    </function-decl>
    <function-decl name='lam_array_get_data' mangled-name='lam_array_get_data' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_array_get_data'>
      <parameter type-id='ed474552'/>
      <return type-id='39d42e29'/>
    </function-decl>
    <function-decl name='lam_array_box' mangled-name='lam_array_box' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_array_box'>
      <parameter type-id='ed474552'/>
      <return type-id='c8d5c640'/>
    </function-decl>
    <function-decl name='lam_material_named' mangled-name='lam_material_named' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_material_named'>
      <parameter type-id='80f4b756'/>
      <return type-id='c71a82b4'/>
    </function-decl>
    <function-decl name='lam_scene_create' mangled-name='lam_scene_create' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_scene_create'>
      <parameter type-id='a0ac1386'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_scene_destroy' mangled-name='lam_scene_destroy' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_scene_destroy'>
      <parameter type-id='a1076a08'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='lam_scene_view_count' mangled-name='lam_scene_view_count' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_scene_view_count'>
      <parameter type-id='46b93425'/>
      <return type-id='b59d7dce'/>
    </function-decl>
    <function-decl name='lam_scene_view' mangled-name='lam_scene_view' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_scene_view'>
      <parameter type-id='46b93425'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='7efbf233'/>
    </function-decl>
    <function-decl name='lam_scene_insert_layer_before' mangled-name='lam_scene_insert_layer_before' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_scene_insert_layer_before'>
      <parameter type-id='a1076a08'/>
      <parameter type-id='402a4410'/>
      <parameter type-id='d71c1b4e'/>
      <parameter type-id='5c4feddf'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_scene_insert_layer_after' mangled-name='lam_scene_insert_layer_after' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_scene_insert_layer_after'>
      <parameter type-id='a1076a08'/>
      <parameter type-id='402a4410'/>
      <parameter type-id='d71c1b4e'/>
      <parameter type-id='5c4feddf'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_scene_remove_layer' mangled-name='lam_scene_remove_layer' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_scene_remove_layer'>
      <parameter type-id='a1076a08'/>
      <parameter type-id='402a4410'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_scene_set_layer_settings' mangled-name='lam_scene_set_layer_settings' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_scene_set_layer_settings'>
      <parameter type-id='a1076a08'/>
      <parameter type-id='402a4410'/>
      <parameter type-id='d71c1b4e'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_scene_get_layer_settings' mangled-name='lam_scene_get_layer_settings' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_scene_get_layer_settings'>
      <parameter type-id='46b93425'/>
      <parameter type-id='402a4410'/>
      <parameter type-id='e749a4b6'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_scene_layer_count' mangled-name='lam_scene_layer_count' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_scene_layer_count'>
      <parameter type-id='46b93425'/>
      <return type-id='b59d7dce'/>
    </function-decl>
    <function-decl name='lam_scene_layer' mangled-name='lam_scene_layer' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_scene_layer'>
      <parameter type-id='46b93425'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='402a4410'/>
    </function-decl>
    <function-decl name='lam_structure_create' mangled-name='lam_structure_create' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_structure_create'>
      <parameter type-id='a1076a08'/>
      <parameter type-id='49c7d97b'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_structure_ref' mangled-name='lam_structure_ref' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_structure_ref'>
      <parameter type-id='bfb95953'/>
      <return type-id='bfb95953'/>
    </function-decl>
    <function-decl name='lam_structure_unref' mangled-name='lam_structure_unref' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_structure_unref'>
      <parameter type-id='bfb95953'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='lam_structure_add_group' mangled-name='lam_structure_add_group' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_structure_add_group'>
      <parameter type-id='bfb95953'/>
      <parameter type-id='251bde4b'/>
      <parameter type-id='61e97743'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_structure_clear' mangled-name='lam_structure_clear' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_structure_clear'>
      <parameter type-id='bfb95953'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='lam_structure_group_count' mangled-name='lam_structure_group_count' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_structure_group_count'>
      <parameter type-id='602adb6a'/>
      <return type-id='b59d7dce'/>
    </function-decl>
    <function-decl name='lam_structure_group_array' mangled-name='lam_structure_group_array' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_structure_group_array'>
      <parameter type-id='602adb6a'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='251bde4b'/>
    </function-decl>
    <function-decl name='lam_structure_set_aspect' mangled-name='lam_structure_set_aspect' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_structure_set_aspect'>
      <parameter type-id='bfb95953'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='61e97743'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_structure_get_aspect' mangled-name='lam_structure_get_aspect' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_structure_get_aspect'>
      <parameter type-id='602adb6a'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='13943821'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_structure_display' mangled-name='lam_structure_display' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_structure_display'>
      <parameter type-id='bfb95953'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='lam_structure_erase' mangled-name='lam_structure_erase' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_structure_erase'>
      <parameter type-id='bfb95953'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='lam_structure_is_displayed' mangled-name='lam_structure_is_displayed' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_structure_is_displayed'>
      <parameter type-id='602adb6a'/>
      <return type-id='c894953d'/>
    </function-decl>
    <function-decl name='lam_structure_set_flag' mangled-name='lam_structure_set_flag' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_structure_set_flag'>
      <parameter type-id='bfb95953'/>
      <parameter type-id='32fabd6b'/>
      <parameter type-id='c894953d'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='lam_structure_has_flag' mangled-name='lam_structure_has_flag' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_structure_has_flag'>
      <parameter type-id='602adb6a'/>
      <parameter type-id='32fabd6b'/>
      <return type-id='c894953d'/>
    </function-decl>
    <function-decl name='lam_structure_set_hidden_in' mangled-name='lam_structure_set_hidden_in' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_structure_set_hidden_in'>
      <parameter type-id='bfb95953'/>
      <parameter type-id='7efbf233'/>
      <parameter type-id='c894953d'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_structure_is_hidden_in' mangled-name='lam_structure_is_hidden_in' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_structure_is_hidden_in'>
      <parameter type-id='602adb6a'/>
      <parameter type-id='f94dbb90'/>
      <return type-id='c894953d'/>
    </function-decl>
    <function-decl name='lam_structure_set_view' mangled-name='lam_structure_set_view' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_structure_set_view'>
      <parameter type-id='bfb95953'/>
      <parameter type-id='7efbf233'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_structure_view' mangled-name='lam_structure_view' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_structure_view'>
      <parameter type-id='602adb6a'/>
      <return type-id='7efbf233'/>
    </function-decl>
    <function-decl name='lam_structure_set_transform' mangled-name='lam_structure_set_transform' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_structure_set_transform'>
      <parameter type-id='bfb95953'/>
      <parameter type-id='0d14f3a1'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_structure_transform' mangled-name='lam_structure_transform' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_structure_transform'>
      <parameter type-id='602adb6a'/>
      <return type-id='0d14f3a1'/>
    </function-decl>
    <function-decl name='lam_structure_box' mangled-name='lam_structure_box' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_structure_box'>
      <parameter type-id='602adb6a'/>
      <return type-id='c8d5c640'/>
    </function-decl>
    <function-decl name='lam_structure_set_priority' mangled-name='lam_structure_set_priority' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_structure_set_priority'>
      <parameter type-id='bfb95953'/>
      <parameter type-id='95e97e5e'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_structure_priority' mangled-name='lam_structure_priority' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_structure_priority'>
      <parameter type-id='602adb6a'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='lam_structure_set_layer' mangled-name='lam_structure_set_layer' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_structure_set_layer'>
      <parameter type-id='bfb95953'/>
      <parameter type-id='402a4410'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_structure_layer' mangled-name='lam_structure_layer' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_structure_layer'>
      <parameter type-id='602adb6a'/>
      <return type-id='402a4410'/>
    </function-decl>
    <function-decl name='lam_structure_set_highlight' mangled-name='lam_structure_set_highlight' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_structure_set_highlight'>
      <parameter type-id='bfb95953'/>
      <parameter type-id='70e9a66e'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_structure_highlight' mangled-name='lam_structure_highlight' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_structure_highlight'>
      <parameter type-id='602adb6a'/>
      <return type-id='70e9a66e'/>
    </function-decl>
    <function-decl name='lam_structure_set_id' mangled-name='lam_structure_set_id' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_structure_set_id'>
      <parameter type-id='bfb95953'/>
      <parameter type-id='9c313c2d'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='lam_structure_id' mangled-name='lam_structure_id' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_structure_id'>
      <parameter type-id='602adb6a'/>
      <return type-id='9c313c2d'/>
    </function-decl>
    <function-decl name='lam_structure_set_element_style' mangled-name='lam_structure_set_element_style' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_structure_set_element_style'>
      <parameter type-id='bfb95953'/>
      <parameter type-id='8f92235e'/>
      <parameter type-id='f181a40f'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_structure_get_element_style' mangled-name='lam_structure_get_element_style' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_structure_get_element_style'>
      <parameter type-id='602adb6a'/>
      <parameter type-id='8f92235e'/>
      <parameter type-id='00ca339f'/>
      <return type-id='c894953d'/>
    </function-decl>
    <function-decl name='lam_structure_clear_element_styles' mangled-name='lam_structure_clear_element_styles' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_structure_clear_element_styles'>
      <parameter type-id='bfb95953'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='lam_structure_connect' mangled-name='lam_structure_connect' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_structure_connect'>
      <parameter type-id='bfb95953'/>
      <parameter type-id='bfb95953'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_structure_disconnect' mangled-name='lam_structure_disconnect' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_structure_disconnect'>
      <parameter type-id='bfb95953'/>
      <parameter type-id='bfb95953'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='lam_structure_child_count' mangled-name='lam_structure_child_count' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_structure_child_count'>
      <parameter type-id='602adb6a'/>
      <return type-id='b59d7dce'/>
    </function-decl>
    <function-decl name='lam_structure_child' mangled-name='lam_structure_child' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_structure_child'>
      <parameter type-id='602adb6a'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='bfb95953'/>
    </function-decl>
    <function-decl name='lam_structure_set_clip_planes' mangled-name='lam_structure_set_clip_planes' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_structure_set_clip_planes'>
      <parameter type-id='bfb95953'/>
      <parameter type-id='5f55c2ca'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_structure_clip_planes' mangled-name='lam_structure_clip_planes' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_structure_clip_planes'>
      <parameter type-id='602adb6a'/>
      <parameter type-id='f401c6a0'/>
      <return type-id='b59d7dce'/>
    </function-decl>
    <function-decl name='lam_structure_set_persistence' mangled-name='lam_structure_set_persistence' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_structure_set_persistence'>
      <parameter type-id='bfb95953'/>
      <parameter type-id='65e166d8'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_structure_get_persistence' mangled-name='lam_structure_get_persistence' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_structure_get_persistence'>
      <parameter type-id='602adb6a'/>
      <parameter type-id='9b3b5572'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_object_create' mangled-name='lam_object_create' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_object_create'>
      <parameter type-id='7344ef3b'/>
      <parameter type-id='96f1c039'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_object_create_group' mangled-name='lam_object_create_group' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_object_create_group'>
      <parameter type-id='96f1c039'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_object_create_shape' mangled-name='lam_object_create_shape' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_object_create_shape'>
      <parameter type-id='3837b90f'/>
      <parameter type-id='96f1c039'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_object_create_instance' mangled-name='lam_object_create_instance' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_object_create_instance'>
      <parameter type-id='8b2a86a9'/>
      <parameter type-id='96f1c039'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_object_original' mangled-name='lam_object_original' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_object_original'>
      <parameter type-id='102478f2'/>
      <return type-id='8b2a86a9'/>
    </function-decl>
    <function-decl name='lam_object_ref' mangled-name='lam_object_ref' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_object_ref'>
      <parameter type-id='8b2a86a9'/>
      <return type-id='8b2a86a9'/>
    </function-decl>
    <function-decl name='lam_object_unref' mangled-name='lam_object_unref' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_object_unref'>
      <parameter type-id='8b2a86a9'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='lam_object_data' mangled-name='lam_object_data' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_object_data'>
      <parameter type-id='8b2a86a9'/>
      <parameter type-id='7344ef3b'/>
      <return type-id='eaa32e2f'/>
    </function-decl>
    <function-decl name='lam_object_shape' mangled-name='lam_object_shape' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_object_shape'>
      <parameter type-id='102478f2'/>
      <return type-id='3837b90f'/>
    </function-decl>
    <function-decl name='lam_object_redisplay' mangled-name='lam_object_redisplay' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_object_redisplay'>
      <parameter type-id='8b2a86a9'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_object_invalidate' mangled-name='lam_object_invalidate' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_object_invalidate'>
      <parameter type-id='8b2a86a9'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='lam_object_set_name' mangled-name='lam_object_set_name' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_object_set_name'>
      <parameter type-id='8b2a86a9'/>
      <parameter type-id='80f4b756'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_object_name' mangled-name='lam_object_name' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_object_name'>
      <parameter type-id='102478f2'/>
      <return type-id='80f4b756'/>
    </function-decl>
    <function-decl name='lam_object_set_id' mangled-name='lam_object_set_id' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_object_set_id'>
      <parameter type-id='8b2a86a9'/>
      <parameter type-id='9c313c2d'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_object_id' mangled-name='lam_object_id' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_object_id'>
      <parameter type-id='102478f2'/>
      <return type-id='9c313c2d'/>
    </function-decl>
    <function-decl name='lam_object_set_user' mangled-name='lam_object_set_user' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_object_set_user'>
      <parameter type-id='8b2a86a9'/>
      <parameter type-id='eaa32e2f'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='lam_object_user' mangled-name='lam_object_user' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_object_user'>
      <parameter type-id='102478f2'/>
      <return type-id='eaa32e2f'/>
    </function-decl>
    <function-decl name='lam_object_add_child' mangled-name='lam_object_add_child' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_object_add_child'>
      <parameter type-id='8b2a86a9'/>
      <parameter type-id='8b2a86a9'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_object_detach' mangled-name='lam_object_detach' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_object_detach'>
      <parameter type-id='8b2a86a9'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_object_parent' mangled-name='lam_object_parent' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_object_parent'>
      <parameter type-id='102478f2'/>
      <return type-id='8b2a86a9'/>
    </function-decl>
    <function-decl name='lam_object_first_child' mangled-name='lam_object_first_child' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_object_first_child'>
      <parameter type-id='102478f2'/>
      <return type-id='8b2a86a9'/>
    </function-decl>
    <function-decl name='lam_object_next_sibling' mangled-name='lam_object_next_sibling' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_object_next_sibling'>
      <parameter type-id='102478f2'/>
      <return type-id='8b2a86a9'/>
    </function-decl>
    <function-decl name='lam_object_child_count' mangled-name='lam_object_child_count' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_object_child_count'>
      <parameter type-id='102478f2'/>
      <return type-id='b59d7dce'/>
    </function-decl>
    <function-decl name='lam_object_next' mangled-name='lam_object_next' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_object_next'>
      <parameter type-id='102478f2'/>
      <parameter type-id='102478f2'/>
      <return type-id='8b2a86a9'/>
    </function-decl>
    <function-decl name='lam_object_set_transform' mangled-name='lam_object_set_transform' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_object_set_transform'>
      <parameter type-id='8b2a86a9'/>
      <parameter type-id='0d14f3a1'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_object_transform' mangled-name='lam_object_transform' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_object_transform'>
      <parameter type-id='102478f2'/>
      <return type-id='0d14f3a1'/>
    </function-decl>
    <function-decl name='lam_object_world_transform' mangled-name='lam_object_world_transform' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_object_world_transform'>
      <parameter type-id='102478f2'/>
      <return type-id='0d14f3a1'/>
    </function-decl>
    <function-decl name='lam_object_box' mangled-name='lam_object_box' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_object_box'>
      <parameter type-id='102478f2'/>
      <return type-id='c8d5c640'/>
    </function-decl>
    <function-decl name='lam_font_load_default' mangled-name='lam_font_load_default' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_font_load_default'>
      <parameter type-id='95b6c763'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_font_load' mangled-name='lam_font_load' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_font_load'>
      <parameter type-id='80f4b756'/>
      <parameter type-id='95b6c763'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_font_decode' mangled-name='lam_font_decode' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_font_decode'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='95b6c763'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_font_ref' mangled-name='lam_font_ref' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_font_ref'>
      <parameter type-id='31f504db'/>
      <return type-id='31f504db'/>
    </function-decl>
    <function-decl name='lam_font_unref' mangled-name='lam_font_unref' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_font_unref'>
      <parameter type-id='31f504db'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='lam_font_family' mangled-name='lam_font_family' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_font_family'>
      <parameter type-id='74ea9eb4'/>
      <return type-id='80f4b756'/>
    </function-decl>
    <function-decl name='lam_text_measure' mangled-name='lam_text_measure' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_text_measure'>
      <parameter type-id='98a5a59e'/>
      <parameter type-id='cca73000'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_text_create' mangled-name='lam_text_create' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_text_create'>
      <parameter type-id='98a5a59e'/>
      <parameter type-id='cbdf12b3'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_point_create' mangled-name='lam_point_create' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_point_create'>
      <parameter type-id='67ffc2c9'/>
      <parameter type-id='96f1c039'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_point_set' mangled-name='lam_point_set' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_point_set'>
      <parameter type-id='8b2a86a9'/>
      <parameter type-id='67ffc2c9'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_point_get' mangled-name='lam_point_get' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_point_get'>
      <parameter type-id='102478f2'/>
      <parameter type-id='87cd4ba3'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_line_create' mangled-name='lam_line_create' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_line_create'>
      <parameter type-id='da0f8fc7'/>
      <parameter type-id='96f1c039'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_line_set' mangled-name='lam_line_set' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_line_set'>
      <parameter type-id='8b2a86a9'/>
      <parameter type-id='da0f8fc7'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_line_get' mangled-name='lam_line_get' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_line_get'>
      <parameter type-id='102478f2'/>
      <parameter type-id='1e350f77'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_polyline_create' mangled-name='lam_polyline_create' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_polyline_create'>
      <parameter type-id='680378e9'/>
      <parameter type-id='96f1c039'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_polyline_set' mangled-name='lam_polyline_set' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_polyline_set'>
      <parameter type-id='8b2a86a9'/>
      <parameter type-id='680378e9'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_polyline_get' mangled-name='lam_polyline_get' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_polyline_get'>
      <parameter type-id='102478f2'/>
      <parameter type-id='1e4e4b85'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_circle_create' mangled-name='lam_circle_create' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_circle_create'>
      <parameter type-id='65a6e039'/>
      <parameter type-id='96f1c039'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_circle_set' mangled-name='lam_circle_set' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_circle_set'>
      <parameter type-id='8b2a86a9'/>
      <parameter type-id='65a6e039'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_circle_get' mangled-name='lam_circle_get' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_circle_get'>
      <parameter type-id='102478f2'/>
      <parameter type-id='16256ba1'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_plane_create' mangled-name='lam_plane_create' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_plane_create'>
      <parameter type-id='e1c16e59'/>
      <parameter type-id='96f1c039'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_plane_set' mangled-name='lam_plane_set' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_plane_set'>
      <parameter type-id='8b2a86a9'/>
      <parameter type-id='e1c16e59'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_plane_get' mangled-name='lam_plane_get' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_plane_get'>
      <parameter type-id='102478f2'/>
      <parameter type-id='387a4af3'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_axis_create' mangled-name='lam_axis_create' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_axis_create'>
      <parameter type-id='d23eec40'/>
      <parameter type-id='96f1c039'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_axis_set' mangled-name='lam_axis_set' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_axis_set'>
      <parameter type-id='8b2a86a9'/>
      <parameter type-id='d23eec40'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_axis_get' mangled-name='lam_axis_get' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_axis_get'>
      <parameter type-id='102478f2'/>
      <parameter type-id='1531708a'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_trihedron_create' mangled-name='lam_trihedron_create' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_trihedron_create'>
      <parameter type-id='952de96a'/>
      <parameter type-id='96f1c039'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_trihedron_set' mangled-name='lam_trihedron_set' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_trihedron_set'>
      <parameter type-id='8b2a86a9'/>
      <parameter type-id='952de96a'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_trihedron_get' mangled-name='lam_trihedron_get' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_trihedron_get'>
      <parameter type-id='102478f2'/>
      <parameter type-id='65806a32'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_label_create' mangled-name='lam_label_create' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_label_create'>
      <parameter type-id='98a5a59e'/>
      <parameter type-id='96f1c039'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_label_set' mangled-name='lam_label_set' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_label_set'>
      <parameter type-id='8b2a86a9'/>
      <parameter type-id='98a5a59e'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_label_get' mangled-name='lam_label_get' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_label_get'>
      <parameter type-id='102478f2'/>
      <parameter type-id='0aec224c'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_label_set_persistence' mangled-name='lam_label_set_persistence' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_label_set_persistence'>
      <parameter type-id='8b2a86a9'/>
      <parameter type-id='65e166d8'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_label_get_persistence' mangled-name='lam_label_get_persistence' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_label_get_persistence'>
      <parameter type-id='102478f2'/>
      <parameter type-id='9b3b5572'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_object_has' mangled-name='lam_object_has' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_object_has'>
      <parameter type-id='102478f2'/>
      <parameter type-id='8f92235e'/>
      <return type-id='c894953d'/>
    </function-decl>
    <function-decl name='lam_object_unset' mangled-name='lam_object_unset' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_object_unset'>
      <parameter type-id='8b2a86a9'/>
      <parameter type-id='8f92235e'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_object_set_color' mangled-name='lam_object_set_color' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_object_set_color'>
      <parameter type-id='8b2a86a9'/>
      <parameter type-id='70e9a66e'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_object_color' mangled-name='lam_object_color' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_object_color'>
      <parameter type-id='102478f2'/>
      <return type-id='70e9a66e'/>
    </function-decl>
    <function-decl name='lam_object_set_material' mangled-name='lam_object_set_material' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_object_set_material'>
      <parameter type-id='8b2a86a9'/>
      <parameter type-id='c71a82b4'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_object_material' mangled-name='lam_object_material' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_object_material'>
      <parameter type-id='102478f2'/>
      <return type-id='c71a82b4'/>
    </function-decl>
    <function-decl name='lam_object_set_transparency' mangled-name='lam_object_set_transparency' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_object_set_transparency'>
      <parameter type-id='8b2a86a9'/>
      <parameter type-id='a0eb0f08'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_object_transparency' mangled-name='lam_object_transparency' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_object_transparency'>
      <parameter type-id='102478f2'/>
      <return type-id='a0eb0f08'/>
    </function-decl>
    <function-decl name='lam_object_set_line_width' mangled-name='lam_object_set_line_width' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_object_set_line_width'>
      <parameter type-id='8b2a86a9'/>
      <parameter type-id='a0eb0f08'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_object_line_width' mangled-name='lam_object_line_width' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_object_line_width'>
      <parameter type-id='102478f2'/>
      <return type-id='a0eb0f08'/>
    </function-decl>
    <function-decl name='lam_object_set_shading' mangled-name='lam_object_set_shading' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_object_set_shading'>
      <parameter type-id='8b2a86a9'/>
      <parameter type-id='b98f589f'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_object_shading' mangled-name='lam_object_shading' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_object_shading'>
      <parameter type-id='102478f2'/>
      <return type-id='b98f589f'/>
    </function-decl>
    <function-decl name='lam_object_set_back_face_culling' mangled-name='lam_object_set_back_face_culling' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_object_set_back_face_culling'>
      <parameter type-id='8b2a86a9'/>
      <parameter type-id='c894953d'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_object_back_face_culling' mangled-name='lam_object_back_face_culling' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_object_back_face_culling'>
      <parameter type-id='102478f2'/>
      <return type-id='c894953d'/>
    </function-decl>
    <function-decl name='lam_object_set_edge_style' mangled-name='lam_object_set_edge_style' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_object_set_edge_style'>
      <parameter type-id='8b2a86a9'/>
      <parameter type-id='27da438e'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_object_get_edge_style' mangled-name='lam_object_get_edge_style' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_object_get_edge_style'>
      <parameter type-id='102478f2'/>
      <parameter type-id='86a81ad2'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_object_set_display_mode' mangled-name='lam_object_set_display_mode' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_object_set_display_mode'>
      <parameter type-id='8b2a86a9'/>
      <parameter type-id='95e97e5e'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_object_display_mode' mangled-name='lam_object_display_mode' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_object_display_mode'>
      <parameter type-id='102478f2'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='lam_object_set_layer' mangled-name='lam_object_set_layer' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_object_set_layer'>
      <parameter type-id='8b2a86a9'/>
      <parameter type-id='402a4410'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_object_layer' mangled-name='lam_object_layer' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_object_layer'>
      <parameter type-id='102478f2'/>
      <return type-id='402a4410'/>
    </function-decl>
    <function-decl name='lam_object_set_priority' mangled-name='lam_object_set_priority' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_object_set_priority'>
      <parameter type-id='8b2a86a9'/>
      <parameter type-id='95e97e5e'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_object_priority' mangled-name='lam_object_priority' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_object_priority'>
      <parameter type-id='102478f2'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='lam_object_set_clip_planes' mangled-name='lam_object_set_clip_planes' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_object_set_clip_planes'>
      <parameter type-id='8b2a86a9'/>
      <parameter type-id='5f55c2ca'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_object_clip_planes' mangled-name='lam_object_clip_planes' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_object_clip_planes'>
      <parameter type-id='102478f2'/>
      <parameter type-id='f401c6a0'/>
      <return type-id='b59d7dce'/>
    </function-decl>
    <function-decl name='lam_object_set_unclipped' mangled-name='lam_object_set_unclipped' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_object_set_unclipped'>
      <parameter type-id='8b2a86a9'/>
      <parameter type-id='c894953d'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_object_is_unclipped' mangled-name='lam_object_is_unclipped' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_object_is_unclipped'>
      <parameter type-id='102478f2'/>
      <return type-id='c894953d'/>
    </function-decl>
    <function-decl name='lam_builder_add' mangled-name='lam_builder_add' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_builder_add'>
      <parameter type-id='8dea7585'/>
      <parameter type-id='251bde4b'/>
      <parameter type-id='61e97743'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='lam_builder_add_primitives' mangled-name='lam_builder_add_primitives' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_builder_add_primitives'>
      <parameter type-id='8dea7585'/>
      <parameter type-id='c58b201a'/>
      <parameter type-id='61e97743'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='lam_builder_add_polyline' mangled-name='lam_builder_add_polyline' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_builder_add_polyline'>
      <parameter type-id='8dea7585'/>
      <parameter type-id='47160516'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='61e97743'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='lam_builder_begin_part' mangled-name='lam_builder_begin_part' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_builder_begin_part'>
      <parameter type-id='8dea7585'/>
      <parameter type-id='6b46fa28'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='lam_builder_color' mangled-name='lam_builder_color' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_builder_color'>
      <parameter type-id='8dea7585'/>
      <parameter type-id='70e9a66e'/>
      <return type-id='70e9a66e'/>
    </function-decl>
    <function-decl name='lam_builder_line_width' mangled-name='lam_builder_line_width' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_builder_line_width'>
      <parameter type-id='8dea7585'/>
      <parameter type-id='a0eb0f08'/>
      <return type-id='a0eb0f08'/>
    </function-decl>
    <function-decl name='lam_builder_material' mangled-name='lam_builder_material' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_builder_material'>
      <parameter type-id='8dea7585'/>
      <return type-id='c71a82b4'/>
    </function-decl>
    <function-decl name='lam_builder_world_transform' mangled-name='lam_builder_world_transform' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_builder_world_transform'>
      <parameter type-id='9ad748d4'/>
      <return type-id='0d14f3a1'/>
    </function-decl>
    <function-decl name='lam_builder_check' mangled-name='lam_builder_check' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_builder_check'>
      <parameter type-id='8dea7585'/>
      <parameter type-id='a99671c9'/>
      <return type-id='c894953d'/>
    </function-decl>
    <function-decl name='lam_camera_create' mangled-name='lam_camera_create' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_camera_create'>
      <parameter type-id='58f15401'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_camera_destroy' mangled-name='lam_camera_destroy' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_camera_destroy'>
      <parameter type-id='5a0a20b1'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='lam_camera_copy' mangled-name='lam_camera_copy' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_camera_copy'>
      <parameter type-id='5a0a20b1'/>
      <parameter type-id='9102819e'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='lam_camera_set_viewport' mangled-name='lam_camera_set_viewport' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_camera_set_viewport'>
      <parameter type-id='5a0a20b1'/>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='95e97e5e'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_camera_viewport' mangled-name='lam_camera_viewport' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_camera_viewport'>
      <parameter type-id='9102819e'/>
      <return type-id='cf3a2c61'/>
    </function-decl>
    <function-decl name='lam_camera_look_at' mangled-name='lam_camera_look_at' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_camera_look_at'>
      <parameter type-id='5a0a20b1'/>
      <parameter type-id='fa187188'/>
      <parameter type-id='fa187188'/>
      <parameter type-id='fa187188'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_camera_eye' mangled-name='lam_camera_eye' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_camera_eye'>
      <parameter type-id='9102819e'/>
      <return type-id='fa187188'/>
    </function-decl>
    <function-decl name='lam_camera_target' mangled-name='lam_camera_target' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_camera_target'>
      <parameter type-id='9102819e'/>
      <return type-id='fa187188'/>
    </function-decl>
    <function-decl name='lam_camera_up' mangled-name='lam_camera_up' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_camera_up'>
      <parameter type-id='9102819e'/>
      <return type-id='fa187188'/>
    </function-decl>
    <function-decl name='lam_camera_right' mangled-name='lam_camera_right' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_camera_right'>
      <parameter type-id='9102819e'/>
      <return type-id='fa187188'/>
    </function-decl>
    <function-decl name='lam_camera_direction' mangled-name='lam_camera_direction' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_camera_direction'>
      <parameter type-id='9102819e'/>
      <return type-id='fa187188'/>
    </function-decl>
    <function-decl name='lam_camera_set_up_axis' mangled-name='lam_camera_set_up_axis' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_camera_set_up_axis'>
      <parameter type-id='5a0a20b1'/>
      <parameter type-id='35d974da'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_camera_up_axis' mangled-name='lam_camera_up_axis' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_camera_up_axis'>
      <parameter type-id='9102819e'/>
      <return type-id='35d974da'/>
    </function-decl>
    <function-decl name='lam_camera_set_standard_view' mangled-name='lam_camera_set_standard_view' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_camera_set_standard_view'>
      <parameter type-id='5a0a20b1'/>
      <parameter type-id='37cedee6'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_camera_set_projection' mangled-name='lam_camera_set_projection' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_camera_set_projection'>
      <parameter type-id='5a0a20b1'/>
      <parameter type-id='7e141fea'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_camera_projection' mangled-name='lam_camera_projection' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_camera_projection'>
      <parameter type-id='9102819e'/>
      <return type-id='7e141fea'/>
    </function-decl>
    <function-decl name='lam_camera_set_fov' mangled-name='lam_camera_set_fov' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_camera_set_fov'>
      <parameter type-id='5a0a20b1'/>
      <parameter type-id='a0eb0f08'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_camera_fov' mangled-name='lam_camera_fov' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_camera_fov'>
      <parameter type-id='9102819e'/>
      <return type-id='a0eb0f08'/>
    </function-decl>
    <function-decl name='lam_camera_set_height' mangled-name='lam_camera_set_height' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_camera_set_height'>
      <parameter type-id='5a0a20b1'/>
      <parameter type-id='a0eb0f08'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_camera_height' mangled-name='lam_camera_height' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_camera_height'>
      <parameter type-id='9102819e'/>
      <return type-id='a0eb0f08'/>
    </function-decl>
    <function-decl name='lam_camera_set_z_range' mangled-name='lam_camera_set_z_range' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_camera_set_z_range'>
      <parameter type-id='5a0a20b1'/>
      <parameter type-id='a0eb0f08'/>
      <parameter type-id='a0eb0f08'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_camera_get_z_range' mangled-name='lam_camera_get_z_range' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_camera_get_z_range'>
      <parameter type-id='9102819e'/>
      <parameter type-id='7408d286'/>
      <parameter type-id='7408d286'/>
      <return type-id='c894953d'/>
    </function-decl>
    <function-decl name='lam_camera_orbit' mangled-name='lam_camera_orbit' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_camera_orbit'>
      <parameter type-id='5a0a20b1'/>
      <parameter type-id='fa187188'/>
      <parameter type-id='fa187188'/>
      <parameter type-id='a0eb0f08'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_camera_pan' mangled-name='lam_camera_pan' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_camera_pan'>
      <parameter type-id='5a0a20b1'/>
      <parameter type-id='fa187188'/>
      <parameter type-id='a0eb0f08'/>
      <parameter type-id='a0eb0f08'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_camera_zoom' mangled-name='lam_camera_zoom' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_camera_zoom'>
      <parameter type-id='5a0a20b1'/>
      <parameter type-id='fa187188'/>
      <parameter type-id='a0eb0f08'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_camera_fit_box' mangled-name='lam_camera_fit_box' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_camera_fit_box'>
      <parameter type-id='5a0a20b1'/>
      <parameter type-id='c8d5c640'/>
      <parameter type-id='a0eb0f08'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_camera_project' mangled-name='lam_camera_project' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_camera_project'>
      <parameter type-id='9102819e'/>
      <parameter type-id='fa187188'/>
      <return type-id='fa187188'/>
    </function-decl>
    <function-decl name='lam_camera_unproject' mangled-name='lam_camera_unproject' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_camera_unproject'>
      <parameter type-id='9102819e'/>
      <parameter type-id='fa187188'/>
      <return type-id='fa187188'/>
    </function-decl>
    <function-decl name='lam_camera_ray' mangled-name='lam_camera_ray' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_camera_ray'>
      <parameter type-id='9102819e'/>
      <parameter type-id='a0eb0f08'/>
      <parameter type-id='a0eb0f08'/>
      <return type-id='fe291a21'/>
    </function-decl>
    <function-decl name='lam_camera_pixel_size' mangled-name='lam_camera_pixel_size' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_camera_pixel_size'>
      <parameter type-id='9102819e'/>
      <parameter type-id='fa187188'/>
      <return type-id='a0eb0f08'/>
    </function-decl>
    <function-decl name='lam_camera_get_matrix' mangled-name='lam_camera_get_matrix' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_camera_get_matrix'>
      <parameter type-id='5a0a20b1'/>
      <parameter type-id='5b157854'/>
      <return type-id='b37935e2'/>
    </function-decl>
    <function-decl name='lam_camera_revision' mangled-name='lam_camera_revision' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_camera_revision'>
      <parameter type-id='9102819e'/>
      <return type-id='9c313c2d'/>
    </function-decl>
    <function-decl name='lam_view_set_effects' mangled-name='lam_view_set_effects' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_view_set_effects'>
      <parameter type-id='7efbf233'/>
      <parameter type-id='20a06bc3'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_view_get_effects' mangled-name='lam_view_get_effects' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_view_get_effects'>
      <parameter type-id='f94dbb90'/>
      <parameter type-id='f005d47b'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_view_set_background' mangled-name='lam_view_set_background' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_view_set_background'>
      <parameter type-id='7efbf233'/>
      <parameter type-id='0667fb4b'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_view_get_background' mangled-name='lam_view_get_background' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_view_get_background'>
      <parameter type-id='f94dbb90'/>
      <parameter type-id='8a6a0109'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_view_create' mangled-name='lam_view_create' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_view_create'>
      <parameter type-id='a1076a08'/>
      <parameter type-id='b2fdb4cb'/>
      <parameter type-id='ff9e1d5b'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_view_destroy' mangled-name='lam_view_destroy' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_view_destroy'>
      <parameter type-id='7efbf233'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='lam_view_scene' mangled-name='lam_view_scene' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_view_scene'>
      <parameter type-id='f94dbb90'/>
      <return type-id='a1076a08'/>
    </function-decl>
    <function-decl name='lam_view_camera' mangled-name='lam_view_camera' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_view_camera'>
      <parameter type-id='7efbf233'/>
      <return type-id='5a0a20b1'/>
    </function-decl>
    <function-decl name='lam_view_set_target' mangled-name='lam_view_set_target' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_view_set_target'>
      <parameter type-id='7efbf233'/>
      <parameter type-id='b2fdb4cb'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_view_target' mangled-name='lam_view_target' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_view_target'>
      <parameter type-id='f94dbb90'/>
      <return type-id='b2fdb4cb'/>
    </function-decl>
    <function-decl name='lam_view_set_viewport' mangled-name='lam_view_set_viewport' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_view_set_viewport'>
      <parameter type-id='7efbf233'/>
      <parameter type-id='cf3a2c61'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_view_viewport' mangled-name='lam_view_viewport' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_view_viewport'>
      <parameter type-id='f94dbb90'/>
      <return type-id='cf3a2c61'/>
    </function-decl>
    <function-decl name='lam_view_set_pixel_ratio' mangled-name='lam_view_set_pixel_ratio' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_view_set_pixel_ratio'>
      <parameter type-id='7efbf233'/>
      <parameter type-id='a0eb0f08'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_view_pixel_ratio' mangled-name='lam_view_pixel_ratio' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_view_pixel_ratio'>
      <parameter type-id='f94dbb90'/>
      <return type-id='a0eb0f08'/>
    </function-decl>
    <function-decl name='lam_view_set_options' mangled-name='lam_view_set_options' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_view_set_options'>
      <parameter type-id='7efbf233'/>
      <parameter type-id='786b6743'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_view_get_options' mangled-name='lam_view_get_options' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_view_get_options'>
      <parameter type-id='f94dbb90'/>
      <parameter type-id='1c6dbf39'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_view_set_clip_planes' mangled-name='lam_view_set_clip_planes' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_view_set_clip_planes'>
      <parameter type-id='7efbf233'/>
      <parameter type-id='5f55c2ca'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_view_clip_planes' mangled-name='lam_view_clip_planes' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_view_clip_planes'>
      <parameter type-id='f94dbb90'/>
      <parameter type-id='f401c6a0'/>
      <return type-id='b59d7dce'/>
    </function-decl>
    <function-decl name='lam_view_set_active' mangled-name='lam_view_set_active' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_view_set_active'>
      <parameter type-id='7efbf233'/>
      <parameter type-id='c894953d'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='lam_view_is_active' mangled-name='lam_view_is_active' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_view_is_active'>
      <parameter type-id='f94dbb90'/>
      <return type-id='c894953d'/>
    </function-decl>
    <function-decl name='lam_view_set_moving' mangled-name='lam_view_set_moving' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_view_set_moving'>
      <parameter type-id='7efbf233'/>
      <parameter type-id='c894953d'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='lam_view_is_moving' mangled-name='lam_view_is_moving' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_view_is_moving'>
      <parameter type-id='f94dbb90'/>
      <return type-id='c894953d'/>
    </function-decl>
    <function-decl name='lam_view_get_box' mangled-name='lam_view_get_box' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_view_get_box'>
      <parameter type-id='7efbf233'/>
      <parameter type-id='d7d8d5b0'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_view_fit' mangled-name='lam_view_fit' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_view_fit'>
      <parameter type-id='7efbf233'/>
      <parameter type-id='a0eb0f08'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_view_redraw' mangled-name='lam_view_redraw' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_view_redraw'>
      <parameter type-id='7efbf233'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_view_invalidate' mangled-name='lam_view_invalidate' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_view_invalidate'>
      <parameter type-id='7efbf233'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='lam_view_is_stale' mangled-name='lam_view_is_stale' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_view_is_stale'>
      <parameter type-id='f94dbb90'/>
      <return type-id='c894953d'/>
    </function-decl>
    <function-decl name='lam_view_set_stale_callback' mangled-name='lam_view_set_stale_callback' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_view_set_stale_callback'>
      <parameter type-id='7efbf233'/>
      <parameter type-id='a365d4b3'/>
      <parameter type-id='eaa32e2f'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='lam_view_get_stats' mangled-name='lam_view_get_stats' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_view_get_stats'>
      <parameter type-id='f94dbb90'/>
      <parameter type-id='29191180'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_view_render' mangled-name='lam_view_render' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_view_render'>
      <parameter type-id='7efbf233'/>
      <parameter type-id='8842712d'/>
      <parameter type-id='7da59be7'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_view_read_depth' mangled-name='lam_view_read_depth' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_view_read_depth'>
      <parameter type-id='7efbf233'/>
      <parameter type-id='361f7a7d'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_view_read_ids' mangled-name='lam_view_read_ids' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_view_read_ids'>
      <parameter type-id='7efbf233'/>
      <parameter type-id='5d6479ae'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_context_create' mangled-name='lam_context_create' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_context_create'>
      <parameter type-id='e7ffa104'/>
      <parameter type-id='9090c53d'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_context_destroy' mangled-name='lam_context_destroy' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_context_destroy'>
      <parameter type-id='ce379fc5'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='lam_context_scene' mangled-name='lam_context_scene' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_context_scene'>
      <parameter type-id='0393bc74'/>
      <return type-id='a1076a08'/>
    </function-decl>
    <function-decl name='lam_view_context' mangled-name='lam_view_context' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_view_context'>
      <parameter type-id='f94dbb90'/>
      <return type-id='ce379fc5'/>
    </function-decl>
    <function-decl name='lam_object_context' mangled-name='lam_object_context' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_object_context'>
      <parameter type-id='102478f2'/>
      <return type-id='ce379fc5'/>
    </function-decl>
    <function-decl name='lam_context_defaults' mangled-name='lam_context_defaults' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_context_defaults'>
      <parameter type-id='0393bc74'/>
      <return type-id='8b2a86a9'/>
    </function-decl>
    <function-decl name='lam_context_display' mangled-name='lam_context_display' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_context_display'>
      <parameter type-id='ce379fc5'/>
      <parameter type-id='8b2a86a9'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_context_display_shape' mangled-name='lam_context_display_shape' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_context_display_shape'>
      <parameter type-id='ce379fc5'/>
      <parameter type-id='3837b90f'/>
      <parameter type-id='96f1c039'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_context_load' mangled-name='lam_context_load' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_context_load'>
      <parameter type-id='ce379fc5'/>
      <parameter type-id='8b2a86a9'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_context_erase' mangled-name='lam_context_erase' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_context_erase'>
      <parameter type-id='ce379fc5'/>
      <parameter type-id='8b2a86a9'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_context_remove' mangled-name='lam_context_remove' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_context_remove'>
      <parameter type-id='ce379fc5'/>
      <parameter type-id='8b2a86a9'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_context_display_all' mangled-name='lam_context_display_all' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_context_display_all'>
      <parameter type-id='ce379fc5'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_context_erase_all' mangled-name='lam_context_erase_all' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_context_erase_all'>
      <parameter type-id='ce379fc5'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_context_remove_all' mangled-name='lam_context_remove_all' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_context_remove_all'>
      <parameter type-id='ce379fc5'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_context_update' mangled-name='lam_context_update' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_context_update'>
      <parameter type-id='ce379fc5'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_context_status' mangled-name='lam_context_status' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_context_status'>
      <parameter type-id='0393bc74'/>
      <parameter type-id='102478f2'/>
      <return type-id='7f4b214a'/>
    </function-decl>
    <function-decl name='lam_context_object_count' mangled-name='lam_context_object_count' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_context_object_count'>
      <parameter type-id='0393bc74'/>
      <return type-id='b59d7dce'/>
    </function-decl>
    <function-decl name='lam_context_next' mangled-name='lam_context_next' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_context_next'>
      <parameter type-id='0393bc74'/>
      <parameter type-id='102478f2'/>
      <return type-id='8b2a86a9'/>
    </function-decl>
    <function-decl name='lam_context_find' mangled-name='lam_context_find' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_context_find'>
      <parameter type-id='0393bc74'/>
      <parameter type-id='9c313c2d'/>
      <return type-id='8b2a86a9'/>
    </function-decl>
    <function-decl name='lam_context_set_display_mode' mangled-name='lam_context_set_display_mode' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_context_set_display_mode'>
      <parameter type-id='ce379fc5'/>
      <parameter type-id='7efbf233'/>
      <parameter type-id='95e97e5e'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_context_display_mode' mangled-name='lam_context_display_mode' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_context_display_mode'>
      <parameter type-id='0393bc74'/>
      <parameter type-id='f94dbb90'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='lam_object_set_hidden_in' mangled-name='lam_object_set_hidden_in' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_object_set_hidden_in'>
      <parameter type-id='8b2a86a9'/>
      <parameter type-id='7efbf233'/>
      <parameter type-id='c894953d'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_object_is_hidden_in' mangled-name='lam_object_is_hidden_in' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_object_is_hidden_in'>
      <parameter type-id='102478f2'/>
      <parameter type-id='f94dbb90'/>
      <return type-id='c894953d'/>
    </function-decl>
    <function-decl name='lam_object_set_explosion' mangled-name='lam_object_set_explosion' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_object_set_explosion'>
      <parameter type-id='8b2a86a9'/>
      <parameter type-id='a0eb0f08'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_object_explosion' mangled-name='lam_object_explosion' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_object_explosion'>
      <parameter type-id='102478f2'/>
      <return type-id='a0eb0f08'/>
    </function-decl>
    <function-decl name='lam_shape_create' mangled-name='lam_shape_create' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_shape_create'>
      <parameter type-id='82182f5e'/>
      <parameter type-id='a4b8753f'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_shape_ref' mangled-name='lam_shape_ref' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_shape_ref'>
      <parameter type-id='3837b90f'/>
      <return type-id='3837b90f'/>
    </function-decl>
    <function-decl name='lam_shape_unref' mangled-name='lam_shape_unref' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_shape_unref'>
      <parameter type-id='3837b90f'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='lam_shape_get_kind' mangled-name='lam_shape_get_kind' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_shape_get_kind'>
      <parameter type-id='63100816'/>
      <return type-id='0f87efd3'/>
    </function-decl>
    <function-decl name='lam_shape_box' mangled-name='lam_shape_box' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_shape_box'>
      <parameter type-id='63100816'/>
      <return type-id='c8d5c640'/>
    </function-decl>
    <function-decl name='lam_shape_triangle_count' mangled-name='lam_shape_triangle_count' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_shape_triangle_count'>
      <parameter type-id='63100816'/>
      <return type-id='b59d7dce'/>
    </function-decl>
    <function-decl name='lam_shape_crease_angle' mangled-name='lam_shape_crease_angle' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_shape_crease_angle'>
      <parameter type-id='63100816'/>
      <return type-id='a0eb0f08'/>
    </function-decl>
    <function-decl name='lam_shape_mesh' mangled-name='lam_shape_mesh' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_shape_mesh'>
      <parameter type-id='63100816'/>
      <return type-id='251bde4b'/>
    </function-decl>
    <function-decl name='lam_shape_get_topology' mangled-name='lam_shape_get_topology' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_shape_get_topology'>
      <parameter type-id='3837b90f'/>
      <parameter type-id='c7198b22'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_topology_find' mangled-name='lam_topology_find' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_topology_find'>
      <parameter type-id='282445bc'/>
      <parameter type-id='8f92235e'/>
      <parameter type-id='9c313c2d'/>
      <return type-id='8f92235e'/>
    </function-decl>
    <function-decl name='lam_shape_get_array' mangled-name='lam_shape_get_array' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_shape_get_array'>
      <parameter type-id='3837b90f'/>
      <parameter type-id='a1f3a1f6'/>
      <parameter type-id='cbdf12b3'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_shape_get_closure' mangled-name='lam_shape_get_closure' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_shape_get_closure'>
      <parameter type-id='3837b90f'/>
      <parameter type-id='8f92235e'/>
      <parameter type-id='6864be8c'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_section_create' mangled-name='lam_section_create' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_section_create'>
      <parameter type-id='3837b90f'/>
      <parameter type-id='85aff501'/>
      <parameter type-id='db14c267'/>
      <parameter type-id='7cd86aad'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_section_destroy' mangled-name='lam_section_destroy' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_section_destroy'>
      <parameter type-id='e5ca8a96'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='lam_context_set_section' mangled-name='lam_context_set_section' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_context_set_section'>
      <parameter type-id='ce379fc5'/>
      <parameter type-id='7efbf233'/>
      <parameter type-id='5f55c2ca'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_context_has_section' mangled-name='lam_context_has_section' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_context_has_section'>
      <parameter type-id='0393bc74'/>
      <parameter type-id='f94dbb90'/>
      <return type-id='c894953d'/>
    </function-decl>
    <function-decl name='lam_context_get_cut_count' mangled-name='lam_context_get_cut_count' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_context_get_cut_count'>
      <parameter type-id='ce379fc5'/>
      <parameter type-id='7efbf233'/>
      <parameter type-id='78c01427'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_context_get_cut' mangled-name='lam_context_get_cut' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_context_get_cut'>
      <parameter type-id='ce379fc5'/>
      <parameter type-id='7efbf233'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='9f85e8e9'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_context_set_section_style' mangled-name='lam_context_set_section_style' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_context_set_section_style'>
      <parameter type-id='ce379fc5'/>
      <parameter type-id='05cb2a2e'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_context_get_section_style' mangled-name='lam_context_get_section_style' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_context_get_section_style'>
      <parameter type-id='0393bc74'/>
      <parameter type-id='cbadc014'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_driver_get_info' mangled-name='lam_driver_get_info' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_driver_get_info'>
      <parameter type-id='acde34bd'/>
      <parameter type-id='332f13d2'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_driver_destroy' mangled-name='lam_driver_destroy' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_driver_destroy'>
      <parameter type-id='ec94df82'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='lam_target_create' mangled-name='lam_target_create' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_target_create'>
      <parameter type-id='ec94df82'/>
      <parameter type-id='bbf60f18'/>
      <parameter type-id='a663be33'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_target_configure' mangled-name='lam_target_configure' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_target_configure'>
      <parameter type-id='b2fdb4cb'/>
      <parameter type-id='bbf60f18'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_target_destroy' mangled-name='lam_target_destroy' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_target_destroy'>
      <parameter type-id='b2fdb4cb'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='lam_target_driver' mangled-name='lam_target_driver' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_target_driver'>
      <parameter type-id='d63997a8'/>
      <return type-id='ec94df82'/>
    </function-decl>
    <function-decl name='lam_target_rect' mangled-name='lam_target_rect' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_target_rect'>
      <parameter type-id='d63997a8'/>
      <return type-id='cf3a2c61'/>
    </function-decl>
    <function-decl name='lam_target_finish' mangled-name='lam_target_finish' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_target_finish'>
      <parameter type-id='b2fdb4cb'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_target_read' mangled-name='lam_target_read' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_target_read'>
      <parameter type-id='b2fdb4cb'/>
      <parameter type-id='7da59be7'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_target_native' mangled-name='lam_target_native' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_target_native'>
      <parameter type-id='b2fdb4cb'/>
      <parameter type-id='80f4b756'/>
      <return type-id='eaa32e2f'/>
    </function-decl>
    <function-decl name='lam_opengl_driver_create' mangled-name='lam_opengl_driver_create' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_opengl_driver_create'>
      <parameter type-id='40ba1d96'/>
      <parameter type-id='165c1578'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_opengl_driver_lose_context' mangled-name='lam_opengl_driver_lose_context' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_opengl_driver_lose_context'>
      <parameter type-id='ec94df82'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='lam_opengl_driver_replace_context' mangled-name='lam_opengl_driver_replace_context' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_opengl_driver_replace_context'>
      <parameter type-id='ec94df82'/>
      <parameter type-id='40ba1d96'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_driver_open' mangled-name='lam_driver_open' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_driver_open'>
      <parameter type-id='63412525'/>
      <parameter type-id='165c1578'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_array_get_clusters' mangled-name='lam_array_get_clusters' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_array_get_clusters'>
      <parameter type-id='251bde4b'/>
      <parameter type-id='2bfefc00'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_conformance_run' mangled-name='lam_conformance_run' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_conformance_run'>
      <parameter type-id='ec94df82'/>
      <parameter type-id='f88d8f4e'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_object_owner' mangled-name='lam_object_owner' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_object_owner'>
      <parameter type-id='102478f2'/>
      <return type-id='f86e8f2a'/>
    </function-decl>
    <function-decl name='lam_object_part_owner' mangled-name='lam_object_part_owner' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_object_part_owner'>
      <parameter type-id='102478f2'/>
      <parameter type-id='8f92235e'/>
      <parameter type-id='9c313c2d'/>
      <return type-id='f86e8f2a'/>
    </function-decl>
    <function-decl name='lam_owner_equal' mangled-name='lam_owner_equal' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_owner_equal'>
      <parameter type-id='f86e8f2a'/>
      <parameter type-id='f86e8f2a'/>
      <return type-id='c894953d'/>
    </function-decl>
    <function-decl name='lam_context_owner_object' mangled-name='lam_context_owner_object' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_context_owner_object'>
      <parameter type-id='0393bc74'/>
      <parameter type-id='f86e8f2a'/>
      <return type-id='8b2a86a9'/>
    </function-decl>
    <function-decl name='lam_context_owner_index' mangled-name='lam_context_owner_index' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_context_owner_index'>
      <parameter type-id='ce379fc5'/>
      <parameter type-id='f86e8f2a'/>
      <return type-id='8f92235e'/>
    </function-decl>
    <function-decl name='lam_context_set_selection_modes' mangled-name='lam_context_set_selection_modes' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_context_set_selection_modes'>
      <parameter type-id='ce379fc5'/>
      <parameter type-id='8f92235e'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='lam_context_selection_modes' mangled-name='lam_context_selection_modes' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_context_selection_modes'>
      <parameter type-id='0393bc74'/>
      <return type-id='8f92235e'/>
    </function-decl>
    <function-decl name='lam_object_set_selection_modes' mangled-name='lam_object_set_selection_modes' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_object_set_selection_modes'>
      <parameter type-id='8b2a86a9'/>
      <parameter type-id='8f92235e'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='lam_object_unset_selection_modes' mangled-name='lam_object_unset_selection_modes' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_object_unset_selection_modes'>
      <parameter type-id='8b2a86a9'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='lam_object_get_selection_modes' mangled-name='lam_object_get_selection_modes' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_object_get_selection_modes'>
      <parameter type-id='102478f2'/>
      <parameter type-id='90421557'/>
      <return type-id='c894953d'/>
    </function-decl>
    <function-decl name='lam_object_set_picked_whole' mangled-name='lam_object_set_picked_whole' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_object_set_picked_whole'>
      <parameter type-id='8b2a86a9'/>
      <parameter type-id='c894953d'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='lam_object_is_picked_whole' mangled-name='lam_object_is_picked_whole' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_object_is_picked_whole'>
      <parameter type-id='102478f2'/>
      <return type-id='c894953d'/>
    </function-decl>
    <function-decl name='lam_context_add_filter' mangled-name='lam_context_add_filter' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_context_add_filter'>
      <parameter type-id='ce379fc5'/>
      <parameter type-id='7288c862'/>
      <parameter type-id='eaa32e2f'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_context_remove_filter' mangled-name='lam_context_remove_filter' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_context_remove_filter'>
      <parameter type-id='ce379fc5'/>
      <parameter type-id='7288c862'/>
      <parameter type-id='eaa32e2f'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='lam_context_set_pick_tolerance' mangled-name='lam_context_set_pick_tolerance' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_context_set_pick_tolerance'>
      <parameter type-id='ce379fc5'/>
      <parameter type-id='a0eb0f08'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_context_pick_tolerance' mangled-name='lam_context_pick_tolerance' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_context_pick_tolerance'>
      <parameter type-id='0393bc74'/>
      <return type-id='a0eb0f08'/>
    </function-decl>
    <function-decl name='lam_context_pick' mangled-name='lam_context_pick' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_context_pick'>
      <parameter type-id='ce379fc5'/>
      <parameter type-id='7efbf233'/>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='f088f068'/>
      <parameter type-id='815a487c'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_context_pick_all' mangled-name='lam_context_pick_all' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_context_pick_all'>
      <parameter type-id='ce379fc5'/>
      <parameter type-id='7efbf233'/>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='f088f068'/>
      <parameter type-id='78c01427'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_context_pick_ray' mangled-name='lam_context_pick_ray' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_context_pick_ray'>
      <parameter type-id='ce379fc5'/>
      <parameter type-id='7efbf233'/>
      <parameter type-id='fe291a21'/>
      <parameter type-id='f088f068'/>
      <parameter type-id='815a487c'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_context_pick_ray_all' mangled-name='lam_context_pick_ray_all' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_context_pick_ray_all'>
      <parameter type-id='ce379fc5'/>
      <parameter type-id='7efbf233'/>
      <parameter type-id='fe291a21'/>
      <parameter type-id='f088f068'/>
      <parameter type-id='78c01427'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_context_get_hit' mangled-name='lam_context_get_hit' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_context_get_hit'>
      <parameter type-id='0393bc74'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='815a487c'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_context_pick_region' mangled-name='lam_context_pick_region' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_context_pick_region'>
      <parameter type-id='ce379fc5'/>
      <parameter type-id='7efbf233'/>
      <parameter type-id='8f9f2057'/>
      <parameter type-id='f088f068'/>
      <parameter type-id='1d55e26e'/>
      <parameter type-id='78c01427'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_context_snap' mangled-name='lam_context_snap' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_context_snap'>
      <parameter type-id='ce379fc5'/>
      <parameter type-id='7efbf233'/>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='c34fa059'/>
      <parameter type-id='c518b315'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_context_selection' mangled-name='lam_context_selection' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_context_selection'>
      <parameter type-id='ce379fc5'/>
      <return type-id='1300e8ba'/>
    </function-decl>
    <function-decl name='lam_context_hover' mangled-name='lam_context_hover' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_context_hover'>
      <parameter type-id='ce379fc5'/>
      <return type-id='1300e8ba'/>
    </function-decl>
    <function-decl name='lam_context_add_selection' mangled-name='lam_context_add_selection' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_context_add_selection'>
      <parameter type-id='ce379fc5'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='80eb5143'/>
      <parameter type-id='7a6e1ab0'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_context_find_selection' mangled-name='lam_context_find_selection' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_context_find_selection'>
      <parameter type-id='ce379fc5'/>
      <parameter type-id='80f4b756'/>
      <return type-id='1300e8ba'/>
    </function-decl>
    <function-decl name='lam_context_remove_selection' mangled-name='lam_context_remove_selection' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_context_remove_selection'>
      <parameter type-id='ce379fc5'/>
      <parameter type-id='1300e8ba'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='lam_selection_name' mangled-name='lam_selection_name' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_selection_name'>
      <parameter type-id='8179ba83'/>
      <return type-id='80f4b756'/>
    </function-decl>
    <function-decl name='lam_selection_set_style' mangled-name='lam_selection_set_style' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_selection_set_style'>
      <parameter type-id='1300e8ba'/>
      <parameter type-id='80eb5143'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_selection_get_style' mangled-name='lam_selection_get_style' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_selection_get_style'>
      <parameter type-id='8179ba83'/>
      <parameter type-id='981a1a8b'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_selection_apply' mangled-name='lam_selection_apply' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_selection_apply'>
      <parameter type-id='1300e8ba'/>
      <parameter type-id='24d52ccc'/>
      <parameter type-id='542d50b0'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_selection_apply_object' mangled-name='lam_selection_apply_object' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_selection_apply_object'>
      <parameter type-id='1300e8ba'/>
      <parameter type-id='24d52ccc'/>
      <parameter type-id='8b2a86a9'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_selection_clear' mangled-name='lam_selection_clear' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_selection_clear'>
      <parameter type-id='1300e8ba'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='lam_selection_count' mangled-name='lam_selection_count' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_selection_count'>
      <parameter type-id='8179ba83'/>
      <return type-id='b59d7dce'/>
    </function-decl>
    <function-decl name='lam_selection_contains' mangled-name='lam_selection_contains' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_selection_contains'>
      <parameter type-id='8179ba83'/>
      <parameter type-id='f86e8f2a'/>
      <return type-id='c894953d'/>
    </function-decl>
    <function-decl name='lam_selection_owners' mangled-name='lam_selection_owners' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_selection_owners'>
      <parameter type-id='1300e8ba'/>
      <parameter type-id='1d55e26e'/>
      <return type-id='b59d7dce'/>
    </function-decl>
    <function-decl name='lam_selection_get_box' mangled-name='lam_selection_get_box' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_selection_get_box'>
      <parameter type-id='1300e8ba'/>
      <parameter type-id='d7d8d5b0'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_selection_fit' mangled-name='lam_selection_fit' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_selection_fit'>
      <parameter type-id='1300e8ba'/>
      <parameter type-id='7efbf233'/>
      <parameter type-id='a0eb0f08'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_selection_erase' mangled-name='lam_selection_erase' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_selection_erase'>
      <parameter type-id='1300e8ba'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_selection_isolate' mangled-name='lam_selection_isolate' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_selection_isolate'>
      <parameter type-id='1300e8ba'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_selection_add_callback' mangled-name='lam_selection_add_callback' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_selection_add_callback'>
      <parameter type-id='1300e8ba'/>
      <parameter type-id='81ca2368'/>
      <parameter type-id='eaa32e2f'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_selection_remove_callback' mangled-name='lam_selection_remove_callback' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_selection_remove_callback'>
      <parameter type-id='1300e8ba'/>
      <parameter type-id='81ca2368'/>
      <parameter type-id='eaa32e2f'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='lam_context_begin_selection_batch' mangled-name='lam_context_begin_selection_batch' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_context_begin_selection_batch'>
      <parameter type-id='ce379fc5'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='lam_context_end_selection_batch' mangled-name='lam_context_end_selection_batch' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_context_end_selection_batch'>
      <parameter type-id='ce379fc5'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='lam_context_hover_at' mangled-name='lam_context_hover_at' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_context_hover_at'>
      <parameter type-id='ce379fc5'/>
      <parameter type-id='7efbf233'/>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='f088f068'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_context_cycle_hover' mangled-name='lam_context_cycle_hover' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_context_cycle_hover'>
      <parameter type-id='ce379fc5'/>
      <parameter type-id='7efbf233'/>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='f088f068'/>
      <parameter type-id='95e97e5e'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_context_get_hovered' mangled-name='lam_context_get_hovered' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_context_get_hovered'>
      <parameter type-id='0393bc74'/>
      <parameter type-id='815a487c'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_context_select_at' mangled-name='lam_context_select_at' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_context_select_at'>
      <parameter type-id='ce379fc5'/>
      <parameter type-id='7efbf233'/>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='f088f068'/>
      <parameter type-id='24d52ccc'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_context_select_region' mangled-name='lam_context_select_region' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_context_select_region'>
      <parameter type-id='ce379fc5'/>
      <parameter type-id='7efbf233'/>
      <parameter type-id='8f9f2057'/>
      <parameter type-id='f088f068'/>
      <parameter type-id='24d52ccc'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_context_begin_immediate' mangled-name='lam_context_begin_immediate' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_context_begin_immediate'>
      <parameter type-id='ce379fc5'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='lam_context_end_immediate' mangled-name='lam_context_end_immediate' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_context_end_immediate'>
      <parameter type-id='ce379fc5'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='lam_context_add_immediate' mangled-name='lam_context_add_immediate' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_context_add_immediate'>
      <parameter type-id='ce379fc5'/>
      <parameter type-id='bfb95953'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_controller_create' mangled-name='lam_controller_create' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_controller_create'>
      <parameter type-id='ce379fc5'/>
      <parameter type-id='ede731d9'/>
      <parameter type-id='2cd600ae'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_controller_destroy' mangled-name='lam_controller_destroy' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_controller_destroy'>
      <parameter type-id='6dc8a170'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='lam_controller_set_settings' mangled-name='lam_controller_set_settings' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_controller_set_settings'>
      <parameter type-id='6dc8a170'/>
      <parameter type-id='ede731d9'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_controller_get_settings' mangled-name='lam_controller_get_settings' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_controller_get_settings'>
      <parameter type-id='e0ed3cdb'/>
      <parameter type-id='f1281ca9'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_controller_pointer' mangled-name='lam_controller_pointer' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_controller_pointer'>
      <parameter type-id='6dc8a170'/>
      <parameter type-id='bc537ddb'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_controller_key' mangled-name='lam_controller_key' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_controller_key'>
      <parameter type-id='6dc8a170'/>
      <parameter type-id='feb42989'/>
      <parameter type-id='d8e6b335'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_controller_view' mangled-name='lam_controller_view' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_controller_view'>
      <parameter type-id='e0ed3cdb'/>
      <return type-id='7efbf233'/>
    </function-decl>
    <function-decl name='lam_controller_add_tool' mangled-name='lam_controller_add_tool' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_controller_add_tool'>
      <parameter type-id='6dc8a170'/>
      <parameter type-id='61084cb9'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_controller_remove_tool' mangled-name='lam_controller_remove_tool' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_controller_remove_tool'>
      <parameter type-id='6dc8a170'/>
      <parameter type-id='eaa32e2f'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='lam_controller_bind' mangled-name='lam_controller_bind' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_controller_bind'>
      <parameter type-id='6dc8a170'/>
      <parameter type-id='ebcca0e1'/>
      <parameter type-id='8f92235e'/>
      <parameter type-id='8f92235e'/>
      <parameter type-id='6363f15c'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_controller_binding' mangled-name='lam_controller_binding' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_controller_binding'>
      <parameter type-id='e0ed3cdb'/>
      <parameter type-id='ebcca0e1'/>
      <parameter type-id='8f92235e'/>
      <parameter type-id='8f92235e'/>
      <return type-id='6363f15c'/>
    </function-decl>
    <function-decl name='lam_controller_run' mangled-name='lam_controller_run' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_controller_run'>
      <parameter type-id='6dc8a170'/>
      <parameter type-id='7efbf233'/>
      <parameter type-id='6363f15c'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_controller_animate_camera' mangled-name='lam_controller_animate_camera' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_controller_animate_camera'>
      <parameter type-id='6dc8a170'/>
      <parameter type-id='7efbf233'/>
      <parameter type-id='9102819e'/>
      <parameter type-id='a0eb0f08'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_controller_animate_object' mangled-name='lam_controller_animate_object' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_controller_animate_object'>
      <parameter type-id='6dc8a170'/>
      <parameter type-id='8b2a86a9'/>
      <parameter type-id='0d14f3a1'/>
      <parameter type-id='a0eb0f08'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_controller_tick' mangled-name='lam_controller_tick' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_controller_tick'>
      <parameter type-id='6dc8a170'/>
      <parameter type-id='a0eb0f08'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_controller_timeout' mangled-name='lam_controller_timeout' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_controller_timeout'>
      <parameter type-id='e0ed3cdb'/>
      <return type-id='a0eb0f08'/>
    </function-decl>
    <function-decl name='lam_dimension_create' mangled-name='lam_dimension_create' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_dimension_create'>
      <parameter type-id='4066158b'/>
      <parameter type-id='96f1c039'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_dimension_set' mangled-name='lam_dimension_set' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_dimension_set'>
      <parameter type-id='8b2a86a9'/>
      <parameter type-id='4066158b'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_dimension_get' mangled-name='lam_dimension_get' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_dimension_get'>
      <parameter type-id='102478f2'/>
      <parameter type-id='38ad1191'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_dimension_value' mangled-name='lam_dimension_value' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_dimension_value'>
      <parameter type-id='102478f2'/>
      <return type-id='a0eb0f08'/>
    </function-decl>
    <function-decl name='lam_dimension_text' mangled-name='lam_dimension_text' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_dimension_text'>
      <parameter type-id='102478f2'/>
      <return type-id='80f4b756'/>
    </function-decl>
    <function-decl name='lam_drawing_create' mangled-name='lam_drawing_create' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_drawing_create'>
      <parameter type-id='1e24dd1d'/>
      <parameter type-id='f2c5f248'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_drawing_destroy' mangled-name='lam_drawing_destroy' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_drawing_destroy'>
      <parameter type-id='1e14d1b3'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='lam_context_create_drawing' mangled-name='lam_context_create_drawing' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_context_create_drawing'>
      <parameter type-id='ce379fc5'/>
      <parameter type-id='1e24dd1d'/>
      <parameter type-id='f2c5f248'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_context_drawing_object' mangled-name='lam_context_drawing_object' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_context_drawing_object'>
      <parameter type-id='0393bc74'/>
      <parameter type-id='8f92235e'/>
      <return type-id='8b2a86a9'/>
    </function-decl>
    <function-decl name='lam_pass_surface' mangled-name='lam_pass_surface' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_pass_surface'>
      <parameter type-id='1e7e9bad'/>
      <parameter type-id='80f4b756'/>
      <return type-id='eaa32e2f'/>
    </function-decl>
    <function-decl name='lam_view_add_pass' mangled-name='lam_view_add_pass' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_view_add_pass'>
      <parameter type-id='7efbf233'/>
      <parameter type-id='5ff8d5f8'/>
      <parameter type-id='90421557'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_view_remove_pass' mangled-name='lam_view_remove_pass' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_view_remove_pass'>
      <parameter type-id='7efbf233'/>
      <parameter type-id='8f92235e'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_instance_element' mangled-name='lam_instance_element' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_instance_element'>
      <parameter type-id='dbb25977'/>
      <parameter type-id='39d42e29'/>
      <parameter type-id='8f92235e'/>
      <return type-id='64f74594'/>
    </function-decl>
    <function-decl name='lam_base_color' mangled-name='lam_base_color' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_base_color'>
      <parameter type-id='dbb25977'/>
      <parameter type-id='9ffe1f7b'/>
      <parameter type-id='64f74594'/>
      <parameter type-id='361f7a7d'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='lam_viewpoint_model_view' mangled-name='lam_viewpoint_model_view' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_viewpoint_model_view'>
      <parameter type-id='320baa52'/>
      <parameter type-id='85aff501'/>
      <parameter type-id='47160516'/>
      <parameter type-id='7026874d'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='lam_frame_walk' mangled-name='lam_frame_walk' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_frame_walk'>
      <parameter type-id='e1fa181a'/>
      <parameter type-id='d82842a0'/>
      <parameter type-id='4708e840'/>
      <parameter type-id='29191180'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_frame_has_passes' mangled-name='lam_frame_has_passes' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_frame_has_passes'>
      <parameter type-id='e1fa181a'/>
      <parameter type-id='bd7ab0bf'/>
      <parameter type-id='3ff5601b'/>
      <return type-id='c894953d'/>
    </function-decl>
    <function-decl name='lam_frame_run_passes' mangled-name='lam_frame_run_passes' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_frame_run_passes'>
      <parameter type-id='e1fa181a'/>
      <parameter type-id='bd7ab0bf'/>
      <parameter type-id='3ff5601b'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='eaa32e2f'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_image_create' mangled-name='lam_image_create' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_image_create'>
      <parameter type-id='27437122'/>
      <parameter type-id='7da59be7'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_image_load' mangled-name='lam_image_load' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_image_load'>
      <parameter type-id='80f4b756'/>
      <parameter type-id='7da59be7'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_image_decode' mangled-name='lam_image_decode' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_image_decode'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='7da59be7'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_image_save' mangled-name='lam_image_save' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_image_save'>
      <parameter type-id='e6bbd15a'/>
      <parameter type-id='80f4b756'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_image_ref' mangled-name='lam_image_ref' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_image_ref'>
      <parameter type-id='e472c0f7'/>
      <return type-id='e472c0f7'/>
    </function-decl>
    <function-decl name='lam_image_unref' mangled-name='lam_image_unref' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_image_unref'>
      <parameter type-id='e472c0f7'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='lam_image_width' mangled-name='lam_image_width' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_image_width'>
      <parameter type-id='e6bbd15a'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='lam_image_height' mangled-name='lam_image_height' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_image_height'>
      <parameter type-id='e6bbd15a'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='lam_image_format' mangled-name='lam_image_format' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_image_format'>
      <parameter type-id='e6bbd15a'/>
      <return type-id='ddd42b3d'/>
    </function-decl>
    <function-decl name='lam_image_pixels' mangled-name='lam_image_pixels' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_image_pixels'>
      <parameter type-id='e6bbd15a'/>
      <return type-id='eaa32e2f'/>
    </function-decl>
    <function-decl name='lam_view_add_light' mangled-name='lam_view_add_light' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_view_add_light'>
      <parameter type-id='7efbf233'/>
      <parameter type-id='e4c51199'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_view_set_light' mangled-name='lam_view_set_light' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_view_set_light'>
      <parameter type-id='7efbf233'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='e4c51199'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_view_get_light' mangled-name='lam_view_get_light' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_view_get_light'>
      <parameter type-id='f94dbb90'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='e5e70925'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_view_remove_light' mangled-name='lam_view_remove_light' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_view_remove_light'>
      <parameter type-id='7efbf233'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_view_clear_lights' mangled-name='lam_view_clear_lights' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_view_clear_lights'>
      <parameter type-id='7efbf233'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='lam_view_light_count' mangled-name='lam_view_light_count' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_view_light_count'>
      <parameter type-id='f94dbb90'/>
      <return type-id='b59d7dce'/>
    </function-decl>
    <function-decl name='lam_view_set_light_transform' mangled-name='lam_view_set_light_transform' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_view_set_light_transform'>
      <parameter type-id='7efbf233'/>
      <parameter type-id='0d14f3a1'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_view_light_transform' mangled-name='lam_view_light_transform' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_view_light_transform'>
      <parameter type-id='f94dbb90'/>
      <return type-id='0d14f3a1'/>
    </function-decl>
    <function-decl name='lam_set_allocator' mangled-name='lam_set_allocator' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_set_allocator'>
      <parameter type-id='48faacd6'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_alloc' mangled-name='lam_alloc' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_alloc'>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='eaa32e2f'/>
    </function-decl>
    <function-decl name='lam_realloc' mangled-name='lam_realloc' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_realloc'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='eaa32e2f'/>
    </function-decl>
    <function-decl name='lam_free' mangled-name='lam_free' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_free'>
      <parameter type-id='eaa32e2f'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='lam_fail' mangled-name='lam_fail' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_fail'>
      <parameter type-id='a99671c9'/>
      <parameter type-id='80f4b756'/>
      <parameter is-variadic='yes'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_set_thread_count' mangled-name='lam_set_thread_count' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_set_thread_count'>
      <parameter type-id='f0981eed'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_thread_count' mangled-name='lam_thread_count' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_thread_count'>
      <return type-id='f0981eed'/>
    </function-decl>
    <function-decl name='lam_parallel_for' mangled-name='lam_parallel_for' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_parallel_for'>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='f0981eed'/>
      <parameter type-id='8052541e'/>
      <parameter type-id='eaa32e2f'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='lam_file_replace' mangled-name='lam_file_replace' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_file_replace'>
      <parameter type-id='80f4b756'/>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_clock' mangled-name='lam_clock' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_clock'>
      <return type-id='a0eb0f08'/>
    </function-decl>
    <function-decl name='lam_driver_create' mangled-name='lam_driver_create' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_driver_create'>
      <parameter type-id='1b96534c'/>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='165c1578'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_driver_data' mangled-name='lam_driver_data' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_driver_data'>
      <parameter type-id='acde34bd'/>
      <parameter type-id='1b96534c'/>
      <return type-id='eaa32e2f'/>
    </function-decl>
    <function-decl name='lam_driver_invalidate' mangled-name='lam_driver_invalidate' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_driver_invalidate'>
      <parameter type-id='ec94df82'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='lam_object_set_element_color' mangled-name='lam_object_set_element_color' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_object_set_element_color'>
      <parameter type-id='8b2a86a9'/>
      <parameter type-id='8f92235e'/>
      <parameter type-id='9c313c2d'/>
      <parameter type-id='70e9a66e'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_object_element_color' mangled-name='lam_object_element_color' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_object_element_color'>
      <parameter type-id='102478f2'/>
      <parameter type-id='8f92235e'/>
      <parameter type-id='9c313c2d'/>
      <return type-id='70e9a66e'/>
    </function-decl>
    <function-decl name='lam_object_set_element_hidden' mangled-name='lam_object_set_element_hidden' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_object_set_element_hidden'>
      <parameter type-id='8b2a86a9'/>
      <parameter type-id='8f92235e'/>
      <parameter type-id='9c313c2d'/>
      <parameter type-id='c894953d'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_object_is_element_hidden' mangled-name='lam_object_is_element_hidden' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_object_is_element_hidden'>
      <parameter type-id='102478f2'/>
      <parameter type-id='8f92235e'/>
      <parameter type-id='9c313c2d'/>
      <return type-id='c894953d'/>
    </function-decl>
    <function-decl name='lam_object_reset_elements' mangled-name='lam_object_reset_elements' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_object_reset_elements'>
      <parameter type-id='8b2a86a9'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_object_set_shape' mangled-name='lam_object_set_shape' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_object_set_shape'>
      <parameter type-id='8b2a86a9'/>
      <parameter type-id='3837b90f'/>
      <parameter type-id='30b77e70'/>
      <parameter type-id='eaa32e2f'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_environment_create' mangled-name='lam_environment_create' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_environment_create'>
      <parameter type-id='e6bbd15a'/>
      <parameter type-id='b88eb59f'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_environment_create_cube' mangled-name='lam_environment_create_cube' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_environment_create_cube'>
      <parameter type-id='6644301d'/>
      <parameter type-id='b88eb59f'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_environment_ref' mangled-name='lam_environment_ref' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_environment_ref'>
      <parameter type-id='3e8a336f'/>
      <return type-id='3e8a336f'/>
    </function-decl>
    <function-decl name='lam_environment_unref' mangled-name='lam_environment_unref' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_environment_unref'>
      <parameter type-id='3e8a336f'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='lam_environment_get_data' mangled-name='lam_environment_get_data' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_environment_get_data'>
      <parameter type-id='75e630b6'/>
      <return type-id='1d6ac31d'/>
    </function-decl>
    <function-decl name='lam_model_read' mangled-name='lam_model_read' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_model_read'>
      <parameter type-id='80f4b756'/>
      <parameter type-id='ff2c43fd'/>
      <parameter type-id='30eab17f'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_model_read_memory' mangled-name='lam_model_read_memory' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_model_read_memory'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='ff2c43fd'/>
      <parameter type-id='30eab17f'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_model_destroy' mangled-name='lam_model_destroy' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_model_destroy'>
      <parameter type-id='69a333cf'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='lam_model_root' mangled-name='lam_model_root' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_model_root'>
      <parameter type-id='2f8f6632'/>
      <return type-id='8b2a86a9'/>
    </function-decl>
    <function-decl name='lam_model_get_info' mangled-name='lam_model_get_info' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_model_get_info'>
      <parameter type-id='2f8f6632'/>
      <return type-id='e6285d41'/>
    </function-decl>
    <function-decl name='lam_model_conversion' mangled-name='lam_model_conversion' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_model_conversion'>
      <parameter type-id='2f8f6632'/>
      <parameter type-id='a0eb0f08'/>
      <parameter type-id='35d974da'/>
      <return type-id='0d14f3a1'/>
    </function-decl>
    <function-decl name='lam_model_warning_count' mangled-name='lam_model_warning_count' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_model_warning_count'>
      <parameter type-id='2f8f6632'/>
      <return type-id='b59d7dce'/>
    </function-decl>
    <function-decl name='lam_model_warning' mangled-name='lam_model_warning' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_model_warning'>
      <parameter type-id='2f8f6632'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='80f4b756'/>
    </function-decl>
    <function-decl name='lam_point_cloud_create' mangled-name='lam_point_cloud_create' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_point_cloud_create'>
      <parameter type-id='e467fb4b'/>
      <parameter type-id='96f1c039'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_point_cloud_set' mangled-name='lam_point_cloud_set' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_point_cloud_set'>
      <parameter type-id='8b2a86a9'/>
      <parameter type-id='e467fb4b'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_point_cloud_get' mangled-name='lam_point_cloud_get' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_point_cloud_get'>
      <parameter type-id='102478f2'/>
      <parameter type-id='ca21c989'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_color_scale_create' mangled-name='lam_color_scale_create' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_color_scale_create'>
      <parameter type-id='86042a75'/>
      <parameter type-id='96f1c039'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_color_scale_set' mangled-name='lam_color_scale_set' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_color_scale_set'>
      <parameter type-id='8b2a86a9'/>
      <parameter type-id='86042a75'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_color_scale_get' mangled-name='lam_color_scale_get' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_color_scale_get'>
      <parameter type-id='102478f2'/>
      <parameter type-id='2ba1348b'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_scalar_mesh_create' mangled-name='lam_scalar_mesh_create' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_scalar_mesh_create'>
      <parameter type-id='bc09649b'/>
      <parameter type-id='96f1c039'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_scalar_mesh_set' mangled-name='lam_scalar_mesh_set' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_scalar_mesh_set'>
      <parameter type-id='8b2a86a9'/>
      <parameter type-id='bc09649b'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_scalar_mesh_get' mangled-name='lam_scalar_mesh_get' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_scalar_mesh_get'>
      <parameter type-id='102478f2'/>
      <parameter type-id='1bc56161'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_grid_create' mangled-name='lam_grid_create' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_grid_create'>
      <parameter type-id='1ef45aad'/>
      <parameter type-id='96f1c039'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_grid_set' mangled-name='lam_grid_set' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_grid_set'>
      <parameter type-id='8b2a86a9'/>
      <parameter type-id='1ef45aad'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_grid_get' mangled-name='lam_grid_get' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_grid_get'>
      <parameter type-id='102478f2'/>
      <parameter type-id='8c4d0861'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_grid_spacing' mangled-name='lam_grid_spacing' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_grid_spacing'>
      <parameter type-id='102478f2'/>
      <parameter type-id='7efbf233'/>
      <return type-id='a0eb0f08'/>
    </function-decl>
    <function-decl name='lam_grid_snap' mangled-name='lam_grid_snap' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_grid_snap'>
      <parameter type-id='102478f2'/>
      <parameter type-id='7efbf233'/>
      <parameter type-id='fa187188'/>
      <parameter type-id='b3fa05f2'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_grid_snap_at' mangled-name='lam_grid_snap_at' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_grid_snap_at'>
      <parameter type-id='102478f2'/>
      <parameter type-id='7efbf233'/>
      <parameter type-id='a0eb0f08'/>
      <parameter type-id='a0eb0f08'/>
      <parameter type-id='b3fa05f2'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_manipulator_create' mangled-name='lam_manipulator_create' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_manipulator_create'>
      <parameter type-id='b9119bf3'/>
      <parameter type-id='96f1c039'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_manipulator_set' mangled-name='lam_manipulator_set' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_manipulator_set'>
      <parameter type-id='8b2a86a9'/>
      <parameter type-id='b9119bf3'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_manipulator_get' mangled-name='lam_manipulator_get' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_manipulator_get'>
      <parameter type-id='102478f2'/>
      <parameter type-id='412bc069'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_manipulator_attach' mangled-name='lam_manipulator_attach' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_manipulator_attach'>
      <parameter type-id='8b2a86a9'/>
      <parameter type-id='1f3b0084'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_manipulator_attach_plane' mangled-name='lam_manipulator_attach_plane' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_manipulator_attach_plane'>
      <parameter type-id='8b2a86a9'/>
      <parameter type-id='7efbf233'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_view_cube_create' mangled-name='lam_view_cube_create' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_view_cube_create'>
      <parameter type-id='666172f8'/>
      <parameter type-id='96f1c039'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_frame_plan_occlusion' mangled-name='lam_frame_plan_occlusion' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_frame_plan_occlusion'>
      <parameter type-id='e1fa181a'/>
      <parameter type-id='9c7a5da4'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='lam_frame_plan_volume' mangled-name='lam_frame_plan_volume' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_frame_plan_volume'>
      <parameter type-id='e1fa181a'/>
      <parameter type-id='d82842a0'/>
      <parameter type-id='79b37971'/>
      <parameter type-id='6df03da6'/>
      <parameter type-id='df9108cd'/>
      <return type-id='c894953d'/>
    </function-decl>
    <function-decl name='lam_selection_builder_set_owner' mangled-name='lam_selection_builder_set_owner' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_selection_builder_set_owner'>
      <parameter type-id='380287ea'/>
      <parameter type-id='9c313c2d'/>
      <parameter type-id='95e97e5e'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='lam_selection_builder_follow_part' mangled-name='lam_selection_builder_follow_part' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_selection_builder_follow_part'>
      <parameter type-id='380287ea'/>
      <parameter type-id='8f92235e'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='lam_selection_builder_add_point' mangled-name='lam_selection_builder_add_point' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_selection_builder_add_point'>
      <parameter type-id='380287ea'/>
      <parameter type-id='fa187188'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='lam_selection_builder_add_segment' mangled-name='lam_selection_builder_add_segment' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_selection_builder_add_segment'>
      <parameter type-id='380287ea'/>
      <parameter type-id='fa187188'/>
      <parameter type-id='fa187188'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='lam_selection_builder_add_polyline' mangled-name='lam_selection_builder_add_polyline' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_selection_builder_add_polyline'>
      <parameter type-id='380287ea'/>
      <parameter type-id='47160516'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='c894953d'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='lam_selection_builder_add_triangles' mangled-name='lam_selection_builder_add_triangles' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_selection_builder_add_triangles'>
      <parameter type-id='380287ea'/>
      <parameter type-id='47160516'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='lam_selection_builder_add_box' mangled-name='lam_selection_builder_add_box' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_selection_builder_add_box'>
      <parameter type-id='380287ea'/>
      <parameter type-id='c8d5c640'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='lam_selection_builder_add_sphere' mangled-name='lam_selection_builder_add_sphere' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_selection_builder_add_sphere'>
      <parameter type-id='380287ea'/>
      <parameter type-id='fa187188'/>
      <parameter type-id='a0eb0f08'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='lam_selection_builder_add_label' mangled-name='lam_selection_builder_add_label' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_selection_builder_add_label'>
      <parameter type-id='380287ea'/>
      <parameter type-id='fa187188'/>
      <parameter type-id='a0eb0f08'/>
      <parameter type-id='a0eb0f08'/>
      <parameter type-id='a0eb0f08'/>
      <parameter type-id='a0eb0f08'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='lam_selection_builder_add_array' mangled-name='lam_selection_builder_add_array' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_selection_builder_add_array'>
      <parameter type-id='380287ea'/>
      <parameter type-id='251bde4b'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='lam_selection_builder_add_elements' mangled-name='lam_selection_builder_add_elements' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_selection_builder_add_elements'>
      <parameter type-id='380287ea'/>
      <parameter type-id='251bde4b'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='lam_selection_builder_add_presentation' mangled-name='lam_selection_builder_add_presentation' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_selection_builder_add_presentation'>
      <parameter type-id='380287ea'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='lam_software_driver_create' mangled-name='lam_software_driver_create' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_software_driver_create'>
      <parameter type-id='99354ccc'/>
      <parameter type-id='165c1578'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_shape_create_box' mangled-name='lam_shape_create_box' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_shape_create_box'>
      <parameter type-id='fa187188'/>
      <parameter type-id='fa187188'/>
      <parameter type-id='a4b8753f'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_shape_create_cylinder' mangled-name='lam_shape_create_cylinder' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_shape_create_cylinder'>
      <parameter type-id='a0eb0f08'/>
      <parameter type-id='a0eb0f08'/>
      <parameter type-id='3458aba4'/>
      <parameter type-id='a4b8753f'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_shape_create_cone' mangled-name='lam_shape_create_cone' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_shape_create_cone'>
      <parameter type-id='a0eb0f08'/>
      <parameter type-id='a0eb0f08'/>
      <parameter type-id='a0eb0f08'/>
      <parameter type-id='3458aba4'/>
      <parameter type-id='a4b8753f'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_shape_create_sphere' mangled-name='lam_shape_create_sphere' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_shape_create_sphere'>
      <parameter type-id='a0eb0f08'/>
      <parameter type-id='3458aba4'/>
      <parameter type-id='a4b8753f'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_shape_create_torus' mangled-name='lam_shape_create_torus' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_shape_create_torus'>
      <parameter type-id='a0eb0f08'/>
      <parameter type-id='a0eb0f08'/>
      <parameter type-id='3458aba4'/>
      <parameter type-id='a4b8753f'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_shape_create_extrusion' mangled-name='lam_shape_create_extrusion' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_shape_create_extrusion'>
      <parameter type-id='47f0423e'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='a0eb0f08'/>
      <parameter type-id='3458aba4'/>
      <parameter type-id='a4b8753f'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_shape_create_revolution' mangled-name='lam_shape_create_revolution' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_shape_create_revolution'>
      <parameter type-id='47f0423e'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='a0eb0f08'/>
      <parameter type-id='3458aba4'/>
      <parameter type-id='a4b8753f'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_polygon_triangulate' mangled-name='lam_polygon_triangulate' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_polygon_triangulate'>
      <parameter type-id='47160516'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='90421557'/>
      <parameter type-id='78c01427'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_volume_create' mangled-name='lam_volume_create' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_volume_create'>
      <parameter type-id='0963b0ab'/>
      <parameter type-id='cbdf12b3'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_volume_create_variant' mangled-name='lam_volume_create_variant' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_volume_create_variant'>
      <parameter type-id='ed474552'/>
      <parameter type-id='d144d37a'/>
      <parameter type-id='cbdf12b3'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_object_create_volume' mangled-name='lam_object_create_volume' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_object_create_volume'>
      <parameter type-id='251bde4b'/>
      <parameter type-id='96f1c039'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_object_set_volume' mangled-name='lam_object_set_volume' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_object_set_volume'>
      <parameter type-id='8b2a86a9'/>
      <parameter type-id='251bde4b'/>
      <return type-id='a99671c9'/>
    </function-decl>
    <function-decl name='lam_object_volume' mangled-name='lam_object_volume' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='lam_object_volume'>
      <parameter type-id='102478f2'/>
      <return type-id='251bde4b'/>
    </function-decl>
    <function-decl name='uses_lam_point_desc' mangled-name='uses_lam_point_desc' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uses_lam_point_desc'>
      <parameter type-id='87cd4ba2'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses_lam_line_desc' mangled-name='uses_lam_line_desc' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uses_lam_line_desc'>
      <parameter type-id='1e350f76'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses_lam_polyline_desc' mangled-name='uses_lam_polyline_desc' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uses_lam_polyline_desc'>
      <parameter type-id='1e4e4b84'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses_lam_circle_desc' mangled-name='uses_lam_circle_desc' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uses_lam_circle_desc'>
      <parameter type-id='16256ba0'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses_lam_plane_desc' mangled-name='uses_lam_plane_desc' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uses_lam_plane_desc'>
      <parameter type-id='387a4af2'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses_lam_axis_desc' mangled-name='uses_lam_axis_desc' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uses_lam_axis_desc'>
      <parameter type-id='15317089'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses_lam_trihedron_desc' mangled-name='uses_lam_trihedron_desc' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uses_lam_trihedron_desc'>
      <parameter type-id='65806a31'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses_lam_primitive' mangled-name='uses_lam_primitive' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uses_lam_primitive'>
      <parameter type-id='187f982f'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses_lam_array_desc' mangled-name='uses_lam_array_desc' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uses_lam_array_desc'>
      <parameter type-id='058f24ed'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses_lam_level' mangled-name='uses_lam_level' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uses_lam_level'>
      <parameter type-id='87f4c74e'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses_lam_array_data' mangled-name='uses_lam_array_data' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uses_lam_array_data'>
      <parameter type-id='86a07ee2'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses_lam_alpha_mode' mangled-name='uses_lam_alpha_mode' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uses_lam_alpha_mode'>
      <parameter type-id='e831fa76'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses_lam_wrap' mangled-name='uses_lam_wrap' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uses_lam_wrap'>
      <parameter type-id='8b359204'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses_lam_material' mangled-name='uses_lam_material' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uses_lam_material'>
      <parameter type-id='8d4d89c7'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses_lam_shading' mangled-name='uses_lam_shading' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uses_lam_shading'>
      <parameter type-id='dab201e2'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses_lam_depth_mode' mangled-name='uses_lam_depth_mode' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uses_lam_depth_mode'>
      <parameter type-id='0eacc7df'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses_lam_marker' mangled-name='uses_lam_marker' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uses_lam_marker'>
      <parameter type-id='d0c32056'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses_lam_hatch' mangled-name='uses_lam_hatch' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uses_lam_hatch'>
      <parameter type-id='dbf8583e'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses_lam_aspect' mangled-name='uses_lam_aspect' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uses_lam_aspect'>
      <parameter type-id='13943820'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses_lam_attribute' mangled-name='uses_lam_attribute' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uses_lam_attribute'>
      <parameter type-id='5a3b448c'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses_lam_edge_weight' mangled-name='uses_lam_edge_weight' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uses_lam_edge_weight'>
      <parameter type-id='c9c8eda2'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses_lam_edge_style' mangled-name='uses_lam_edge_style' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uses_lam_edge_style'>
      <parameter type-id='86a81ad1'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses_lam_display_mode' mangled-name='uses_lam_display_mode' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uses_lam_display_mode'>
      <parameter type-id='acc452d8'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses_lam_status' mangled-name='uses_lam_status' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uses_lam_status'>
      <parameter type-id='5c045c12'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses_lam_part_desc' mangled-name='uses_lam_part_desc' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uses_lam_part_desc'>
      <parameter type-id='b470d56d'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses_lam_projection' mangled-name='uses_lam_projection' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uses_lam_projection'>
      <parameter type-id='fbc0e1c7'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses_lam_standard_view' mangled-name='uses_lam_standard_view' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uses_lam_standard_view'>
      <parameter type-id='4885f935'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses_lam_up_axis' mangled-name='uses_lam_up_axis' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uses_lam_up_axis'>
      <parameter type-id='f9c30731'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses_lam_camera_matrix' mangled-name='uses_lam_camera_matrix' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uses_lam_camera_matrix'>
      <parameter type-id='a1f427c7'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses_lam_cut' mangled-name='uses_lam_cut' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uses_lam_cut'>
      <parameter type-id='9f85e8e8'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses_lam_section_style' mangled-name='uses_lam_section_style' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uses_lam_section_style'>
      <parameter type-id='cbadc013'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses_lam_driver_choice' mangled-name='uses_lam_driver_choice' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uses_lam_driver_choice'>
      <parameter type-id='12363280'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses_lam_cluster_node' mangled-name='uses_lam_cluster_node' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uses_lam_cluster_node'>
      <parameter type-id='c03a88b9'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses_lam_clusters' mangled-name='uses_lam_clusters' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uses_lam_clusters'>
      <parameter type-id='fe4e906d'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses_lam_check_outcome' mangled-name='uses_lam_check_outcome' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uses_lam_check_outcome'>
      <parameter type-id='6a167645'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses_lam_check_event' mangled-name='uses_lam_check_event' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uses_lam_check_event'>
      <parameter type-id='c61cf69d'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses_lam_conformance_desc' mangled-name='uses_lam_conformance_desc' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uses_lam_conformance_desc'>
      <parameter type-id='12c6201d'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses_lam_context_desc' mangled-name='uses_lam_context_desc' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uses_lam_context_desc'>
      <parameter type-id='c5438e07'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses_lam_display_status' mangled-name='uses_lam_display_status' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uses_lam_display_status'>
      <parameter type-id='2663de6f'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses_lam_controller_settings' mangled-name='uses_lam_controller_settings' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uses_lam_controller_settings'>
      <parameter type-id='f1281ca8'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses_lam_pointer_action' mangled-name='uses_lam_pointer_action' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uses_lam_pointer_action'>
      <parameter type-id='57475b54'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses_lam_button' mangled-name='uses_lam_button' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uses_lam_button'>
      <parameter type-id='d8181140'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses_lam_key_event' mangled-name='uses_lam_key_event' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uses_lam_key_event'>
      <parameter type-id='031f79dc'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses_lam_tool' mangled-name='uses_lam_tool' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uses_lam_tool'>
      <parameter type-id='a1ef5772'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses_lam_trigger' mangled-name='uses_lam_trigger' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uses_lam_trigger'>
      <parameter type-id='df36b258'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses_lam_command' mangled-name='uses_lam_command' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uses_lam_command'>
      <parameter type-id='21a4ea6b'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses_lam_dimension_kind' mangled-name='uses_lam_dimension_kind' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uses_lam_dimension_kind'>
      <parameter type-id='a88eb87d'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses_lam_dimension_desc' mangled-name='uses_lam_dimension_desc' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uses_lam_dimension_desc'>
      <parameter type-id='38ad1190'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses_lam_read_kind' mangled-name='uses_lam_read_kind' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uses_lam_read_kind'>
      <parameter type-id='bceb2bbd'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses_lam_read_request' mangled-name='uses_lam_read_request' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uses_lam_read_request'>
      <parameter type-id='a2e6814e'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses_lam_driver_class' mangled-name='uses_lam_driver_class' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uses_lam_driver_class'>
      <parameter type-id='2bbccaeb'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses_lam_antialiasing' mangled-name='uses_lam_antialiasing' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uses_lam_antialiasing'>
      <parameter type-id='002bf544'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses_lam_transparency' mangled-name='uses_lam_transparency' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uses_lam_transparency'>
      <parameter type-id='05ff2846'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses_lam_tone_mapping' mangled-name='uses_lam_tone_mapping' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uses_lam_tone_mapping'>
      <parameter type-id='d124786b'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses_lam_stereo' mangled-name='uses_lam_stereo' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uses_lam_stereo'>
      <parameter type-id='d7763538'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses_lam_effects' mangled-name='uses_lam_effects' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uses_lam_effects'>
      <parameter type-id='f005d47a'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses_lam_background_kind' mangled-name='uses_lam_background_kind' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uses_lam_background_kind'>
      <parameter type-id='67e15515'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses_lam_background' mangled-name='uses_lam_background' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uses_lam_background'>
      <parameter type-id='8a6a0108'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses_lam_vanished_event' mangled-name='uses_lam_vanished_event' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uses_lam_vanished_event'>
      <parameter type-id='f2e1d06b'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses_lam_panorama' mangled-name='uses_lam_panorama' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uses_lam_panorama'>
      <parameter type-id='6f428d39'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses_lam_environment_data' mangled-name='uses_lam_environment_data' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uses_lam_environment_data'>
      <parameter type-id='f7ec14c6'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses_lam_read_event' mangled-name='uses_lam_read_event' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uses_lam_read_event'>
      <parameter type-id='9285a6a5'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses_lam_file_access' mangled-name='uses_lam_file_access' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uses_lam_file_access'>
      <parameter type-id='5f3bfcbf'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses_lam_read_desc' mangled-name='uses_lam_read_desc' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uses_lam_read_desc'>
      <parameter type-id='4d0984d0'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses_lam_model_info' mangled-name='uses_lam_model_info' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uses_lam_model_info'>
      <parameter type-id='b0ac19e2'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses_lam_point_cloud_desc' mangled-name='uses_lam_point_cloud_desc' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uses_lam_point_cloud_desc'>
      <parameter type-id='ca21c988'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses_lam_palette' mangled-name='uses_lam_palette' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uses_lam_palette'>
      <parameter type-id='c5eb9a05'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses_lam_color_scale_desc' mangled-name='uses_lam_color_scale_desc' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uses_lam_color_scale_desc'>
      <parameter type-id='2ba1348a'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses_lam_scalar_mesh_desc' mangled-name='uses_lam_scalar_mesh_desc' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uses_lam_scalar_mesh_desc'>
      <parameter type-id='1bc56160'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses_lam_viewpoint' mangled-name='uses_lam_viewpoint' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uses_lam_viewpoint'>
      <parameter type-id='e1d5d9db'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses_lam_frame_light' mangled-name='uses_lam_frame_light' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uses_lam_frame_light'>
      <parameter type-id='e63b1bc6'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses_lam_shadow_lookup' mangled-name='uses_lam_shadow_lookup' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uses_lam_shadow_lookup'>
      <parameter type-id='875ee6d9'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses_lam_frame_shadow' mangled-name='uses_lam_frame_shadow' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uses_lam_frame_shadow'>
      <parameter type-id='86ff8f1e'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses_lam_frame_layer' mangled-name='uses_lam_frame_layer' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uses_lam_frame_layer'>
      <parameter type-id='396ed961'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses_lam_frame' mangled-name='uses_lam_frame' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uses_lam_frame'>
      <parameter type-id='a414853b'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses_lam_batch' mangled-name='uses_lam_batch' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uses_lam_batch'>
      <parameter type-id='5ca8772c'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses_lam_walk' mangled-name='uses_lam_walk' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uses_lam_walk'>
      <parameter type-id='c7406563'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses_lam_vec3' mangled-name='uses_lam_vec3' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uses_lam_vec3'>
      <parameter type-id='b3fa05f1'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses_lam_box' mangled-name='uses_lam_box' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uses_lam_box'>
      <parameter type-id='d7d8d5af'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses_lam_plane' mangled-name='uses_lam_plane' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uses_lam_plane'>
      <parameter type-id='9d7a558a'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses_lam_ray' mangled-name='uses_lam_ray' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uses_lam_ray'>
      <parameter type-id='2b65396c'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses_lam_transform' mangled-name='uses_lam_transform' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uses_lam_transform'>
      <parameter type-id='cdfdc2e0'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses_lam_matrix' mangled-name='uses_lam_matrix' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uses_lam_matrix'>
      <parameter type-id='52ac091f'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses_lam_rect' mangled-name='uses_lam_rect' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uses_lam_rect'>
      <parameter type-id='fbcb328e'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses_lam_color' mangled-name='uses_lam_color' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uses_lam_color'>
      <parameter type-id='6e12464d'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses_lam_grid_desc' mangled-name='uses_lam_grid_desc' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uses_lam_grid_desc'>
      <parameter type-id='8c4d0860'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses_lam_placed_shape' mangled-name='uses_lam_placed_shape' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uses_lam_placed_shape'>
      <parameter type-id='96db1041'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses_lam_drawing_desc' mangled-name='uses_lam_drawing_desc' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uses_lam_drawing_desc'>
      <parameter type-id='847a913a'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses_lam_line_source' mangled-name='uses_lam_line_source' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uses_lam_line_source'>
      <parameter type-id='067007de'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses_lam_drawing_line' mangled-name='uses_lam_drawing_line' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uses_lam_drawing_line'>
      <parameter type-id='02beee3b'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses_lam_drawing' mangled-name='uses_lam_drawing' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uses_lam_drawing'>
      <parameter type-id='1e14d1b2'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses_lam_pixel_format' mangled-name='uses_lam_pixel_format' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uses_lam_pixel_format'>
      <parameter type-id='6ca367fa'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses_lam_image_desc' mangled-name='uses_lam_image_desc' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uses_lam_image_desc'>
      <parameter type-id='4c7d62a9'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses_lam_light_kind' mangled-name='uses_lam_light_kind' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uses_lam_light_kind'>
      <parameter type-id='ce18d321'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses_lam_light' mangled-name='uses_lam_light' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uses_lam_light'>
      <parameter type-id='e5e70924'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses_lam_drag_phase' mangled-name='uses_lam_drag_phase' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uses_lam_drag_phase'>
      <parameter type-id='13e94632'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses_lam_manipulator_event' mangled-name='uses_lam_manipulator_event' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uses_lam_manipulator_event'>
      <parameter type-id='df6a151d'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses_lam_manipulator_desc' mangled-name='uses_lam_manipulator_desc' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uses_lam_manipulator_desc'>
      <parameter type-id='412bc068'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses_lam_view_cube_desc' mangled-name='uses_lam_view_cube_desc' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uses_lam_view_cube_desc'>
      <parameter type-id='a6ebebc3'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses_lam_view_update' mangled-name='uses_lam_view_update' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uses_lam_view_update'>
      <parameter type-id='d5321eb5'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses_lam_object_class' mangled-name='uses_lam_object_class' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uses_lam_object_class'>
      <parameter type-id='b03adbb8'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses_lam_opengl_desc' mangled-name='uses_lam_opengl_desc' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uses_lam_opengl_desc'>
      <parameter type-id='e57394a3'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses_lam_opengl_framebuffer' mangled-name='uses_lam_opengl_framebuffer' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uses_lam_opengl_framebuffer'>
      <parameter type-id='395b96d1'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses_lam_opengl_surface' mangled-name='uses_lam_opengl_surface' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uses_lam_opengl_surface'>
      <parameter type-id='2f749989'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses_lam_owner' mangled-name='uses_lam_owner' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uses_lam_owner'>
      <parameter type-id='b514e2b5'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses_lam_pass_point' mangled-name='uses_lam_pass_point' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uses_lam_pass_point'>
      <parameter type-id='026e2bd0'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses_lam_pass_event' mangled-name='uses_lam_pass_event' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uses_lam_pass_event'>
      <parameter type-id='983c7262'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses_lam_pass_desc' mangled-name='uses_lam_pass_desc' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uses_lam_pass_desc'>
      <parameter type-id='30e157dd'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses_lam_filter_event' mangled-name='uses_lam_filter_event' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uses_lam_filter_event'>
      <parameter type-id='b11c24bb'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses_lam_pick_desc' mangled-name='uses_lam_pick_desc' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uses_lam_pick_desc'>
      <parameter type-id='8f952f1d'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses_lam_hit' mangled-name='uses_lam_hit' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uses_lam_hit'>
      <parameter type-id='815a487b'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses_lam_region' mangled-name='uses_lam_region' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uses_lam_region'>
      <parameter type-id='3258de9c'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses_lam_snap_kind' mangled-name='uses_lam_snap_kind' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uses_lam_snap_kind'>
      <parameter type-id='04921e51'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses_lam_snap_desc' mangled-name='uses_lam_snap_desc' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uses_lam_snap_desc'>
      <parameter type-id='68ff1e64'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses_lam_snap' mangled-name='uses_lam_snap' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uses_lam_snap'>
      <parameter type-id='c518b314'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses_lam_occlusion_plan' mangled-name='uses_lam_occlusion_plan' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uses_lam_occlusion_plan'>
      <parameter type-id='9c7a5da3'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses_lam_volume_plan' mangled-name='uses_lam_volume_plan' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uses_lam_volume_plan'>
      <parameter type-id='df9108cc'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses_lam_allocator' mangled-name='uses_lam_allocator' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uses_lam_allocator'>
      <parameter type-id='6afeee03'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses_lam_layer_settings' mangled-name='uses_lam_layer_settings' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uses_lam_layer_settings'>
      <parameter type-id='e749a4b5'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses_lam_section_loop' mangled-name='uses_lam_section_loop' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uses_lam_section_loop'>
      <parameter type-id='497baf02'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses_lam_section' mangled-name='uses_lam_section' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uses_lam_section'>
      <parameter type-id='e5ca8a95'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses_lam_highlight_style' mangled-name='uses_lam_highlight_style' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uses_lam_highlight_style'>
      <parameter type-id='981a1a8a'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses_lam_scheme' mangled-name='uses_lam_scheme' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uses_lam_scheme'>
      <parameter type-id='f8baef91'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses_lam_selection_event' mangled-name='uses_lam_selection_event' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uses_lam_selection_event'>
      <parameter type-id='9bce9013'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses_lam_surface_kind' mangled-name='uses_lam_surface_kind' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uses_lam_surface_kind'>
      <parameter type-id='af0a8052'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses_lam_face' mangled-name='uses_lam_face' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uses_lam_face'>
      <parameter type-id='fe4c7583'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses_lam_edge_class' mangled-name='uses_lam_edge_class' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uses_lam_edge_class'>
      <parameter type-id='82c92b5a'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses_lam_edge' mangled-name='uses_lam_edge' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uses_lam_edge'>
      <parameter type-id='b7fe73e3'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses_lam_vertex' mangled-name='uses_lam_vertex' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uses_lam_vertex'>
      <parameter type-id='e092e97e'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses_lam_solid' mangled-name='uses_lam_solid' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uses_lam_solid'>
      <parameter type-id='5642b01d'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses_lam_shape_desc' mangled-name='uses_lam_shape_desc' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uses_lam_shape_desc'>
      <parameter type-id='c78e75e1'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses_lam_shape_kind' mangled-name='uses_lam_shape_kind' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uses_lam_shape_kind'>
      <parameter type-id='4f6f6998'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses_lam_topology' mangled-name='uses_lam_topology' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uses_lam_topology'>
      <parameter type-id='9f210fa7'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses_lam_owner_kind' mangled-name='uses_lam_owner_kind' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uses_lam_owner_kind'>
      <parameter type-id='ee622866'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses_lam_shape_array' mangled-name='uses_lam_shape_array' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uses_lam_shape_array'>
      <parameter type-id='2a100515'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses_lam_closure' mangled-name='uses_lam_closure' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uses_lam_closure'>
      <parameter type-id='6864be8b'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses_lam_software_desc' mangled-name='uses_lam_software_desc' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uses_lam_software_desc'>
      <parameter type-id='08760555'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses_lam_software_surface' mangled-name='uses_lam_software_surface' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uses_lam_software_surface'>
      <parameter type-id='8a39c137'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses_lam_facet_desc' mangled-name='uses_lam_facet_desc' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uses_lam_facet_desc'>
      <parameter type-id='c69998b7'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses_lam_profile_point' mangled-name='uses_lam_profile_point' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uses_lam_profile_point'>
      <parameter type-id='38ee5f74'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses_lam_profile' mangled-name='uses_lam_profile' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uses_lam_profile'>
      <parameter type-id='d6c44b4f'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses_lam_structure_flag' mangled-name='uses_lam_structure_flag' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uses_lam_structure_flag'>
      <parameter type-id='789bbd24'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses_lam_element_style' mangled-name='uses_lam_element_style' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uses_lam_element_style'>
      <parameter type-id='00ca339e'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses_lam_clip_plane' mangled-name='uses_lam_clip_plane' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uses_lam_clip_plane'>
      <parameter type-id='f82e4b71'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses_lam_persistence_mode' mangled-name='uses_lam_persistence_mode' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uses_lam_persistence_mode'>
      <parameter type-id='d722a2f1'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses_lam_corner' mangled-name='uses_lam_corner' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uses_lam_corner'>
      <parameter type-id='445ddf4b'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses_lam_persistence' mangled-name='uses_lam_persistence' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uses_lam_persistence'>
      <parameter type-id='9b3b5571'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses_lam_table' mangled-name='uses_lam_table' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uses_lam_table'>
      <parameter type-id='fbf72894'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses_lam_element_row' mangled-name='uses_lam_element_row' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uses_lam_element_row'>
      <parameter type-id='f5dbe065'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses_lam_instance_row' mangled-name='uses_lam_instance_row' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uses_lam_instance_row'>
      <parameter type-id='6f5285f0'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses_lam_text_run' mangled-name='uses_lam_text_run' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uses_lam_text_run'>
      <parameter type-id='705fd02b'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses_lam_volume_data' mangled-name='uses_lam_volume_data' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uses_lam_volume_data'>
      <parameter type-id='e5391201'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses_lam_geometry_row' mangled-name='uses_lam_geometry_row' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uses_lam_geometry_row'>
      <parameter type-id='5c5152c1'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses_lam_texture_row' mangled-name='uses_lam_texture_row' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uses_lam_texture_row'>
      <parameter type-id='c7483948'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses_lam_map' mangled-name='uses_lam_map' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uses_lam_map'>
      <parameter type-id='d0192c92'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses_lam_style_row' mangled-name='uses_lam_style_row' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uses_lam_style_row'>
      <parameter type-id='76d04832'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses_lam_item' mangled-name='uses_lam_item' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uses_lam_item'>
      <parameter type-id='81dcbd69'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses_lam_capability' mangled-name='uses_lam_capability' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uses_lam_capability'>
      <parameter type-id='7f094756'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses_lam_driver_info' mangled-name='uses_lam_driver_info' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uses_lam_driver_info'>
      <parameter type-id='332f13d1'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses_lam_target_desc' mangled-name='uses_lam_target_desc' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uses_lam_target_desc'>
      <parameter type-id='a893086d'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses_lam_text_align' mangled-name='uses_lam_text_align' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uses_lam_text_align'>
      <parameter type-id='10db64fb'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses_lam_text_valign' mangled-name='uses_lam_text_valign' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uses_lam_text_valign'>
      <parameter type-id='3c75dbd9'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses_lam_text_desc' mangled-name='uses_lam_text_desc' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uses_lam_text_desc'>
      <parameter type-id='0aec224b'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses_lam_text_metrics' mangled-name='uses_lam_text_metrics' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uses_lam_text_metrics'>
      <parameter type-id='cca72fff'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses_lam_view_options' mangled-name='uses_lam_view_options' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uses_lam_view_options'>
      <parameter type-id='1c6dbf38'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses_lam_stale_event' mangled-name='uses_lam_stale_event' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uses_lam_stale_event'>
      <parameter type-id='2ed75f56'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses_lam_stage' mangled-name='uses_lam_stage' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uses_lam_stage'>
      <parameter type-id='00536512'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses_lam_frame_stats' mangled-name='uses_lam_frame_stats' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uses_lam_frame_stats'>
      <parameter type-id='2919117f'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses_lam_render_desc' mangled-name='uses_lam_render_desc' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uses_lam_render_desc'>
      <parameter type-id='ee0ffe54'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses_lam_voxel_format' mangled-name='uses_lam_voxel_format' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uses_lam_voxel_format'>
      <parameter type-id='4d782926'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses_lam_color_stop' mangled-name='uses_lam_color_stop' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uses_lam_color_stop'>
      <parameter type-id='517b5494'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses_lam_opacity_stop' mangled-name='uses_lam_opacity_stop' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uses_lam_opacity_stop'>
      <parameter type-id='b69129d2'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses_lam_transfer' mangled-name='uses_lam_transfer' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uses_lam_transfer'>
      <parameter type-id='bbb8e259'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses_lam_volume_desc' mangled-name='uses_lam_volume_desc' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='uses_lam_volume_desc'>
      <parameter type-id='ec185552'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-type size-in-bits='64' id='984f8f27'>
      <parameter type-id='a0bc39bc'/>
      <parameter type-id='eaa32e2f'/>
      <return type-id='c894953d'/>
    </function-type>
    <function-type size-in-bits='64' id='967d22e6'>
      <parameter type-id='feb42989'/>
      <parameter type-id='eaa32e2f'/>
      <return type-id='c894953d'/>
    </function-type>
    <function-type size-in-bits='64' id='aae7ba6c'>
      <parameter type-id='bc537ddb'/>
      <parameter type-id='eaa32e2f'/>
      <return type-id='c894953d'/>
    </function-type>
    <function-type size-in-bits='64' id='7d88fe31'>
      <parameter type-id='b96bc202'/>
      <parameter type-id='eaa32e2f'/>
      <return type-id='c894953d'/>
    </function-type>
    <function-type size-in-bits='64' id='2d79cf1a'>
      <parameter type-id='8b2a86a9'/>
      <parameter type-id='bc537ddb'/>
      <return type-id='c894953d'/>
    </function-type>
    <function-type size-in-bits='64' id='a76350b7'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='aa15eb6e'/>
      <parameter type-id='c894953d'/>
      <return type-id='c894953d'/>
    </function-type>
    <function-type size-in-bits='64' id='baeadf9a'>
      <parameter type-id='1e7e9bad'/>
      <parameter type-id='eaa32e2f'/>
      <return type-id='a99671c9'/>
    </function-type>
    <function-type size-in-bits='64' id='b4ce6fa5'>
      <parameter type-id='8b2a86a9'/>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='8dea7585'/>
      <return type-id='a99671c9'/>
    </function-type>
    <function-type size-in-bits='64' id='848bacc8'>
      <parameter type-id='8b2a86a9'/>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='380287ea'/>
      <return type-id='a99671c9'/>
    </function-type>
    <function-type size-in-bits='64' id='2b7939f1'>
      <parameter type-id='8b2a86a9'/>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='7efbf233'/>
      <parameter type-id='8dea7585'/>
      <return type-id='a99671c9'/>
    </function-type>
    <function-type size-in-bits='64' id='005f1b92'>
      <parameter type-id='b2fdb4cb'/>
      <parameter type-id='7da59be7'/>
      <parameter type-id='eaa32e2f'/>
      <return type-id='a99671c9'/>
    </function-type>
    <function-type size-in-bits='64' id='37781576'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='79b37971'/>
      <return type-id='a99671c9'/>
    </function-type>
    <function-type size-in-bits='64' id='4173684b'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='bbf60f18'/>
      <parameter type-id='63e171df'/>
      <return type-id='a99671c9'/>
    </function-type>
    <function-type size-in-bits='64' id='7ba08a70'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='eaa32e2f'/>
      <return type-id='a99671c9'/>
    </function-type>
    <function-type size-in-bits='64' id='d1edae87'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='e1fa181a'/>
      <parameter type-id='29191180'/>
      <return type-id='a99671c9'/>
    </function-type>
    <function-type size-in-bits='64' id='48f8154c'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='eb3657b5'/>
      <return type-id='a99671c9'/>
    </function-type>
    <function-type size-in-bits='64' id='ee076206'>
      <return type-id='48b5725f'/>
    </function-type>
    <function-type size-in-bits='64' id='9bb96428'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='80f4b756'/>
      <return type-id='6a50cdd1'/>
    </function-type>
    <function-type size-in-bits='64' id='0d641d35'>
      <parameter type-id='c31ca5d4'/>
      <parameter type-id='eaa32e2f'/>
      <return type-id='48b5725f'/>
    </function-type>
    <function-type size-in-bits='64' id='f8d2a0dd'>
      <parameter type-id='b383a4c4'/>
      <parameter type-id='eaa32e2f'/>
      <return type-id='48b5725f'/>
    </function-type>
    <function-type size-in-bits='64' id='0cbcdd3b'>
      <parameter type-id='1e62edea'/>
      <parameter type-id='eaa32e2f'/>
      <return type-id='48b5725f'/>
    </function-type>
    <function-type size-in-bits='64' id='7b91c7e6'>
      <parameter type-id='5ddc4a0f'/>
      <parameter type-id='eaa32e2f'/>
      <return type-id='48b5725f'/>
    </function-type>
    <function-type size-in-bits='64' id='f3616c41'>
      <parameter type-id='c14c4c14'/>
      <parameter type-id='eaa32e2f'/>
      <return type-id='48b5725f'/>
    </function-type>
    <function-type size-in-bits='64' id='c88fc9f6'>
      <parameter type-id='8b2a86a9'/>
      <return type-id='48b5725f'/>
    </function-type>
    <function-type size-in-bits='64' id='c5c76c9c'>
      <parameter type-id='eaa32e2f'/>
      <return type-id='48b5725f'/>
    </function-type>
    <function-type size-in-bits='64' id='348b72a4'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='332f13d2'/>
      <return type-id='48b5725f'/>
    </function-type>
    <function-type size-in-bits='64' id='7c5064e4'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='f0981eed'/>
      <return type-id='48b5725f'/>
    </function-type>
    <function-type size-in-bits='64' id='c039af2e'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='eaa32e2f'/>
      <return type-id='48b5725f'/>
    </function-type>
    <function-type size-in-bits='64' id='973835b3'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='80f4b756'/>
      <return type-id='eaa32e2f'/>
    </function-type>
    <function-type size-in-bits='64' id='696fd3b0'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='eaa32e2f'/>
    </function-type>
  </abi-instr>
</abi-corpus>
