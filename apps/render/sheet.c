#include "sheet.h"

#include "apps/common/terminal.h"

#include <stdio.h>
#include <string.h>

/* The first file's name, without its folder and its extension. */
static void title_after_file(const options *o, char *out, size_t size) {
    const char *path = o->file_count > 0 ? o->files[0] : "";
    const char *name = without_folder(path);
    const char *dot = strrchr(name, '.');
    snprintf(out, size, "%.*s", (int)(dot && dot > name ? (size_t)(dot - name) : strlen(name)),
             name);
    make_printable(out, false);
}

lam_status sheet_write(const assembly_view *s, const options *o, const assembly *model) {
    char title[LAM_MAX_FIELD_SIZE + 1];
    title_after_file(o, title, sizeof title);
    lam_sheet *sheet;
    TRY(lam_context_create_sheet(
        s->context,
        LAM_DESC(lam_sheet_desc, .clip_planes = o->sections, .clip_plane_count = o->section_count,
                 .unit_mm = 1000 * model->info.unit, .scale = o->scale,
                 .title = o->title ? o->title : title, .number = o->number, .material = o->material,
                 .revision = o->revision, .author = o->author, .date = o->date,
                 .paper = (lam_paper)o->paper, .angle = (lam_sheet_angle)o->angle,
                 .hidden = o->dash_hidden ? LAM_HIDDEN_DASHED
                           : o->no_hidden ? LAM_HIDDEN_OMITTED
                                          : LAM_HIDDEN_DEFAULT,
                 .up = lam_camera_up_axis(lam_view_camera(s->view)), .inches = o->inches),
        &sheet));
    const lam_status status = lam_sheet_write(sheet, o->output);
    lam_sheet_destroy(sheet);
    return status;
}
