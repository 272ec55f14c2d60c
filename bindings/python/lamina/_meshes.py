"""Meshes from arrays, trimesh and pyvista. Those two are known by their methods, never imported."""
from __future__ import annotations

import sys
from typing import Any

from ._api import EDGE_FREE, Edge, Image, Material, Shape, linear_to_srgb, srgb_to_linear
from ._nodes import Node


def _shape(vertices: Any, **fields: Any) -> Shape:
    return Shape(double_positions=vertices, **fields)


def from_arrays(pair: Any) -> Node:
    vertices, triangles = pair
    rows = getattr(triangles, "shape", None) or [len(triangles), *{
        len(row) for row in triangles if hasattr(row, "__len__")}]
    if tuple(rows[1:]) not in ((), (3,)):
        raise ValueError(f"triangles: expected an array of shape (n, 3), not {tuple(rows)}")
    if len(triangles) == 0:
        return Node(pair, _shape(vertices, point_cloud=True))
    return Node(pair, _shape(vertices, indices=triangles))


def _base_color(material: Any) -> Any:
    """trimesh keeps glTF's factor as it is, which is linear."""
    if getattr(material, "baseColorFactor", None) is None:
        return None
    *linear, alpha = material.baseColorFactor / 255
    return (*map(linear_to_srgb, linear), alpha)


def _color_bytes(colors: Any, is_linear: bool = False) -> Any:
    """Rows of three or four bytes, shorts or fractions, as sRGB and alpha in bytes."""
    numpy = sys.modules["numpy"]
    given = numpy.asarray(colors)
    full = 1 if given.dtype.kind == "f" else 65535 if given.dtype == "uint16" else 255
    fractions = numpy.ones((len(given), 4))
    fractions[:, :given.shape[1]] = (given / full).clip(0, 1)
    if is_linear:
        steps = [srgb_to_linear((byte + 0.5) / 255) for byte in range(255)]
        fractions[:, :3] = numpy.searchsorted(steps, fractions[:, :3]) / 255
    return (fractions * 255).round().astype("uint8")


def _colors_beside_material(mesh: Any) -> tuple[Any, Any]:
    """Those of the vertices and those of the faces, of which one at most is not None."""
    if "color" in mesh.visual.vertex_attributes:  # glTF's COLOR_0, as the file has it.
        return _color_bytes(mesh.visual.vertex_attributes["color"], is_linear=True), None
    for is_by_face, attributes, owners in ((False, mesh.vertex_attributes, mesh.vertices),
                                           (True, mesh.face_attributes, mesh.faces)):
        given = sys.modules["numpy"].asarray(attributes.get("color", ()))
        if given.ndim in (1, 2) and given.shape[-1] in (3, 4):
            colors = _color_bytes(given if given.ndim == 2 else given[None].repeat(len(owners), 0))
            return (None, colors) if is_by_face else (colors, None)
    return None, None


def _textured(mesh: Any) -> Node:
    material, uvs = mesh.visual.material, mesh.visual.uv
    color = _base_color(material)
    picture = getattr(material, "baseColorTexture", None) or getattr(material, "image", None)
    # trimesh's v runs up from the bottom of the picture.
    uvs = None if picture is None or uvs is None else uvs * (1, -1) + (0, 1)
    by_vertex, by_face = _colors_beside_material(mesh)
    if by_face is None:
        node = Node(mesh, _shape(mesh.vertices, indices=mesh.faces, uvs=uvs, colors=by_vertex))
    else:
        node = Node(mesh, _shape(mesh.triangles, uvs=None if uvs is None else uvs[mesh.faces],
                                 colors=by_face.repeat(3, axis=0)))
    if picture is not None and uvs is not None:
        pixels = memoryview(picture.convert("RGBA").tobytes())
        node.material = Material(color=color or "#FFFFFF", color_map=Image(
            width=picture.width, height=picture.height, pixels=pixels))
    elif by_vertex is None and by_face is None:
        node.color = color or material.main_color / 255
    else:  # An object's own colour would cover the others, where a material's tints them.
        node.material = Material(color=color or "#FFFFFF")
    return node


