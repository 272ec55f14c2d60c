/** All of the core library. File readers are a library of their own: see exchange.h. */
#pragma once

/* What all else builds on: status codes, vectors, transforms, images, memory and threads. */
#include <lamina/base.h>
#include <lamina/geometry.h>
#include <lamina/image.h>
#include <lamina/polygon.h>
#include <lamina/runtime.h>

/* Geometry: shapes, simple solids, primitive arrays, text and volumes. */
#include <lamina/array.h>
#include <lamina/exact.h>
#include <lamina/properties.h>
#include <lamina/shape.h>
#include <lamina/solids.h>
#include <lamina/text.h>
#include <lamina/volume.h>

/* The context, its objects, and how they look. A custom object fills a builder. */
#include <lamina/aspect.h>
#include <lamina/attributes.h>
#include <lamina/builder.h>
#include <lamina/context.h>
#include <lamina/elements.h>
#include <lamina/immediate.h>
#include <lamina/object.h>
#include <lamina/refinement.h>

/* Sections, hidden-line drawings and sheets. */
#include <lamina/capping.h>
#include <lamina/compare.h>
#include <lamina/drawing.h>
#include <lamina/hidden_lines.h>
#include <lamina/section.h>
#include <lamina/sheet.h>

/* Ready-made objects. Point clouds, scalar meshes and their legends are in field.h. */
#include <lamina/annotation.h>
#include <lamina/constraint.h>
#include <lamina/dimension.h>
#include <lamina/field.h>
#include <lamina/grid.h>
#include <lamina/manipulator.h>
#include <lamina/measure.h>
#include <lamina/measurement.h>
#include <lamina/note.h>
#include <lamina/pmi.h>
#include <lamina/results.h>
#include <lamina/view_cube.h>

/* Picking, selection and navigation. Selection modes are in owner.h. */
#include <lamina/controller.h>
#include <lamina/owner.h>
#include <lamina/pick.h>
#include <lamina/selection.h>
#include <lamina/sensitive.h>

/* Views, and the scene of structures that they show. Backgrounds are in effects.h. */
#include <lamina/camera.h>
#include <lamina/effects.h>
#include <lamina/environment.h>
#include <lamina/light.h>
#include <lamina/pass.h>
#include <lamina/saved_view.h>
#include <lamina/scene.h>
#include <lamina/structure.h>
#include <lamina/view.h>

/* The built-in drivers, and the targets that views draw into. lam_driver_open() is in choice.h. */
#include <lamina/choice.h>
#include <lamina/clearance.h>
#include <lamina/opengl.h>
#include <lamina/sketch.h>
#include <lamina/software.h>
#include <lamina/svg.h>
#include <lamina/target.h>

/* For those who write a driver. */
#include <lamina/clusters.h>
#include <lamina/driver.h>
#include <lamina/frame.h>
#include <lamina/glyphs.h>
#include <lamina/labels.h>
#include <lamina/plans.h>
#include <lamina/tables.h>
