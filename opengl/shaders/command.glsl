// A lami_gl_command.
struct Command {
    uint index_count;
    uint instance_count;
    uint first_index;
    uint base_vertex;
    uint first_record;
};
