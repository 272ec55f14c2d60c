/* 3MF's meshes, and the colours and textures of their triangles. */
#pragma once
#include "exchange/3mf/file.h"

/* Takes any element of the materials extension, or of the base materials, and ignores others. */
lam_status lami_3mf_property(file_3mf *file, const lami_xml_element *element);

lam_status lami_3mf_vertex(file_3mf *file, const lami_xml_element *element);
lam_status lami_3mf_triangle(file_3mf *file, const lami_xml_element *element);

/* Turns the triangles that were read into pieces. */
lam_status lami_3mf_finish_mesh(file_3mf *file);