def _trimesh_geometry(mesh: Any) -> Node:
    if hasattr(mesh, "as_boxes"):  # A grid of voxels.
        return Node(mesh, _trimesh_geometry(mesh.as_boxes()).shape)
    if not hasattr(mesh, "faces"):
        if hasattr(mesh, "entities"):  # A path, in a plane or in space.
            lines = (entity.discrete(mesh.vertices) for entity in mesh.entities)
            return Node(mesh, _wires([[(*point, 0)[:3] for point in line] for line in lines]))
        colors = mesh.colors if len(mesh.colors) else None
        return Node(mesh, _shape(mesh.vertices, colors=colors, point_cloud=True))
    if len(mesh.faces) == 0:
        return Node(mesh)
    kind = mesh.visual.kind
    if kind == "texture":
        return _textured(mesh)
    if kind == "face":
        return Node(mesh, _shape(mesh.triangles, colors=mesh.visual.face_colors.repeat(3, axis=0)))
    colors = mesh.visual.vertex_colors if kind == "vertex" else None
    return Node(mesh, _shape(mesh.vertices, indices=mesh.faces, colors=colors))


def from_trimesh(thing: Any) -> Node:
    if not hasattr(thing, "graph"):
        return _trimesh_geometry(thing)
    originals = {name: _trimesh_geometry(mesh) for name, mesh in thing.geometry.items()}
    scene = Node(thing)
    for name in thing.graph.nodes_geometry:
        transform, geometry = thing.graph[name]
        original = originals[geometry]
        node = Node(original.thing, original.shape, name=str(name))
        node.color, node.material, node.transform = original.color, original.material, transform[:3]
        scene.children.append(node)
    return scene


def _wires(lines: list[Any]) -> Shape:
    edges, points = [], []  # type: tuple[list[Edge], list[Any]]
    for line in (line for line in lines if len(line) > 1):
        edges.append(Edge(first_point=len(points), point_count=len(line), edge_class=EDGE_FREE))
        points += list(line)
    return Shape(edges=edges, edge_points=points)


def _pyvista_lines(surface: Any) -> Shape:
    cells, lines, at = surface.lines.tolist(), [], 0
    while at < len(cells):  # Each is its length and then its points.
        lines.append(surface.points[cells[at + 1:at + 1 + cells[at]]].tolist())
        at += 1 + cells[at]
    return _wires(lines)


def _pyvista_surface(mesh: Any) -> Any:
    if hasattr(mesh, "n_lines"):
        return mesh
    if mesh.IsA("vtkPointSet") and not mesh.GetNumberOfCells():
        return mesh.cast_to_poly_points()
    try:
        return mesh.extract_surface(algorithm=None)
    except TypeError:  # Before 0.47, which warns without that argument.
        return mesh.extract_surface()


def from_pyvista(thing: Any) -> Node:
    if hasattr(thing, "n_blocks"):
        group = Node(thing)
        for index, block in enumerate(thing):
            if block is not None:
                group.children.append(from_pyvista(block))
                group.children[-1].name = thing.get_block_name(index) or ""
        return group
    surface = _pyvista_surface(thing)
    shapes = [_pyvista_lines(surface)] if surface.n_lines else []
    if surface.GetNumberOfPolys() or surface.n_strips:
        mesh = surface if surface.is_all_triangles else surface.triangulate()
        shapes.append(_shape(mesh.points, indices=mesh.faces.reshape(-1, 4)[:, 1:]))
    elif not shapes and surface.n_points:
        shapes.append(_shape(surface.points, point_cloud=True))
    nodes = [Node(thing, shape) for shape in shapes]
    return nodes[0] if len(nodes) == 1 else Node(thing, children=nodes)
