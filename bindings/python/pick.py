#!/usr/bin/env python3
"""Usage: pick.py OUT.png X Y

Displays a 40 x 30 x 20 block, selects the face at a pixel, prints the hit and saves the picture.
It calls the installed liblamina, or the file that $LAMINA_LIBRARY names, through ctypes alone.
"""
import os
import sys
from ctypes import (CDLL, Structure, byref, c_bool, c_char_p, c_double, c_int, c_size_t, c_uint32,
                    c_uint64, c_void_p, sizeof)

SELECT_FACES = 4
SCHEME_REPLACE = 0


class Vec3(Structure):
    _fields_ = [("x", c_double), ("y", c_double), ("z", c_double)]


class TargetDesc(Structure):
    """A struct that begins with its size may stop early: the fields after it take defaults."""
    _fields_ = [("struct_size", c_size_t), ("width", c_int), ("height", c_int)]


class Owner(Structure):
    _fields_ = [("object", c_uint64), ("id", c_uint64), ("kind", c_uint32), ("reserved", c_uint32)]


class Hit(Structure):
    _fields_ = [("struct_size", c_size_t), ("object", c_void_p), ("owner", Owner), ("point", Vec3),
                ("normal", Vec3), ("depth", c_double), ("distance", c_double), ("index", c_uint32),
                ("hidden", c_bool), ("on_cap", c_bool)]


lam = CDLL(os.environ.get("LAMINA_LIBRARY", "liblamina.so.0"))
lam.lam_error_message.restype = c_char_p
lam.lam_context_scene.restype = c_void_p
lam.lam_context_selection.restype = c_void_p


def check(status: int) -> None:
    if status != 0:
        sys.exit(lam.lam_error_message().decode())


def main(path: str, x: int, y: int) -> None:
    driver, target, context, view, block, image = (c_void_p() for _ in range(6))
    check(lam.lam_software_driver_create(None, byref(driver)))
    size = TargetDesc(sizeof(TargetDesc), 400, 300)
    check(lam.lam_target_create(driver, byref(size), byref(target)))
    check(lam.lam_context_create(None, byref(context)))
    check(lam.lam_view_create(c_void_p(lam.lam_context_scene(context)), target, byref(view)))

    check(lam.lam_shape_create_box(Vec3(0, 0, 0), Vec3(40, 30, 20), byref(block)))
    check(lam.lam_context_display_shape(context, block, None))
    check(lam.lam_view_fit(view, c_double(0.1)))

    lam.lam_context_set_selection_modes(context, SELECT_FACES)
    hit = Hit(sizeof(Hit))
    check(lam.lam_context_pick(context, view, x, y, None, byref(hit)))
    if hit.object:
        print(f"face {hit.owner.id} at {hit.point.x:.3f} {hit.point.y:.3f} {hit.point.z:.3f}")
        selection = c_void_p(lam.lam_context_selection(context))
        check(lam.lam_selection_apply(selection, SCHEME_REPLACE, byref(hit.owner), c_size_t(1)))
    else:
        print("nothing")

    check(lam.lam_view_render(view, None, byref(image)))
    check(lam.lam_image_save(image, os.fsencode(path)))

    lam.lam_image_unref(image)
    lam.lam_shape_unref(block)
    lam.lam_view_destroy(view)
    lam.lam_context_destroy(context)
    lam.lam_target_destroy(target)
    lam.lam_driver_destroy(driver)


if __name__ == "__main__":
    if len(sys.argv) != 4:
        sys.exit(__doc__)
    main(sys.argv[1], int(sys.argv[2]), int(sys.argv[3]))
